"""A Kattis package is judged as Kattis would."""

import re

from support import JudgeTest

ECHO = "print(input())"
VALIDATOR = "exit(42 if input() == '1' else 43)"


class KattisPackages(JudgeTest):
    def package(self, yaml):
        self.write({"a.py": ECHO, "problem.yaml": yaml, "output_validators/v/v.py": VALIDATOR})
        for name in ("sample/1", "secret/g/1", "invalid_input/1"):
            self.write({f"data/{name}.in": "1\n", f"data/{name}.ans": "1\n"})
        self.write({"attachments/1.in": ""})

    def test_only_sample_and_secret_are_cases(self):
        self.package("name: interactive custom\n# validation: custom\n")
        self.expect(self.source("a.py"), 0, "2 passed")
        self.expect(self.source("a.py", "--cases", "."), 0, "2 passed")
        self.write({"submissions/accepted/b.py": ECHO})
        self.folder /= "submissions"
        self.expect(self.source("accepted/b.py"), 0, "2 passed")

    def test_a_missing_tool_is_refused_with_the_call_to_make(self):
        asks = {"type: interactive": "interactor", "type:\n  - interactive": "interactor"}
        asks |= {"validation: custom interactive": "interactor", "validation: custom": "checker"}
        for yaml, role in asks.items():
            self.package("\ufeff" + yaml + "\r\n")
            for folder in (".", "data", "data/secret/g"):
                done = self.source("a.py", "--cases", folder)
                self.expect(done, 2, f"--{role} output_validators/v/v.py --protocol kattis")
        self.expect(self.call("sh", "-c", done.stdout.partition("run: ")[2]), 0, "1 passed")


class StatedRules(JudgeTest):
    def verdicts(self, yaml, pairs, *options):
        """The verdict for each output and answer."""
        self.write({"c/problem.yaml": yaml})
        for i, (got, answer) in enumerate(pairs):
            self.write({f"c/data/secret/{i}.in": got, f"c/data/secret/{i}.ans": answer})
        self.done = self.judge("cat", *options)
        return " ".join(re.findall(r"(?m)^([A-Z]+) +data/secret/\d", self.done.stdout))

    def test_the_default_comparison_and_its_flags(self):
        pairs = [("YES", "yes"), ("a  b", "a b"), ("1001", "1000"), ("0.005", "0.001")]
        for flags, verdicts in {
            "": "AC AC WA WA",
            "case_sensitive": "WA AC WA WA",
            "'space_change_sensitive'": "AC WA WA WA",
            "float_relative_tolerance 1e-2  # of the answer": "AC AC AC WA",
            ">\n  float_absolute_tolerance\n  0.01": "AC AC WA AC",
            "float_tolerance 0.01 space_change_sensitive": "AC WA AC AC",
        }.items():
            with self.subTest(flags):
                self.assertEqual(self.verdicts(f"validator_flags: {flags}\n", pairs), verdicts)

    def test_flags_of_a_group_and_of_a_case(self):
        pairs = [("YES", "yes"), ("1.1", "1")]
        self.write({"c/data/testdata.yaml": "output_validator_flags: case_sensitive"})
        self.assertEqual(self.verdicts("", pairs), "WA WA")
        for spelling in ('["float_tolerance", 0.5]', "\n- float_tolerance\n- '0.5'"):
            self.write({"c/data/secret/test_group.yaml": f"output_validator_args: {spelling}"})
            self.assertEqual(self.verdicts("", pairs), "AC AC")
        self.write({"c/data/secret/1.yaml": "output_validator_args: []"})
        self.assertEqual(self.verdicts("", pairs), "AC WA")

    def test_flags_follow_the_three_paths(self):
        self.write({"check": 'test "$4 $5" = "case_sensitive 7" && exit 43; exit 42'})
        self.write({"c/data/secret/testdata.yaml": "output_validator_flags: '7'"})
        yaml = "validation: custom\nvalidator_flags: case_sensitive"
        options = ["--checker", "sh check", "--protocol", "kattis"]
        self.assertEqual(self.verdicts(yaml, [("a", "a")], *options), "WA")

    def test_limits_that_are_not_stated_and_domjudge_s(self):
        self.verdicts("name: x", [("A", "a")])
        self.expect(self.done, 0, ": 2 s (default), 2048 MB, 8 MB output")
        self.write({"c/domjudge-problem.ini": "name = x\r\ntimelimit = '2'\r\n"})
        self.verdicts("name: x", [])
        self.expect(self.done, 0, ": 2 s, 2048 MB")

    def test_files_that_go_with_a_solution_are_refused_by_name(self):
        for folder in ("c/data/secret/0.files", "c/include"):
            self.write({f"{folder}/cpp/x.h": ""})
            self.verdicts("name: x", [("a", "a")])
            self.expect(self.done, 2, f"error: {folder}: ")

    def test_polygon_s_and_cms_s_settings_are_said_to_be_unread(self):
        self.write({"problem.xml": "", "c/task.yaml": ""})
        self.expect(self.cat("", ""), 0, "in problem.xml are not read", "in c/task.yaml are not")

    def test_stated_limits_and_what_overrides_them(self):
        self.write({"c/.timelimit": "3\r\n"})
        self.verdicts("name: x", [("A", "a")])
        self.expect(self.done, 0, ": 3 s, 2048 MB")
        for limits in ("{time_limit: 4.5, memory: 99}", "\n  time_limit: 4.5\n  memory: 99"):
            self.verdicts(f"\ufeff---\nlimits: {limits}\n".replace("\n", "\r\n"), [])
            self.expect(self.done, 0, ": 4.5 s, 99 MB")
        self.write({"judge.options": "--memory-limit 77 --lines"})
        self.expect(self.judge("cat", "--time-limit", "5"), 1, ": 5 s, 77 MB", "WA ")

    def test_what_cannot_be_understood_is_refused_by_name(self):
        for yaml, name in {
            "validator_flags: ignore_order": "ignore_order",
            "validator_flags: float_tolerance": "float_tolerance",
            "validator_flags: *usual": "*usual",
            "limits:\n  memory: 1 GB": "memory",
            "type: submit-answer": "submit-answer",
        }.items():
            self.verdicts(yaml, [("a", "a")])
            self.expect(self.done, 2, name)
