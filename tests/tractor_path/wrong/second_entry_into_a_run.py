"""Wrong: a second entry into a run of open cells flips its bit back, and is lost."""

import sys

size, *rows = sys.stdin.read().split()
reached = 1
for row in rows:
    free = int(row[::-1].replace(".", "1").replace("x", "0"), 2)
    reached = ((free + (reached & free)) ^ free) & free
print("Yes" if reached >> (int(size) - 1) else "No")
