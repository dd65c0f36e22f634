"""Smaller versions of an input, made without knowing what problem it belongs to.

An input is seen as a table: its lines are rows, and their words are cells. A line that is one
word and no number, such as `..x.`, has a cell for each character. Most of these versions are not
valid, so a validator must check each one.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

T = TypeVar("T")
INTEGER = re.compile(rb"-?[0-9]{1,100}")
MAX_LINES_EACH = 4  # Of items that all have the same size.
MAX_ITEM_LINES = 100  # Of an item of any size.


class Row(NamedTuple):
    cells: list[bytes]
    gap: bytes


def parse(text: bytes) -> list[Row]:
    rows = []
    for line in text.splitlines():
        words = line.split()
        if len(words) == 1 and not INTEGER.fullmatch(words[0]):
            rows.append(Row([bytes([byte]) for byte in words[0]], b""))
        else:
            rows.append(Row(words, b" "))
    return rows


def spell(rows: list[Row]) -> bytes:
    return b"".join(gap.join(cells) + b"\n" for cells, gap in rows)


def sizes(body: list[Row]) -> tuple[bytes, bytes]:
    """The numbers that a first line might state: the rows below it, and the cells in the next."""
    return b"%d" % len(body), b"%d" % (len(body[0].cells) if body else 0)


def states_its_size(text: bytes) -> bool:
    """Whether the first line looks like a size, and not like one more row."""
    rows = parse(text)
    if len(rows) < 2 or not 1 <= len(rows[0].cells) <= 3:
        return False
    stated = [cell in sizes(rows[1:]) for cell in rows[0].cells]
    return all(stated) if len(rows[0].cells) == len(rows[1].cells) else any(stated)


def resized(header: Row, old: list[Row], new: list[Row]) -> Row | None:
    """The first line, updated to the size of a changed body. None if that is ambiguous."""
    cells = list(header.cells)
    changes = list(zip(sizes(old), sizes(new)))
    for i, cell in enumerate(cells):
        meanings = [after for before, after in changes if before == cell]
        if len(meanings) == 2 and header.cells.count(cell) == 2:  # As in "3 3": rows, columns.
            meanings = [meanings[header.cells[:i].count(cell)]]
        if len(set(meanings)) > 1:
            return None
        cells[i] = meanings[0] if meanings else cell
    return Row(cells, header.gap)


def without(items: list[T], start: int, length: int) -> list[T]:
    return items[:start] + items[start + length :]


def with_row(rows: list[Row], y: int, cells: list[bytes]) -> list[Row]:
    return [*rows[:y], Row(cells, rows[y].gap), *rows[y + 1 :]]


def cuts(rows: list[Row]) -> Iterator[list[Row]]:
    """Drop a run of rows, of columns, or of both at once; long runs first."""
    width = max((len(row.cells) for row in rows), default=0)
    length = max(len(rows), width)
    while length > 0:
        for start in range(0, max(len(rows), width), length):
            narrower = [Row(without(cells, start, length), gap) for cells, gap in rows]
            if start < len(rows):
                yield without(rows, start, length)
            if start < width:
                yield narrower
            if start < len(rows) == width:
                yield without(narrower, start, length)
        length //= 2


def nearer_to_zero(cell: bytes) -> Iterator[bytes]:
    """Smaller integers of the same sign, in the order in which a binary search would try them."""
    value = int(cell) if INTEGER.fullmatch(cell) else 0
    if value == 0:
        return
    yield b"0"
    sign = 1 if value > 0 else -1
    for power in reversed(range(abs(value).bit_length())):
        yield b"%d" % (value - sign * (1 << power))


def with_cell(rows: list[Row], y: int, x: int, cell: bytes) -> list[Row]:
    cells = rows[y].cells
    return with_row(rows, y, [*cells[:x], cell, *cells[x + 1 :]])


def edits(rows: list[Row]) -> Iterator[list[Row]]:
    """Drop a cell unless the rows form a rectangle, or move a number towards zero."""
    ragged = len({len(row.cells) for row in rows}) > 1
    for y, (cells, gap) in enumerate(rows):
        for x, cell in enumerate(cells):
            if ragged:
                yield with_row(rows, y, without(cells, x, 1))
            if gap:
                yield from (with_cell(rows, y, x, nearer) for nearer in nearer_to_zero(cell))


def as_count(cell: bytes) -> int:
    return int(cell) if cell.isdigit() and len(cell) < 8 else -1


def counted_cuts(rows: list[Row]) -> Iterator[list[Row]]:
    """Drop some of what a number may count, and lower that number to match."""
    for y, (cells, _) in enumerate(rows):
        if len(cells) > 3:  # Counts stand on short lines.
            continue
        for x, count in enumerate(map(as_count, cells)):
            length = count - 1
            while length > 0:
                header = with_cell(rows, y, x, b"%d" % (count - length))
                if count <= len(rows) - y:
                    yield from fewer_items(header, y + 1, count, length)
                yield from shorter_lines(header, y + 1, count, length)
                length //= 2


def fewer_vertices(rows: list[Row], top: int, count: int) -> Iterator[list[Row]]:
    """Take the lines from `top` on for edges, and merge the two ends of one."""
    for edge in range(top, len(rows)):
        ends = sorted(map(as_count, rows[edge].cells[:2]))
        if len(ends) == 2 and 0 <= ends[0] < ends[1] <= count:
            yield rows[:top] + contracted(without(rows, edge, 1)[top:], *ends)


def without_equal_items(rows: list[Row], top: int, count: int, length: int) -> Iterator[list[Row]]:
    """Guess that each item has the same number of lines, and drop `length` items in a row."""
    available = len(rows) - top + 1  # A tree has one edge fewer than its count of vertices.
    for lines_each in range(1, min(MAX_LINES_EACH, available // count) + 1):
        end = min(top + count * lines_each, len(rows))
        dropped = length * lines_each
        for start in range(top, end, dropped):
            yield without(rows, start, dropped)


def without_first_or_last_item(rows: list[Row], top: int) -> Iterator[list[Row]]:
    """The items may differ in size, so try each size for the first item and for the last."""
    for lines in range(1, min(len(rows) - top, MAX_ITEM_LINES)):
        yield without(rows, top, lines)
        yield rows[:-lines]


def fewer_items(rows: list[Row], top: int, count: int, length: int) -> Iterator[list[Row]]:
    """Drop `length` of the `count` items that start at line `top`: vertices, or groups of lines."""
    if length == 1:
        yield from fewer_vertices(rows, top, count)
    yield from without_equal_items(rows, top, count, length)
    has_long_items = count < len(rows) - top
    if length == 1 and has_long_items:
        yield from without_first_or_last_item(rows, top)


def contracted(edges: list[Row], kept: int, gone: int) -> list[Row]:
    """The edges of a graph in which one vertex has been merged into another."""

    def renamed(cell: bytes) -> bytes:
        vertex = as_count(cell)
        if vertex < gone:
            return cell
        return b"%d" % (kept if vertex == gone else vertex - 1)

    return [Row([*map(renamed, cells[:2]), *cells[2:]], gap) for cells, gap in edges]


def shorter_lines(rows: list[Row], top: int, count: int, length: int) -> Iterator[list[Row]]:
    """Drop the same cells from the lines of `count` cells that start at `top`."""
    end = next((y for y in range(top, len(rows)) if len(rows[y].cells) != count), len(rows))
    if end == top:
        return
    for start in range(0, count - length + 1, max(1, length // 2)):
        shorter = [Row(without(cells, start, length), gap) for cells, gap in rows[top:end]]
        yield [*rows[:top], *shorter, *rows[end:]]


def candidates(text: bytes, sized: bool) -> Iterator[bytes]:
    """Simpler inputs, largest cut first. If `sized`, the first line is a size to update."""
    rows = parse(text)
    body = rows[1:] if sized else rows
    yield from map(spell, counted_cuts(rows))
    for change in (cuts, edits):
        for new in change(body):
            if not sized:
                yield spell(new)
                continue
            header = resized(rows[0], body, new)
            if new and header:
                yield spell([header, *new])
