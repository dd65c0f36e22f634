"""Looking for a source's cases. A case is judged unless it is named after another source."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterator, Sequence

from harness.errors import UsageError
from harness.files import folders_above, stem_of
from harness.finding.folders import Folder
from harness.finding.helpers import helped_stems, problem_stem
from harness.finding.kit import problem_in_a_kit
from harness.finding.layouts import with_rules
from harness.finding.owners import CASES_SUFFIX, Place, stems_in
from harness.finding.packages import is_package, unread_file_notes
from harness.finding.problem import Problem
from harness.finding.rule_stack import RuleStack
from harness.model import Case
from harness.terminal import listed

USUAL_FOLDERS = ("test", "tests", "cases", "data", "samples", "sample", "testcases")


def has_complete_case(cases: Sequence[Case]) -> bool:
    return any(case.is_complete for case in cases)


def is_cases_folder(folder: Folder) -> bool:
    return folder.path.endswith(CASES_SUFFIX) and os.path.isdir(folder.path)


def is_own(place: Place) -> bool:
    """Whether the place, or a complete case in it, is named after the source."""
    if place.stem and is_cases_folder(place.folder):
        return True
    owners = place.owners()
    return has_complete_case([case for case in place.cases if place.stem in owners[case.name]])


def identity_of(case: Case) -> str:
    """A key that is equal for a case that is reached from two places."""
    path, _ = case.stamps[0]
    return os.path.abspath(path)


class CaseSearch:
    """One search for cases. The source is "" for a command."""

    def __init__(self, source: str, rule_stack: RuleStack) -> None:
        self.source = source
        self.stem = problem_stem(source)
        self.source_folder = os.path.dirname(source)
        self.rule_stack = rule_stack
        self.stems_in = functools.cache(stems_in)
        self.first: Place | None = None  # The likeliest place that is judged.
        self.cases: dict[str, Case] = {}  # Those that are judged,
        self.others: dict[str, str] = {}  # the paths of those of other sources,
        self.lone: dict[str, str] = {}  # and of the source's own that lack a file. All by identity.

    def place(self, folder: Folder, base: str, named_after: str = "") -> Place:
        """`base` is the folder of sources from which it was reached."""
        cases = folder.cases(self.rule_stack)
        if cases and os.path.samefile(folder.path, self.source_folder or "."):
            base, named_after = self.source_folder, ""  # As for A/A.py, with A/B.py beside it.
        stem = self.stem.lower()
        stems = self.stems_in(base) if cases and self.source else set()
        has_namesake = base != self.source_folder and stem in stems
        place = Place(
            folder, cases, "" if has_namesake else stem, {stem, *stems}, named_after.lower()
        )
        return self.with_helpers_by_name(place) if cases and self.source else place

    def with_helpers_by_name(self, place: Place) -> Place:
        """A.checker.py beside the source serves it on all cases that are named after A."""
        helped = {stem.lower(): stem for stem in helped_stems(self.source_folder)}
        if not helped:
            return place
        owners = place._replace(stems={*place.stems, *helped}).owners()
        folder_stem = os.path.basename(os.path.normpath(place.folder.path)).removesuffix(
            CASES_SUFFIX
        )
        cases = []
        for case in place.cases:
            names = owners[case.name] or {folder_stem.lower()}
            for name in sorted(names & helped.keys())[:1]:
                source = os.path.join(self.source_folder, helped[name] + ".cpp")
                case = with_rules(case, self.rule_stack.with_helpers_of(source, case.rules))
            cases.append(case)
        return place._replace(cases=cases)

    def places_near(self, base: str) -> Iterator[Place]:
        stem = self.stem
        named = [stem + CASES_SUFFIX, stem, *(f"{folder}/{stem}" for folder in USUAL_FOLDERS)]
        for name in named if self.source else ():
            yield self.place(Folder(os.path.join(base, name)), base, named_after=stem)
        folders = [Folder(os.path.join(base, name)) for name in USUAL_FOLDERS]
        folders.append(Folder(base or ".", shallow=True))
        shared = [self.place(folder, base) for folder in folders]
        yield from sorted(shared, key=lambda place: not is_own(place))

    def all_places(self) -> Iterator[Place]:
        """The likeliest comes first."""
        yield from self.places_near(self.source_folder)
        if not os.path.samefile(self.source_folder or ".", "."):
            yield from self.places_near("")
        for folder in filter(is_package, folders_above(self.source)):
            yield self.place(Folder(os.path.relpath(folder)), self.source_folder, self.stem)

    def is_in_anothers_folder(self, place: Place, case: Case) -> bool:
        """Whether it is in a subfolder such as main.cases/, which has main.py beside it."""
        if CASES_SUFFIX + "/" not in case.name:
            return False
        named = os.path.join(place.folder.path, case.name.partition(CASES_SUFFIX + "/")[0])
        folder, stem = os.path.split(named)
        return stem.lower() in self.stems_in(folder)

    def cases_for_source(self, place: Place) -> list[Case]:
        """A source with no case of its own, such as a brute force, takes its whole first place."""
        takes_all = self.first is None and not is_own(place)
        owners = place.owners()
        wanted = []
        for case in place.cases:
            is_named_after_it = place.stem in owners[case.name]
            may_take = takes_all or is_named_after_it or not owners[case.name]
            if may_take and not self.is_in_anothers_folder(place, case):
                wanted.append(case)
            elif case.is_complete:
                self.others[identity_of(case)] = place.path_of(case)
            if is_named_after_it and not case.is_complete:
                self.lone[identity_of(case)] = place.path_of(case)
        return wanted

    def choose(self, place: Place, cases: Sequence[Case]) -> None:
        for case in cases:
            if self.first:  # Its name must differ from those of the first place.
                case = case._replace(name=os.path.join(place.folder.path, case.name))
            self.cases.setdefault(identity_of(case), case)
        self.first = self.first or place

    def search(self) -> None:
        incomplete = []
        for place in self.all_places():
            cases = self.cases_for_source(place)
            if has_complete_case(cases) or is_cases_folder(place.folder):
                self.choose(place, cases)
            elif cases:
                incomplete.append((place, cases))
        if incomplete and not self.first:  # Then the report says what is missing.
            self.choose(*incomplete[0])

    def notes(self) -> Iterator[str]:
        """The report's lines on the cases that were found and are not judged."""
        others = [path for identity, path in self.others.items() if identity not in self.cases]
        if others:
            yield f"left for other sources: {listed(others)}; --cases DIR judges a whole folder"
        lone = [path for identity, path in self.lone.items() if identity not in self.cases]
        if lone:
            yield f"not judged, because the input or the answer is missing: {listed(lone)}"

    def problem(self) -> Problem:
        self.search()
        new_folder = self.stem + CASES_SUFFIX if self.source else USUAL_FOLDERS[0]
        folder = Folder(os.path.join(self.source_folder, new_folder))
        place = self.first or self.place(folder, self.source_folder, self.stem)
        problem = self.problem_of(place, list(self.cases.values()))
        looked_in = [*filter(None, [self.stem]), *USUAL_FOLDERS, "."]
        return problem._replace(looked_in=looked_in, notes=[*self.notes(), *problem.notes])

    def problem_of(self, place: Place, cases: Sequence[Case]) -> Problem:
        return Problem(
            name=stem_of(self.source),
            program=(self.source,),
            call=(self.source,),
            place=place,
            cases=cases,
            rules=cases[0].rules if cases else place.folder.rules(self.rule_stack),
            notes=unread_file_notes(place.folder.path),
        )


def source_problem(source: str, given_folder: str | None, rule_stack: RuleStack) -> Problem:
    """A source with the cases of the given folder, or else with those that are found for it."""
    rule_stack = rule_stack.for_source(source)
    search = CaseSearch(source, rule_stack)
    if given_folder is None:
        return problem_in_a_kit(source, rule_stack) or search.problem()
    if not os.path.isdir(given_folder):
        raise UsageError(f"--cases: {given_folder} is not a folder")
    place = search.place(Folder(given_folder), search.source_folder)
    return search.problem_of(place, place.cases)._replace(call=("--cases", given_folder, source))
