"""One cell of the table: a file built as a toolchain would build it, and run on its cases."""

from __future__ import annotations

import functools
import os
import re
import resource
import shlex
import shutil
import sys
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from harness.building.compiler import LOCAL_FOLDER, Compiler
from harness.building.headers import comes_with_compiler
from harness.building.native import NativeBuild
from harness.errors import BuildError
from harness.files import read_file, variable_words, write_file
from harness.finding.problem import Problem
from harness.judging.judge import Judge
from harness.model import Program, Verdict
from harness.running.environment import solution_environment
from harness.running.process import Call
from harness.tools.portable.narrow_long import hidden_longs, narrowed
from harness.tools.portable.toolchains import Toolchain, submitted_size, with_ulimit
from harness.tools.portable.windows import windows_doubts

PROBE = (
    b"#include <cerrno>\n#include <string>\nint main() { return std::stoi(std::string(1, 48)); }\n"
)
MISSING_HEADER = r"fatal error: '?(.+?)(?:: No such file|' file not found)"
OPTIONAL_FLAGS = ("-static", "-march=", "-fconstexpr-", "-ftrivial-")  # Some compilers lack these.
NO_CASES = "built, but not run, because there are no cases: give them with --cases DIR"
NARROW_LONG = "a `long` has 32 bits there"


class Mark(Enum):
    OK = "ok"
    FAIL = "FAIL"
    UNSURE = "unsure"  # Something about the file could not be tried.
    SKIPPED = "skipped"  # The toolchain is not installed.


class Outcome(NamedTuple):
    mark: Mark
    details: Sequence[str] = ()


def with_runner(runner: Sequence[str], program: Program) -> Program:
    command = (*runner, *program.command)
    return program._replace(command=command, environment=solution_environment())


def missing_header(error: BuildError) -> str | None:
    found = re.search(MISSING_HEADER, os.fsdecode(error.output))
    return found[1] if found else None


def missing_header_outcome(header: str) -> Outcome:
    return Outcome(Mark.FAIL, [f"the judge has no {header}; judge-bundle puts it into the file"])


def standard_name(standard: str) -> str:
    return "C++" + standard.partition("++")[2]


