"""judge-listen: its command line, and the loop that saves each problem."""

from __future__ import annotations

import argparse
import collections
import queue

from harness.errors import UsageError
from harness.options import OPTIONS_FILE, tool_parser
from harness.rerun import judge_words
from harness.running.launchers import Launchers
from harness.terminal import counted, print_error, say, shell_line
from harness.tools.listen.changes import changes
from harness.tools.listen.message import Message
from harness.tools.listen.naming import DEFAULT_PATTERN, name_pattern
from harness.tools.listen.saving import Saved, save_problem
from harness.tools.listen.server import PORTS, listen
from harness.tools.listen.template import load_template

USAGE = "judge-listen [options]"
DESCRIPTION = """\
Receive problems from Competitive Companion, a browser extension. Start this
tool, and then click the extension on the page of a problem or a contest.

Problem A gets a source file A.cpp, which is a copy of your template. Its
samples and limits go into A.cases/. No file of yours is ever replaced."""
EXAMPLES = {
    "judge-listen --once": "Save one problem or one contest in this folder, and stop.",
    "judge-listen --name '{site}/{contest}/{letter}'": "Give each contest a folder of its own.",
}


def parse_options() -> argparse.Namespace:
    parser = tool_parser(USAGE, DESCRIPTION, EXAMPLES)
    add = parser.add_argument
    add(
        "--name",
        type=name_pattern,
        default=DEFAULT_PATTERN,
        metavar="PATTERN",
        help="the path of each source, without its suffix. {site}, {contest}, {letter} and {title}"
        " are filled in (default: {letter})",
    )
    add(
        "--template",
        metavar="FILE",
        help="the file to copy for each source (default: template.* in this folder or above)",
    )
    add(
        "--port",
        type=int,
        metavar="N",
        help="the port to listen on (default: the first free port that the extension sends to)",
    )
    add("--once", action="store_true", help="stop after one problem, or one whole contest")
    options = parser.parse_args()
    if options.port is not None and not 0 <= options.port <= 65535:
        raise UsageError(f"--port: expected 0 to 65535, found {options.port}")
    return options


def report(message: Message, saved: Saved) -> None:
    what = f"{counted(saved.new_samples, 'sample')} in {saved.folder}"
    details = []
    if saved.is_known:
        details += changes(message, saved.folder)
        what = f"sent again, and your files are kept; {counted(saved.new_samples, 'new sample')}"
    call = [*judge_words(), saved.source]
    if message.is_interactive:
        call.append("--exec")
        details.append("the problem is interactive, so its samples are not saved as cases")
        details.append(f"to judge it, add inputs to {saved.folder} and give --interactor PROGRAM")
        details.append("to play the interactor yourself, run:")
    if message.has_odd_files:
        details.append(f"the names of its files are unusual, so {OPTIONS_FILE} has no --files")
    details.append(shell_line(call))
    say(f"{message.title[:100]}: {what}", details)


def main(_: Launchers) -> int:
    options = parse_options()
    load_template(options.template)  # A wrong one ends here. It is read anew for each problem.
    inbox: queue.SimpleQueue[Message | str] = queue.SimpleQueue()
    port = listen(PORTS if options.port is None else [options.port], inbox.put)
    say(f"listening on port {port}: click the extension on a problem or a contest; Ctrl-C stops")
    received = collections.Counter[str]()  # Of each batch.
    status = 0
    while True:
        message = inbox.get()
        if isinstance(message, str):
            say(f"refused a request: {message}")
            continue
        try:
            report(message, save_problem(message, load_template(options.template), options.name))
        except (OSError, UnicodeError, UsageError) as error:
            print_error(error)
            status = 2
        received[message.batch] += 1
        if options.once and received[message.batch] >= message.batch_size:
            return status
