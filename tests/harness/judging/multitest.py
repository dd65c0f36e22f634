"""Finding the wrong test in an input that starts with the number of its tests. It is a guess."""

from __future__ import annotations

import re
from typing import NamedTuple

from harness.files import strip_bom_and_crlf
from harness.terminal import block, titled


class Tests(NamedTuple):
    """A text in which each test has the same number of lines."""

    text: bytes
    lines_each: int

    def test(self, index: int) -> bytes:
        start = 0
        for _ in range(index * self.lines_each):
            start = self.text.find(b"\n", start) + 1 or len(self.text)
        lines = self.text[start:].split(b"\n", self.lines_each)
        return b"\n".join(lines[: self.lines_each])


def divided(text: bytes, count: int) -> Tests | None:
    """The text as that many tests, if its lines divide evenly."""
    lines_each, rest = divmod(text.rstrip().count(b"\n") + 1, count)
    return None if rest else Tests(text, lines_each)


def wrong_test_lines(given: bytes, expected: bytes, output: bytes, line_index: int) -> list[str]:
    """The test that has the expected line of that index. Empty if the texts allow no guess."""
    first_line, _, rest = strip_bom_and_crlf(given).partition(b"\n")
    count = int(first_line) if re.fullmatch(rb"\s*[0-9]{1,9}\s*", first_line) else 0
    if count < 2:
        return []
    inputs, answers = divided(rest, count), divided(expected, count)
    if inputs is None or answers is None:
        return []
    index = line_index // answers.lines_each
    if index >= count:  # The output goes on after the last answer.
        return []
    lines = block("input", inputs.test(index))
    lines += block("expected", answers.test(index))
    lines += block("got", Tests(output, answers.lines_each).test(index)) or ["got nothing"]
    return titled(f"test {index + 1} of {count} (a guess from the numbers of lines)", lines)
