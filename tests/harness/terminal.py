"""Showing text. Whatever came from a user or a program stays text."""

from __future__ import annotations

import os
import shlex
import shutil
import sys
from collections.abc import Iterable, Sequence

from harness.errors import UsageError
from harness.model import Verdict

GREEN, RED, PLAIN = "\x1b[32m", "\x1b[31m", "\x1b[0m"
CLEAR_SCREEN = "\x1b[H\x1b[2J"
CLEAR_LINE = "\r\x1b[K"
MESSAGE_LINES = 6


def escaped(character: str) -> str:
    if character.isprintable():
        return character
    if "\udc80" <= character <= "\udcff":  # It stands for a byte that was no UTF-8.
        return f"\\x{ord(character) - 0xDC00:02x}"
    return character.encode("unicode_escape").decode()


def printable(text: str | bytes) -> str:
    """The text with control characters, invisible ones and broken UTF-8 escaped."""
    if not isinstance(text, str):
        text = text.decode(errors="surrogateescape")
    if text.isprintable():
        return text
    return "".join(map(escaped, text))


def between_characters(text: bytes, offset: int) -> int:
    """The offset, moved back to the start of the UTF-8 character that it is in."""
    for start in range(offset, max(offset - 4, -1), -1):
        if not b"\x80" <= text[start : start + 1] <= b"\xbf":
            return start
    return offset


def shortened(line: bytes, width: int) -> str:
    if len(line) <= width:
        return printable(line)
    return printable(line[: between_characters(line, width)]) + "..."


def titled(title: str, lines: Sequence[str]) -> list[str]:
    """A part of a report: the lines, indented below their title. Empty with no lines."""
    if not lines:
        return []
    return [f"{title}:", *("  " + line for line in lines)]


def block(title: str, text: bytes, most: int = 20, *, width: int = 200, last: int = 0) -> list[str]:
    """A titled part of a report: a text's first lines, and its `last` ones. Empty with no text."""
    if not text:
        return []
    lines = text.removesuffix(b"\n").split(b"\n")
    if len(lines) > most + last:
        lines[most : len(lines) - last] = [b"..."]
    return titled(title, [shortened(line, width) for line in lines])


def message_block(title: str, text: bytes) -> list[str]:
    """Both ends of a program's messages. Some languages print an error first, and some last."""
    return block(title, text.strip(b"\n").expandtabs(4), MESSAGE_LINES, last=MESSAGE_LINES)


def whole_block(title: str, text: bytes) -> list[str]:
    """As block(), with nothing left out."""
    return block(title, text.expandtabs(4), len(text), width=8 * len(text))


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def listed(names: Sequence[str], most: int = 4) -> str:
    """The first names, and the number of the rest."""
    text = ", ".join(names[:most])
    if len(names) > most:
        text += f" and {len(names) - most} more"
    return text


def shell_word(word: str) -> str:
    if word.isprintable():
        return shlex.quote(word)
    spelled = "".join(f"\\x{byte:02x}" for byte in os.fsencode(word))
    return f"$'{spelled}'"


def shell_line(words: Iterable[str]) -> str:
    """A command to paste into a shell. A word that cannot be shown is spelled as $'\\xNN'."""
    return " ".join(map(shell_word, words))


def progress(text: str = "") -> None:
    """Replace the progress line, which only a terminal has. With no text, remove it."""
    if sys.stdout.isatty():
        columns = shutil.get_terminal_size().columns or 80  # Some terminals report no size.
        print(CLEAR_LINE + printable(text)[: columns - 1], end="", flush=True)


def clear_screen() -> None:
    if sys.stdout.isatty():
        print(CLEAR_SCREEN, end="", flush=True)


def badge(verdict: Verdict) -> str:
    name = verdict.name.ljust(3)
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return name
    if verdict is Verdict.NC:
        return name
    colour = RED if verdict.is_failure else GREEN
    return colour + name + PLAIN


def with_details(line: str, details: Sequence[str]) -> str:
    return "\n    ".join(map(printable, [line, *details]))


def say(line: str, details: Sequence[str] = (), verdict: Verdict | None = None) -> None:
    """Print a line of a report, perhaps with a verdict before it and details below it."""
    text = with_details(line, details)
    if verdict:
        text = f"{badge(verdict)} {text}"
    progress()
    print(text, flush=verdict is not Verdict.AC)


def print_error(error: Exception) -> None:
    details = error.details if isinstance(error, UsageError) else ()
    progress()
    print(with_details(f"error: {error}", details), file=sys.stderr)
