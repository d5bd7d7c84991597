"""Where links lead, for one reader.

A player learns the title behind a label only if they can open that page, or if a player typed the link.
"""

from urllib.parse import urlencode

from django.db.models import QuerySet
from django.utils.crypto import salted_hmac
from django.utils.safestring import SafeString

from campaign.access import Viewer
from campaign.history import versions
from campaign.journal.pages import MOST_LINKS, known_to
from campaign.models import Link, Member, Page, PageName
from campaign.models.accounts import fold
from campaign.text import links, markup
from campaign.text.links import Labelled
from campaign.web.edits import Edit


def rendered(viewer: Viewer, text: str, page: Page | None = None) -> SafeString:
    """To a player, a link to a GM-only page is no different from one to a page that isn't written yet."""
    hidden = _hidden(viewer.member, text, page)
    text = links.replace_labelled(text, lambda link: link.label if link in hidden else link)
    titles = links.titles(text)
    urls = {
        title: (f"{viewer.url}journal/?{urlencode({'new': title.strip()})}", "missing") for title in titles
    }
    for title, (uid, gm_only) in _destinations(viewer.member, titles).items():
        urls[title] = (f"{viewer.url}journal/{uid}/", "gm-only" if gm_only else "page")
    return markup.render(text, urls)


def source(member: Member, page: Page) -> str:
    """The body, to write in. Each title that is hidden from the member has a stand-in."""
    hidden = _hidden(member, page.body, page)
    return links.replace_labelled(
        page.body, lambda link: Labelled(_stand_in(page, link.title), link.label) if link in hidden else link
    )


def with_real_titles(member: Member, page: Page, edit: Edit) -> Edit:
    """A player's edit of `source`, as an edit of the body."""
    if "[[?" not in edit.typed + edit.base:
        return edit
    # A link that is being moved was cut a moment ago, and is only in a version.
    lately = versions.readable(member).filter(kind="page", owner=page.uid).order_by("-pk")
    texts = (page.body, *lately.values_list("text", flat=True)[:2])
    titles = {link.title for text in texts for link in links.labelled(text)}
    real = {_stand_in(page, title): title for title in titles}

    def restored(link: Labelled) -> Labelled:
        return Labelled(real.get(link.title, link.title), link.label)

    return Edit(edit.name, *(links.replace_labelled(text, restored) for text in (edit.typed, edit.base)))


def note_players_links(page: Page, edit: Edit) -> None:
    """Before a player's edit is saved."""
    page.players_links += map(str, links.labelled(edit.typed) - links.labelled(edit.base))


def backlinks(member: Member, page: Page) -> QuerySet[Link]:
    names = page.names.filter(known_to(member)).values("folded")
    found = Link.objects.filter(known_to(member), folded__in=names, **_readable(member)).exclude(page=page)
    return (
        found.select_related("page")
        .only("secret", "page__uid", "page__title", "page__gm_only")
        .order_by("page__title")
    )


def _hidden(member: Member, text: str, page: Page | None) -> set[Labelled]:
    if member.is_gm:
        return set()
    players = set(page.players_links if page else ())
    known = _destinations(member, links.titles(text))
    return {link for link in links.labelled(text) if link.title not in known and str(link) not in players}


def _stand_in(page: Page, title: str) -> str:
    return "?" + salted_hmac("link title", f"{page.uid} {title}").hexdigest()[:8]


def _destinations(member: Member, titles: list[str]) -> dict[str, tuple[str, bool]]:
    """By title: the uid of the page that the member reaches, and whether it is GM-only."""
    folds = {title: fold(title) for title in titles[:MOST_LINKS]}
    names = PageName.objects.filter(known_to(member), folded__in=folds.values(), **_readable(member))
    # A page's present title beats another's old one. Between namesakes, the older keeps its links.
    found = names.order_by("-page_id").values_list("folded", "page__title", "page__uid", "page__gm_only")
    pages = {
        folded: (uid, gm_only)
        for folded, _, uid, gm_only in sorted(found, key=lambda name: name[0] == fold(name[1]))
    }
    return {title: pages[folded] for title, folded in folds.items() if folded in pages}


def _readable(member: Member) -> dict[str, object]:
    pages: dict[str, object] = {"page__campaign_id": member.campaign_id, "page__deleted": False}
    return pages if member.is_gm else pages | {"page__gm_only": False}
