"""Where a sheet says that something is private. Whatever is in doubt counts as private."""

import re
from dataclasses import dataclass

from rules.readers.sheets.lines import BULLET, IN_QUOTES, INVISIBLE, TAG

HEADING = "Private notes"  # as the tidy form has it

MARK = (
    r"(?:private(?:ly)?|secrets?|confidential|hidden|spoilers?|[gd]m(?:['’]?s)?|referee|warden"
    r"|(?:game|dungeon) ?master|(?:do not|don['’]?t) (?:share|tell|show|read)"
    r"|not (?:public|shared|for (?:the )?(?:party|players|others)))"
)
# Words that may go with a MARK in a heading: "Secret notes". With any other it is a name: "Secret Door".
FILLER = (
    r"(?:notes?|info(?:rmation)?|stuff|section|back(?:story|ground)|history|goals?|agenda|identity|plans?"
    r"|my|the|for|to|from|and|only|eyes|keep|top|dark|personal|character|party|players?|others|me)\b"
)
BETWEEN = r"[-–—\s/&+,()\[\]]{1,4}"
PHRASE = rf"(?:{FILLER}{BETWEEN}){{0,3}}{MARK}\b(?:{BETWEEN}(?:{FILLER}|{MARK}\b)){{0,5}}"
LABEL_END = r"[\s)\]]{0,4}(?:[:：=|\t]|\s[-–—]\s|[–—])"
LINE_START = r'^[^\w"]{0,40}'

AS_A_HEADING = re.compile(rf"{LINE_START}{PHRASE}(?: \d\d?)?(?:{LABEL_END}|\W*$)", re.I)
IN_A_LABEL = re.compile(rf"^[^:.|]{{0,60}}?\b{MARK}\b[^:.|]{{0,60}}:", re.I)
IN_A_TITLE = re.compile(rf"^[^:]{{0,40}}?\b{MARK}\b[^:]{{0,40}}$", re.I)
# "Dagger (hidden)" means a concealed dagger, not a private note.
IN_BRACKETS = re.compile(rf"[(\[](?!hidden\)){PHRASE}[)\]]:?", re.I)
FURTHER_ON = re.compile(
    rf"(?:[.!?;,:|\t(\[]|\s[-–—\s])\s{{0,8}}{PHRASE}[\s)]{{0,8}}[:：|]|[|\t]\s{{0,8}}{PHRASE}$", re.I
)
ANY_MARK = re.compile(rf"(?<![^\W_]){MARK}", re.I)
NAMES_THE_GM = re.compile(r"\W*(?:[GD]M|Referee|Warden)\W*: *[A-Z]\w+(?: [A-Z]\w+)?$")
MARKUP = re.compile(rf"^(?:{BULLET.pattern})|{TAG.pattern}|{INVISIBLE.pattern}|[*_`]", re.I)


@dataclass(frozen=True)
class Secret:
    start: int  # its position in the line
    is_heading: bool  # it has nothing after its label, so what is private comes below


def find_secret(raw: str, *, among_names: bool, is_title: bool) -> Secret | None:
    """`among_names` is for a list of spells or gear, where "Secret Door: …" is only an entry."""
    if not ANY_MARK.search(raw):
        return None
    bare = _bare(raw)
    text = re.sub(" +", " ", bare.strip())
    if NAMES_THE_GM.match(text):
        return None
    if found := AS_A_HEADING.match(text):
        return Secret(0, _ends_the_line(found))
    if found := IN_BRACKETS.search(text):
        return Secret(0, _ends_the_line(found) and not BULLET.match(raw))
    if not among_names and (found := IN_A_LABEL.match(text)):
        return Secret(0, _ends_the_line(found))
    if not among_names and is_title and IN_A_TITLE.match(text):
        return Secret(0, is_heading=True)
    if found := FURTHER_ON.search(bare):
        return Secret(found.start(), _ends_the_line(found))
    return None


def _ends_the_line(found: re.Match[str]) -> bool:
    return not re.search(r"\w", found.string[found.end() :])


def _bare(raw: str) -> str:
    """The line with its markup and quoted names blanked out. Every position stays the same."""
    text = IN_QUOTES.sub(lambda name: '"' * len(name[0]), raw)
    return MARKUP.sub(lambda markup: " " * len(markup[0]), text)
