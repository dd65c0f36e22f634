"""Where several sources share a folder of cases, which source each case is named after."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import NamedTuple

from harness.building.languages import language_of
from harness.files import names_in, stem_of
from harness.model import Case


def fits(stem: str, name: str) -> bool:
    """Whether a name starts with the stem as a whole: p1 fits p1.in and p1-2, but not p10."""
    if not stem or not name.lower().startswith(stem.lower()):
        return False
    following = name[len(stem) : len(stem) + 1]
    return not following.isalpha() and not (following.isdigit() and stem[-1].isdigit())


def sources_in(folder: str) -> list[str]:
    return list(filter(language_of, names_in(folder)))


class Share(NamedTuple):
    """The cases of a folder, as one source sees them."""

    cases: Sequence[Case]  # To be judged.
    own: Sequence[Case] = ()  # Those of them that are named after the source.
    left: Sequence[tuple[str, str]] = ()  # Each other case's name, and the source that it is for.


def share_of(source: str, neighbours: Sequence[str], cases: Sequence[Case]) -> Share:
    """A case goes to the longest name that fits. A source with none, as a brute force, gets all."""
    mine = os.path.basename(source)
    stems = {file: stem_of(file) for file in [mine, *neighbours]}  # Of equals, the first wins.

    def owner_of(case: Case) -> str | None:
        if "/" in case.name:
            return None
        fitting = [file for file, stem in stems.items() if fits(stem, case.name)]
        return max(fitting, key=lambda file: len(stems[file]), default=None)

    if not any(fits(stems[mine], case.name) for case in cases):
        return Share(cases)
    owned = [(case, owner_of(case)) for case in cases]
    own = [case for case, owner in owned if owner == mine]
    if not own:
        return Share(cases)
    judged = [case for case, owner in owned if owner in (mine, None)]
    left = [(case.name, owner) for case, owner in owned if owner and owner != mine]
    return Share(judged, own, left)
