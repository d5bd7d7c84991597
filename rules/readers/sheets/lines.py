"""Text as lines, without the markup that chats, forums and editors put round the words."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace

from rules.readers.item_line import QUOTED
from rules.readers.sheets.plain import LONGEST_TEXT, MOST_LINES, MOST_PHRASES
from rules.refusal import Refusal

LONGEST_READ = 5000  # a longer line can only be a note

LINE_END = re.compile(r"\r*\n|\r")
# Each phrase may be an entry, so limiting their number limits the time that reading takes.
PHRASE = re.compile(r"[^\s,;:|·•>?._-][^\n\t,;:|·•]*")
IN_QUOTES = re.compile(rf"(?<![^\s:,])({QUOTED})")
TAG = re.compile(
    r"\[/?(?:b|i|u|h\d|center|code|quote|list|spoiler|size|colou?r|font|table|tr|td|th)(?:=[^\[\]]{0,40})?\]"
    r"|</?(?:b|i|u|p|br|ul|li|em|strong|h\d) ?/?>",
    re.I,
)
NO_TITLE = "open|show|click|spoiler|expand|more|read|view"
# Forum markup that stands for layout, and the plain text that does the same.
LAYOUT = (
    (re.compile(r"\[/t[dh]\] ?\[t[dh]\]", re.I), " | "),
    (re.compile(r"\[/tr\](?=\[tr)|(?<=\S) ?(?=\[\*\])|<br ?/?>(?=.)", re.I), "\n"),
    (re.compile(rf"\[spoiler=(?!{NO_TITLE})([^\W\d][\w ]{{0,30}})\]", re.I), r"\1:\n"),
)
ITALIC = re.compile(r"(?<![\w*])\*([^\W\d][^*]{0,30})\*(?![\w*])")
LEADER = re.compile(r"^(\w[\w ]{0,20}?) ?\.{4,} ?(?=\S)")
EMPHASIS = re.compile(r"\*\*+|__+|`+|(?<![\w*])[*_](?=\w)|(?<=[^\s*])[*_](?![\w*]| ?\d)")
INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
EMOJI = re.compile(
    "(?:^|(?<=[|·,] ))(?:[\u2600-\u27bf\U0001f300-\U0001faff\ufe0f]{1,4}|:[a-z_]{2,30}:) ?(?=\\w)"
)
COLUMN_GAP = re.compile(r"\t|(?<=[^\s:]) {2,}(?=\w[\w ]{0,20}:)")
BULLET = re.compile(
    r"(?:[-–—*+](?: |$)|[-–—](?=[^\W\d])|\*(?=[^\W\d][^*]*$)|[•·◦▪‣●○■□☐] ?|\[\*\] ?"
    r"|(?i:slots? )\d{1,2}(?:[-–]\d{1,2})?(?::| [-–—])(?: \|)? ?"
    r"|\d{1,2}(?:[-–]\d{1,2})?(?:\.(?!\d)|\)) ?)(?:\[[ xX]\] ?)?|\[[ xX]\] ?"
)
TITLE_MARK = re.compile(r"#+ ?|[=~]{2,} ?|-{2,} ?")
RULE = re.compile(r"[-=_*~#+|:─═—–.,; ]*|(?:```|~~~)\w*")
ENTRY = re.compile(rf" ?((?:{QUOTED})?(?:\([^()]*\)|\[[^\[\]]*\]|(?<=\d),(?=\d{{3}}\b)|[^,;|·•])*)[,;|·•]?")


@dataclass(frozen=True)
class Line:
    raw: str  # as it would be kept in the notes
    text: str
    indent: int = 0
    bulleted: bool = False
    marked: bool = False  # starts in bold or as a title
    after_gap: bool = False
    verbatim: str | None = None  # what follows a ">"


def read_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    gap = False
    rows = [part for row in _rows(text) for part in _laid_out(row)]
    _check_rows(len(rows))
    if len(PHRASE.findall("\n".join(rows))) > MOST_PHRASES:
        raise Refusal(
            f"A sheet is at most {MOST_PHRASES:,} phrases, counting each line and each part of a list. "
            "Paste one character at a time."
        )
    for raw in rows:
        line = _line(raw, gap)
        if line.text or line.verbatim is not None:
            lines.append(line)
        elif lines and not gap and raw.strip().startswith(("===", "---")):
            lines[-1] = replace(lines[-1], marked=not lines[-1].bulleted)
            continue
        elif "|" in raw:
            continue  # the rule under a table's first row
        gap = not (line.text or line.verbatim is not None or line.bulleted)
    if all(line.after_gap for line in lines[1:]):
        # In double-spaced text, a blank line doesn't start a new part.
        return [replace(line, after_gap=False) for line in lines]
    return lines


def entries(text: str) -> list[str]:
    """The parts of a list. Commas inside brackets or quotes don't split it."""
    return [part for found in ENTRY.finditer(text) if (part := found[1].strip())]


