"""A C++ source's opening: its directives down to <bits/stdc++.h>, without their comments.

The opening is precompiled and read first. The compiler then reads the whole source, and finds the
opening's headers already included. So it must be safe to read an opening twice.
"""

from __future__ import annotations

import os
import re

from harness.building.c_text import directive_of, include_of, logical_lines
from harness.building.headers import BITS

OPENERS = (b"if", b"ifdef", b"ifndef")
CONDITIONS = (*OPENERS, b"elif", b"elifdef", b"elifndef")
# A push or a pop that is read twice leaves its stack wrong. That shows only later in the source.
USES_A_STACK = rb"(\b|_)(push|pop)(\b|_)"
# What has one value in a header, and another in the source.
DEPENDS_ON_PLACE = rb"__has_include|__(LINE|FILE|COUNTER|INCLUDE_LEVEL)__"


def can_move(line: bytes) -> bool:
    """Whether a line means the same in a header."""
    name, rest = directive_of(line)
    if name == b"pragma":
        return not re.search(USES_A_STACK, rest)
    if name in CONDITIONS:
        return not re.search(DEPENDS_ON_PLACE, rest)
    if name == b"include":
        return rest.startswith((b"<", b'"'))
    return name in (b"define", b"undef", b"else", b"endif", b"error", b"warning")


def opening_of(code: bytes, source_folder: str) -> list[bytes]:
    """Empty if a line that cannot move into a header stands above <bits/stdc++.h>."""
    opening = []
    depth = 0  # Of #if blocks. The opening goes on until all are closed.
    has_library = False
    for line in logical_lines(code):
        if not can_move(line):
            break
        name, _ = directive_of(line)
        depth += (name in OPENERS) - (name == b"endif")
        include = include_of(line)
        if include and include.name == BITS:
            has_library = True
        if (
            include
            and include.is_quoted
            and os.path.exists(os.path.join(source_folder, include.name))
        ):
            line = b"#error a header beside the source"  # Harmless if an #if leaves it out.
        if directive_of(line) != (b"pragma", b"once"):
            opening.append(line)
        if has_library and depth == 0:
            return opening
    return []


def as_header(opening: list[bytes]) -> list[bytes]:
    """Left in force, a #pragma GCC target would define __AVX2__, which it does not in a source."""
    if not any(directive_of(line)[0] == b"pragma" for line in opening):
        return opening
    return [b"#pragma GCC push_options", *opening, b"#pragma GCC pop_options"]


def traced(opening: list[bytes]) -> list[bytes]:
    """The opening with a macro after each line, which shows that the line was not left out."""
    lines = []
    for number, line in enumerate(opening):
        lines += [line, b"#define JUDGE_PASSED_LINE_%d" % number]
    return lines
