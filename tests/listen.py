#!/usr/bin/env python3
"""Starts judge-listen, whose code is in harness/tools/listen/."""

from harness.entry import start

start("listen")
