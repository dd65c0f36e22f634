"""What the end of a run says of a solution."""

import unittest

from support import ended

from harness.judging.judge import exchange_verdict
from harness.judging.verdicts import failure_of
from harness.model import Case, Result, StopReason, Verdict
from harness.rules import Rules
from harness.running.exchange import ExchangeResult

CASE = Case("1", Rules())


class Endings(unittest.TestCase):
    def test_any_signal_or_exit_status_is_a_run_time_error(self):
        self.assertIsNone(failure_of(ended(0), CASE))
        for status in (-11, 1, 2, 255):
            self.assertEqual(failure_of(ended(status), CASE).verdict, Verdict.RE)

    def test_each_limit_has_its_verdict(self):
        verdicts = [
            failure_of(ended(0, stop_reason), CASE).verdict.name for stop_reason in StopReason
        ]
        self.assertEqual(verdicts, ["TLE", "MLE", "OLE", "TLE", "TLE", "TLE"])

    def test_who_is_to_blame_in_an_exchange(self):
        for interactor_says, solution, cut_short, verdict in [
            ("AC", ended(5), False, "RE"),
            ("WA", ended(5), False, "WA"),
            ("WA", ended(5), True, "RE"),
            ("WA", ended(-9, StopReason.TIME), False, "TLE"),
        ]:
            exchange = ExchangeResult(solution, ended(), cut_short, [])
            result = exchange_verdict(Result(Verdict[interactor_says]), exchange, CASE)
            self.assertEqual(result.verdict.name, verdict)
