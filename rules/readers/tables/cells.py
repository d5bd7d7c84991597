"""Splits pasted text into records of cells, whichever program it came from."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from rules.random_tables.table import MOST_LINES, MOST_ROWS
from rules.readers.tables.spans import is_date, span_in, split_span
from rules.refusal import Refusal

# Only the ligatures and the full-width forms: NFKC on everything would turn 10² into 102.
_PLAIN = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in (*range(0xFB00, 0xFB07), *range(0xFF01, 0xFF5F))
} | dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a"), "")
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_RULE = re.compile(r"[-=_*+|:─━═ \t]{3,}|```\w*|sep=.?", re.IGNORECASE)
_MARKED = re.compile(r"[^:\t,;|]{1,16}: |[0-9]+(?:, [0-9]+){1,9}: |# |Note: ")
_SEPARATORS = "\t|;,"


@dataclass(frozen=True)
class Record:
    """A line that isn't blank. Plain text has one cell to a line."""

    number: int
    cells: tuple[str, ...]
    indent: int
    after_blank: bool
    underlined: bool


def read_records(text: str) -> list[Record]:
    lines = _lines(text)
    separator = _separator(lines)
    is_markdown = separator == "|" and not any(line.startswith('"') for line in lines)
    split = _split_markdown(lines) if is_markdown else _split(lines, separator)
    rules = {number for number, line in enumerate(lines, start=1) if _is_rule(line)}
    records, after_blank = [], False
    for number, cells in split:
        tidy = tuple(" ".join(cell.split()) for cell in cells)
        blank = number in rules or not "".join(tidy).strip(",;|")
        if not blank:
            line = lines[number - 1].expandtabs(4)
            records.append(
                Record(number, tidy, len(line) - len(line.lstrip()), after_blank, number + 1 in rules)
            )
        after_blank = blank
    return records


def _is_rule(line: str) -> bool:
    """Whether the line is only a border, or Excel's note of its separator."""
    return bool(_RULE.fullmatch(line.replace('"', "").strip(" \t,;"))) and bool(line.strip(' \t,;|"'))


def _lines(text: str) -> list[str]:
    text = re.sub("\u00ad\r?\n *", "", text).translate(_PLAIN)
    lines = text.replace("\r\r\n", "\n").splitlines()
    if len(lines) > MOST_LINES:
        raise Refusal(
            f"A table has at most {MOST_ROWS:,} rows, on {MOST_LINES:,} lines. Split it into smaller ones."
        )
    for number, line in enumerate(lines, start=1):
        if _UNREADABLE.search(line):
            raise Refusal(
                f"Line {number} has a control character, or one that was lost in copying. "
                "Type it again, or save the file as UTF-8."
            )
        # Normalising takes quadratic time on a run of accents.
        if re.search("m{32}", "".join("m" if unicodedata.category(c) == "Mn" else " " for c in line)):
            raise Refusal(f"Line {number} piles too many accents on one letter. Take some off.")
    if all(line.startswith("> ") for line in lines if line.strip("> ")):  # quoted from a chat
        lines = [line[2:] for line in lines]
    return [unicodedata.normalize("NFC", line) for line in lines]


def _separator(lines: list[str]) -> str:
    """The separator that follows the numbers in most rows, or "" in plain text."""
    filled = [line for line in lines if line.strip()]
    if sum(line.lstrip().startswith("|") for line in filled) >= 2:
        return "|"
    plain = sum(split_span(" ".join(line.split()))[0] is not None for line in filled)
    # A row like "1: Fog, thick" is plain text, even if its result holds a separator.
    unmarked = [line for line in filled if not _MARKED.match(line)]
    counts = {each: sum(_has_numbers(line, each) for line in unmarked) for each in _SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    if counts[best] >= 2 and counts[best] * 2 > plain:
        return best
    if plain * 2 < len(filled) and sum("\t" in line.strip() for line in filled) * 2 > len(filled):
        return "\t"
    padded = (each for each in ",;" if sum(line.endswith(each) for line in filled) == len(filled))
    return next(padded, "")


def _has_numbers(line: str, separator: str) -> bool:
    cells = [cell for part in line.split(separator) if (cell := " ".join(part.split()).strip('" '))]
    if separator not in line or not cells:
        return False
    # Numbers may come last, but not in prose such as "1 Gems worth 1,000".
    numbers_last = span_in(cells[-1]) and not split_span(cells[0])[0] and f"{separator} " not in line
    return bool(span_in(cells[0]) or is_date(cells[0]) or (numbers_last and cells[-1] != "000"))


def _split_markdown(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(lines, start=1):
        cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
        yield number, [re.sub("(?i)<br ?/?>", " ", cell.replace("\\|", "|")) for cell in cells]


def _split(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """As `csv` would, except that quotes around only part of a cell are speech, and are kept."""
    ends = rf"{separator}\n"
    cell = re.compile(rf'(?: *+=?"(?P<quoted>(?:[^"]|"")*+)" *+|(?P<bare>[^{ends}]*+))(?P<end>[{ends}])')
    number = start = 1
    cells: list[str] = []
    for found in cell.finditer("\n".join(lines) + "\n"):
        bare = found["bare"]
        if bare is None:
            cells.append(found["quoted"].replace('""', '"'))
        elif separator in ",;" and bare[:1] == " " and len(cells) > 1 and cells[1][:1] != " ":
            cells[-1] += separator + bare  # "1,Fog, thick and grey" has one result
        else:
            cells.append(bare)
        number += found[0].count("\n")
        if found["end"] == "\n":
            yield start, cells
            start, cells = number, []
