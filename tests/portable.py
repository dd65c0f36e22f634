#!/usr/bin/env python3
"""Starts judge-portable."""

from harness.entry import run_main
from harness.tools.portable.main import main

run_main(main)
