"""stress.py on problems that it has never seen."""

from support import FolderTest

LIST = """import random, sys
random.seed(sys.argv[1])
print(20)
print(*random.sample(range(99), 20))
"""
TOTAL = "read n; read numbers; set -- $numbers; t=0; for v; do t=$((t + {})); done; echo $t\n"


class Stress(FolderTest):
    def stress(self, solution, *options):
        self.write({"solution": solution, "oracle": TOTAL.format("v"), "generate.py": LIST})
        programs = [
            "--solution",
            "sh solution",
            "--oracle",
            "sh oracle",
            "--generator",
            "generate.py",
        ]
        return self.python("tests/stress.py", *programs, "--seed", "1", "--runs", "4", *options)

    def saved(self, suffix):
        return (self.folder / "build/stress" / f"seed_1{suffix}").read_text()

    def test_agreement(self):
        self.expect(self.stress(TOTAL.format("v")), 0, "4 runs")

    def test_a_stated_size_shrinks_with_its_list(self):
        self.expect(self.stress(TOTAL.format("v % 50")), 1, "WA ", "seed 1")
        self.assertEqual((self.saved(".in"), self.saved(".out")), ("1\n50\n", "50\n"))

    def test_a_crash_shrinks(self):
        self.expect(self.stress(TOTAL.format("v") + "test $n -lt 3"), 1, "RE ")
        self.assertEqual(self.saved(".in"), "3\n0 0 0\n")

    def test_a_broken_tool_is_not_a_pass(self):
        self.expect(self.stress("", "--oracle", "false"), 2, "the oracle failed")
        self.expect(self.stress("", "--generator", "false"), 2, "the generator failed")