def without_asides(text: str) -> str:
    return re.sub(r"\([^()]*\)", "", text)


def is_sentence(text: str) -> bool:
    words = max((len(without_asides(part).split()) for part in entries(text)), default=0)
    ends = text.endswith((".", "!", "?", "…")) and not re.search(r"\d ?\w{1,3}\.$", text)
    return words > 8 or (ends and words > (4 if "," in text else 2))


def _rows(text: str) -> list[str]:
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"A sheet is at most {LONGEST_TEXT:,} characters. Paste one character at a time.")
    if "\0" in text:
        raise Refusal("That isn’t plain text. Copy the sheet’s text out of its file, and paste that.")
    _check_rows(max(text.count("\n"), text.count("\r") // 2))
    rows = LINE_END.split(text.lstrip("\ufeff")) if "\n" in text or "\r" in text else text.splitlines()
    if all(row.lstrip().startswith(">") for row in rows if row.strip()):
        return [row.lstrip().removeprefix(">").removeprefix(" ") for row in rows]
    return rows


def _check_rows(count: int) -> None:
    if count > MOST_LINES:
        raise Refusal(f"A sheet is at most {MOST_LINES:,} lines. Paste one character at a time.")


def _laid_out(row: str) -> list[str]:
    if '"' in row or row.lstrip().startswith(">") or len(row) > LONGEST_READ:
        return [row]
    for markup, plain in LAYOUT:
        row = markup.sub(plain, row)
    return row.split("\n")


def _line(raw: str, after_gap: bool) -> Line:
    body = raw.lstrip()
    indent = len(raw[: len(raw) - len(body)].expandtabs(4))
    verbatim = body[1:].removeprefix(" ") if body.startswith(">") else None
    if len(body) > LONGEST_READ:
        return Line(body.strip(), "…", indent, after_gap=after_gap, verbatim=verbatim)
    text = _outside_quotes(body.lstrip("> ").strip(), _spaced).strip()
    if RULE.fullmatch(text):
        return Line(body.strip(), "", indent, bool(BULLET.fullmatch(text)), False, after_gap, verbatim)
    bullet = BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    is_struck_out = bullet and text.startswith("~~")
    title = None if is_struck_out else TITLE_MARK.match(text)
    if title:
        text = text[title.end() :].rstrip("#=~- ")
    marked = bool(title or TAG.match(text) or EMPHASIS.match(text))
    text = LEADER.sub(r"\1: ", _outside_quotes(text, _unmarked).strip("| "))
    text = re.sub(r"[,;]{2,}$", "", text)
    return Line(
        body.strip(), "" if RULE.fullmatch(text) else text, indent, bool(bullet), marked, after_gap, verbatim
    )


def _outside_quotes(text: str, change: Callable[[str], str]) -> str:
    if '"' not in text:
        return change(text)
    return "".join(part if index % 2 else change(part) for index, part in enumerate(IN_QUOTES.split(text)))


def _unmarked(text: str) -> str:
    return _spaced(EMOJI.sub("", EMPHASIS.sub("", ITALIC.sub(r"\1", TAG.sub("", text)))))


def _spaced(text: str) -> str:
    text = INVISIBLE.sub("", unicodedata.normalize("NFC", text)).replace("：", ":")
    text = re.sub(r"(?<![^\W\d])(?<![\d)])\t+", " ", text)
    return re.sub(r"\s+", " ", COLUMN_GAP.sub(" | ", text))
