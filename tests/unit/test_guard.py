"""The limits of a run, from the rules to the launcher's guard."""

import os
import signal
import unittest
from unittest import mock

from support import FolderTest

from harness.files import MB
from harness.model import Program, StopReason
from harness.rules import Rules
from harness.running import guard, usage
from harness.running.exchange import Side
from harness.running.process import Call, request_for

RULES = Rules(time_limit=1, memory_limit=100, output_limit=1)
CALL = Call(Program(("a",)), rules=RULES)


class Limits(FolderTest):
    def setUp(self):
        super().setUp()
        self.kill = self.enter(mock.patch.object(guard, "kill"))
        self.send = self.enter(mock.patch.object(os, "kill"))
        request = request_for(CALL, "", {})
        request.stall_seconds = RULES.stall_limit
        self.guard = guard.Guard(request, pid=0, errors=0)

    def enter(self, patch):
        self.addCleanup(patch.stop)
        return patch.start()

    def reason_after_check(self, states="R", passed=0.02, **used):
        seen = usage.Usage()
        vars(seen).update(states=states, **used)
        with mock.patch.object(guard, "usage_of", return_value=seen):
            self.guard.check_usage(passed)
        return self.guard.report.stop_reason

    def breach_after_end(self, status=0, user=0, system=0):
        used = mock.Mock(ru_utime=user, ru_stime=system, ru_maxrss=0)
        with mock.patch.object(os, "wait4", return_value=(1, status, used)):
            self.guard.reap()
        return self.guard.report.stop_reason

    def test_time_just_at_and_over_the_limit(self):
        self.assertEqual(self.reason_after_check(seconds=1), "")
        self.assertEqual(self.reason_after_check(seconds=1.01), "TIME")

    def test_system_time_counts(self):
        self.assertEqual(self.breach_after_end(user=0.6, system=0.6), "TIME")

    def test_memory_just_at_and_over_the_limit(self):
        self.assertEqual(self.reason_after_check(megabytes=100), "")
        self.assertEqual(self.reason_after_check(megabytes=100.5), "MEMORY")

    def test_the_peak_of_memory_is_kept(self):
        self.reason_after_check(megabytes=90)
        self.breach_after_end()
        self.assertEqual(self.guard.report.megabytes, 90)

    def test_output_just_at_and_over_the_limit(self):
        self.guard.request.outputs = [str(self.folder / "out")]
        for size, stop_reason in ((MB, ""), (MB + 1, "OUTPUT")):
            self.write({"out": bytes(size)})
            self.assertEqual(self.reason_after_check(), stop_reason)

    def test_another_file_that_grows_too_large(self):
        self.assertEqual(self.breach_after_end(status=signal.SIGXFSZ), "OUTPUT")

    def test_a_program_that_is_aborted_gets_a_little_more_time(self):
        vars(self.guard.request).update(last_signal=signal.SIGABRT, last_seconds=2)
        for seconds in (1.1, 2):
            self.reason_after_check(seconds=seconds)
        self.send.assert_called_once_with(0, signal.SIGABRT)
        self.kill.assert_not_called()
        self.reason_after_check(seconds=3.2)
        self.kill.assert_called_once()

    def test_only_waiting_is_a_stall(self):
        self.assertEqual(self.reason_after_check("SR", passed=60), "")
        self.assertEqual(self.reason_after_check("S", passed=3), "")
        self.assertEqual(self.reason_after_check("S", passed=0.3), "STALL")


class Measuring(unittest.TestCase):
    def test_time_includes_the_children_that_have_ended(self):
        fields = [b"R", *[b"0"] * 21]
        fields[11:15] = [b"%d" % (n * os.sysconf("SC_CLK_TCK")) for n in (1, 2, 4, 8)]
        seen = usage.Usage()
        with mock.patch.object(usage, "stat_fields", return_value=fields):
            usage.add_process(seen, "")
        self.assertEqual(seen.seconds, 15)

    def test_all_that_is_said_to_an_interactor_counts_as_output(self):
        side = Side("solution", mock.Mock(call=CALL))
        side.output = os.open("/dev/zero", os.O_RDONLY)
        self.addCleanup(side.close)
        for _ in range(17):
            side.process.stop.assert_not_called()
            side.read()
        side.process.stop.assert_called_once_with(StopReason.OUTPUT)
