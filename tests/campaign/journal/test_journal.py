import re
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from campaign.access import Viewer
from campaign.journal import page_links, pages, pictures
from campaign.text import markup
from campaign.text.markup import plain
from tests.cast import fresh, words
from tests.props import picture


def write(seat, title, body="", **options):
    page = pages.create(seat.member, title, "note", gm_only=options.get("gm_only", False))
    seat.do("page-field", page.uid, field="body", value=body, base="")
    return page


def test_a_link_leads_to_its_page_and_is_listed_there_even_after_a_renaming(table):
    ferry, river = write(table.ana, "The Ferryman"), write(table.kit, "River", "Ask [[the  FERRYMAN|him]].")
    table.kit.do("page-field", ferry.uid, field="title", value="Charon", base="The Ferryman")
    assert f'{ferry.uid}/" class="page"' in table.ana.get("page", river.uid).text
    assert "Linked from River" in words(table.ana.get("page", ferry.uid))


def test_a_name_that_a_page_had_only_in_secret_leads_players_nowhere(table):
    page = write(table.gm, "The traitor", gm_only=True)
    table.gm.do("page-field", page.uid, field="title", value="The butler", base="The traitor")
    table.gm.do("share-page", page.uid, shared="")
    guess = write(table.ana, "Guess", "[[The traitor]]")
    assert 'class="missing"' in table.ana.get("page", guess.uid).text
    assert 'class="page"' in table.gm.get("page", guess.uid).text


@pytest.mark.parametrize(
    ("text", "buttons"),
    [
        ("Take 2d6+1, or d%.", ["2d6+1", "d%"]),
        ("**d4** x `d8`", ["d4"]),
        ("3rd 2d wd40 [d6](https://example.org/d8)", []),
    ],
)
def test_dice_in_a_page_become_buttons(text, buttons):
    assert [part.partition('"')[0] for part in markup.render(text, {}).split('value="')[1:]] == buttons


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "[x](javascript:alert(1))",
        "![x](https://example.org/x.png)",
        '[["><img src=x>]]',
    ],
)
def test_a_page_stays_text(text):
    assert not any(sign in markup.render(text, {}) for sign in ("<script", "<img", 'href="javascript'))


def test_two_people_editing_one_page_both_keep_their_changes(table):
    base = "One\nTwo\nThree"
    page = write(table.ana, "List", base)
    table.ana.do("page-field", page.uid, field="body", value="One!\nTwo\nThree\nAna’s", base=base)
    table.kit.do("page-field", page.uid, field="body", value="One\nThree\nKit’s", base=base)
    assert fresh(page).body == "One!\nThree\nAna’s\nKit’s"


def test_showing_a_page_shares_it_and_puts_its_opening_in_the_feed(table):
    page = write(table.gm, "Letter", "Dear **all**", gm_only=True)
    table.gm.do("show-page", page.uid)
    assert table.ana.feed()[-1] == "Morgan shows the table Letter Dear all"
    assert table.ana.get("page", page.uid).status_code == 200


def test_a_deleted_page_can_be_restored_until_a_gm_purges_it(table):
    page = write(table.ana, "Map")
    table.kit.do("delete-page", page.uid)
    assert "Map" in words(table.ana.get("journal", shelf="deleted"))
    table.ana.do("restore-page", page.uid)
    assert table.gm.post("purge-page", page.uid).status_code == 404
    table.ana.do("delete-page", page.uid)
    table.gm.do("purge-page", page.uid)
    assert not table.campaign.pages.exists()


def test_a_picture_is_turned_upright_scaled_down_and_stripped(table):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "Telltale"})
    table.ana.do("set-portrait", table.odile, file=picture(size=(2000, 1000), exif=exif, comment="Telltale"))
    stored = table.kit.get("picture", fresh(table.odile).portrait).content
    assert Image.open(BytesIO(stored)).size == (240, 480)
    assert b"Telltale" not in stored


def test_a_picture_that_is_damaged_or_too_large_is_refused(table, monkeypatch):
    for content in (b"<svg/>", picture(size=(500, 500)).read()[:700]):
        assert "damaged" in table.ana.refused(
            "set-portrait", table.odile, file=SimpleUploadedFile("x.png", content)
        )
    monkeypatch.setattr(pictures, "MOST_PIXELS", 7)
    assert "megapixels" in table.ana.refused("set-portrait", table.odile, file=picture())
    monkeypatch.setattr(pictures, "MOST_BYTES", 7)
    assert "MB" in table.ana.refused("set-portrait", table.odile, file=picture())


