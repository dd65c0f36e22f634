"""A launcher that runs one Python script, its argument, many times.

Starting Python takes far longer than a brute force on a small input. So the script is compiled
once, and each run is a fork that sets up and ends as `python3 SCRIPT` would.
"""

from __future__ import annotations

import atexit
import builtins
import contextlib
import gc
import os
import random
import sys
from types import CodeType, ModuleType

from harness.running.channel import Request
from harness.running.launcher import forget_signals, serve
from harness.tools.stress.draws import Tape

FRAMES = 10  # Of this launcher, below the script's own.
# Modules whose import has no effect that a script could tell from its own import of them.
HARMLESS = """argparse array bisect collections copy dataclasses decimal fractions functools heapq
    itertools math operator queue random re shlex string threading typing"""


def open_streams(descriptors: list[int]) -> None:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(descriptors[number], number)
        os.close(descriptors[number])
        old = getattr(sys, name)
        mode = "r" if name == "stdin" else "w"
        buffering = 1 if name == "stderr" else -1
        stream = open(number, mode, buffering, old.encoding, old.errors, "\n", False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def exit_status(code: CodeType, module: ModuleType) -> int:
    try:
        exec(code, vars(module))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return (leaving.code or 0) & 0xFF
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


def flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def run_as_main(code: CodeType) -> int:
    """Run a script, then do what Python does as it ends: threads, exit functions, open files."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=builtins)
    status = exit_status(code, module)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush_streams()
    while vars(module):  # Latest first, so that a file outlives what writes to it.
        vars(module).popitem()
    gc.collect()
    flush_streams()
    return status


def import_ahead(text: bytes, script_folder: str) -> None:
    """Import what the script seems to need, unless it has a module of its own by such a name."""
    names = HARMLESS.split()
    if any(os.path.exists(f"{script_folder}/{name}.py") for name in names):
        return
    words = text.replace(b",", b" ").split()
    for name in names:
        if name.encode() in words:
            __import__(name)


class Script:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            text = file.read()
        self.code = compile(text, path, "exec", dont_inherit=True)
        self.environment = dict(os.environ)
        sys.path[0] = os.path.dirname(os.path.realpath(path))
        import_ahead(text, sys.path[0])

    def start(self, request: Request, streams: list[int]) -> int:
        pid = os.fork()
        if pid == 0:
            status = 1
            try:
                status = self.run(request, streams)
            finally:
                os._exit(status)
        with contextlib.suppress(OSError):  # The fork may have done so, and moved on.
            os.setpgid(pid, pid)
        return pid

    def run(self, request: Request, streams: list[int]) -> int:
        os.setpgid(0, 0)
        forget_signals()
        open_streams(streams)
        sys.argv = request.command[1:]
        tape_path = request.environment.pop("JUDGE_TAPE", None)  # Only a generator has it.
        os.environ.update(request.environment.items() - self.environment.items())
        if tape_path is not None:
            random.seed(sys.argv[-1])  # For one that does not seed itself.
        if not tape_path:
            return run_as_main(self.code)
        tape = Tape(tape_path)
        tape.install()
        status = run_as_main(self.code)
        tape.save()
        return status


def main() -> None:
    for name in list(sys.modules):
        if name.partition(".")[0] == "harness":  # The script may have a module of that name.
            del sys.modules[name]
    script = Script(sys.argv[1])
    sys.setrecursionlimit(sys.getrecursionlimit() + FRAMES)
    gc.freeze()  # So that a fork's collections do not copy all that it shares with us.
    serve(script.start)
