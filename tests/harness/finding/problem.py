"""A program together with the cases that were found for it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from harness.building.languages import language_of
from harness.finding.owners import Place
from harness.model import Case
from harness.rules import Rules, Words

NO_CASES = "(no cases)"


class Problem(NamedTuple):
    name: str
    program: Words  # A source, or a command.
    call: Words  # The words that name it on judge.py's command line.
    place: Place  # Where its first cases are, and where a new one goes.
    cases: Sequence[Case]
    rules: Rules  # For a case that is not among them.
    looked_in: Sequence[str] = ()  # The other folders that might have had cases.
    notes: Sequence[str] = ()  # What was found, and is not judged.
    is_command: bool = False  # Whether the program is run as it is, with no build.
    prefix: str = ""  # It stands before each case's name in a report.

    @property
    def folder(self) -> str:
        return self.place.folder.path

    def cases_or_fault(self) -> Sequence[Case]:
        """The cases. If there are none, one broken case, so that the program cannot pass."""
        if self.cases:
            return self.cases
        fault = f"add CASE.in and CASE.out to {self.folder}"
        if self.looked_in:
            fault += f"; also looked in {', '.join(self.looked_in)}"
        if language_of(self.program[0]):
            fault += "; or run it by hand, with --exec"
        return [Case(NO_CASES, self.rules, fault=fault)]
