"""What the text of the kit's own solutions keeps to, so that any judge will take it."""

from __future__ import annotations

import re

from harness.building.c_text import COMMENT_OR_LITERAL
from harness.building.headers import STANDARD

MAX_BYTES = 64_000
HEADERS = frozenset(STANDARD.split()) - {"thread"}
EXTENSION = re.compile(r"#\s*pragma|\b(_Pragma|__u?int128\w*|__builtin\w+|asm|\w+_unlocked)\b")


def submitted_size(source: bytes) -> int:
    """A browser submits pasted text with \\r\\n line ends."""
    return len(source) + source.count(b"\n") - source.count(b"\r\n")


def text_faults(source: bytes) -> list[str]:
    size = submitted_size(source)
    faults = []
    if size >= MAX_BYTES:
        faults.append(f"{size} bytes with \\r\\n: keep it under {MAX_BYTES}")
    text = source.decode("latin-1")
    only_line_ends = re.sub(COMMENT_OR_LITERAL, lambda match: b"\n" * match[0].count(b"\n"), source)
    code = only_line_ends.decode("latin-1")
    for number, (line, bare) in enumerate(zip(text.split("\n"), code.split("\n")), 1):
        if not line.isascii():
            faults.append(f"line {number}: a byte outside ASCII")
        include = re.match(r"\s*#\s*include\s*(?:<(.*?)>)?", bare)
        if include and include[1] not in HEADERS:
            faults.append(f"line {number}: not a header that every judge allows: {line.strip()}")
        extension = EXTENSION.search(bare)
        if extension:
            faults.append(f"line {number}: {extension[0]} is not standard C++")
    return faults
