"""A solution and an interactor that talk."""

from __future__ import annotations

import collections
import io
import itertools
import os
import select
import time
from collections.abc import Sequence
from typing import NamedTuple

from harness.model import Breach, Run
from harness.running.process import GRACE, RELAY, Process, Wait
from harness.running.usage import is_napping


class Talk(NamedTuple):
    """How an exchange ended."""

    solution: Run
    interactor: Run
    cut_short: bool  # Whether the interactor met the end of its input.
    record: Sequence[tuple[str, bytes]]  # The last things said, by "solution" or by "judge".


class Exchange:
    """A solution and an interactor. What each prints passes through here, to be recorded.

    Neither ever writes to a closed pipe. The solution's wall clock runs only in its own turns.
    """

    def __init__(self, solution: Process, interactor: Process) -> None:
        self.solution, self.interactor = solution, interactor
        self.unsent = {solution: b"", interactor: b""}
        self.record: collections.deque[tuple[str, bytes]] = collections.deque(maxlen=200)
        self.turns = 0.0  # Seconds in which the interactor had spoken last.
        self.now = time.monotonic()
        self.spoken = self.now  # When either last printed,
        self.active = self.now  # when either last printed or computed,
        self.heard = self.now  # and when the solution's output was last open.
        self.cut_short = False  # Whether the interactor met the end of its input.

    def waits(self) -> list[Wait]:
        waits = []
        for speaker, listener in itertools.permutations(self.unsent):
            full = speaker.pipes.get("output") if self.unsent[speaker] else None
            waits += [wait for wait in speaker.waits() if wait[0] != full]
            if self.unsent[speaker]:
                waits.append((listener.pipes["input"], select.POLLOUT, lambda: None))
        return waits

    def pass_on(self, speaker: Process, listener: Process) -> None:
        if speaker.output.tell():
            text, speaker.output = speaker.output.getvalue(), io.BytesIO()
            self.record.append(("solution" if speaker is self.solution else "judge", text[-2000:]))
            self.unsent[speaker] += text
            self.active = self.spoken = self.now
        if text := self.unsent[speaker]:
            try:
                self.unsent[speaker] = text[os.write(listener.pipes["input"], text) :]
            except (BrokenPipeError, KeyError):  # Nobody listens.
                self.unsent[speaker] = b""
            except BlockingIOError:
                pass

    def is_spent(self, speaker: Process) -> bool:
        return "output" not in speaker.pipes and not self.unsent[speaker]

    def step(self) -> None:
        """Pass on what has been said, and the end of it once a side has no more to say."""
        solution, interactor = self.solution, self.interactor
        before, self.now = self.now, time.monotonic()
        if self.record and self.record[-1][0] == "judge":
            self.turns += max(0, self.now - before - RELAY)
        self.pass_on(solution, interactor)
        self.pass_on(interactor, solution)
        if self.is_spent(interactor):
            solution.close("input")
        if not self.is_spent(solution):
            self.heard = self.now
        elif interactor.status is None and (solution.status == 0 or self.now - self.heard > GRACE):
            interactor.close("input")
            self.cut_short = True
        self.keep_time()

    def keep_time(self) -> None:
        """Stop a solution that dawdles, or waits for an interactor that waits too."""
        solution, interactor = self.solution, self.interactor
        if solution.look() | interactor.look():
            self.active = self.now
        limit, quiet = solution.call.rules.stall_limit, self.now - self.active
        late = max(quiet, self.turns - interactor.seconds) > limit
        if solution.status is None and late:
            if interactor.status is None and is_napping(interactor.pid):
                self.active, self.turns = self.now, 0
            else:
                stuck = quiet > limit / 2 and interactor.status is None and not self.cut_short
                solution.stop(
                    Breach.DEADLOCK if stuck and not is_napping(solution.pid) else Breach.STALL
                )
        if interactor.is_overdue():
            endless = solution.status is None and self.now - self.spoken < limit
            (solution if endless else interactor).stop(Breach.STALL)
