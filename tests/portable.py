#!/usr/bin/env python3
"""Starts judge-portable, whose code is in harness/tools/portable/."""

from harness.entry import start

start("portable")
