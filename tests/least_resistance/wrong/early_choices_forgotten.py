"""Wrong: a tie looks only at the last four moves."""

import sys

for text in sys.stdin.read().strip().split("\n\n"):
    grid = [list(map(int, line.split())) for line in text.splitlines()]
    height = len(grid)
    paths: list[tuple[int, list[int], list[int]]] = [(0, [], [])]  # Total, choices, rows.
    for column in zip(*grid):
        best: dict[int, tuple[int, list[int], list[int]]] = {}
        for total, choices, rows in paths:
            near = [rows[-1] + move for move in (-1, 0, 1)] if rows else range(height)
            for choice, row in enumerate(sorted(near, key=lambda row: not 0 <= row < height)):
                path = (
                    total + column[row % height],
                    [*choices[-3:], choice],
                    [*rows, row % height],
                )
                if path[0] <= 50:
                    best[row % height] = min(path, best.get(row % height, path))
        if not best:
            break
        paths = list(best.values())
    total, _, rows = min(paths)
    print("Yes" if len(rows) == len(grid[0]) else "No", total, sep="\n")
    print(*(row + 1 for row in rows))
