#!/usr/bin/env python3
"""Starts the local judge, whose code is in tests/harness/."""

import os
import sys

tests = os.path.join(os.path.dirname(os.path.realpath(__file__)), "tests")
if os.path.isdir(os.path.join(tests, "harness")):
    sys.path.insert(0, tests)
    from harness.entry import start

    start("judge")
print("error: this judge.py needs its kit; run make, and copy build/judge.py", file=sys.stderr)
sys.exit(2)
