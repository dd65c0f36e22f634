"""Showing text safely."""

from __future__ import annotations

import os
import shlex
import shutil
import sys
from collections.abc import Iterable, Sequence


def printable(text: str | bytes) -> str:
    """The text with control characters, invisible ones and broken UTF-8 escaped."""

    def escape(character: str) -> str:
        if "\udc80" <= character <= "\udcff":
            return f"\\x{ord(character) - 0xDC00:02x}"
        return character.encode("unicode_escape").decode()

    if not isinstance(text, str):
        text = text.decode(errors="surrogateescape")
    return (
        text if text.isprintable() else "".join(c if c.isprintable() else escape(c) for c in text)
    )


def block(
    title: str, text: bytes, most: int = 20, *, width: int = 200, tail: bool = False
) -> list[str]:
    """A titled part of a report, cut to a few short lines. Empty if there is no text."""
    lines = text.removesuffix(b"\n").split(b"\n", -1 if tail else most) if text else []
    if len(lines) > most:
        lines = [b"...", *lines[-most:]] if tail else [*lines[:most], b"..."]
    shown = ["  " + printable(line[:width]) + "..." * (len(line) > width) for line in lines]
    return [f"{title}:", *shown] if shown else []


def shell_line(words: Iterable[str]) -> str:
    """A command to paste into a shell. A word that cannot be shown is spelled as $'\\xNN'."""

    def quote(word: str) -> str:
        if word.isprintable():
            return shlex.quote(word)
        return "$'" + "".join(f"\\x{byte:02x}" for byte in os.fsencode(word)) + "'"

    return " ".join(map(quote, words))


def progress(text: str = "") -> None:
    """Replace the progress line, which only a terminal has. With no text, remove it."""
    if sys.stdout.isatty():
        width = (shutil.get_terminal_size().columns or 80) - 1  # Some terminals report no size.
        print("\r\x1b[K" + printable(text)[:width], end="", flush=True)


def say(line: str, details: Sequence[str] = (), verdict: str = "") -> None:
    """Print a line of a report, perhaps with a verdict before it and details below it."""
    lead = verdict.ljust(3)
    if verdict and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        lead = f"\x1b[{32 if verdict == 'AC' else 31}m{lead}\x1b[0m"
    progress()
    below = "".join("\n    " + printable(detail) for detail in details)
    print(f"{lead} " * bool(verdict) + printable(line) + below, flush=verdict != "AC")


def complain(error: Exception) -> None:
    progress()
    print("error:", printable(str(error)), file=sys.stderr)
