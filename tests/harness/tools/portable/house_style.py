"""What the text of the kit's own solutions keeps to, so that any judge will take it."""

from __future__ import annotations

import re

from harness.building.headers import STANDARD

MAX_BYTES = 50_000
HEADERS = frozenset(STANDARD.split()) - {"thread"}
EXTENSION = re.compile(r"#\s*pragma|\b(_Pragma|__u?int128\w*|__builtin\w+|asm|\w+_unlocked)\b")
COMMENT_OR_LITERAL = re.compile(r"""//.*|/\*[\s\S]*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'""")


def submitted_size(source: bytes) -> int:
    """A browser submits pasted text with \\r\\n line ends."""
    return len(source) + source.count(b"\n") - source.count(b"\r\n")


def text_faults(source: bytes) -> list[str]:
    size = submitted_size(source)
    faults = [f"{size} bytes with \\r\\n: keep it under {MAX_BYTES}"] * (size >= MAX_BYTES)
    text = source.decode("latin-1")
    code = COMMENT_OR_LITERAL.sub(lambda match: "\n" * match[0].count("\n"), text)
    for number, (line, bare) in enumerate(zip(text.split("\n"), code.split("\n")), 1):
        if not line.isascii():
            faults.append(f"line {number}: a byte outside ASCII")
        include = re.match(r"\s*#\s*include\s*(?:<(.*?)>)?", bare)
        if include and include[1] not in HEADERS:
            faults.append(f"line {number}: not a header that every judge allows: {line.strip()}")
        if extension := EXTENSION.search(bare):
            faults.append(f"line {number}: {extension[0]} is not standard C++")
    return faults
