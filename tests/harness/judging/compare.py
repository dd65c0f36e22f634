"""Where an output first differs from the expected text, under some rules."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence
from typing import Any, Callable, NamedTuple

from harness.files import CHUNK
from harness.rules import Rules

TOKEN = rb"\S+"
INTEGER = rb"[-+]?[0-9]+"
NUMBER = rb"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?"


class Offsets(NamedTuple):
    """An offset in the output, and one in the expected text."""

    got: int
    wanted: int


def unit_pattern(rules: Rules) -> re.Pattern[bytes] | None:
    """None if single bytes are compared."""
    if rules.trim:  # A run of blanks counts only if a token follows it on its line.
        return re.compile(rb"\S+|\n|(?<![^\S\n])[^\S\n]+(?=\S)")
    if rules.lines:
        return re.compile(rb"\S+|\n")
    if rules.by_tokens:
        return re.compile(TOKEN)
    if rules.margins:
        return re.compile(rb"\S+|\s")
    return None


class Units:
    """A text as the things that are compared: bytes, or tokens with or without some blanks.

    It is cut up a piece at a time, so a large text takes little more memory.
    """

    def __init__(self, text: bytes, rules: Rules, piece_size: int) -> None:
        self.text = text
        self.rules = rules
        self.piece_size = piece_size
        self.pattern = unit_pattern(rules)
        self.size = len(text.rstrip()) if rules.trim or rules.lines else len(text)
        self.start = self.end = 0  # The current piece,
        self.units: Sequence[Any] = ()  # its units,
        self.used = 0  # and how many of them have been compared.

    def ahead(self) -> int:
        """How many units are ready to compare. It cuts the next piece if needed. 0 at the end."""
        while self.used == len(self.units) and self.end < self.size:
            self.take_piece()
        return len(self.units) - self.used

    def take_piece(self) -> None:
        gap = re.compile(rb"(?<=\S)\s").search(self.text, self.end + self.piece_size, self.size)
        self.start = self.end
        self.end = gap.start() if gap else self.size
        piece = self.text[self.start : self.end]
        if self.rules.ignore_case:
            piece = piece.lower()
        self.units = self.cut_up(piece)
        self.used = 0

    def cut_up(self, piece: bytes) -> Sequence[Any]:
        if self.pattern is None:
            return piece
        if self.pattern.pattern == TOKEN:
            return piece.split()
        return self.pattern.findall(piece)

    def take(self, count: int) -> Sequence[Any]:
        self.used += count
        return self.units[self.used - count : self.used]

    def offset(self, back: int = 0) -> int:
        """Where the next unit starts, or the one that many before it."""
        index = self.used - back
        if index == len(self.units):
            return self.size
        if self.pattern is None:
            return self.start + index
        matches = self.pattern.finditer(self.text[self.start : self.end])
        return self.start + next(itertools.islice(matches, index, None)).start()


def closeness(rules: Rules) -> Callable[[bytes, bytes], bool]:
    """The test for two unequal tokens. It uses decimals, as floats would merge long numbers."""
    if rules.tolerance is None and rules.margins is None:
        return lambda got, wanted: False
    from decimal import Decimal  # Slow to import.

    margins = rules.margins or (rules.tolerance, rules.tolerance)
    absolute, relative = (Decimal(repr(margin)) for margin in margins)
    is_number = re.compile(NUMBER).fullmatch
    is_integer = re.compile(INTEGER).fullmatch

    def is_close(got: bytes, wanted: bytes) -> bool:
        if not is_number(got) or not is_number(wanted):
            return False
        try:
            value, target = Decimal(got.decode()), Decimal(wanted.decode())
            if is_integer(got) and is_integer(wanted) and not rules.margins:
                return value == target
            error = abs(value - target)
            return error <= absolute or error <= relative * abs(target)
        except ArithmeticError:
            return False

    return is_close


class Comparison(NamedTuple):
    output: bytes
    expected: bytes
    check: Callable[[], None]  # Raises if the result is no longer wanted.
    piece_size: int = CHUNK

    def first_difference(self, rules: Rules) -> Offsets | None:
        got = Units(self.output, rules, self.piece_size)
        wanted = Units(self.expected, rules, self.piece_size)
        is_close = closeness(rules)
        while got.ahead() and wanted.ahead():
            self.check()
            count = min(got.ahead(), wanted.ahead())
            ours, theirs = got.take(count), wanted.take(count)
            if ours == theirs:
                continue
            for index, (one, other) in enumerate(zip(ours, theirs)):
                if one != other and not is_close(one, other):
                    return Offsets(got.offset(count - index), wanted.offset(count - index))
        if got.ahead() or wanted.ahead():
            return Offsets(got.offset(), wanted.offset())
        return None
