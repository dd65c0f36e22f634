"""The name of a problem's source: its letter, or else one that is made from its title."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Iterator

from harness.building.languages import language_of
from harness.files import names_in
from harness.finding.owners import TEMPLATE, fits

LETTER = r"\s*(?:(?:Problem|Task)\s+)?([A-Z][0-9]{0,2}|Ex)(?:[.:)]\s|\s+[-\u2013\u2014]\s|\s*$)"
LONGEST = 40
RESERVED = (TEMPLATE, "judge")


def stem_for(title: str) -> str:
    letter = re.match(LETTER, title)
    if letter:
        return letter[1]
    words = re.findall(r"[^\W_]+", title.replace("'", ""))
    return "_".join(words)[:LONGEST].rstrip("_") or "problem"


def stems_for(title: str) -> Iterator[str]:
    """A2 may be a problem's own letter, so a second A is A-2."""
    stem = stem_for(title)
    yield stem
    for number in itertools.count(2):
        yield f"{stem}-{number}"


def is_free(stem: str) -> bool:
    """Whether nothing here would be overwritten, or taken for this problem's. Case is no guard."""
    for name in names_in("."):
        if name.lower().partition(".")[0] == stem.lower():
            return False
        may_be_a_case = os.path.isfile(name) and not language_of(name)
        if may_be_a_case and fits(stem, name):
            return False
    return stem.lower() not in RESERVED
