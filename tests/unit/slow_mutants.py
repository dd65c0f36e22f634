"""Stress testing has teeth: it finds mistakes planted in copies of the solutions."""

import shlex
import sys

from support import ROOT, FolderTest


class Mutants(FolderTest):
    def cells_after_shrinking(self, problem, right, wrong, *options):
        source = (ROOT / "solutions" / f"{problem}.cpp").read_text()
        self.assertEqual(source.count(right), 1, "the mistake has no place to go")
        self.write({"mutant.cpp": source.replace(right, wrong)})
        home = ROOT / "tests" / problem
        programs = ["--solution", "mutant.cpp", "--oracle", home / "oracle.py"]
        programs += ["--generator", home / "generate.py", "--validator", home / "oracle.py"]
        done = self.python(
            "tests/stress.py", *programs, "--seed", 1, "--runs", 200, *options, timeout=300
        )
        self.expect(done, 1, "WA ", "saved: ")
        [saved] = self.folder.glob("build/stress/*[0-9].in")
        words = saved.read_text().split()
        return int(words[0]) ** 2 if problem == "tractor_path" else len(words)

    def assert_small(self, *mutation):
        self.assertLessEqual(self.cells_after_shrinking(*mutation), 12)

    def test_exactly_50_is_refused(self):
        self.assert_small("least_resistance", "START = -(LIMIT + 1)", "START = -LIMIT")

    def test_no_wrap(self):
        self.assert_small("least_resistance", "= best[height - 1];", "= Keys::unreached();")

    def test_straight_on_before_up(self):
        self.assert_small("least_resistance", "UP = 0, STRAIGHT = 1", "UP = 1, STRAIGHT = 0")

    def test_up_taken_for_down(self):
        self.assert_small("least_resistance", "moved(below, UP)", "moved(below, DOWN)")

    def test_paths_ranked_by_row(self):
        cells = self.cells_after_shrinking(
            "least_resistance", "std::sort(sorted, sorted + height);", ""
        )
        self.assertLessEqual(cells, 100)

    def test_wide_cells_ignore_ties(self):
        self.assert_small("least_resistance", "b.total - (b.order < a.order)", "b.total")

    def test_west_before_east(self):
        right = "while (to_go[field.next(cell, way)] != to_go[cell] - field.cost(cell)) ++way;"
        wrong = right.replace("++way", "way = way == 1 ? 3 : way == 3 ? 2 : 1")
        self.assert_small("explore_territory", right, wrong)

    def test_a_carry_lost_between_limbs(self):
        cells = self.cells_after_shrinking(
            "explore_territory", "limbs[i] += limbs[i - 1] / BASE;", ""
        )
        self.assertLessEqual(cells, 140)

    def test_a_carry_lost_between_words(self):
        cells = self.cells_after_shrinking("tractor_path", "? carry : sum < entered", "? carry : 0")
        self.assertEqual(cells, 65 * 65)

    def test_a_carry_lost_in_an_open_word(self):
        cells = self.cells_after_shrinking("tractor_path", "? carry :", "? 0 :")
        self.assertEqual(cells, 129 * 129)

    def test_a_second_entry_into_a_run(self):
        self.assert_small("tractor_path", " | entered) & open[i]", ") & open[i]")


class WideFrontiers(FolderTest):
    def test_against_the_baseline(self):
        """The oracle cannot count fields that are wide enough to be swept in several windows."""
        home = ROOT / "tests/explore_territory"
        generator = ["sh", "-c", '"$0" "$1" "$2" medium', sys.executable, str(home / "generate.py")]
        programs = ["--solution", ROOT / "solutions/explore_territory.cpp", "--sanitize"]
        programs += ["--oracle", home / "baseline.cpp", "--generator", shlex.join(generator)]
        self.expect(self.python("tests/stress.py", *programs, "--seed", 1, "--runs", 200), 0)
