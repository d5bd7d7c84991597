import gzip
import hashlib
import json

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from campaign.members import seats
from campaign.models import Campaign, SeatClaim
from campaign.models.accounts import fold
from characters.models import Spell
from play.archive import reading
from play.archive.layout import PARTS
from tests import CHECKOUT
from tests.cast import Seat, Table, words
from tests.factories import CharacterFactory, ItemFactory, MemberFactory, UserFactory
from tests.props import WEBHOOK_TOKEN, lay_props
from tests.test_leaks import ANAS, GMS, everything_seen, keep_secrets, markers

FIXTURES = sorted((CHECKOUT / "tests" / "fixtures").glob("*.frankensheet"))
NOT_A_CAMPAIGNS = {"User", "BrowserSession", "SignInLink", "Receipt", "Usage", "SeatClaim", "Webhook"}


def export(seat):
    return seat.get("export").getvalue()


def import_as(seat, content):
    reply = seat.client.post("/campaigns/import/", {"file": SimpleUploadedFile("export", content)})
    *progress, outcome = reply.getvalue().decode().splitlines()
    assert all(line.startswith("progress") for line in progress)
    return outcome


def imported(table, content):
    assert import_as(table.outsider, content).startswith("done")
    return Seat(Campaign.objects.latest("pk").members.get(role="owner"))


def resealed(lines):
    body = b"".join(lines)
    return gzip.compress(body + json.dumps({"sha256": hashlib.sha256(body).hexdigest()}).encode())


def test_every_field_of_every_model_is_exported_or_left_out_on_purpose():
    parts = {part.model: part for part in PARTS}
    for model in (
        model for app in ("campaign", "characters", "play") for model in apps.get_app_config(app).get_models()
    ):
        if model.__name__ not in NOT_A_CAMPAIGNS:
            fields = {field.name for field in model._meta.concrete_fields} - {"id", "campaign"}
            assert fields == {*parts[model].columns, *parts[model].left_out}, model


@pytest.mark.parametrize("system", ["frankenrules", "house-rules"])
def test_export_import_and_export_gives_the_same_file_with_every_secret_and_no_way_in(db, dice, system):
    table = Table(system_key=system, house_rules={"spell_cards": "Yes"} if system == "house-rules" else {})
    lay_props(table)
    keep_secrets(table, dice)
    first = export(table.gm)
    text = gzip.decompress(first).decode()
    assert markers(text) >= (ANAS | GMS) - {"d997: 613"}
    assert table.campaign.invite_token not in text
    assert table.gm.member.user.password not in text
    assert WEBHOOK_TOKEN not in text
    assert gzip.decompress(export(imported(table, first))).decode() == text


def test_a_player_takes_their_old_seat_and_play_goes_on_with_its_secrets_kept(table, dice):
    props = lay_props(table)
    keep_secrets(table, dice)
    gm = imported(table, export(table.gm))
    campaign = gm.member.campaign
    Client().post(f"/join/{campaign.invite_token}/again/", {"seat": campaign.members.get(name="Kit").pk})
    gm.do("answer-claim", SeatClaim.objects.get(seat__campaign=campaign), grant="")
    kit = Seat(campaign.members.get(name="Kit"))
    kit.do("roll", campaign.characters.get(name="Bram"), option="ordinary:Lore", to="everyone")
    gm.do("undo", props["change_uid"])
    assert [each.characters.get(name="Odile").description for each in (table.campaign, campaign)] == [
        "Witch",
        "",
    ]
    assert markers(everything_seen(kit, props | {"campaign_key": campaign.pk})) == set()


def test_there_is_a_fixture():
    assert FIXTURES


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda file: file.name)
def test_a_released_export_still_opens_whole(table, fixture):
    gm = imported(table, fixture.read_bytes())
    before, after = (
        [json.loads(line) for line in gzip.decompress(file).splitlines()[1:-1]]
        for file in (fixture.read_bytes(), export(gm))
    )
    for _, old in before:
        if "folded" in old:
            old["folded"] = fold(old["folded"])
    assert len(before) == len(after)
    assert all(
        old[0] == new[0] and old[1].items() <= new[1].items() for old, new in zip(before, after, strict=True)
    )
    assert "Round 2" in words(gm.get("dashboard"))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file, lines: b"", "isn’t a Frankensheet export"),
        (lambda file, lines: b"Name: Odile", "isn’t a Frankensheet export"),
        (lambda file, lines: file[:-40], "damaged"),
        (lambda file, lines: gzip.compress(b"".join(lines[:-1])), "damaged"),
        (lambda file, lines: gzip.compress(b"".join(lines).replace(b"Odile", b"Odila")), "damaged"),
        (lambda file, lines: resealed([lines[0].replace(b"2", b"3"), *lines[1:-1]]), "newer Frankensheet"),
        (
            lambda file, lines: resealed([line.replace(b"frankenrules", b"gurps") for line in lines[:-1]]),
            "rule system",
        ),
        (
            lambda file, lines: resealed(
                [line.replace(b'"author": 1', b'"author": 99') for line in lines[:-1]]
            ),
            "damaged",
        ),
        (lambda file, lines: resealed([*lines[:-1], lines[1]]), "damaged"),
        (lambda file, lines: resealed(lines[:1]), "damaged"),
    ],
)
@pytest.mark.django_db(transaction=True)
def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing_behind(table, spoil, cause):
    file = export(table.gm)
    assert cause in import_as(table.gm, spoil(file, gzip.decompress(file).splitlines(keepends=True)))
    assert Campaign.objects.count() == 2


@pytest.mark.parametrize(
    ("limit", "cause"), [("MOST_BYTES", "at most"), ("MOST_UNPACKED", "unpacks to more")]
)
def test_an_oversized_file_is_refused(table, monkeypatch, limit, cause):
    monkeypatch.setattr(reading, limit, 100)
    assert cause in import_as(table.gm, export(table.gm))


@pytest.fixture
def co_gm(table):
    member = MemberFactory(campaign=table.campaign, name="Co", role="gm", user=UserFactory(name="Co"))
    CharacterFactory(player=member)
    return Seat(member)


def test_a_co_gm_who_imports_owns_the_copy_from_their_own_seat(table, co_gm):
    assert import_as(co_gm, export(co_gm)).startswith("done")
    owner = Campaign.objects.latest("pk").members.get(role="owner")
    assert (owner.name, owner.user, owner.characters.count()) == ("Co", co_gm.member.user, 1)


def test_an_imported_co_gms_seat_is_handed_over_as_a_players(table, co_gm):
    gm = imported(table, export(table.gm))
    seat = seats.vacant(gm.member.campaign).get(name="Co")
    seats.claim(co_gm.member.user, seat)
    gm.do("answer-claim", SeatClaim.objects.get(), grant="")
    seat.refresh_from_db()
    assert (seat.user, seat.role) == (co_gm.member.user, "player")


def test_materials_paid_before_an_export_go_back_on_their_stack(table):
    dust = ItemFactory(character=table.odile, name="Dust", kind="materials", value=250, gm_note="Cursed")
    table.ana.do("make-spell", table.odile, name="Open Wall", intent="A way in", **{f"material-{dust.pk}": 1})
    gm = imported(table, export(table.gm))
    spell = Spell.objects.get(character__campaign=gm.member.campaign)
    gm.do("withdraw-spell", spell.character, spell)
    assert list(spell.character.items.values_list("quantity", "gm_note")) == [(1, "Cursed")]
