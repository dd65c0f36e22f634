"""Wrong: the oracle, but the count wraps round at 64 bits."""

import sys

sys.path.append(sys.path[0] + "/..")
import oracle

survey = oracle.survey


def wrapping(cell: oracle.Cell, ground: oracle.Ground) -> tuple[int, oracle.Route]:
    count, best = survey(cell, ground)
    return count % 2**64, best


vars(oracle).update(survey=wrapping)
oracle.main()
