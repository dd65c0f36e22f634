"""Look for a shorter and lower sequence of draws (see draws.py) on which a solution still fails."""

from __future__ import annotations

import collections
from collections.abc import Iterator, Sequence
from typing import Protocol

Draws = Sequence[tuple[int, int]]  # Each is a site and a value.

FIRST_LOOPS = 4  # Of the sites after a count, these are taken for the start of a turn.


class Search(Protocol):
    @property
    def draws(self) -> Draws:
        """Those of the simplest failure so far."""

    def attempt(self, draws: Draws) -> bool:
        """Replay the draws, and adopt the result if it is a simpler failure."""

    def length_of(self, draws: Draws) -> int | None:
        """How many draws a replay of these makes, if it succeeds."""


def with_value(draws: Draws, indices: Sequence[int], value: int) -> Draws:
    changed = list(draws)
    for index in indices:
        changed[index] = (draws[index][0], value)
    return changed


def lower(search: Search, indices: Sequence[int]) -> None:
    """Lower draws of one value together: to the least few values, and else by bisection."""
    draws = search.draws
    high = draws[indices[0]][1]
    if any(search.attempt(with_value(draws, indices, value)) for value in range(min(high, 4))):
        return
    low = 3
    while low + 1 < high:
        middle = (low + high) // 2
        if high > 16 * low:  # Halving the number of digits first finds a small answer in few steps.
            middle = 1 << ((low * high).bit_length() // 2)
        if search.attempt(with_value(draws, indices, middle)):
            high = middle
        else:
            low = middle


class CountedItems:
    """A draw that may be a count, and the things that it would count: the draws up to the next
    one from its own site. Each method gives versions in which `length` of those things are gone."""

    def __init__(self, draws: Draws, index: int) -> None:
        self.draws = draws
        self.index = index
        self.site, self.count = draws[index]
        later = range(index + 1, len(draws))
        self.end = next((i for i in later if draws[i][0] == self.site), len(draws))
        by_site = collections.defaultdict(list)
        for i in range(index + 1, self.end):
            by_site[draws[i][0]].append(i)
        self.loops = list(by_site.values())  # The indices of each site's draws.
        self.turn = {i: turn for indices in self.loops for turn, i in enumerate(indices)}

    def head(self, length: int) -> Draws:
        return [*self.draws[: self.index], (self.site, self.count - length)]

    def without_turns(self, first: int, length: int) -> Iterator[Draws]:
        """Whole turns of a loop, such as test cases."""
        for indices in self.loops[:FIRST_LOOPS]:
            if first + length < len(indices):
                before = self.draws[self.index + 1 : indices[first]]
                yield [*self.head(length), *before, *self.draws[indices[first + length] :]]

    def other_items(self, first: int, length: int) -> Draws:
        indices = range(self.index + 1, self.end)
        return [self.draws[i] for i in indices if not first <= self.turn[i] < first + length]

    def around(self, items: Draws, length: int) -> Draws:
        return [*self.head(length), *items, *self.draws[self.end :]]

    def without_items(self, first: int, length: int) -> Draws:
        """The same items of several arrays."""
        return self.around(self.other_items(first, length), length)

    def renumbered(self, first: int, length: int) -> Draws:
        """The same, where values are the numbers of items, as in a tree."""
        items = []
        for site, value in self.other_items(first, length):
            if value > first:
                value = max(first, value - length)
            items.append((site, value))
        return self.around(items, length)

    def enlarged(self, first: int, length: int) -> Draws:
        """An overflow needs fewer numbers if they are large. A replay cuts each to its bound."""
        items = [(site, 1 << 64) for site, _ in self.other_items(first, length)]
        return self.around(items, length)

    def fewest(self) -> Iterator[Draws]:
        """Versions with the count at its minimum, and the items taken from a later start."""
        for indices in self.loops[:FIRST_LOOPS]:
            for start in indices[1:200]:
                yield [*self.head(self.count), *self.draws[start:]]

    def shorter(self) -> Iterator[Draws]:
        """All versions from the methods above, with the largest cuts first."""
        most = max(map(len, self.loops), default=0)
        length = self.count
        while length > 0:
            drops_all = length == self.count
            for first in range(min(most, 50)) if drops_all else range(0, most, length):
                yield from self.without_turns(first, length)
                yield self.without_items(first, length)
                yield self.renumbered(first, length)
                yield self.enlarged(first, length)
            if drops_all:
                yield from self.fewest()
            length //= 2


def is_count(search: Search, index: int) -> bool:
    draws = search.draws
    value = draws[index][1]
    return value > 0 and search.length_of(with_value(draws, [index], value - 1)) != len(draws)


def shorten(search: Search) -> None:
    index = 0
    tests = collections.Counter[int]()  # A site that has counted nothing a few times never will.
    while index < len(search.draws):
        site, value = search.draws[index]
        if value and tests[site] < 3 and is_count(search, index):
            lower(search, [index])
            while index < len(search.draws):  # A replay may have ended before it.
                if not any(map(search.attempt, CountedItems(search.draws, index).shorter())):
                    break
        else:
            tests[site] += value > 0
        index += 1


def zero_runs(search: Search) -> None:
    length = len(search.draws) // 2
    while length > 1:
        for start in range(0, len(search.draws), length):
            indices = range(start, min(start + length, len(search.draws)))
            search.attempt(with_value(search.draws, indices, 0))
        length //= 2


def lower_equals(search: Search) -> None:
    for value in {value for _, value in search.draws}:
        indices = [i for i, (_, drawn) in enumerate(search.draws) if drawn == value]
        if len(indices) > 1:
            lower(search, indices)


def drop_or_lower_each(search: Search) -> None:
    index = 0
    while index < len(search.draws):
        if not search.attempt([*search.draws[:index], *search.draws[index + 1 :]]):
            lower(search, [index])
        index += 1


def shrink(search: Search) -> None:
    before = None
    while search.draws != before:
        before = search.draws
        shorten(search)
        zero_runs(search)
        lower_equals(search)
        drop_or_lower_each(search)
