"""judge.py --add."""

import os
import pty
import random
import subprocess
import sys
import tempfile
import termios
import tty
from pathlib import Path

from support import ROOT, JudgeTest
from test_places import PlacesTest

from harness.finding.adding import add_case
from harness.finding.places import source_problem
from harness.finding.rule_stack import RuleStack

DOUBLES = "print(2 * int(input()))"
# What random folders are made of.
SOURCES = "a.py A.cpp a2.py a_fast.py b.py p1.py p2.py 3.py brute.py p/a.py a/main.py"
FOLDERS = "./ ./ ./ test/ test/a/ test/b/ samples/ a/ a.cases/ p/ a/main.cases/"
NAMES = "1 2 3 a a1 a2 a2-1 b1 p1 p2 main1"
LAYOUTS = ["{}.in {}.out", "{}.in {}.out", "{}.in1 {}.ans1", "in_{}_1.txt out_{}_1.txt"]


class Adding(JudgeTest):
    def add(self, **streams):
        command = [sys.executable, "-S", ROOT / "judge.py", "a.py", "--add"]
        streams |= {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run(
            command, cwd=self.folder, env=self.env, text=True, timeout=60, **streams
        )

    def typed(self, keys):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, keys)
        return self.add(stdin=terminal)

    def test_an_input_and_its_answer_from_a_terminal(self):
        self.write({"a.py": DOUBLES})
        self.expect(
            self.typed(b"3\n\x046\n\x04"), 0, "added a.cases/1.in a.cases/1.out", "1 passed"
        )
        self.expect(self.typed(b"4\x04\x049\x04\x04"), 1, "AC  1 ", "WA  2 ", "expected: 9\\n")
        self.expect(self.typed(b"\x04\x04"), 2, "saved nothing")

    def test_long_pasted_lines_and_erased_keys(self):
        self.write({"a.py": "print(1)"})
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        mode = termios.tcgetattr(terminal)
        mode[tty.LFLAG] &= ~termios.ECHO  # Nobody reads the screen.
        termios.tcsetattr(terminal, termios.TCSANOW, mode)
        judge = self.launch(ROOT / "judge.py", "a.py", "--add", stdin=terminal)
        self.wait_until(lambda: "Paste" in self.text_of("log"))
        lines = "123456\t" * 2000 + "\n" + "7 " * 5000 + "\n"
        with open(keyboard, "wb", closefd=False) as keys:
            keys.write(f"{lines}\x04no\x151\u00e9 a\x17\x7f\x7f\n\x04".encode())
        self.assertEqual(judge.wait(90), 0)
        self.assertEqual(self.text_of("a.cases/1.in"), lines)
        self.assertEqual(self.text_of("a.cases/1.out"), "1\n")
        self.assertEqual(termios.tcgetattr(terminal), mode)

    def test_an_input_from_a_pipe_follows_the_layout_and_overwrites_nothing(self):
        self.write({"a.py": DOUBLES, "test/in2.txt": "1\n", "test/ans2.txt": "2\n"})
        done = self.add(input="21\n")
        self.expect(done, 0, "AC  in2", "NC  in3", "output:\n      42\n", "1 passed, 0 failed")
        self.write({"test/ans3.txt": "43\n"})
        self.expect(self.source("a.py"), 1, "WA  in3")

    def test_a_case_with_no_answer_is_no_pass_and_can_fail(self):
        self.write({"a.py": DOUBLES})
        self.expect(self.add(input="21\n"), 1, "nothing was checked", "0 passed, 0 failed")
        self.write({"a.cases/9.in": "1\n"})
        self.expect(self.add(input="x\n"), 1, "NC  1", "RE  3", "JE  9", "0 passed, 2 failed")

    def test_among_other_sources_the_case_is_named_after_its_own(self):
        self.write({"a.py": DOUBLES, "a.in": "1\n", "a.out": "2\n"})
        self.write({"b.py": DOUBLES, "b.in": "2\n", "b.out": "4\n"})
        self.expect(self.typed(b"3\n\x046\n\x04"), 0, "added a-2.in", "2 passed")
        self.expect(self.source("b.py"), 0, "1 passed")

    def test_it_takes_one_source(self):
        self.write({"a.py": "", "b.py": ""})
        self.expect(self.source("a.py", "b.py", "--add"), 2, "takes one source")

    def test_a_file_that_cannot_be_judged_gets_no_case(self):
        self.write({"notes.txt": "", "given": "1\n"})
        call = ["sh", "-c", '"$@" <given', "sh", sys.executable, "-S", ROOT / "judge.py"]
        self.expect(self.call(*call, "notes.txt", "--add"), 2, "not in a supported language")
        self.assertEqual(list(self.folder.rglob("*.in")), [])


