"""How judge.py finds cases and their options."""

import json
import shlex

from support import PRINTS, JudgeTest, slow

ECHO = "print(input())"
LAYOUTS = [
    ("x.in", "x.out"),
    ("data/secret/g/x.in", "data/secret/g/x.ans"),
    ("in/x.in", "out/x.out"),
    ("tests/01", "tests/01.a"),
    ("input/input00.txt", "output/output00.txt"),
    ("in2.txt", "ans2.txt"),
    ("x.in1", "x.ans1"),
    ("I.1", "O.1"),
    ("in_1.txt", "out_1.txt"),
    ("in_C_1.txt", "out_C_1.txt"),
    ("in/1.txt", "out/1.txt"),
    ("x_input0.txt", "x_output0.txt"),
]


class Folders(JudgeTest):
    def test_broken_cases_never_pass(self):
        self.write({"c/no_out.in": "", "c/no_in.out": "", "c/quote.args": "'", "c/link.out": ""})
        self.write({"c/quote.in": "", "c/quote.out": ""})
        (self.folder / "c/link.in").symlink_to("nowhere")
        self.expect(
            self.judge("cat"), 1, "JE  no_out", "JE  no_in", "JE  link", "0 passed, 4 failed"
        )

    def test_no_cases_never_pass(self):
        self.write({"c/notes.txt": ""})
        self.expect(self.judge("cat"), 1, "0 passed")
        self.expect(self.cat("", "", "--only", "2"), 1, "no case matches --only 2; the cases are 1")

    def test_only_matches_a_whole_name_or_its_last_part(self):
        self.write({f"c/{folder}/e.{end}": "" for folder in "ab" for end in ("in", "out")})
        self.expect(self.judge("cat", "--only", "e"), 0, "2 passed")
        self.expect(self.judge("cat", "--only", "a/*"), 0, "1 passed")
        self.write({"c/e.in": "", "c/e.out": ""})
        self.expect(self.judge("cat", "--only", "e"), 0, "1 passed")

    def test_layouts_and_order(self):
        for name in ("10", "2", "secret/1"):
            self.write({f"c/{name}.in": "a", f"c/{name}.ans": "a", f"c/{name}.out": "mine"})
        self.write({"c/X.IN": "", "c/X.OUT": "", "c/._2.in": "", "c/a.out": ""})
        (self.folder / "c/a.out").chmod(0o755)
        (self.folder / "c/secret/loop").symlink_to("..")
        self.expect(self.judge("cat", "--json", "r"), 0)
        names = [case["name"] for case in json.loads(self.text_of("r"))["cases"]]
        self.assertEqual(names, ["2", "10", "X", "secret/1"])

    def test_arguments_as_windows_saves_them(self):
        self.write({"c/1.in": "", "c/1.args": "\ufeff'a  b' $HOME\r\n", "c/1.out": "a  b $HOME\n"})
        self.expect(self.judge("echo"), 0)

    def test_the_command_line_overrides_folder_options(self):
        self.write({"c/judge.options": "\ufeff--tolerance 0.5  # rough\r\n"})
        self.expect(self.cat("1.2", "1"), 0)
        self.expect(self.cat("1.2", "1", "--tokens"), 1)

    def test_a_download_may_not_run_or_write_anything(self):
        for option in (
            "--checker 'touch made'",
            "--json made",
            "--run 'touch made'",
            "--files a b",
        ):
            self.write({"c/judge.options": option})
            self.expect(self.cat("", ""), 2, "judge.options")
        self.assertFalse((self.folder / "made").exists())

    def test_wrong_calls(self):
        self.write({"c/1.in": "", "c/1.out": ""})
        for call in (
            "--cases none --run cat",
            "--cases c",
            "--cases c none.cpp",
            "--cases c --run no-such-program",
            '--cases c --run "\'"',
            "--cases c --run cat --time-limit nan",
            "--cases c --run cat --json none/r",
            "no_such_problem",
            "--cases c --run cat --sanitize",
            "--cases c --run cat --local",
            "--cases c --run cat --interactor cat --protocol cms",
            "--cases c c/1.in",
        ):
            with self.subTest(call):
                self.expect(self.source(*shlex.split(call)), 2, "error: ")

    def test_no_layout_is_overlooked_beside_another(self):
        self.write({"c/1.in": "", "c/1.out": "", "c/x.out1": "got"})
        for given, expected in LAYOUTS:
            self.write({f"c/{given}": "got", f"c/{expected}": "wanted"})
        self.expect(self.judge("cat"), 1, f"1 passed, {len(LAYOUTS)} failed")
        self.write({f"c/{expected}": "got" for _, expected in LAYOUTS})
        self.expect(self.judge("cat"), 0, f"{len(LAYOUTS) + 1} passed")

    def test_a_lone_file_counts_only_beside_a_pair_of_its_layout(self):
        self.write({"c/input.txt": "", "c/01": "", "c/in3.txt": "", "c/notes/I.1": ""})
        self.expect(self.cat("", ""), 0, "1 passed")
        self.write({"c/in1.txt": "", "c/ans1.txt": "", "c/ans4.txt": "", "c/more/1.in": ""})
        self.expect(self.judge("cat"), 1, "JE  in3", "JE  ans4", "JE  more/1", "2 passed, 3 failed")

    def test_options_come_from_above_and_below(self):
        self.write({"data/judge.options": "--time-limit 0.05 --tokens"})
        self.write({"data/secret/1.in": "while :; do :; done", "data/secret/1.out": ""})
        self.write({"data/secret/z/judge.options": "--time-limit 7 --ignore-case"})
        self.write({"data/secret/z/1.in": "echo A", "data/secret/z/1.out": "a "})
        done = self.source("--cases", "data/secret", "--run", "sh")
        self.expect(done, 1, "on data/secret: 0.05 s, 256 MB", "TLE 1", "limit of 0.05 s")
        self.expect(
            done, 1, "from z/1: 7 s, 256 MB, 64 MB output, tokens in upper or lower case", "AC  z/1"
        )

    def test_a_folder_above_may_not_name_a_command(self):
        for option in ("--checker", "--interactor"):
            self.write({"judge.options": f"{option} 'touch made'"})
            self.expect(self.cat("", ""), 2, f"only the command line may give {option}")
            self.expect(self.cat("", "", option, "false"), 1, "WA  1")
        self.assertFalse((self.folder / "made").exists())


