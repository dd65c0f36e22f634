"""Wrong: the tractor cannot drive from one word of 64 cells into the next."""

import sys

size, *rows = sys.stdin.read().split()
reached = [True] + [False] * (int(size) - 1)
for row in rows:
    above, reached = reached, []
    for x, cell in enumerate(row):
        carried = x > 0 and x % 64 > 0
        reached.append(cell == "." and (above[x] or (carried and reached[-1])))
print("Yes" if reached[-1] else "No")
