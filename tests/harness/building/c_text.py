"""Reading C and C++ as text: comments, literals and #include lines."""

from __future__ import annotations

import re
from typing import Callable, NamedTuple

from harness.files import BYTE_ORDER_MARK

SPLICE = rb"\\[ \t]*\r?\n"  # It joins a line to the next.
COMMENT = rb"//(?:" + SPLICE + rb"|[^\n])*|/\*.*?\*/"
RAW_STRING = rb'\b(?:u8|[uUL])?R"(?P<fence>[^\s()\\]{0,16})\(.*?\)(?P=fence)"'
STRING = rb'"(?:\\\r\n|\\.|[^"\\\n])*"'
CHARACTER = rb"'(?:\\.|[^'\\\n])*'"
NUMERAL = rb"\b\d(?:'?\w)*"  # The ' in 1'000 opens no literal.
LITERAL = b"|".join([RAW_STRING, STRING, CHARACTER, NUMERAL])
COMMENT_OR_LITERAL = b"(?s)(?P<comment>" + COMMENT + b")|" + LITERAL


class Include(NamedTuple):
    name: str  # Empty if a macro gives it.
    is_quoted: bool


def with_comments(text: bytes, replace: Callable[[bytes], bytes]) -> bytes:
    """The text with each comment replaced. What looks like one inside a literal stays."""

    def replacement(match: re.Match[bytes]) -> bytes:
        return replace(match[0]) if match["comment"] else match[0]

    return re.sub(COMMENT_OR_LITERAL, replacement, text)


def blanked(text: bytes) -> bytes:
    """The text with blanks for its comments and raw strings. Every offset and line stays."""

    def replacement(match: re.Match[bytes]) -> bytes:
        if match["comment"] or match["fence"] is not None:
            return re.sub(rb"[^\r\n]", b" ", match[0])
        return match[0]

    return re.sub(COMMENT_OR_LITERAL, replacement, text)


def logical_lines(text: bytes) -> list[bytes]:
    """The lines as the preprocessor sees them: joined, with no comments, and none empty."""
    joined = re.sub(SPLICE, b"", text.removeprefix(BYTE_ORDER_MARK))
    code = with_comments(joined, lambda _: b" ")
    return [line.strip() for line in code.splitlines() if line.strip()]


def directive_of(line: bytes) -> tuple[bytes, bytes]:
    """The name of a logical line's directive, and the rest. Both are empty for a line of code."""
    match = re.fullmatch(rb"#\s*(\w+)\s*(.*)", line)
    return (match[1], match[2]) if match else (b"", b"")


def include_of(line: bytes) -> Include | None:
    name, rest = directive_of(line)
    if name not in (b"include", b"include_next", b"import"):
        return None
    spelled = re.match(rb'<[^>]*>|"[^"]*"', rest)
    if not spelled:
        return Include("", is_quoted=False)
    return Include(spelled[0][1:-1].decode(errors="surrogateescape"), rest.startswith(b'"'))


def includes_in(text: bytes) -> list[Include]:
    """Every #include, also one that an #if leaves out."""
    return list(filter(None, map(include_of, logical_lines(text))))
