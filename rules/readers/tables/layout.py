"""Which lines start rows, which carry on from the line before, and which stand above or below."""

import re
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise

from rules.readers.tables.heading import is_note, leading_dice, looks_like_heading
from rules.readers.tables.lines import Line, date_refusal
from rules.readers.tables.spans import Span, starts_with_date
from rules.refusal import Refusal

# A line shorter than this wasn't wrapped by the page's edge.
_SHORTEST_WRAPPED = 30
_USUAL_LENGTHS = (4, 6, 8, 10, 12, 20, 30, 100)
_BROKEN_SPAN = re.compile(r"[0-9]+(?:[^\sd0-9.,:x×]{1,3}|, ?| or )[0-9]{1,2}(?:,? |$)", re.IGNORECASE)


@dataclass
class Entry:
    """A row whose lines are still being gathered."""

    line: int
    span: Span
    parts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """A hyphen at the end of a line stays, since "half-" and "treas-" can't be told apart."""
        parts = (part if re.search(r"\w-$", part) else f"{part} " for part in self.parts if part)
        return "".join(parts).strip()


@dataclass(frozen=True)
class Layout:
    above: list[Line]
    entries: list[Entry]
    below: list[Line]
    numbered: bool


def lay_out(lines: list[Line]) -> Layout:
    for line in lines:
        if not line.span and " " in line.text and starts_with_date(line.text) and _in_numbers(line, lines):
            raise date_refusal(line.number, line.text.split()[0])
    return _numbered(lines) if _is_numbered(lines) else _listed(lines)


def _in_numbers(line: Line, lines: list[Line]) -> bool:
    """Whether the line could start a row. An indented line, or "1/2 of them", continues a result."""
    return line.record.indent <= lines[0].record.indent and not re.match(r"[0-9]/[0-9] [a-z]", line.text)


def _is_numbered(lines: list[Line]) -> bool:
    """A list can hold "3 goblins" without being numbered."""
    bullets = [line for line in lines if line.bullet]
    spans = [line.span for line in lines if line.span]
    if len(bullets) > len(spans) and not any(line.span and line.span.mark for line in lines):
        unbulleted = [line.span for line in lines if line.span and not line.bullet]
        return any(later.follows(earlier) for earlier, later in pairwise(unbulleted))
    return (
        len(spans) * 2 > len(lines)
        or any(span.mark or (span.low == 1 and span.high != 1) for span in spans[:1])
        or sum(not span.is_bare_number for span in spans) >= 2
        or any(later.follows(earlier) for earlier, later in pairwise(spans))
    )


def _numbered(lines: list[Line]) -> Layout:
    starts = [(place, line.span) for place, line in enumerate(lines) if line.span]
    if _is_title([span for _, span in starts]):
        del starts[0]
    above = lines[: starts[0][0]]
    # A header may be repeated after a page break.
    repeated = above[-1].whole if above and (above[-1].is_header or leading_dice(above[-1])) else None
    body = [line for line in lines[len(above) :] if line.whole != repeated]
    upcoming = [span for _, span in starts[1:]]
    margins = list(accumulate((lines[place].record.indent for place, _ in reversed(starts)), min))[::-1]
    opening, entries, seen = body[0], [Entry(body[0].number, starts[0][1], [body[0].text])], 0
    tail: list[Line] = []
    has_paragraphs = False
    for before, line in pairwise(body):
        span, last = line.span, entries[-1]
        if span:
            seen += 1
            following = upcoming[seen] if seen < len(upcoming) else None
            indented = line.record.indent >= opening.record.indent + 2 and (
                margins[seen] <= opening.record.indent or (len(entries) > 1 and not span.follows(last.span))
            )
            if not indented and not _is_wrapped(line, before, last, following):
                has_paragraphs |= any(each.record.after_blank for each in tail) and bool(last.parts[0])
                last.parts += [each.whole for each in tail]
                opening, tail = line, []
                entries.append(Entry(line.number, _zero_as_ten(span, last.span), [line.text]))
                continue
        elif _BROKEN_SPAN.match(line.whole) and line.record.indent <= opening.record.indent:
            raise Refusal(
                f"Line {line.number} starts with “{line.whole[:20]}”, which isn't a number or a range. "
                "Write it as 4-6, or join it to the line above if it belongs there."
            )
        tail.append(line)
    cut = _end_of_row(tail, opening, has_paragraphs)
    entries[-1].parts += [line.whole for line in tail[:cut]]
    _open_the_first(entries)
    return Layout(above, entries, tail[cut:], numbered=True)


