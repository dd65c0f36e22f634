"""From the end of a checked run to a cause. The runs are made up, so nothing is built."""

import contextlib
import io
import signal
import unittest
from unittest import mock

from support import FolderTest, ended

from harness.building.checked import Checks
from harness.building.languages import JVM_DUMP
from harness.building.messages import Location
from harness.judging import checked_runs, diagnosis
from harness.judging.cause import (
    ABORTED,
    LARGE_LOCAL,
    STACK_OVERFLOW,
    STOPPED_HERE,
    calls_in_report,
    cause_lines,
    reason_in,
)
from harness.judging.checked_runs import finding_in, with_limits
from harness.judging.report import ReportRow
from harness.judging.verdicts import NO_SANITIZERS, with_cause
from harness.model import Case, Program, Result, StopReason, Verdict
from harness.rules import Rules

CASE = Case("1", Rules(time_limit=2, memory_limit=1000))
FAST, THOROUGH = Checks(is_fast=True), Checks(is_fast=False)
TIME, MEMORY = StopReason.TIME, StopReason.MEMORY
UNDEFINED = b"p/a.cpp:9:1: runtime error: overflow\n"


def report(fault, *places, before=""):
    frames = "".join(f"    #{depth} f at {place}\n" for depth, place in enumerate(places))
    return f"{before}ERROR: AddressSanitizer\n{frames}SUMMARY: AddressSanitizer: {fault}\n".encode()


def result(verdict, status=0, **facts):
    return Result(Verdict[verdict], run=ended(status)._replace(**facts))


ABORT = report("ABRT", "p/a.cpp:5")
DEEP = report("stack-overflow", *["p/a.cpp:5"] * 99)
SHALLOW = report("stack-overflow", "p/a.cpp:5")


class Reports(unittest.TestCase):
    def calls(self, errors):
        return [str(call) for call in calls_in_report(errors, ["p/a.cpp", "h.h"])]

    def test_reasons(self):
        for errors, reason in {
            b"debugging": "",
            ABORT: ABORTED,
            report("SEGV", "_Error_formatter::_M_error", before="Error: unsorted.\n\n"): "unsorted",
            report("ABRT", before="Assertion `n' failed\n"): "assertion failed: n",
            report("ABRT", before="libc++ Hardening assertion n failed: empty\n"): "empty",
            report("FPE", *["a:1"] * 99): "division by zero",
            report("FPE"): "division by zero",
            DEEP: STACK_OVERFLOW,
            SHALLOW: LARGE_LOCAL,
        }.items():
            self.assertEqual(reason_in(errors), reason)

    def test_the_user_s_lines_are_found_by_path_by_base_name_or_with_no_symbolizer(self):
        errors = report("SEGV", "vector:1", "./h.h:2", "h.h:0", "a.cpp:3", "q/a.cpp:4", "a.cpp:3")
        self.assertEqual(self.calls(errors + b"    #0 new at a.cpp:7\n"), ["h.h:2", "p/a.cpp:3"])
        self.assertEqual(self.calls(UNDEFINED + b"    #0 <null> at <null>:0\n"), ["p/a.cpp:9"])

    def test_three_callers_are_shown_and_one_is_in_the_source(self):
        def places(*paths):
            calls = [Location(path, line) for line, path in enumerate(paths)]
            return [line.partition(": ")[0] for line in cause_lines("why", calls, "a")]

        self.assertEqual(places(), ["why"])
        self.assertEqual(places(*"aaaaa"), ["a:0", "a:1", "a:2", "a:3"])
        self.assertEqual(places(*"hhhhhaa"), ["h:0", "h:1", "h:2", "a:5"])
        self.assertEqual(places(*"hh"), ["h:0", "h:1"])

    def test_only_a_sanitized_program_s_report_is_read(self):
        plain = Program((), users_files=["p/a.cpp"])
        sanitized = plain._replace(is_sanitized=True)
        no_start = b"ReserveShadowMemoryRange failed"
        for program, errors, verdict, first_line in [
            (sanitized, UNDEFINED, "RE", "p/a.cpp:9: overflow"),
            (sanitized, no_start, "JE", NO_SANITIZERS),
            (plain, UNDEFINED + no_start, "RE", "standard error:"),
        ]:
            got = with_cause(Result(Verdict.RE), ended(1, errors=errors), program)
            self.assertEqual((got.verdict.name, got.details[0]), (verdict, first_line))

    def test_of_java_s_threads_the_one_that_runs_is_named(self):
        dump = b"Full thread dump\n\nWAITING\n\tat M.a(M.java:1)\n\nRUNNABLE\n\tat M.b(M.java:2)\n"
        program = Program((), users_files=["M.java"], call_dump=JVM_DUMP)
        for stop_reason, first_line in ((TIME, f"M.java:2: {STOPPED_HERE}"), (None, "standard")):
            got = with_cause(Result(Verdict.TLE), ended(1, stop_reason, dump), program)
            self.assertTrue(got.details[0].startswith(first_line), got)


