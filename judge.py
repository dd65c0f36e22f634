#!/usr/bin/env python3
"""Starts the local judge."""

import os
import sys

try:
    import resource  # noqa: F401
except ImportError:
    print("error: judge.py needs Linux or macOS; on Windows, run it in WSL", file=sys.stderr)
    sys.exit(2)

sys.path.insert(0, os.path.join(os.path.dirname(os.path.realpath(__file__)), "tests"))
from harness.entry import run_main
from harness.tools.judge import main

run_main(main)
