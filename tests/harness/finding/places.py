"""Looking for a source's cases in the usual places."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.errors import UsageError
from harness.files import folders_above, stem_of
from harness.finding.folders import Folder
from harness.finding.helpers import problem_stem
from harness.finding.kit import folder_in_a_kit
from harness.finding.owners import CASES_SUFFIX, code_files_below, is_source, owners_of, sources_in
from harness.finding.packages import is_package, unread_file_notes
from harness.finding.problem import Problem
from harness.finding.rule_stack import RuleStack
from harness.model import Case
from harness.terminal import listed

USUAL_FOLDERS = ("test", "tests", "cases", "data", "samples", "sample", "testcases")


class Place(NamedTuple):
    """A folder that may hold cases for the source."""

    folder: Folder
    base: str  # The folder of sources from which it was reached.
    cases: Sequence[Case]
    owners: dict[str, set[str]]  # By the name of each case: the sources that it is named after.

    def owned_by(self, stem: str) -> list[Case]:
        return [case for case in self.cases if stem.lower() in self.owners[case.name]]

    def without_owner(self) -> list[Case]:
        return [case for case in self.cases if not self.owners[case.name]]

    def path_of(self, case: Case) -> str:
        return os.path.normpath(os.path.join(self.folder.path, case.name))


def has_complete_case(cases: Sequence[Case]) -> bool:
    return any(case.is_complete for case in cases)


def folders_named_after(stem: str, base: str) -> list[str]:
    names = [stem + CASES_SUFFIX, stem, *(f"{folder}/{stem}" for folder in USUAL_FOLDERS)]
    return [os.path.join(base, name) for name in names]


def is_cases_folder(folder: Folder) -> bool:
    return folder.path.endswith(CASES_SUFFIX) and os.path.isdir(folder.path)


class CaseSearch:
    """One search for cases. The source is "" for a command."""

    def __init__(self, source: str, rule_stack: RuleStack) -> None:
        self.source = source
        self.stem = problem_stem(source)
        self.source_folder = os.path.dirname(source)
        self.rule_stack = rule_stack
        self.places = list(self.all_places())  # The likeliest comes first.
        self.chosen: list[Place] = []  # Those that are judged,
        self.cases: dict[str, Case] = {}  # and their cases, by the full path of the first file.

    def named_place(self, base: str, path: str) -> Place:
        """A folder that is named after the source, so that all its cases are the source's own."""
        folder = Folder(path)
        cases = folder.cases(self.rule_stack)
        return Place(folder, base, cases, {case.name: {self.stem.lower()} for case in cases})

    def shared_place(self, base: str, folder: Folder) -> Place:
        cases = folder.cases(self.rule_stack)
        sources = [self.source, *sources_in(base)] if cases and self.source else []
        stems = {problem_stem(source).lower() for source in sources}
        return Place(folder, base, cases, owners_of([case.name for case in cases], stems))

    def places_near(self, base: str) -> Iterator[Place]:
        if self.source:
            for path in folders_named_after(self.stem, base):
                yield self.named_place(base, path)
        folders = [Folder(os.path.join(base, name)) for name in USUAL_FOLDERS]
        folders.append(Folder(base or ".", shallow=True))
        shared = [self.shared_place(base, folder) for folder in folders]
        yield from sorted(shared, key=lambda place: not self.is_own(place))

    def all_places(self) -> Iterator[Place]:
        yield from self.places_near(self.source_folder)
        if not os.path.samefile(self.source_folder or ".", "."):
            yield from self.places_near("")
        for folder in filter(is_package, folders_above(self.source or ".")):
            yield self.named_place(self.source_folder, os.path.relpath(folder))

    def is_own(self, place: Place) -> bool:
        """Whether the place, or a complete case in it, is named after the source."""
        return is_cases_folder(place.folder) or has_complete_case(place.owned_by(self.stem))

    def has_neighbour_without_cases(self) -> bool:
        base = self.source_folder
        provided = {self.stem.lower()}
        for place in self.places:
            if place.base == base:
                provided.update(*place.owners.values())
        for stem in map(stem_of, sources_in(base)):
            has_folder = any(map(os.path.isdir, folders_named_after(stem, base)))
            if stem.lower() not in provided and not has_folder:
                return True
        return False

    def may_belong_to_neighbour(self, place: Place) -> bool:
        """Whether a whole place may be for another source, given the places chosen before it."""
        if not self.chosen or not self.source:
            return False
        if place.base != self.chosen[0].base:  # It was reached from the current folder.
            source = os.path.abspath(self.source)
            others = filter(is_source, code_files_below())
            return any(os.path.abspath(other) != source for other in others)
        has_own_cases = self.is_own(self.chosen[0])
        return has_own_cases and not self.is_own(place) and self.has_neighbour_without_cases()

    def cases_for_source(self, place: Place) -> Sequence[Case]:
        """A source with no case of its own, such as a brute force, takes its whole first place."""
        if not self.chosen and not self.is_own(place):
            return place.cases
        wanted = {case.name for case in [*place.owned_by(self.stem), *place.without_owner()]}
        return [case for case in place.cases if case.name in wanted]

    def choose(self, place: Place, cases: Sequence[Case]) -> None:
        for case in cases:
            if self.chosen:  # Its name must differ from those of the first place.
                case = case._replace(name=os.path.join(place.folder.path, case.name))
            self.cases.setdefault(identity_of(case), case)
        self.chosen.append(place)

    def choose_places(self) -> None:
        for place in self.places:
            cases = self.cases_for_source(place)
            is_worth_judging = has_complete_case(cases) or is_cases_folder(place.folder)
            if is_worth_judging and not self.may_belong_to_neighbour(place):
                self.choose(place, cases)
        for place in self.places:
            if place.cases and not self.chosen:  # No case is complete, so report what is missing.
                self.choose(place, place.cases)

    def notes(self) -> list[str]:
        """The report's lines on the cases that were found and are not judged."""
        others, lone = {}, {}
        for place in self.places:
            own = {case.name for case in place.owned_by(self.stem)}
            for case in place.cases:
                if identity_of(case) in self.cases:
                    continue
                if case.is_complete:
                    others[identity_of(case)] = place.path_of(case)
                elif case.name in own:
                    lone[identity_of(case)] = place.path_of(case)
        notes = []
        if others:
            names = listed(list(others.values()))
            notes.append(f"left for other sources: {names}; --cases DIR judges a whole folder")
        if lone:
            names = listed(list(lone.values()))
            notes.append(f"not judged, because the input or the answer is missing: {names}")
        return notes

    def problem(self) -> Problem:
        self.choose_places()
        suggested = Folder(os.path.join(self.source_folder, USUAL_FOLDERS[0]))
        folder = self.chosen[0].folder if self.chosen else suggested
        cases = list(self.cases.values())
        return Problem(
            name=stem_of(self.source),
            program=(self.source,),
            call=(self.source,),
            folder=folder.path,
            cases=cases,
            rules=cases[0].rules if cases else folder.rules(self.rule_stack),
            looked_in=[place.folder.path for place in self.places],
            is_found=os.path.isdir(folder.path) or not self.source,
            notes=[*self.notes(), *unread_file_notes(folder.path)],
        )


def identity_of(case: Case) -> str:
    """A key that is equal for a case that is reached from two places."""
    path, _ = case.stamps[0]
    return os.path.abspath(path)


def source_problem(source: str, given_folder: str | None, rule_stack: RuleStack) -> Problem:
    """A source with the cases of the given folder, or else with those that are found for it."""
    rule_stack = rule_stack.for_source(source)
    if given_folder is None:
        folder = folder_in_a_kit(source)
        call: tuple[str, ...] = (source,)
    elif os.path.isdir(given_folder):
        folder = Folder(given_folder)
        call = ("--cases", given_folder, source)
    else:
        raise UsageError(f"--cases: {given_folder} is not a folder")
    if folder is None:
        return CaseSearch(source, rule_stack).problem()
    cases, rules = folder.cases(rule_stack), folder.rules(rule_stack)
    notes = unread_file_notes(folder.path)
    return Problem(stem_of(source), (source,), call, folder.path, cases, rules, notes=notes)
