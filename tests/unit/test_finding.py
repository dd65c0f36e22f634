"""The corners of finding cases: layouts, packages and the kit, called directly."""

import os
import unittest
from unittest import mock

from test_places import PlacesTest

from harness.errors import UsageError
from harness.finding import kit, yaml
from harness.finding.folders import Folder
from harness.finding.packages import read_package, validator_of
from harness.finding.places import source_problem
from harness.finding.rule_stack import RuleStack


class FindingTest(PlacesTest):
    def cases(self, folder=".", shallow=False, **given):
        return {case.name: case for case in Folder(folder, shallow).cases(RuleStack(given))}

    def refused(self, text, function, *args):
        with self.assertRaisesRegex(UsageError, text):
            function(*args)


class Layouts(FindingTest):
    def test_a_out_is_an_answer_unless_it_is_a_program(self):
        for files, mode, names in [
            ({"a.out": ""}, 0o644, ["a"]),
            ({"a.out": ""}, 0o755, []),
            ({"a.in": ""}, 0o755, ["a"]),
        ]:
            self.write(files)
            os.chmod("a.out", mode)
            self.assertEqual(list(self.cases()), names)
        self.assertTrue(self.cases()["a"].is_complete)
        self.write({"a.out": b"\x7fELF", "b.out": ""})
        os.chmod("b.out", 0o755)
        self.assertEqual([case.expected for case in self.cases().values()], [None, "./b.out"])

    def test_which_subfolders_are_searched(self):
        self.make("in/1.txt out/1.txt", "other/1 other/gen/1")
        self.assertEqual(list(self.cases(shallow=True)), ["in/1"])
        self.assertEqual(list(self.cases("other")), ["1", "gen/1"])

    def test_lone_files(self):
        self.make("a/in1.txt b/in1.txt b/ans1.txt b/1.in b/2.in b/2.in.unchecked c/1.out")
        self.assertEqual(list(self.cases("a")), [])
        self.assertEqual(list(self.cases("a", interactor=("i",))), ["in1"])
        self.assertNotIn("a/in1", self.cases(interactor=("i",)))
        self.assertFalse(self.cases("c", interactor=("i",))["1"].is_complete)
        os.unlink("b/2.in")
        self.assertEqual(list(self.cases("b")), ["in1"])

    def test_extra_files(self):
        self.make("1.in 1.err 2.in 2.err 2.out 2.in.unchecked 3.in 4.in 4.out")
        os.mkfifo("3.out")
        cases = self.cases()
        self.assertTrue(cases["1"].is_complete)
        self.assertEqual((cases["2"].expected, cases["2"].is_unchecked), ("./2.out", False))
        self.assertIn("not a plain file", cases["3"].fault)

    def test_names_that_differ_only_in_capitals(self):
        self.make("1.in 1.out 1.OUT")
        if len(os.listdir()) == 3:  # A Mac cannot have both.
            self.assertIn("upper and lower case", self.cases()["1"].fault)


class Owners(FindingTest):
    def test_a_template_or_a_helper_owns_no_case(self):
        self.make("a.py template.py b.gen.py p1.py", "a1 template1 b.gen1 p10")
        self.assertEqual(self.judged("a.py"), "a1 b.gen1 p10 template1")

    def test_a_layout_s_folder_is_no_problem_s(self):
        self.make("a.py in.py test/in/1.txt test/out/1.txt", "a1 test/big/1")
        self.assertEqual(self.judged("a.py"), "a1 test/big/1 test/in/1.txt")

    def test_an_empty_folder_of_its_own_is_the_first_place(self):
        self.make("a.py b.py a.cases/judge.options", "b1")
        self.assertEqual((self.judged("a.py"), self.problem.folder), ("", "a.cases"))

    def test_a_source_in_the_folder_of_its_name(self):
        self.make("A/A.py A/B.py", "A/A1 A/B1")
        self.assertEqual(self.judged("A/A.py"), "A/A1")

    def test_only_its_own_lone_files_are_named(self):
        self.make("a.py b.py a1.in b1.in", "test/1")
        self.judged("a.py")
        self.assertEqual(
            self.problem.notes, ["not judged, because the input or the answer is missing: a1"]
        )

    def test_the_rules_are_those_of_the_first_case(self):
        self.make("a.py", "test/g/1")
        self.write({"test/g/judge.options": "--lines"})
        self.judged("a.py")
        self.assertTrue(self.problem.rules.lines)

    def test_a_command_gets_every_case_and_no_helper(self):
        self.make("a.py a.checker.py", "a1 2")
        self.assertEqual(self.judged(""), "2 a1")
        self.assertEqual([case.rules.checker for case in self.problem.cases], [(), ()])

    def test_a_helper_has_the_whole_name_and_a_language(self):
        self.make("a.py a.checker.old.py a.checker.txt", "1")
        self.judged("a.py")
        self.assertEqual(self.problem.rules.checker, ())


