"""`run_tests.py quick|slow [PATTERN]` runs the kit's own tests, several at a time.

A test is slow if its file is slow_*.py, or if it or its class is marked @slow.
"""

from __future__ import annotations

import collections
import os
import sys
import unittest
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed

from leftovers import adopt_orphans, end_all_children

TESTS = os.path.dirname(os.path.abspath(__file__))
MARKS = {"passed": ".", "failed": "F", "skipped": "s"}
MARKS_PER_LINE = 60


def flatten(test: unittest.TestSuite | unittest.TestCase) -> Iterator[unittest.TestCase]:
    if isinstance(test, unittest.TestCase):
        yield test
    else:
        for member in test:
            yield from flatten(member)


def speed_of(test: unittest.TestCase) -> str:
    method = getattr(test, test.id().rpartition(".")[2])
    is_marked = hasattr(test, "is_slow") or hasattr(method, "is_slow")
    return "slow" if is_marked or test.id().startswith("slow_") else "quick"


def run(name: str) -> tuple[str, str]:
    """The test's outcome, and what to print about it."""
    result = unittest.TestResult()
    adopt_orphans()
    try:
        unittest.defaultTestLoader.loadTestsFromName(name).run(result)
    finally:
        end_all_children()
    if not result.wasSuccessful():
        faults = result.errors + result.failures
        return "failed", "".join(f"FAIL {test}\n{trace}\n" for test, trace in faults[:3])
    if result.skipped:
        return "skipped", f"skipped {name}: {result.skipped[0][1]}\n"
    return "passed", ""


def run_all(names: list[str]) -> collections.Counter[str]:
    """Prints a mark as each test ends, and at last what there is to say."""
    counts = collections.Counter[str]()
    reports = []
    with ProcessPoolExecutor((os.cpu_count() or 1) + 1) as pool:  # One more, as tests also wait.
        ended = as_completed([pool.submit(run, name) for name in names])
        for done, future in enumerate(ended, 1):
            outcome, report = future.result()
            counts[outcome] += 1
            reports.append(report)
            print(MARKS[outcome], end="", flush=True)
            if done % MARKS_PER_LINE == 0 or done == len(names):
                print(f" {done} of {len(names)}")
    print(*reports, sep="", end="")
    return counts


def main(speed: str, pattern: str = "*_*.py") -> int:
    loader = unittest.TestLoader()
    tests = list(flatten(loader.discover(TESTS, pattern)))
    if loader.errors:
        print(*loader.errors, sep="\n")
        return 1
    counts = run_all([test.id() for test in tests if speed_of(test) == speed])
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
    return 0 if counts["passed"] and not counts["failed"] else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
