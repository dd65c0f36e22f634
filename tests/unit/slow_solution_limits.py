"""Each stated limit from below and from above, in 1 GB of memory and a 1 MB stack.

The expected answers follow from the shape of each input. The only clock is a guard against hangs.
"""

import decimal
import itertools
import subprocess
import sys
import threading
from contextlib import suppress

from support import PROBLEMS, FolderTest, binary, tool_output

LIMITED = 'ulimit -v 2000000 && ulimit -s 1024 && ulimit -t 100 && exec "$@"'
FOUND = "We found {} path(s)! For view, enable debug!\n"
BEST = "The best path :) with only: cost {} and travaled {}Km\n"
KEPT = 1 << 22  # Bytes kept from each end of an output.


def power_of_two(exponent):
    return decimal.Context(prec=exponent, Emax=exponent).power(2, exponent)


def gigabyte_of(byte):
    return itertools.repeat(byte * (1 << 20), 1 << 10)


def ladder(length):
    """Corner to corner. Each column but the last may be crossed or not, and the last must fit."""
    return b"1" * (length + 1) + b"\n1" + b"0" * length + b"\n1" + b"0" * (length - 1) + b"4\n"


def rooms(count):
    """Each 2 x 2 room along the corridor doubles the routes."""
    return b"111" * count + b"11\n1" + b"000" * count + b"4\n1" + b"001" * count + b"1\n"


