"""The path of a problem's source, made from the pattern of --name."""

from __future__ import annotations

import argparse
import os
import re
import unicodedata

from harness.building.languages import language_of
from harness.files import names_in
from harness.finding.owners import TEMPLATE, starts_with_stem
from harness.tools.listen.message import Message

DEFAULT_PATTERN = "{letter}"
FIELD = r"\{(site|contest|letter|title)\}"
LETTER = r"\s*(?:(?:Problem|Task)\s+)?([A-Z][0-9]{0,2}|Ex)(?:[.:)]\s|\s+[-\u2013\u2014]\s|\s*$)"
LONGEST_FIELD = 40
RESERVED = (TEMPLATE, "judge")


def name_pattern(text: str) -> str:
    """The argument of --name, if it is valid."""
    if re.search(r"[{}]", re.sub(FIELD, "", text)):
        raise argparse.ArgumentTypeError("the fields are {site}, {contest}, {letter} and {title}")
    if any(part == "" or part.startswith((".", "~")) for part in text.split("/")):
        raise argparse.ArgumentTypeError("expected a path below this folder, with no hidden part")
    if language_of(text):
        raise argparse.ArgumentTypeError("leave out the suffix: the template gives it")
    return text


def as_name(text: str) -> str:
    """The words of a text, joined by _. Marks stay, as the vowels of Thai and Hindi are marks."""
    text = unicodedata.normalize("NFC", text.replace("'", ""))
    kept = [char if unicodedata.category(char)[0] in "LMN" else " " for char in text]
    return "_".join("".join(kept).split())[:LONGEST_FIELD].rstrip("_")


def fields_of(message: Message) -> dict[str, str]:
    site, _, contest = message.group.partition(" - ")
    letter = re.match(LETTER, message.title)
    title = as_name(message.title[letter.end() :] if letter else message.title)
    return {
        "site": as_name(site),
        "contest": as_name(contest),
        "letter": letter[1] if letter else title or "problem",
        "title": title or (letter[1] if letter else "problem"),
    }


def path_for(message: Message, pattern: str) -> str:
    """The path of the source, without its suffix. A folder with an empty name is left out."""
    fields = fields_of(message)
    filled = re.sub(FIELD, lambda field: fields[field[1]], pattern)
    *folders, stem = [part.lstrip(".-") for part in filled.split("/")]
    return os.path.join(*folders, stem or "problem")


def is_free(path: str) -> bool:
    """Whether no file would be overwritten, or be taken for one of this problem's."""
    folder, stem = os.path.split(path)
    for name in names_in(folder):
        if (name + ".").lower().startswith(stem.lower() + "."):  # A Mac ignores capitals.
            return False
        may_be_a_case = os.path.isfile(os.path.join(folder, name)) and not language_of(name)
        if may_be_a_case and starts_with_stem(stem, name):
            return False
    return stem.lower() not in RESERVED
