from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

import pytest
from django.core.management import call_command

from campaign.history import versions
from campaign.journal import pages
from campaign.models import Version
from campaign.random_tables import library
from tests.cast import Table, fresh, words


@pytest.fixture
def wait(monkeypatch):
    now = [datetime(2030, 3, 1, 19, 0, tzinfo=UTC)]
    monkeypatch.setattr("campaign.history.versions.timezone", type("Clock", (), {"now": lambda: now[0]}))
    return lambda **length: now.append(now.pop() + timedelta(**length))


@dataclass
class Text:
    kind: str
    owner: Any
    route: str
    address: Any
    field: str
    row: Any

    @property
    def now(self):
        return getattr(fresh(self.row), self.field)

    def type(self, seat, *texts):
        for text in texts:
            seat.do(self.route, self.address, field=self.field, value=text, base=self.now)

    def earlier(self, seat):
        return list(
            versions.readable(seat.member)
            .filter(kind=self.kind)
            .order_by("pk")
            .values_list("text", flat=True)
        )

    def shown_to(self, seat):
        return seat.get("versions", self.kind, self.owner).text


def a_text(table, kind):
    if kind in ("page", "gm-part"):
        page = pages.create(table.gm.member, "Duke", "person", gm_only=False)
        return Text(kind, page.uid, "page-field", page.uid, "body" if kind == "page" else "gm_body", page)
    if kind == "account":
        table.gm.do("start-session")
        return Text(kind, 1, "session-field", 1, "prose", table.campaign.sessions.get())
    return Text(kind, table.odile.uid, "sheet-field", table.odile, kind.replace("-", "_"), table.odile)


@pytest.fixture
def page(table):
    return a_text(table, "page")


def restore(seat, text):
    seat.do("restore-version", Version.objects.filter(text=text).latest("pk").uid)


@pytest.mark.parametrize(
    ("kind", "who"),
    [
        ("page", "ana"),
        ("page", "gm"),
        ("gm-part", "gm"),
        ("notes", "ana"),
        ("private-notes", "ana"),
        ("account", "gm"),
    ],
)
def test_your_own_last_ten_minutes_can_be_restored_after_a_wipe_and_so_can_what_that_replaced(
    table, kind, who
):
    text, seat = a_text(table, kind), getattr(table, who)
    text.type(seat, "One", "One, two", "One, two, three", "", "One")
    assert "No longer there: “One, two, three” One, two, three" in words(text.shown_to(seat))
    restore(seat, "One, two, three")
    assert text.now == "One, two, three"
    restore(seat, "One")
    assert text.now == "One"


def test_two_people_typing_all_night_push_out_neither_yesterday_nor_the_start_of_tonight(table, page, wait):
    page.type(table.ana, "Last week", "Yesterday")
    wait(days=1)
    for turn in range(100):
        page.type((table.ana, table.kit)[turn % 2], f"Tonight, at length, take {turn}")
        wait(seconds=2 if turn < 60 else 300)
    assert page.earlier(table.kit)[:2] == ["Last week", "Yesterday"]
    assert len(page.earlier(table.kit)) < 45


def test_a_wipe_outlasts_the_small_corrections_that_follow_it(table, page, wait):
    page.type(table.ana, "Old " * 500, "", "A paragraph that took some thought", "")
    page.type(table.ana, *(f"typo{number}" for number in range(30)))
    assert {"Old " * 500, "A paragraph that took some thought"} <= set(page.earlier(table.ana))


