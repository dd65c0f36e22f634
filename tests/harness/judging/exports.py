"""The results as JSON and as JUnit XML."""

from __future__ import annotations

import itertools
import json
import os
import re
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, ElementTree, SubElement

from harness.building.languages import language_of
from harness.errors import UsageError
from harness.files import read_file, write_file
from harness.judging.report import ReportRow
from harness.model import Verdict
from harness.terminal import printable


def write_json(path: str, rows: Sequence[ReportRow]) -> None:
    cases = [
        {
            "problem": problem,
            "name": case.name,
            "verdict": result.verdict.name,
            "seconds": result.run.seconds if result.run else None,
            "memory_mb": result.run.megabytes if result.run else None,
            "score": result.score,
        }
        for problem, case, result in rows
    ]
    write_file(path, json.dumps({"cases": cases}, indent=1).encode() + b"\n")


def add_test_case(suite: Element, row: ReportRow) -> None:
    verdict, details, run, _ = row.result
    case = SubElement(suite, "testcase", classname=printable(row.problem))
    case.set("name", printable(row.case.name))
    case.set("time", f"{run.seconds if run else 0:.3f}")
    if verdict is Verdict.NC:
        SubElement(case, "skipped", message=verdict.value)
    if verdict.is_failure:
        tag = "error" if verdict is Verdict.JE else "failure"
        failure = SubElement(case, tag, type=verdict.name, message=verdict.name)
        failure.text = "\n".join(map(printable, details))


def write_junit(path: str, rows: Sequence[ReportRow]) -> None:
    root = Element("testsuites")
    for problem, members in itertools.groupby(rows, lambda row: row.problem):
        suite = SubElement(root, "testsuite", name=printable(problem))
        for row in members:
            add_test_case(suite, row)
        suite.set("tests", str(len(suite)))
        suite.set("failures", str(len(suite.findall("*/failure"))))
        suite.set("errors", str(len(suite.findall("*/error"))))
    ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def is_json_report(path: str) -> bool:
    try:
        report = json.loads(read_file(path))
        return list(report) == ["cases"] and all("verdict" in case for case in report["cases"])
    except (ValueError, TypeError):
        return False


def is_junit_report(path: str) -> bool:
    return bool(re.match(rb"(<\?xml[^>]*>)?\s*<testsuites\b", read_file(path, 200)))


def require_free(option: str, path: str, in_use: Iterable[str]) -> None:
    """A report may replace only an earlier report, or an empty file that is nothing else."""
    if not os.path.isfile(path):
        return
    is_needed = any(os.path.exists(used) and os.path.samefile(used, path) for used in in_use)
    is_blank = os.path.getsize(path) == 0 and not language_of(path)
    if is_needed or not (is_blank or is_json_report(path) or is_junit_report(path)):
        raise UsageError(f"{option} would overwrite {path}, which is not a report; name a new file")
