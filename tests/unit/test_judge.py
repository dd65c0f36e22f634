"""judge.py, called as a user calls it, on programs that misbehave."""

import json
import os
import pty
import shlex
import shutil
import signal
import subprocess
import sys
import time
import unittest
from xml.etree import ElementTree

from support import PRINTS, ROOT, JudgeTest, binary, needs_a_large_stack, slow

from harness.judging.judge import Judge
from harness.running.launchers import Launchers
from harness.running.process import Call
from harness.running.runner import Runner
from harness.running.usage import usage_from_ps, usage_of


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")


class Verdicts(JudgeTest):
    def test_accepted(self):
        done = self.misbehave("not at all")
        self.expect(done, 0, "AC  1 ", " s  under ")
        self.assertEqual(done.stdout.splitlines()[-1], "1 passed, 0 failed")

    def test_a_crash_after_the_right_output(self):
        self.expect(self.misbehave("crash"), 1, "RE  1", "SIGSEGV")

    def test_an_exit_status_after_the_right_output(self):
        self.write({"c/1.in": "a\n", "c/1.out": "a\n"})
        self.expect(self.judge("sh -c 'cat; echo why >&2; exit 3'"), 1, "RE ", "status 3", "  why")

    def test_both_ends_of_a_deep_crash_are_shown_also_below_other_lines(self):
        crash = "echo Exception in thread; yes '\tat f' | head -n 90000; echo last"
        self.write({"c/1.in": f"exec >&2; seq 50; {crash}; exit 1", "c/1.out": ""})
        done = self.judge("sh")
        self.expect(done, 1, "  Exception in thread\n          at f\n", "at f\n      last\n")
        self.assertLess(done.stdout.count("\n"), 25)

    def test_a_full_java_heap_with_or_without_an_answer(self):
        full = "echo java.lang.OutOfMemoryError: Java heap space >&2"
        self.write({f"c/{n}.in": full for n in range(1, 5)})
        self.write({"c/1.out": "", "c/2.out": "a", "c/3.in.unchecked": ""})
        self.expect(self.judge("sh"), 1, "AC  1", "MLE 2", "MLE 3", "MLE 4")

    def test_spinning(self):
        self.expect(self.misbehave("spin", "--time-limit", "0.05"), 1, "TLE 1")

    def test_python_names_the_line_where_it_broke_a_limit(self):
        source = "import sys\ndef f():\n  while True: a.append(b'x' * 9999)\n"
        self.write({"a.py": source + "print('mine', file=sys.stderr); a = []; f()", "1.in": ""})
        done = self.source("a.py", "--memory-limit", "50")
        self.expect(done, 1, "MLE 1", "a.py:3: the program was on this", "a.py:4: called from here")
        self.expect(done, 1, "standard error:\n      mine\n    ")
        self.assertNotIn("Fatal", done.stdout)

    def test_sleeping(self):
        self.expect(self.misbehave("sleep", "--time-limit", "0.03"), 1, "TLE 1", "asleep")

    def test_eating_memory_is_stopped_early(self):
        self.expect(self.misbehave("eat", "--memory-limit", "50", "--json", "r"), 1, "MLE 1")
        self.assertLess(json.loads(self.text_of("r"))["cases"][0]["memory_mb"], 1500)

    def test_memory_just_over_and_under_the_limit(self):
        self.expect(self.misbehave("nibble", "--memory-limit", "55"), 1, "MLE 1")
        self.expect(self.misbehave("nibble", "--memory-limit", "75"), 0)

    def test_memory_of_a_grandchild(self):
        self.write({"c/1.in": "", "c/1.out": "ok\n"})
        command = shlex.join(
            ["sh", "-c", '"$0" eat & sleep 20', binary("tests/unit/misbehave.cpp")]
        )
        self.expect(self.judge(command, "--memory-limit", "50"), 1, "MLE 1")

    def test_inherited_memory_is_not_held_against_a_program(self):
        self.expect(self.misbehave("not at all", "--memory-limit", "6", "--json", "r"), 0)
        self.assertIsNone(json.loads(self.text_of("r"))["cases"][0]["memory_mb"])

    @slow
    def test_memory_agrees_with_a_small_parent_whatever_the_judge_holds(self):
        program = [binary("tests/unit/misbehave.cpp"), "snack"]
        self.call(binary("tests/bench/measure.cpp"), "report", *program)
        for i in range(16):
            self.write({f"c/{i}.in": "", f"c/{i}.out": "ok" + " " * 2_000_000})
        options = ["--tokens", "--jobs", "16", "--memory-limit", "10", "--json", "r"]
        self.expect(self.judge(shlex.join(program), *options), 1, "MLE 0", "0 passed, 16 failed")
        self.expect(self.judge(shlex.join(program), *options, "--memory-limit", "16"), 0)
        for case in json.loads(self.text_of("r"))["cases"]:
            self.assertAlmostEqual(
                case["memory_mb"], float(self.text_of("report").split()[2]), delta=1
            )

    def test_standard_output_is_a_file(self):
        """Through a pipe, node drops what it has not written when process.exit() is called."""
        self.write({"c/1.in": "test -f /dev/stdout && echo file", "c/1.out": "file\n"})
        self.expect(self.judge("sh"), 0)

    def test_a_named_output_is_limited_as_it_is_written(self):
        script = f"head -c 200000000 /dev/zero >p.out; wc -c <p.out >'{self.folder}/size'"
        self.write({"c/1.in": "", "c/1.out": "", "size": ""})
        options = ["--files", "p.in", "p.out", "--output-limit", "1"]
        self.expect(self.judge(shlex.join(["sh", "-c", script]), *options), 1, "OLE 1")
        self.assertLessEqual(int(self.text_of("size") or 0), (1 << 20) + 1)

    @slow
    def test_passed_cases_are_not_held_in_memory(self):
        """The last case reads the judge's own peak. It is the parent of the launcher's parent."""
        parent = "$(ps -o ppid= -p $(ps -o ppid= -p $PPID))"
        for i in range(300):
            self.write({f"c/{i}.in": "head -c 66000 /dev/zero", f"c/{i}.out": bytes(66000)})
        for name in ("0_first", "last"):
            self.write({f"c/{name}.in": f"ps -o rss= -p {parent} >{name}", f"c/{name}.out": ""})
        self.expect(self.python("judge.py", "--cases", "c", "--run", "sh", "--jobs", "1"), 0)
        self.assertLess(int(self.text_of("last")) - int(self.text_of("0_first")), 8000)

    def test_a_command_that_changes_a_case(self):
        self.write({"c/1.in": "", "c/1.out": "", "c/2.in": "", "c/2.out": "right\n"})
        self.expect(self.judge("sh -c ': >c/2.out'", "--jobs", "1"), 1, "JE  2", "was changed")

    def test_a_source_gets_a_fresh_folder_for_each_case(self):
        script = "import os\nprint(os.listdir())\nopen('1.out', 'w')\n"
        self.write({"a.py": script, "1.in": "", "1.out": "[]\n", "2.in": "", "2.out": "[]\n"})
        self.expect(self.source("a.py", "--jobs", "1"), 0, "2 passed")
        self.assertEqual(self.text_of("1.out"), "[]\n")

    @slow
    def test_a_source_does_not_get_the_user_s_environment(self):
        self.env |= {"MINE": "1", "PYTHONUNBUFFERED": "1", "LC_ALL": "C", "PYTHONUTF8": "0"}
        self.write({"a.py": "import os\nprint(os.environ.get('MINE'), '\\xe9')"})
        self.write({"c/1.in": "", "c/1.out": "None \u00e9\n"})
        self.expect(self.source("a.py", "--cases", "c"), 0)
        self.expect(self.judge("sh -c 'echo $MINE'"), 1, "got:      1")
        self.write({"a.py": "import sys\nprint(1)\nsys.stdin.readline()"})
        options = ["--interactor", "sh -c 'read n'", "--time-limit", "0.8"]
        self.expect(self.source("a.py", "--cases", "c", *options), 1, "TLE 1", "flush")

    def test_named_files(self):
        self.write({"a.py": "open('p.out', 'w').write(open('p.in').read())", "b.py": "print(5)"})
        self.write(
            {"c.py": "open('p.out', 'w').write('5')", "test/1.in": "5\n", "test/1.out": "5\n"}
        )
        files = ["--files", "p.in", "p.out"]
        self.expect(self.source("a.py", *files), 0)
        self.expect(self.source("--run", f"'{sys.executable}' a.py", *files), 0)
        self.expect(self.source("b.py", *files), 1, "WA  1", "wrote nothing to p.out")
        self.expect(self.source("c.py"), 1, "WA  1", "printed nothing, but left p.out")
        self.expect(self.source("a.py", *files, "--output-limit", "0.000001"), 1, "OLE 1")
        self.expect(self.source("a.py", "--files", "../p.in", "p.out"), 2, "no folder")

    def test_only_a_silent_failure_is_told_of_named_files(self):
        self.write({"c/1.in": "", "c/1.out": "", "c/2.in": "a", "c/2.out": "b"})
        done = self.judge("sh -c 'touch left; cat'", "--files", "-", "-")
        self.expect(done, 1, "AC  1", "WA  2")
        self.assertNotIn("but left", done.stdout)

    def test_a_crash_with_no_expected_file_shows_the_output(self):
        self.write({"c/1.in": "echo $((6 * 7)); exit 1"})
        self.expect(self.judge("sh"), 1, "RE  1", "output:\n      42\n")

    def test_standard_output_is_no_named_file(self):
        self.write({"c/1.in": "a", "c/1.out": "a"})
        self.expect(self.judge("cat p.in", "--files", "p.in", "p.out"), 1, "wrote nothing to p.out")

    def test_one_named_file_and_one_standard_stream(self):
        self.write({"c/1.in": "a", "c/1.out": "a"})
        self.expect(self.judge("cat p.in -", "--files", "p.in", "-"), 0)
        self.expect(self.judge("tee p.out", "--files", "-", "p.out"), 0)

    def test_named_files_are_not_the_user_s_own(self):
        self.write({"c/1.in": "a", "c/1.out": "a", "in.txt": "mine", "out.txt": "mine too"})
        self.expect(self.judge("cp in.txt ./out.txt", "--files", "in.txt", "out.txt"), 0)
        self.assertEqual((self.text_of("in.txt"), self.text_of("out.txt")), ("mine", "mine too"))

    def test_a_program_that_cannot_start(self):
        self.write({"c/1.in": "", "c/1.out": "", "broken": "#!/no/such/shell\n"})
        (self.folder / "broken").chmod(0o755)
        self.expect(self.judge("./broken"), 1, "JE  1", "cannot run")

    def test_endless_output(self):
        self.expect(self.misbehave("flood", "--output-limit", "1"), 1, "OLE 1")

    def test_a_flood_on_standard_error_passes(self):
        self.expect(self.misbehave("shout"), 0)

    @needs_a_large_stack
    def test_deep_recursion_passes_also_in_a_thread(self):
        self.expect(self.misbehave("recurse"), 0)

    @needs_a_large_stack
    def test_a_program_starts_with_the_memory_limit_as_its_stack_and_a_limit_on_cpu_time(self):
        script = 'ulimit -s; test "$(ulimit -t)" -lt 20'
        self.write({"c/1.in": script, "c/1.out": f"{100 * 1024}\n"})
        self.expect(self.judge("sh", "--memory-limit", "99.5"), 0)

    def test_expected_refusals(self):
        scripts = {
            "right": "echo error: bad cell >&2; exit 2",
            "early": "echo bad cell >&2; head -c 300000 /dev/zero >&2; exit 2",
            "absent": "echo bad cell >&2",
            "other": "echo worse >&2; exit 2",
            "printed": "echo 1; echo bad cell >&2; exit 2",
            "status": "echo bad cell >&2; exit 1",
        }
        for name, script in scripts.items():
            self.write({f"c/{name}.in": script, f"c/{name}.err": "\ufeff bad cell\r\n"})
        verdicts = [
            "AC  right",
            "AC  early",
            "WA  absent",
            "WA  other",
            "WA  printed",
            "RE  status",
        ]
        self.expect(self.judge("sh"), 1, *verdicts)

    @unittest.skipUnless(shutil.which("taskset"), "taskset is not installed")
    @slow
    def test_waiting_for_a_core_is_no_stall(self):
        """Beside a busy loop, 12 ms of work at the lowest priority takes most of a second."""
        core = ["taskset", "-c", str(min(os.sched_getaffinity(0)))]
        loop = subprocess.Popen(
            [*core, binary("tests/unit/misbehave.cpp"), "spin"], stdout=subprocess.DEVNULL
        )
        self.addCleanup(loop.wait)
        self.addCleanup(loop.kill)
        self.write({"c/1.in": "", "c/1.out": "ok\n"})
        slow = shlex.join([*core, binary("tests/unit/misbehave.cpp"), "yield"])
        self.expect(self.judge(slow, "--time-limit", "0.05"), 0)
        self.expect(
            self.judge(slow, "--time-limit", "0.05", "--interactor", "sh -c 'grep -qx ok'"), 0
        )

    @slow
    def test_fail_fast_does_not_run_the_other_blocked_cases(self):
        for i in range(12):
            self.write({f"c/{i}.in": f"touch ran{i}; exec sleep 60", f"c/{i}.out": ""})
        done = self.judge("sh", "--jobs", "2", "--time-limit", "0.1", "--fail-fast")
        self.expect(done, 1, "TLE 0", "0 passed, 1 failed")
        self.assertFalse((self.folder / "ran11").exists())

    @unittest.skipUnless(shutil.which("ps"), "ps is not installed")
    def test_ps_sees_the_memory_of_a_group(self):
        command = [sys.executable, "-c", "x = b'x' * (60 << 20); print(flush=True); input()"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, start_new_session=True, **pipes) as child:
            child.stdout.readline()
            usages = [usage_from_ps(child.pid), usage_of(child.pid)]
            child.communicate(b"\n")
        self.assertEqual([60 < usage.megabytes < 120 for usage in usages], [True, True])


