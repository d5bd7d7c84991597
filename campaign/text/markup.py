"""Markdown as the journal writes it: with [[links]] between pages, and dice that roll on a click."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from html import escape, unescape
from itertools import islice
from typing import TYPE_CHECKING, Any

from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaign.text.links import LINK
from rules.refusal import Refusal

if TYPE_CHECKING:
    from nh3 import Cleaner

MOST_CELLS = 10_000
MOST_PIECES = 40_000  # runs of text, line breaks, and the starts and ends of anything else
DEEPEST = 40
LONGEST_HTML = 1_500_000

DICE = re.compile(r"(?<![\w/=-])(\d{0,2}d(?:[1-9]\d{0,2}\b|%)(?: ?[-+−×x*] ?\d{1,4}\b(?!d))?)(?![\w/])")
UNDER_A_HEADER = re.compile(r"[ \t>|:-]+")
BETWEEN_CELLS = re.compile(r"</t[dh]><t[dh]>")
TAG = re.compile(r"<[^>]*>")

# Unicode keeps these for a program's own use. They mark what the parser must leave alone.
INERT, LINK_START, LINK_END = "\ufdd0", "\ufdd1", "\ufdd2"
MARKS = re.compile(f"[{INERT}{LINK_START}{LINK_END}]")
MARKED_LINK = re.compile(f"{LINK_START}([0-9]{{1,5}}){LINK_END}")
# HTML and pictures aren't allowed, so their signs are text. An <address> is still a link.
NOT_MARKUP = re.compile(r"<(?![A-Za-z][\w+.-]+:[^\s<>]*>|[\w.+-]+@[\w.-]+>)|!(?=\[)")

TAGS = {
    "Paragraph": "p",
    "HtmlBlock": "p",
    "BlockQuote": "blockquote",
    "Item": "li",
    "Table": "table",
    "TableHead": "tr",
    "TableRow": "tr",
    "Emphasis": "em",
    "Strong": "strong",
    "Strikethrough": "s",
}
BLOCKS = {"p", "blockquote", "li", "tr", "h3", "h4", "ul", "ol", "pre"}

Urls = Mapping[str, tuple[str, str]]


def check(text: str, *, replacing: str) -> None:
    """Refuse what would be slow to show. A text that is so already can be mended a step at a time."""
    if (refusal := _refusal_of(text)) and not _refusal_of(replacing):
        raise Refusal(f"That can’t be saved. {refusal}")


def render(text: str, urls: Urls) -> SafeString:
    """`urls` has each title's address, and the class of its link."""
    try:
        return SafeString(_cleaner().clean(_html(text, urls)))
    except Refusal as refusal:
        return format_html(
            '<p class="empty">This is shown as it was typed. {}</p><p class="as-typed">{}</p>', refusal, text
        )


def plain(text: str) -> str:
    """What a reader would see of it, with no formatting."""
    try:
        html = _html(text, {})
    except Refusal:
        return text
    lines = unescape(TAG.sub("", BETWEEN_CELLS.sub(" · ", html))).splitlines()
    return "\n".join(filter(None, map(str.strip, lines)))


def _refusal_of(text: str) -> Refusal | None:
    try:
        _html(text, {})
    except Refusal as refusal:
        return refusal
    return None


def _html(text: str, urls: Urls) -> str:
    pieces, links = _parse(text)
    parts, length = [], 0
    for part in _Writer(links, urls).write(pieces):
        parts.append(part)
        length += len(part)
        if length > LONGEST_HTML:
            raise Refusal("It repeats a long link so often that it would be slow to show. Shorten the link.")
    return "".join(parts)


def _parse(text: str) -> tuple[list[tuple[str, Any]], list[re.Match[str]]]:
    """The parser's pieces, and the page links for which they hold numbered marks."""
    import pyromark  # a table that keeps no journal never needs its memory

    links: list[re.Match[str]] = []

    def mark(link: re.Match[str]) -> str:
        if link.string.endswith("\\", 0, link.start()):
            return link[0]
        links.append(link)
        return f"{LINK_START}{len(links) - 1}{LINK_END}"

    source = NOT_MARKUP.sub(rf"\g<0>{INERT}", LINK.sub(mark, MARKS.sub("", text)))
    if _cells_at_most(source) > MOST_CELLS:
        raise Refusal(
            f"Its tables have over {MOST_CELLS:,} cells, which would be slow to show. Split them up."
        )
    options = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
    pieces: list[tuple[str, Any]] = []
    depth = 0
    for event in islice(pyromark.events(source, options=options), MOST_PIECES + 1):
        kind, content = _named(event)
        pieces.append((kind, content))
        depth += (kind == "Start") - (kind == "End")
        if depth > DEEPEST:
            raise Refusal(
                f"It has quotes, lists or emphasis over {DEEPEST} deep, which would be slow to show."
            )
    if len(pieces) > MOST_PIECES:
        raise Refusal(
            "It has so many lines and so much formatting that it would be slow to show. Split it up."
        )
    return pieces, links


