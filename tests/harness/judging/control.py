"""The control run: a checker or an interactor must reject nonsense, or its passes prove nothing."""

from __future__ import annotations

import threading
from typing import Callable

from harness.judging.protocols import PROTOCOLS
from harness.model import Case, Program, Result, Verdict
from harness.running.runner import Runner
from harness.running.usage import TICK

NONSENSE = "nonsense ~ nonsense"
# A sloppy interactor spins at the end of its input. It has only one line to read here.
INTERACTOR_SECONDS = 1

RunCase = Callable[[Program, Case, float], Result]  # The number is the interactor's time limit.


def can_pass_by_helper(case: Case) -> bool:
    if case.fault or case.is_unchecked:
        return False
    has_answer = case.expected is not None and case.refusal is None
    return bool(case.rules.interactor or (case.rules.checker and has_answer))


class Control:
    """It runs beside the cases. Only a pass waits for it."""

    def __init__(self, runner: Runner, run_case: RunCase, case: Case) -> None:
        self.workers = runner.workers
        self.rules = case.rules
        case = case._replace(args=(), rules=case.rules._replace(files=()))
        pool = runner.cleanup.enter_context(self.workers.pool(1))
        self.result = pool.submit(run_case, Program(("echo", NONSENSE)), case, INTERACTOR_SECONDS)
        self.has_ended = threading.Event()
        self.result.add_done_callback(lambda _: self.has_ended.set())

    def confirmed(self, passed: Result) -> Result:
        """The pass, or JE if nonsense passed too."""
        while not self.has_ended.wait(TICK):
            self.workers.check()
        control = self.result.result()
        if not control.passed:
            return passed
        role = "checker" if self.rules.checker else "interactor"
        details = [
            f"the {role} accepts nonsense: it passed the output '{NONSENSE}'",
            f"to reject an output, it must {PROTOCOLS[self.rules.protocol].how_to_reject}",
            *control.details,
        ]
        return Result(Verdict.JE, details, passed.run)
