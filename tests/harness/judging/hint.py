"""The strictest way to compare that would accept an output which the rules reject."""

from __future__ import annotations

from collections.abc import Iterator

from harness.judging.compare import Comparison
from harness.rules import Rules, Settings

WAYS: tuple[Settings, ...] = (  # Strictest first.
    {"trim": True},
    {"lines": True},
    {"ignore_case": True},
    {"trim": True, "ignore_case": True},
    {"lines": True, "ignore_case": True},
    {"tokens": True},
    {"tokens": True, "ignore_case": True},
)
TOLERANCES = (1e-9, 1e-6)
MAX_BYTES = 256 << 10


def candidates(rules: Rules) -> Iterator[Settings]:
    yield from WAYS
    case = {"ignore_case": True} if rules.ignore_case else {}
    if rules.tolerance is not None:
        yield {"tolerance": rules.tolerance, **case}
        yield {"lines": rules.lines, "tolerance": rules.tolerance, "ignore_case": True}
    for tolerance in TOLERANCES:
        yield {"lines": True, "tolerance": tolerance, **case}
        yield {"tolerance": tolerance, **case}


def looser_way(texts: Comparison, rules: Rules) -> Settings | None:
    """Each way compares the texts again, so long ones get no hint."""
    if rules.margins or len(texts.output) > MAX_BYTES:  # No option loosens a package's margins.
        return None
    for settings in candidates(rules):
        if texts.first_difference(Rules().changed(settings)) is None:
            return settings
    return None
