"""Wrong: the oracle, but a mine costs 3."""

import sys

sys.path.append(sys.path[0] + "/..")
import oracle

oracle.COST["9"] = 3
oracle.main()
