"""Starts programs and holds them to their limits. It knows no verdicts."""
