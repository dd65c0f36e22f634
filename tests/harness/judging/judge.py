"""From a program and a case to a verdict."""

from __future__ import annotations

import os
import threading

from harness.building.builder import Builder
from harness.building.lone_copy import with_users_name
from harness.errors import BuildError, UsageError
from harness.files import CHUNK, read_file, require_disk_space, stamp
from harness.judging.control import Control, can_pass_by_helper
from harness.judging.difference import difference
from harness.judging.protocols import PROTOCOLS, has_crashed, helper_verdict
from harness.judging.scores import MESSAGE_BYTES
from harness.judging.verdicts import (
    failure_of,
    full_heap,
    silence_hint,
    transcript,
    with_cause,
    without_answer,
)
from harness.model import Case, Program, Result, Verdict
from harness.rules import HELPER_RULES, Rules, Words
from harness.running.exchange import ExchangeResult
from harness.running.process import Call
from harness.running.runner import Runner


def exchange_verdict(result: Result, exchange: ExchangeResult, case: Case) -> Result:
    """The verdict on an exchange, given the interactor's.

    The side that failed first is to blame. The other side may have failed only as a result.
    """
    interactor = exchange.interactor
    if exchange.cut_short and has_crashed(interactor) and not interactor.stop_reason:
        reason = "the program ended while the interactor waited for more"
        its_words = result.details[1:]  # The first line says to fix the interactor.
        result = Result(Verdict.WA, [reason, *its_words])
    if exchange.solution.stop_reason or result.passed or exchange.cut_short:
        return failure_of(exchange.solution, case) or result
    return result


