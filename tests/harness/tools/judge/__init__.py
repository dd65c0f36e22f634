"""judge.py: verdicts on a folder of cases."""
