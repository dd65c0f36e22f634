"""Print one input: `generate.py SEED` for stress testing, `generate.py SEED SHAPE` for timing."""

import os
import random
import sys

WORD_EDGES = [63, 64, 65, 66, 127, 128, 129, 256, 257]  # From 256, a field spans two read blocks.


def field(side: int, obstacles: float, passable: bool) -> list[bytearray]:
    """Scattered obstacles, through which one random route is cleared if it must be passable."""
    cell_of_byte = bytes(ord("x" if byte < 256 * obstacles else ".") for byte in range(256))
    rows = [bytearray(random.randbytes(side).translate(cell_of_byte)) for _ in range(side)]
    if passable:
        y = x = 0
        for down in random.sample([True, False] * (side - 1), 2 * (side - 1)):
            rows[y][x] = ord(".")
            y, x = y + down, x + (not down)
        rows[y][x] = ord(".")
    return rows


def small() -> list[bytearray]:
    side = random.choice(WORD_EDGES) if random.random() < 0.3 else random.randint(1, 9)
    side = int(os.environ.get("SIZE", side))
    rows = field(side, random.choice([0.1, 0.3, 0.5, 0.9]), random.random() < 0.5)
    if random.random() < 0.3:
        rows[0][:] = b"." * side  # Along the top, through whole words, then down the side.
        for row in rows:
            row[-1] = ord(".")
    return rows


def large(side: int, blocked: bool) -> list[bytearray]:
    """A blocked field is closed only at its last row, so that no program can stop early."""
    rows = field(side, 0.1, passable=True)
    if blocked:
        rows[-1][:] = b"x" * (side - 1) + b"."
        rows[-2][-1] = ord("x")
    return rows


def main() -> None:
    """A shape is the side, then any of -blocked, -crlf and -padded (a blank at each end)."""
    random.seed(int(sys.argv[1]))
    shape = sys.argv[2].split("-") if len(sys.argv) > 2 else []
    rows = large(int(shape[0]), "blocked" in shape) if shape else small()
    if "padded" in shape:
        rows = [bytearray(b" " + row + b" ") for row in rows]
    line_end = b"\r\n" if "crlf" in shape else b"\n"
    sys.stdout.buffer.write(line_end.join([b"%d" % len(rows), *rows, b""]))


if __name__ == "__main__":
    main()
