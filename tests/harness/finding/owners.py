"""Which source a case is named after, where several sources share a folder of cases.

A source is known here by its stem in lower case, so a.cpp and A.py have the same cases.
"""

from __future__ import annotations

import collections
import os
import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from harness.building.languages import language_of
from harness.files import names_in, stem_of
from harness.finding.folders import LAYOUT_FOLDERS, Folder
from harness.finding.helpers import is_helper
from harness.model import Case

CASES_SUFFIX = ".cases"  # a.cases/ belongs to a.cpp alone, even while it is empty.
TEMPLATE = "template"  # The stem of the file that judge-listen copies.


def starts_with_stem(stem: str, name: str) -> bool:
    """Whether a name starts with the whole stem: p1 matches p1.in and p1-2, but not p10."""
    if not stem or not name.lower().startswith(stem.lower()):
        return False
    following = name[len(stem) : len(stem) + 1]
    return not following.isalpha() and not (following.isdigit() and stem[-1].isdigit())


def is_source(name: str) -> bool:
    """Whether a file may be a solution."""
    return bool(language_of(name)) and not is_helper(name) and stem_of(name).lower() != TEMPLATE


def sources_in(folder: str) -> list[str]:
    return list(filter(is_source, names_in(folder)))


def stems_in(folder: str) -> set[str]:
    return {stem_of(name).lower() for name in sources_in(folder)}


def longest_matching_stem(name: str, stems: Collection[str]) -> str:
    """The longest stem that the name starts with. Empty if there is none."""
    name = re.sub(r"^in_(?=.+_[0-9]+$)", "", name)  # in_C_1.txt is named after C.
    for length in range(len(name), 0, -1):
        start = name[:length].lower()
        if start in stems and starts_with_stem(start, name):
            return start
    return ""


def subfolder_of(name: str) -> str:
    """The first folder in the name of a case. Empty if the case is in no subfolder."""
    folder, slash, _ = name.lower().partition("/")
    return folder if slash and folder not in LAYOUT_FOLDERS else ""


def numbered_series(names: Sequence[str]) -> Collection[list[str]]:
    """The names in groups. Those of a group differ only in their numbers."""
    series = collections.defaultdict(list)
    for name in names:
        series[re.sub(r"[0-9]+", "#", name.lower())].append(name)
    return series.values()


def owners_of(names: Sequence[str], stems: Collection[str]) -> dict[str, set[str]]:
    """For each case's name, the sources that the case is named after. There may be none."""
    owners = {}
    for series in numbered_series([name for name in names if "/" not in name]):
        best = {name: {longest_matching_stem(name, stems)} - {""} for name in series}
        in_series = set().union(*best.values())
        # sol.py matches sol1 and sol2. So sol2.py is a second attempt, and the two share both.
        shortest = min(in_series, key=len, default="")
        is_one_problem = all(longest_matching_stem(name, [shortest]) for name in series)
        for name in series:
            owners[name] = in_series if is_one_problem else best[name]
    # Beside test/a/ for a.cpp, test/b/ is another problem's, even before it has a source.
    has_folder_for_each = any(subfolder_of(name) in stems for name in names)
    for name in names:
        if "/" in name:
            owners[name] = {subfolder_of(name)} - {""} if has_folder_for_each else set()
    return owners


class Place(NamedTuple):
    """A folder of cases, as one source sees it."""

    folder: Folder
    cases: Sequence[Case]
    stem: str  # The source's. Empty if that name means another source here.
    stems: Collection[str]  # Those that a case may be named after.
    named_after: str = ""  # The stem that the whole folder is named after.

    def owners(self, *more_names: str) -> dict[str, set[str]]:
        """As owners_of(), for its cases, and perhaps for some that it does not have yet."""
        names = [*(case.name for case in self.cases), *more_names]
        if self.named_after:
            return {name: {self.named_after} for name in names}
        return owners_of(names, self.stems)

    def path_of(self, case: Case) -> str:
        return os.path.normpath(os.path.join(self.folder.path, case.name))
