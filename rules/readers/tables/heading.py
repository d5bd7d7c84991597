"""The lines around the rows: a title, the dice, column names and notes."""

import re
from dataclasses import dataclass

from rules.dice.notation import Expression
from rules.random_tables.mentions import DICE, expression
from rules.random_tables.table import LONGEST_TITLE
from rules.readers.tables.lines import Line

_DECORATION = "#*_=|:·-–—,; "
_LEADING_DICE = re.compile(rf"(?:(?:roll|die|dice):? (?:an? )?)?[(\[]?({DICE})[)\]]?(?!\w| times)", re.I)
_TRAILING_DICE = re.compile(rf"(?:[(\[](?:roll )?|(?<= ))({DICE})[)\]]?$", re.I)
_MENTIONED_DICE = re.compile(rf"(?:\broll (?:an? )?|\()({DICE})(?!\w| times)|\b({DICE}) table", re.I)
_NUMBERS_LABEL = re.compile(r"(?:(?:die |dice )?roll|die|dice|no\.?|number|range|from|min|low)(?= ·|$)", re.I)
_SAYS_NOTHING = re.compile(r"(?:roll ?)?(?:results?|outcomes?|entry|text|description)?", re.I)
_NOTE = "Note: "


@dataclass(frozen=True)
class Heading:
    title: str
    dice: Expression | None
    note: str


def leading_dice(line: Line) -> str:
    found = _LEADING_DICE.match(_bare(line.whole))
    return found[1] if found else ""


def is_only_dice(line: Line) -> bool:
    return bool(_LEADING_DICE.fullmatch(_bare(line.whole)))


def is_note(line: Line) -> bool:
    return line.whole.startswith(_NOTE)


def looks_like_heading(line: Line) -> bool:
    text = line.whole
    return (
        line.record.underlined
        or text.startswith(("# ", "##"))
        or text.endswith(":")
        or is_only_dice(line)
        or bool(_SAYS_NOTHING.fullmatch(text))
    )


def read_heading(above: list[Line], below: list[Line]) -> Heading:
    notes = [line.whole.removeprefix(_NOTE) for line in (*filter(is_note, above), *below)]
    above = [line for line in above if not is_note(line)]
    texts = [_bare(line.whole) for line in above]
    place, dice, rest = _find_dice(texts)
    if dice:
        texts[place] = rest
    elif above and above[-1].is_header:
        texts[-1] = _bare(_NUMBERS_LABEL.sub("", texts[-1], count=1))
    if above and (above[-1].is_header or place == len(above) - 1):
        # Column names stand in for a title, unless there is one or they only say "Result".
        named = above[-1].is_header and any(texts[:-1])
        if named or _SAYS_NOTHING.fullmatch(texts[-1]):
            texts.pop()
    texts = [text for text in texts if text]
    title = texts.pop(0) if texts and len(texts[0]) <= LONGEST_TITLE else ""
    return Heading(title, expression(dice) if dice else None, " ".join(texts + notes))


def _bare(text: str) -> str:
    return text.strip(_DECORATION)


def _find_dice(texts: list[str]) -> tuple[int, str, str]:
    """Which line names the dice, the dice, and what else that line says. The nearest to the rows wins."""
    nearest_first = list(enumerate(texts))[::-1]
    for place, text in nearest_first:
        if found := _LEADING_DICE.match(text):
            rest = _bare(text[found.end() :])
            is_sentence = rest.startswith("+") or (found.start(1) > 1 and text[found.end() :][:2] != " ·")
            return place, found[1], text if rest and is_sentence else rest
    for place, text in nearest_first:
        if len(text) <= LONGEST_TITLE and (found := _TRAILING_DICE.search(text)):
            return place, found[1], _bare(text[: found.start()])
        if found := _MENTIONED_DICE.search(text):
            return place, found[1] or found[2], text
    return len(texts) - 1, "", ""
