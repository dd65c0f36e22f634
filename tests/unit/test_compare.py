"""How judge.py compares an output with an expected file."""

import random
import unittest
from unittest import mock

from support import JudgeTest, slow

from harness.errors import Stopped
from harness.finding.packages import default_comparison
from harness.judging.compare import Comparison, closeness
from harness.judging.difference import same_content, text_difference
from harness.judging.hint import looser_way
from harness.rules import Rules

PIECES = [b"a", b"A", b"b", b"aaaaaaa", b" ", b"  ", b"\n", b"\r\n", b"\r"]


def lines_of(text):
    return [line.split() for line in text.rstrip().split(b"\n")]


def trimmed(text):
    return [line.rstrip() for line in text.rstrip().split(b"\n")]


class InPieces(unittest.TestCase):
    def test_against_whole_texts_wherever_pieces_end(self):
        rng = random.Random(1)
        for _ in range(1000):
            pieces = rng.choices(PIECES, k=rng.randint(0, 8))
            wanted = b"".join(pieces)
            at = rng.randint(0, len(pieces))
            pieces[at : at + rng.randint(0, 1)] = rng.choices(PIECES, k=rng.randint(0, 1))
            got = b"".join(pieces).replace(b"\r\n", rng.choice([b"\n", b"\r\n"]))
            clean = wanted.replace(b"\r\n", b"\n")
            ended = clean + b"\n" * (clean[-1:] not in b"\n")
            same = {
                Rules(): got in (wanted, clean, ended),
                Rules(trim=True): trimmed(got) == trimmed(wanted),
                Rules(lines=True): lines_of(got) == lines_of(wanted),
                Rules(tokens=True): got.split() == wanted.split(),
                Rules(tokens=True, ignore_case=True): got.lower().split() == wanted.lower().split(),
            }
            for rules in same:
                texts = Comparison(got, wanted, lambda: None, rng.randint(1, 9))
                self.assertEqual(not text_difference(texts, rules), same[rules], (got, wanted))

    def test_the_hint_keeps_what_the_rules_already_allow(self):
        def hint(got, wanted, **rules):
            return looser_way(Comparison(got, wanted, lambda: None), Rules(**rules))

        rough = {"tolerance": 0.5}
        self.assertEqual(hint(b"1.2\n2", b"1 2", lines=True, **rough), rough)
        close = {"lines": True, "tolerance": 1e-6, "ignore_case": True}
        self.assertEqual(hint(b"A 1.0000001", b"a 1", ignore_case=True), close)
        self.assertIsNone(hint(b"a ", b"a", margins=(0, 0)))
        self.assertIsNone(hint(b"a " * 200_000, b"a\n" * 200_000))

    def test_a_comparison_can_be_stopped(self):
        check = mock.Mock(side_effect=[None, Stopped])
        with self.assertRaises(Stopped):
            Comparison(b"1 " * 99, b"1\n" * 99, check, 9).first_difference(Rules(tokens=True))


class Numbers(unittest.TestCase):
    def test_a_relative_error_is_measured_against_the_size_of_the_answer(self):
        is_close = closeness(Rules(tolerance=0.1))
        self.assertTrue(is_close(b"-109.0", b"-100"))
        self.assertTrue(is_close(b"90.0", b"100"))
        self.assertFalse(is_close(b"111.0", b"100"))
        self.assertFalse(is_close(b"89.0", b"100"))

    def test_a_package_s_tolerances(self):
        for flag, verdicts in {
            "float_absolute_tolerance": [False, True],
            "float_relative_tolerance": [True, False],
            "float_tolerance": [True, True],
        }.items():
            is_close = closeness(Rules().changed(default_comparison([flag, "0.1"])))
            self.assertEqual([is_close(b"101", b"100"), is_close(b"0.05", b"0.01")], verdicts)