class Packages(FindingTest):
    def package(self, text=""):
        self.write({"p/problem.yaml": text})
        self.make(cases="p/data/secret/1")
        return read_package("p")

    def test_a_source_inside_gets_its_cases_from_any_folder(self):
        self.package()
        self.make("p/submissions/a.py")
        self.assertEqual(self.judged("p/submissions/a.py"), "p/data/secret/1")
        os.chdir("p/submissions")
        self.assertEqual(self.judged(""), "../data/secret/1")

    def test_outside_a_package_no_name_is_special(self):
        self.make(cases="data/secret/1 data/other/1 1.files/1")
        self.assertEqual(len(self.cases()), 3)
        self.package()
        self.make(cases="p/attachments/g/1")
        self.assertEqual(list(self.cases("p/attachments")), ["g/1"])

    def test_what_is_refused(self):
        self.package()
        self.write({"p/data/secret/1.yaml": "args: [a]"})
        self.refused("args, for the solution", self.cases, "p")
        self.make("p/data/secret/1.files/x")
        self.refused("extra files", self.cases, "p")
        self.make("p/include/x")
        self.refused("files to build", self.cases, "p")

    def test_limits_that_are_unknown_or_empty(self):
        limits = self.package("limits:\n  code: 128\n  memory:\n  output: 9").limits
        self.assertEqual(limits, {"memory_limit": 2048, "output_limit": 9})

    def test_a_validator_has_flags_of_its_own_and_may_have_a_script(self):
        self.make("p/output_validator/a.py p/output_validator/run")
        package = self.package("validator_flags: mine")
        self.assertEqual(package.settings(compares=True)["validator_args"], ("mine",))
        self.assertEqual(validator_of(package), "p/output_validator/run")


class Yaml(unittest.TestCase):
    def test_words(self):
        for value, words in {
            "~": [],
            "'a b": ["'a", "b"],
            "a]": ["a]"],
            "[a, 'b c']": ["a", "b c"],
        }.items():
            self.assertEqual(yaml.words(value), words)
        for value in ("[a", "*usual"):
            self.assertRaises(ValueError, yaml.words, value)

    def test_a_line_that_belongs_to_no_key(self):
        for text in ("- a", "a: b\nc"):
            self.assertRaises(ValueError, yaml.mapping, text)


class Kits(FindingTest):
    def setUp(self):
        super().setUp()
        own = mock.patch.object(kit, "own_kit", return_value=None)
        self.own_kit = own.start()
        self.addCleanup(own.stop)

    def test_its_problems(self):
        self.refused("name a source", kit.kit_problems, [], RuleStack({}))
        self.make("solutions/a.cpp tests/docs/x", "tests/b/cases/1")
        self.assertEqual(
            [problem.name for problem in kit.kit_problems([], RuleStack({}))], ["a", "b"]
        )

    def test_which_words_name_a_problem(self):
        self.make("solutions/a.b.cpp file")
        words = ["a.b", "typo", "x/y", "x.py", "x y", "file"]
        self.assertEqual(list(filter(kit.is_problem_name, words)), ["a.b", "typo"])

    def test_only_a_source_in_solutions_gets_the_kit_s_cases(self):
        self.make(
            "solutions/a.cpp solutions/b.cpp other/a.cpp", "tests/a/cases/1 solutions/1 other/1"
        )
        self.assertEqual(self.judged("solutions/a.cpp"), "tests/a/cases/1")
        for source in ("solutions/b.cpp", "other/a.cpp"):
            self.judged(source)
            self.assertEqual(self.problem.folder, os.path.dirname(source))

    def test_only_our_own_case_folders_may_name_a_checker(self):
        self.make("solutions/a.cpp")
        self.write({"tests/a/cases/judge.options": "--checker c"})
        self.refused("for safety", self.judged, "solutions/a.cpp")
        self.own_kit.return_value = "."
        self.assertEqual(
            source_problem("solutions/a.cpp", None, RuleStack({})).rules.checker, ("c",)
        )
        self.write({"tests/judge.options": "--checker c"})
        self.refused("for safety", self.judged, "solutions/a.cpp")
