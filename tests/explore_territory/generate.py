"""Print one input: `generate.py SEED` for stress testing, `generate.py SEED SHAPE` for timing.

The two may come in either order, since stress.py puts the seed last.
"""

from __future__ import annotations

import os
import random
import sys

Matrix = list[list[int]]
PASSAGES = ("bend", "band", "stairs", "u", "spiral")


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


def turned(matrix: Matrix) -> Matrix:
    return [list(row) for row in zip(*matrix)]


def maybe_turned(matrix: Matrix) -> Matrix:
    return matrix if random.random() < 0.5 else turned(matrix)


def ladder() -> Matrix:
    """Two cells wide, and long enough for its count to fill more than one limb."""
    length = random.randint(62, 80)
    return maybe_turned(with_ends(scattered(2, length, random.choice([0, 0.02])), (0, length - 1)))


def medium() -> Matrix:
    """Too many routes for oracle.py; baseline.cpp answers these."""
    if random.random() < 0.5:
        return winding(random.randint(7, 12), random.randint(2, 5))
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


def legs(kind: str, far: int, width: int) -> list[int]:
    """The lengths of a passage's straight parts. It starts eastwards, and turns after each."""
    if kind in ("band", "stairs"):
        step = 1 if kind == "band" else width + width // 2
        return [min(step, far - done) for done in range(0, far, step) for _ in "ES"]
    inner = [length for length in range(far - width - 1, 0, -width - 1) for _ in range(2)]
    return {"bend": [far] * 2, "u": [far] * 3, "spiral": [far] * 3 + inner}[kind]


def passage(kind: str, side: int, width: int, walls: float = 0) -> Matrix:
    """The trail of a square brush. A band's width is along a row, so its brush is half that."""
    brush = (width + 1) // 2 if kind == "band" else width
    ways = [(0, 1), (1, 0), (0, -1), (-1, 0)][: 2 if kind in ("band", "stairs") else 4]
    trail = [(0, 0)]
    for turn, length in enumerate(legs(kind, side - brush, brush)):
        (y, x), (down, right) = trail[-1], ways[turn % len(ways)]
        trail += [(y + down * i, x + right * i) for i in range(1, length + 1)]
    ground, inside = scattered(side, side, walls), [[1] * side for _ in range(side)]
    for y, x in trail:
        for row in range(y, y + brush):
            inside[row][x : x + brush] = ground[row][x : x + brush]
    return with_ends(walled(inside), (trail[-1][0] + brush, trail[-1][1] + brush))


def winding(side: int, width: int) -> Matrix:
    """Any passage, either way round. Its destination may lie anywhere."""
    matrix = passage(random.choice(PASSAGES), side, width, random.choice([0, 0, 0.1]))
    if random.random() < 0.5:
        matrix = [[0 if cell == 4 else cell for cell in row] for row in matrix]
        ground = [(y, x) for y, row in enumerate(matrix) for x, c in enumerate(row) if c != 1]
        with_ends(matrix, random.choice(ground))
    return maybe_turned(matrix)


def large(shape: str) -> Matrix:
    """open-ROWS-COLUMNS, centre-ROWS-COLUMNS, walls-ROWS-COLUMNS-PERCENT, maze-SIDE-LOOPS, or
    one of PASSAGES with -SIDE-WIDTH. After any of them, -turned swaps rows and columns."""
    if shape.endswith("-turned"):
        return turned(large(shape.removesuffix("-turned")))
    kind, *words = shape.split("-")
    a, b, percent = [*map(int, words), 0][:3]
    if kind in PASSAGES:
        return passage(kind, a, b, percent / 100)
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
    if size == 6 and random.random() < 0.1:
        return winding(random.randint(4, 6), 2)
    return mirrored(size) if random.random() < 0.2 else tiny(size)


def main() -> None:
    seed, shape = [*sorted(sys.argv[1:], key=lambda word: word[0].isalpha()), ""][:2]
    random.seed(int(seed))
    matrix = small() if not shape else medium() if shape == "medium" else large(shape)
    sys.stdout.writelines(" ".join(map(str, row)) + "\n" for row in matrix)


if __name__ == "__main__":
    main()
