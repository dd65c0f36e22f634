"""judge-bundle: its command line, and the steps from a source to a proved bundle."""

from __future__ import annotations

import sys
from functools import partial

from harness.building.builder import Builder, source_language
from harness.building.compiler import Compiler
from harness.building.flags import MACRO_FLAGS
from harness.building.headers import path_for_compiler
from harness.errors import BuildError, UsageError
from harness.files import as_argument, read_file
from harness.options import tool_parser
from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.terminal import with_details
from harness.tools.bundle.inclusions import File, inclusions_of
from harness.tools.bundle.proof import preprocessed, prove
from harness.tools.bundle.splicing import Splicer

USAGE = "judge-bundle FILE"
DESCRIPTION = """\
Print a C or C++ source as one file that you can submit. Each header that a
judge does not have is copied into the place of its #include.

Headers are found beside the source, and through CXXFLAGS or CPLUS_INCLUDE_PATH.
Nothing is printed unless the result is proved to be the same program."""
EXAMPLES = {
    "judge-bundle a.cpp > paste.cpp": "Write the bundle. Never name the source itself after >.",
    'CXXFLAGS="-I$HOME/ac-library" judge-bundle a.cpp': "Also look for headers in that folder.",
}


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
        warning = f"warning: {source} needs ONLINE_JUDGE, which some judges do not define"
        print(with_details(warning, error.details), file=sys.stderr)
        compilers.pop()
    bundle = Splicer(compilers[0]).text_of(readings)
    for each in compilers:
        prove(each, source, bundle)
    return bundle


def main(launchers: Launchers) -> int:
    parser = tool_parser(USAGE, DESCRIPTION, EXAMPLES)
    parser.add_argument("source", metavar="FILE", help="a C or C++ source file")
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
