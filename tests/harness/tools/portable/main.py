"""Will the judge take this file? Build it as each judge does, and run it on its cases, if any."""

from __future__ import annotations

import argparse
import os
import shlex
import shutil
import struct
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.building.compiler import Compiler
from harness.building.languages import language_of
from harness.building.native import NativeBuild
from harness.errors import BuildError, UsageError
from harness.files import write_file
from harness.finding.kit import kit_problems
from harness.finding.places import source_problem
from harness.finding.scope import Scope
from harness.judging.judge import Judge
from harness.model import Case, Program, Verdict
from harness.options import Parser, command_words, given_settings
from harness.rules import Rules
from harness.running.launchers import Launchers
from harness.running.process import Call
from harness.running.runner import Runner
from harness.terminal import progress, say
from harness.tools.portable.house_style import submitted_size, text_faults
from harness.tools.portable.toolchains import JUDGES, STRICT, WARNINGS, Toolchain, under

PROBE = (
    b"#include <cerrno>\n#include <string>\nint main() { return std::stoi(std::string(1, 48)); }\n"
)


class Subject(NamedTuple):
    name: str
    source: str
    cases: Sequence[Case]
    rules: Rules


class Outcome(NamedTuple):
    word: str  # ok, FAIL or skipped.
    details: Sequence[str] = ()


def static_megabytes(binary: str) -> float:
    """The address space that a program takes before it starts. 0 unless it is a usual ELF file."""
    with open(binary, "rb") as file:
        head = file.read(4096)
    if not head.startswith(b"\x7fELF\x02\x01"):
        return 0
    table, entry_size, count = struct.unpack_from("<Q14xHH", head, 32)
    segments = (struct.unpack_from("<I36xQ", head, table + i * entry_size) for i in range(count))
    return sum(int(size) for kind, size in segments if kind == 1) / (1 << 20)


def build(session: Judge, source: str, compiler: str) -> Program:
    program, *flags = shlex.split(compiler)
    return NativeBuild(
        Compiler(session.builder.workshop, [program], ["-O2", *flags]), source
    ).program()


def run_by(runner: Sequence[str], program: Program) -> Program:
    return program._replace(command=(*runner, *program.command))


def installed(session: Judge, toolchain: Toolchain, probe: str) -> Iterator[str]:
    """Its compilers that can build and run a trivial program."""
    for compiler in toolchain.compilers:
        if not shutil.which(shlex.split(compiler)[0]):
            continue
        try:
            built = run_by(toolchain.runner, build(session, probe, compiler))
        except BuildError:
            continue
        if shutil.which(built.command[0]) and not session.runner.capture(Call(built)).failed:
            yield compiler
            if toolchain.first_only:
                return


def faults_of_running(
    session: Judge, subject: Subject, toolchain: Toolchain, built: Program
) -> list[str]:
    limited = toolchain.limits_address_space and sys.platform == "linux"
    limit, taken = subject.rules.memory_limit, static_megabytes(built.command[0])
    if limited and taken > limit:
        return [f"its arrays take {taken:.0f} MB, used or not, and the limit is {limit:g} MB"]
    for case in subject.cases:
        runner = under(f"-v {int(case.rules.memory_limit * 1024)}") if limited else toolchain.runner
        case = case._replace(rules=case.rules.lifted()) if toolchain.slow else case
        result = session.judge(run_by(runner, built), case)
        if result.verdict is not Verdict.AC:
            note = ", with address space limited" * limited
            return [f"{result.verdict.name} on {case.name}{note}", *result.details]
    return []


def attempt(session: Judge, subject: Subject, toolchain: Toolchain, probe: str) -> Outcome:
    size = submitted_size(Path(subject.source).read_bytes())
    if toolchain.most_bytes and size > toolchain.most_bytes:
        return Outcome("FAIL", [f"{size} bytes with \\r\\n; the limit is {toolchain.most_bytes}"])
    outcome = Outcome("skipped")
    for compiler in installed(session, toolchain, probe):
        try:
            built = build(session, subject.source, compiler)
        except BuildError as error:
            outcome = Outcome("FAIL", error.details)
            continue
        faults = faults_of_running(session, subject, toolchain, built)
        return Outcome("FAIL" if faults else "ok", faults)
    return outcome


