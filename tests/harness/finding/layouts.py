"""The layouts of cases."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from typing import Any, Callable, NamedTuple

from harness.files import as_meant, read_file, stamp
from harness.model import Case
from harness.options import read_words
from harness.rules import Rules, Words

# Each layout is an input, then its partners by preference. In a name, * is any text and # a number.
LAYOUTS = (
    ("*.in", "*.ans", "*.out", "*.err", "*.args"),  # Ours, oj, Kattis, CSES, USACO
    ("in/*.in", "out/*.out"),  # Library Checker
    ("#", "#.a"),  # Polygon
    ("input/input#.txt", "output/output#.txt"),  # CMS, HackerRank
    ("input#.txt", "output#.txt"),  # The same, in one folder
    ("in#.txt", "ans#.txt"),  # cf-tool
    ("*.in#", "*.ans#"),  # cpbooster
    ("I.#", "O.#"),  # Older USACO
)
USUAL_FOLDERS = ("test", "tests", "cases", "data")
NO_CASES = "(no cases)"


class Group(NamedTuple):
    """The files that one layout takes for one case."""

    layout: Words
    folder: str
    files: list[tuple[str, str]]  # Each pattern of the layout that was met, with its file.

    def has(self, patterns: Sequence[str]) -> bool:
        return any(pattern in patterns for pattern, _ in self.files)

    def is_whole(self) -> bool:
        return self.has(self.layout[:1]) and self.has(self.layout[1:4])


def natural(name: str) -> list[Any]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", name)
    return [[int(part) if i % 2 else part for i, part in enumerate(parts)], name]


def groups_of(layout: Words, paths: Iterable[str]) -> list[Group]:
    groups: dict[Words, Group] = {}
    for pattern in layout:
        rule = re.escape(pattern).replace(r"\*", "([^/]+)").replace(r"\#", "([0-9]+)")
        ending = re.split(r"[*#]", pattern)[-1].lower()
        likely = [path for path in paths if path.lower().endswith(ending)]
        for match in filter(None, map(re.compile(f"(?is)(.*/|){rule}").fullmatch, likely)):
            group = groups.setdefault(match.groups(), Group(layout, match[1], []))
            group.files.append((pattern, match[0]))
    return list(groups.values())


def grouped(paths: Iterable[str], interactive: bool) -> list[Group]:
    """Every whole case, and the lone files that must not be overlooked.

    A lone file counts where its folder has a whole case in its layout. Where the folder has no
    whole case, it counts if it is in our own layout, or is an input for an interactor.
    """
    left = set(paths)
    chosen: list[Group] = []

    def take(wanted: Callable[[Group], bool]) -> None:
        for layout in LAYOUTS:
            for group in filter(wanted, groups_of(layout, left) if left else ()):
                chosen.append(group)
                left.difference_update(path for _, path in group.files)

    take(Group.is_whole)
    in_use = {(group.folder, group.layout) for group in chosen}
    take(lambda group: (group.folder, group.layout) in in_use)
    busy = {folder for folder, _ in in_use}
    take(lambda group: group.folder not in busy and group.layout is LAYOUTS[0])
    if interactive and not chosen:
        take(lambda group: group.has(group.layout[:1]))
    return chosen


def make_case(group: Group, root: str, rules: Rules) -> Case:
    first = group.files[0][1]
    ours = group.layout is LAYOUTS[0]
    name = first.rpartition(".")[0] if ours else re.sub(r"(?i)\.(in|txt)$", "", first)
    files = {pattern: os.path.join(root, path) for pattern, path in group.files}
    stamps = [(path, stamp(path)) for path in files.values()]
    case = Case(name, rules, stamps=stamps)
    if len(files) < len(group.files):
        return case._replace(fault="two of its files differ only in capitals: keep one")
    if group.layout[0] not in files:
        return case._replace(fault=f"{stamps[0][0]} has no input ({group.layout[0]}): add it")
    for path, facts in stamps:
        if not facts:
            return case._replace(fault=f"{path} is not a plain file")
    try:
        args = read_words(files["*.args"]) if "*.args" in files else []
        refusal = as_meant(read_file(files["*.err"])).strip() if "*.err" in files else None
    except (OSError, ValueError) as error:
        return case._replace(fault=f"cannot read {name}.args or {name}.err: {error}")
    answers = [files[pattern] for pattern in group.layout[1:3] if pattern in files]
    expected = answers[0] if answers else None if refusal is None else os.devnull
    return Case(name, rules, files[group.layout[0]], expected, args, refusal, "", stamps)
