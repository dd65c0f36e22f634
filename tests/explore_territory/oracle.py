"""Explore territory, by backtracking. Reads a clean input, and exits non-zero on any other."""

import functools
import sys
from collections.abc import Iterator

Cell = tuple[int, int]
Route = tuple[Cell, ...]
Ground = frozenset[Cell]

START = (1, 1)
COST = {"0": 1, "9": 4, "4": 0}
MARK = {"0": "3", "9": "7", "4": "8"}
NAME = {"0": "free pass", "9": "mine down", "4": "end found"}

rows = [line.split() for line in sys.stdin]
land = {(y, x): kind for y, row in enumerate(rows) for x, kind in enumerate(row) if kind != "1"}
destinations = [cell for cell in land if land[cell] == "4"]


def neighbours(cell: Cell) -> list[Cell]:
    y, x = cell
    return [(y - 1, x), (y + 1, x), (y, x + 1), (y, x - 1)]


def connected(ground: Ground) -> Ground:
    """The part of the ground from which the destination can be reached."""
    found = set(destinations)
    edge = found
    while edge := {near for cell in edge for near in neighbours(cell) if near in ground} - found:
        found |= edge
    return frozenset(found)


def moves(cell: Cell, ground: Ground) -> list[tuple[Cell, Ground]]:
    """Each next cell, in order, with the ground that is then left."""
    left = connected(ground - {cell})
    return [(near, left) for near in neighbours(cell) if near in left]


def routes(cell: Cell, ground: Ground) -> Iterator[Route]:
    if cell in destinations:
        yield (cell,)
    else:
        yield from ((cell, *rest) for move in moves(cell, ground) for rest in routes(*move))


@functools.cache
def survey(cell: Cell, ground: Ground) -> tuple[int, Route]:
    """How many routes there are, and the first cheapest. The cache makes long strips possible."""
    if cell in destinations:
        return 1, (cell,)
    onward = [survey(*move) for move in moves(cell, ground)]
    best = min((route for _, route in onward), key=cost, default=())
    return sum(count for count, _ in onward), (cell, *best)


def cost(route: Route) -> int:
    return sum(COST[land[cell]] for cell in route)


def draw(route: Route) -> None:
    for y, row in enumerate(rows):
        print(*(MARK[kind] if (y, x) in route else kind for x, kind in enumerate(row)))


def list_routes() -> None:
    for route in routes(START, frozenset(land)):
        print("Path found!")
        draw(route)
        print(f"\nCost path: {cost(route)} Traveled path: {len(route)}Km")
        for y, x in route:
            print(f"y({y}), x({x}), land: {NAME[land[y, x]]}, cost: {COST[land[y, x]]}")
        print()
    print("--------------- end debug ---------------\n")


def main() -> None:
    rectangular = len({len(row) for row in rows}) == 1 and set(land.values()) <= set(COST)
    if not rectangular or len(destinations) != 1 or START not in land:
        sys.exit("not a matrix with a start and one destination")
    sys.setrecursionlimit(10000)
    count, best = survey(START, frozenset(land))
    if "--best-only" not in sys.argv:
        if "--debug" in sys.argv:
            list_routes()
        print(f"We found {count} path(s)! For view, enable debug!")
    elif count == 0:
        print("No path found!")
    if count:
        draw(best)
        print(f"The best path :) with only: cost {cost(best)} and travaled {len(best)}Km")


if __name__ == "__main__":
    main()
