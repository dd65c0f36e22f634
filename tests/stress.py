#!/usr/bin/env python3
"""Starts judge-stress, whose code is in harness/tools/stress/."""

from harness.entry import start

start("stress")
