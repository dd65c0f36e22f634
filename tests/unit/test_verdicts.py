"""What the end of a run says of a solution."""

import unittest

from support import ended

from harness.judging.control import can_pass_by_helper
from harness.judging.judge import exchange_verdict
from harness.judging.verdicts import FULL_JAVA_HEAP, failure_of, full_heap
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

    def test_a_refusal_that_did_not_come(self):
        case = CASE._replace(refusal=b"bad")
        for run, came in (
            (ended(0), "exit status 0"),
            (ended(2, found=False), "without that text"),
        ):
            self.assertRegex(failure_of(run, case).details[0], f"with 'bad', got .*{came}")

    def test_a_broken_limit_comes_before_a_full_heap(self):
        self.assertIsNone(full_heap(ended(-9, StopReason.TIME, FULL_JAVA_HEAP)))

    def test_an_interactor_is_excused_only_for_a_crash_at_the_end_of_its_input(self):
        for interactor, verdict in (
            (ended(-11), "WA"),
            (ended(3), "JE"),
            (ended(-9, StopReason.TIME), "JE"),
        ):
            exchange = ExchangeResult(ended(), interactor, True, [])
            self.assertEqual(
                exchange_verdict(Result(Verdict.JE), exchange, CASE).verdict.name, verdict
            )

    def test_only_a_case_that_a_helper_could_pass_gets_a_control_run(self):
        case = CASE._replace(rules=Rules(checker=("c",)))
        self.assertTrue(can_pass_by_helper(case))
        for change in (
            {"fault": "x"},
            {"is_unchecked": True},
            {"expected": None},
            {"rules": Rules()},
        ):
            self.assertFalse(can_pass_by_helper(case._replace(**change)), change)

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