class Reports(JudgeTest):
    def test_odd_names_stay_text_and_can_be_run_again(self):
        name = "-a [1]*\x1b[31m'$(touch made)<&"
        self.write({f"c/{name}.in": "\x1b[2J\n", f"c/{name}.out": "", "c/b.in": "", "c/b.out": "x"})
        self.write({"c/lone.in": ""})
        done = self.judge("cat", "--junit", "r.xml", "--time-limit", "3")
        self.assertNotIn("\x1b", done.stdout)
        again = done.stdout.split("again: ")[1].splitlines()[0]
        self.assertIn("--time-limit 3", again)
        self.expect(self.call("bash", "-c", again), 1, "\\x1b[2J", "0 passed, 1 failed")
        self.assertFalse((self.folder / "made").exists())
        suite = ElementTree.parse(self.folder / "r.xml").find("testsuite")
        self.assertEqual(
            [suite.get(key) for key in ("tests", "failures", "errors")], ["3", "2", "1"]
        )

    def test_fail_fast_stops_what_still_runs(self):
        self.write({"c/1.in": "echo no", "c/1.out": "", "c/2.in": "sleep 200", "c/2.out": ""})
        done = self.judge("sh", "--fail-fast", "--jobs", "2", "--time-limit", "100")
        self.expect(done, 1, "0 passed, 1 failed")

    def test_a_report_replaces_only_a_report(self):
        files = {"a.py": "print()", "b.py": "print()", "empty.py": "", "notes": "mine"}
        files |= {"data.json": '{"cases": [{}]}', "test/1.in": "", "test/1.out": "\n"}
        self.write(files)
        for option in ("--json", "--junit"):
            for name in files:
                self.expect(self.source(option, name, "b.py"), 2, f"would overwrite {name}")
            self.write({"r": ""})
            for _ in range(2):
                self.expect(self.source(option, "r", "b.py"), 0)
        self.assertEqual({name: self.text_of(name) for name in files}, files)
        self.expect(self.source("b.py", "--json", "new", "--junit", "./new"), 2, "same file")

    def on_a_terminal(self):
        ours, theirs = pty.openpty()
        command = [sys.executable, "-S", ROOT / "judge.py", "--cases", "c", "--run", "cat"]
        subprocess.run(command, cwd=self.folder, env=self.env, stdout=theirs, check=True)
        shown = b""
        while b"failed" not in shown:
            shown += os.read(ours, 4096)
        os.close(ours)
        os.close(theirs)
        return shown

    def test_colour_and_progress_on_a_terminal(self):
        self.write({"c/1.in": "", "c/1.out": ""})
        self.assertRegex(self.on_a_terminal(), rb"(?s)\x1b\[32mAC.*1 of 1")
        self.env["NO_COLOR"] = "1"
        self.assertNotIn(b"\x1b[32m", self.on_a_terminal())

    def test_several_sources_and_subfolders_get_summaries(self):
        self.write({"a.py": "print(1)", "b.py": "print(input())", "c.hs": "", "d.py": "print("})
        self.write({f"test/g{i}/1.{kind}": f"{i}\n" for i in (1, 2) for kind in ("in", "out")})
        done = self.source("a.py", "b.py", "c.hs", "d.py")
        self.expect(done, 1, "AC  g1/: 1 passed", "WA  g2/: 0 passed", "AC  b.py: 2 passed")
        self.expect(done, 1, "WA  a.py: 1 passed, 1 failed", "JE  c.hs: 0", "CE  d.py: 0")
        self.assertEqual(done.stdout.splitlines()[-1], "3 passed, 5 failed")

    def test_seeing_what_a_passing_program_did(self):
        self.write({"c/1.in": "echo result; echo debugging >&2", "c/1.out": "result\n"})
        self.expect(self.judge("sh"), 0, "wrote to standard error")
        self.expect(self.judge("sh", "--show"), 0, "  result\n", "  debugging\n")

    def test_an_input_with_no_expected_file_is_run(self):
        self.write({"c/1.in": "echo $((6 * 7))"})
        self.expect(self.judge("sh"), 1, "JE  1", "no expected output", "  42\n")


