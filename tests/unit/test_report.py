"""The lines of a report, and its exports."""

import contextlib
import io
import json
import os
from xml.etree import ElementTree

from support import FolderTest, ended

from harness.errors import UsageError
from harness.judging.compare import Comparison
from harness.judging.difference import excerpt, text_difference
from harness.judging.exports import require_free, write_json, write_junit
from harness.judging.report import ReportRow, is_success, say_case, say_subfolders
from harness.judging.verdicts import error_lines, silence_hint, transcript, without_answer
from harness.model import Case, Result, Verdict
from harness.rules import Rules

CASE = Case("1", Rules())
CHECKED = Case("1", Rules(checker=("c",)))


def printed(function, *args, **keywords):
    said = io.StringIO()
    with contextlib.redirect_stdout(said):
        function(*args, **keywords)
    return said.getvalue()


def row(name, verdict, run=None):
    return ReportRow("p", CASE._replace(name=name), Result(Verdict[verdict], run=run))


class Cases(FolderTest):
    def said(self, verdict, case=CASE, score=None, show=False, **facts):
        result = Result(Verdict[verdict], run=ended(**facts), score=score)
        said = printed(say_case, "1", case, result, show=show, again="call")
        return " ".join(said.partition("under 8 MB")[2].split())

    def test_what_follows_the_time_and_the_memory(self):
        self.assertEqual(self.said("AC", CHECKED, output=b"7"), "")
        self.assertEqual(self.said("AC", score=2.5), "score 2.5")
        self.assertEqual(self.said("NC", output=b"7"), "(not checked: it has no answer) output: 7")
        self.assertEqual(self.said("AC", errors=b"e"), "(wrote to standard error; see --show)")
        self.assertEqual(self.said("AC", errors=b"e", show=True), "standard error: e")
        self.assertEqual(self.said("AC", CASE._replace(refusal=b"e"), errors=b"e"), "")

    def test_only_a_checker_s_rejection_shows_the_output_here(self):
        self.assertEqual(self.said("WA", CHECKED), "the program printed nothing again: call")
        interactive = Case("1", Rules(checker=("c",), interactor=("i",)))
        for case in (CASE, interactive):
            self.assertEqual(self.said("WA", case, output=b"7"), "again: call")

    def test_sums(self):
        self.assertFalse(is_success([row("1", "NC")]))
        said = printed(say_subfolders, [row("1", "AC"), row("g/1", "NC")])
        self.assertEqual(said, "AC  ./: 1 passed, 0 failed\nNC  g/: 0 passed, 0 failed\n")


class Details(FolderTest):
    def test_excerpts(self):
        self.assertEqual(excerpt(b"a\nbc\nd", 3), "bc\\n")
        self.assertEqual(excerpt(b"x" * 200, 100), "..." + "x" * 70 + "...")

    def test_which_texts_are_shown_in_full(self):
        def whole(got, wanted):
            return text_difference(Comparison(got, wanted, lambda: None), Rules())[3:]

        long = b"1\n" * 21
        for got, wanted in ((b"1\n", b"2\n"), (long, b"2\n2\n"), (b"2\n2\n", long)):
            self.assertEqual(whole(got, wanted), [])
        self.assertEqual(whole(b"", b"1\n2\n"), ["all expected:", "> 1", "  2", "all output:", ">"])
        self.assertEqual(
            whole(b"2" * 31, b"1"), ["all expected:", "> 1", "all output:", "> " + "2" * 31]
        )

    def test_an_empty_answer_gets_no_line_end(self):
        self.assertTrue(text_difference(Comparison(b"\n", b"", lambda: None), Rules()))

    def test_a_few_lines_above_a_crash_stay(self):
        self.assertEqual(
            error_lines(b"mine\npanic: x"), ["standard error:", "  mine", "  panic: x"]
        )

    def test_an_exchange(self):
        self.assertEqual(transcript([], whole=False), ["nothing was exchanged"])
        self.assertEqual(len(transcript([("judge", b"1\n")] * 300, whole=True)), 301)

    def test_silence(self):
        self.assertIn("the program printed nothing", without_answer(ended(), CASE, None).details)
        self.assertEqual(silence_hint(str(self.folder), Rules(files=["in", "-"])), [])


class Exports(FolderTest):
    def test_each_case_has_its_name_time_and_memory(self):
        rows = [row("a", "NC", ended()._replace(seconds=1.5, megabytes=9)), row("b", "CE")]
        path = str(self.folder / "report")
        write_json(path, rows)
        cases = json.loads((self.folder / "report").read_text())["cases"]
        self.assertEqual(
            [(it["seconds"], it["memory_mb"]) for it in cases], [(1.5, 9), (None, None)]
        )
        write_junit(path, rows)
        cases = [
            (it.get("name"), it.get("time"), it[0].tag)
            for it in ElementTree.parse(path).iter("testcase")
        ]
        self.assertEqual(cases, [("a", "1.500", "skipped"), ("b", "0.000", "failure")])

    def test_other_json_is_not_overwritten(self):
        self.write({"mine": '{"cases": [], "notes": 1}', "empty": ""})
        self.assertRaises(UsageError, require_free, "--json", str(self.folder / "mine"), [])
        require_free("--json", str(self.folder / "empty"), ["no such command", os.devnull])
