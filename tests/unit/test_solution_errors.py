"""What all three programs owe to bad input and bad calls: one error line, and exit status 2."""

import os
import pty
import random
import re
import subprocess
import unittest

from support import PROBLEMS, ROOT, binary, solve

GRID_PROBLEMS = ("least_resistance", "explore_territory")
ONE_ERROR_LINE = rb"\Aerror: [ -~]{1,200}\n\Z"
JUNK = [
    b"",
    b"\n \n",
    b"only a title\n",
    b"\0" * 100,
    b"\xef\xbb",
    b"9" * 100_000,
    b"-",
    b"[[",
    b"1\r\r",
]
ODD_BYTES = [*(bytes([byte]) for byte in b"0149.x-+,;[]/ \t\r\n\0\xc2\xe2"), b"\xc2\xa0", b"//"]
# Each would be some other grid if it were not refused. The message must hold the text.
MISREADS = {
    b"0 0 // first\r0 4\r": b"line ends",
    b"0,0 0,0\n0,0 0,4\n": b"one kind",
    b"0 0;0 4\n": b"own line",
    b"0,,0\n0,,4\n": b"empty cell",
    b",0,0\n,0,4\n": b"empty cell",
    b"Columns 1 and 2:\n0 0\n0 4\n": b"part of a grid",
    b"0,0,0\n0,4,,\n": b"expected 3 cells",
    b"n = 5\n0 0\n0 4\n": b"'n = 5'",
    b"a = [0, 0]\n0 0\n0 4\n": b"line 1",
    b"[0 0]\n0 4\n": b"brackets as above",
    b"[[0,0],[0,4]].T\n": b"'.T'",
    b"g = new int[][] {\n{0,0},{0,4}};\n": b"before the bracket",
    b"a (m),b (m)\n1,0,0\n0,0,4\n": b"row labels",
    b"[[0,0\n0,4]]\n": b"one kind",
    b"[[0,\n": b"never closed",
    b"1) 0\n1) 4\n": b"unopened bracket",
    b"[0 0\n0 4]\n": b"close the row",
    b'"a b" "c"\n1 0 0\n0 0 4\n': b"row labels",
    b"a,b\n1,0,0\n0,0,4\n": b"row labels",
    b"  a b\n 1 0 0\n 0 0 4\n": b"colon",
    b"0 0\n0 4.5\n": b"'4.5'",
    b"0 1.000\n0 4\n": b"'1.000'",
    b"0 1e0\n0 4\n": b"'1e0'",
    b"0 1.0e13\n0 4\n": b"'1.0e13'",
    b"1. 0 0\n1. 0 4\n": b"'1.'",
    "\uff10 \uff10\n0 0\n0 4\n".encode(): b"line 1",
}


def sample(problem, suffix=".in"):
    first = min((ROOT / "tests" / problem / "cases").glob("sample*.in"))
    return first.with_suffix(suffix).read_bytes()


class Refusals(unittest.TestCase):
    def assert_refused(self, done, text=b""):
        self.assertEqual((done.returncode, done.stdout), (2, b""))
        self.assertRegex(done.stderr, ONE_ERROR_LINE)
        self.assertIn(text, done.stderr)

    def test_junk(self):
        for problem in PROBLEMS:
            clean = sample(problem)
            others = [clean.replace(b"\n", b"\r"), clean.decode().encode("utf-16")]
            for text in JUNK + others:
                with self.subTest(problem=problem, text=text[:20]):
                    self.assert_refused(solve(problem, text), b"UTF-8" * (text in others))

    def test_ambiguous_grids(self):
        for problem in GRID_PROBLEMS:
            for text, message in MISREADS.items():
                with self.subTest(problem=problem, text=text):
                    self.assert_refused(solve(problem, text), message)

    def test_a_long_count_that_cannot_be_listed_is_given_by_its_digits(self):
        """Each 2 x 2 room doubles the routes, and 2^100 has 31 digits."""
        field = b"1" * 302 + b"\n1" + b"0" * 300 + b"4\n1" + b"001" * 100 + b"1\n"
        self.assert_refused(solve("explore_territory", field, "--debug"), b"a 31-digit number")

    def test_only_three_bytes_are_tractor_cells(self):
        for byte in range(256):
            row = bytearray(b"xX.." * 16)
            row[4 + byte % 60] = byte
            done = solve("tractor_path", b"64\n" + row + (b"\n" + b"." * 64) * 63)
            if byte in b".xX":
                self.assertEqual(done.stdout, b"No\n")
            else:
                self.assert_refused(done, b"line 2: ")

    def test_damaged_samples_get_an_answer_or_one_error_line(self):
        rng = random.Random(1)
        for problem in PROBLEMS:
            for _ in range(60):
                text = bytearray(sample(problem))
                for _ in range(rng.randint(1, 3)):
                    at = rng.randrange(len(text))
                    text[at : at + rng.randint(0, 1)] = rng.choice(ODD_BYTES)
                done = solve(problem, text)
                self.assertEqual(done.returncode, 2 if done.stderr else 0, text)
                self.assertRegex(
                    done.stderr or done.stdout, ONE_ERROR_LINE if done.stderr else b"\n$"
                )

    def test_a_terminal_needs_one_end_of_file(self):
        for problem in PROBLEMS:
            keyboard, terminal = pty.openpty()
            self.addCleanup(os.close, keyboard)
            self.addCleanup(os.close, terminal)
            os.write(keyboard, sample(problem) + b"\x04")
            command = [binary(f"solutions/{problem}.cpp")]
            done = subprocess.run(command, stdin=terminal, capture_output=True, timeout=20)
            self.assertEqual(done.stdout, sample(problem, ".out"))

    def assert_same_section(self, title, problems):
        sources = [(ROOT / "solutions" / f"{problem}.cpp").read_text() for problem in problems]
        sections = {re.search(rf"(?s)// ---- {title}.*?// ----", it)[0] for it in sources}
        self.assertEqual(len(sections), 1)

    def test_all_three_read_lines_alike(self):
        self.assert_same_section("Reading: lines", PROBLEMS)

    def test_both_grid_programs_have_the_same_reader(self):
        self.assert_same_section("Reading: grids", GRID_PROBLEMS)

    def test_options(self):
        for problem in PROBLEMS:
            self.assert_refused(solve(problem, sample(problem), "--\x1bnew"), b"'--\\x1Bnew'")
            done = solve(problem, b"", "--help")
            self.assertEqual(done.returncode, 0)
            self.assertIn(b"UTF-8", done.stdout)

    @unittest.skipUnless(os.path.exists("/dev/full"), "this system has no /dev/full")
    def test_a_full_disk(self):
        for problem in PROBLEMS:
            with open("/dev/full", "wb") as full:
                command = [binary(f"solutions/{problem}.cpp")]
                done = subprocess.run(
                    command, input=sample(problem), stdout=full, stderr=subprocess.PIPE
                )
            self.assertEqual(
                (done.returncode, done.stderr), (2, b"error: cannot write the answer\n")
            )
