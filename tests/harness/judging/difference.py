"""The report of a difference."""

from __future__ import annotations

from harness.files import BYTE_ORDER_MARK, as_meant
from harness.judging.compare import first_difference
from harness.options import Parser
from harness.rules import Rules
from harness.terminal import block, printable

LOOSER_OPTIONS = (  # For the hint, strictest first.
    "--lines",
    "--ignore-case",
    "--lines --ignore-case",
    "--tokens",
    "--tokens --ignore-case",
    "--lines --tolerance 1e-9",
    "--tolerance 1e-9",
    "--lines --tolerance 1e-6",
    "--tolerance 1e-6",
)


def excerpt(text: bytes, offset: int) -> str:
    """The line around an offset, with blanks made visible."""
    start = text.rfind(b"\n", 0, offset) + 1
    rest, newline, _ = text[offset : offset + 40].partition(b"\n")
    shown = printable(text[max(start, offset - 30) : offset] + rest + newline)
    end = "" if newline else "..." if offset + 40 < len(text) else "<end of file>"
    return "..." * (offset - start > 30) + shown.replace(" ", "\u00b7") + end


def in_full(title: str, text: bytes, offset: int) -> list[str]:
    """A short text, with > before the line that holds the offset."""
    lines = block(title, text, width=len(text)) or [f"{title}:"]
    marked = text.count(b"\n", 0, offset) + 1
    lines[marked : marked + 1] = [">" + (lines[marked][1:] if marked < len(lines) else "")]
    return lines


def looser_option(output: bytes, expected: bytes, rules: Rules) -> str | None:
    parser = Parser()
    parser.add_rules()
    for option in LOOSER_OPTIONS:
        looser = rules.changed(vars(parser.parse_args(option.split())))
        if first_difference(output, expected, looser) is None:
            return option
    return None


def compare(output: bytes, saved: bytes, rules: Rules) -> list[str]:
    """The report of the first difference from an expected file, or nothing if there is none."""
    if output in (saved, saved.removeprefix(BYTE_ORDER_MARK)):
        return []
    expected = as_meant(saved)
    if output.endswith(b"\n") and expected[-1:] not in (b"", b"\n"):
        expected += b"\n"  # An editor dropped it.
    if (places := first_difference(output, expected, rules)) is None:
        return []
    here, there = places
    line, column = output.count(b"\n", 0, here) + 1, here - output.rfind(b"\n", 0, here)
    option = looser_option(output, expected, rules)
    hint = f" ({option} would accept it)" if option else ""
    report = [f"first difference at line {line}, column {column}{hint}"]
    report += [f"expected: {excerpt(expected, there)}", f"got:      {excerpt(output, here)}"]
    texts = (output, expected)
    short = all(len(text) <= 1000 and text.count(b"\n") <= 20 for text in texts)
    if short and any(len(text) > 30 or b"\n" in text[:-1] for text in texts):
        report += in_full("all expected", expected, there) + in_full("all output", output, here)
    return report
