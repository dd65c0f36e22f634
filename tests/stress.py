#!/usr/bin/env python3
"""Starts judge-stress."""

from harness.entry import run_main
from harness.tools.stress.main import main

run_main(main)
