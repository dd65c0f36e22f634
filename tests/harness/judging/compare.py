"""Compares an output with the expected text."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence
from typing import Any, Callable

from harness.files import CHUNK
from harness.rules import Rules

INTEGER = rb"[-+]?[0-9]+"
NUMBER = rb"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?"


class Units:
    """A text as the things that are compared: bytes, or tokens, or tokens and line ends."""

    def __init__(self, text: bytes, rules: Rules) -> None:
        self.text, self.rules = text, rules
        self.pattern = re.compile(rb"\S+|\n" if rules.lines else rb"\S+")
        self.size = len(text.rstrip()) if rules.lines else len(text)
        self.start = self.end = 0  # The piece of the text in hand,
        self.units: Sequence[Any] = ()  # its units,
        self.used = 0  # and how many of them have been compared.

    def ahead(self) -> int:
        """How many units are in hand, after taking another piece if need be. 0 at the end."""
        while self.used == len(self.units) and self.end < self.size:
            gap = re.compile(rb"\s").search(self.text, self.end + CHUNK, self.size)
            self.start, self.end, self.used = self.end, gap.start() if gap else self.size, 0
            piece = self.text[self.start : self.end]
            self.units = piece = piece.lower() if self.rules.ignore_case else piece
            if self.rules.by_tokens:
                self.units = self.pattern.findall(piece) if self.rules.lines else piece.split()
        return len(self.units) - self.used

    def take(self, count: int) -> Sequence[Any]:
        self.used += count
        return self.units[self.used - count : self.used]

    def offset(self, back: int = 0) -> int:
        """Where the next unit starts, or the one that many before it."""
        index = self.used - back
        if index == len(self.units):
            return self.size
        if not self.rules.by_tokens:
            return self.start + index
        matches = self.pattern.finditer(self.text, self.start)
        return next(itertools.islice(matches, index, None)).start()


def within(tolerance: float | None) -> Callable[[bytes, bytes], bool]:
    """The test for two unequal tokens. It uses decimals, as floats would merge long numbers."""
    if tolerance is None:
        return lambda got, wanted: False
    from decimal import Decimal

    margin = Decimal(repr(tolerance))
    is_number, is_integer = re.compile(NUMBER).fullmatch, re.compile(INTEGER).fullmatch

    def close(got: bytes, wanted: bytes) -> bool:
        if not (is_number(got) and is_number(wanted)) or (is_integer(got) and is_integer(wanted)):
            return False
        try:
            target = Decimal(wanted.decode())
            return abs(Decimal(got.decode()) - target) <= margin * max(Decimal(1), abs(target))
        except ArithmeticError:
            return False

    return close


def first_difference(output: bytes, expected: bytes, rules: Rules) -> tuple[int, int] | None:
    """Where the output and the expected text first differ under the rules, if they do."""
    got, wanted, close = Units(output, rules), Units(expected, rules), within(rules.tolerance)
    while count := min(got.ahead(), wanted.ahead()):
        ours, theirs = got.take(count), wanted.take(count)
        for i, (a, b) in enumerate(zip(ours, theirs) if ours != theirs else ()):
            if a != b and not close(a, b):
                return got.offset(count - i), wanted.offset(count - i)
    return (got.offset(), wanted.offset()) if got.ahead() or wanted.ahead() else None


def same_content(path: str, other: str) -> bool:
    """Read in pieces, large files take no fresh memory."""
    with open(path, "rb", buffering=0) as one, open(other, "rb", buffering=0) as two:
        while True:
            piece = one.read(4 * CHUNK)
            if piece != two.read(4 * CHUNK):
                return False
            if not piece:
                return True
