"""The journal: pages that anyone at the table may write, each shared or for GMs only."""

from urllib.parse import urlencode

from django import forms
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from campaign import feed, hub, markup
from campaign.access import Viewer
from campaign.audience import EVERYONE, GMS
from campaign.edits import Edit, ProseField
from campaign.forms import LineField
from campaign.history import ONE_SITTING
from campaign.models import Link, Member, Page, PageName
from campaign.models.accounts import fold
from campaign.topics import JOURNAL
from rules.refusal import Refusal

LONGEST_PAGE = 50_000
MOST_PAGES = 20_000
MOST_LINKS = 500
VERSIONS_EACH = 10
TITLE = LineField(label="Title", max_length=100)
KINDS = {label: kind for kind, label in Page.Kind.choices}
FIELDS: dict[str, forms.Field] = {
    "title": TITLE,
    "body": ProseField("The page", LONGEST_PAGE, merges=True),
    "kind": forms.ChoiceField(label="Kind", choices=[(label, label) for label in KINDS]),
}
GM_FIELDS = FIELDS | {"gm_body": ProseField("The GM’s part", LONGEST_PAGE, merges=True)}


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


def edit(member: Member, page: Page, edit: Edit) -> None:
    field = edit.field_among(GM_FIELDS if member.is_gm else FIELDS)
    if edit.name == "body" and page.body:
        _keep_version(member, page)
    if edit.name == "kind":
        page.kind = KINDS[edit.over(page.get_kind_display(), field)]
    else:
        setattr(page, edit.name, edit.over(getattr(page, edit.name), field))
    _save(page, part="gm_body" if edit.name == "gm_body" else "body")


def set_done(member: Member, page: Page, *, done: bool) -> None:
    if page.done != done:
        page.done = done
        _save(page)
        if not page.gm_only:
            feed.post(member, "quest", f"{'closes' if done else 'reopens'} the quest {page}")


def share(page: Page, *, gm_only: bool) -> None:
    if page.gm_only != gm_only:
        page.gm_only = gm_only
        _save(page)
        hub.changed(page.campaign_id, JOURNAL, page.topic)


def show(member: Member, page: Page) -> None:
    """Put it in the feed, which shares it. The GM's part stays the GM's."""
    share(page, gm_only=False)
    picture = page.pictures.filter(secret=False).defer("webp").first()
    if picture:
        page.pictures.filter(pk=picture.pk).update(shown=True)
    excerpt = Truncator(markup.plain(page.body)).chars(400)
    feed.post(
        member,
        "handout",
        "shows the table",
        card={"name": page.title, "text": excerpt, "page": page.uid},
        picture=picture.as_told if picture else None,
    )


def set_deleted(page: Page, *, deleted: bool) -> None:
    page.deleted = deleted
    _save(page)


def purge(page: Page) -> None:
    _announce(page, "body")
    page.pictures.filter(shown=True).update(page=None)
    page.delete()


def rendered(viewer: Viewer, text: str) -> SafeString:
    """To a player, a link to a GM-only page is no different from one to a page that isn't written yet."""
    titles = markup.linked_titles(text)
    urls = {
        folded: (f"{viewer.url}journal/?{urlencode({'new': title})}", "missing")
        for folded, title in titles.items()
    }
    names = PageName.objects.filter(
        known_to(viewer.member), folded__in=list(titles)[:MOST_LINKS], **_readable(viewer.member)
    )
    # A page's present title beats another's old one. Between namesakes, the older keeps its links.
    found = names.order_by("-page_id").values_list("folded", "page__title", "page__uid", "page__gm_only")
    for folded, _, uid, gm_only in sorted(found if titles else (), key=lambda name: name[0] == fold(name[1])):
        urls[folded] = (f"{viewer.url}journal/{uid}/", "gm-only" if gm_only else "page")
    return markup.render(text, urls)


def backlinks(member: Member, page: Page) -> QuerySet[Link]:
    names = page.names.filter(known_to(member)).values("folded")
    links = Link.objects.filter(known_to(member), folded__in=names, **_readable(member)).exclude(page=page)
    return (
        links.select_related("page")
        .only("secret", "page__uid", "page__title", "page__gm_only")
        .order_by("page__title")
    )


def _keep_version(member: Member, page: Page) -> None:
    """One for each sitting. Each person's oldest go first, so that nobody can push out another's."""
    last = page.versions.defer("body").order_by("pk").last()
    if last and last.replaced_by_id == member.pk and timezone.now() - last.replaced_at < ONE_SITTING:
        return
    # What a GM cuts may be a secret that was shared by mistake.
    page.versions.create(replaced_by=member, secret=page.gm_only or member.is_gm, body=page.body)
    own = page.versions.filter(replaced_by=member).order_by("-pk").values_list("pk", flat=True)
    page.versions.filter(pk__in=list(own[VERSIONS_EACH:])).delete()


def _readable(member: Member) -> dict[str, object]:
    pages: dict[str, object] = {"page__campaign_id": member.campaign_id, "page__deleted": False}
    return pages if member.is_gm else pages | {"page__gm_only": False}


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
    titles = list(markup.linked_titles(text))[:MOST_LINKS]
    Link.objects.bulk_create(Link(page=page, folded=folded, secret=secret) for folded in titles)
    _announce(page, part)


def _announce(page: Page, part: str) -> None:
    hub.changed(
        page.campaign_id, JOURNAL, page.topic, audience=GMS if page.gm_only or part == "gm_body" else EVERYONE
    )
