"""An export that was edited, with its checksum redone, is held to the limits of the forms."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest
from django.db import connection, models

from campaign import sweeper
from campaign.feed import luck
from campaign.models import Campaign, Entry, Page, Tally
from campaign.settings import deletion
from characters.models import Item
from characters.roster import creation
from play.archive import census, shapes, writing
from play.archive.layout import PARTS
from tests.cast import fresh, words
from tests.factories import ItemFactory
from tests.fixtures import FOLDER
from tests.hosting import DATABASE, fails, sql, succeeds, unpack
from tests.play.archive.test_archive import export, import_as, imported, resealed

RELEASED = FOLDER / "version-1.frankensheet"


def edited(edit, file=None, **heading):
    header, *records, _ = map(json.loads, gzip.decompress(file or RELEASED.read_bytes()).splitlines())
    edit(records)
    return resealed([json.dumps(record).encode() + b"\n" for record in (header | heading, *records)])


def changing(part, **values):
    return lambda records: next(row for name, row in records if name == part).update(values)


def telling(kind="dice", **data):
    return changing("entry", kind=kind, data={"speaker": "Ana", **data})


def repeating(part, times, **values):
    def edit(records):
        place = max(place for place, (name, _) in enumerate(records) if name == part)
        row = records[place][1] | values
        records[place + 1 : place + 1] = [[part, row | {"uid": f"copy{n}"}] for n in range(times)]

    return edit


def without(part):
    def edit(records):
        records[:] = [record for record in records if record[0] != part]

    return edit


def roll(**die):
    die = {"sides": 6, "face": 1, "counts": True} | die
    return {"working": [die], "total": 1, "caption": "", "target": None, "verdict": None}


def step(**before):
    return changing(
        "change", steps=[{"model": "characters.character", "uid": "a", "before": before, "after": {}}]
    )


SPOILED = {
    "house rules as a list": (changing("campaign", house_rules=[]), "house_rules: Expected `object`"),
    "an unknown house rule": (changing("campaign", house_rules={"luck": "1"}), "no setting called luck"),
    "a house rule out of range": (changing("campaign", house_rules={"ready_slots": "99"}), "0 to 30"),
    "no stats": (changing("character", stats={}), "Odile Varga has no armour_adjustment"),
    "a creature with no stats": (changing("creature", stats={}), "Tam has no"),
    "a stat in words": (changing("character", stats={"pluck": "1"}), "stats: Expected `int`"),
    "an odd die": (step(**{"skills.Lore": 7}), "no such die"),
    "long notes": (changing("character", notes="n" * 20_001), "notes: It is over 20,000 characters"),
    "a long page": (changing("page", body="n" * 50_001), "body: It is over 50,000 characters"),
    "too much HP": (changing("character", hp=10_000), "hp: Enter a whole number from 0 to 9,999"),
    "a name that is a list": (changing("character", name=[]), "name: Expected `str`"),
    "a null character": (changing("character", name="A\0"), "null character"),
    "half a surrogate pair": (telling(text="\ud800"), "damaged"),
    "an empty uid": (changing("page", uid=""), "uid:"),
    "a uid that is a path": (changing("entry", uid="a/b"), "uid:"),
    "no role": (changing("member", role=""), "role:"),
    "a time with no zone": (changing("entry", created_at="2027-01-01T00:00"), "created_at:"),
    "a row before the first": (changing("character", player=-1), "a row that isn’t there"),
    "a pack inside itself": (changing("item", inside=1), "a pack that can’t hold it"),
    "an unknown zone": (changing("item", zone="hat"), "zone:"),
    "damage that isn't dice": (changing("item", damage="lots"), "(item)"),
    "an empty table": (changing("table", rows=[]), "rows:"),
    "a picture that isn't": (changing("picture", webp="PGh0bWw+"), "isn’t a WebP"),
    "no GM's sides": (without("gm_side"), "no GM’s side"),
    "no round": (without("round"), "round that is being played"),
    "too many characters": (repeating("character", creation.MOST_CHARACTERS), "at most 500 characters"),
    "too many items": (repeating("item", 1001), "more items than a browser may send"),
    "a huge entry": (telling(text="x" * 10**7), "data: It is over"),
    "a long chat line": (telling("chat", text="x" * 2001), "over 2,000 characters"),
    "an entry with no speaker": (changing("entry", data={}), "no speaker"),
    "a total in words": (telling(rolls=[roll() | {"total": "one"}]), "Expected `int`"),
    "a face that the die lacks": (telling(rolls=[roll(face=7)]), "face must be from 1 to 6"),
    "a card that leads nowhere": (telling(card={"name": "A", "text": "", "page": "/"}), "card.page"),
    "a stray bracket": (telling(rolls=[roll() | {"working": [")"]}]), "closes a bracket"),
    "a fall with no verdict": (telling("damage", fallen="Ana"), "but not how"),
    "loot with no haul": (telling("loot"), "no haul"),
    "deep JSON": (telling(more=json.loads("[" * 50 + "]" * 50)), "nested too deeply"),
    "a flood of values": (telling(more=[[]] * 600_000), "damaged"),
    "an undo to long notes": (step(notes="n" * 20_001), "notes: It is over"),
    "an undo to no stat": (step(**{"stats.pluck": None}), "Expected `int`"),
}


@pytest.mark.parametrize("name", SPOILED)
def test_what_no_form_would_save_is_refused_with_its_cause(table, django_capture_on_commit_callbacks, name):
    edit, cause = SPOILED[name]
    with django_capture_on_commit_callbacks(execute=True):
        outcome = import_as(table.gm, edited(edit))
    assert outcome.startswith("refused")
    assert cause in outcome
    assert table.gm.member.user.seats.count() == 1


def test_every_json_column_has_a_shape():
    for part in PARTS:
        columns = {
            name for name in part.columns if isinstance(part.model._meta.get_field(name), models.JSONField)
        }
        assert columns == shapes.COLUMNS.get(part.model.__name__, {}).keys()


def test_what_play_can_carry_past_a_forms_limit_still_imports(table):
    table.odile.gold = 1_000_000_249  # a spell was refunded to a full purse
    table.odile.skills |= {f"Skill {number}": 6 for number in range(60)}
    table.odile.save()
    ItemFactory.create_batch(201, character=table.odile, quantity=10_000, zone="not-carried")
    table.ana.say("4dF + (d66 - (2d4 * 2)) + {d6, d8}kh1 + 80d1000!")
    assert "Odile" in words(imported(table, export(table.gm)).get("party"))


SWELLING = repeating("page", 600, body="a" * 50_000)


def test_a_small_upload_cannot_swell_the_database(table):
    assert "frankensheet import FILE" in import_as(table.gm, edited(SWELLING))
    assert not Page.objects.exists()


def test_the_host_can_import_what_a_browser_may_not_send(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    data, file = unpack(tmp_path / "data"), tmp_path / "large.frankensheet"
    file.write_bytes(edited(SWELLING))
    assert "Nobody signs in as" in fails("import", file, "--data", data, "--owner", "Sam")
    assert "Can't read" in fails("import", tmp_path / "nothing", "--data", data, "--owner", "Morgan")
    assert "Imported The Red Marches" in succeeds("import", file, "--data", data)
    assert [each.name for each in data.glob("*-wal")] == []
    succeeds("import", RELEASED, "--data", data, "--owner", "Ana")
    assert "several GMs" in fails("import", file, "--data", data)
    assert sql(data / DATABASE, "SELECT count(*) FROM campaign_page WHERE uid LIKE 'copy%'") == [(600,)]


def test_a_sheet_far_over_its_limits_is_left_to_the_host():
    counted = census.Census(is_upload=False)
    for _ in range(1000):
        counted.count(Item(character_id=1))
    assert counted.rows[Item, 1] == 1000


def test_dice_that_an_export_has_not_tallied_are_tallied_as_it_is_imported(table, monkeypatch):
    monkeypatch.setattr(luck, "FOLD_EVERY", 10)
    campaign = imported(table, edited(without("tally"))).member.campaign
    assert Tally.objects.get(campaign=campaign).sequence == campaign.sequence


@pytest.mark.sqlite
@pytest.mark.django_db(transaction=True)
def test_an_export_holds_no_lock_and_is_of_one_moment(table, monkeypatch):
    rows = writing._rows

    def rows_while_others_play(part, ids):
        with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as other, other:
            other.execute("UPDATE characters_character SET gold = gold + 1")
        return rows(part, ids)

    monkeypatch.setattr(writing, "_rows", rows_while_others_play)
    assert gzip.decompress(export(table.gm)).count(b'"gold": 600') == 2
    assert fresh(table.odile).gold == 600 + len(PARTS)


@pytest.mark.django_db(transaction=True)
def test_a_large_purge_is_left_to_the_sweeper_which_takes_it_a_little_at_a_time(table, monkeypatch):
    campaign = imported(table, RELEASED.read_bytes()).member.campaign
    monkeypatch.setattr(deletion, "CLEARING_SECONDS", -1)
    monkeypatch.setitem(deletion.AT_A_TIME, "entry", 30)
    entries = campaign.entries.count()
    deletion.purge_campaign(campaign)
    assert Entry.objects.filter(campaign=campaign).count() == entries - 30
    sweeper.sweep()
    assert not Campaign.objects.filter(pk=campaign.pk).exists()
