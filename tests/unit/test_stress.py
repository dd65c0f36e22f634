"""stress.py on problems that it has never seen."""

import sys

from support import ROOT, FolderTest, ended, slow

from harness.model import Result, Verdict
from harness.tools.stress.search import Coverage
from harness.tools.stress.trials import Input, Trial

SEEDED = "import random, sys\nrandom.seed(sys.argv[-1])\n"
LIST = SEEDED + "n = random.randint(1, 20)\nprint(n)\nprint(*random.sample(range(99), n))\n"
TOTAL = "read n; read numbers; set -- $numbers; t=0; for v; do t=$((t + {})); done; echo $t\n"
CHECKS_LIST = "n = int(input())\nassert 0 < n == len(input().split())"
CASES = """t = random.randint(3, 9)
print(t)
for _ in range(t):
    n = random.randint(1, 9)
    print(n)
    print(*(random.randint(-10**9, 10**9) for _ in range(n)))
"""
TREE = """n = random.randint(2, 30)
names = random.sample(range(1, n + 1), n)
print(n)
for i in range(1, n):
    print(names[i], names[random.randrange(i)])
"""
CHECKS_TREE = """n, *ends = map(int, open(0).read().split())
parts = {v: {v} for v in range(1, n + 1)}
for a, b in zip(ends[::2], ends[1::2]):
    parts.update(dict.fromkeys(parts[a] | parts[b], parts[a] | parts[b]))
assert len(ends) == 2 * n - 2 and len(parts[1]) == n
"""
# Prints each line whose first word has been a word of two earlier edges: a vertex of degree 3.
DEGREE_3 = "awk 'NR > 1 && (++seen[$1] > 2 || ++seen[$2] > 2) { print } END { print NR }'"


class StressTest(FolderTest):
    def stress(self, solution, *options, oracle=None, generator=LIST):
        self.write({"solution": solution, "oracle": oracle or TOTAL.format("v"), "g.py": generator})
        programs = ["sh solution", "sh oracle", "g.py"]
        return self.tool("stress", *programs, "--seed", "1", "--runs", "30", *options)

    def again(self, done):
        return self.call("sh", "-c", done.stdout.split("again: ")[1].splitlines()[0])

    def saved(self, suffix=".in"):
        [first] = self.folder.glob("build/stress/*_first.in")
        return first.with_name(first.name.replace("_first.in", suffix)).read_text()


