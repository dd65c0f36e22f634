"""A column for each file, printed a row at a time. The reasons follow it."""

from __future__ import annotations

import collections
from collections.abc import Sequence

from harness.terminal import progress, say
from harness.tools.portable.attempt import Mark, Outcome

TITLE_WIDTH, MIN_WIDTH = 14, 7


class Table:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.marks = collections.Counter[Mark]()
        self.reasons: dict[tuple[str, tuple[str, ...]], list[str]] = {}  # The rows that share each.
        self.print_row("", names)

    def print_row(self, title: str, cells: Sequence[str], advice: str = "") -> None:
        widths = [max(MIN_WIDTH, len(name)) for name in self.names]
        padded = [cell.ljust(width) for cell, width in zip(cells, widths)]
        say("  ".join([title.ljust(TITLE_WIDTH), *padded, advice]).rstrip())

    def add(self, title: str, row: Sequence[Outcome], package: str = "") -> None:
        advice = f"(install {package})" if row[0].mark is Mark.SKIPPED else ""
        self.print_row(title, [outcome.mark.value for outcome in row], advice)
        progress("building and judging")
        for name, (mark, details) in zip(self.names, row):
            self.marks[mark] += 1
            if details:
                self.reasons.setdefault((name, tuple(details)), []).append(title)

    @property
    def untried(self) -> int:
        return self.marks[Mark.SKIPPED] + self.marks[Mark.UNSURE]

    def finish(self) -> None:
        for (name, details), titles in self.reasons.items():
            say("")
            say(f"{name}, {'; '.join(titles)}:", details)
        say(f"{self.marks[Mark.OK]} passed, {self.marks[Mark.FAIL]} failed, {self.untried} skipped")
