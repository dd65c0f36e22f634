"""Starts programs and enforces their limits. It gives no verdicts."""
