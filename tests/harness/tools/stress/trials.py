"""One trial of stress testing: make an input, ask the oracle, and judge the solution."""

from __future__ import annotations

import contextlib
import marshal
import os
import shlex
import sys
import threading
from collections.abc import Sequence
from typing import NamedTuple

from harness.errors import UsageError
from harness.files import write_file
from harness.home import module_command
from harness.judging.judge import Judge
from harness.model import Case, Program, Result, Run, Verdict
from harness.rules import TOOL_RULES, Rules
from harness.running.process import Call
from harness.tools.stress.shrink_draws import Draws


class Setup(NamedTuple):
    name: str
    solution: Program
    oracle: Program
    generator: Program
    validator: Program | None
    oracle_validates: bool
    argument_sets: Sequence[Sequence[str]]  # The seed picks one.
    rules: Rules
    folder: str  # Where a failure is saved.


class Input(NamedTuple):
    text: bytes
    seed: int
    size: int | None = None
    draws: Draws = ()  # If the generator is a Python script: those that it made the text from.


class Trial(NamedTuple):
    input: Input
    args: Sequence[str]
    expected: bytes
    result: Result


class ToolError(UsageError):
    """A program other than the solution did not succeed."""


def forked(program: Program, *modes: str) -> Program:
    """The program, run by forking.py if it is a Python script."""
    python, *rest = program.command
    if python != sys.executable or not rest or not os.path.isabs(rest[0]):
        return program
    return program._replace(
        launcher=(*module_command("harness.tools.stress.forking"), rest[0], *modes)
    )


def output_of(role: str, run: Run) -> bytes:
    if run.failed:
        said = b"".join(run.errors.splitlines()[-1:])[:200].decode(errors="replace")
        raise ToolError(f"the {role} failed ({run.ending})" + f": {said}" * bool(said))
    return run.output


class Trials:
    def __init__(self, session: Judge, setup: Setup) -> None:
        self.session, self.setup = session, setup

    def file(self, name: str, content: bytes) -> str:
        """A scratch file of this thread's own."""
        path = f"{self.session.runner.folder}/{name}-{threading.get_ident()}"
        with contextlib.suppress(FileNotFoundError):
            os.unlink(path)  # Some file systems write a file to disk if it is emptied and refilled.
        return write_file(path, content)

    def arguments(self, seed: int) -> Sequence[str]:
        return self.setup.argument_sets[seed % len(self.setup.argument_sets)]

    def generate(
        self, seed: int, args: Sequence[str], size: int | None = None, draws: Draws | None = None
    ) -> Input:
        generator = self.setup.generator
        env = {"ARGS": shlex.join(args), **({"SIZE": str(size)} if size else {})}
        if generator.launcher:
            env["DRAWS"] = self.file("draws", b"" if draws is None else marshal.dumps(list(draws)))
        text = output_of(
            "generator", self.session.runner.capture(Call(generator, [str(seed)], variables=env))
        )
        if not generator.launcher:
            return Input(text, seed, size)
        with open(env["DRAWS"], "rb") as file:
            saved = file.read()
        return Input(text, seed, size, marshal.loads(saved) if saved else ())

    def validate(self, text: bytes) -> None:
        if self.setup.validator:
            output_of(
                "validator",
                self.session.runner.capture(Call(self.setup.validator), self.file("in", text)),
            )

    def run(self, given: Input, args: Sequence[str]) -> Trial:
        setup, stdin = self.setup, self.file("in", given.text)
        expected = output_of(
            "oracle",
            self.session.runner.capture(
                Call(setup.oracle, args, TOOL_RULES._replace(files=setup.rules.files)), stdin
            ),
        )
        case = Case("", setup.rules, stdin, self.file("expected", expected), args)
        result = self.session.judge(setup.solution, case)
        if result.verdict == Verdict.JE:
            raise ToolError(" ".join(line.strip() for line in result.details[:4]))
        return Trial(given, args, expected, result)
