"""The cases in one folder and below it, each with its rules."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import NamedTuple

from harness.files import BINARY_MARKS, read_file
from harness.finding.layouts import grouped, make_case, natural_sort_key
from harness.finding.packages import may_hold_cases
from harness.finding.rule_stack import RuleStack
from harness.model import Case
from harness.rules import Rules, Words

LAYOUT_FOLDERS = ("in", "out", "input", "output")  # Parts of a layout, and not groups of cases.


def is_compiler_output(path: str) -> bool:
    """Whether an a.out is the compiler's own, and not the answer to an a.in."""
    if not os.access(path, os.X_OK):
        return False
    return read_file(path, 4) in BINARY_MARKS or not os.path.exists(path.removesuffix("out") + "in")


def is_library_checker(folder: str) -> bool:
    return any(os.path.exists(os.path.join(folder, name)) for name in ("info.toml", "in"))


class Folder(NamedTuple):
    path: str
    shallow: bool = False  # Whether its subfolders are left out, as for a folder of sources.

    def rules(self, rule_stack: RuleStack) -> Rules:
        """The rules for a case that is directly in this folder."""
        return rule_stack.above(self.path).entering(self.path).rules()

    def cases(self, rule_stack: RuleStack) -> list[Case]:
        """In natural order."""
        if not os.path.isdir(self.path):
            return []
        rules_of = dict(self.walk("", rule_stack.above(self.path), ()))
        interactive = any(rules.interactor for rules in rules_of.values())
        groups = grouped(rules_of, interactive)
        cases = [make_case(group, self.path, rules_of[group.first_file]) for group in groups]
        return sorted(cases, key=lambda case: natural_sort_key(case.name))

    def walk(self, prefix: str, rule_stack: RuleStack, outer: Words) -> Iterator[tuple[str, Rules]]:
        """Each file in and below a subfolder, with its rules."""
        folder = os.path.join(self.path, prefix)
        real = os.path.realpath(folder)
        if real in outer:  # A link back up the tree.
            return
        rule_stack = rule_stack.entering(folder)
        rules = rule_stack.rules()
        with os.scandir(folder) as found:
            entries = [entry for entry in found if self.is_wanted(entry, real)]
        for entry in entries:
            name = prefix + entry.name
            if entry.is_dir():
                yield from self.walk(name + "/", rule_stack, (*outer, real))
            elif rule_stack.package and name.endswith(".in"):  # It may have flags of its own.
                yield name, rule_stack.refined_by(entry.path.removesuffix(".in") + ".yaml").rules()
            else:
                yield name, rules

    def is_wanted(self, entry: os.DirEntry[str], folder: str) -> bool:
        if entry.name.startswith("."):
            return False
        if not entry.is_dir():
            return entry.name != "a.out" or not is_compiler_output(entry.path)
        if self.shallow and entry.name not in LAYOUT_FOLDERS:
            return False
        if entry.name == "gen" and is_library_checker(folder):  # Inputs to make cases from.
            return False
        return may_hold_cases(folder, entry.name)