class Shrinking(StressTest):
    def test_a_list_shrinks_and_the_first_failure_is_kept(self):
        self.expect(self.stress(TOTAL.format("v % 50")), 1, "WA ", "seed 1")
        self.assertEqual((self.saved(), self.saved(".out")), ("1\n50\n", "50\n"))
        self.assertEqual(self.saved("_first.in"), self.call(sys.executable, "g.py", 1).stdout)

    @slow
    def test_a_crash_shrinks_to_what_the_generator_can_make(self):
        self.expect(self.stress(TOTAL.format("v") + "test $n -lt 3"), 1, "RE ")
        count, *numbers = self.saved().split()
        self.assertEqual((count, len(set(numbers))), ("3", 3))

    def test_shrinking_stops_when_its_time_is_over(self):
        self.expect(self.stress(TOTAL.format("v % 50"), "--shrink-time", 0), 1, "WA ")
        self.assertEqual(self.saved(), self.saved("_first.in"))

    @slow
    def test_a_fixed_number_of_tests_gets_advice(self):
        generator = SEEDED + "t = {}\nprint(t)\nprint(*random.choices('ab', k=t), sep='\\n')"
        for count, is_fixed in (("60", True), ("random.randint(60, 99)", False)):
            done = self.stress("echo", oracle="cat", generator=generator.format(count))
            self.assertEqual("draw that number (T) at random" in done.stdout, is_fixed)

    @slow
    def test_many_cases_shrink_to_the_fewest_that_are_allowed(self):
        done = self.stress("sed 's/-[0-9]* -/x/'", oracle="cat", generator=SEEDED + CASES)
        self.expect(done, 1, "WA ")
        self.assertEqual(sorted(self.saved().split()), ["-1", "-1", "0", "0", "1", "1", "2", "3"])

    @slow
    def test_an_overflow_shrinks_to_the_fewest_numbers(self):
        generator = LIST.replace("sample(range(99), n)", "choices(range(99), k=n)")
        done = self.stress(TOTAL.format("v") + "test $t -lt 190", generator=generator)
        self.expect(done, 1, "RE ")
        self.assertEqual(self.saved()[:2], "2\n")

    @slow
    def test_a_tree_stays_a_tree(self):
        self.write({"valid.py": CHECKS_TREE})
        self.expect(
            self.stress(DEGREE_3, oracle="awk 'END { print NR }'", generator=SEEDED + TREE), 1
        )
        self.assertEqual(self.saved()[:2], "4\n")
        self.write({"small": self.saved()})
        self.expect(self.call("sh", "-c", '"$0" valid.py <small', sys.executable), 0)

    @slow
    def test_a_loop_that_draws_until_it_finds_a_new_value(self):
        generator = SEEDED + "s = set()\nwhile len(s) < 3: s.add(random.randrange(999))\nprint(*s)"
        self.expect(self.stress("echo", oracle="cat", generator=generator), 1)
        self.assertEqual(sorted(self.saved().split()), ["0", "1", "2"])

    @slow
    def test_text_is_edited_only_with_a_validator(self):
        self.write({"g": "echo 3; echo 7 6$1 8", "valid.py": CHECKS_LIST})
        self.write({"solution": TOTAL.format("v % 50"), "oracle": TOTAL.format("v")})
        call = ["--solution", "sh solution", "--oracle", "sh oracle", "--generator", "sh g"]
        self.expect(self.tool("stress", *call, "--seed", 1), 1)
        self.expect(self.tool("stress", *call, "--seed", 1, "--validator", "valid.py"), 1)
        self.assertEqual((self.saved(), self.saved("-2.in")), ("3\n7 61 8\n", "1\n50\n"))

    @slow
    def test_a_validator_lets_a_tree_shrink_as_text(self):
        self.write(
            {"valid.py": CHECKS_TREE, "solution": DEGREE_3, "oracle": "awk 'END { print NR }'"}
        )
        self.write({"g": "echo 8; printf '%s %s\\n' 5 1 8 5 2 8 8 7 3 7 4 2 6 4"})
        call = ["sh solution", "sh oracle", "sh g", "--validator", "valid.py"]
        self.expect(self.tool("stress", *call), 1)
        self.assertEqual(self.saved()[:2], "4\n")

    @slow
    def test_another_generator_is_offered_sizes(self):
        self.write({"g": "seq $1 $(($1 + ${SIZE:-50}))"})
        self.expect(self.tool("stress", "head -n 2", "cat", "sh g"), 1)
        self.assertEqual(len(self.saved().split()), 3)


