"""Which of the cases near a source are judged."""

import os
import unittest

from support import FolderTest

from harness.finding.owners import starts_with_stem
from harness.finding.places import source_problem
from harness.finding.rule_stack import RuleStack


class Names(unittest.TestCase):
    def test_a_stem_fits_only_as_a_whole(self):
        for stem, name in (("p1", "p1"), ("p1", "P1-2"), ("a", "a10"), ("a", "a.in1")):
            self.assertTrue(starts_with_stem(stem, name), name)
        for stem, name in (("p1", "p10"), ("a", "ab"), ("a", "b"), ("", "a")):
            self.assertFalse(starts_with_stem(stem, name), name)


class PlacesTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)

    def make(self, sources="", cases=""):
        self.write(dict.fromkeys(sources.split(), ""))
        self.write({name + suffix: "" for name in cases.split() for suffix in (".in", ".out")})

    def judged(self, source):
        self.problem = source_problem(source, None, RuleStack({}))
        inputs = [os.path.normpath(case.input) for case in self.problem.cases]
        return " ".join(path.removesuffix(".in") for path in inputs)


class Places(PlacesTest):
    def test_a_folder_of_its_own_hides_no_other(self):
        self.make("a.py template.py a.brute.py a.gen.py", "a.cases/1 test/1 data/1 a1")
        self.assertEqual(self.judged("a.py"), "a.cases/1 a1 test/1 data/1")
        self.assertEqual(len({case.name for case in self.problem.cases}), 4)

    def test_an_empty_folder_of_its_own_hides_no_other(self):
        self.make("a.py a.cases/judge.options", "test/1")
        self.assertEqual(self.judged("a.py"), "test/1")

    def test_a_neighbour_with_no_cases_takes_none_away(self):
        self.make("a.py paste.py", "a.cases/1 test/1")
        self.assertEqual(self.judged("a.py"), "a.cases/1 test/1")

    def test_every_usual_folder(self):
        folders = ["test", "tests", "cases", "data", "samples", "sample", "testcases"]
        self.make("a.py", " ".join(f"{folder}/1" for folder in folders))
        self.assertEqual(self.judged("a.py").split(), [f"{folder}/1" for folder in folders])

    def test_the_folder_of_a_source_further_down_is_its_own(self):
        self.make("A.py A/main.py", "A/main.cases/1")
        self.assertEqual(self.judged("A.py"), "")
        self.assertIn("left for other sources: A/main.cases/1;", self.problem.notes[0])
        self.make(cases="A/old.cases/1")
        self.assertEqual(self.judged("A.py"), "A/old.cases/1")

    def test_a_letter_inside_a_name(self):
        self.make("B.py C.py in_B_1.txt out_B_1.txt in_C_1.txt out_C_1.txt input.txt output.txt")
        self.assertEqual(self.judged("C.py"), "in_C_1.txt")

    def test_a_source_with_no_case_of_its_own_gets_every_place(self):
        self.make("a.py b.py", "test/1 tests/1 b1")
        self.assertEqual(self.judged("a.py"), "test/1 tests/1")

    def test_a_subfolder_for_each_problem(self):
        self.make("a.py", "test/a/1 test/b/1 test/1")
        self.assertEqual(self.judged("a.py"), "test/a/1 test/1")

    def test_the_current_folder_may_be_another_problem_s(self):
        self.make("p/a.py", "p/test/1 test/1")
        self.assertEqual(self.judged("p/a.py"), "p/test/1 test/1")
        self.make(cases="a.cases/1 a1")
        self.assertEqual(self.judged("p/a.py"), "p/test/1 a.cases/1 a1 test/1")
        self.make("a.py")
        self.assertEqual(self.judged("p/a.py"), "p/test/1 test/1")

    def test_a_numbered_series_is_never_split(self):
        self.make("sol.py sol2.py b.py", "sol1 sol2 b1")
        for source in ("sol.py", "sol2.py"):
            self.assertEqual(self.judged(source), "sol1 sol2")

    def test_many_problems_in_a_folder_take_one_line(self):
        for number in range(1, 31):
            self.make(f"p{number}.py", f"p{number}")
        self.assertEqual(self.judged("p1.py"), "p1")
        [note] = self.problem.notes
        self.assertIn("p2, p3, p4, p5 and 25 more", note)


class Helpers(PlacesTest):
    def checkers(self, source, folder=None, **given):
        cases = source_problem(source, folder, RuleStack(given)).cases
        return [" ".join(case.rules.checker) for case in cases]

    def test_a_checker_serves_any_source_on_the_cases_of_its_name(self):
        self.make("A.py B.py A_fast.py A.checker.py", "A1 B1 1")
        self.assertEqual(self.checkers("A_fast.py"), ["", "A.checker.py", ""])
        self.assertEqual(self.checkers("A_fast.py", tokens=True), ["", "", ""])
        self.make("A_fast.checker.py")
        self.assertEqual(self.checkers("A_fast.py"), ["A_fast.checker.py"] * 3)

    def test_a_folder_that_is_given(self):
        self.make("paste.cpp A.checker.py", "A.cases/1 test/A/1 test/B/1")
        self.assertEqual(self.checkers("paste.cpp", "A.cases/"), ["A.checker.py"])
        self.assertEqual(self.checkers("paste.cpp", "test"), ["A.checker.py", ""])

    def test_a_longer_name_is_another_problem(self):
        self.make("A2.py A.checker.py", "A2-1 A2.cases/1")
        self.assertEqual(self.checkers("A2.py"), ["", ""])

    def test_with_an_interactor_an_input_is_a_whole_case(self):
        self.make("A.py b.py A.interactor.py A1.in", "data/1")
        self.assertEqual(self.judged("A.py"), "A1 data/1")
        [case] = source_problem("b.py", ".", RuleStack({})).cases[:1]
        self.assertTrue(case.is_complete)
