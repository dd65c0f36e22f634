"""Where cases are."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from harness.building.languages import language_of
from harness.errors import UsageError
from harness.files import folders_above, names_in, read_file
from harness.finding.layouts import NO_CASES, USUAL_FOLDERS, grouped, make_case, natural
from harness.finding.packages import is_package, require_package_tools
from harness.home import judge_script
from harness.model import Case
from harness.options import folder_settings
from harness.rules import Rules, Settings, Words


def is_compiler_output(path: str) -> bool:
    """Whether an a.out is the compiler's own, and not the answer to an a.in."""
    if not os.access(path, os.X_OK):
        return False
    binary = read_file(path, 4) in (b"\x7fELF", b"\xcf\xfa\xed\xfe")
    return binary or not any(map(os.path.exists, (path[:-3] + "in", path[:-3] + "IN")))


class Problem(NamedTuple):
    """A program, and where its cases are."""

    name: str
    program: Words  # A source, or a command.
    folder: str
    call: Words = ()  # The words that name it on the command line.
    may_name_commands: bool = False  # Whether the judge.options in its folder are the user's own.
    beside: str = ""  # A source in the folder. Subfolders and other sources' cases are left out.
    label: str = ""  # What a report puts before the names of its cases.

    def rules(self, given: Settings) -> Rules:
        """The rules at the top of its folder, with `given` over those of the folders."""
        return self.rules_in(self.folder, self.rules_above(given), given).changed(given)

    def cases(self, given: Settings) -> list[Case]:
        """Its cases in natural order. With none, one broken case, so that it cannot pass."""
        exists = os.path.isdir(self.folder)
        files = dict(self.walk("", self.rules_above(given), given, ())) if exists else {}
        groups = grouped(files, any(rules.interactor for rules in files.values()))
        cases = [make_case(group, self.folder, files[group.files[0][1]]) for group in groups]
        if self.beside:
            cases = own_cases(cases, self.beside)
        empty = Case(NO_CASES, Rules(), fault=f"add CASE.in and CASE.out to {self.folder}")
        return sorted(cases, key=lambda case: natural(case.name)) or [empty]

    def rules_above(self, given: Settings) -> Rules:
        rules = Rules()
        for folder in folders_above(self.folder):
            rules = self._replace(may_name_commands=False).rules_in(folder, rules, given)
        return rules

    def rules_in(self, folder: str, inherited: Rules, given: Settings) -> Rules:
        settings = folder_settings(folder)
        # A command might take a file in its folder for code, so there --files could name one too.
        guarded = {"checker", "interactor", *["files"] * ("--run" in self.call)}
        named = guarded & (settings.keys() - given.keys())
        if named and not self.may_name_commands:
            path = os.path.join(folder, "judge.options")
            raise UsageError(f"{path}: this folder may not name a command; pass --{min(named)}")
        if is_package(folder):
            require_package_tools(folder, {**settings, **given})
        return inherited.changed(settings)

    def walk(
        self, prefix: str, rules: Rules, given: Settings, above: Words
    ) -> Iterator[tuple[str, Rules]]:
        """Each visible file in and below a subfolder, with its rules."""
        folder = os.path.join(self.folder, prefix)
        if (here := os.path.realpath(folder)) in above:  # A link back up the tree.
            return
        rules = self.rules_in(folder, rules, given)
        in_force = rules.changed(given)
        with os.scandir(folder) as found:
            entries = [entry for entry in found if self.is_wanted(entry, here)]
        for entry in entries:
            if entry.is_dir():
                yield from self.walk(f"{prefix}{entry.name}/", rules, given, (*above, here))
            else:
                yield prefix + entry.name, in_force

    def is_wanted(self, entry: os.DirEntry[str], folder: str) -> bool:
        if entry.name.startswith("."):
            return False
        if not entry.is_dir():
            return entry.name != "a.out" or not is_compiler_output(entry.path)
        if is_package(folder):
            return entry.name == "data"
        if os.path.basename(folder) == "data" and is_package(os.path.dirname(folder)):
            return entry.name in ("sample", "secret")
        if entry.name.endswith(".files"):
            return not any(map(is_package, folders_above(folder)))
        return not self.beside or entry.name in ("in", "out", "input", "output")


