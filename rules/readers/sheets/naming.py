"""Finding the name on a sheet that doesn't label it."""

import re
from collections.abc import Sequence

from rules.readers.sheets.facts import Fact, Facts, Kind
from rules.readers.sheets.lines import Line, is_sentence
from rules.sheet_limits import LONGEST_NAME

TITLE = re.compile(
    r"\b(?:sheet|character|campaign|session|export(?:ed)?|generated|updated|report|page|rules)\b|\d\d|:|^//",
    re.I,
)
NAME_END = re.compile(r" ?[,;|(\[:] ?| [-–—/] |\.? ")
LEVEL_AND_CLASS = re.compile(r"(?:^|(?<=[,;–—-] ))(?:a )?((?:level|lvl) \d\d?) (?!of )(?=[^\W\d])", re.I)


def name_and_facts(text: str, facts: Facts) -> tuple[str, list[Fact]] | None:
    """Splits `Hob the Unlucky (STR 11, HP 3)`."""
    text = LEVEL_AND_CLASS.sub(r"\1, ", text)
    for end in NAME_END.finditer(text, 1, LONGEST_NAME + 3):
        found = facts.read(text[end.end() :])
        numbers = sum(fact.kind is Kind.NUMBER for fact in found)
        # After only a space it takes two numbers, or "Owes Bram 5 gp" and "Hob the Thief" would be split.
        if found and found[0].is_known and (end[0] not in (" ", ". ") or numbers > 1):
            name = text[: end.start()]
            if unclosed := re.search(r" ?\(([^()]+)$", name):
                name, found = name[: unclosed.start()], [*found, Fact(Kind.UNKNOWN, unclosed[1])]
            return None if not name or is_sentence(name) else (name, found)
    return None


def level_and_calling(text: str, facts: Facts) -> list[Fact]:
    """Reads `Level 2 hedge witch`, as it stands under a name."""
    if LEVEL_AND_CLASS.match(text) and not is_sentence(text):
        return facts.read(LEVEL_AND_CLASS.sub(r"\1, ", text))
    return []


def likeliest_name(lines: Sequence[Line], system_name: str) -> int | None:
    """Which of the lines above the rest of the sheet is the name, and not a title or a description."""
    ranks = {}
    block = 0
    for index, line in enumerate(lines):
        block += line.after_gap
        text = line.text
        is_title = TITLE.search(text) or (len(text) > 8 and text.casefold() in system_name.casefold())
        if len(text) <= LONGEST_NAME and re.search(r"[^\W\d]", text) and not (is_title or is_sentence(text)):
            ranks[index] = (not re.match("(?i)an? ", text), line.marked, block, -index)
    return max(ranks, key=ranks.__getitem__, default=None)
