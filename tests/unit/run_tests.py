"""`run_tests.py PATTERN` runs the unittest files that match, one test on each core."""

from __future__ import annotations

import os
import sys
import unittest
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

TESTS = os.path.dirname(os.path.abspath(__file__))


def flatten(test: unittest.TestSuite | unittest.TestCase) -> Iterator[unittest.TestCase]:
    if isinstance(test, unittest.TestCase):
        yield test
    else:
        for member in test:
            yield from flatten(member)


def run(name: str) -> tuple[str, str]:
    """The test's outcome, and what to print about it."""
    result = unittest.TestResult()
    unittest.defaultTestLoader.loadTestsFromName(name).run(result)
    if not result.wasSuccessful():
        faults = result.errors + result.failures
        return "failed", "".join(f"FAIL {test}\n{trace}\n" for test, trace in faults[:3])
    if result.skipped:
        return "skipped", f"skipped {name}: {result.skipped[0][1]}\n"
    return "passed", ""


def main() -> int:
    loader = unittest.TestLoader()
    names = [test.id() for test in flatten(loader.discover(TESTS, sys.argv[1]))]
    if loader.errors:
        print(*loader.errors, sep="\n")
        return 1
    counts = dict.fromkeys(["passed", "failed", "skipped"], 0)
    with ProcessPoolExecutor() as pool:
        for outcome, text in pool.map(run, names):
            counts[outcome] += 1
            print(text, end="", flush=True)
    print(", ".join(f"{n} {outcome}" for outcome, n in counts.items() if n or outcome != "skipped"))
    return 0 if counts["passed"] and not counts["failed"] else 1


if __name__ == "__main__":
    sys.exit(main())
