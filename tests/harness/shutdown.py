"""How every tool ends: at once on a signal, with no traceback, and with nothing left behind."""

from __future__ import annotations

import contextlib
import io
import os
import signal
import sys
from typing import Callable, NoReturn

from harness.errors import UsageError
from harness.terminal import print_error

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


def stop(number: int, _: object) -> NoReturn:
    for other in STOP_SIGNALS:
        signal.signal(other, lambda *_: None)  # Let the clean-up finish.
    raise SystemExit(128 + number)


def catch_signals() -> None:
    for number in STOP_SIGNALS:
        under_nohup = number == signal.SIGHUP and signal.getsignal(number) == signal.SIG_IGN
        if not under_nohup:
            signal.signal(number, stop)


def status_of(main: Callable[[], int]) -> int:
    try:
        status = main()
        sys.stdout.flush()
        return status
    except SystemExit as leaving:  # From a signal, or from --help.
        return int(leaving.code or 0)
    except BrokenPipeError:
        return 1
    except (UsageError, OSError) as error:
        print_error(error)
        return 2


def run_and_exit(main: Callable[[], int]) -> NoReturn:
    catch_signals()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    status = status_of(main)
    with contextlib.suppress(OSError):
        sys.stdout.flush()
    os._exit(status)  # Python's own tear-down would be a sixth of a short run.