class UsualPlaces(JudgeTest):
    @slow
    def test_every_place_is_judged_and_the_likeliest_comes_first(self):
        self.write({"p/a.py": ECHO})
        self.expect(self.source("p/a.py"), 1, "JE  (no cases)")
        places = ("data", "p", "p/data", "p/cases", "p/tests", "p/test", "p/test/a", "p/a")
        for count, place in enumerate(places, 1):
            self.write({f"{place}/1.in": "1\n", f"{place}/1.out": "1\n"})
            self.expect(self.source("p/a.py"), 0, f"p/a.py on {place}: ", f"{count} passed")

    def test_cases_beside_several_sources(self):
        self.write({"A.py": ECHO, "B.py": "", "B.in1": "1\n", "B.ans1": "2\n", "old/1.in": ""})
        self.write(dict.fromkeys(["A.in1", "A.ans1", "1.in", "1.out"], "1\n"))
        self.expect(self.source("A.py"), 0, "2 passed")
        self.write({"C.py": ECHO})
        for call in (["C.py"], ["--run", "cat"]):  # With none of its own, it overlooks none.
            self.expect(self.source(*call), 1, "2 passed, 1 failed")

    def test_a_case_goes_to_the_source_that_fits_it_best(self):
        for mine, other in (("1520A", "1520B"), ("p1", "p10"), ("A", "A2")):
            self.write({f"{mine}/{mine}.py": ECHO, f"{mine}/{other}.py": "print(2)"})
            for name, answer in ((mine, "1\n"), (other, "2\n")):
                self.write({f"{mine}/{name}.in1": "1\n", f"{mine}/{name}.ans1": answer})
            done = self.source(f"{mine}/{mine}.py")
            self.expect(
                done,
                0,
                "1 passed",
                f"left for other sources: {mine}/{other}.in1;",
            )
            self.expect(self.source(f"{mine}/{other}.py"), 0, "1 passed")

    def test_the_report_names_what_it_leaves(self):
        self.write({"a.py": ECHO, "big.py": "", "big.in": "1\n", "big.out": "2\n"})
        self.write({"a1.in": "1\n", "a1.out": "1\n"})
        self.expect(self.source("a.py"), 0, "left for other sources: big;")

    def test_cases_named_after_the_source_are_never_passed_over(self):
        self.write({"b.py": ECHO, "b.in": "1\n", "b.out": "2\n"})
        self.write({"test/1.in": "1\n", "test/1.out": "1\n"})
        self.expect(self.source("b.py"), 1, "WA  b ", "AC  test/1")
        self.write({"a.py": ECHO})
        self.write({"b/1.in": "1\n", "b/1.out": "1\n"})
        self.expect(self.source("b.py"), 1, "AC  1 ", "WA  ./b ")
        self.write({"a.in": "1\n"})
        self.expect(self.source("a.py"), 0, "a.py on test", "the answer is missing: a\n")

    def test_a_place_with_a_whole_case_comes_first(self):
        self.write({"a.py": ECHO, "data/logs/slurm-1.out": ""})
        self.expect(self.source("a.py"), 1, "JE  logs/slurm-1")
        self.write({"1.in": "1\n", "1.out": "1\n"})
        self.expect(self.source("a.py"), 0, "a.py on .: ")

    def test_library_checker_s_gen_holds_no_cases(self):
        self.write({"c/gen/example_00.in": "", "c/in/e.in": "", "c/out/e.out": ""})
        self.expect(self.judge("cat"), 0, "1 passed")

    def test_with_no_cases_it_says_where_it_looked(self):
        self.write({"a.py": ECHO})
        self.expect(self.source("a.py"), 1, "to a.cases; also looked in a, test, tests, cases,")

    def test_a_problem_of_the_kit_with_its_own_checker(self):
        copy = self.copy_of_judge()
        self.write({"solutions/new.cpp": PRINTS.format("a")})
        self.expect(self.python(copy), 1, "JE  new")
        self.write({"tests/new/cases/1.in": "", "tests/new/cases/1.out": "b\n"})
        self.write({"tests/new/cases/judge.options": "--checker 'sh ../check'"})
        self.write({"tests/new/check": 'grep -q a "$2"', "tests/other/cases/1.in": ""})
        self.expect(self.python(copy, "new"), 0, "AC  new/1")
        self.expect(self.python(copy, "solutions/new.cpp"), 0, "1 passed")
        self.expect(self.source("solutions/new.cpp"), 2, "only the command line may give")
