"""Slot numbers that could pass for counts: `1 Dagger`, `2 Rope`, `3 Torch`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.readers.sheets.lines import Line

NUMBERED = re.compile(r"[#(\[]?(?P<slot>\d{1,2})(?P<mark>[)\]:]| [-–—|])?(?: (?P<rest>.+))?")
PLURAL = re.compile(r"[^(]*\w[^\Ws]s\b.*", re.I)
SHORTEST_RUN = 3


def unnumbered(lines: Sequence[Line]) -> Iterator[Line]:
    """Lines that count up from 1 become bullets."""
    at = 0
    while at < len(lines):
        run = _run(lines, at)
        if len(run) >= SHORTEST_RUN and 2 * sum(map(_may_be_a_count, run[1:])) <= len(run[1:]):
            for line, found in zip(lines[at : at + len(run)], run, strict=True):
                yield replace(line, text=found["rest"] or "empty", bulleted=True)
            at += len(run)
        else:
            yield lines[at]
            at += 1


def _run(lines: Sequence[Line], start: int) -> list[re.Match[str]]:
    run: list[re.Match[str]] = []
    for line in lines[start : start + 99]:
        found = None if line.bulleted or line.verbatim is not None else NUMBERED.fullmatch(line.text)
        if not found or int(found["slot"]) != len(run) + 1:
            break
        run.append(found)
    return run


def _may_be_a_count(found: re.Match[str]) -> bool:
    return not found["mark"] and bool(PLURAL.fullmatch(found["rest"] or ""))
