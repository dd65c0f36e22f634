"""What a process group is using and doing at this moment. The launcher imports this."""

from __future__ import annotations

import os
import sys
import time

MB = 1 << 20
TICK = 0.02  # Seconds between checks of a running program.

# Field numbers in /proc/PID/stat, counted from after the program's name.
STATE, THREADS, RESIDENT_PAGES = 0, 17, 21
CPU_TICKS = slice(11, 15)  # Its own, and those of the children that it has waited for.


class Usage:
    def __init__(self) -> None:
        self.seconds = 0.0
        self.megabytes = 0.0
        self.states = ""  # A letter for each thread, as `ps` shows it.

    @property
    def is_waiting(self) -> bool:
        """Whether it is alive and none of it could run. To wait for a core or a disk is to run."""
        alive = set(self.states) - set("ZX")
        return bool(alive) and alive.isdisjoint("RDU")


class Ticker:
    """Says when the next check of a program is due."""

    def __init__(self) -> None:
        self.last = time.monotonic()

    def seconds_left(self) -> float:
        return max(0, self.last + TICK - time.monotonic())

    def take(self) -> float:
        """The seconds since the last check, if a check is due, and else 0.

        After a long gap, as when we were suspended, only a small part of the gap counts.
        """
        passed = time.monotonic() - self.last
        if passed < TICK:
            return 0
        self.last += passed
        return min(passed, 2 * TICK)


def members_of(group: int) -> list[str]:
    """The folders in /proc of a process group, and of its leader even if that has left it."""
    members = []
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            if group in (int(name), os.getpgid(int(name))):
                members.append(f"/proc/{name}")
        except OSError:  # It has ended while we looked.
            continue
    return members


def read_proc(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.read(4096)


def stat_fields(folder: str) -> list[bytes]:
    return read_proc(f"{folder}/stat").rpartition(b")")[2].split()


def add_process(usage: Usage, folder: str) -> None:
    fields = stat_fields(folder)
    usage.seconds += sum(map(int, fields[CPU_TICKS])) / os.sysconf("SC_CLK_TCK")
    usage.megabytes += int(fields[RESIDENT_PAGES]) * os.sysconf("SC_PAGE_SIZE") / MB
    usage.states += fields[STATE].decode()
    if int(fields[THREADS]) > 1:
        for thread in os.listdir(f"{folder}/task"):
            usage.states += stat_fields(f"{folder}/task/{thread}")[STATE].decode()


def usage_of(group: int) -> Usage:
    if sys.platform != "linux":
        return usage_from_ps(group)
    usage = Usage()
    for folder in members_of(group):
        try:
            add_process(usage, folder)
        except (OSError, IndexError):
            usage.states += "R"  # Something has just ended, so it was running.
    return usage


def stack_megabytes(pid: int) -> float:
    """The size of a process's main stack. 0 if the system does not tell."""
    try:
        _, _, rest = read_proc(f"/proc/{pid}/status").partition(b"VmStk:")
        return int(rest.split()[0]) / 1024
    except (OSError, IndexError):
        return 0


def clock_seconds(clock: str) -> float:
    seconds = 0.0
    for part in clock.split(":"):
        seconds = 60 * seconds + float(part)
    return seconds


def usage_from_ps(group: int) -> Usage:
    usage = Usage()
    with os.popen("ps -A -o pgid= -o rss= -o time= -o state=") as table:
        for pgid, kilobytes, clock, state in map(str.split, table):
            if int(pgid) == group:
                usage.seconds += clock_seconds(clock)
                usage.megabytes += int(kilobytes) / 1024
                usage.states += state[0]
    return usage


def is_sleeping(group: int) -> bool:
    """Whether a process group waits for a timer, and not for input. Only Linux tells."""
    try:
        return any(b"sleep" in read_proc(f"{folder}/wchan") for folder in members_of(group))
    except OSError:
        return False