def test_years_of_typing_leave_few_versions_and_some_of_every_age(table, page, wait):
    for week in range(150):
        page.type(table.ana, f"Week {week}")
        wait(weeks=1)
    weeks = [int(text.split()[1]) for text in page.earlier(table.ana)]
    assert len(weeks) < 60
    assert weeks[0] == 0
    assert {week // 53 for week in weeks} == {0, 1, 2}
    assert "Week 0<" in table.ana.get("versions", "page", page.owner, page=99).text


@pytest.mark.parametrize("kind", ["page", "notes", "private-notes"])
@pytest.mark.parametrize("edits_between", [0, 1, 12])
def test_a_player_never_reads_or_restores_what_a_gm_cut(table, wait, kind, edits_between):
    text = a_text(table, kind)
    text.type(table.gm, "Pale\nA vampire")
    for edit in range(edits_between):
        wait(hours=5)
        text.type(table.ana, f"Pale {edit}\nA vampire {edit}")
    text.type(table.gm, "Pale")
    text.type(table.ana, "Very pale", "Wan")
    assert "vampire" in text.shown_to(table.gm)
    assert text.earlier(table.ana) == ["Pale", "Very pale"]
    assert "vampire" not in text.shown_to(table.ana)
    for version in Version.objects.filter(text__contains="vampire"):
        assert table.ana.post("restore-version", version.uid).status_code == 404


def test_a_gm_who_only_adds_hides_nothing_from_players(table, page):
    page.type(table.ana, "First", "Second")
    page.type(table.gm, "Second, and more")
    assert page.earlier(table.kit) == ["First"]


def test_making_a_page_gm_only_takes_its_versions_from_players_for_good(table, page):
    page.type(table.ana, "A vampire", "Pale")
    table.gm.do("share-page", page.owner)
    assert table.ana.get("versions", "page", page.owner).status_code == 404
    table.gm.do("share-page", page.owner, shared="")
    assert page.earlier(table.ana) == []


def test_a_gm_is_asked_before_restoring_a_private_version_where_players_read_it(table, page):
    gm_part = a_text(table, "gm-part")
    for text in (page, gm_part):
        text.type(table.gm, "A vampire", "Pale")
    assert ["hx-confirm" in text.shown_to(table.gm) for text in (page, gm_part)] == [True, False]


@pytest.mark.parametrize("kind", ["notes", "private-notes"])
def test_what_a_player_cut_from_a_sheet_reaches_neither_the_party_nor_its_next_player(table, kind):
    notes = a_text(table, kind)
    notes.type(table.ana, "I will betray Bram", "Nothing")
    assert table.kit.get("versions", kind, notes.owner).status_code == 403
    table.gm.do("hand-over", table.odile, player=table.kit.member.pk)
    assert "betray" not in notes.shown_to(table.kit)
    assert table.kit.post("restore-version", Version.objects.get().uid).status_code == 404
    assert table.ana.post("restore-version", Version.objects.get().uid).status_code == 403
    assert "betray" in notes.shown_to(table.gm)


@pytest.mark.parametrize("kind", ["gm-part", "account"])
def test_the_versions_of_a_gms_text_are_closed_to_players(table, kind):
    assert table.ana.get("versions", kind, a_text(table, kind).owner).status_code == 404


@pytest.mark.parametrize(
    ("kind", "owner"), [("spoon", "1"), ("account", "x"), ("account", "9" * 30), ("table", "none")]
)
def test_a_text_that_never_was_has_no_versions(table, kind, owner):
    assert table.gm.get("versions", kind, owner).status_code == 404


def test_what_is_deleted_for_good_takes_its_versions_along(table, page):
    for text in (page, a_text(table, "notes")):
        text.type(table.ana, "One", "Two")
    table.gm.do("delete-page", page.owner)
    table.gm.do("purge-page", page.owner)
    table.gm.do("put-away", table.odile, deleted="")
    table.gm.do("purge-character", table.odile)
    assert not Version.objects.exists()


def test_a_table_that_was_cut_down_or_deleted_can_be_restored(table):
    gm, campaign = table.gm, table.campaign
    gm.do(
        "save-table", title="# d6 Weather", text="1 Rain\n2 Fog\n3 Sun\n4 Hail\n5-6 Snow\n\nNote: Roll daily"
    )
    key = campaign.tables.get().key
    whole = library.find(campaign, key)
    gm.do("save-table", title="Sky", text="1 Rain\n2 Fog", replacing=key, base=library.fingerprint(whole))
    assert "4: Hail" in words(gm.get("versions", "table", key))
    assert table.ana.get("versions", "table", key).status_code == 404
    gm.do("restore-version", Version.objects.get().uid)
    assert library.find(campaign, key) == whole

    gm.do("delete-table", key)
    assert "Deleted tables # d6 Weather" in words(gm.get("tables"))
    gm.do("restore-version", Version.objects.latest("pk").uid)
    assert library.find(campaign, key) == whole
    assert "Deleted tables" not in words(gm.get("tables"))


def test_only_the_latest_deleted_tables_are_kept(table, monkeypatch):
    monkeypatch.setattr(library, "MOST_DELETED", 2)
    for title in "ABC":
        table.gm.do("save-table", title=title, text="1 Rain\n2 Fog")
        table.gm.do("delete-table", table.campaign.tables.get().key)
    assert [title for _, title in library.deleted(table.campaign)] == ["C", "B"]
    assert Version.objects.count() == 2


def test_old_versions_are_kept_and_those_from_before_a_gms_change_become_private(first_release):
    old = first_release.get_model
    campaign = old("Campaign").objects.create()
    gm, player = (old("Member").objects.create(campaign=campaign, role=role) for role in ("owner", "player"))
    body = "[[Vampire|the duke]]"
    page = old("Page").objects.create(campaign=campaign, author=gm, title="Court", body=body, words=body)
    for text, member in (("Player’s, with the secret", player), ("GM’s", gm), ("Player’s, since", player)):
        old("PageVersion").objects.create(page=page, replaced_by=member, secret=member == gm, body=text)

    call_command("migrate", verbosity=0)

    assert list(
        Version.objects.filter(kind="page", owner=page.uid).order_by("pk").values_list("text", "private")
    ) == [
        ("Player’s, with the secret", True),
        ("GM’s", True),
        ("Player’s, since", False),
    ]
    assert Version.objects.first().campaign.pages.get().words == "court\nthe duke"


def test_what_a_gm_takes_back_with_undo_counts_as_cut(table):
    notes = a_text(table, "notes")
    notes.type(table.gm, "A vampire")
    gms = table.campaign.changes.latest("pk")
    notes.type(table.ana, "Who?")
    table.ana.do("undo", table.campaign.changes.latest("pk").uid)
    table.gm.do("undo", gms.uid)
    assert notes.now == ""
    assert "vampire" not in notes.shown_to(table.ana)


def test_the_classes_can_be_restored(db):
    table = Table(system_key="house-rules")
    rule = table.campaign.system.house_rules["classes"]
    table.gm.do("set-house-rule", field="classes", value=rule.current.split("\n\n")[0], base=rule.current)
    assert fresh(table.campaign).house_rules
    assert table.gm.url("versions", "house-rule", "classes") in table.gm.get("amend-rules").text
    assert table.ana.get("versions", "house-rule", "classes").status_code == 404
    restore(table.gm, rule.current)
    assert not fresh(table.campaign).house_rules


def test_a_version_from_an_edited_export_is_held_to_its_texts_limit(table, page):
    page.type(table.ana, "One", "Two")
    Version.objects.update(text="a" * (pages.LONGEST_PAGE + 1))
    assert "at most" in table.ana.refused("restore-version", Version.objects.get().uid)