def own_cases(cases: list[Case], source: str) -> list[Case]:
    """The cases beside a source. Where A.cpp has its A.in1, a B.in1 is left to B.cpp."""
    folder, own = os.path.split(source)

    def named_after(files: Iterable[str]) -> set[str]:
        stems = "|".join(re.escape(os.path.splitext(file)[0]) for file in files)
        return {case.name for case in cases if re.match(f"(?i)({stems})(?![a-z])", case.name)}

    mine = named_after([own])
    sources = [name for name in names_in(folder) if language_of(name) and name[0].isalpha()]
    theirs = named_after(sources) - mine if mine and sources else set()
    return [case for case in cases if case.name not in theirs]


def own_kit() -> str | None:
    """This file's folder, if it is the top of the kit."""
    here = os.path.dirname(judge_script())
    return os.path.relpath(here) if os.path.isdir(os.path.join(here, "solutions")) else None


def kit_problems(names: Sequence[str], built: str | None = None) -> list[Problem]:
    """The named problems of the kit, or all of them. A source or a case folder makes one."""

    def path(*parts: str) -> str:
        return os.path.normpath(os.path.join(own_kit() or ".", *parts))

    def problem(name: str) -> Problem:
        program = os.path.join(built, name) if built else path("solutions", name + ".cpp")
        cases = path("tests", name, "cases")
        return Problem(name, (program,), cases, (name,), may_name_commands=True, label=name + "/")

    known = {name[:-4] for name in names_in(path("solutions")) if name.endswith(".cpp")}
    known |= {it for it in names_in(path("tests")) if os.path.isdir(path("tests", it, "cases"))}
    for name in names:
        if name not in known:
            choices = f", and no problem of the kit: {', '.join(sorted(known))}" * bool(known)
            raise UsageError(f"{name}: no such file{choices}")
    if not known:
        raise UsageError("name a source, such as a.cpp; --help has more")
    return [problem(name) for name in dict.fromkeys(names or sorted(known))]


def usual_places(source: str) -> Iterator[tuple[str, str]]:
    """Where the cases of a source may be, likeliest first, as Problem's `folder` and `beside`."""
    home, file = os.path.split(source)
    stem = os.path.splitext(file)[0]
    for base in dict.fromkeys([home, ""]):
        named = [stem, *(f"{folder}/{stem}" for folder in USUAL_FOLDERS)] if stem else []
        yield from ((os.path.join(base, folder), "") for folder in [*named, *USUAL_FOLDERS])
        yield base or ".", os.path.join(base, file or ".")
    yield from ((os.path.relpath(it), "") for it in folders_above(source or ".") if is_package(it))


def source_problem(source: str, folder: str | None, given: Settings) -> Problem:
    """A source with the given cases, or else with the first that are found in the usual places."""
    home, file = os.path.split(source)
    name = os.path.splitext(file)[0]
    if folder is not None:
        if not os.path.isdir(folder):
            raise UsageError(f"--cases: {folder} is not a folder")
        return Problem(name, (source,), folder, ("--cases", folder, source))
    kit = os.path.normpath(os.path.join(home, ".."))
    cases = os.path.normpath(os.path.join(kit, "tests", name, "cases"))
    if os.path.basename(os.path.abspath(home)) == "solutions" and os.path.isdir(cases):
        return Problem(name, (source,), cases, (source,), os.path.relpath(kit) == own_kit())
    for place, beside in usual_places(source):
        problem = Problem(name, (source,), place, (source,), beside=beside)
        if os.path.isdir(place) and problem.cases(given)[0].name != NO_CASES:
            return problem
    return Problem(name, (source,), os.path.join(home, USUAL_FOLDERS[0]), (source,))