def test_a_player_cannot_wipe_the_gms_work(table):
    page = write(table.gm, "Duke", "Long and loving detail")
    table.gm.do("add-picture", page.uid, file=picture())
    table.ana.do("page-field", page.uid, field="body", value="", base="Long and loving detail")
    assert "Long and loving detail" in words(table.kit.get("versions", "page", page.uid))
    assert table.ana.post("remove-picture", page.pictures.get().uid).status_code == 403


def test_what_a_page_said_while_it_was_secret_stays_secret(table):
    page = write(table.gm, "Duke", "A vampire", gm_only=True)
    table.gm.do("page-field", page.uid, field="body", value="Pale", base="A vampire")
    table.gm.do("share-page", page.uid, shared="")
    assert ["vampire" in seat.get("versions", "page", page.uid).text for seat in (table.gm, table.ana)] == [
        True,
        False,
    ]


def test_a_new_namesake_does_not_take_over_a_link(table):
    first, _ = write(table.gm, "Duke", gm_only=True), write(table.ana, "Duke")
    assert first.uid in table.gm.get("page", write(table.gm, "Court", "[[Duke]]").uid).text


def test_what_a_gm_cuts_from_a_shared_page_is_gone_for_players(table):
    page = write(table.gm, "Duke", "Pale. A vampire")
    table.gm.do("page-field", page.uid, field="body", value="Pale.", base="Pale. A vampire")
    assert "vampire" not in table.ana.get("versions", "page", page.uid).text


def test_a_page_as_plain_text_keeps_its_headings_and_rows_apart():
    assert (
        plain("# Prices\nFair.\n\n| Trip | Gp |\n|-|-|\n| Over | 2 |") == "Prices\nFair.\nTrip · Gp\nOver · 2"
    )


def test_namesakes_links_lead_everyone_to_the_older_page_once_it_is_shared(table):
    secret = pages.create(table.gm.member, "The Vault", "place", gm_only=True)
    pages.create(table.ana.member, "The Vault", "place", gm_only=False)
    assert 'class="gm-only"' in page_links.rendered(Viewer(table.gm.member), "[[The Vault]]")
    pages.share(secret, gm_only=False)
    for seat in (table.gm, table.ana):
        assert secret.uid in page_links.rendered(Viewer(seat.member), "[[The Vault]]")


def test_an_earlier_version_points_out_what_the_page_has_lost(table):
    page = pages.create(table.ana.member, "Debts", "note", gm_only=False)
    table.ana.do("page-field", page.uid, field="body", value="Bram: 5 gp\nNan: <a> goat", base="")
    table.kit.do("page-field", page.uid, field="body", value="Bram: 5 gp", base="Bram: 5 gp\nNan: <a> goat")
    assert "No longer there: “Nan: <a> goat”" in words(table.ana.get("versions", "page", page.uid))


def button(page, label):
    return re.search(rf"<button[^>]*>{label}<", page.text)[0]


def test_a_secret_picture_stays_for_the_gm_when_its_page_is_made_gm_only(table):
    page = write(table.gm, "Duke")
    table.gm.client.post(table.gm.url("add-picture", page.uid) + "?secret", {"file": picture()})
    assert "hx-confirm" in button(table.gm.get("page", page.uid), "Show this picture")
    table.gm.do("share-page", page.uid)
    assert page.pictures.get().uid in table.gm.get("page", page.uid).text


@pytest.mark.parametrize("gm_only", [True, False])
def test_showing_a_secret_asks_first_and_is_not_the_main_button(table, gm_only):
    page = write(table.gm, "Duke", gm_only=gm_only)
    table.gm.do("add-picture", page.uid, file=picture())
    shown = table.gm.get("page", page.uid)
    for label in ("Show this picture", "Show to the table"):
        assert ("hx-confirm" in button(shown, label)) == gm_only
    assert ('class="go"' in shown.text.partition('id="page"')[2].partition("Delete<")[0]) != gm_only
