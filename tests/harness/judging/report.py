"""Reports verdicts."""

from __future__ import annotations

import argparse
import collections
import contextlib
import itertools
import os
import re
import shlex
import sys
from collections.abc import Sequence
from typing import NamedTuple

from harness.building.languages import LANGUAGES
from harness.files import CHUNK, read_file, write_file
from harness.finding.places import Problem
from harness.judging.verdicts import error_lines
from harness.model import Case, Result, Verdict
from harness.options import given_settings
from harness.running.process import LEAST_MB
from harness.terminal import block, printable, say, shell_line


class Entry(NamedTuple):
    problem: str
    name: str
    result: Result


def tally(entries: Sequence[Entry], *, itemized: bool = False) -> str:
    failures = collections.Counter(
        it.result.verdict for it in entries if it.result.verdict is not Verdict.AC
    )
    failed = sum(failures.values())
    kinds = ", ".join(f"{count} {verdict.name}" for verdict, count in failures.items())
    return f"{len(entries) - failed} passed, {failed} failed" + f" ({kinds})" * (
        itemized and failed > 0
    )


def say_tally(title: str, entries: Sequence[Entry]) -> None:
    """A summary line, under the first verdict that is a failure."""
    failures = (entry.result.verdict for entry in entries if entry.result.verdict is not Verdict.AC)
    say(f"{title}: {tally(entries, itemized=True)}", verdict=next(failures, Verdict.AC))


def rerun_command(problem: Problem, case: Case, options: argparse.Namespace) -> str:
    words = ["python3", sys.argv[0], *problem.call]
    given = {name: getattr(options, name) for name in ("sanitize", "local", "built")}
    for name, value in {**given_settings(options), **given}.items():
        flag = "--" + name.replace("_", "-")
        if isinstance(value, tuple):
            words += [flag, shlex.join(value)]
        elif isinstance(value, list):
            words += [flag, *value]
        elif value is not None and value is not False:
            words += [flag] if value is True else [flag, str(value).removesuffix(".0")]
    pattern = re.sub(r"([*?[]|^-)", r"[\1]", case.name)
    settings = [name for it in LANGUAGES for name in it.variables if name in os.environ]
    prefix = "".join(f"{name}={shell_line([os.environ[name]])} " for name in settings)
    return prefix + shell_line([*words, "--only", pattern])


def say_result(problem: Problem, case: Case, result: Result, options: argparse.Namespace) -> None:
    verdict, details, run = result
    line = problem.label + case.name
    if run:
        memory = f"{run.megabytes:.0f} MB" if run.megabytes else f"under {LEAST_MB} MB"
        line += f"  {run.seconds:.3f} s  {memory}"
        if options.show:
            details = [*details, *block("output", run.output, 1000, width=CHUNK)]
            details += error_lines(run, 1000) if verdict is Verdict.AC else []
        elif verdict is Verdict.AC and run.errors and case.refusal is None:
            line += "  (wrote to standard error; see --show)"
        if verdict is not Verdict.AC:
            with contextlib.suppress(OSError):
                details = [*details, *block("input", read_file(case.input, CHUNK))]
            details = [*details, "again: " + rerun_command(problem, case, options)]
    say(line, details, verdict)


def write_json(path: str, entries: Sequence[Entry]) -> None:
    import json

    cases = [
        {"problem": problem, "name": name, "verdict": verdict.name}
        | {"seconds": run and run.seconds, "memory_mb": run and run.megabytes}
        for problem, name, (verdict, _, run) in entries
    ]
    write_file(path, json.dumps({"cases": cases}, indent=1).encode() + b"\n")


def write_junit(path: str, entries: Sequence[Entry]) -> None:
    from xml.etree.ElementTree import Element, ElementTree, SubElement

    root = Element("testsuites")
    for problem, group in itertools.groupby(entries, lambda entry: printable(entry.problem)):
        suite = SubElement(root, "testsuite", name=problem)
        for _, name, (verdict, details, run) in group:
            case = SubElement(suite, "testcase", classname=problem, name=printable(name))
            case.set("time", f"{run.seconds if run else 0:.3f}")
            if verdict is not Verdict.AC:
                failure = SubElement(case, "failure", type=verdict.name, message=verdict.name)
                failure.text = "\n".join(map(printable, details))
        suite.set("tests", str(len(suite)))
        suite.set("failures", str(len(suite.findall("*/failure"))))
    ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
