"""What the kit's own tests share."""

import contextlib
import functools
import http.client
import importlib
import io
import json
import os
import re
import resource
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from unittest import mock

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from harness.building.builder import Builder
from harness.entry import TOOLS
from harness.model import Run
from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.shutdown import status_of

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = {tool: f"tests/{tool}.py" for tool in TOOLS} | {"judge": "judge.py"}
PROBLEMS = ("tractor_path", "least_resistance", "explore_territory")
PRINTS = '#include <cstdio>\nint main() {{ std::puts("{}"); }}\n'
# The words of a checker that passes all but the nonsense of the control run.
LENIENT = shlex.join(["sh", "-c", '! grep -q nonsense "$2"', "sh"])
needs_a_large_stack = unittest.skipIf(
    sys.platform != "linux" or 0 <= resource.getrlimit(resource.RLIMIT_STACK)[1] < 1 << 30,
    "this system does not let Python raise the stack limit",
)


def slow(test):
    """Leaves a test, or a class of them, to `make test-slow`."""
    test.is_slow = True
    return test


@functools.cache
def binary(source):
    """The program of a source, which is given from the kit's root. `make` builds the solutions."""
    if source.startswith("solutions/"):
        return str(ROOT / "build" / Path(source).stem)
    with Runner(Launchers()) as runner:
        [built] = Builder(runner).solution((str(ROOT / source),)).command
        # A copy, since the cache keeps a program only while it is sure of it.
        copy = ROOT / "build" / f".{Path(source).stem}"
        os.replace(shutil.copy(built, f"{copy}.{os.getpid()}"), copy)
    return str(copy)


def solve(problem, text, *args):
    command = [binary(f"solutions/{problem}.cpp"), *args]
    return subprocess.run(command, input=text, capture_output=True, timeout=60)


def tool_output(problem, script, *args, text=b""):
    command = [sys.executable, "-S", ROOT / "tests" / problem / script, *map(str, args)]
    return subprocess.run(command, input=text, capture_output=True, check=True).stdout


