"""Running work in threads, and cancelling it."""

from __future__ import annotations

import contextlib
import os
import sys
import threading
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Callable, TypeVar

from harness.errors import Stopped

if TYPE_CHECKING:
    from concurrent.futures import Executor

Stops = tuple[Callable[[], bool], ...]  # Each tells whether some work is no longer wanted.
Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = jobs or core_count()
        self.thread = threading.local()  # It holds the `stops` of each thread.

    @contextlib.contextmanager
    def map(
        self, work: Callable[[Item], Outcome], items: Sequence[Item]
    ) -> Iterator[Iterator[Outcome]]:
        """Gives work(item) for each item, in order. Leaving stops this work, and no other."""
        if min(self.jobs, len(items)) <= 1:
            yield map(work, items)
            return
        with self.pool(self.jobs, self.stops()) as pool:
            yield pool.map(work, items)

    @contextlib.contextmanager
    def pool(self, size: int, stops: Stops = ()) -> Iterator[Executor]:
        """Threads whose work ends with the `with` block, or once one of the `stops` holds."""
        from concurrent.futures import ThreadPoolExecutor  # Slow to import.

        stop = threading.Event()

        def join_in() -> None:
            self.thread.stops = (*stops, stop.is_set)

        pool = ThreadPoolExecutor(size, initializer=join_in)
        try:
            yield pool
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)

    @contextlib.contextmanager
    def stopping_when(self, condition: Callable[[], bool]) -> Iterator[None]:
        """The work in the `with` block ends early, and quietly, once the condition holds."""
        before = self.stops()
        self.thread.stops = (*before, condition)
        try:
            with contextlib.suppress(Stopped):
                yield
        finally:
            self.thread.stops = before

    def stops(self) -> Stops:
        return getattr(self.thread, "stops", ())

    def check(self) -> None:
        """Raises Stopped if this thread's work is no longer wanted. Long work calls it often."""
        if any(is_stopped() for is_stopped in self.stops()):
            raise Stopped
