"""Finding the errors and warnings in the output of GCC or Clang, each with the user's line."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from typing import Callable, NamedTuple

from harness.files import read_file, strip_bom_and_crlf
from harness.terminal import shortened

MAX_MESSAGES = 30
WIDTH = 200
# GCC names the line that asked for a template before the error, and Clang names it after.
LOCATED_LINE = rb"""(?xm) ^(?P<path>[^\s][^\n]*?):(?P<line>\d+):(?:\d+:)?\ +
    (?:(?:fatal\ )?(?P<kind>error|warning|note):\ (?P<text>.*)
    | (?:recursively\ )?required\ (?:from|by)\ .*)$"""
SECTION_START = rb"(?m)^\S.*: (?:In|At) .*[:,]$"  # As in GCC's "a.cpp: In function 'int main()':".
NAMES_THE_USE = (b"in expansion of macro", b"in instantiation of", b"while ")


class Location(NamedTuple):
    path: str
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    def quoted(self) -> list[str]:
        """The text of the line, for a report. Empty if the file cannot be read."""
        try:
            text = strip_bom_and_crlf(read_file(self.path)).split(b"\n")[self.line - 1]
        except (OSError, IndexError):
            return []
        return [f"{self.line} | {shortened(text.expandtabs(4).rstrip(), WIDTH)}"]


class Message(NamedTuple):
    kind: str  # "error" or "warning".
    text: bytes
    location: Location  # Where the compiler puts it.
    uses: list[Location]  # The lines that asked for the template or the macro, innermost first.


def parse_messages(output: bytes) -> list[Message]:
    messages: list[Message] = []
    for section in re.split(SECTION_START, output):
        required_from = []  # It holds for all errors of the section.
        for match in re.finditer(LOCATED_LINE, section):
            location = Location(os.fsdecode(match["path"]), int(match["line"]))
            if match["kind"] is None:
                required_from.append(location)
            elif match["kind"] != b"note":
                kind = match["kind"].decode()
                messages.append(Message(kind, match["text"], location, list(required_from)))
            elif messages and match["text"].startswith(NAMES_THE_USE):
                messages[-1].uses.append(location)
    return messages


def message_lines(messages: Sequence[Message], is_users: Callable[[str], bool]) -> list[str]:
    """The report's lines. A user's line gets only one message from inside the library."""
    reports: dict[tuple[Location, bytes], list[str]] = {}
    for kind, text, location, uses in messages:
        own = [place for place in [location, *uses] if is_users(place.path)]
        first = own[0] if own else location
        lines = [f"{first}: {kind}: {shortened(text, WIDTH)}", *first.quoted()]
        if own and own[-1] != first:  # The mistake is in a macro or a template of the user's.
            lines += [f"{own[-1]}: used here", *own[-1].quoted()]
        reports.setdefault(
            (own[-1] if own else location, text if first == location else b""), lines
        )
    shown = list(reports.values())[:MAX_MESSAGES]
    if len(reports) > MAX_MESSAGES:
        shown.append([f"and {len(reports) - MAX_MESSAGES} more; --show prints all"])
    return [line for lines in shown for line in lines]
