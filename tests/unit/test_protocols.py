"""What the end of a checker says, in each protocol."""

from support import FolderTest, ended

from harness.judging.protocols import helper_verdict
from harness.model import StopReason
from harness.rules import Rules

CRASHES = [
    b"Traceback (most recent call last):",
    b"a.rb:1:in `f': undefined method `x' for nil:NilClass (NoMethodError)",
    b"\nthread 'main' (11765) panicked at a.rs:1:50:",
    b"\nUnhandled Exception:\nSystem.FormatException",
    b"Runtime error 106 at $00000000004010DD",
    b"sh: 0: cannot open check: No such file",
]


class Answers(FolderTest):
    def verdict(self, run, protocol="testlib", full_score=None):
        rules = Rules(protocol=protocol, full_score=full_score)
        return helper_verdict("checker", run, rules, str(self.folder)).verdict.name

    def test_exit_statuses(self):
        for protocol, verdicts in {
            "testlib": {0: "AC", 1: "WA", 2: "WA", 3: "JE", 42: "JE", 127: "JE", -11: "JE"},
            "kattis": {42: "AC", 43: "WA", 0: "JE", 1: "JE"},
        }.items():
            for status, verdict in verdicts.items():
                self.assertEqual(self.verdict(ended(status), protocol), verdict, status)

    def test_a_checker_that_broke_a_limit_or_crashed(self):
        self.assertEqual(self.verdict(ended(0, StopReason.TIME)), "JE")
        for errors in CRASHES:
            self.assertEqual(self.verdict(ended(1, errors=errors)), "JE", errors)
        self.assertEqual(self.verdict(ended(1, errors=b"Error: expected 5 (line 2)")), "WA")
        self.assertEqual(self.verdict(ended(0, errors=CRASHES[0])), "AC")

    def test_partial_marks_do_not_hide_a_crash(self):
        partial = b"partially correct (0)\n"
        self.assertEqual(self.verdict(ended(0, errors=partial + CRASHES[0])), "WA")
        for run in (ended(-11, errors=partial), ended(0, StopReason.TIME, partial)):
            self.assertEqual(self.verdict(run), "JE")

    def test_what_a_failure_says(self):
        self.write({"judgeerror.txt": "why"})
        details = helper_verdict("checker", ended(42), Rules(), str(self.folder)).details
        self.assertRegex(" ".join(details), "may need --protocol kattis.* why")

    def test_a_number_that_is_printed_is_not_always_a_score(self):
        self.assertEqual(self.verdict(ended(0, output=b"5")), "AC")
        self.assertEqual(self.verdict(ended(42, output=b"0"), "kattis"), "AC")
        self.write({"score_multiplier.txt": "1"})
        self.assertEqual(self.verdict(ended(43), "kattis"), "WA")

    def test_what_a_testlib_checker_prints(self):
        self.assertEqual(self.verdict(ended(output=b"0.5\n")), "WA")
        self.assertEqual(self.verdict(ended(errors=b"partially correct (0)")), "WA")
        points = ended(7, errors=b"points 9")
        verdicts = [self.verdict(points, full_score=full) for full in (None, 9, 10)]
        self.assertEqual(verdicts, ["JE", "AC", "WA"])

    def test_what_a_cms_checker_prints(self):
        verdicts = [self.verdict(ended(output=text), "cms") for text in (b"1", b".9", b"2", b"")]
        self.assertEqual(verdicts, ["AC", "WA", "JE", "JE"])

    def test_the_files_of_a_kattis_validator(self):
        for name, text, verdict in [
            ("score.txt", "5", "JE"),
            ("score_multiplier.txt", "0.5", "WA"),
            ("score_multiplier.txt", "1", "AC"),
            ("nextpass.in", "", "JE"),
        ]:
            self.write({name: text})
            self.assertEqual(self.verdict(ended(42), "kattis"), verdict, name)
