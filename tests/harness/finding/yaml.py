"""As much of YAML as a Kattis package's settings need. Anything else is a ValueError."""

from __future__ import annotations

import os
import re

from harness.files import read_file, strip_bom_and_crlf


def read_mapping(path: str) -> dict[str, str]:
    text = os.fsdecode(strip_bom_and_crlf(read_file(path)))
    return mapping(re.sub(r"(?m)(^|[ \t])#.*|^(---|\.\.\.)[ \t]*$", "", text))


def mapping(text: str) -> dict[str, str]:
    """The text of each key's value: the rest of its line, and the lines that belong below it."""
    from textwrap import dedent  # Slow to import, and only a package needs it.

    if text.strip().startswith("{"):
        flat = re.sub(r"\{[^{}]*\}", "{}", text.strip()[1:-1])
        text = "\n".join(item.strip() for item in re.split(r",(?![^\[]*\])", flat))
    values: dict[str, str] = {}
    key = ""
    for line in filter(str.strip, dedent(text).splitlines()):
        start = re.fullmatch(r"""["']?(\w[\w -]*?)["']?[ \t]*:(\s.*|)""", line)
        if start:
            key = start[1]
            values[key] = start[2]
        elif key and line[0] in " \t-]}":
            values[key] += "\n" + line
        else:
            raise ValueError(f"cannot understand '{line}'")
    return values


def unquoted(text: str) -> str:
    text = text.strip()
    if text.startswith(("&", "*", "!", "{", "[")):
        raise ValueError(f"cannot understand '{text}'")
    if text.startswith(("'", '"')) and text.endswith(text[0]):
        return text[1:-1]
    return "" if text in ("~", "null") else text


def words(value: str) -> list[str]:
    """The items of a list, or the words of a string."""
    value = value.strip()
    if value.startswith("[") and value.endswith("]"):
        items = re.findall(r"""\s*("[^"]*"|'[^']*'|[^,\s][^,]*)""", value[1:-1])
        return [unquoted(item) for item in items]
    if re.match(r"-\s", value):
        return [unquoted(item) for item in re.split(r"(?m)^\s*-\s", value)[1:]]
    return unquoted(re.sub(r"^[|>][-+]?\s", "", value)).split()