class NoEmptyPass(StressTest):
    @slow
    def test_agreement(self):
        self.expect(
            self.stress(TOTAL.format("v")), 0, "30 runs", "30 different inputs", "slowest run"
        )
        call = ["stress", "sh solution", "g.py", "--runs", "3"]
        self.expect(self.tool(*call, "--oracle", "sh oracle"), 0)
        self.expect(self.tool(*call, "a", "b"), 2, "give a solution")

    def test_a_pass_gives_the_slowest_run_and_the_most_memory(self):
        coverage = Coverage(None)
        for seed, seconds, megabytes in ((1, 0.1, 30), (2, 0.5, None), (3, 0.2, 20)):
            run = ended()._replace(seconds=seconds, megabytes=megabytes)
            coverage.add(Trial(Input(b"", seed, ()), b"", Result(Verdict.AC, run=run)))
        self.assertEqual(coverage.cost(), "slowest run: 0.500 s, seed 2; most memory: 30 MB")

    @slow
    def test_a_broken_tool(self):
        self.expect(self.stress("", oracle="false"), 2, "the oracle failed")
        self.expect(self.stress("", generator="1 / 0"), 2, "the generator failed", "ZeroDivision")
        self.expect(self.stress("", "--validator", "false"), 2, "the validator failed")

    @slow
    def test_the_input_on_which_a_tool_fails_is_shown_and_saved(self):
        for tools in (["--checker", "sh -c 'exit 3'"], []):
            done = self.stress("cat", *tools, oracle="cat" if tools else "false")
            given = self.call(sys.executable, "-S", "g.py", 1).stdout
            self.expect(done, 2, "input:\n      " + given.split()[0], "saved: ")
            saved = self.folder / done.stdout.split("saved: ")[1].split()[0]
            self.assertEqual(saved.read_text(), given)

    @slow
    def test_a_kattis_validator_accepts_with_42(self):
        self.expect(self.stress("", "--validator", "sh -c 'exit 42'", generator="print(1)"), 1)
        self.expect(self.stress("", "--validator", "sh -c 'exit 43'"), 2, "the validator failed")

    @slow
    def test_it_takes_the_rules_that_the_judge_would(self):
        self.write({"a.py": "print(input(), '')", "g.py": LIST, "a/1.in": "", "a/1.out": ""})
        self.write({"a/judge.options": "--lines"})
        self.expect(self.tool("stress", "a.py", "head -n 1", "g.py", "--runs", 3), 0)

    @slow
    def test_next_to_nothing_was_compared(self):
        self.expect(self.stress("cat", oracle="cat", generator="print(1)"), 2, "ignores its seed")
        self.expect(
            self.stress("echo 0", oracle="echo 0", generator=""), 2, "generator printed nothing"
        )
        self.expect(self.stress("cat >a", oracle="cat >b"), 2, "printed nothing", "--files")
        self.expect(self.stress("echo NO", oracle="echo NO"), 2, "the same answer")

    @slow
    def test_named_files(self):
        files = ["--files", "p.in", "p.out"]
        self.expect(self.stress("cp p.in p.out", *files, oracle="cp p.in p.out"), 0)
        self.expect(self.stress("head -1 p.in >p.out", *files, oracle="cp p.in p.out"), 1, "WA ")


class AfterAFailure(StressTest):
    def test_it_is_saved_and_added_with_its_arguments_and_overwrites_nothing(self):
        self.write({"a.py": "print(0)", "build/stress/seed_5.in": "mine"})
        call = ["a.py 'own word'", "echo", "echo", "--seed", 5, "--shrink-time", 0, "--args=x"]
        done = self.tool("stress", *call, "--add")
        self.expect(done, 1, "oracle:\n      x\n", "first failure, of 1 tokens, saved: ")
        self.expect(done, 1, "seed_5-2.in", "added: a.cases/1.in", " a.py --cases a.cases --only 1")
        self.assertEqual((self.folder / "a.cases/1.args").read_text(), "'own word' x\n")
        self.assertEqual((self.folder / "build/stress/seed_5.in").read_text(), "mine")
        self.assertNotIn("input is valid", done.stdout)

    def test_with_no_oracle_only_a_checker_s_case_gets_an_answer(self):
        for seed, options, suffix in ((1, [], "in.unchecked"), (2, ["--checker", "false"], "out")):
            done = self.tool(
                "stress", "false a", "echo", "--seed", seed, "--shrink-time", 0, *options
            )
            self.expect(done, 1, "solution: (nothing)", f"seed_{seed}.{suffix}\n")

    def test_it_is_shown_even_if_it_cannot_be_saved(self):
        self.write({"build": "a file"})
        done = self.stress("echo no", "--shrink-time", 0)
        self.expect(done, 1, "WA ", "solution:\n      no\n", "    not saved: ")

    def test_the_again_line_judges_the_saved_case_by_the_same_rules(self):
        self.write({"test/judge.options": "--time-limit 7"})
        done = self.stress(TOTAL.format("v % 50"), "--tokens")
        self.expect(done, 1, "check that this input is valid")
        self.expect(self.again(done), 1, "7 s", "tokens", "WA  seed_1 ", "0 passed, 1 failed")

    @slow
    def test_adding_the_case_to_the_source_s_own(self):
        self.write({"a.py": "print(0)", "g": "echo $1", "a.in1": "0\n", "a.ans1": "0\n"})
        done = self.tool("stress", "a.py", "cat", "sh g", "--seed", 5, "--add")
        self.expect(done, 1, "added: a.in2 a.ans2")
        self.expect(self.again(done), 1, "WA  a.in2", "0 passed, 1 failed")
        self.expect(self.python("judge.py", "a.py"), 1, "1 passed, 1 failed")

    @slow
    def test_a_generator_that_seeds_itself_by_the_clock(self):
        generator = LIST.replace("sys.argv[-1]", "").replace("(1, 20)", "(1, 9)")
        self.expect(self.stress("echo", oracle="cat", generator=generator), 1)
        self.assertEqual(self.saved(), "1\n0\n")