class Reports(JudgeTest):
    def test_a_difference_after_the_first_64_kb(self):
        self.write({"got": "1\n" * 40000 + "a", "wanted": "1\n" * 40000 + "b"})
        self.assertFalse(same_content(self.folder / "got", self.folder / "wanted"))

    def test_a_trailing_space_is_visible(self):
        done = self.cat("1\n2 \n", "1\n2\n")
        self.expect(done, 1, "WA  1", "line 2, column 2", "2\u00b7\\n", "(--trim would accept it)")

    def test_a_wrong_token_gets_its_number_and_a_pointer(self):
        texts = Comparison(
            b"1\n" + b"77  " * 999 + b"58", b"1\n" + b"77  " * 999 + b"59", lambda: None
        )
        title, _, got, pointer = text_difference(texts, Rules())
        self.assertIn("line 2, column 3998, token 1000", title)
        self.assertEqual(pointer.index("^"), got.index("8"))

    def test_a_missing_line_end(self):
        self.expect(self.cat("1", "1\n"), 1, "1<end of file>")

    def test_what_an_editor_does_is_forgiven_only_in_the_expected_file(self):
        for saved in ("1\r\n2\r\n", "\ufeff1\n2\n", "1\n2", "\ufeff1\r\n2"):
            self.expect(self.cat("1\n2\n", saved), 0)
            self.expect(self.cat(saved, saved), 0)
            self.expect(self.cat(saved, "1\n2\n"), 1, "WA  1")

    def test_a_failure_shows_the_start_of_a_long_input_escaped(self):
        self.expect(self.cat("\ufeff1\r\n" + "2\n" * 5000, ""), 1, "input:\n      \\ufeff1\\r\n")

    def test_short_outputs_are_shown_in_full(self):
        done = self.cat("1\n5\n3\n", "1\n2\n3\n")
        self.expect(done, 1, "expected:\n      1\n    > 2\n      3\n", "1\n    > 5\n      3\n")

    def test_the_hint_names_the_strictest_option(self):
        for got, expected, option in [
            ("1  2\n\n", "1 2\n", "--lines"),
            ("1 2 3\n", "1\n2 3\n", "--tokens"),
            ("YES\n", "Yes\n", "--ignore-case"),
            ("YES \n", "Yes\n", "--trim --ignore-case"),
            ("0.3333333\n", "0.333333333\n", "--lines --tolerance 1e-6"),
        ]:
            self.expect(self.cat(got, expected), 1, f"({option} would accept it)")
            self.expect(self.cat(got, expected, *option.split()), 0)
        self.assertNotIn("would accept", self.cat("1\n", "2\n").stdout)

    def test_text_is_cut_between_characters(self):
        for shift in ("", "a", "aa"):
            line = shift + "\u2019" * 90 + shift
            done = self.cat(f"{line}x{shift}{line}", f"{line}y{shift}{line}")
            self.expect(done, 1, "...\u2019", "\u2019...")
            self.assertNotIn("\\x", done.stdout)

    def test_bytes_that_are_not_utf8(self):
        self.expect(self.cat(b"\xff\n", b"\xff\n"), 0)
        self.expect(self.cat(b"\xff\n", b"\xfe\n"), 1, "\\xff", "\\xfe")

    @slow
    def test_a_large_output_gives_a_short_report(self):
        body = b"1234567 " * 6_250_000
        done = self.cat(body + b"a\n", body + b"b\n")
        self.expect(done, 1, "line 1, column 50000001")
        self.assertLess(len(done.stdout), 1000)

    def test_tokens(self):
        self.expect(self.cat("1  2\r\n\n3", "1 2 3\n", "--tokens"), 0)
        self.expect(self.cat("1\n  23", "1 2 3\n", "--tokens"), 1, "line 2, column 3")

    def test_tolerance(self):
        close = [("1.001", "1"), ("1000500", "1e6"), ("-0.0", "0"), ("yes .5", "yes 0.5")]
        close += [("-0", "0"), ("+007", "7")]
        far = [("1.0011", "1"), ("nan", "1"), ("1", "nan"), ("5", "inf"), ("5", "1e999")]
        far += [("1_0", "10"), ("1", "1 1"), ("Yes", "yes"), ("1e99999999999999999999", "1")]
        far += [("1000000900", "1000000000")]
        for i, (got, expected) in enumerate(close + far):
            self.write({f"c/{i}.in": got, f"c/{i}.out": expected})
        done = self.judge("cat", "--tolerance", "0.001")
        self.expect(done, 1, *(f"AC  {i} " for i in range(len(close))), f"{len(far)} failed")
