"""The checked build: a slow program that stops at its first mistake, and says where that is."""

from __future__ import annotations

import re
import signal
from typing import NamedTuple

from harness.building.builder import Builder, sanitizer_flags
from harness.building.compiler import Compiler
from harness.building.languages import language_of
from harness.building.native import NativeBuild
from harness.errors import BuildError, UsageError
from harness.files import read_file, write_file
from harness.model import CallDump, Program
from harness.rules import Words
from harness.running.environment import SANITIZER_OPTIONS, solution_environment

SANITIZER_DUMP = CallDump(signal.SIGABRT, 2)
SANITIZERS_MISSING = (
    rb"-fsanitize|-l(a|ub)san|lib(a|ub)san|clang_rt"  # In the message of a failed build.
)
# These faults are common in accepted solutions, and do no harm on the judges' machines.
HARMLESS = "-fno-sanitize=alignment,nonnull-attribute,vla-bound,vptr"
DEBUG_LIBRARY = "-D_GLIBCXX_DEBUG"  # It finds more, but makes lower_bound linear and pb_ds worse.
# The system ends a program at the output limit, with a signal that the sanitizers do not report.
# This turns that signal into one that they do. The judge's own SIGABRT must not interrupt them.
OUTPUT_TRAP = b"""#include <signal.h>
static void report(int) { signal(SIGABRT, SIG_IGN); raise(SIGILL); }
static const bool is_set = signal(SIGXFSZ, report) != SIG_ERR;
"""


class Checks(NamedTuple):
    """A kind of checked build."""

    is_fast: bool  # Then it is about twice as slow as the real build. Otherwise it finds the most.
    traps_output: bool = False


def output_trap(compiler: Compiler) -> str:
    """The flag that links OUTPUT_TRAP into a program."""
    folder = compiler.context.runner.new_folder()
    source = write_file(folder + "/trap.cpp", OUTPUT_TRAP)
    compiler.run(["-c", source, "-o", folder + "/trap.o"])
    return f"-Wl,{folder}/trap.o"


def build_checked(builder: Builder, words: Words, macro: str, checks: Checks) -> Program:
    """`words` are a C or C++ source and its arguments."""
    source, *args = words
    language = language_of(source)
    assert language
    more = [*sanitizer_flags(language), HARMLESS, "-w", "-g1", "-O1" if checks.is_fast else "-O0"]
    if not checks.is_fast and b"pb_ds" not in read_file(source):
        more.append(DEBUG_LIBRARY)

    def build(compiler: Compiler) -> Program:
        flags = [flag for flag in compiler.flags if flag != "-static"]  # No sanitizer can have it.
        if checks.traps_output:
            flags.append(output_trap(compiler.with_flags([])))
        try:
            return NativeBuild(compiler.with_flags(flags), source).program(precompile=True)
        except BuildError as error:
            if re.search(SANITIZERS_MISSING, error.output):
                raise UsageError(f"{compiler.command[0]} has no sanitizers") from None
            raise

    program = builder.with_compiler(source, language, macro, tuple(more), build)
    environment = solution_environment()
    environment.update(SANITIZER_OPTIONS)  # The user's own options could hide a report.
    command = (*program.command, *args)
    return program._replace(command=command, environment=environment, call_dump=SANITIZER_DUMP)
