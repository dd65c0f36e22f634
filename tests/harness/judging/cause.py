"""Reading a sanitizer's report: what went wrong, and on which of the user's lines."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from harness.building.messages import WIDTH, Location
from harness.terminal import shortened

FRAME = rb"(?m)^    #(?P<depth>\d+) .*? at (?P<path>.+):(?P<line>\d+)$"  # As environment.py asks.
REPORT_START = rb"runtime error: |ERROR: AddressSanitizer"
ABORTED = "the program was aborted"
STACK_OVERFLOW = "stack overflow: the recursion is endless, or too deep for the memory limit"

# Who says why a program aborts: the checked library, assert(), and an uncaught exception.
ABORT_MESSAGES = {
    rb"(?ms)^Error: (.*?)\.?\n\n": rb"\1",
    rb"(?i)assertion [`']?!(?:this->)?empty\(\)'? failed": rb"the container is empty",
    rb"(?i)assertion '?__\w+ <=? (?:this->)?size\(\)'? failed": rb"the index is out of range",
    rb"Assertion [`'](.*)' failed": rb"assertion failed: \1",
    rb"Assertion failed: \((.*)\), function": rb"assertion failed: \1",
    rb"terminate called after throwing an instance of '(.*)'\n(?:  what\(\)(:.*))?": (
        rb"uncaught exception \1\2"
    ),
    rb"terminating (?:with|due to) (uncaught exception .*)": rb"\1",
}
# AddressSanitizer's names for faults, in plain words.
FAULTS = {
    "ABRT": ABORTED,
    "stack-overflow": STACK_OVERFLOW,
    "FPE": "division by zero",
    "SEGV": "access to an invalid address",
    "heap-buffer-overflow": "access outside an array on the heap",
    "stack-buffer-overflow": "access past the end of a local array",
    "stack-buffer-underflow": "access before the start of a local array",
    "dynamic-stack-buffer-overflow": "access outside a local array",
    "global-buffer-overflow": "access outside a global array",
    "heap-use-after-free": "use of memory that was freed, as after a vector has grown",
    "allocation-size-too-big": "the program asks for far too much memory",
    "out-of-memory": "the program asks for far too much memory",
}


def abort_reason(errors: bytes) -> str:
    for pattern, template in ABORT_MESSAGES.items():
        matches = list(re.finditer(pattern, errors))
        if matches:
            return shortened(b" ".join(matches[-1].expand(template).split()), WIDTH)
    return ABORTED


def reason_in(errors: bytes) -> str:
    """What a report says has gone wrong. Empty if standard error holds no report."""
    undefined = re.search(rb":\d+: runtime error: (.*)", errors)
    if undefined:
        return shortened(undefined[1], WIDTH)
    summary = re.search(rb"SUMMARY: AddressSanitizer: ([A-Za-z][\w-]+)", errors)
    if summary is None:
        return ""
    fault = summary[1].decode()
    return abort_reason(errors) if fault == "ABRT" else FAULTS.get(fault, fault)


def users_frames(errors: bytes, files: Sequence[str]) -> list[Location]:
    """The calls that led to the fault and that are in one of the files, innermost first."""
    by_real_path = {os.path.realpath(path): path for path in files}
    report = re.split(REPORT_START, errors)[-1]
    frames = []
    for number, frame in enumerate(re.finditer(FRAME, report)):
        if number > 0 and frame["depth"] == b"0":  # Another stack: where the memory was allocated.
            break
        path = by_real_path.get(os.path.realpath(os.fsdecode(frame["path"])))
        if path and int(frame["line"]) > 0:
            frames.append(Location(path, int(frame["line"])))
    return frames


def cause_lines(reason: str, errors: bytes, files: Sequence[str]) -> list[str]:
    """The reason, at the user's line. The first of the files is the source; others are headers."""
    frames = users_frames(errors, files)
    if not frames:
        return [reason]
    lines = [f"{frames[0]}: {reason}", *frames[0].quoted()]
    in_source = [frame for frame in frames if frame.path == files[0]]
    if in_source and in_source[0] != frames[0]:
        lines += [f"{in_source[0]}: called from here", *in_source[0].quoted()]
    return lines
