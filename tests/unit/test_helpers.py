"""Helpers that are found by their names."""

from support import JudgeTest, slow

SHORT_PASSES = "import sys\nsys.exit(len(open(sys.argv[2]).read()) > 5)"


class ByName(JudgeTest):
    def setUp(self):
        super().setUp()
        self.write({"p/A.py": "print(input())", "p/A.cases/1.in": "1\n", "p/A.cases/1.out": "2\n"})
        self.write({"p/A.cases/judge.options": "--lines"})

    def test_a_checker_comes_before_judge_options_and_after_the_command_line(self):
        self.write({"p/A.checker.py": SHORT_PASSES, "p/AB.checker.py": "exit(1)"})
        self.expect(self.source("p/A.py"), 0, "checker p/A.checker.py")
        self.expect(self.source("p/A.py", "--tokens"), 1, "WA  1")
        self.write({"p/A.checker.c": ""})
        self.expect(self.source("p/A.py"), 2, "p/A.checker.c and p/A.checker.py")

    @slow
    def test_an_interactor(self):
        self.write({"p/A.interactor.py": "print(5, flush=True); exit(input() != '5')"})
        self.write({"p/A.brute.py": "1 / 0", "p/A.gen.py": "import sys; print(sys.argv[1])"})
        self.expect(self.source("p/A.py"), 0, "interactor p/A.interactor.py")
        self.expect(self.tool("stress", "p/A.py", "--runs", 3), 0, "the interactor is")

    def test_a_brute_force_is_judged_on_the_cases_of_its_problem(self):
        self.write({"p/A.brute.py": "print(2)"})
        self.expect(self.source("p/A.brute.py"), 0, "on p/A.cases")

    def test_a_stress_run_needs_only_the_solution(self):
        def stress(*options):
            return self.tool("stress", "p/A.py", "--shrink-time", 0, *options)

        self.expect(stress(), 2, "A.gen.py")
        self.write({"p/A.brute.py": "print(0)", "p/A.gen.py": "print(7)", "p/A.validator.py": ""})
        done = stress()
        self.expect(done, 1, "the oracle is p/A.brute.py", "the generator is p/A.gen.py", "WA ")
        self.expect(done, 1, "the validator is p/A.validator.py")
