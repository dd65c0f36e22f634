"""Which source a case is named after, where several sources share a folder of cases.

A source is known here by its stem in lower case, so a.cpp and A.py have the same cases.
"""

from __future__ import annotations

import collections
import os
import re
from collections.abc import Collection, Iterator, Sequence

from harness.building.languages import SUFFIXES, language_of
from harness.files import names_in, stem_of
from harness.finding.folders import LAYOUT_FOLDERS
from harness.finding.helpers import is_helper

CASES_SUFFIX = ".cases"  # a.cases/ belongs to a.cpp alone, even while it is empty.
LIBRARY_FOLDERS = ("node_modules", "site-packages", "__pycache__")  # They hold no solutions.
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


def code_files_below(folder: str = "") -> Iterator[str]:
    """Every file in a known language, in a folder and its subfolders. --watch calls this often."""
    try:
        entries = list(os.scandir(folder or "."))
    except OSError:
        return
    for entry in entries:
        name = entry.name
        if name.startswith(".") or name.endswith(CASES_SUFFIX) or name in LIBRARY_FOLDERS:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from code_files_below(f"{folder}{name}/")
        elif name.endswith(SUFFIXES):
            yield folder + name


def longest_matching_stem(name: str, stems: Collection[str]) -> str:
    """The longest stem that the name starts with. Empty if there is none."""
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
        is_one_problem = all(starts_with_stem(shortest, name) for name in series)
        for name in series:
            owners[name] = in_series if is_one_problem else best[name]
    # Beside test/a/ for a.cpp, test/b/ is another problem's, even before it has a source.
    has_folder_for_each = any(subfolder_of(name) in stems for name in names)
    for name in names:
        if "/" in name:
            owners[name] = {subfolder_of(name)} - {""} if has_folder_for_each else set()
    return owners
