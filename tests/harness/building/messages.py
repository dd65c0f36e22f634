"""Finding the errors and warnings in the output of GCC or Clang, each with the user's line."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from typing import Callable, NamedTuple

from harness.files import read_file, strip_bom_and_crlf
from harness.terminal import shortened

MAX_MESSAGES = 5
WIDTH = 200
# The lines that matter, in four kinds. GCC names the lines that asked for a template, or that a
# call was inlined into, before a message. Clang names them in notes after the message.
LINES = rb"""(?xm)
      ^(?P<path>\S.*?)(?::(?P<line>\d+))?(?::\d+)?:\ (?:fatal\ )?
        (?P<kind>error|warning|note):\ (?P<text>.*)
    | ^(?P<asking_path>\S.*?):(?P<asking_line>\d+):(?:\d+:)?\ +(?:recursively\ )?required\ .*
    | ^\ +inlined\ from\ .*\ at\ (?P<calling_path>.+?):(?P<calling_line>\d+)(?::\d+)?[:,]$
    | ^(?:\S.*:\ )?(?:In|At)\ (?!file).*[:,]$  # As in "a.cpp: In function 'int main()':".
"""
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
    # Where the compiler puts it, then the lines that used that code. Empty if it has no line.
    places: list[Location]


def location_in(match: re.Match[bytes], prefix: str = "") -> list[Location]:
    path, line = match[prefix + "path"], match[prefix + "line"]
    return [Location(os.fsdecode(path), int(line))] if line else []


def parse_messages(output: bytes) -> list[Message]:
    messages: list[Message] = []
    uses: list[Location] = []  # For the next message.
    for match in re.finditer(LINES, output):
        if match["asking_line"] or match["calling_line"]:
            uses += location_in(match, "asking_") or location_in(match, "calling_")
            continue
        if match["kind"] in (b"error", b"warning"):
            messages.append(
                Message(match["kind"].decode(), match["text"], location_in(match) + uses)
            )
        elif match["kind"] and messages and match["text"].startswith(NAMES_THE_USE):
            messages[-1].places.extend(location_in(match))
        if match["kind"] != b"warning":  # An error in the same template may follow a warning.
            uses = []
    return messages


def lines_for(message: Message, places: Sequence[Location]) -> list[str]:
    text = f"{message.kind}: {shortened(message.text, WIDTH)}"
    if not places:
        return [text]
    lines = [f"{places[0]}: {text}", *places[0].quoted()]
    if places[-1] != places[0]:  # The mistake is in a macro or a template of the user's.
        lines += [f"{places[-1]}: used here", *places[-1].quoted()]
    return lines


def message_lines(messages: Sequence[Message], is_users: Callable[[str], bool]) -> list[str]:
    """The first message for each line of the user's. The library's count only if there is none."""
    users: dict[Location | bytes, list[str]] = {}
    in_library: dict[Location | bytes, list[str]] = {}
    for message in messages:
        own = [place for place in message.places if is_users(place.path)]
        if own or not message.places:
            users.setdefault(own[0] if own else message.text, lines_for(message, own))
        else:
            in_library.setdefault(message.places[0], lines_for(message, message.places[:1]))
    reports = list((users or in_library).values())
    shown = [line for lines in reports[:MAX_MESSAGES] for line in lines]
    if len(reports) > MAX_MESSAGES:
        shown.append(f"and {len(reports) - MAX_MESSAGES} more; --show prints all")
    return shown