def _cells_at_most(source: str) -> int:
    """Counted before parsing, since short rows are padded: a few characters can make many cells."""
    cells = columns = 0
    for line in re.split(r"\r\n?|\n", source):
        if not line.strip(" \t"):
            columns = 0
        elif "|" in line and "-" in line and UNDER_A_HEADER.fullmatch(line):
            columns = max(columns, len(line.strip(" \t>|").split("|")))
        cells += columns
    return cells


def _named(event: Any) -> tuple[str, Any]:
    """The parser gives a name alone, or a dictionary from one name to its content."""
    return (event, None) if isinstance(event, str) else next(iter(event.items()))


class _Writer:
    def __init__(self, links: list[re.Match[str]], urls: Urls) -> None:
        self.links = dict(enumerate(links))
        self.urls = urls
        self.open: list[str] = []
        self.cell = "td"

    def write(self, pieces: Iterable[tuple[str, Any]]) -> Iterator[str]:
        for kind, content in pieces:
            if kind == "Start":
                tag, attributes = self._element(*_named(content))
                self.open.append(tag)
                yield f"\n<{tag}{attributes}>" if tag in BLOCKS else f"<{tag}{attributes}>"
            elif kind == "End":
                tag = self.open.pop()
                yield f"</{tag}>\n" if tag in BLOCKS else f"</{tag}>"
            elif kind in ("SoftBreak", "HardBreak"):
                yield "<br>\n"
            elif kind == "Rule":
                yield "<hr>"
            elif kind == "Code" or "pre" in self.open:
                yield f"<code>{self._as_typed(content)}</code>"
            elif "a" in self.open:
                yield self._as_typed(content)
            else:
                yield from self._text(content)

    def _element(self, name: str, details: Any) -> tuple[str, str]:
        match name:
            case "Heading":  # the page's own title is a level 2
                return "h3" if details["level"] in ("H1", "H2") else "h4", ""
            case "List":
                return ("ul", "") if details is None else ("ol", f' start="{details}"')
            case "CodeBlock":
                return "pre", ""
            case "TableCell":
                return self.cell, ""
            case "TableHead" | "TableRow":
                self.cell = "th" if name == "TableHead" else "td"
            case "Link":
                scheme = "mailto:" if details["link_type"] == "Email" else ""
                title = f' title="{self._as_typed(details["title"])}"' if details["title"] else ""
                return "a", f' href="{scheme}{self._as_typed(details["dest_url"])}"{title}'
        return TAGS.get(name, "span"), ""

    def _text(self, text: str) -> Iterator[str]:
        for place, part in enumerate(MARKED_LINK.split(text.replace(INERT, ""))):
            if place % 2 == 0:
                yield from _with_dice(part)
            elif link := self.links.get(int(part)):
                url, kind = self.urls.get(link["title"], ("", "missing"))
                yield f'<a href="{escape(url)}" class="{kind}">{escape(link["label"] or link["title"])}</a>'

    def _as_typed(self, text: str) -> str:
        def source(mark: re.Match[str]) -> str:
            link = self.links.get(int(mark[1]))
            return link[0] if link else ""

        return escape(MARKED_LINK.sub(source, text.replace(INERT, "")))


def _with_dice(text: str) -> Iterator[str]:
    for place, part in enumerate(map(escape, DICE.split(text))):
        yield f'<button class="dice" name="line" value="{part}">{part}</button>' if place % 2 else part


@cache
def _cleaner() -> "Cleaner":
    import nh3

    return nh3.Cleaner(
        tags=nh3.ALLOWED_TAGS - {"img"} | {"button"},
        attributes={"a": {"href", "title", "class"}, "button": {"class", "name", "value"}, "ol": {"start"}},
        url_schemes={"http", "https", "mailto"},
    )
