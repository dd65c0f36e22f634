"""How a tool starts and ends."""

import sys

from support import ROOT, FolderTest

from harness.shutdown import status_of


class Starting(FolderTest):
    def assert_one_line(self, done, text):
        self.expect(done, 2, text)
        self.assertEqual(done.stdout.count("\n"), 1)

    def test_another_system_or_another_python(self):
        for change, text in {
            "sys.modules['resource'] = None": "WSL 2",
            "sys.implementation.name = 'pypy'": "needs CPython",
        }.items():
            script = f"import runpy, sys; {change}; runpy.run_path(sys.argv[1])"
            done = self.call(sys.executable, "-SB", "-c", script, ROOT / "judge.py", "--help")
            self.assert_one_line(done, text)

    def test_a_closed_stream(self):
        for number, name in enumerate(("input", "output", "error")):
            shell = ["sh", "-c", f'exec "$@" {number}>&-', "sh"]
            done = self.call(*shell, sys.executable, "-S", ROOT / "judge.py", "--help")
            self.assert_one_line(done, f"standard {name} is closed")

    def test_a_quote_that_is_never_closed_is_a_wrong_call(self):
        self.write({"a.cpp": ""})
        self.env["CXXFLAGS"] = "-DA='"
        self.assert_one_line(self.python("judge.py", "a.cpp"), "error: $CXXFLAGS: ")

    def test_a_bug_of_ours_is_no_wrong_call(self):
        with self.assertRaises(ValueError):
            status_of(lambda: int("bug"))
