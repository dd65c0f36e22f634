"""Print a C or C++ source with every header that a judge lacks put in its place. Headers are found
as in a build, through $CXXFLAGS or CPLUS_INCLUDE_PATH too. The result is checked before it is
printed."""

from __future__ import annotations

import sys
from functools import partial

from harness.building.builder import Builder, source_language
from harness.building.compiler import Compiler
from harness.building.flags import MACRO_FLAGS
from harness.building.headers import path_for_compiler
from harness.errors import BuildError, UsageError
from harness.files import as_argument, read_file
from harness.options import Parser
from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.terminal import with_details
from harness.tools.bundle.inclusions import File, inclusions_of
from harness.tools.bundle.proof import preprocessed, prove
from harness.tools.bundle.splicing import Splicer


def reading_of(compiler: Compiler, source: str) -> File:
    return inclusions_of(source, preprocessed(compiler, source, ["-dI"]))


def bundled(compiler: Compiler, source: str) -> bytes:
    """A judge has none of the user's macros, so the bundle is made and proved without them."""
    flags = [flag for flag in compiler.flags if not flag.startswith(MACRO_FLAGS)]
    compilers = [compiler.with_flags([*flags, "-DONLINE_JUDGE"]), compiler.with_flags(flags)]
    readings = [reading_of(compilers[0], source)]
    try:
        readings.append(reading_of(compilers[1], source))
    except BuildError as error:  # Then the source itself is right only with the macro.
        warning = f"warning: {source} needs ONLINE_JUDGE, which Kattis and CMS do not define"
        print(with_details(warning, error.details), file=sys.stderr)
        compilers.pop()
    bundle = Splicer(compilers[0]).text_of(readings)
    for each in compilers:
        prove(each, source, bundle)
    return bundle


def main(launchers: Launchers) -> int:
    parser = Parser(description=__doc__)
    parser.add_argument("source", metavar="FILE", help="a C or C++ source")
    source = as_argument(parser.parse_args().source)
    language = source_language((source,))
    if not language or not language.dialect:
        raise UsageError(f"{source}: no such C or C++ source")
    code = read_file(source)
    if not code.strip():
        raise UsageError(f"{source} is empty; a shell empties a file that you name after >")
    with Runner(launchers) as runner:
        work = partial(bundled, source=path_for_compiler(source, code))
        bundle = Builder(runner).with_compiler(source, language, "ONLINE_JUDGE", (), work)
    sys.stdout.buffer.write(bundle)
    return 0
