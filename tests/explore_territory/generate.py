"""Print one input: `generate.py SEED` for stress testing, `generate.py SEED SHAPE` for timing."""

from __future__ import annotations

import os
import random
import sys

Matrix = list[list[int]]


def scattered(rows: int, columns: int, walls: float, mines: float = 0.1) -> Matrix:
    weights = [1 - walls - mines, walls, mines]
    return [random.choices([0, 1, 9], weights, k=columns) for _ in range(rows)]


def walled(inside: Matrix) -> Matrix:
    width = len(inside[0]) + 2
    return [[1] * width, *([1, *row, 1] for row in inside), [1] * width]


def with_ends(matrix: Matrix, destination: tuple[int, int] | None = None) -> Matrix:
    """Open the start, and put the destination where asked or anywhere."""
    y, x = destination or (random.randrange(len(matrix)), random.randrange(len(matrix[0])))
    matrix[1][1] = random.choice([0, 0, 9])
    matrix[y][x] = 4
    return matrix


def tiny(size: int) -> Matrix:
    """No border, so that the start and the destination are often inside a room."""
    rows, columns = random.randint(2, size), random.randint(2, size)
    walls = random.choice([0, 0.1, 0.2]) if rows * columns <= 16 else 0.3
    return with_ends(scattered(rows, columns, walls, random.choice([0, 0.2, 0.5])))


def mirrored(size: int) -> Matrix:
    """Alike on both sides of the line from start to destination, so every detour is a tie."""
    length = random.randint(4, max(4, size))
    matrix = [[side, middle, side] for side, middle in scattered(length, 2, 0.15, 0.3)]
    matrix[2][1] = random.choice([1, 9])
    return maybe_turned(with_ends(matrix, (length - 1, 1)))


def maybe_turned(matrix: Matrix) -> Matrix:
    return matrix if random.random() < 0.5 else [list(row) for row in zip(*matrix)]


def ladder() -> Matrix:
    """Two cells wide, and long enough for its count to fill more than one limb."""
    length = random.randint(62, 80)
    return maybe_turned(with_ends(scattered(2, length, random.choice([0, 0.02])), (0, length - 1)))


def medium() -> Matrix:
    """Too many routes for oracle.py; baseline.cpp answers these."""
    rows, columns = random.sample([random.randint(5, 10), random.randint(5, 24)], 2)
    matrix = scattered(rows, columns, random.choice([0, 0.05, 0.15, 0.25]))
    return with_ends(walled(matrix) if random.random() < 0.3 else matrix)


def maze(side: int, loops: int) -> Matrix:
    """A depth-first maze, with a wall knocked out for each loop."""
    matrix = [[1] * side for _ in range(side)]
    trail = [(1, 1)]
    while trail:
        y, x = trail[-1]
        matrix[y][x] = random.choice([0] * 9 + [9])
        near = [(y - 2, x), (y + 2, x), (y, x - 2), (y, x + 2)]
        fresh = [(v, u) for v, u in near if 0 < v < side and 0 < u < side and matrix[v][u] == 1]
        if fresh:
            trail.append(random.choice(fresh))
            matrix[(y + trail[-1][0]) // 2][(x + trail[-1][1]) // 2] = 0
        else:
            trail.pop()
    inside = range(1, side - 1)
    between = [(y, x) for y in inside for x in inside if (y + x) % 2 and matrix[y][x] == 1]
    for y, x in random.sample(between, loops):
        matrix[y][x] = 0
    return matrix


def large(shape: str) -> Matrix:
    """open-ROWS-COLUMNS, centre-ROWS-COLUMNS, walls-ROWS-COLUMNS-PERCENT or maze-SIDE-LOOPS."""
    kind, *words = shape.split("-")
    a, b, percent = [*map(int, words), 0][:3]
    if kind == "maze":
        return with_ends(maze(a, b), (a - 2, a - 2))
    inside = scattered(a, b, percent / 100)
    y = x = 0
    for down in random.sample([True] * (a - 1) + [False] * (b - 1), a + b - 2):
        y, x = y + down, x + (not down)
        inside[y][x] = 0  # One route is kept clear.
    return with_ends(walled(inside), (a // 2 + 1, b // 2 + 1) if kind == "centre" else (a, b))


def small() -> Matrix:
    size = min(int(os.environ.get("SIZE", 5)) + 1, 6)
    if "--debug" in os.environ.get("ARGS", ""):
        size = min(size, 5)  # Any larger, and there may be too many routes to list.
    if size == 6 and random.random() < 0.15:
        return ladder()
    return mirrored(size) if random.random() < 0.2 else tiny(size)


def main() -> None:
    random.seed(int(sys.argv[1]))
    shape = sys.argv[2] if len(sys.argv) > 2 else None
    matrix = small() if shape is None else medium() if shape == "medium" else large(shape)
    sys.stdout.writelines(" ".join(map(str, row)) + "\n" for row in matrix)


if __name__ == "__main__":
    main()