class Names(PlacesTest):
    def add(self, source, answer=b"", args=b""):
        problem = source_problem(source, None, RuleStack({}))
        return " ".join(add_case(problem, b"", answer, args).paths)

    def test_a_new_case_joins_the_series_that_the_source_is_judged_on(self):
        self.make("A.py A_fast.py B.py brute.py", "A1 A2 B1")
        self.assertEqual(self.add("A_fast.py"), "A3.in A3.out")
        self.assertEqual(self.add("B.py", None), "B2.in B2.in.unchecked")
        self.assertEqual(self.add("brute.py"), "B6.in B6.out")
        self.make(cases="0")
        self.assertEqual(self.add("brute.py"), "2.in 2.out")

    def test_a_new_case_is_not_named_after_another_source(self):
        self.make("p1.py p2.py", "p1")
        self.assertEqual(self.add("p1.py"), "p1-2.in p1-2.out")
        self.assertEqual(self.add("p1.py"), "p1-3.in p1-3.out")

    def test_its_own_series_comes_first_and_other_layouts_keep_their_names(self):
        self.make("A.py A_x.py A.in1 A.ans1 A_x.in1 A_x.ans1 A_x.in2 A_x.ans2", "A_y1")
        self.assertEqual(self.add("A_x.py"), "A_x.in3 A_x.ans3")

    def test_in_a_given_folder_its_own_series_comes_before_a_related_one(self):
        self.make("A_x.py A.py", "A_x1 A_z1")
        problem = source_problem("A_x.py", ".", RuleStack({}))
        self.assertEqual(list(add_case(problem, b"", b"").paths), ["A_x2.in", "A_x2.out"])

    def test_in_a_package_it_goes_where_kattis_judges_it(self):
        self.make("a.py problem.yaml data/secret/g/x.in data/secret/g/x.ans")
        self.assertEqual(self.add("a.py"), "data/secret/g/2.in data/secret/g/2.ans")

    def test_a_case_with_arguments_gets_the_default_layout_and_is_found(self):
        self.make("a.py test/in1.txt test/ans1.txt test/2.err")
        self.assertEqual(self.add("a.py", None, b"x"), "test/3.in test/3.in.unchecked test/3.args")
        self.assertIn("test/3", self.judged("a.py").split())


class RandomFolders(PlacesTest):
    def make_random_folder(self, rng):
        self.folder = Path(tempfile.mkdtemp(dir=self.top))
        os.chdir(self.folder)
        sources = rng.sample(SOURCES.split(), rng.randint(1, 4))
        self.make(" ".join(sources))
        layout = rng.choice(LAYOUTS)
        for folder in rng.choices(FOLDERS.split(), k=rng.randint(0, 5)):
            files = layout.replace("{}", rng.choice(NAMES.split())).split()
            self.make(" ".join(folder + file for file in files))
        return sources

    def assert_none_is_lost(self, before):
        for source, cases in before.items():
            tree = sorted(map(str, Path().rglob("*.*")))
            self.assertLessEqual(cases, set(self.judged(source).split()), (source, tree))

    def test_neither_a_new_source_nor_a_new_case_takes_a_case_away(self):
        rng = random.Random(1)
        self.top = self.folder
        for _ in range(60):
            sources = self.make_random_folder(rng)
            before = {source: set(self.judged(source).split()) for source in sources}
            self.make(rng.choice(["paste.cpp", "gen.py", "p/gen.py", "test/gen.py"]))
            self.assert_none_is_lost(before)
            source = rng.choice(sources)
            problem = source_problem(source, None, RuleStack({}))
            added = add_case(problem, b"", rng.choice([b"", None])).paths[0]
            before[source].add(added.removesuffix(".in"))
            self.assert_none_is_lost(before)
