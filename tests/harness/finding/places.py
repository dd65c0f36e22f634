"""Looking for a source's cases in the usual places."""

from __future__ import annotations

import collections
import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.errors import UsageError
from harness.files import folders_above, stem_of
from harness.finding.folders import Folder
from harness.finding.kit import folder_in_a_kit
from harness.finding.owners import Share, share_of, sources_in
from harness.finding.packages import is_package
from harness.finding.problem import Problem
from harness.finding.scope import Scope
from harness.model import Case
from harness.terminal import counted

USUAL_FOLDERS = ("test", "tests", "cases", "data")
OWN_SUFFIX = ".cases"  # a.cases/ belongs to a.cpp alone, even while it is empty.


class Place(NamedTuple):
    folder: Folder
    share: Share
    base: str  # The folder of sources from which it was reached.

    @property
    def has_whole_case(self) -> bool:
        return any(case.is_whole for case in self.share.cases)

    @property
    def has_own_case(self) -> bool:
        return any(case.is_whole for case in self.share.own)


class Search:
    """The source is "" for a command."""

    def __init__(self, source: str, scope: Scope) -> None:
        self.source = source
        self.stem = stem_of(source)
        self.scope = scope
        self.places: dict[str, Place] = {}  # Those that have been looked in, in order.

    def look(self, base: str, path: str, *, shared: bool) -> Place:
        """In a folder that is `shared`, some cases may be named after other sources."""
        if path not in self.places:
            folder = Folder(path, shallow=path == (base or "."))
            cases = folder.cases(self.scope)
            share = Share(cases)
            if cases and shared:
                share = share_of(self.source, sources_in(base), cases)
            self.places[path] = Place(folder, share, base)
        return self.places[path]

    def named(self, base: str) -> Iterator[Place]:
        if self.stem:
            names = [self.stem + OWN_SUFFIX, self.stem]
            names += [f"{folder}/{self.stem}" for folder in USUAL_FOLDERS]
            for name in names:
                yield self.look(base, os.path.join(base, name), shared=False)

    def usual(self, base: str) -> Iterator[Place]:
        for name in USUAL_FOLDERS:
            yield self.look(base, os.path.join(base, name), shared=True)

    def beside(self, base: str) -> Place:
        return self.look(base, base or ".", shared=True)

    def likeliest_first(self) -> Iterator[Place]:
        for base in dict.fromkeys([os.path.dirname(self.source), ""]):
            yield from self.named(base)
            if self.stem and self.beside(base).has_own_case:
                yield self.beside(base)
            yield from self.usual(base)
            yield self.beside(base)
        for folder in filter(is_package, folders_above(self.source or ".")):
            yield self.look(os.path.dirname(self.source), os.path.relpath(folder), shared=False)

    def best(self) -> Place:
        """The first place with a whole case, or else with a part of one."""
        for place in self.likeliest_first():
            path = place.folder.path
            if place.has_whole_case or (path.endswith(OWN_SUFFIX) and os.path.isdir(path)):
                return place
        with_cases = (place for place in self.places.values() if place.share.cases)
        return next(with_cases, next(self.usual(os.path.dirname(self.source))))

    def may_be_another_s(self, place: Place) -> bool:
        """Whether cases that are named after no source could be those of a neighbour."""
        here = self.beside(place.base).share
        provided = {self.stem, *(stem_of(owner) for _, owner in here.left)}
        return any(stem_of(file) not in provided for file in sources_in(place.base))

    def extras(self, best: Place) -> tuple[list[Case], list[str]]:
        """More cases for the source from other places, and notes on those that it does not get."""
        if not self.stem:
            return [], []
        beside = self.beside(best.base)
        if best is not beside:
            whole = [case for case in beside.share.own if case.is_whole]
            lone = [case.name for case in beside.share.own if not case.is_whole]
            notes = [f"not judged, for want of a partner: {', '.join(lone)}"] if lone else []
            return named_from(beside, whole), notes
        other = next((place for place in self.usual(best.base) if place.has_whole_case), None)
        if other is None:
            return [], []
        if other.has_own_case or not self.may_be_another_s(other):
            return named_from(other, other.share.cases), notes_on_left(other.share)
        path, count = other.folder.path, counted(len(other.share.cases), "case")
        return [], [f"left to the other sources: {count} in {path}; --cases {path} judges those"]

    def problem(self) -> Problem:
        best = self.best()
        looked_in = list(self.places)
        more, notes = self.extras(best)
        cases = [*best.share.cases, *more]
        return Problem(
            name=self.stem,
            program=(self.source,),
            call=(self.source,),
            folder=best.folder.path,
            cases=cases,
            rules=cases[0].rules if cases else best.folder.rules(self.scope),
            looked_in=looked_in,
            is_found=bool(cases) or os.path.isdir(best.folder.path) or not self.stem,
            notes=[*notes_on_left(best.share), *notes],
        )


def named_from(place: Place, cases: Sequence[Case]) -> list[Case]:
    """Cases from a second place, with its path in their names."""
    return [case._replace(name=os.path.join(place.folder.path, case.name)) for case in cases]


def notes_on_left(share: Share) -> list[str]:
    names = collections.defaultdict(list)
    for name, owner in share.left:
        names[owner].append(name)
    return [f"left to {owner}: {', '.join(names[owner])}" for owner in names]


def source_problem(source: str, given_folder: str | None, scope: Scope) -> Problem:
    """A source with the cases of the given folder, or else with those that are found for it."""
    if given_folder is None:
        folder = folder_in_a_kit(source)
        call: tuple[str, ...] = (source,)
    elif os.path.isdir(given_folder):
        folder = Folder(given_folder)
        call = ("--cases", given_folder, source)
    else:
        raise UsageError(f"--cases: {given_folder} is not a folder")
    if folder is None:
        return Search(source, scope).problem()
    cases, rules = folder.cases(scope), folder.rules(scope)
    return Problem(stem_of(source), (source,), call, folder.path, cases, rules)