def _is_title(spans: list[Span]) -> bool:
    """Whether the first numbered line is a title like "20 Rumours", after which the numbers restart."""
    first, *others = spans
    if len(others) < 2 or not first.is_bare_number or (number := first.low or 0) <= 2:
        return False
    if (others[0].low or 0) > 3 and others[0].low != 11:
        return False
    starts_again = others[0].low is None or others[0].low < number - 1
    needed = any(span.high == number - 1 for span in others) and all(span.low != number for span in others)
    return starts_again and not needed


def _is_wrapped(line: Line, before: Line, last: Entry, following: Span | None) -> bool:
    """Whether this is "20 gold pieces" in the middle of a sentence, between two consecutive rows."""
    if not line.span or not line.span.is_bare_number or len(line.record.cells) > 1:
        return False
    if following is None:
        return bool(last.span.mark) and not line.span.follows(last.span) and line.text[:1].islower()
    ran_out = len(before.whole) >= _SHORTEST_WRAPPED and before.whole[-1] not in ".!?"
    mid_sentence = ran_out and line.text[:1].islower() and not last.parts[0][:1].islower()
    return following.follows(last.span) and (mid_sentence or bool(last.span.mark and following.mark))


def _zero_as_ten(span: Span, before: Span) -> Span:
    return replace(span, low=10, high=10) if (span.low, span.high, before.high) == (0, 0, 9) else span


def _open_the_first(entries: list[Entry]) -> None:
    """A first row of "6-" is 6 or less, unless every row has a dash after its number."""
    first = entries[0].span
    if len(entries) > 1 and first.mark in ("-", "−", "–") and first.mark != entries[1].span.mark:
        entries[0].span = Span(None, first.high) if first.low == first.high else first


def _end_of_row(tail: list[Line], opening: Line, has_paragraphs: bool) -> int:
    """How many of the last lines belong to the last row. Those from a new paragraph on are a note."""
    for place, line in enumerate(tail):
        carries_on = line.record.indent > opening.record.indent or line.whole[0].islower() or has_paragraphs
        awaited = place == 0 and not opening.text
        if is_note(line) or (line.record.after_blank and not carries_on and not awaited):
            return place
    return len(tail)


def _listed(lines: list[Line]) -> Layout:
    bullets = [line for line in lines if line.bullet]
    bulleted = len(bullets) >= 2
    start = lines.index(bullets[0]) if bulleted else _list_start(lines)
    entries: list[Entry] = []
    tail: list[Line] = []
    for line in lines[start:]:
        if bulleted and not (line.bullet and line.record.indent < bullets[0].record.indent + 2):
            tail.append(line)
            continue
        if entries:
            entries[-1].parts += [each.whole for each in tail]
        opening, tail, count = line, [], len(entries) + 1
        entries.append(Entry(line.number, Span(count, count), [_unbulleted(line)]))
    cut = _end_of_row(tail, opening, has_paragraphs=False) if entries else 0
    if entries:
        entries[-1].parts += [line.whole for line in tail[:cut]]
    return Layout(lines[:start], entries, tail[cut:], numbered=False)


def _unbulleted(line: Line) -> str:
    return line.whole[1:].lstrip() if line.bullet else line.whole


def _list_start(lines: list[Line]) -> int:
    """How many lines head a list that has neither numbers nor bullets."""
    marked = [place for place, line in enumerate(lines[:3]) if looks_like_heading(line)]
    start = marked[-1] + 1 if marked else 0
    rest = lines[start:]
    if len(rest) < 3:
        return start
    # "d6 Doors" heads a list, and "2d6 bandits" is in one.
    for place, line in enumerate(rest[:2]):
        if die := re.fullmatch(r"(?i)1?d([0-9]+|%)", leading_dice(line)):
            fits = die[1] == str(len(rest) - place - 1)
            if fits or (place == 0 and not any(map(leading_dice, rest[1:]))):
                return start + place + 1
    if re.search(rf"(?i)\(1?d{len(rest) - 1}\)$", rest[0].whole):
        return start + 1
    has_figures = [any(cell.isdecimal() for cell in line.record.cells) for line in rest]
    if len(rest[0].record.cells) > 1 and not has_figures[0] and all(has_figures[1:]):
        return start + 1  # column names
    set_apart = rest[1].record.after_blank and not any(line.record.after_blank for line in rest[2:])
    return start + (set_apart and not start and len(rest) not in _USUAL_LENGTHS)
