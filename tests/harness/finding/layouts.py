"""Which files make a case, in the layouts of the usual judges and tools."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable
from typing import Callable, NamedTuple

from harness.files import read_file, stamp, strip_bom_and_crlf
from harness.model import Case
from harness.options import read_words
from harness.rules import Rules, Words

# A layout names the input first, and then the answers, with the preferred one first.
# In a name, * is any text and # is a number.
LAYOUTS = (
    ("*.in", "*.ans", "*.out", "*.err", "*.args"),  # Ours, oj, Kattis, CSES, USACO
    ("in/*.in", "out/*.out"),  # Library Checker
    ("in/*.txt", "out/*.txt"),  # AtCoder's published tests
    ("#", "#.a"),  # Polygon
    ("input/input#.txt", "output/output#.txt"),  # CMS, HackerRank
    ("input#.txt", "output#.txt"),  # The same, in one folder
    ("in#.txt", "ans#.txt"),  # cf-tool
    ("in_#.txt", "out_#.txt"),  # atcoder-tools
    ("in_*_#.txt", "out_*_#.txt"),  # The same, with the problem's letter
    ("*_input#.txt", "*_output#.txt"),  # competitest
    ("*.in#", "*.ans#"),  # cpbooster
    ("I.#", "O.#"),  # Older USACO
)
DEFAULT_LAYOUT = LAYOUTS[0]
REFUSAL, ARGUMENTS = "*.err", "*.args"  # Only the default layout has these two.
UNCHECKED_SUFFIX = ".unchecked"  # The file 3.in.unchecked says that 3.in needs no answer.


class Group(NamedTuple):
    """The files that one layout takes for one case."""

    layout: Words
    folder: str
    files: list[tuple[str, str]]  # Each pattern of the layout that was met, with its file.

    @property
    def first_file(self) -> str:
        return self.files[0][1]

    @property
    def input_pattern(self) -> str:
        return self.layout[0]

    def has(self, pattern: str) -> bool:
        return any(found == pattern for found, _ in self.files)

    def answer_pattern(self) -> str | None:
        """The pattern of the file with the expected output, if there is such a file."""
        others = (self.input_pattern, REFUSAL, ARGUMENTS)
        answers = [pattern for pattern in self.layout if pattern not in others]
        return next(filter(self.has, answers), None)

    def has_input(self) -> bool:
        return self.has(self.input_pattern)

    def is_complete(self) -> bool:
        has_expectation = self.answer_pattern() is not None or self.has(REFUSAL)
        return self.has_input() and has_expectation


def natural_sort_key(name: str) -> tuple[list[str | int], str]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", name)  # The numbers are at its odd places.
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def matches_of(pattern: str, paths: Iterable[str]) -> Iterable[re.Match[str]]:
    """The groups of a match are the folder, then what the wildcards stand for."""
    ending = re.split(r"[*#]", pattern)[-1].lower()
    likely = [path for path in paths if path.lower().endswith(ending)]
    if not likely:
        return []
    rule = re.escape(pattern).replace(r"\*", "([^/]+)").replace(r"\#", "([0-9]+)")
    return filter(None, map(re.compile(f"(?is)(.*/|){rule}").fullmatch, likely))


def groups_of(layout: Words, paths: Collection[str]) -> list[Group]:
    groups: dict[Words, Group] = {}
    for pattern in layout:
        for match in matches_of(pattern, paths):
            group = groups.setdefault(match.groups(), Group(layout, match[1], []))
            group.files.append((pattern, match[0]))
    return list(groups.values())


def grouped(paths: Iterable[str], interactive: bool) -> list[Group]:
    """Every complete case, and each lone file that the user should hear about.

    A lone file is kept if its folder has a complete case in the same layout. In a folder with no
    complete case, it is kept if it is in the default layout, or is an input for an interactor.
    """
    left = set(paths)
    chosen: list[Group] = []

    def take(wanted: Callable[[Group], bool]) -> None:
        for layout in LAYOUTS:
            for group in filter(wanted, groups_of(layout, left)):
                chosen.append(group)
                left.difference_update(path for _, path in group.files)

    take(lambda group: group.is_complete() or group.first_file + UNCHECKED_SUFFIX in left)
    in_use = {(group.folder, group.layout) for group in chosen}
    take(lambda group: (group.folder, group.layout) in in_use)
    busy = {folder for folder, _ in in_use}
    take(lambda group: group.folder not in busy and group.layout is DEFAULT_LAYOUT)
    if interactive and not chosen:
        take(Group.has_input)
    return chosen


def case_name(layout: Words, first_file: str) -> str:
    if layout is DEFAULT_LAYOUT:
        return first_file.rpartition(".")[0]
    return re.sub(r"(?i)\.(in|txt)$", "", first_file)


def fault_of(group: Group, case: Case) -> str:
    if len(case.stamps) < len(group.files):
        return "two files of this case differ only in upper and lower case: keep one"
    if not group.has_input():
        return f"{case.stamps[0][0]} has no input ({group.input_pattern}): add it"
    for path, facts in case.stamps:
        if not facts:
            return f"{path} is not a plain file"
    return ""


def with_extras(case: Case, files: dict[str, str]) -> Case:
    """The case with what its .args and .err files say."""
    try:
        if ARGUMENTS in files:
            case = case._replace(args=read_words(files[ARGUMENTS]))
        if REFUSAL in files:
            refusal = strip_bom_and_crlf(read_file(files[REFUSAL])).strip()
            case = case._replace(refusal=refusal, expected=case.expected or os.devnull)
    except (OSError, ValueError) as error:
        return case._replace(fault=f"cannot read {case.name}.args or {case.name}.err: {error}")
    return case


def with_rules(case: Case, rules: Rules) -> Case:
    """With an interactor, an input alone is a whole case."""
    if rules.interactor and case.input != os.devnull:
        case = case._replace(is_complete=True, is_unchecked=False)
    return case._replace(rules=rules)


def make_case(group: Group, root: str, rules: Rules) -> Case:
    files = {pattern: os.path.join(root, path) for pattern, path in group.files}
    answer = group.answer_pattern()
    case = Case(
        case_name(group.layout, group.first_file),
        rules,
        input=files.get(group.input_pattern, os.devnull),
        expected=files[answer] if answer else None,
        stamps=[(path, stamp(path)) for path in files.values()],
        layout=group.layout,
        is_complete=group.is_complete(),
    )
    case = with_rules(case, rules)
    if not case.is_complete and os.path.isfile(case.input + UNCHECKED_SUFFIX):
        case = case._replace(is_complete=True, is_unchecked=True)
    fault = fault_of(group, case)
    return case._replace(fault=fault) if fault else with_extras(case, files)