class NoOracle(StressTest):
    def alone(self, solution, *options):
        self.write({"solution": solution, "g.py": LIST})
        return self.tool("stress", "sh solution", "g.py", "--runs", 9, "--seed", 1, *options)

    @slow
    def test_crashes_are_found_and_a_pass_says_what_was_not_checked(self):
        self.expect(self.alone("cat"), 0, "checked: crashes", "not checked: the output")
        done = self.alone("read n; test $n -lt 2 && echo")
        self.expect(done, 1, "RE ", "input:\n      2\n")
        self.expect(self.again(done), 1, "RE  seed_")

    @slow
    def test_a_checker_or_an_interactor_finds_wrong_answers(self):
        self.write({"check": 'head -n 1 "$1" | cmp - "$2"'})
        self.write({"talk": 'read n <"$1"; echo $n; read m; test $n = $m'})
        for tool in (["--checker", "sh check"], ["--interactor", "sh talk"]):
            self.expect(self.alone("read n; echo $n", *tool), 0, f"that the {tool[0][2:]} checks")
            done = self.alone("read n; echo 1", *tool)
            self.expect(done, 1, "WA ", "input:\n      2\n")
            self.expect(self.again(done), 1, "WA  seed_")


class ForkedScripts(StressTest):
    @slow
    def test_scripts_behave_as_under_python3(self):
        deep = "sys.setrecursionlimit(10**5); threading.stack_size(1 << 27)\n"
        deep += "f = lambda n: n and f(n - 1)\n"
        self.write({"lib/mine.py": "def echo(): print(open(0).read(), end='')", "g.py": LIST})
        for script in [
            "import mine\nif __name__ == '__main__': mine.echo(); sys.exit()\nprint('more')",
            deep
            + "threading.Thread(target=lambda: f(50000) or print(open(0).read(), end='')).start()",
            "import atexit\natexit.register(print, sys.stdin.read(), end='')",
            "out = open(1, 'wb')\nout.write(sys.stdin.buffer.read())",
            "sys.seen = getattr(sys, 'seen', '') + sys.stdin.read()\nprint(sys.seen, end='')",
            "assert sys.argv[1:] == ['a b'] and __file__.endswith('o.py')\n"
            "print(input()); print(input())",
        ]:
            with self.subTest(script):
                self.write({"lib/o.py": "import sys, threading\n" + script})
                done = self.tool("stress", "cat", "lib/o.py 'a b'", "g.py", "--runs", 5)
                self.expect(done, 0)
        self.write({"lib/o.py": "import sys\nsys.exit('why')"})
        self.expect(self.tool("stress", "cat", "lib/o.py", "g.py"), 2, "status 1): why")

    @slow
    def test_recording_changes_no_number(self):
        calls = "randint(-9, 9), randint(-9, -2), random(), getrandbits(70), gauss(0, 1), "
        calls += (
            "choices('abc', k=3), sample(range(99), 3), randrange(-9, 9, 2), Random(5).randbytes(3)"
        )
        self.write({"g.py": f"{SEEDED}from random import *\nprint(sys.argv[1], {calls})"})
        again = f"sh -c 'read seed rest; \"$0\" -S g.py $seed' '{sys.executable}'"
        self.write({"tape": ""})
        record = "from harness.tools.stress.draws import Tape; Tape('tape').install(); import g"
        self.env["PYTHONPATH"] = str(ROOT / "tests")
        recorded = self.call(sys.executable, "-S", "-c", record, 7).stdout
        self.assertEqual(recorded, self.call(sys.executable, "-S", "g.py", 7).stdout)
        self.expect(self.tool("stress", again, "cat", "g.py", "--runs", 8), 0)