class Watching(JudgeTest):
    def after(self, files, text):
        """Change some files, and wait for a new report that holds the text."""
        self.wait_until(lambda: self.text_of("log").endswith("stops\n\n"))
        seen = len(self.text_of("log"))
        self.write(files)
        self.wait_until(lambda: text in self.text_of("log")[seen:])

    def test_cases_behind_a_link_and_options_above(self):
        self.write({"c/note": "", "far/1.in": "a", "far/1.out": "b"})
        (self.folder / "c/link").symlink_to("../far")
        self.start("--run", "cat", "--watch")
        self.after({"far/1.out": "a"}, "1 passed")
        self.after({"far/2.in": "x", "far/2.out": "X"}, "1 failed")
        self.after({"judge.options": "--ignore-case"}, "2 passed")

    def test_the_source_and_a_header_that_is_missing_or_broken(self):
        self.write({"c/1.in": "", "c/1.out": "a\n", "m.cpp": PRINTS.format("b")})
        self.start("m.cpp", "--watch", "--no-diagnose")
        self.after({"m.cpp": '#include "lib/h.h"\n'}, "CE  m.cpp")
        self.after({"lib/h.h": "oops"}, "oops")
        self.after({"lib/h.h": PRINTS.format("a")}, "1 passed")

    def test_it_follows_the_source_that_was_saved_last(self):
        for name in ("x/A", "y/B"):
            self.write({f"{name}.py": "print()", f"{name}.in": "", f"{name}.out": "\n"})
        self.write({"y/B.gen.py": ""})
        os.utime(self.folder / "x/A.py", (0, 0))
        self.launch(ROOT / "judge.py", "--watch")
        self.after({"x/A.py": "print(1)"}, "WA  A")
        self.assertTrue(self.text_of("log").startswith("y/B.py on y"))
        self.after({"y/B.gen.py": "#"}, "AC  B")

    def test_a_save_ends_the_round_that_is_running(self):
        self.write({"a": "touch started; sleep 600"})
        self.write({f"c/{n}.{end}": "" for n in (1, 2) for end in ("in", "out")})
        self.start("--run", "sh a", "--watch", "--time-limit", "600", "--jobs", "2")
        self.wait_until((self.folder / "started").exists)
        self.write({"a": "true"})
        self.wait_until(lambda: "2 passed" in self.text_of("log"))

    @slow
    def test_of_several_sources_only_the_saved_one_is_judged_again(self):
        self.write({"c/1.in": "", "c/1.out": "\n", "a.py": "print()", "b.py": "print()"})
        time.sleep(0.05)  # A younger file may be one that was saved during the first round.
        self.start("a.py", "b.py", "--watch")
        self.after({"b.py": "print(1)"}, "0 passed, 1 failed\nwatching")
        self.assertEqual(self.text_of("log").count("a.py on c"), 1)

    @slow
    def test_each_round_starts_on_a_clear_screen(self):
        self.write({"c/1.in": "", "c/1.out": ""})
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        command = [sys.executable, ROOT / "judge.py", "--cases", "c", "--run", "cat", "--watch"]
        with subprocess.Popen(command, cwd=self.folder, env=self.env, stdout=theirs) as judge:
            os.close(theirs)
            shown = b""
            while b"watching" not in shown:
                shown += os.read(ours, 4096)
            judge.terminate()
        self.assertTrue(shown.startswith(b"\x1b[H\x1b[2J"))

    @slow
    def test_a_checker_named_in_the_options(self):
        cases = "tests/new/cases/"
        self.write({cases + "1.in": "", cases + "1.out": "", "tests/new/check": "exit 1"})
        self.write({cases + "judge.options": "--checker 'sh ../check'"})
        self.write({"solutions/new.cpp": PRINTS.format("a")})
        self.launch(self.copy_of_judge(), "--watch")
        self.after({"tests/new/check": 'grep -qx a "$2"'}, "AC  new/1")


