"""judge.py --add."""

import os
import pty
import subprocess
import sys
import termios
import tty

from support import ROOT, JudgeTest

DOUBLES = "print(2 * int(input()))"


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
