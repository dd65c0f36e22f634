"""A judge gets only one file, and renames it. So we build a solution from a lone copy."""

from __future__ import annotations

import os
import re

from harness.files import names_in, stem_of
from harness.model import SourceCopy

# What compilers and interpreters say when a file is missing. Each group is that file's name.
MISSING_FILE = r"""(?x) No\ module\ named\ '(\w+) | Cannot\ find\ module\ '(?:[^']*/)?([\w-]+)
    | symbol:\ +\w+\ (\w+) | package\ (\w+)\S*\ does\ not\ exist | not\ found\ for\ module\ `(\w+)
    | No\ such\ file\ or\ directory:\ '(?:[^']*/)?([\w-]+)
    | load\ such\ file\ --\ (?:.*/)?([\w-]+) | find\ unit\ (\w+)"""


def with_users_name(message: bytes, copy: SourceCopy | None) -> bytes:
    """The message of a compiler or a program, with the user's file in the place of its copy."""
    if copy is None or not message:
        return message
    name = os.path.basename(copy.path)
    spellings = [copy.path, os.path.relpath(copy.path), "./" + name, name]
    choices = b"|".join(re.escape(os.fsencode(spelling)) for spelling in spellings)
    pattern = rb"(?:(?<=file://)|(?<![\w./-]))(?:" + choices + rb")\b"
    return re.sub(pattern, lambda _: os.fsencode(copy.source), message)


def missing_neighbour_hint(message: bytes, source: str) -> list[str]:
    """A line for the report, if the message asks for a file that is beside the source."""
    matches = re.finditer(MISSING_FILE, message.decode(errors="replace"))
    missing = {name for match in matches for name in match.groups()}
    for name in names_in(os.path.dirname(source)):
        if stem_of(name) in missing and name != os.path.basename(source):
            return [f"{source} needs {name}, but a judge gets only one file: put all code into it"]
    return []
