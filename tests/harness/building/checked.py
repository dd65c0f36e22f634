"""The checked build: a slow program that stops at its first mistake, and says where that is."""

from __future__ import annotations

from harness.building.builder import ASSERTIONS, Builder
from harness.building.cache import digest
from harness.building.compiler import Compiler
from harness.building.native import NativeBuild
from harness.errors import UsageError
from harness.files import read_file, write_file
from harness.model import Program
from harness.rules import Words
from harness.running.environment import REPORT_OPTIONS, solution_environment

SANITIZERS = "-fsanitize=address,undefined"
# These faults are common in accepted solutions, and do no harm on the judges' machines.
HARMLESS = "-fno-sanitize=alignment,nonnull-attribute,vla-bound,vptr"
CHECKED = ("-w", "-O0", "-g1", SANITIZERS, HARMLESS, "-fno-sanitize-recover=all")
DEBUG_LIBRARY = "-D_GLIBCXX_DEBUG"  # It finds more, but makes lower_bound linear and pb_ds worse.


def require_sanitizers(compiler: Compiler) -> None:
    """Only a success is kept, since the user may install the sanitizers later."""
    cache = compiler.context.cache
    key = "sanitizers-" + digest(compiler.identity, compiler.flags)
    if cache.find(key):
        return
    folder = compiler.context.runner.new_folder()
    source = write_file(folder + "/empty.c", b"int main() {}\n")
    words = [*compiler.compile_flags, "-x", compiler.dialect, source, "-o", folder + "/program"]
    if compiler.run(words).failed:
        raise UsageError(f"{compiler.command[0]} has no sanitizers")
    entry = cache.new(key)
    if entry:
        cache.seal(entry, None, {})


def build_checked(builder: Builder, words: Words, *, is_slow: bool) -> Program:
    """If the program is too slow already (`is_slow`), only quick library checks are added."""
    source, *args = words
    has_pb_ds = b"pb_ds" in read_file(source)
    library_checks = ASSERTIONS if is_slow or has_pb_ds else DEBUG_LIBRARY
    compiler = builder.native[source]
    flags = [flag for flag in compiler.flags if flag != "-static"]  # The sanitizers cannot have it.
    compiler = compiler.with_flags([*flags, *CHECKED, library_checks])
    require_sanitizers(compiler)
    program = NativeBuild(compiler, source).program(precompile=True)
    environment = {**solution_environment(), **REPORT_OPTIONS}
    return program._replace(command=(*program.command, *args), environment=environment)