class Findings(unittest.TestCase):
    def test_a_checked_run_s_own_slowness_and_size_are_no_cause(self):
        by_stack = result("MLE", -signal.SIGSEGV)
        stopped_deep = ended(1, MEMORY, ABORT)._replace(stack_megabytes=600)
        for real, run, checks, reason in [
            (result("TLE"), ended(1, TIME, ABORT), FAST, STOPPED_HERE),
            (result("TLE"), stopped_deep._replace(stop_reason=TIME), FAST, STOPPED_HERE),
            (result("TLE"), ended(1, TIME, report("ABRT")), FAST, None),
            (result("WA"), ended(1, TIME, ABORT), FAST, None),
            (result("WA"), ended(1, TIME, UNDEFINED), FAST, "overflow"),
            (result("WA"), ended(), THOROUGH, ""),
            (result("RE"), ended(1, None, ABORT), THOROUGH, ABORTED),
            (result("MLE"), ended(1, TIME, ABORT), FAST, None),
            (result("MLE"), ended(1, MEMORY, ABORT), FAST, STOPPED_HERE),
            (result("MLE"), ended(1, None, UNDEFINED), FAST, "overflow"),
            (result("MLE"), stopped_deep, FAST, None),
            (result("MLE", stack_megabytes=600), stopped_deep, FAST, STOPPED_HERE),
            (by_stack, stopped_deep._replace(stop_reason=TIME), FAST, None),
            (by_stack, ended(1, None, DEEP), FAST, STACK_OVERFLOW),
            (result("MLE"), ended(1, None, DEEP), FAST, None),
            (result("RE"), ended(1, None, DEEP), THOROUGH, None),
            (result("RE"), ended(1, None, DEEP), FAST, STACK_OVERFLOW),
            (result("RE"), ended(1, None, SHALLOW), THOROUGH, LARGE_LOCAL),
            (result("WA"), ended(1, None, DEEP), FAST, None),
        ]:
            finding = finding_in(run, ["p/a.cpp"], CASE, real, checks)
            self.assertEqual(finding.reason if finding.has_finished else None, reason, (real, run))

    def test_the_limits_of_a_checked_run(self):
        program = Program((), environment={"ASAN_OPTIONS": "a"})
        for real, checks, limits in [  # Seconds, memory, and stack.
            (result("WA", seconds=1), THOROUGH, (2, 4512, 1000)),
            (result("WA", seconds=1), FAST, (4, 4512, None)),
            (result("RE", -signal.SIGSEGV), FAST, (2, 4512, None)),
            (result("TLE", seconds=2), FAST, (2, 4512, None)),
            (result("MLE", -signal.SIGSEGV), FAST, (2, 4512, 256)),
            (result("MLE"), FAST, (2, 1250, 4096)),
        ]:
            limited, rules = with_limits(program, CASE, real, checks)
            stack = limited.stack_bytes and limited.stack_bytes >> 20
            self.assertEqual((rules.time_limit, rules.memory_limit, stack), limits, real)
        self.assertEqual(limited.environment, {"ASAN_OPTIONS": "a:quarantine_size_mb=1"})


