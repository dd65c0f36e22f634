"""Writing a problem below the current folder: NAME.cpp, and the rest in NAME.cases/.

No file of the user's is ever replaced. A hidden record in the folder says which problem it is for,
and under which name each sample was saved.
"""

from __future__ import annotations

import contextlib
import hashlib
import itertools
import json
import os
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from harness.files import names_in, numbered, read_file, stem_of, write_file
from harness.finding.owners import CASES_SUFFIX, sources_in
from harness.finding.writing import Slot, write_case
from harness.options import OPTIONS_FILE, option_words
from harness.tools.listen.message import Message, Sample
from harness.tools.listen.naming import is_free, path_for
from harness.tools.listen.template import Template

RECORD = ".problem"


class Record(NamedTuple):
    identity: Sequence[str]
    samples: dict[str, str]  # The name of each one's case, by the hash of its texts.


class Saved(NamedTuple):
    source: str
    folder: str
    is_known: bool  # Whether it had been sent before.
    new_samples: int


def read_record(folder: str) -> Record | None:
    with contextlib.suppress(OSError, ValueError, TypeError):
        return Record(**json.loads(read_file(os.path.join(folder, RECORD))))
    return None


def known_path(message: Message, folder: str) -> str | None:
    """The path that this problem has in a folder, also if the user has renamed it there."""
    for name in names_in(folder):
        path = os.path.join(folder, name)
        record = read_record(path) if name.endswith(CASES_SUFFIX) else None
        if record and tuple(record.identity) == message.identity:
            return path.removesuffix(CASES_SUFFIX)
    return None


def write_new(path: str, content: bytes) -> None:
    with contextlib.suppress(FileExistsError):
        write_file(path, content, "xb")


def blanks_matter(message: Message) -> bool:
    """Whether an answer has an indent or two blanks in a row, as a picture does."""
    return any(re.search(rb"(?m)(^|[ \t])[ \t]\S", sample.answer) for sample in message.samples)


def options_text(message: Message) -> bytes:
    """The extension trims blanks at the ends of lines, so exact bytes would fail right programs."""
    comparison = "trim" if blanks_matter(message) else "lines"
    settings = {
        "time_limit": message.seconds,
        "memory_limit": message.megabytes,
        comparison: True,
        "files": list(message.files) or None,
    }
    return " ".join(option_words(settings)).encode() + b"\n"


def save_sample(folder: str, sample: Sample, record: Record) -> bool:
    """False if it is there already, perhaps as the user has edited it."""
    key = hashlib.sha256(ascii(sample).encode()).hexdigest()
    names: Iterable[str]
    if key in record.samples:
        names = [os.path.basename(record.samples[key])]
    else:
        later = (f"sample-{number}" for number in itertools.count(len(record.samples) + 1))
        names = (name for name in later if name not in record.samples.values())
    try:
        written = write_case((Slot(folder, name) for name in names), sample.input, sample.answer)
    except FileExistsError:
        return False
    record.samples[key] = written.name
    return True


def save_problem(message: Message, template: Template, pattern: str) -> Saved:
    wanted = path_for(message, pattern)
    parent = os.path.dirname(wanted)
    known = known_path(message, parent)
    path = known or next(filter(is_free, numbered(wanted)))
    folder = path + CASES_SUFFIX
    os.makedirs(folder, exist_ok=True)
    record = read_record(folder) or Record(message.identity, {})
    write_new(os.path.join(folder, OPTIONS_FILE), options_text(message))
    samples = [] if message.is_interactive else message.samples
    new_samples = sum(save_sample(folder, sample, record) for sample in samples)
    write_file(os.path.join(folder, RECORD), json.dumps(record._asdict()).encode())
    sources = [name for name in sources_in(parent) if stem_of(name) == os.path.basename(path)]
    source = os.path.join(parent, sources[0]) if sources else path + template.suffix
    write_new(source, template.text)
    return Saved(source, folder, known is not None, new_samples)