def chosen_subjects(options: argparse.Namespace) -> Iterator[Subject]:
    given = Scope(given_settings(options))
    files = [name for name in options.names if os.path.splitext(name)[1]]
    for file in files:
        language = language_of(file)
        if not (language and language.name == "C++" and os.path.isfile(file)):
            raise UsageError(f"{file}: no such C++ source")
    problems = [source_problem(file, options.cases, given) for file in files]
    if not files or len(files) < len(options.names):
        problems += kit_problems([name for name in options.names if name not in files], given)
    for problem in problems:
        cases = problem.cases_or_fault() if problem.label or options.cases else problem.cases
        source = problem.program[0]
        found = f"{len(cases)} in {problem.folder}" if cases else "none found, so it is only built"
        say(f"cases for {source}: {found}")
        yield Subject(problem.name, source, cases, problem.rules)


def chosen_toolchains(options: argparse.Namespace) -> list[Toolchain]:
    if options.compiler:
        compiler = f"{options.compiler} {WARNINGS * options.strict}"
        return [Toolchain("given", [compiler], package="it", runner=options.runner, slow=True)]
    judges = [it for it in JUDGES if not options.judge or it.name.lower() in options.judge]
    return [*judges, *STRICT * options.strict]


class Table:
    """A column for each file, printed a row at a time. The reasons for failures follow it."""

    def __init__(self, subjects: Sequence[Subject]) -> None:
        self.names = [subject.name.ljust(7) for subject in subjects]
        self.words: list[str] = []
        self.reasons: dict[tuple[str, tuple[str, ...]], list[str]] = {}  # The rows that share each.
        say("  ".join([" " * 14, *self.names]).rstrip())

    def add(self, title: str, row: Sequence[Outcome], package: str = "") -> None:
        cells = [outcome.word.ljust(len(name)) for name, outcome in zip(self.names, row)]
        advice = f"(install {package})" if row[0].word == "skipped" else ""
        say("  ".join([title.ljust(14), *cells, advice]).rstrip())
        progress("building and judging")
        for name, (word, details) in zip(self.names, row):
            self.words.append(word)
            if details:
                self.reasons.setdefault((name.rstrip(), tuple(details)), []).append(title)

    def finish(self) -> None:
        for (name, details), titles in self.reasons.items():
            say("")
            say(f"{name}, {'; '.join(titles)}:", details)
        passed, failed, skipped = map(self.words.count, ("ok", "FAIL", "skipped"))
        say(f"{passed} passed, {failed} failed, {skipped} skipped")


def main(launchers: Launchers) -> int:
    parser = Parser(description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="FILE", help="C++ sources, or problems of the kit (default)")
    add("--cases", metavar="DIR", help="the folder of cases (default: look in the usual places)")
    names = [it.name.lower() for it in JUDGES]
    add("--judge", type=str.lower, choices=names, action="append", help="ask only this judge")
    add("--strict", action="store_true", help="add the kit's own rules, and more toolchains")
    add("--no-skip", action="store_true", help="fail if a toolchain is not installed")
    add("--compiler", metavar="COMMAND", help="try this compiler in place of the usual ones")
    add("--runner", type=command_words, default=(), help="an emulator for its programs")
    parser.add_rules()
    options = parser.parse_intermixed_args()
    subjects, toolchains = list(chosen_subjects(options)), chosen_toolchains(options)
    table = Table(subjects)
    if options.strict:
        faults = [text_faults(Path(subject.source).read_bytes()) for subject in subjects]
        table.add("text", [Outcome("FAIL" if found else "ok", found[:10]) for found in faults])
    with Runner(launchers) as runner:
        session = Judge(runner)
        probe = write_file(f"{session.runner.folder}/probe.cpp", PROBE)

        def row(toolchain: Toolchain) -> list[Outcome]:
            return [attempt(session, subject, toolchain, probe) for subject in subjects]

        with session.runner.workers.map(row, toolchains) as rows:
            for toolchain, outcomes in zip(toolchains, rows):
                table.add(toolchain.name, outcomes, toolchain.package)
    table.finish()
    skipped = table.words.count("skipped")
    nothing_built = skipped == len(toolchains) * len(subjects)
    return 1 if "FAIL" in table.words or nothing_built or (skipped and options.no_skip) else 0
