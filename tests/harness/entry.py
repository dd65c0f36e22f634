"""Where every tool starts. It imports very little, as each import here delays the launcher."""

from __future__ import annotations

import os
import sys

TOOLS = {
    "judge": "harness.tools.judge.main",
    "stress": "harness.tools.stress.main",
    "portable": "harness.tools.portable.main",
    "listen": "harness.tools.listen.main",
    "bundle": "harness.tools.bundle.main",
}


def startup_error() -> str:
    """Why no tool can run here. Empty if the tools can run."""
    try:
        import resource  # noqa: F401
    except ImportError:
        return "judge.py needs Linux or macOS; on Windows, run it in WSL 2"
    if sys.implementation.name != "cpython":
        return "judge.py needs CPython; to judge under PyPy, start a solution with #!/usr/bin/pypy3"
    streams = {"input": sys.stdin, "output": sys.stdout, "error": sys.stderr}
    for name, stream in streams.items():
        if stream is None:
            return f"standard {name} is closed; use /dev/null in its place"
    return ""


def start(tool: str) -> None:
    """Run a tool, and end the process."""
    if startup_error():
        print(f"error: {startup_error()}", file=sys.stderr)
        sys.exit(2)

    from harness.running.launchers import Launchers

    launchers = Launchers()
    launchers.warm_up()  # It starts on another core, while the tool is imported on this one.

    from importlib import import_module

    from harness.shutdown import run_and_exit

    def main() -> int:
        try:
            return int(import_module(TOOLS[tool]).main(launchers))
        finally:
            launchers.close()

    run_and_exit(main)


def start_by_name() -> None:
    """The name of the packed file chooses the tool: judge-stress is a link to that file."""
    tool = os.path.basename(sys.argv[0]).removeprefix("judge-")
    start(tool if tool in TOOLS else "judge")
