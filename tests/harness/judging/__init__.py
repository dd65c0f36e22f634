"""Gives verdicts and reports them. It knows no processes."""
