"""`forking.py SCRIPT` is a launcher (see judge.serve) that runs one Python script many times.

Starting Python takes far longer than a brute force on a small input. So the script is compiled
once, and each run is a fork that sets up and ends as `python3 SCRIPT` would.
"""

from __future__ import annotations

import atexit
import builtins
import contextlib
import gc
import os
import resource
import sys
from types import CodeType, ModuleType

from harness.home import module_command
from harness.running.channel import Request
from harness.running.launcher import forget_signals, serve

STACK = 2048 << 20
FRAMES = 8  # Of this launcher, below the script's own.
# Modules whose import has no effect that a script could tell from its own import of them.
HARMLESS = """argparse array bisect collections copy dataclasses decimal fractions functools heapq
    itertools math operator queue random re shlex string threading typing"""


def make_room_for_a_deep_stack() -> None:
    """A fork keeps its parent's map of memory, and only a new start leaves the stack more room."""
    now, most = resource.getrlimit(resource.RLIMIT_STACK)
    wanted = STACK if most == resource.RLIM_INFINITY else min(STACK, most)
    if sys.platform == "linux" and now not in (wanted, resource.RLIM_INFINITY):
        resource.setrlimit(resource.RLIMIT_STACK, (wanted, most))
        os.execv(sys.executable, [*module_command(__name__), *sys.argv[1:]])


def open_streams(descriptors: list[int]) -> None:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(descriptors[number], number)
        os.close(descriptors[number])
        old = getattr(sys, name)
        mode, buffering = "w" if number else "r", 1 if name == "stderr" else -1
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


def main() -> None:
    make_room_for_a_deep_stack()
    script, *modes = sys.argv[1:]
    if "--draws" in modes:
        from harness.tools.stress import draws

        tape = draws.Tape()
    for name in list(sys.modules):
        if name.partition(".")[0] == "harness":  # The script may have a module of that name.
            del sys.modules[name]
    sys.path[0] = home = os.path.dirname(os.path.realpath(script))
    with open(script, "rb") as file:
        text = file.read()
    code = compile(text, script, "exec", dont_inherit=True)
    if not any(os.path.exists(f"{home}/{name}.py") for name in HARMLESS.split()):
        for name in HARMLESS.split():
            if name.encode() in text.replace(b",", b" ").split():
                __import__(name)
    sys.setrecursionlimit(sys.getrecursionlimit() + FRAMES)
    environment = dict(os.environ)

    def start(request: Request, streams: list[int]) -> int:
        if pid := os.fork():
            with contextlib.suppress(OSError):  # The fork may have done so, and moved on.
                os.setpgid(pid, pid)
            return pid
        status = 1
        try:
            os.setpgid(0, 0)
            forget_signals()
            open_streams(streams)
            command, env = request.command, request.environment
            sys.argv = command[1:]
            path = env.pop("DRAWS", "")
            os.environ.update(env.items() - environment.items())
            if path:
                tape.start(path, command[-1])
            status = run_as_main(code)
            if path:
                tape.save(path)
        finally:
            os._exit(status)

    gc.freeze()  # So that a fork's collections do not copy all that it shares with us.
    serve(start)
