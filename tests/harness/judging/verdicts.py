"""Gives verdicts."""

from __future__ import annotations

import argparse
import contextlib
import os
import re
from collections.abc import Iterator, Mapping, Sequence

from harness.building.builder import Builder
from harness.errors import UsageError
from harness.files import CHUNK, MB, anchored, names_in, read_file, require_room, stamp, write_file
from harness.judging.compare import holds
from harness.judging.difference import compare
from harness.judging.protocols import PROTOCOLS, tool_verdict
from harness.model import Breach, Case, Program, Result, Run, Verdict
from harness.rules import TOOL_RULES, Rules, Words
from harness.running.process import Call, ending
from harness.terminal import block, printable


def failure_of(run: Run, case: Case) -> Result | None:
    """The verdict of a run that ended badly, whatever it printed."""
    refuses = case.refusal is not None
    if run.breach:
        return Result(
            {Breach.MEMORY: Verdict.MLE, Breach.OUTPUT: Verdict.OLE}.get(run.breach, Verdict.TLE),
            [run.ending],
        )
    if run.status not in ((0, 2) if refuses else (0,)):
        no_heap = b"java.lang.OutOfMemoryError: Java heap" in run.errors
        return Result(Verdict.MLE if no_heap else Verdict.RE, [run.ending])
    if refuses and (run.status == 0 or not run.found):
        text = printable(case.refusal or b"")
        came = "exit status 0" if run.status == 0 else "one without that text"
        return Result(Verdict.WA, [f"expected a refusal (exit status 2) with '{text}', got {came}"])
    return None


def error_lines(run: Run, most: int = 12) -> list[str]:
    """The end of standard error. Of a sanitizer's report, only the summary line."""
    summary = re.search(rb"^SUMMARY: \w+Sanitizer.*", run.errors, re.MULTILINE)
    return block("standard error", summary[0] if summary else run.errors, most, tail=True)


