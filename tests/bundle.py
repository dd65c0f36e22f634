#!/usr/bin/env python3
"""Starts judge-bundle, whose code is in harness/tools/bundle/."""

from harness.entry import start

start("bundle")
