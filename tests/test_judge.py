"""judge.py, called as a user calls it, on programs and folders that misbehave."""

import json
import os
import pty
import resource
import shlex
import shutil
import signal
import subprocess
import sys
import time
import unittest
from xml.etree import ElementTree

from support import ROOT, FolderTest, binary, judge

PRINTS = '#include <cstdio>\nint main() {{ std::puts("{}"); }}\n'


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")


class JudgeTest(FolderTest):
    def judge(self, command, *options):
        return self.python("judge.py", "--cases", "c", "--run", command, *options)

    def cat(self, got, expected, *options):
        self.write({"c/1.in": got, "c/1.out": expected})
        return self.judge("cat", *options)

    def misbehave(self, how, *options):
        self.write({"c/1.in": "", "c/1.out": "ok\n"})
        return self.judge(shlex.join([binary("tests/misbehave.cpp"), how]), *options)

    def start(self, *args):
        command = [sys.executable, "-S", ROOT / "judge.py", "--cases", "c", *args]
        with open(self.folder / "log", "wb") as log:
            process = subprocess.Popen(
                command, cwd=self.folder, env=self.env, stdout=log, stderr=log
            )
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def wait_until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it never happened")
            time.sleep(0.01)

    def text_of(self, name):
        path = self.folder / name
        return path.read_text("utf-8") if path.exists() else ""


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

    def test_spinning(self):
        self.expect(self.misbehave("spin", "--time-limit", "0.05"), 1, "TLE 1")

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
        command = shlex.join(["sh", "-c", '"$0" eat & sleep 20', binary("tests/misbehave.cpp")])
        self.expect(self.judge(command, "--memory-limit", "50"), 1, "MLE 1")

    def test_inherited_memory_is_not_held_against_a_program(self):
        self.expect(self.misbehave("not at all", "--memory-limit", "6", "--json", "r"), 0)
        self.assertIsNone(json.loads(self.text_of("r"))["cases"][0]["memory_mb"])

    def test_endless_output(self):
        self.expect(self.misbehave("flood", "--output-limit", "1"), 1, "OLE 1")

    def test_a_flood_on_standard_error_passes(self):
        self.expect(self.misbehave("shout"), 0)

    def test_deep_recursion_passes(self):
        if 0 <= resource.getrlimit(resource.RLIMIT_STACK)[1] < 60 << 20:
            self.skipTest("the system allows no large stack")
        self.expect(self.misbehave("recurse"), 0)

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

    def test_a_stalled_case_runs_again_alone(self):
        first_time_only = "test -e ran || { touch ran; exec sleep 20; }"
        self.write({"c/1.in": first_time_only, "c/1.out": "", "c/2.in": "", "c/2.out": ""})
        self.expect(self.judge("sh", "--jobs", "2", "--time-limit", "0.1"), 0, "2 passed")

    @unittest.skipUnless(shutil.which("ps"), "ps is not installed")
    def test_ps_sees_the_memory_of_a_group(self):
        command = [sys.executable, "-c", "x = b'x' * (60 << 20); print(flush=True); input()"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, start_new_session=True, **pipes) as child:
            child.stdout.readline()
            usages = [judge.group_usage_from_ps(child.pid), judge.group_usage(child.pid)]
            child.communicate(b"\n")
        self.assertEqual([60 < megabytes < 120 for _, megabytes in usages], [True, True])


