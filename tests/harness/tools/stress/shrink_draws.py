"""Look for a shorter and lower sequence of draws (see draws.py) on which a solution still fails."""

from __future__ import annotations

import collections
from collections.abc import Iterator, Sequence
from typing import Protocol

Draws = Sequence[tuple[int, int]]  # Each is a site and a value.


class Search(Protocol):
    @property
    def draws(self) -> Draws:
        """Those of the simplest failure so far."""

    def attempt(self, draws: Draws) -> bool:
        """Replay the draws, and adopt the result if it is a simpler failure."""

    def length_of(self, draws: Draws) -> int | None:
        """How many draws a replay of these makes, if it succeeds."""


def with_value(draws: Draws, places: Sequence[int], value: int) -> Draws:
    changed = list(draws)
    for place in places:
        changed[place] = (draws[place][0], value)
    return changed


def lower(search: Search, places: Sequence[int]) -> None:
    """Lower draws of one value together: to the least few values, and else by bisection."""
    draws = search.draws
    high = draws[places[0]][1]
    if any(search.attempt(with_value(draws, places, value)) for value in range(min(high, 4))):
        return
    low = 3
    while low + 1 < high:
        # Halving the number of digits first finds a small answer in few steps.
        middle = 1 << (low * high).bit_length() // 2 if high > 16 * low else (low + high) // 2
        if search.attempt(with_value(draws, places, middle)):
            high = middle
        else:
            low = middle


def without_items(draws: Draws, count: int) -> Iterator[Draws]:
    """Lower the draw at `count`, and drop as many of the things that it may count; most first."""
    site, value = draws[count]
    end = next((i for i in range(count + 1, len(draws)) if draws[i][0] == site), len(draws))
    by_site = collections.defaultdict(list)
    for place in range(count + 1, end):
        by_site[draws[place][0]].append(place)
    turn = {place: i for places in by_site.values() for i, place in enumerate(places)}
    most = max(map(len, by_site.values()), default=0)
    length = value
    while length > 0:
        head = [*draws[:count], (site, value - length)]
        for first in range(0, most, length) if length < value else range(min(most, 50)):
            # Whole turns of a loop, such as test cases.
            for places in list(by_site.values())[:4]:
                if first + length < len(places):
                    start, stop = places[first], places[first + length]
                    yield [*head, *draws[count + 1 : start], *draws[stop:]]
            # The same items of several arrays; then the same, where values are items' numbers.
            kept = [draws[i] for i in range(count + 1, end) if not 0 <= turn[i] - first < length]
            yield [*head, *kept, *draws[end:]]
            renumbered = [(at, max(first, it - length) if it > first else it) for at, it in kept]
            yield [*head, *renumbered, *draws[end:]]
            # An overflow needs fewer numbers if they are large. A replay cuts each to its bound.
            yield [*head, *((at, 1 << 64) for at, _ in kept), *draws[end:]]
        if length == value:  # Keep only the least number of them, from any place on.
            for places in list(by_site.values())[:4]:
                yield from ([*head, *draws[start:]] for start in places[1:200])
        length //= 2


def is_count(search: Search, place: int) -> bool:
    draws = search.draws
    value = draws[place][1]
    return value > 0 and search.length_of(with_value(draws, [place], value - 1)) != len(draws)


def shorten(search: Search) -> None:
    place = 0
    tests = collections.Counter[int]()  # A site that has counted nothing a few times never will.
    while place < len(search.draws):
        site, value = search.draws[place]
        if value and tests[site] < 3 and is_count(search, place):
            lower(search, [place])
            while place < len(search.draws):  # A replay may have ended before it.
                if not any(map(search.attempt, without_items(search.draws, place))):
                    break
        else:
            tests[site] += value > 0
        place += 1


def simplify(search: Search) -> None:
    """Zero long runs of draws, then lower equal ones together, then each alone, or drop it."""
    length = len(search.draws) // 2
    while length > 1:
        for start in range(0, len(search.draws), length):
            places = range(start, min(start + length, len(search.draws)))
            search.attempt(with_value(search.draws, places, 0))
        length //= 2
    for value in {value for _, value in search.draws}:
        if len(equal := [i for i, (_, it) in enumerate(search.draws) if it == value]) > 1:
            lower(search, equal)
    place = 0
    while place < len(search.draws):
        if not search.attempt([*search.draws[:place], *search.draws[place + 1 :]]):
            lower(search, [place])
        place += 1


def shrink(search: Search) -> None:
    before = None
    while search.draws != before:
        before = search.draws
        shorten(search)
        simplify(search)
