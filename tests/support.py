"""What the kit's own tests share."""

import functools
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
import judge  # noqa: E402

PROBLEMS = ("tractor_path", "least_resistance", "explore_territory")


@functools.cache
def binary(source):
    """The program built from a source, which is given from the kit's root."""
    source = os.path.relpath(ROOT / source)
    return judge.require_build(source, judge.compiler_command(), judge.cache_folder(True))[0]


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
        self.env = {name: value for name, value in os.environ.items() if name not in inherited}
        self.env["XDG_CACHE_HOME"] = str(self.folder / ".cache")

    def write(self, files):
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def call(self, *command, timeout=120):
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

    def expect(self, done, status, *texts):
        self.assertEqual(done.returncode, status, done.stdout)
        for text in texts:
            self.assertIn(text, done.stdout)
