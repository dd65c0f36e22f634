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
# The solution ranks its paths every 20 or so columns. These keep ties alive for longer than that.
LONG_PALETTES = [[0, 0, 1], [-1, 0, 0], [0, 0, 0, 51], [0, 1, 2, 3], [0, 0, 0, 1, 10**12]]


def grid(rows: int, columns: int, values: list[int], gap: str = " ") -> str:
    words = [str(value) for value in values]
    return "".join(gap.join(random.choices(words, k=columns)) + "\n" for _ in range(rows))


def small_grid(size: int) -> str:
    rows = random.randint(1, min(size, 5))
    if size > 4 and random.random() < 0.2:
        rows = random.choice([8, 9, 16, 17, 33])  # Rows that just fit some bits, and one more.
    elif size > 4 and random.random() < 0.2:
        return grid(rows, random.randint(20, 70), random.choice(LONG_PALETTES))
    return grid(rows, random.randint(1, size), random.choice(PALETTES))


def small() -> str:
    size = int(os.environ.get("SIZE", random.choice([3, 6, 6, 20])))
    return "\n".join(small_grid(size) for _ in range(random.randint(1, size)))


# The least cell, the greatest, and the gap between cells.
STYLES = {
    "": (-9, 9, " "),
    "commas": (-999, 999, ","),
    "mixed": (0, 20, " "),
    "signed": (-20, 20, " "),
    "billions": (-(10**9), 10**9, " "),
}


def large(shape: str) -> str:
    """A shape is COUNTxROWSxCOLUMNS, perhaps followed by a dash and one of STYLES."""
    sizes, _, style = shape.partition("-")
    count, rows, columns = map(int, sizes.split("x"))
    least, most, gap = STYLES[style]
    values = random.sample(range(least, most + 1), min(most + 1 - least, 100000))
    return "\n".join(grid(rows, columns, values, gap) for _ in range(count))


if __name__ == "__main__":
    random.seed(int(sys.argv[1]))
    sys.stdout.write(large(sys.argv[2]) if len(sys.argv) > 2 else small())