class Attempt:
    def __init__(self, judge: Judge, problem: Problem, toolchain: Toolchain) -> None:
        self.judge = judge
        self.context = judge.builder.context
        self.problem = problem
        self.toolchain = toolchain
        self.source = problem.program[0]
        self.code = read_file(self.source)
        self.tool, *self.flags = shlex.split(toolchain.command)

    def outcome(self) -> Outcome:
        size, most = submitted_size(self.code), self.toolchain.max_bytes
        if most is None or size <= most:
            return self.outcome_at_any_size()
        too_long = f"{size} bytes with \\r\\n; the limit is {most}"
        if not self.toolchain.has_limit_per_problem:
            return Outcome(Mark.FAIL, [too_long])
        mark, details = self.outcome_at_any_size()
        doubt = f"{too_long} for most problems, so check the problem's page"
        return Outcome(Mark.UNSURE if mark is Mark.OK else mark, [*details, doubt])

    def outcome_at_any_size(self) -> Outcome:
        if not all(map(shutil.which, [self.tool, *self.toolchain.runner[:1]])):
            return Outcome(Mark.SKIPPED)
        if not self.standards:
            return Outcome(Mark.SKIPPED)
        outcome = self.build_and_run()
        if outcome.mark is not Mark.FAIL or self.works_with(self.flags):
            return outcome
        return self.without_refused_flags()

    def without_refused_flags(self) -> Outcome:
        """The outcome for a toolchain that cannot build even an empty program with its flags."""
        needed = [flag for flag in self.flags if not flag.startswith(OPTIONAL_FLAGS)]
        if not self.works_with(needed):
            return Outcome(Mark.SKIPPED)
        optional = [flag for flag in self.flags if flag not in needed]
        refused = [flag for flag in optional if not self.works_with([*needed, flag])]
        self.flags = [flag for flag in self.flags if flag not in refused]
        outcome = self.build_and_run()
        note = f"built without {' '.join(refused)}, which does not work with your compiler"
        return outcome._replace(details=[*outcome.details, note])

    @functools.cached_property
    def standards(self) -> list[str]:
        """The toolchain's standards that the compiler has. "" stands for its default one."""
        wanted = self.toolchain.standards.split()
        if not wanted:
            return [""]
        command = [self.tool, "-E", "-x", "c++", os.devnull]
        found = [name for name in wanted if not self.context.run([*command, f"-std={name}"]).failed]
        return found if self.toolchain.offers_a_choice else found[:1]

    def compiler(self, standard: str, flags: Sequence[str]) -> Compiler:
        flags = ["-O2", *flags]
        if standard:
            flags.append(f"-std={standard}")
        compiler = Compiler(self.context, [self.tool], flags)
        if not self.toolchain.is_judge:
            return compiler
        compiler = compiler.as_on_a_judge()
        libraries = list(filter(None, map(self.users_copy_of, self.toolchain.libraries)))
        if not libraries:
            return compiler
        folder = self.context.runner.new_folder()
        for library in libraries:
            os.symlink(os.path.abspath(library), os.path.join(folder, os.path.basename(library)))
        return compiler.with_flags([*compiler.flags, "-isystem" + folder])

    def users_copy_of(self, library: str) -> str | None:
        """The folder of a library's headers, found as judge.py would find it."""
        users = Compiler(self.context, [self.tool], variable_words("CXXFLAGS"))
        folders = [os.path.dirname(self.source), *users.added_folders, LOCAL_FOLDER]
        paths = [os.path.join(folder, library) for folder in folders]
        return next(filter(os.path.isdir, paths), None)

    def build(self, standard: str, code: bytes) -> Program:
        """A judge gets the text alone, in an empty folder."""
        if code == self.code and not self.toolchain.is_judge:
            return NativeBuild(self.compiler(standard, self.flags), self.source).program()
        folder = self.context.runner.new_folder()
        copy = write_file(os.path.join(folder, os.path.basename(self.source)), code)
        try:
            return NativeBuild(self.compiler(standard, self.flags), copy).program()
        except BuildError as error:
            said = [line.replace(copy, self.source) for line in error.details]
            raise BuildError(self.source, said, error.output) from None

    def works_with(self, flags: Sequence[str]) -> bool:
        """Whether the toolchain can build and run a trivial program with these flags."""
        source = write_file(self.context.runner.new_folder() + "/probe.cpp", PROBE)
        try:
            built = NativeBuild(self.compiler(self.standards[0], flags), source).program()
            run = self.judge.runner.capture(Call(with_runner(self.toolchain.runner, built)))
            return not run.failed
        except (BuildError, OSError):
            return False

    def build_and_run(self) -> Outcome:
        """The outcome under the first standard with which the file builds."""
        errors = []
        for standard in self.standards:
            try:
                built = self.build(standard, self.code)
            except BuildError as error:
                errors.append(error)
                if missing_header(error):  # Another standard would miss it too.
                    break
                continue
            outcome = self.outcome_of_program(standard, built)
            return outcome._replace(details=[*self.standard_advice(standard), *outcome.details])
        return self.outcome_of_error(errors[0])

    def standard_advice(self, standard: str) -> list[str]:
        usual = self.standards[0]
        if standard == usual:
            return []
        return [f"the file needs {standard_name(standard)}, and fails as {standard_name(usual)}"]

    def untried_standards(self) -> list[str]:
        """A line for each standard that the judge would try, and that the compiler lacks."""
        wanted = self.toolchain.standards.split()
        if not self.toolchain.offers_a_choice:
            wanted = wanted[:1]
        lacking = [standard for standard in wanted if standard not in self.standards]
        return [
            f"not tried: {standard_name(name)}, as your compiler is too old" for name in lacking
        ]

    def outcome_of_error(self, error: BuildError) -> Outcome:
        header = missing_header(error)
        if header is None or not self.toolchain.is_judge:
            return Outcome(Mark.FAIL, [*error.details, *self.untried_standards()])
        if self.may_be_on_judge(header) and not os.path.exists(self.beside(header)):
            return Outcome(Mark.UNSURE, [f"not tried: the judge may have {header}, but you do not"])
        return missing_header_outcome(header)

    def beside(self, header: str) -> str:
        return os.path.join(os.path.dirname(self.source), header)

    def may_be_on_judge(self, header: str) -> bool:
        """Whether a header may be on the judge."""
        folder, _, _ = header.partition("/")
        return folder in self.toolchain.libraries or comes_with_compiler(header)

    def outcome_of_program(self, standard: str, built: Program) -> Outcome:
        if self.toolchain.is_judge:
            for header in built.custom_headers:
                if not self.may_be_on_judge(header):
                    return missing_header_outcome(header)
        outcome = self.run_cases(built)
        if outcome.mark is Mark.FAIL or not self.toolchain.is_windows:
            return outcome
        if outcome.mark is Mark.OK:
            outcome = self.with_narrow_long(standard)
        doubts = windows_doubts(self.code)
        if doubts and outcome.mark is not Mark.FAIL:
            return Outcome(Mark.UNSURE, [*outcome.details, *doubts])
        return outcome

    def with_narrow_long(self, standard: str) -> Outcome:
        code = narrowed(self.code)
        if code != self.code:
            try:
                outcome = self.run_cases(self.build(standard, code))
            except BuildError:
                why = "and the file does not build here with such a `long`"
                return Outcome(Mark.UNSURE, [f"not tried: {NARROW_LONG}, {why}"])
            if outcome.mark is not Mark.OK:
                advice = f"{NARROW_LONG}; write `long long`"
                return outcome._replace(details=[advice, *outcome.details])
        hidden = hidden_longs(self.code)
        if hidden:
            return Outcome(Mark.UNSURE, [f"not tried: {', '.join(hidden)}, as {NARROW_LONG}"])
        return Outcome(Mark.OK)

    def run_cases(self, built: Program) -> Outcome:
        is_limited = self.toolchain.limits_address_space and sys.platform == "linux"
        if is_limited:  # Those judges leave the stack unlimited.
            built = built._replace(stack_bytes=resource.RLIM_INFINITY)
        outcome = Outcome(Mark.OK)
        if not self.problem.cases:
            outcome = Outcome(Mark.UNSURE, [NO_CASES])
        elif all(case.is_unchecked for case in self.problem.cases):
            outcome = Outcome(Mark.UNSURE, ["not checked, because no case has an answer"])
        for case in self.problem.cases:
            runner, note = self.toolchain.runner, ""
            if is_limited:
                runner = with_ulimit(f"-v {int(case.rules.memory_limit * 1024)}")
                note = ", with address space limited, so that unused arrays count"
            if self.toolchain.slow:
                case = case._replace(rules=case.rules.for_sanitizers())
            result = self.judge.judge(with_runner(runner, built), case)
            title = f"{result.verdict.name} on {case.name}"
            if result.verdict is Verdict.JE:  # That is not the program's fault.
                outcome = Outcome(Mark.UNSURE, [title, *result.details])
            elif result.failed:
                return Outcome(Mark.FAIL, [title + note, *result.details])
        return outcome
