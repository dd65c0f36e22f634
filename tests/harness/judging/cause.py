"""Reading a sanitizer's report or a dump of calls: what went wrong, and on which line."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from harness.building.messages import WIDTH, Location
from harness.model import CallDump
from harness.terminal import shortened

FRAME = rb"(?m)^    #(?P<depth>\d+) .*? at (?P<path>.+):(?P<line>\d+)$"  # As environment.py asks.
UNDEFINED = rb"(?m)^(?P<path>.+?):(?P<line>\d+)(?::\d+)?: runtime error: (?P<reason>.*)"
REPORT_START = rb"runtime error: |ERROR: AddressSanitizer"
CANNOT_START = rb"ReserveShadowMemoryRange failed|Shadow memory range interleaves"
ABORTED = "the program was aborted"
STOPPED_HERE = "the program was on this line when it reached the limit"
STACK_OVERFLOW = "stack overflow: the recursion is endless, or too deep for the memory limit"
LARGE_LOCAL = "stack overflow: a local array of this function is too large for the memory limit"
DEEP_FRAME = b"    #50 "  # A report that lists this many calls shows a recursion.
# GCC 16's checked library reads past a string in this function, after it has given its message.
LIBRARY_PRINTER = b"_Error_formatter::_M_error"
MAX_CALLERS = 3

# Who says why a program aborts: the checked library, assert(), and an uncaught exception.
ABORT_MESSAGES = {
    rb"(?ms)^Error: (.*?)\.?\n\n": rb"\1",
    rb"(?i)libc\+\+ hardening assertion .* failed: (.*)": rb"\1",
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
    "ILL": ABORTED,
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
    undefined = re.search(UNDEFINED, errors)
    if undefined:
        return shortened(undefined["reason"], WIDTH)
    summary = re.search(rb"SUMMARY: AddressSanitizer: ([A-Za-z][\w-]+)", errors)
    if summary is None:
        return ""
    fault = summary[1].decode()
    if fault == "stack-overflow" and DEEP_FRAME not in errors:
        return LARGE_LOCAL
    if fault == "ABRT" or LIBRARY_PRINTER in errors:
        return abort_reason(errors)
    return FAULTS.get(fault, fault)


def users_lines(pattern: bytes, text: bytes, files: Sequence[str]) -> list[Location]:
    """The different lines of the files that a text names. A Mac gives only a file's base name."""
    by_path = {os.path.realpath(path): path for path in files}
    by_name = {os.path.basename(path): path for path in reversed(files)}
    lines = []
    for match in re.finditer(pattern, text):
        named = os.fsdecode(match["path"])
        path = by_path.get(os.path.realpath(named)) or by_name.get(named)
        if path and int(match["line"]) > 0:
            lines.append(Location(path, int(match["line"])))
    return list(dict.fromkeys(lines))


def calls_in_report(errors: bytes, files: Sequence[str]) -> list[Location]:
    """The user's calls that led to a sanitizer's fault, innermost first."""
    report = re.split(REPORT_START, errors)[-1]
    stacks = re.split(rb"(?m)^(?=    #0 )", report)  # Later ones say where memory was allocated.
    calls = users_lines(FRAME, b"".join(stacks[:2]), files)
    return calls or users_lines(UNDEFINED, errors, files)  # That needs no symbolizer.


def calls_in_dump(text: bytes, dump: CallDump, files: Sequence[str]) -> list[Location]:
    """The user's calls in the first thread that has any. Java's waiting threads come last."""
    threads = sorted(text.split(b"\n\n"), key=lambda thread: b"WAITING" in thread)
    calls = (users_lines(dump.frame, thread, files) for thread in threads)
    return next(filter(None, calls), [])


def cause_lines(reason: str, calls: Sequence[Location], source: str) -> list[str]:
    """The reason at the user's line, and the lines that called it. One is in the source itself."""
    if not calls:
        return [reason]
    shown = list(calls[: 1 + MAX_CALLERS])
    in_source = [call for call in calls if call.path == source]
    if in_source and in_source[0] not in shown:
        shown[-1] = in_source[0]
    lines = [f"{shown[0]}: {reason}", *shown[0].quoted()]
    for caller in shown[1:]:
        lines += [f"{caller}: called from here", *caller.quoted()]
    return lines
