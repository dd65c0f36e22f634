"""Doing several things at a time, and stopping what is no longer wanted."""

from __future__ import annotations

import contextlib
import os
import sys
import threading
from collections.abc import Iterator, Sequence
from typing import Callable, TypeVar

from harness.errors import Stopped

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = jobs or core_count()
        self.thread = threading.local()  # `stops`: an Event for each map() that it works for.

    @contextlib.contextmanager
    def map(
        self, work: Callable[[Item], Outcome], items: Sequence[Item]
    ) -> Iterator[Iterator[Outcome]]:
        """Gives work(item) for each item, in order. Leaving stops this work, and no other."""
        if min(self.jobs, len(items)) <= 1:
            yield map(work, items)
            return
        from concurrent.futures import ThreadPoolExecutor  # A tenth of a short run.

        stop = threading.Event()
        stops = (*self.stops(), stop)

        def join_in() -> None:
            self.thread.stops = stops

        pool = ThreadPoolExecutor(self.jobs, initializer=join_in)
        try:
            yield pool.map(work, items)
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)

    def stops(self) -> tuple[threading.Event, ...]:
        return getattr(self.thread, "stops", ())

    def check(self) -> None:
        """Raises Stopped if this thread's work is no longer wanted. Long work calls it often."""
        if any(stop.is_set() for stop in self.stops()):
            raise Stopped
