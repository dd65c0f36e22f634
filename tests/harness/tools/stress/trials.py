"""One trial of stress testing: make an input, ask the oracle, and judge the solution."""

from __future__ import annotations

import contextlib
import marshal
import os
import shlex
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.errors import UsageError
from harness.files import read_file, write_file
from harness.judging.judge import Judge
from harness.judging.protocols import PROTOCOLS
from harness.model import Case, Result, Run, Verdict
from harness.rules import HELPER_RULES
from harness.running.process import Call
from harness.tools.stress.setups import Setup
from harness.tools.stress.shrink_draws import Draws


class Input(NamedTuple):
    text: bytes
    seed: int
    args: Sequence[str]  # For the solution and the oracle.
    size: int | None = None
    draws: Draws = ()  # If they were recorded: those that a Python script made the text from.


class Trial(NamedTuple):
    input: Input
    expected: bytes | None  # None with no oracle.
    result: Result

    @property
    def output(self) -> bytes:
        """The start of the solution's output."""
        return self.result.run.output if self.result.run else b""


class HelperError(UsageError):
    """A program other than the solution did not succeed, perhaps on an input."""

    def __init__(self, message: str, given: Input | None = None) -> None:
        super().__init__(message)
        self.given = given


def output_of(role: str, run: Run, given: Input | None = None) -> bytes:
    if not run.failed:
        return run.output
    message = f"the {role} failed ({run.exit_text})"
    for last_line in run.errors.splitlines()[-1:]:
        message += ": " + last_line[:200].decode(errors="replace")
    raise HelperError(message, given)


class Trials:
    def __init__(self, judge: Judge, setup: Setup) -> None:
        self.judge = judge
        self.runner = judge.runner
        self.setup = setup

    @contextlib.contextmanager
    def file(self, content: bytes) -> Iterator[str]:
        with self.runner.scratch_file() as path:
            yield write_file(path, content)

    def blank(self, seed: int) -> Input:
        """An input with a seed and arguments, but no text yet."""
        sets = self.setup.argument_sets
        return Input(b"", seed, sets[seed % len(sets)])

    def generate(self, like: Input, tape: str = "") -> Input:
        """The generator's text for the seed, the arguments and the size of an input."""
        variables = {"ARGS": shlex.join(like.args)}
        if like.size:
            variables["SIZE"] = str(like.size)
        if self.setup.generator.launcher:
            variables["JUDGE_TAPE"] = tape
        call = Call(self.setup.generator, [str(like.seed)], variables=variables)
        return like._replace(text=output_of("generator", self.runner.capture(call)), draws=())

    def record(self, like: Input, replayed: Draws | None = None) -> Input:
        """As generate(), with the draws. That is several times slower, so only shrinking asks."""
        with self.file(b"" if replayed is None else marshal.dumps(list(replayed))) as tape:
            given = self.generate(like, tape)
            saved = read_file(tape)
        return given._replace(draws=marshal.loads(saved) if saved else ())

    def validate(self, given: Input) -> None:
        if self.setup.validator is None:
            return
        with self.file(given.text) as stdin:
            run = self.runner.capture(Call(self.setup.validator), stdin)
        if run.stop_reason or run.status != PROTOCOLS["kattis"].accepts:
            output_of("validator", run, given)

    def ask_oracle(self, given: Input, stdin: str) -> bytes | None:
        if self.setup.oracle is None:
            return None
        call = Call(
            self.setup.oracle, given.args, HELPER_RULES._replace(files=self.setup.rules.files)
        )
        return output_of("oracle", self.runner.capture(call, stdin), given)

    def make_case(self, given: Input, stdin: str, answer: str | None) -> Case:
        """`stdin` and `answer` are files. There is no answer without an oracle."""
        rules = self.setup.rules
        is_unchecked = answer is None and not rules.checker and not rules.interactor
        return Case("", rules, stdin, answer or os.devnull, given.args, is_unchecked=is_unchecked)

    def run(self, given: Input) -> Trial:
        with contextlib.ExitStack() as files:
            stdin = files.enter_context(self.file(given.text))
            expected = self.ask_oracle(given, stdin)
            answer = None if expected is None else files.enter_context(self.file(expected))
            result = self.judge.judge(self.setup.solution, self.make_case(given, stdin, answer))
        if result.verdict is Verdict.JE:
            raise HelperError(" ".join(line.strip() for line in result.details[:4]), given)
        return Trial(given, expected, result)