class FolderTest(unittest.TestCase):
    """A test that works in a new folder with a space in its name."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="kit test ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        inherited = ("CXXFLAGS", "MAKEFLAGS", "NO_COLOR", "P", "SEED", "RUNS", "PREFIX", "DESTDIR")
        inherited += ("CFLAGS", "COMPILE")
        self.env = {name: value for name, value in os.environ.items() if name not in inherited}
        self.last_launchers = {}
        self.env["XDG_CACHE_HOME"] = str(self.folder / ".cache")

    def write(self, files):
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def call(self, *command, timeout=600):
        """Run a command here. Its two output streams come back together, as `stdout`."""
        done = subprocess.run(
            list(map(str, command)),
            cwd=self.folder,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=timeout,
        )
        self.assertNotIn("\nTraceback", "\n" + done.stdout)
        return done

    def python(self, script, *args, **options):
        return self.call(sys.executable, "-S", "-X", "utf8", ROOT / script, *args, **options)

    def tool(self, name, *args):
        """As python(), for one of the tools, but in this process. That is four times as fast."""
        if name == "stress":  # A busy machine must not cut the shrinking short.
            args = ("--shrink-time", 10**6, *args)
        main = importlib.import_module(TOOLS[name]).main
        argv = [str(ROOT / SCRIPTS[name]), *map(str, args)]
        said = io.StringIO()
        with contextlib.ExitStack() as stack:
            stack.enter_context(mock.patch.dict(os.environ, self.env, clear=True))
            stack.enter_context(mock.patch.multiple(sys, argv=argv, stdout=said, stderr=said))
            stack.callback(os.chdir, os.getcwd())
            os.chdir(self.folder)
            launchers = self.launchers()
            status = status_of(lambda: main(launchers))
        return subprocess.CompletedProcess(argv, status, said.getvalue())

    def launchers(self):
        """A plain launcher keeps nothing but its PATH, so the next call of the test may use it."""
        plain = self.last_launchers.pop(self.env["PATH"], Launchers()).idle.pop((), [])
        launchers = self.last_launchers[self.env["PATH"]] = Launchers()
        launchers.idle[()] = plain
        self.addCleanup(launchers.close)
        return launchers

    def expect(self, done, status, *texts):
        self.assertEqual(done.returncode, status, done.stdout)
        for text in texts:
            self.assertIn(text, done.stdout)


class JudgeTest(FolderTest):
    def judge(self, command, *options):
        return self.source("--cases", "c", "--run", command, *options)

    def source(self, *args):
        return self.tool("judge", *args)

    def cat(self, got, expected, *options):
        self.write({"c/1.in": got, "c/1.out": expected})
        return self.judge("cat", *options)

    def misbehave(self, how, *options):
        self.write({"c/1.in": "", "c/1.out": "ok\n"})
        return self.judge(shlex.join([binary("tests/unit/misbehave.cpp"), how]), *options)

    def copy_of_judge(self):
        return shutil.copy(ROOT / "build/judge.py", self.folder)

    def install(self):
        """Put the tools on the path, as a user does."""
        install = ["make", "-C", ROOT, "--old-file=all", "install", f"PREFIX={self.folder}"]
        self.expect(self.call(*install), 0)
        self.env["PATH"] = f"{self.folder}/bin:{self.env['PATH']}"
        self.env.pop("CXX", None)  # make exports it, and an `again:` line would show it.

    def start(self, *args):
        return self.launch(ROOT / "judge.py", "--cases", "c", *args)

    def launch(self, *args, stdin=subprocess.DEVNULL):
        command = [sys.executable, "-S", *args]
        with open(self.folder / "log", "wb") as log:
            process = subprocess.Popen(
                command, cwd=self.folder, env=self.env, stdin=stdin, stdout=log, stderr=log
            )
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def wait_until(self, condition):
        deadline = time.monotonic() + 90
        while not condition():
            if time.monotonic() > deadline:
                self.fail("waited in vain. The log:\n" + self.text_of("log"))
            time.sleep(0.01)

    def text_of(self, name):
        path = self.folder / name
        return path.read_text("utf-8") if path.exists() else ""


def ended(status=0, stop_reason=None, errors=b"", output=b"", found=True):
    """A run that ended in this way."""
    return Run(status, stop_reason, "its ending", 0.0, None, errors, found, output)


def problem(title, **fields):
    """What the browser extension posts."""
    tests = [{"input": f"{n}\n", "output": f"{n}\n"} for n in (1, 2)]
    usual = {"name": title, "url": f"https://judge.example/{len(title)}", "tests": tests}
    usual |= {"timeLimit": 2000, "memoryLimit": 256, "batch": {"id": "b", "size": 1}}
    return usual | {"input": {"type": "stdin"}, "output": {"type": "stdout"}} | fields


class ListenTest(JudgeTest):
    def listen(self, *options, script=ROOT / "tests/listen.py"):
        listener = self.launch(script, "--port", "0", *options)
        self.wait_until(lambda: "stops\n" in self.text_of("log"))
        self.port = int(re.search(r"port (\d+)", self.text_of("log"))[1])
        return listener

    def post(self, body, headers=(), host="127.0.0.1"):
        """Returns the status of the reply."""
        text = body if isinstance(body, bytes) else json.dumps(body).encode()
        with contextlib.closing(http.client.HTTPConnection(host, self.port, timeout=60)) as link:
            link.request("POST", "/", text, {"Content-Type": "application/json", **dict(headers)})
            return link.getresponse().status

    def send(self, body, headers=()):
        """Post a problem, and wait until it has been saved."""
        seen = self.text_of("log").count("judge.py")
        self.assertEqual(self.post(body, headers), 200)
        self.wait_until(lambda: self.text_of("log").count("judge.py") > seen)
