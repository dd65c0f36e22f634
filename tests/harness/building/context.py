"""What every build needs, in any language: a place to write, and a way to run a compiler."""

from __future__ import annotations

import os
import re
import resource
import threading
from collections.abc import Mapping, Sequence

from harness.building.cache import Cache
from harness.errors import BuildError, UsageError
from harness.files import MB, require_disk_space
from harness.model import Program, Run
from harness.rules import BUILD_RULES
from harness.running.process import Call
from harness.running.runner import Runner
from harness.terminal import block

SHOWN_LINES = 30
NO_WARNING = rb"(?m)^(Syntax OK|OpenJDK .* VM warning: .*)\n"  # These say nothing of the source.
LINK_FAILURE = rb"(?m)^\S*(collect2: |: error: linker command failed)"
DISK_TROUBLE = rb"No space left on device|quota exceeded|File size limit exceeded|File too large"


class BuildContext:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.cache = Cache(runner.cleanup)
        self.header_lock = threading.Lock()  # So that no header is precompiled twice at once.

    def folder(self, key: str = "") -> str:
        """A folder for a program. The cache comes first, as /tmp may not allow programs to run."""
        return self.cache.new(key) or self.runner.new_folder()

    def run(
        self, command: Sequence[str], environment: Mapping[str, str] | None = None, folder: str = ""
    ) -> Run:
        """Run a compiler. The output is all that it says, on both streams."""
        users_stack, _ = resource.getrlimit(resource.RLIMIT_STACK)
        environment = dict(environment or self.runner.environment)
        environment.pop("LANGUAGE", None)  # It would override LC_ALL.
        call = Call(
            Program(tuple(command), environment=environment, stack_bytes=users_stack),
            rules=BUILD_RULES,
            variables={"TMPDIR": self.runner.folder, "LC_ALL": "C.UTF-8"},  # We read its English.
            folder=folder,
            merges_errors=True,
        )
        run = self.runner.capture(call, most=16 * MB)
        if run.failed:
            require_disk_space(self.runner.folder)
            trouble = re.search(DISK_TROUBLE, run.output)
            if trouble:
                raise UsageError(f"cannot write what {command[0]} makes: {trouble[0].decode()}")
        return run


def warnings_of(run: Run, tool: str, source: str) -> list[str]:
    """What a compiler said as it succeeded. If it failed, this raises BuildError."""
    name = os.path.basename(tool)
    if run.failed:
        title = f"{name} failed ({run.exit_text})"
        raise BuildError(
            source, block(title, run.output.expandtabs(4), SHOWN_LINES) or [title], run.output
        )
    return block(f"{name} warns", re.sub(NO_WARNING, b"", run.output), SHOWN_LINES)
