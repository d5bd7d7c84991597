"""Lists that stand side by side under a row of headings, rewritten one after another."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rules.readers.sheets.lines import Line, is_sentence, read_lines

SPACED_CELL = re.compile(r"\S+(?: \S+)*")
WIDEST = 200

Cells = list[tuple[int, Line]]  # each with its position in the line


def stacked(lines: Sequence[Line], title: str, label: str) -> Iterator[Line]:
    is_title = re.compile(rf"{title}(?: ?\([^()]*\))?:?", re.I).fullmatch
    is_label = re.compile(rf"{label}:?", re.I).fullmatch
    at = 0
    while at < len(lines):
        line, at = lines[at], at + 1
        bar = next((mark for mark in "|\t" if mark in line.raw), "")
        headings = _cells(line, bar) if (bar or "  " in line.raw) and _starts_with(is_title, line) else []
        if len(headings) < 2 or not all(is_title(cell.text) for _, cell in headings):
            yield line
            continue
        columns = [[replace(cell, marked=True, after_gap=True)] for _, cell in headings]
        while (
            at < len(lines) and _is_a_row(lines[at], bar, is_title) and not _starts_with(is_label, lines[at])
        ):
            for place, cell in _cells(lines[at], bar):
                # Columns that are lined up with spaces may be off by one character.
                under = sum(start <= place + (not bar) for start, _ in headings[1:])
                columns[under].append(replace(cell, bulleted=True))
            at += 1
        for column in columns:
            yield from column


def _may_have_cells(line: Line) -> bool:
    return line.verbatim is None and len(line.raw) <= WIDEST


def _starts_with(fits: Callable[[str], object], line: Line) -> bool:
    first = re.split(r"\||\t|  ", line.raw.strip("| "), maxsplit=1)[0]
    return _may_have_cells(line) and not line.bulleted and bool(fits(first.strip("*_# ")))


def _is_a_row(line: Line, bar: str, is_title: Callable[[str], object]) -> bool:
    if line.after_gap or not _may_have_cells(line):
        return False
    if bar == "|":
        return "|" in line.raw
    is_prose = len(_cells(line, bar)) == 1 and is_sentence(line.text)
    return not is_prose and not is_title(line.text.partition(":")[0])


def _cells(line: Line, bar: str) -> Cells:
    if bar:
        placed = list(enumerate(line.raw.split(bar), line.indent // 4 if bar == "\t" else 0))
    else:
        placed = [(line.indent + found.start(), found[0]) for found in SPACED_CELL.finditer(line.raw)]
    return [(place, cell) for place, text in placed for cell in read_lines(text.strip())]
