"""What a compiler included, and where. It says so in the output of -E -dI."""

from __future__ import annotations

import os
import re

from harness.building.c_text import blanked, include_of

# A line marker: the next line's number, its file, and then 1 on entering that or 2 on returning.
MARKER = re.compile(rb'# (\d+) "((?:\\.|[^"\\])*)"((?: \d)*)\s*')


class Inclusion:
    """One #include that no #if left out."""

    def __init__(self, name: str, line: int) -> None:
        self.name = name
        self.line = line
        self.file: File | None = None  # None if a guard or #pragma once kept it from being read.


class File:
    """One reading of a file. Another may take other branches, and so include other things."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.inclusions: list[Inclusion] = []

    def inclusion_at(self, lines: range) -> Inclusion | None:
        return next((inclusion for inclusion in self.inclusions if inclusion.line in lines), None)


def unescaped(name: bytes) -> str:
    """A path as a compiler quotes it."""

    def plain(escape: re.Match[bytes]) -> bytes:
        return bytes([int(escape[1], 8)]) if escape[1] else escape[2]

    return os.fsdecode(re.sub(rb"\\(?:([0-3][0-7]{2})|(.))", plain, name))


def is_same_file(path: str, other: str) -> bool:
    return os.path.realpath(path) == os.path.realpath(other)


def inclusions_of(source: str, preprocessed: bytes) -> File:
    """The source, with the tree of all that it included."""
    reading = [File(source)]  # The files that are open, innermost last.
    asked: Inclusion | None = None  # The #include that was met last, until its file is entered.
    number = 1
    for line in blanked(preprocessed).split(b"\n"):
        marker = MARKER.fullmatch(line)
        if marker is None:
            include = include_of(line) if line.startswith(b"#i") else None
            if include:
                asked = Inclusion(include.name, number)
                reading[-1].inclusions.append(asked)
            number += 1
            continue
        number = int(marker[1])
        flags = marker[3].split()
        if b"1" in flags and asked and is_same_file(unescaped(marker[2]), source):
            # The source includes itself. That line stays, and what follows counts as the source's.
            reading[-1].inclusions.pop()
            reading.append(reading[0])
            asked = None
        elif b"1" in flags:
            reading.append(File(unescaped(marker[2])))
            if asked:
                asked.file = reading[-1]
            asked = None
        elif b"2" in flags:
            reading.pop()
            asked = None
    return reading[0]
