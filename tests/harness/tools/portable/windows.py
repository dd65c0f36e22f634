"""What builds on Linux, but may not build with the Windows compilers of Codeforces."""

from __future__ import annotations

import re

from harness.building.c_text import LITERAL, include_of, logical_lines
from harness.building.headers import BITS

POSIX_HEADERS = ("sys/mman.h", "sys/resource.h", "sys/wait.h", "sys/ioctl.h", "sys/syscall.h")
POSIX_NAMES = rb"\b((?:getchar|putchar|getc|putc|fread|fwrite|fgets|fputs)_unlocked|uint|ulong)\b"
TARGET_PRAGMA = rb"#\s*pragma\s+GCC\s+target\b"


def is_defined(name: bytes, code: bytes) -> bool:
    """Whether the source gives the name a meaning of its own."""
    ways = (rb"#\s*define\s+%b\b", rb"\busing\s+%b\s*=", rb"\btypedef\b[^;]*\b%b\s*[,;]")
    return any(re.search(way % name, code) for way in ways)


def has_target_above_library(lines: list[bytes]) -> bool:
    for line in lines:
        include = include_of(line)
        if include and include.name == BITS:
            return False
        if re.match(TARGET_PRAGMA, line):
            return any(BITS.encode() in later for later in lines)
    return False


def windows_doubts(source: bytes) -> list[str]:
    """A line for each thing in the source that may fail there."""
    lines = logical_lines(source)
    code = re.sub(b"(?s)" + LITERAL, b" ", b"\n".join(lines))
    includes = filter(None, map(include_of, lines))
    missing = [f"<{include.name}>" for include in includes if include.name in POSIX_HEADERS]
    names = sorted(set(re.findall(POSIX_NAMES, code)))
    missing += [name.decode() for name in names if not is_defined(name, code)]
    doubts = []
    if missing:
        doubts.append(f"that judge runs Windows, which has no {', '.join(missing)}")
    if has_target_above_library(lines):
        doubts.append("GCC 13 and 14 may refuse `#pragma GCC target` above <bits/stdc++.h>")
        doubts.append("move that line below the #include")
    return doubts