class Loop(FolderTest):
    """Each case's input is its name, so a longer name is a larger case."""

    def diagnosed(self, verdicts, runs, sanitize=False, show=False):
        """`runs` has the checked runs that do not end well, by their case and build."""
        self.tried = []

        def judge(program, case):
            self.tried.append(f"{case.name} {program.command[0]}")
            return runs.get(self.tried[-1], Result(Verdict.NC, run=ended()))

        def build(_builder, _words, _macro, checks):
            return Program(("fast" if checks.is_fast else "slow",), users_files=["p/a.cpp"])

        self.write({name: name for name in verdicts})
        rows = [
            ReportRow("", Case(name, Rules(), str(self.folder / name)), result(verdict))
            for name, verdict in verdicts.items()
        ]
        tools = mock.Mock(judge=judge, show=show, builder=mock.Mock(native=["p/a.cpp"]))
        said = io.StringIO()
        with (
            mock.patch.object(checked_runs, "build_checked", build),
            contextlib.redirect_stdout(said),
        ):
            diagnosis.diagnose(tools, ("p/a.cpp",), rows, mock.Mock(sanitize=sanitize))
        return said.getvalue()

    def test_a_logic_error_costs_one_run(self):
        said = self.diagnosed({"a": "WA", "bb": "AC", "c": "JE"}, {}, sanitize=True)
        self.assertEqual((said, self.tried), ("a checked run of a found no cause\n", ["a slow"]))

    def test_the_largest_failure_comes_after_the_smallest(self):
        runs = {"ccc slow": result("RE", errors=UNDEFINED)}
        said = self.diagnosed({"bb": "WA", "ccc": "RE", "a": "WA"}, runs, show=True)
        self.assertEqual(self.tried, ["a slow", "ccc slow"])
        self.assertRegex(said, "^likely cause, .* of ccc:\n    p/a.cpp:9: overflow\n.*whole report")

    def test_a_run_that_does_not_finish_gets_the_fast_build_from_then_on(self):
        runs = dict.fromkeys(["a slow", "a fast"], result("TLE", stop_reason=TIME))
        said = self.diagnosed({"a": "WA", "bb": "WA"}, runs)
        self.assertEqual(self.tried, ["a slow", "a fast", "bb fast"])
        self.assertRegex(said, "of a did not finish\n.* of bb found no cause")

    def test_a_fault_that_a_passing_case_has_too(self):
        runs = dict.fromkeys(["aa slow", "bbb slow"], result("RE", errors=UNDEFINED))
        verdicts = {"aa": "WA", "ccccc": "AC", "bbb": "AC"}
        self.assertIn("bbb has it too and passes", self.diagnosed(verdicts, runs))
        del runs["bbb slow"]
        self.assertIn("likely cause", self.diagnosed(verdicts, runs))

    def test_a_limit_or_a_fault_with_no_line_needs_no_passing_case(self):
        for verdict, run in (
            ("TLE", ended(1, TIME, ABORT)),
            ("OLE", ended(1, None, report("FPE"))),
        ):
            said = self.diagnosed(
                {"a": verdict, "b": "AC"}, {"a fast": Result(Verdict.RE, run=run)}
            )
            self.assertEqual((said[:12], self.tried), ("likely cause", ["a fast"]))

    def test_a_run_that_cannot_be_made(self):
        for failed in (
            Result(Verdict.JE, ["no room"]),
            Result(Verdict.JE, [NO_SANITIZERS], ended()),
        ):
            said = self.diagnosed({"a": "RE"}, {"a slow": failed})
            self.assertEqual(said, f"no checked run: {failed.details[0]}\n")

    def test_under_sanitize_a_crash_has_its_cause_already(self):
        self.assertEqual(self.diagnosed({"a": "RE"}, {}, sanitize=True), "")
