"""Runs a tool."""

from __future__ import annotations

import io
import os
import signal
import sys
from typing import Callable, NoReturn

from harness.model import UsageError
from harness.terminal import printable, progress


def complain(error: Exception) -> None:
    progress()
    print("error:", printable(str(error)), file=sys.stderr)


def run_main(main: Callable[[], int]) -> NoReturn:
    """Run a command-line tool, with clean stops and no tracebacks."""
    stop_signals = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)

    def stop(number: int, _: object) -> None:
        for other in stop_signals:
            signal.signal(other, lambda *_: None)  # Let the clean-up finish.
        raise SystemExit(128 + number)

    for number in stop_signals:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            signal.signal(number, stop)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = main()
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        status = 1
    except (UsageError, OSError, ValueError) as error:
        complain(error)
        status = 2
    sys.exit(status)
