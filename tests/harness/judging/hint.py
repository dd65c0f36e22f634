"""The strictest way to compare that would accept an output which the rules reject."""

from __future__ import annotations

from collections.abc import Iterator

from harness.judging.compare import Comparison, Offsets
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


def candidates(rules: Rules) -> Iterator[Settings]:
    yield from WAYS
    case = {"ignore_case": True} if rules.ignore_case else {}
    if rules.tolerance is not None:
        yield {"tolerance": rules.tolerance, **case}
        yield {"lines": rules.lines, "tolerance": rules.tolerance, "ignore_case": True}
    for tolerance in TOLERANCES:
        yield {"lines": True, "tolerance": tolerance, **case}
        yield {"tolerance": tolerance, **case}


def looseness(rules: Rules) -> tuple[float, ...]:
    """How loose the rules are, in three ways. A higher number accepts more outputs."""
    if rules.trim:
        layout = 1
    elif rules.lines:
        layout = 2
    else:
        layout = 3 if rules.by_tokens else 0
    tolerance = -1 if rules.tolerance is None else rules.tolerance
    return layout, rules.ignore_case, tolerance


def accepts_all_of(rules: Rules, other: Rules) -> bool:
    return all(ours >= theirs for ours, theirs in zip(looseness(rules), looseness(other)))


def resume_point(texts: Comparison, rules: Rules, difference: Offsets) -> Offsets:
    """Where looser rules can go on comparing. That must be at the start of a token."""
    if rules.by_tokens:
        return difference
    gaps = [texts.output.rfind(blank, 0, difference.got) for blank in b" \t\n"]
    return Offsets(max(gaps) + 1, max(gaps) + 1)


def looser_way(texts: Comparison, rules: Rules, difference: Offsets) -> Settings | None:
    """Each way starts where a stricter one gave up, so the texts are compared about once in all."""
    if rules.margins:  # No option is just a looser form of a package's rule.
        return None
    reached = [(resume_point(texts, rules, difference), rules)]
    for settings in candidates(rules):
        looser = Rules().changed(settings)
        if not accepts_all_of(looser, rules):
            continue
        start = max(offsets for offsets, tried in reached if accepts_all_of(looser, tried))
        found = texts.first_difference(looser, start)
        if found is None:
            return settings
        reached.append((resume_point(texts, looser, found), looser))
    return None