class AsALibrary(unittest.TestCase):
    def test_leaving_a_nested_map_stops_only_its_own_work(self):
        with Runner(Launchers(), 2) as runner:
            session = Judge(runner)
            sleep = session.builder.solution(("sleep",))

            def work(seconds):
                if seconds:
                    return runner.capture(Call(sleep, [seconds])).status
                with session.runner.workers.map(
                    lambda it: runner.capture(Call(sleep, [it])), ["0", "600"]
                ) as runs:
                    return next(runs).status

            with session.runner.workers.map(work, ["0.3", None]) as statuses:
                self.assertEqual(list(statuses), [0, 0])
        self.assertFalse(os.path.exists(session.runner.folder))


@unittest.skipUnless(shutil.which("ps"), "ps is not installed")
class Leftovers(JudgeTest):
    LEAVES_A_CHILD = "trap '' INT TERM; sleep 60 & echo $! >pid\n"

    def assert_child_ends(self):
        self.wait_until(lambda: not is_running(int(self.text_of("pid"))))

    def test_after_a_normal_exit(self):
        self.write({"c/1.in": self.LEAVES_A_CHILD, "c/1.out": ""})
        self.expect(self.judge("sh"), 0)
        self.assert_child_ends()

    def test_after_a_limit(self):
        self.write({"c/1.in": self.LEAVES_A_CHILD + "wait", "c/1.out": ""})
        self.expect(self.judge("sh", "--time-limit", "0.1"), 1, "TLE 1")
        self.assert_child_ends()

    def test_after_a_signal(self):
        self.write({"c/1.in": self.LEAVES_A_CHILD + "wait", "c/1.out": ""})
        for number in (signal.SIGINT, signal.SIGTERM):
            self.write({"pid": ""})
            process = self.start("--run", "sh", "--time-limit", "100")
            self.wait_until(lambda: self.text_of("pid"))
            process.send_signal(number)
            self.assertEqual(process.wait(20), 128 + number)
            self.assertNotIn("Traceback", self.text_of("log"))
            self.assert_child_ends()

    def test_after_the_judge_is_killed(self):
        self.write({"c/1.in": self.LEAVES_A_CHILD + "wait", "c/1.out": ""})
        self.env["TMPDIR"] = str(self.folder)
        process = self.start("--run", "sh", "--time-limit", "100")
        self.wait_until(lambda: self.text_of("pid"))
        process.kill()
        self.assert_child_ends()

    @slow
    def test_limits_hold_while_the_judge_is_suspended(self):
        waits = "while [ ! -e go ]; do sleep 0.01; done; while :; do :; done"
        self.write({"c/1.in": self.LEAVES_A_CHILD + waits, "c/1.out": ""})
        process = self.start("--run", "sh", "--time-limit", "0.3")
        self.wait_until(lambda: self.text_of("pid"))
        process.send_signal(signal.SIGSTOP)
        self.addCleanup(process.send_signal, signal.SIGCONT)
        self.write({"go": ""})
        self.assert_child_ends()
        process.send_signal(signal.SIGCONT)
        self.assertEqual(process.wait(60), 1)
        self.assertIn("TLE 1", self.text_of("log"))

    @slow
    def test_a_program_that_spins_when_the_launcher_is_killed_too(self):
        self.write({"c/1.in": "echo $PPID $$ >pids; while :; do :; done", "c/1.out": ""})
        self.env["TMPDIR"] = str(self.folder)
        process = self.start("--run", "sh", "--time-limit", "0.99")
        self.wait_until(lambda: self.text_of("pids").endswith("\n"))
        launcher, program = map(int, self.text_of("pids").split())
        process.send_signal(signal.SIGSTOP)
        os.kill(launcher, signal.SIGKILL)
        process.kill()
        self.wait_until(lambda: not is_running(program))