class Limits(FolderTest):
    def setUp(self):
        if sys.platform != "linux":
            self.skipTest("ulimit -v works only on Linux")
        super().setUp()

    def run_limited(self, problem, pieces, *args):
        """The status, the two ends of the output, and the error message."""
        report = self.folder / "report"
        command = [binary("tests/bench/measure.cpp"), report, "sh", "-c", LIMITED, "sh"]
        command += [binary(f"solutions/{problem}.cpp"), *args]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)

        def feed():
            with suppress(BrokenPipeError), program.stdin:
                program.stdin.writelines([pieces] if isinstance(pieces, bytes) else pieces)

        with subprocess.Popen(command, **pipes) as program:
            feeder = threading.Thread(target=feed)
            feeder.start()
            head = tail = program.stdout.read(KEPT)
            while piece := program.stdout.read(KEPT):
                tail = tail[-1000:] + piece
            error = program.stderr.read()
            feeder.join()
        status, _, megabytes = report.read_text().split()
        self.assertLess(float(megabytes), 1000)
        return int(status), head.decode(), tail.decode(), error.decode()

    def answers(self, problem, pieces, *args, start="", end=""):
        status, head, tail, error = self.run_limited(problem, pieces, *args)
        self.assertEqual((status, error), (0, ""))
        self.assertTrue(head.startswith(start), head[:200])
        self.assertTrue(tail.endswith(end), tail[-200:])

    def refuses(self, problem, pieces, text, *args):
        status, head, _, error = self.run_limited(problem, pieces, *args)
        self.assertEqual((status, head), (2, ""))
        self.assertRegex(error, r"\Aerror: .*\n\Z")
        self.assertIn(text, error)

    def gives_up(self, pieces):
        """Counting is refused, after the best route."""
        status, _, tail, error = self.run_limited("explore_territory", pieces)
        self.assertEqual(status, 2)
        self.assertRegex(tail[-200:], BEST.format(*[r"\d+"] * 2).replace(")", r"\)"))
        self.assertIn("too much work or memory", error)

    def test_a_gigabyte_with_no_line_end(self):
        for problem in PROBLEMS:
            for filler in (b"9", b"0", b"a", b" ", b"0 "):
                with self.subTest(problem=problem, filler=filler):
                    self.refuses(
                        problem, gigabyte_of(filler), "line 1: a line has at most 100000000"
                    )

    def test_the_longest_line(self):
        def line(text, size):
            return text.ljust(size - 1) + b"\n"

        self.answers("tractor_path", [b"1\n", line(b".", 10**8)], start="Yes\n")
        self.refuses("tractor_path", [b"1\n", line(b".", 10**8 + 1)], "line 2: a line has at most")
        self.answers("least_resistance", line(b"7", 10**8), start="Yes\n7\n")
        self.answers("explore_territory", [line(b"00", 10**8), b"04"], start=FOUND.format(1))

    def test_tractor_side(self):
        self.refuses("tractor_path", b"1000000\n" + b"." * 10**6, "1000000 rows, found 1")
        self.refuses("tractor_path", b"1000001\n", "from 1 to 1000000")
        field = [b"10000\n", *[b"." * 10000 + b"\n"] * 10000]
        self.answers("tractor_path", field, "--debug", start="*" * 10000, end="VV*\nYes\n")
        self.refuses("tractor_path", b"10001\n", "at most 10000", "--debug")

    def test_resistance_columns_and_magnitude(self):
        row = b"-1000000000000 " * 10**6
        self.answers("least_resistance", row, start=f"Yes\n{-(10**18)}\n1 1 ")
        self.refuses("least_resistance", row + b"0", "at most 1000000 cells")
        self.refuses("least_resistance", b"-1000000000001", "10^12")

    def test_resistance_keys_at_their_fullest(self):
        row = b"-32767 " * 10**6 + b"\n"
        self.answers("least_resistance", [row] * 25, start=f"Yes\n{-32767 * 10**6}\n1 1 ")
        for cell in (-32767, -(10**12)):  # The last two rows tie all the way, and the upper wins.
            rows = [b"0 " * 25 + b"\n"] * (10**6 - 2) + [b"%d " % cell * 25 + b"\n"] * 2
            start = f"Yes\n{25 * cell}\n" + "999999 " * 24 + "999999\n"
            self.answers("least_resistance", rows, start=start)

    def test_resistance_cells(self):
        column = b"1\n" * 24_999_999 + b"-40000\n"
        self.answers("least_resistance", column, start="Yes\n-40000\n25000000\n")
        self.refuses("least_resistance", column + b"1\n", "at most 25000000 cells")
        self.answers("least_resistance", [b"0 " * 10**6 + b"\n"] * 25, start="Yes\n0\n1 1 ")
        self.refuses("least_resistance", b"0 " * 25_000_000, "at most 1000000 cells")

    def test_resistance_tall_grids_of_both_kinds(self):
        grids = [b"1\n" * 24_999_000, b"\n", b"1\n" * 24_999_500, b"40000\n\n"]
        grids += [b"1\n" * 24_999_999, b"-40000\n"]
        answers = "Yes\n1\n1\n" * 2 + "Yes\n-40000\n25000000\n"
        self.answers("least_resistance", grids, start=answers)

    def test_territory_cells(self):
        half = 12_500_000
        wide = b"0" * half + b"\n" + b"0" * (half - 1) + b"4\n"
        tall = b"00\n" * (half - 1) + b"04\n"
        for text in (wide, tall):
            self.answers(
                "explore_territory", text, "--best-only", end=BEST.format(half - 2, half - 1)
            )
            self.gives_up(text)
        self.refuses("explore_territory", tall + b"00\n", "at most 25000000 cells")
        self.refuses("explore_territory", b"0" * 25_000_001, "at most 25000000 cells")
        self.refuses("explore_territory", b"0" * 25_000_000, "outside the matrix")
        self.refuses("explore_territory", b"0\n" * 25_000_000, "outside the matrix")
        self.refuses("explore_territory", b"99999999 99999999\n", "size header")
        self.refuses("explore_territory", b"99999999 2\n0 0\n", "at most 25000000 cells")

    def test_long_corridors(self):
        straight = b"1" * 12_500_000 + b"\n1" + b"0" * 12_499_998 + b"4\n"
        bends = 3_124_999  # Each adds four columns and six cells.
        zigzag = b"11" + b"1000" * bends + b"11\n10" + b"0010" * bends + b"04\n"
        for text, length in ((straight, 12_499_999), (zigzag, 6 * bends + 3)):
            end = BEST.format(length - 1, length)
            self.answers("explore_territory", text, start=FOUND.format(1), end=end)
            self.answers("explore_territory", text, "--debug", start="Path found!\n", end=end)

    def test_a_hundred_thousand_digits(self):
        start = FOUND.format(power_of_two(332_200))
        self.answers("explore_territory", rooms(332_200), start=start)
        self.answers("explore_territory", ladder(332_201), start=start)
        self.gives_up(ladder(530_000))

    def test_hopeless_counts(self):
        for shape in (
            "open-19-19",
            "open-30-30",
            "walls-200-200-10",
            "open-12-2000",
            "maze-1001-9000",
        ):
            text = tool_output("explore_territory", "generate.py", 1, shape)
            self.gives_up(text)

    def test_frontiers_of_many_small_arrays_are_charged_for(self):
        """Each diamond is a room of about five seconds, so six are too many."""

        def diamonds(count):
            widths = [*range(4, 25, 2), *range(24, 3, -2)]
            room = [("0" * width).center(26, "1") for width in widths] + ["1" * 12 + "0" + "1" * 13]
            rows = ["1" * 26, "1" + "0" * 12 + "1" * 13, room[-1], *room * count]
            return "\n".join([*rows, room[-1].replace("0", "4")]).encode()

        self.answers("explore_territory", diamonds(1), start="We found ")
        self.gives_up(diamonds(6))

    def test_the_widest_band_that_the_manual_promises(self):
        text = tool_output("explore_territory", "generate.py", 1, "band-60-24")
        self.answers("explore_territory", text, start="We found ")

    def test_wide_passages_are_counted_alike_both_ways_round(self):
        for shape in ("bend-24-11", "band-40-18", "stairs-45-9", "u-30-10", "spiral-44-8"):
            counts = set()
            for turned in ("", "-turned"):
                text = tool_output("explore_territory", "generate.py", 1, shape + turned)
                status, head, _, _ = self.run_limited("explore_territory", text)
                self.assertEqual(status, 0, shape)
                counts.add(head.splitlines()[0])
            self.assertEqual(len(counts), 1, shape)

    def test_a_narrow_passage_round_a_corner(self):
        """No straight sweep keeps both arms narrow. Read backwards, the count must be the same."""

        def corner(first, second):
            rows = ["1" * (first + 1), *["1" + "0" * first] * 3]
            rows += ["1" * (first - 2) + "000"] * (second - 4) + ["1" * (first - 2) + "004"]
            return "\n".join(rows).encode()

        results = [
            self.run_limited("explore_territory", corner(*arms))
            for arms in ((120, 150), (150, 120))
        ]
        self.assertEqual([status for status, *_ in results], [0, 0])
        self.assertEqual(*(head.splitlines()[0] for _, head, *_ in results))

    def test_open_18_has_the_published_count(self):
        text = tool_output("explore_territory", "generate.py", 1, "open-18-18")
        # OEIS A007764
        count = 6344814611237963971310297540795524400449443986866480693646369387855336
        self.answers("explore_territory", text, start=FOUND.format(count))

    def test_the_most_memory_and_a_field_that_leaves_too_little(self):
        text = tool_output("explore_territory", "generate.py", 1, "centre-17-17")
        self.answers("explore_territory", text, start="We found ")
        self.gives_up(text + (b"1" * 19 + b"\n") * 1_200_000)

    def test_the_deepest_listing(self):
        """One route goes north, one west, and one turns back in each column further east."""

        def field(length):
            return b"04" + b"0" * (length - 2) + b"\n" + b"0" * length + b"\n"

        self.answers("explore_territory", field(7071), "--debug", end=BEST.format(1, 2))
        self.refuses("explore_territory", field(7072), "7072 routes", "--debug")
