"""Least resistance, by trying every move. Reads a clean input, and exits non-zero on any other."""

import functools
import sys

Grid = list[list[int]]
Path = tuple[int, tuple[int, ...]]  # The total, and the rows counted from 0.


def moves(row: int, rows: int) -> list[int]:
    """Up, straight on and down, with a move that wraps round the edge last."""
    targets = sorted([row - 1, row, row + 1], key=lambda target: not 0 <= target < rows)
    return [target % rows for target in targets]


def best_path(grid: Grid) -> Path:
    def best_of(rows: list[int], column: int, total: int) -> Path:
        """The first among the furthest and then cheapest paths that enter one of these rows."""
        if column == len(grid[0]):
            return total, ()
        totals = [(row, total + grid[row][column]) for row in rows]
        paths = [best_from(row, column, after) for row, after in totals if after <= 50]
        return min(paths, key=lambda path: (-len(path[1]), path[0]), default=(total, ()))

    @functools.cache
    def best_from(row: int, column: int, total: int) -> Path:
        final, rest = best_of(moves(row, len(grid)), column + 1, total)
        return final, (row, *rest)

    return best_of(list(range(len(grid))), 0, 0)


def draw(grid: Grid, path: tuple[int, ...]) -> None:
    width = max(len(str(value)) for row in grid for value in row)
    for y, row in enumerate(grid):
        frames = ["[{}]" if path[x : x + 1] == (y,) else " {} " for x in range(len(row))]
        print("".join(f.format(str(value).rjust(width)) for f, value in zip(frames, row)).rstrip())


def main() -> None:
    sys.setrecursionlimit(10000)
    for text in sys.stdin.read().strip("\n").split("\n\n"):
        grid = [[int(word) for word in line.split()] for line in text.split("\n")]
        if any(not row or len(row) != len(grid[0]) or max(map(abs, row)) > 10**12 for row in grid):
            sys.exit("not a grid")
        total, path = best_path(grid)
        if "--debug" in sys.argv:
            draw(grid, path)
        print("Yes" if len(path) == len(grid[0]) else "No", total, sep="\n")
        print(*(row + 1 for row in path))


if __name__ == "__main__":
    main()
