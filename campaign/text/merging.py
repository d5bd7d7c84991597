"""Putting together two people's changes to one text, so that no line is lost and none is doubled."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

# How many times the lines between two matches are searched for more. It keeps the work near-linear.
DEEPEST = 4

Pair = tuple[int, int]


@dataclass(frozen=True)
class Addition:
    place: int  # the number of the original line that it goes before
    line: str


def merge(base: str, theirs: str, mine: str) -> str:
    """Line by line. A line that either changed is replaced; where both changed it, both versions stay."""
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    original, their_lines, my_lines = (text.split("\n") if text else [] for text in (base, theirs, mine))
    they_kept, they_added = _changes(original, their_lines)
    i_kept, i_added = _changes(original, my_lines)

    merged: list[tuple[str, bool]] = []  # each line, and whether it was added
    their_run: list[Addition] = []
    my_run: list[Addition] = []
    for place in range(len(original) + 1):
        their_run += they_added.get(place, ())
        my_run += i_added.get(place, ())
        is_kept = place in they_kept and place in i_kept
        if is_kept or place == len(original):
            merged += [(addition.line, True) for addition in _together(their_run, my_run)]
            their_run, my_run = [], []
        if is_kept:
            merged.append((original[place], False))
    return "\n".join(_without_doubles(merged, Counter(original), Counter(their_lines), Counter(my_lines)))


def _changes(original: list[str], version: list[str]) -> tuple[set[int], dict[int, list[Addition]]]:
    """Which of the original's lines the version kept, and what it added at each place."""
    pairs = _matches(original, version)
    added = {}
    place = start = 0
    for old, new in (*pairs, (len(original), len(version))):
        if new > start:
            added[place] = [Addition(place, line) for line in version[start:new]]
        place, start = old + 1, new + 1
    return {old for old, _ in pairs}, added


def _together(theirs: list[Addition], mine: list[Addition]) -> list[Addition]:
    """What the two added between the same lines. A line that both added is there once."""
    if not theirs or not mine:
        return theirs or mine
    their_lines = [addition.line for addition in theirs]
    pairs = _matches(their_lines, [addition.line for addition in mine])
    if len(pairs) < min(len(theirs), len(mine)):
        pairs = list(_without_chance_blanks(pairs, their_lines))
    together: list[Addition] = []
    their_start = my_start = 0
    for their_end, my_end in (*pairs, (len(theirs), len(mine))):
        between = theirs[their_start:their_end] + mine[my_start:my_end]
        together += sorted(between, key=lambda addition: addition.place)
        together += theirs[their_end : their_end + 1]
        their_start, my_start = their_end + 1, my_end + 1
    return together


def _without_chance_blanks(pairs: list[Pair], lines: list[str]) -> Iterator[Pair]:
    """Two different paragraphs each need their own blank line."""
    for _, numbered in groupby(
        enumerate(pairs), key=lambda each: (each[1][0] - each[0], each[1][1] - each[0])
    ):
        run = [pair for _, pair in numbered]
        if any(lines[place].strip() for place, _ in run):
            yield from run


def _without_doubles(
    merged: list[tuple[str, bool]], base: Counter[str], theirs: Counter[str], mine: Counter[str]
) -> list[str]:
    """A line that both moved, to different places, would be in both of them."""
    counts = Counter(line for line, _ in merged)
    lines = []
    for line, is_added in reversed(merged):
        most = max(theirs[line], mine[line], theirs[line] + mine[line] - base[line]) if is_added else None
        if most is not None and counts[line] > most and line.strip():
            counts[line] -= 1
        else:
            lines.append(line)
    return lines[::-1]


def _matches(old: Sequence[str], new: Sequence[str]) -> list[Pair]:
    """The places of the lines that the two have in common, in order."""
    pairs: list[Pair] = []

    def match(olds: range, news: range, depth: int) -> None:
        shorter = min(len(olds), len(news))
        head = tail = 0
        while head < shorter and old[olds[head]] == new[news[head]]:
            head += 1
        while head + tail < shorter and old[olds[-1 - tail]] == new[news[-1 - tail]]:
            tail += 1
        pairs.extend(zip(olds[:head], news[:head], strict=True))
        old_start, old_end = olds.start + head, olds.stop - tail
        new_start, new_end = news.start + head, news.stop - tail
        if depth < DEEPEST and head + tail < shorter:
            anchors = _anchors(_places(old, old_start, old_end), _places(new, new_start, new_end))
            for old_place, new_place in anchors:
                if old_place > old_start and new_place > new_start:
                    match(range(old_start, old_place), range(new_start, new_place), depth + 1)
                pairs.append((old_place, new_place))
                old_start, new_start = old_place + 1, new_place + 1
            if anchors:
                match(range(old_start, old_end), range(new_start, new_end), depth + 1)
        pairs.extend(zip(range(old_end, olds.stop), range(new_end, news.stop), strict=True))

    match(range(len(old)), range(len(new)), 0)
    return pairs


def _places(lines: Sequence[str], start: int, end: int) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for place in range(start, end):
        places.setdefault(lines[place], []).append(place)
    return places


def _anchors(old: dict[str, list[int]], new: dict[str, list[int]]) -> list[Pair]:
    """Lines that are in each just once are the surest. Failing those, repeats are paired off in turn."""
    common = [line for line in old if line in new]
    unique = [line for line in common if len(old[line]) == len(new[line]) == 1 and line.strip()]
    return _longest_rising(
        sorted(pair for line in unique or common for pair in zip(old[line], new[line], strict=False))
    )


def _longest_rising(pairs: list[Pair]) -> list[Pair]:
    """The most of these that are in order on the new side too, by patience sorting."""
    tops: list[int] = []
    piles = []
    for _, new in pairs:
        pile = bisect_left(tops, new)
        tops[pile : pile + 1] = [new]
        piles.append(pile)
    rising: list[Pair] = []
    for pair, pile in zip(reversed(pairs), reversed(piles), strict=True):
        if pile == len(tops) - len(rising) - 1:
            rising.append(pair)
    return rising[::-1]
