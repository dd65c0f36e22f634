"""The command line of judge-stress."""

from __future__ import annotations

import argparse
import random
import shlex

from harness.finding.kit import add_built_option
from harness.options import bounded, command_words, tool_parser

ROLES = ("solution", "oracle", "generator")
USAGE = "judge-stress SOLUTION [ORACLE] [GENERATOR] [options]"
DESCRIPTION = """\
Run a solution on random inputs until it fails. Then make that input as small
as possible, and show it.

The generator prints one random input. Its last argument is the random seed.
The oracle is a slow program that you trust, such as a brute force. It gives
the right answer for each input. With no oracle, the test finds crashes and
broken limits, and wrong answers only if there is a checker or an interactor.

Each program is a source file or a command. Put it in quotes if it has
arguments. A.gen.py and A.brute.py beside A.cpp are found by their names."""
EXAMPLES = {
    "judge-stress a.cpp brute.py gen.py": "Compare a.cpp with a brute force on 500 inputs.",
    "judge-stress A.cpp --add": "Use A.brute.* and A.gen.*, and keep a failure as a case of A.",
    "judge-stress a.cpp 'gen.py 100000' --runs 20": "Look for crashes and slow runs.",
}


def parse_options() -> argparse.Namespace:
    parser = tool_parser(USAGE, DESCRIPTION, EXAMPLES)
    add = parser.add_argument
    add("names", nargs="*", metavar="PROGRAM", help="the solution, the oracle and the generator")
    for role in ROLES:
        add(f"--{role}", type=command_words, metavar="PROGRAM", help=f"the {role}, as an option")
    add(
        "--validator",
        type=command_words,
        metavar="PROGRAM",
        help="reads an input, and exits with 0 or 42 if it is valid; this allows more shrinking",
    )
    add("--args", type=shlex.split, help="arguments for the solution and the oracle")
    add(
        "--seed",
        type=int,
        default=random.randrange(10**6),
        metavar="N",
        help="the seed of the first input (default: random)",
    )
    add(
        "--runs", type=bounded(int, 1), default=500, metavar="N", help="inputs to try (default 500)"
    )
    add(
        "--shrink-time",
        type=bounded(float, 0),
        default=60,
        metavar="S",
        help="the most seconds to spend on making a failing input smaller (default 60)",
    )
    add("--add", action="store_true", help="also save a failing input as a case of the solution")
    parser.add_building()
    parser.add_rules()
    add_built_option(parser)
    return parser.parse_intermixed_args()