class Judge:
    def __init__(self, runner: Runner, *, show: bool = False) -> None:
        self.runner = runner
        self.show = (
            show  # Whether a helper's words are kept for a pass too, and an exchange in full.
        )
        self.builder = Builder(runner)
        self.helpers: dict[Words, Program | BuildError] = {}
        self.controls: dict[tuple[Words, Words, str], Control] = {}
        self.controls_lock = threading.Lock()

    def helper(self, words: Words) -> Program:
        """A program that helps to judge. It is built once, and runs in the user's folder."""
        if words not in self.helpers:
            try:
                self.helpers[words] = self.builder.helper(words)._replace(isolated=False)
            except BuildError as error:
                self.helpers[words] = error
        built = self.helpers[words]
        if isinstance(built, BuildError):
            raise built
        return built

    def prepare(self, rules: Rules) -> None:
        """Build the helpers that these rules name."""
        if rules.interactor and (rules.files or not PROTOCOLS[rules.protocol].interactor):
            raise UsageError("--interactor cannot be used with --files or with --protocol cms")
        for words in (rules.interactor, rules.checker):
            if words:
                self.helper(words)

    def control_for(self, case: Case) -> Control | None:
        """The control run of the case's helpers. It starts on the first case that is given here."""
        if not can_pass_by_helper(case):
            return None
        key = (case.rules.checker, case.rules.interactor, case.rules.protocol)
        with self.controls_lock:
            if key not in self.controls:
                self.controls[key] = Control(self.runner, self.run_case, case)
            return self.controls[key]

    def judge(self, program: Program, case: Case) -> Result:
        """One case's verdict. Its run holds the start of the output."""
        if case.fault:
            return Result(Verdict.JE, [case.fault])
        try:
            self.prepare(case.rules)
        except BuildError as error:
            return Result(Verdict.JE, [str(error)])
        control = self.control_for(case)
        patience = max(HELPER_RULES.time_limit, 2 * case.rules.time_limit)
        result = self.run_case(program, case, patience)
        if result.passed and not self.show:
            result = result._replace(details=())
        if result.passed and control:
            result = control.confirmed(result)
        for path, facts in case.stamps:
            if stamp(path) != facts:
                result = Result(Verdict.JE, [f"{path} was changed while judging"], result.run)
        if result.run is None:
            return result
        run = result.run._replace(errors=with_users_name(result.run.errors, program.copy))
        result = result._replace(run=run)
        return with_cause(result, run, program) if result.failed else result

    def run_case(self, program: Program, case: Case, patience: float) -> Result:
        """An interactor gets `patience` seconds."""
        call = Call(program, case.args, case.rules, expected_error=case.refusal or b"")
        try:
            if case.rules.interactor:
                return self.interact(call, case, patience)
            return self.run_on_input(call, case)
        except (OSError, UsageError) as error:
            return Result(Verdict.JE, [f"cannot run this case: {error}"])

    def run_on_input(self, call: Call, case: Case) -> Result:
        with self.runner.finished(call, case.input) as (run, output, folder):
            run = run._replace(output=read_file(output, CHUNK))
            result = failure_of(run, case)
            if result is None and case.expected is not None and not case.is_unchecked:
                result = self.check(output, case)
            if result is None or result.failed:
                require_disk_space(self.runner.folder)
                result = full_heap(run) or result
            if case.is_unchecked:
                return (result or Result(Verdict.NC))._replace(run=run)
            if result is None or case.expected is None:
                return without_answer(run, case, result)
            if result.failed and folder and not run.output:
                result = result.with_details(silence_hint(folder, case.rules))
        return result._replace(run=run)

    def check(self, output: str, case: Case) -> Result:
        """The verdict on a file of output."""
        if case.rules.checker and case.refusal is None:
            return self.ask_checker(output, case)
        lines = difference(output, case, self.runner.workers.check)
        return Result(Verdict.WA if lines else Verdict.AC, lines)

    def ask_checker(self, output: str, case: Case) -> Result:
        rules = case.rules
        protocol = PROTOCOLS[rules.protocol]
        stdin = output if protocol.has_output_on_stdin else os.devnull
        with self.runner.scratch() as feedback:
            args = self.helper_arguments(protocol.checker, case, output, feedback)
            run = self.runner.capture(Call(self.helper(rules.checker), args), stdin, MESSAGE_BYTES)
            return helper_verdict("checker", run, rules, feedback)

    def helper_arguments(self, names: str, case: Case, output: str, feedback: str) -> list[str]:
        paths = {
            "input": case.input,
            "answer": case.expected or os.devnull,
            "output": output,
            "feedback": feedback + "/",
        }
        args = [os.path.join(self.runner.working_folder, paths[name]) for name in names.split()]
        if PROTOCOLS[case.rules.protocol].gets_package_flags:
            args += case.rules.validator_args
        return args

    def interact(self, call: Call, case: Case, patience: float) -> Result:
        rules = case.rules
        protocol = PROTOCOLS[rules.protocol]
        with self.runner.scratch() as feedback:
            interactor_output = os.path.join(feedback, "output")
            args = self.helper_arguments(protocol.interactor, case, interactor_output, feedback)
            helper_rules = HELPER_RULES._replace(time_limit=patience)
            helper = Call(self.helper(rules.interactor), args, helper_rules)
            exchange = self.runner.run_interactive(call, helper, protocol.accepts)
            its_verdict = helper_verdict("interactor", exchange.interactor, rules, feedback)
            result = exchange_verdict(its_verdict, exchange, case)
            if result.passed and protocol.interactor_writes_output:
                checked = self.check_interactor_output(interactor_output, case)
                if checked and (not checked.passed or checked.score is not None):
                    result = checked
        if not result.passed:
            result = full_heap(exchange.solution) or result
        if self.show or not result.passed:
            result = result.with_details(transcript(exchange.record, whole=self.show))
        said = b"".join(text for speaker, text in exchange.record if speaker == "solution")
        return result._replace(run=exchange.solution._replace(output=said[:CHUNK]))

    def check_interactor_output(self, path: str, case: Case) -> Result | None:
        """A testlib interactor may accept anything, and write a file for a checker to judge."""
        if not stamp(path):
            path = os.devnull
        can_compare = read_file(path, 1) and read_file(case.expected or os.devnull, 1)
        if not case.rules.checker and not can_compare:
            return None
        result = self.check(path, case)
        if result.passed:
            return result
        title = "in the output file that the interactor wrote:"
        return result._replace(details=[title, *result.details])
