"""The results as JSON and as JUnit XML."""

from __future__ import annotations

import itertools
import json
from collections.abc import Sequence
from xml.etree.ElementTree import Element, ElementTree, SubElement

from harness.files import write_file
from harness.judging.report import Entry
from harness.terminal import printable


def write_json(path: str, entries: Sequence[Entry]) -> None:
    cases = [
        {
            "problem": entry.problem,
            "name": entry.name,
            "verdict": entry.verdict.name,
            "seconds": entry.seconds,
            "memory_mb": entry.megabytes,
        }
        for entry in entries
    ]
    write_file(path, json.dumps({"cases": cases}, indent=1).encode() + b"\n")


def add_test_case(suite: Element, entry: Entry) -> None:
    case = SubElement(suite, "testcase", classname=printable(entry.problem))
    case.set("name", printable(entry.name))
    case.set("time", f"{entry.seconds or 0:.3f}")
    if not entry.passed:
        failure = SubElement(case, "failure", type=entry.verdict.name, message=entry.verdict.name)
        failure.text = "\n".join(map(printable, entry.details))


def write_junit(path: str, entries: Sequence[Entry]) -> None:
    root = Element("testsuites")
    for problem, members in itertools.groupby(entries, lambda entry: entry.problem):
        suite = SubElement(root, "testsuite", name=printable(problem))
        for entry in members:
            add_test_case(suite, entry)
        suite.set("tests", str(len(suite)))
        suite.set("failures", str(len(suite.findall("*/failure"))))
    ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