class Comparison(JudgeTest):
    def test_a_trailing_space_is_visible(self):
        done = self.cat("1\n2 \n", "1\n2\n")
        self.expect(
            done, 1, "WA  1", "line 2, column 2", "2\u00b7\\n", "whitespace only", "--tokens"
        )

    def test_a_missing_line_end(self):
        self.expect(self.cat("1", "1\n"), 1, "1<end of file>")

    def test_crlf_is_forgiven_only_in_the_expected_file(self):
        self.expect(self.cat("1\n", "1\r\n"), 0)
        self.expect(self.cat("1\r\n", "1\r\n"), 1, "1\\r\\n")

    def test_bytes_that_are_not_utf8(self):
        self.expect(self.cat(b"\xff\n", b"\xff\n"), 0)
        self.expect(self.cat(b"\xff\n", b"\xfe\n"), 1, "\\xff", "\\xfe")

    def test_a_large_output_gives_a_short_report(self):
        body = b"1234567 " * 6_250_000
        done = self.cat(body + b"a\n", body + b"b\n")
        self.expect(done, 1, "line 1, column 50000001")
        self.assertLess(len(done.stdout), 1000)

    def test_tokens(self):
        self.expect(self.cat("1  2\r\n\n3", "1 2 3\n", "--tokens"), 0)
        self.expect(self.cat("1\n  23", "1 2 3\n", "--tokens"), 1, "line 2, column 3")

    def test_tolerance(self):
        close = [("1.001", "1"), ("1000500", "1e6"), ("-0.0", "0"), ("yes .5", "yes 0.5")]
        far = [("1.0011", "1"), ("nan", "1"), ("1", "nan"), ("5", "inf"), ("5", "1e999")]
        far += [("1_0", "10"), ("1", "1 1"), ("Yes", "yes"), ("1e99999999999999999999", "1")]
        for i, (got, expected) in enumerate(close + far):
            self.write({f"c/{i}.in": got, f"c/{i}.out": expected})
        done = self.judge("cat", "--tolerance", "0.001")
        self.expect(done, 1, *(f"AC  {i} " for i in range(len(close))), f"{len(far)} failed")

    def test_a_checker_gets_input_output_and_expected(self):
        self.write({"c/1.in": "in\n", "c/1.ans": "ans\n", "check": 'cat "$@"; exit 1'})
        done = self.judge("echo out", "--checker", "sh check")
        self.expect(done, 1, "WA  1", "in\n      out\n      ans\n")
        self.expect(self.judge("echo out", "--checker", "true"), 0)

    def test_a_checker_that_crashes(self):
        self.expect(self.cat("", "", "--checker", "sh -c 'kill -SEGV $$'"), 1, "JE  1", "SIGSEGV")


class Folders(JudgeTest):
    def test_broken_cases_never_pass(self):
        self.write({"c/no_out.in": "", "c/no_in.out": "", "c/quote.args": "'", "c/link.out": ""})
        self.write({"c/quote.in": "", "c/quote.out": ""})
        (self.folder / "c/link.in").symlink_to("nowhere")
        self.expect(
            self.judge("cat"), 1, "JE  no_out", "JE  no_in", "JE  link", "0 passed, 4 failed"
        )

    def test_no_cases_never_pass(self):
        self.write({"c/notes.txt": ""})
        self.expect(self.judge("cat"), 1, "0 passed")
        self.expect(self.cat("", "", "--only", "2"), 1, "no case matches")

    def test_layouts_and_order(self):
        for name in ("10", "2", "secret/1"):
            self.write({f"c/{name}.in": "a", f"c/{name}.ans": "a", f"c/{name}.out": "mine"})
        self.write({"c/X.IN": "", "c/X.OUT": "", "c/._2.in": "", "c/a.out": ""})
        (self.folder / "c/a.out").chmod(0o755)
        (self.folder / "c/secret/loop").symlink_to("..")
        self.expect(self.judge("cat", "--json", "r"), 0)
        names = [case["name"] for case in json.loads(self.text_of("r"))["cases"]]
        self.assertEqual(names, ["2", "10", "X", "secret/1"])

    def test_arguments_as_windows_saves_them(self):
        self.write({"c/1.in": "", "c/1.args": "\ufeff'a  b' $HOME\r\n", "c/1.out": "a  b $HOME\n"})
        self.expect(self.judge("echo"), 0)

    def test_the_command_line_overrides_folder_options(self):
        self.write({"c/judge.options": "\ufeff--tolerance 0.5  # rough\r\n"})
        self.expect(self.cat("1.2", "1"), 0)
        self.expect(self.cat("1.2", "1", "--tokens"), 1)

    def test_a_download_may_not_run_or_write_anything(self):
        for option in ("--checker 'touch made'", "--json made", "--run 'touch made'"):
            self.write({"c/judge.options": option})
            self.expect(self.cat("", ""), 2, "judge.options")
        self.assertFalse((self.folder / "made").exists())

    def test_wrong_calls(self):
        self.write({"c/1.in": "", "c/1.out": ""})
        for call in (
            "--cases none --run cat",
            "--cases c",
            "--cases c none.cpp",
            "--cases c --run no-such-program",
            '--cases c --run "\'"',
            "--cases c --run cat --time-limit nan",
            "--cases c --run cat --json none/r",
            "no_such_problem",
        ):
            with self.subTest(call):
                self.expect(self.python("judge.py", *shlex.split(call)), 2, "error: ")


