"""The journal: pages that anyone at the table may write, each shared or for GMs only."""

from functools import partial

from django import forms
from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.text import Truncator

from campaign.access import Viewer
from campaign.feed import posting
from campaign.feed.audience import EVERYONE, GMS
from campaign.feed.kinds import Card
from campaign.history import versions
from campaign.history.versions import LongText, Restorable
from campaign.journal.entries import HANDOUT, QUEST
from campaign.models import Link, Member, Page
from campaign.models.accounts import fold
from campaign.text import links, markup
from campaign.web.edits import Edit, ProseField, clean
from campaign.web.forms import LineField
from rules.refusal import Refusal

LONGEST_PAGE = 50_000
MOST_PAGES = 20_000
MOST_LINKS = 500
LONGEST_EXCERPT = 400
TITLE = LineField(label="Title", max_length=100)
KINDS = {label: kind for kind, label in Page.Kind.choices}
FIELDS: dict[str, forms.Field] = {
    "title": TITLE,
    "body": ProseField("The page", LONGEST_PAGE),
    "kind": forms.ChoiceField(label="Kind", choices=[(label, label) for label in KINDS]),
}
GM_FIELDS = FIELDS | {"gm_body": ProseField("The GM’s part", LONGEST_PAGE)}
PARTS = {"body": "page", "gm_body": "gm-part"}  # and the kind of each one's versions


def visible(member: Member, *, deleted: bool = False) -> QuerySet[Page]:
    pages = member.campaign.pages.filter(deleted=deleted)
    return pages if member.is_gm else pages.filter(gm_only=False).defer("gm_body", "gm_words")


def known_to(member: Member) -> Q:
    """For names, links and pictures, which may belong to the GM's part of a page."""
    return Q() if member.is_gm else Q(secret=False)


def create(member: Member, title: str, kind: str, *, gm_only: bool) -> Page:
    if member.campaign.pages.count() >= MOST_PAGES:
        raise Refusal(f"A journal holds at most {MOST_PAGES:,} pages. Delete some for good first.")
    page = Page(
        campaign=member.campaign, author=member, title=title, kind=kind, gm_only=gm_only and member.is_gm
    )
    _save(page)
    return page


def checked(member: Member, page: Page, edit: Edit) -> Edit:
    """The slow part of an edit, for before the lock is taken."""
    field = edit.field_among(GM_FIELDS if member.is_gm else FIELDS)
    if edit.name in PARTS:
        edit = edit.based_on(getattr(page, edit.name), field)
        markup.check(edit.typed, replacing=edit.base)
    return edit


def edit(member: Member, page: Page, edit: Edit) -> None:
    field = edit.field_among(GM_FIELDS if member.is_gm else FIELDS)
    if edit.name in PARTS:
        _write(member, page, edit.name, edit.over(getattr(page, edit.name), field))
        return
    if edit.name == "kind":
        page.kind = KINDS[edit.over(page.get_kind_display(), field)]
    else:
        page.title = edit.over(page.title, field)
    _save(page)


def _write(member: Member, page: Page, part: str, text: str) -> None:
    versions.keep(member, _long_text(page, part), text)
    if part == "body":
        now = set(map(str, links.labelled(text)))
        page.players_links = sorted(now.intersection(page.players_links))
    setattr(page, part, text)
    _save(page, part)


def set_done(member: Member, page: Page, *, done: bool) -> None:
    if page.done != done:
        page.done = done
        _save(page)
        if not page.gm_only:
            posting.post(member, QUEST(f"{'closes' if done else 'reopens'} the quest {page}"))


def share(page: Page, *, gm_only: bool) -> None:
    if page.gm_only != gm_only:
        page.gm_only = gm_only
        versions.hide_from_players(_long_text(page, "body"))
        _save(page)


def show(member: Member, page: Page) -> None:
    """Put it in the feed, which shares it. The GM's part stays the GM's."""
    share(page, gm_only=False)
    picture = page.pictures.filter(secret=False).defer("webp").first()
    if picture:
        picture.shown = True
        picture.save(update_fields=["shown"])
    opening = links.labels_only(page.body).strip()[: 10 * LONGEST_EXCERPT]
    excerpt = Truncator(markup.plain(opening)).chars(LONGEST_EXCERPT)
    card = Card(name=page.title, text=excerpt, page=page.uid)
    posting.post(member, HANDOUT("shows the table", card=card, picture=picture.as_told if picture else None))


def set_deleted(page: Page, *, deleted: bool) -> None:
    page.deleted = deleted
    _save(page)


def purge(page: Page) -> None:
    page.pictures.filter(shown=True).update(page=None)
    versions.forget(page.campaign_id, page.uid)
    page.delete()


@versions.finds("page")
def _find_body(viewer: Viewer, uid: str) -> Restorable:
    page = get_object_or_404(visible(viewer.member), uid=uid)
    write = partial(_write, viewer.member, page, "body")
    show = str if viewer.is_gm else links.labels_only
    return Restorable(_long_text(page, "body"), page.title, write, partial(clean, FIELDS["body"]), show)


@versions.finds("gm-part")
def _find_gm_part(viewer: Viewer, uid: str) -> Restorable:
    if not viewer.is_gm:
        raise Http404
    page = get_object_or_404(visible(viewer.member), uid=uid)
    write = partial(_write, viewer.member, page, "gm_body")
    label = f"The GM’s part of {page}"
    return Restorable(_long_text(page, "gm_body"), label, write, partial(clean, GM_FIELDS["gm_body"]))


def _long_text(page: Page, part: str) -> LongText:
    audience = GMS if page.gm_only or part == "gm_body" else EVERYONE
    return LongText(page.campaign_id, PARTS[part], page.uid, getattr(page, part), audience)


def _save(page: Page, part: str = "body") -> None:
    text = getattr(page, part)
    secret = part == "gm_body"
    if not secret:
        page.updated_at = timezone.now()
    page.index()
    page.save()
    if not page.names.filter(folded=fold(page.title), secret__in={False, page.gm_only}).exists():
        page.names.create(folded=fold(page.title), secret=page.gm_only)
    page.links.filter(secret=secret).delete()
    titles = {fold(title) for title in links.titles(text)[:MOST_LINKS]}
    Link.objects.bulk_create(Link(page=page, folded=folded, secret=secret) for folded in sorted(titles))