class Judge(Builder):
    """Builds programs, runs them and gives verdicts. Use it in a `with` statement."""

    def __init__(self, jobs: int | None = None) -> None:
        super().__init__(jobs)
        self.tools: dict[Words, Program] = {}

    def tool(self, words: Words) -> Program:
        """A program that helps to judge. It is built once, and runs in the user's folder."""
        if words not in self.tools:
            self.tools[words] = self.program(words, helper=True)._replace(isolated=False)
        return self.tools[words]

    def solution(self, words: Words, options: argparse.Namespace) -> Program:
        """A program that is on trial, built as the options of Parser.add_building() say."""
        program = self.program(words, local=options.local, sanitize=options.sanitize)
        if options.built and not program.isolated:
            return Program(anchored(program.command, "."), isolated=True)
        return program

    def folder_for(self, program: Program, rules: Rules) -> contextlib.AbstractContextManager[str]:
        return self.scratch() if program.isolated or rules.files else contextlib.nullcontext("")

    def run(
        self,
        program: Program,
        args: Sequence[str] = (),
        stdin: str = os.devnull,
        env: Mapping[str, str] | None = None,
        files: Sequence[str] = (),
    ) -> Run:
        """Run a program that is not on trial, under generous limits."""
        rules = TOOL_RULES._replace(files=files)
        with self.folder_for(program, rules) as folder:
            return self.execute_in(Call(program, args, rules, folder, env), stdin)

    def execute_in(self, call: Call, stdin: str) -> Run:
        """Run a call. With --files, its input and its output are files in its folder."""
        if not call.rules.files:
            return self.execute(call, stdin)
        source, target = (os.path.join(call.folder, name) for name in call.rules.files)
        write_file(source, read_file(stdin))
        if not call.program.isolated:
            command = anchored(call.program.command, ".")
            call = call._replace(program=call.program._replace(command=command))
        run = self.execute(call)
        limit = int(call.rules.output_limit * MB)
        output = read_file(target, min(stamp(target)[1], limit + 1)) if stamp(target) else b""
        if len(output) > limit and not run.breach:
            return run._replace(breach=Breach.OUTPUT, ending=ending(0, Breach.OUTPUT, call.rules))
        return run._replace(output=output)

    def judge(self, program: Program, case: Case) -> Result:
        """One case's verdict."""
        rules = case.rules
        if case.fault:
            return Result(Verdict.JE, [case.fault])
        if rules.interactor and (rules.files or not PROTOCOLS[rules.protocol].interactor):
            raise UsageError("--interactor goes with neither --files nor --protocol cms")
        for words in filter(None, (rules.interactor, rules.checker)):
            if not (tool := self.tool(words)).command:
                return Result(Verdict.JE, [f"cannot build {words[0]}", *tool.warnings])
        try:
            with self.folder_for(program, rules) as folder:
                call = Call(program, case.args, rules, folder, wanted=case.refusal or b"")
                result = (self.interact if rules.interactor else self.feed)(call, case)
                if result.verdict is not Verdict.AC and folder:
                    require_room(folder)
        except (OSError, ValueError, UsageError) as error:
            result = Result(Verdict.JE, [f"cannot run this case: {error}"])
        for path, facts in case.stamps:
            if stamp(path) != facts:
                result = Result(Verdict.JE, [f"{path} was changed while judging"], result.run)
        if result.run is None:
            return result
        errors = error_lines(result.run) if result.verdict is not Verdict.AC else []
        run = result.run._replace(output=result.run.output[:CHUNK])
        return Result(result.verdict, [*result.details, *errors], run)

    def feed(self, call: Call, case: Case) -> Result:
        run = self.execute_in(call, case.input)
        if case.expected is None:
            lines = ["no expected output: add its file, such as " + case.name + ".out"]
            lines += [run.ending] * run.failed
            lines += block("output", run.output[:CHUNK], 100) or ["it printed nothing"]
            return Result(Verdict.JE, lines, run)
        verdict, details, _ = failure_of(run, case) or self.check(run.output, case)
        if verdict is not Verdict.AC and call.folder and not run.output:
            details = [*details, *silence_hint(call)]
        return Result(verdict, details, run)

    def check(self, output: bytes, case: Case) -> Result:
        if not case.rules.checker or case.refusal is not None:
            path = case.expected or os.devnull
            difference = [] if holds(path, output) else compare(output, read_file(path), case.rules)
            return Result(Verdict.WA if difference else Verdict.AC, difference)
        with self.scratch() as folder:
            path = write_file(folder + "/output", output)
            stdin = path if case.rules.protocol == "kattis" else os.devnull
            run = self.execute(self.tool_call("checker", case, folder), stdin)
            return tool_verdict("checker", run, case.rules, folder)

    def tool_call(self, role: str, case: Case, folder: str) -> Call:
        paths = {"input": case.input, "answer": case.expected or os.devnull}
        paths.update(output=folder + "/output", feedback=folder + "/")
        names = getattr(PROTOCOLS[case.rules.protocol], role).split()
        args = [os.path.join(self.home, paths[name]) for name in names]
        patience = max(TOOL_RULES.time_limit, 2 * case.rules.time_limit * (role == "interactor"))
        rules = TOOL_RULES._replace(time_limit=patience)
        return Call(self.tool(getattr(case.rules, role)), args, rules)

    def interact(self, call: Call, case: Case) -> Result:
        accepts = PROTOCOLS[case.rules.protocol].accepts
        with self.scratch() as folder:
            interactor = self.tool_call("interactor", case, folder)
            run, its_run, exchange = self.join(call, interactor, accepts)
            result = tool_verdict("interactor", its_run, case.rules, folder)
            # Whoever went wrong first is to blame, as the other may only have lost its partner.
            if run.breach or result.verdict is Verdict.AC or exchange.cut_short:
                result = failure_of(run, case) or result
            if result.verdict is Verdict.AC and case.rules.protocol == "testlib":
                result = self.check_passed_on(folder + "/output", case)
        details = (
            [*result.details, *exchange.transcript()] if result.verdict is not Verdict.AC else []
        )
        said = b"".join(text for speaker, text in exchange.record if speaker == "solution")
        return Result(result.verdict, details, run._replace(output=said))

    def check_passed_on(self, path: str, case: Case) -> Result:
        """A testlib interactor may accept anything, and write a file for a checker to judge."""
        text = read_file(path) if stamp(path) else b""
        if not (case.rules.checker or (text and read_file(case.expected or os.devnull, 1))):
            return Result(Verdict.AC)
        verdict, details, _ = self.check(text, case)
        return Result(verdict, ["in what the interactor wrote for a checker:", *details])

    @contextlib.contextmanager
    def judge_all(self, program: Program, cases: Sequence[Case]) -> Iterator[Iterator[Result]]:
        """Gives the verdicts in order. A case that stalled beside others is tried again alone."""
        crowded = min(self.jobs, len(cases)) > 1

        def stalled(result: Result) -> bool:
            return crowded and result.run is not None and result.run.breach is Breach.STALL

        def second_pass(results: Iterator[Result]) -> Iterator[Result]:
            pairs = zip(cases, results)
            for pair in pairs:
                for case, result in [pair, *pairs] if stalled(pair[1]) else [pair]:
                    yield self.judge(program, case) if stalled(result) else result

        with self.map(lambda case: self.judge(program, case), cases) as results:
            yield second_pass(results)


def silence_hint(call: Call) -> list[str]:
    """Why a program that ran in a folder of its own may have given no output."""
    left = [name for name in names_in(call.folder) if name not in call.rules.files]
    but = f", but left {', '.join(left[:3])}" if left else ""
    if call.rules.files:
        return [f"it wrote nothing to {call.rules.files[1]}{but}"]
    return [f"it printed nothing{but}; for named files, give --files IN OUT"] if left else []
