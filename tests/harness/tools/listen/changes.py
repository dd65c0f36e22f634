"""How a problem that is sent again differs from the files that it has here."""

from __future__ import annotations

import os

from harness.files import names_in, read_file, stem_of
from harness.options import OPTIONS_FILE, folder_settings
from harness.tools.listen.message import Message


def changed_limits(message: Message, folder: str) -> list[str]:
    saved = folder_settings(folder)
    path = os.path.join(folder, OPTIONS_FILE)
    lines = []
    for kind, now, unit in (("time", message.seconds, "s"), ("memory", message.megabytes, "MB")):
        before = saved.get(f"{kind}_limit")
        if now is not None and now != before:
            kept = f"{before:g} {unit}" if before else "none"
            lines.append(f"the page's {kind} limit is {now:g} {unit}, but {path} has {kept}")
    return lines


def changed_answers(message: Message, folder: str) -> list[str]:
    lines = []
    for name in names_in(folder):
        given = os.path.join(folder, name)
        answer = os.path.join(folder, stem_of(name) + ".out")
        if not name.endswith(".in") or not os.path.isfile(given) or not os.path.isfile(answer):
            continue
        text = read_file(given)
        answers = [sample.answer for sample in message.samples if sample.input == text]
        if answers and read_file(answer) not in answers:
            lines.append(
                f"the page's answer differs from {answer}: delete that case if it is out of date"
            )
    return lines


def changes(message: Message, folder: str) -> list[str]:
    """The report's line for each difference."""
    return [*changed_limits(message, folder), *changed_answers(message, folder)]
