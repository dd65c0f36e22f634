"""Verdicts that take seconds: sanitized builds, and a checker that hangs."""

import sys

from support import FolderTest


class SlowVerdicts(FolderTest):
    def test_sanitize_finds_what_a_plain_build_passes(self):
        source = "int main(int n, char**) { volatile int* p = new int[1]; p[n] = 0; }\n"
        self.write({"m.cpp": source, "c/1.in": "", "c/1.out": ""})
        self.expect(self.python("judge.py", "--cases", "c", "m.cpp"), 0)
        self.expect(
            self.python("judge.py", "--cases", "c", "m.cpp", "--sanitize"), 1, "RE  1", "m.cpp:1: "
        )

    def test_sanitize_names_the_user_s_line_and_show_gives_the_whole_report(self):
        source = "#include <stack>\nint main() {\n  return std::stack<int>().top();\n}\n"
        self.write({"m.cpp": source, "test/1.in": "", "test/1.out": ""})
        done = self.python("judge.py", "m.cpp", "--sanitize")
        self.assertRegex(done.stdout, r"m.cpp:3: .*empty.*\n    3 \|   return std::stack")
        self.assertNotIn("#1 ", done.stdout)
        self.expect(self.python("judge.py", "m.cpp", "--sanitize", "--show"), 1, "#1 ", "SUMMARY")
        self.expect(self.python("judge.py", "m.cpp", "--sanitize", "--exec"), 1, "m.cpp:3\n")

    def test_a_checker_that_hangs(self):
        self.write({"c/1.in": "", "c/1.out": ""})
        checker = f"'{sys.executable}' -c 'while True: pass'"
        done = self.python("judge.py", "--cases", "c", "--run", "cat", "--checker", checker)
        self.expect(done, 1, "JE  1", "fix the checker", "CPU time")
