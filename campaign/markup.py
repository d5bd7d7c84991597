"""Markdown as the journal writes it: with [[links]] between pages, and dice that roll on a click."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from html import escape, unescape
from typing import TYPE_CHECKING, Any

from django.utils.html import strip_tags
from django.utils.safestring import SafeString

from campaign.models.accounts import fold

if TYPE_CHECKING:
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

LINK = re.compile(r"\[\[([^\[\]|\n]{1,100})(?:\|([^\[\]\n]{1,100}))?\]\]")
DICE = re.compile(r"(?<![\w/=-])(\d{0,2}d(?:[1-9]\d{0,2}\b|%)(?: ?[-+−×x*] ?\d{1,4}\b(?!d))?)(?![\w/])")
MARKDOWN_SIGNS = re.compile(r"([\\`*_~|<>\[\]#&])")
BETWEEN_CELLS = re.compile(r"</t[dh]>\s*(?=<t[dh])")
HEADING_END = re.compile(r"</h\d>")
LIST_MARK = re.compile(r"^(?=[-+])|^\d+(?=[.)](?: |$))")


def linked_titles(text: str) -> dict[str, str]:
    """As they were written, by their folded form."""
    return {fold(link[1]): link[1].strip() for link in LINK.finditer(text) if link[1].strip()}


def render(text: str, urls: Mapping[str, tuple[str, str]]) -> SafeString:
    """`urls` has each folded title's address, and the class of its link."""
    return SafeString(_renderer()(text, {"urls": urls}))


def plain(text: str) -> str:
    """What a reader would see of it, with no formatting."""
    html = BETWEEN_CELLS.sub(" · ", render(text, {}))
    lines = unescape(strip_tags(HEADING_END.sub("\n", html))).splitlines()
    return "\n".join(filter(None, map(str.strip, lines)))


def as_text(text: str) -> str:
    """Someone's words, to be put into Markdown and stay words."""
    return MARKDOWN_SIGNS.sub(r"\\\1", " ".join(text.split()))


def as_line(text: str) -> str:
    """The same, for the start of a line, where "- " or "1. " would begin a list."""
    return LIST_MARK.sub(r"\g<0>\\", as_text(text))


def _read_link(state: "StateInline", silent: bool) -> bool:
    link = LINK.match(state.src, state.pos, state.posMax)
    if not link or not link[1].strip():
        return False
    if not silent:
        token = state.push("page_link", "", 0)
        token.content, token.info = link[2] or link[1], fold(link[1])
    state.pos = link.end()
    return True


def _draw_link(renderer: Any, tokens: Sequence["Token"], place: int, options: Any, env: Any) -> str:
    token = tokens[place]
    url, kind = env["urls"].get(token.info, ("", "missing"))
    return f'<a href="{escape(url)}" class="{kind}">{escape(token.content)}</a>'


def _draw_text(renderer: Any, tokens: Sequence["Token"], place: int, options: Any, env: Any) -> str:
    text = tokens[place].content
    return escape(text) if env.get("in_link") else "".join(_with_dice(text))


def _draw_anchor(renderer: Any, tokens: Sequence["Token"], place: int, options: Any, env: Any) -> str:
    env["in_link"] = tokens[place].nesting > 0
    return str(renderer.renderToken(tokens, place, options, env))


def _with_dice(text: str) -> Iterator[str]:
    for place, part in enumerate(map(escape, DICE.split(text))):
        yield f'<button class="dice" name="line" value="{part}">{part}</button>' if place % 2 else part


def _draw_heading(renderer: Any, tokens: Sequence["Token"], place: int, options: Any, env: Any) -> str:
    """The page's own title is a level 2."""
    token = tokens[place]
    return f"<{'/' * (token.nesting < 0)}h{3 if token.tag in ('h1', 'h2') else 4}>"


@cache
def _renderer() -> Callable[[str, dict[str, Any]], str]:
    # Loaded on first use: a table that keeps no journal never needs their memory.
    import nh3
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("js-default", {"breaks": True}).disable("image")
    markdown.inline.ruler.before("link", "page_link", _read_link)
    markdown.add_render_rule("page_link", _draw_link)
    markdown.add_render_rule("text", _draw_text)
    for side in ("open", "close"):
        markdown.add_render_rule(f"heading_{side}", _draw_heading)
        markdown.add_render_rule(f"link_{side}", _draw_anchor)
    cleaner = nh3.Cleaner(
        tags=nh3.ALLOWED_TAGS - {"img"} | {"button"},
        attributes={"a": {"href", "title", "class"}, "button": {"class", "name", "value"}, "ol": {"start"}},
        url_schemes={"http", "https", "mailto"},
    )
    return lambda text, env: cleaner.clean(markdown.render(text, env))
