"""Finds the cases of a source, and their rules."""
