"""Reading typed or pasted text. A terminal that edits lines itself cuts each at 4,096 bytes."""

from __future__ import annotations

import contextlib
import os
import re
import termios
import tty
from collections.abc import Iterator

from harness.files import CHUNK

# After a switch of modes, a Ctrl-D that was typed before the switch comes as a zero byte.
END_KEYS = b"\x04\x00"
ERASE_KEYS = {  # What each key takes from the end of a line.
    0x7F: rb"[^\x80-\xbf][\x80-\xbf]*\Z",  # Backspace: a character.
    0x08: rb"[^\x80-\xbf][\x80-\xbf]*\Z",  # Backspace, on some terminals.
    0x17: rb"(?<!\S)\S*\s*\Z",  # Ctrl-W: a word.
    0x15: rb".+",  # Ctrl-U: all of it.
}


@contextlib.contextmanager
def keyboard() -> Iterator[Iterator[int]]:
    """Gives the bytes of standard input as they are typed. The terminal still shows them."""
    before = termios.tcgetattr(0)
    mode = termios.tcgetattr(0)
    mode[tty.LFLAG] &= ~(termios.ICANON | termios.ECHOCTL)
    mode[tty.CC][termios.VMIN] = 1
    mode[tty.CC][termios.VTIME] = 0
    termios.tcsetattr(0, termios.TCSANOW, mode)
    try:
        pieces = iter(lambda: os.read(0, CHUNK), b"")
        yield (key for piece in pieces for key in piece)
    finally:
        termios.tcsetattr(0, termios.TCSANOW, before)


def erase(text: bytearray, pattern: bytes) -> None:
    """Take something from the end of the last line, and from the screen."""
    line_start = text.rfind(b"\n") + 1
    erased = re.search(pattern, text[line_start:])
    if erased:
        print("\b \b" * len(erased[0].decode(errors="replace")), end="", flush=True)
        del text[line_start + erased.start() :]


def read_text(keys: Iterator[int]) -> bytes:
    """As is usual, the text ends with Ctrl-D on a new line, or with Ctrl-D twice."""
    text = bytearray()
    may_end = True
    for key in keys:
        if key in END_KEYS:
            if may_end:
                break
            may_end = True
            continue
        if key in ERASE_KEYS:
            erase(text, ERASE_KEYS[key])
        else:
            text.append(key)
        may_end = not text or text.endswith(b"\n")
    return bytes(text)
