"""Tractor path, one cell at a time. Reads a clean input, and exits non-zero on any other."""

import sys

Cell = tuple[int, int]


def spread(open_cells: set[Cell], origin: Cell, step: int) -> set[Cell]:
    """The cells reached from the origin by steps right and down (1), or left and up (-1)."""
    reached: set[Cell] = set()
    waiting = [origin]
    while waiting:
        y, x = cell = waiting.pop()
        if cell in open_cells and cell not in reached:
            reached.add(cell)
            waiting += [(y, x + step), (y + step, x)]
    return reached


def route(leads_home: set[Cell]) -> set[Cell]:
    """The route that goes right whenever it can; empty if there is none."""
    cells = set()
    y = x = 0
    while (y, x) in leads_home:
        cells.add((y, x))
        y, x = (y, x + 1) if (y, x + 1) in leads_home else (y + 1, x)
    return cells


def main() -> None:
    size, *rows = sys.stdin.read().splitlines()
    side = int(size)
    if not rows or [len(row) for row in rows] != [side] * side or set("".join(rows)) - set(".x"):
        sys.exit("not a square field")
    open_cells = {(y, x) for y in range(side) for x in range(side) if rows[y][x] == "."}
    home = (side - 1, side - 1)
    reached = spread(open_cells, (0, 0), 1)
    if "--debug" in sys.argv:
        marks = dict.fromkeys(reached, "V")
        marks.update(dict.fromkeys(route(spread(open_cells, home, -1)), "*"))
        for y in range(side):
            print("".join(marks.get((y, x), rows[y][x]) for x in range(side)))
    print("Yes" if home in reached else "No")


if __name__ == "__main__":
    main()
