"""Wrong: the oracle, but backtracking tries west before east."""

import sys

sys.path.append(sys.path[0] + "/..")
import oracle


def neighbours(cell: oracle.Cell) -> list[oracle.Cell]:
    y, x = cell
    return [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]


oracle.neighbours = neighbours
oracle.main()