class Building(JudgeTest):
    def test_builds_are_reused_but_never_stale(self):
        compiler = shlex.join(judge.compiler_command())
        self.write({"c/1.in": "", "c/1.out": "a\n", "cxx": f'echo >>count; exec {compiler} "$@"'})
        self.write({"m.cpp": '#include "my header.h"\n', "my header.h": PRINTS.format("a")})
        self.env["CXX"] = "sh cxx"
        for _ in range(2):
            self.expect(self.python("judge.py", "--cases", "c", "m.cpp"), 0)
        self.assertEqual(self.text_of("count"), "\n")
        self.write({"my header.h": PRINTS.format("b")})
        self.expect(self.python("judge.py", "--cases", "c", "m.cpp"), 1, "WA  1")
        self.write({"m.cpp": "int main() { return oops; }"})
        self.expect(self.python("judge.py", "--cases", "c", "m.cpp"), 1, "CE  m.cpp", "oops")

    def test_a_copy_judges_a_new_problem_with_its_own_checker(self):
        shutil.copy(ROOT / "judge.py", self.folder)
        self.write({"solutions/new.cpp": PRINTS.format("a")})
        self.expect(self.python(self.folder / "judge.py"), 1, "JE  new")
        self.write({"tests/new/cases/1.in": "", "tests/new/cases/1.out": "b\n"})
        self.write({"tests/new/cases/judge.options": "--checker 'sh ../check'"})
        self.write({"tests/new/check": 'grep -q a "$2"'})
        self.expect(self.python(self.folder / "judge.py"), 0, "AC  new/1")


class Reports(JudgeTest):
    def test_odd_names_stay_text_and_can_be_run_again(self):
        name = "-a [1]*\x1b[31m'$(touch made)<&"
        self.write({f"c/{name}.in": "\x1b[2J\n", f"c/{name}.out": "", "c/b.in": "", "c/b.out": "x"})
        done = self.judge("cat", "--junit", "r.xml", "--time-limit", "3")
        self.assertNotIn("\x1b", done.stdout)
        again = done.stdout.split("again: ")[1].splitlines()[0]
        self.assertIn("--time-limit 3", again)
        self.expect(self.call("bash", "-c", again), 1, "\\x1b[2J", "0 passed, 1 failed")
        self.assertFalse((self.folder / "made").exists())
        suite = ElementTree.parse(self.folder / "r.xml").find("testsuite")
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("2", "2"))

    def test_fail_fast_stops_what_still_runs(self):
        self.write({"c/1.in": "echo no", "c/1.out": "", "c/2.in": "sleep 200", "c/2.out": ""})
        done = self.judge("sh", "--fail-fast", "--jobs", "2", "--time-limit", "100")
        self.expect(done, 1, "0 passed, 1 failed")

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

    def test_watch(self):
        self.write({"c/1.in": "a", "c/1.out": "b"})
        self.start("--run", "cat", "--watch")
        self.wait_until(lambda: "watching" in self.text_of("log"))
        self.write({"c/1.out": "a"})
        self.wait_until(lambda: "1 passed" in self.text_of("log"))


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
