"""Print a C or C++ source with every header that a judge lacks put in its place. Headers are found
as in a build, through $CXXFLAGS or CPLUS_INCLUDE_PATH too. The result is checked before it is
printed."""

from __future__ import annotations

import sys
from functools import partial

from harness.building.builder import Builder, source_language
from harness.building.compiler import Compiler
from harness.building.flags import MACRO_FLAGS
from harness.errors import UsageError
from harness.files import as_operand
from harness.options import Parser
from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.tools.bundle.inclusions import inclusions_of
from harness.tools.bundle.proof import preprocessed, prove
from harness.tools.bundle.splicing import Splicer


def bundled(compiler: Compiler, source: str) -> bytes:
    """A judge has none of the user's macros, so the bundle is made and proved without them."""
    flags = [flag for flag in compiler.flags if not flag.startswith(MACRO_FLAGS)]
    compiler = compiler.with_flags([*flags, "-DONLINE_JUDGE"])
    included = inclusions_of(source, preprocessed(compiler, source, ["-dI"]))
    bundle = Splicer(compiler).text_of(included)
    prove(compiler, source, bundle)
    return bundle


def main(launchers: Launchers) -> int:
    parser = Parser(description=__doc__)
    parser.add_argument("source", metavar="FILE", help="a C or C++ source")
    source = as_operand(parser.parse_args().source)
    language = source_language((source,))
    if not language or not language.dialect:
        raise UsageError(f"{source}: no such C or C++ source")
    with Runner(launchers) as runner:
        work = partial(bundled, source=source)
        bundle = Builder(runner).with_compiler(source, language, "ONLINE_JUDGE", (), work)
    sys.stdout.buffer.write(bundle)
    return 0
