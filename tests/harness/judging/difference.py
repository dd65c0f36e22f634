"""Whether a file of output matches an expected file, and the lines that show where it does not."""

from __future__ import annotations

import os
from typing import Callable

from harness.files import BYTE_ORDER_MARK, CHUNK, read_file, strip_bom_and_crlf
from harness.judging.compare import Comparison, Offsets
from harness.judging.hint import looser_way
from harness.judging.multitest import wrong_test_lines
from harness.model import Case
from harness.options import option_words
from harness.rules import Rules
from harness.terminal import between_characters, block, printable

BEFORE, AFTER = 30, 40  # Bytes that an excerpt shows on each side of a difference.
SHORT_BYTES, SHORT_LINES = 1000, 20  # Texts up to this size are also shown in full.


def same_content(path: str, other: str) -> bool:
    """It reads the files in pieces, so that large files need little memory."""
    with open(path, "rb", buffering=0) as one, open(other, "rb", buffering=0) as two:
        while True:
            piece = one.read(CHUNK)
            if piece != two.read(CHUNK):
                return False
            if not piece:
                return True


def visible(text: bytes) -> str:
    return printable(text).replace(" ", "\u00b7")


def before_in_line(text: bytes, offset: int) -> str:
    """The part of an excerpt that stands before the offset."""
    line_start = text.rfind(b"\n", 0, offset) + 1
    start = max(line_start, between_characters(text, max(0, offset - BEFORE)))
    shown = visible(text[start : between_characters(text, offset)])
    return shown if start == line_start else "..." + shown


def excerpt(text: bytes, offset: int) -> str:
    """The line around an offset."""
    line_end = text.find(b"\n", offset, offset + AFTER) + 1
    end = line_end or between_characters(text, offset + AFTER)
    shown = before_in_line(text, offset) + visible(text[between_characters(text, offset) : end])
    if line_end:
        return shown
    return shown + ("..." if end < len(text) else "<end of file>")


def token_number(text: bytes, offset: int) -> int:
    """The number, within its line, of the token at the offset or of the last one before it."""
    line = text[text.rfind(b"\n", 0, offset) + 1 : offset + 1]
    shapes = bytes(ord(" " if bytes([byte]).isspace() else "x") for byte in range(256))
    return (b" " + line).translate(shapes).count(b" x")  # split() would take gigabytes.


def in_full(title: str, text: bytes, offset: int) -> list[str]:
    """A short text, with > before the line that holds the offset."""
    lines = block(title, text, width=len(text)) or [f"{title}:"]
    marked = text.count(b"\n", 0, offset) + 1
    if marked < len(lines):
        lines[marked] = ">" + lines[marked][1:]
    else:
        lines.append(">")
    return lines


def is_short(text: bytes) -> bool:
    return len(text) <= SHORT_BYTES and text.count(b"\n") <= SHORT_LINES


def fits_an_excerpt(text: bytes) -> bool:
    return len(text) <= BEFORE and b"\n" not in text[:-1]


def describe(texts: Comparison, rules: Rules, offsets: Offsets) -> list[str]:
    output, expected = texts.output, texts.expected
    line = output.count(b"\n", 0, offsets.got) + 1
    column = offsets.got - output.rfind(b"\n", 0, offsets.got)
    title = f"first difference at line {line}, column {column}"
    token = token_number(output, offsets.got)
    if token > 1:
        title += f", token {token}"
    way = looser_way(texts, rules)
    if way:
        title += f" ({' '.join(option_words(way))} would accept it)"
    report = [title]
    report.append(f"expected: {excerpt(expected, offsets.wanted)}")
    report.append(f"got:      {excerpt(output, offsets.got)}")
    if token > 1:
        report.append(" " * len("got:      " + before_in_line(output, offsets.got)) + "^")
    return report


def context_lines(texts: Comparison, offsets: Offsets, input_path: str) -> list[str]:
    """Both texts if they are short, and otherwise the test that is probably wrong."""
    output, expected = texts.output, texts.expected
    if fits_an_excerpt(output) and fits_an_excerpt(expected):
        return []
    if is_short(output) and is_short(expected):
        all_expected = in_full("all expected", expected, offsets.wanted)
        return [*all_expected, *in_full("all output", output, offsets.got)]
    line_index = expected.count(b"\n", 0, offsets.wanted)
    return wrong_test_lines(read_file(input_path), expected, output, line_index)


def text_difference(texts: Comparison, rules: Rules, input_path: str = os.devnull) -> list[str]:
    """`texts.expected` is the file as it was saved."""
    if texts.output in (texts.expected, texts.expected.removeprefix(BYTE_ORDER_MARK)):
        return []
    expected = strip_bom_and_crlf(texts.expected)
    if texts.output.endswith(b"\n") and expected and not expected.endswith(b"\n"):
        expected += b"\n"  # An editor dropped it.
    texts = texts._replace(expected=expected)
    offsets = texts.first_difference(rules)
    if offsets is None:
        return []
    return [*describe(texts, rules, offsets), *context_lines(texts, offsets, input_path)]


def difference(output: str, case: Case, check: Callable[[], None]) -> list[str]:
    """The report of where a file of output first differs from the answer. Empty if they match."""
    expected = case.expected or os.devnull
    if same_content(output, expected):
        return []
    texts = Comparison(read_file(output), read_file(expected), check)
    return text_difference(texts, case.rules, case.input)
