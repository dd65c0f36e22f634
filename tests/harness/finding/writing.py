"""Writing a case. All tools follow one rule: take the first free name, and overwrite nothing."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from harness.files import write_file
from harness.finding.layouts import ARGUMENTS, DEFAULT_LAYOUT, UNCHECKED_SUFFIX, case_name
from harness.rules import Words

UNCHECKED_TEXT = b"This case has no answer, so the judge checks only crashes and the limits.\n"


class Slot(NamedTuple):
    """The names of the files that a new case may have."""

    top: str  # The folder of cases.
    text: str  # For the * in the layout's patterns,
    number: int = 0  # and for the #.
    subfolder: str = ""
    layout: Words = DEFAULT_LAYOUT
    answer_pattern: str = "*.out"

    def file(self, pattern: str) -> str:
        """A file's path within the folder of cases."""
        return self.subfolder + pattern.replace("#", str(self.number)).replace("*", self.text)

    def path(self, pattern: str) -> str:
        return os.path.normpath(os.path.join(self.top, self.file(pattern)))

    def is_free(self) -> bool:
        patterns = [*self.layout, self.layout[0] + UNCHECKED_SUFFIX]
        return not any(os.path.lexists(self.path(pattern)) for pattern in patterns)

    @property
    def name(self) -> str:
        return case_name(self.layout, self.file(self.layout[0]))


class Written(NamedTuple):
    name: str
    paths: Sequence[str]


def write_case(
    slots: Iterable[Slot], given: bytes, answer: bytes | None, args: bytes = b""
) -> Written:
    """Raises FileExistsError if no slot is free."""
    slot = next(filter(Slot.is_free, slots), None)
    if slot is None:
        raise FileExistsError
    contents = {slot.layout[0]: given}
    if answer is None:
        contents[slot.layout[0] + UNCHECKED_SUFFIX] = UNCHECKED_TEXT
    else:
        contents[slot.answer_pattern] = answer
    if args:
        contents[ARGUMENTS] = args
    for pattern, content in contents.items():
        os.makedirs(os.path.dirname(slot.path(pattern)) or ".", exist_ok=True)
        write_file(slot.path(pattern), content, "xb")
    return Written(slot.name, [slot.path(pattern) for pattern in contents])
