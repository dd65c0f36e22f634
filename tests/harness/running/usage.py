"""What a process group uses."""

from __future__ import annotations

import contextlib
import os
import resource
import sys
from collections.abc import Iterator

from harness.files import MB, read_file


def group_members(group: int) -> Iterator[str]:
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            if os.getpgid(int(name)) == group:
                yield name
        except OSError:  # It has ended while we looked.
            continue


def group_usage(group: int) -> tuple[float, float]:
    """The CPU seconds and resident megabytes of a process group at this moment."""
    if sys.platform != "linux":
        return group_usage_from_ps(group)
    ticks = pages = 0
    for member in group_members(group):
        with contextlib.suppress(OSError, IndexError):
            fields = read_file(f"/proc/{member}/stat").rpartition(b")")[2].split()
            ticks += sum(map(int, fields[11:15]))
            pages += int(fields[21])
    return ticks / os.sysconf("SC_CLK_TCK"), pages * resource.getpagesize() / MB


def group_usage_from_ps(group: int) -> tuple[float, float]:
    seconds = megabytes = 0.0
    with os.popen("ps -A -o pgid= -o rss= -o time=") as table:
        for pgid, kilobytes, clock in map(str.split, table):
            if int(pgid) == group:
                seconds += sum(float(n) * 60**i for i, n in enumerate(clock.split(":")[::-1]))
                megabytes += int(kilobytes) / 1024
    return seconds, megabytes


def is_napping(group: int) -> bool:
    """Whether a process group waits for a timer, and not for input. Only Linux tells."""
    with contextlib.suppress(OSError):
        return any(b"sleep" in read_file(f"/proc/{it}/wchan") for it in group_members(group))
    return False
