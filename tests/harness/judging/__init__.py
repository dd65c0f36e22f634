"""Runs a program on a case through running/, gives the verdict, and reports it."""
