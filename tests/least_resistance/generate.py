"""Print one input: `generate.py SEED` for stress testing, `generate.py SEED SHAPE` for timing."""

import os
import random
import sys

# Few values make ties; those near 50 test the limit; the rest cross 16 bits and reach the bounds.
PALETTES = [
    [0, 1],
    [-1, 0, 1],
    [0, 0, 25, 26, -25],
    [10, 20, 30, -10, 51],
    [0, 50, 51, -1],
    list(range(-9, 10)),
    [0, 1, 32767, 32768, -32768, -32769],
    [0, -1, 10**12, -(10**12)],
]


def grid(rows: int, columns: int, values: list[int], gap: str = " ") -> str:
    words = [str(value) for value in values]
    return "".join(gap.join(random.choices(words, k=columns)) + "\n" for _ in range(rows))


def small_grid(size: int) -> str:
    rows = random.randint(1, min(size, 5))
    if size > 4 and random.random() < 0.2:
        rows = random.choice([15, 16, 17, 18, 32, 33])  # The solution packs 16 rows into a word.
    return grid(rows, random.randint(1, size), random.choice(PALETTES))


def small() -> str:
    size = int(os.environ.get("SIZE", random.choice([3, 6, 6, 20])))
    return "\n".join(small_grid(size) for _ in range(random.randint(1, size)))


def large(shape: str) -> str:
    """A shape is COUNTxROWSxCOLUMNS with cells from -9 to 9; `-commas` adds two digits."""
    sizes, _, commas = shape.partition("-")
    count, rows, columns = map(int, sizes.split("x"))
    most, gap = (999, ",") if commas else (9, " ")
    values = list(range(-most, most + 1))
    return "\n".join(grid(rows, columns, values, gap) for _ in range(count))


if __name__ == "__main__":
    random.seed(int(sys.argv[1]))
    sys.stdout.write(large(sys.argv[2]) if len(sys.argv) > 2 else small())
