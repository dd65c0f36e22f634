"""`generate.py SEED` prints a small input for solution.cpp."""

import random
import sys

random.seed(sys.argv[1])
count = random.randint(1, 20)
print(count)
print(*(random.randint(-99, 99) for _ in range(count)))
