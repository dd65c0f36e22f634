"""A problem as the extension posts it. Anyone may have sent it, so every field is checked."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from harness.rules import STANDARD_STREAM

Value = TypeVar("Value")

MAX_SAMPLES = 1000
BARE_NAME = r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,99}"


class Sample(NamedTuple):
    input: bytes
    answer: bytes


class Message(NamedTuple):
    title: str
    group: str  # "Site - Contest", or only the site.
    identity: tuple[str, ...]  # The same whenever this problem is sent.
    samples: Sequence[Sample]
    is_interactive: bool
    seconds: float | None
    megabytes: float | None
    files: Sequence[str]  # Its input and output, or nothing for the standard streams.
    has_odd_files: bool  # Whether it uses files in a way that --files cannot follow.
    batch: str
    batch_size: int


def field(data: Any, name: str, kind: type[Value], default: Value | None = None) -> Value:
    if not isinstance(data, dict):
        raise ValueError(f"expected an object with '{name}'")
    value = data.get(name)
    if value is None:
        value = default
    if not isinstance(value, kind):
        raise ValueError(f"'{name}' is missing, or of the wrong type")
    return value


def limit(data: Any, name: str, unit: float) -> float | None:
    """None if the page states none. The extension may then send null or 0."""
    value = data.get(name)
    if type(value) not in (int, float) or not 1 <= value <= 1e9:
        return None
    return float(value / unit)


def sample(data: Any) -> Sample:
    given, answer = field(data, "input", str), field(data, "output", str)
    return Sample(given.encode(errors="replace"), answer.encode(errors="replace"))


def file_name(stream: dict[str, Any]) -> str | None:
    """As --files takes it. None if the stream is no file with a plain name."""
    if stream.get("type") in (None, "stdin", "stdout"):
        return STANDARD_STREAM
    name = stream.get("fileName")
    if stream.get("type") == "file" and isinstance(name, str) and re.fullmatch(BARE_NAME, name):
        return name
    return None


def parse_message(body: bytes) -> Message:
    """Raises ValueError if it is no problem."""
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        raise ValueError("it is not JSON") from None
    title = field(data, "name", str)
    group = field(data, "group", str, "")
    tests = field(data, "tests", list)
    if len(tests) > MAX_SAMPLES:
        raise ValueError(f"a problem has at most {MAX_SAMPLES} samples")
    streams = [field(data, name, dict, {}) for name in ("input", "output")]
    names = [file_name(stream) for stream in streams]
    uses_files = any(name != STANDARD_STREAM for name in names)
    files = list(filter(None, names))
    if len(set(files)) < 2:
        files = []
    batch = field(data, "batch", dict, {})
    return Message(
        title=title,
        group=group,
        identity=(field(data, "url", str, "") or group, title),
        samples=[sample(test) for test in tests],
        is_interactive=field(data, "interactive", bool, False),
        seconds=limit(data, "timeLimit", 1000),
        megabytes=limit(data, "memoryLimit", 1),
        files=files,
        has_odd_files=uses_files and not files,
        batch=field(batch, "id", str, ""),
        batch_size=field(batch, "size", int, 1),
    )
