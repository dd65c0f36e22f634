"""judge.py --exec."""

import subprocess
import sys

from support import ROOT, FolderTest, needs_a_large_stack


class Executing(FolderTest):
    def execute(self, source):
        self.write({"a.py": source, "note": "mine"})
        command = [sys.executable, "-S", ROOT / "judge.py", "a.py", "--exec"]
        return subprocess.run(
            command, cwd=self.folder, env=self.env, input="typed", capture_output=True, text=True
        )

    def test_the_program_has_the_user_s_streams_and_folder_and_gives_the_exit_status(self):
        done = self.execute("print(input(), open('note').read()); exit(7)")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (7, "typed mine\n", ""))

    def test_a_signal_is_named(self):
        done = self.execute("import os; os.kill(os.getpid(), 9)")
        self.assertEqual((done.returncode, done.stderr), (137, "a.py: killed by SIGKILL\n"))

    @needs_a_large_stack
    def test_the_stack_is_as_large_as_the_problem_s_memory_limit(self):
        self.write({"a.cases/judge.options": "--memory-limit 100"})
        done = self.execute("import os; os.system('ulimit -s')")
        self.assertEqual(done.stdout, f"{100 * 1024}\n")

    def test_a_traceback_names_the_user_s_file(self):
        self.assertRegex(self.execute("1 / 0").stderr, r'File "(.*kit test.*/)?a.py", line 1')

    def test_an_option_that_would_do_nothing_is_refused(self):
        for option in ("--json", "--time-limit"):
            self.expect(self.python("judge.py", "a.py", "--exec", option, 1), 2, "with " + option)
