"""The numbers that start a row: 3, 01–05, 13+, 2 or less."""

import re
from dataclasses import dataclass

_DASH = "[-−‐‑‒–—―~]"
_NUMBER = r"[-−–+]?[0-9]{1,4}(?![0-9])"
_LESS = "less|lower|fewer|under|below"
_MORE = "more|higher|greater|over|above|up|better"
_SPAN = rf"""
    [*_]{{0,2}}[(\[\#]?
    (?: (?:(?:<=|≤|up\ to)|(?P<below><|under|below|less\ than))\ ?(?P<at_most>{_NUMBER})
      | (?:(?:>=|≥)|(?P<above>>|over|above|more\ than))\ ?(?P<at_least>{_NUMBER})
      | (?P<first>{_NUMBER})
        (?: (?:{_DASH}{{1,2}}?|\.\.\.?|…|(?P<spaced>\ {_DASH}{{1,2}}\ )
              |\ (?:to|through|thru)\ )(?P<last>{_NUMBER})
          | (?P<others>(?:(?:,(?![0-9]{{3}})\ ?|,?\ (?:or|and|&)\ )[0-9]{{1,4}}){{1,20}})
          | (?P<down>\ (?:or|and|&)\ (?:{_LESS}))
          | (?P<up>\ ?\+|\ (?:or|and|&)\ (?:{_MORE}))
        )?
    )%?
"""
_FLAGS = re.VERBOSE | re.IGNORECASE
_CELL = re.compile(rf"""(?:'|=")?{_SPAN}(?:\.0+|[.)\]"]|(?P<mark>{_DASH}))?[*_]{{0,2}}""", _FLAGS)
_START = re.compile(
    rf"""{_SPAN}[*_]{{0,2}}
    (?: (?P<mark>(?:\.\)|[)\]:]|\.+(?![0-9])|{_DASH}(?![0-9])|\ (?:{_DASH}{{1,2}}|[=:|→·]|[-=]>)(?=\ |$)))
        (?:\*\*(?=\ |$))?
      | (?=\ |$|(?-i:[A-Z][a-z]{{2}}))
    )""",
    _FLAGS,
)
# PDFs leave a space on one side of a dash. "3 -4 Rain" is a range, and "2 -1 to hit" is not.
_LOPSIDED = re.compile(rf"([0-9]{{1,4}})(?: {_DASH}|{_DASH} )([0-9]{{1,4}})(?= [A-Z][a-z ])")

_MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|mrz)"
_DATE = re.compile(
    rf"""(?: [0-9]{{1,4}}(?P<between>[-/.])[0-9]{{1,2}}(?P=between)[0-9]{{2,4}}
           | [0-9]{{1,2}}/[0-9]{{1,2}}
           | [0-9]{{1,2}}[-/]{_MONTH}(?:[-/][0-9]{{2,4}})?
           | {_MONTH}[-/][0-9]{{1,4}}
         )(?=$|[\ ,;]|T[0-9])""",
    _FLAGS,
)
# Only where they fill a cell: "1 May" could start a row, and 45000 is how a spreadsheet stores a day.
_DATE_CELL = re.compile(
    rf"[0-9]{{1,2}}\.?\ {_MONTH}[a-z]*\.?(?:\ [0-9]+)? | {_MONTH}[a-z]*\ [0-9,\ ]+ | [34][0-9]{{4}}", _FLAGS
)


@dataclass(frozen=True)
class Span:
    low: int | None
    high: int | None
    mark: str = ""  # the punctuation between the numbers and the result
    spaced: bool = False  # "1 - 2", which could also be row 1 and a result that starts with 2

    @property
    def is_bare_number(self) -> bool:
        return self.low == self.high and not self.mark

    def follows(self, earlier: "Span") -> bool:
        return earlier.high is not None and self.low == earlier.high + 1


def span_in(cell: str) -> Span | None:
    found = _CELL.fullmatch(cell)
    return _span(found) if found else None


def split_span(line: str) -> tuple[Span | None, str]:
    """The span that starts the line, if one does, and the rest."""
    if (gap := _LOPSIDED.match(line)) and int(gap[1]) < _top(gap[2]):
        line = f"{gap[1]}-{gap[2]}{line[gap.end() :]}"
    if (found := _START.match(line)) and (span := _span(found)):
        rest = line[found.end() :].strip()
        # "**1. Fog**" is bold as a whole, so its closing stars go with the opening ones.
        return span, rest.replace("**", "", 1) if found[0].count("**") == 1 else rest
    return None, line


def starts_with_date(text: str) -> bool:
    return bool(_DATE.match(text))


def is_date(cell: str) -> bool:
    return starts_with_date(cell) or bool(_DATE_CELL.fullmatch(cell))


def _span(found: re.Match[str]) -> Span | None:
    mark = found["mark"] or ""
    if found["at_most"]:
        return Span(None, _number(found["at_most"]) - bool(found["below"]), mark)
    if found["at_least"]:
        return Span(_number(found["at_least"]) + bool(found["above"]), None, mark)
    low = _number(found["first"])
    if found["down"] or found["up"]:
        return Span(None, low, mark) if found["down"] else Span(low, None, mark)
    if found["others"]:
        others = [_top(digits) for digits in re.findall("[0-9]+", found["others"])]
        return Span(low, others[-1], mark) if others == list(range(low + 1, low + 1 + len(others))) else None
    if found["last"]:
        high = _top(found["last"]) if low > 0 else _number(found["last"])
        return Span(low, high, mark, spaced=bool(found["spaced"]))
    only = _top(found["first"]) if found["first"] != "0" else 0
    return Span(only, only, mark)


def _number(digits: str) -> int:
    return int(re.sub("[−–]", "-", digits))


def _top(digits: str) -> int:
    """Dice show their highest face as zeros: 0 is 10, 00 is 100 and 000 is 1000."""
    return _number(digits) if digits.strip("0") else int(f"1{digits}")
