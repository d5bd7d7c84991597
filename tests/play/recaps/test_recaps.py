import time
from datetime import timedelta
from itertools import product

import pytest
from django.db.models import F

from campaign.feed import posting
from campaign.models import Campaign, Entry
from play import recaps
from play.recaps import night
from rules.dice import notation
from tests.cast import fresh, words
from tests.characters.history.test_history import undo
from tests.dice import faces
from tests.factories import ItemFactory, SpellFactory


@pytest.fixture
def gm(table):
    table.gm.do("start-session")
    return table.gm


def told(table, heading, number=1):
    session = fresh(table.campaign).sessions.get(number=number)
    return dict(recaps.recap(table.kit.member, session).sections).get(heading, [])


def add(table, line):
    table.gm.do("add-creatures", line=line)
    return table.campaign.creatures.latest("pk").uid


def play_rounds(table, count):
    for _ in range(count):
        table.gm.do("next-round", round=fresh(table.campaign).round)


def rename(table, character, name):
    table.gm.do("sheet-field", character, field="name", value=name, base=character.name)


def award(table, amount):
    return table.gm.do("award-xp", amount=amount, called=[table.odile.uid])


def let_pass(**time):
    Entry.objects.update(created_at=F("created_at") - timedelta(**time))


def test_a_foe_added_by_mistake_and_removed_is_not_listed(table, gm):
    gm.do("remove-creature", add(table, "Dragon, HP 50"))
    one_too_many = add(table, "3 Rat, HP 1")
    play_rounds(table, 1)
    gm.do("remove-creature", one_too_many)
    gm.do("end-encounter")
    assert told(table, "Fights") == ["Rat ×2, over 1 round"]


def test_a_fight_that_was_all_a_mistake_is_not_listed(table, gm):
    dragon = add(table, "Dragon, HP 50")
    play_rounds(table, 1)
    gm.do("remove-creature", dragon)
    gm.do("end-encounter")
    assert told(table, "Fights") == []


@pytest.mark.parametrize("part", ["attacks", "is attacked", "is hurt", "is put down", "stays", "is put back"])
def test_a_foe_that_took_part_is_listed_though_it_was_removed(table, gm, part):
    ogre = add(table, "Ogre, HP 9")
    play_rounds(table, 2 if part == "stays" else 1)
    if part == "attacks":
        gm.do("creature-attack", ogre, aim=table.odile.uid, to="everyone")
    elif part == "is attacked":
        table.ana.do("attack", ItemFactory(character=table.odile, damage="d6"), aim=ogre, to="everyone")
    elif part == "is hurt":
        gm.do("harm-creature", ogre, amount=1)
    elif part == "is put down":
        gm.do("creature-field", ogre, field="hp", value="0", base="9")
    removal = gm.do("remove-creature", ogre)
    if part == "is put back":
        undo(gm, removal)
    gm.do("end-encounter")
    assert [line.split(",")[0] for line in told(table, "Fights")] == ["Ogre"]


def test_removing_the_last_foe_ends_a_fight_that_had_no_rounds(table, gm):
    for name in ("Rat", "Bat"):
        gm.do("harm-creature", foe := add(table, f"{name}, HP 1"), amount=1)
        gm.do("remove-creature", foe)
    assert told(table, "Fights") == ["Rat", "Bat"]


def test_a_renamed_foe_has_its_last_name(table, gm):
    gm.do("creature-field", add(table, "Orge, HP 9"), field="name", value="Ogre", base="Orge")
    assert told(table, "Fights") == ["Ogre, unfinished"]
    gm.do("end-encounter")
    assert told(table, "Fights") == ["Ogre"]


def test_a_fight_that_spans_two_sessions_is_in_both(table, gm):
    rat = add(table, "Rat, HP 1")
    add(table, "Ogre, HP 9")
    play_rounds(table, 2)
    gm.do("remove-creature", rat)
    gm.do("end-session", 1)
    let_pass(days=7)
    gm.do("start-session")
    assert told(table, "Fights", 2) == []
    add(table, "Wolf, HP 3")
    play_rounds(table, 1)
    gm.do("end-encounter")
    assert told(table, "Fights", 1) == ["Rat, Ogre, unfinished in round 2"]
    assert told(table, "Fights", 2) == ["Ogre, Wolf, carried over, over 3 rounds"]


def test_a_hidden_foe_is_never_named_or_counted(table, gm):
    lurker = add(table, "2 Lurker, HP 9, hidden")
    play_rounds(table, 1)
    gm.do("creature-attack", lurker, aim=table.odile.uid, to="everyone")
    assert told(table, "Fights") == ["Unseen foes, unfinished in round 1"]
    gm.do("remove-creature", lurker)
    gm.do("end-encounter")
    assert told(table, "Fights") == ["Unseen foes, over 1 round"]
    public = str(list(Entry.objects.filter(private=False).values_list("subjects", "data")))
    assert "Lurker" not in public
    assert lurker not in public


def test_a_renamed_character_is_one_character(table, gm, dice):
    odile = table.odile
    award(table, 100)
    gm.do("harm", odile, amount=9)
    table.ana.do("make-spell", odile, name="Open Door", intent="It opens.")
    rename(table, odile, "Odette")
    award(table, 50)
    gm.do("harm", odile, amount=1)
    table.ana.do("withdraw-spell", odile, odile.spells.get())
    assert told(table, "XP") == ["Odette: 150"]
    assert told(table, "Who fell") == ["Odette: Out of HP"]
    assert told(table, "Spells") == []


def test_two_characters_with_one_name_are_two_characters(table, gm):
    rename(table, table.bram, "Odile")
    gm.do("award-xp", amount=100, called=[table.odile.uid, table.bram.uid])
    gm.do("put-away", table.odile, dead="")
    gm.do("put-away", table.bram)
    gm.do("bring-back", table.bram)
    assert told(table, "XP") == ["Odile: 100", "Odile: 100"]
    assert told(table, "Who fell") == ["Odile died"]


def test_a_death_outlasts_being_deleted_for_good(table, gm):
    gm.do("put-away", table.bram, dead="")
    gm.do("put-away", table.bram, deleted="")
    assert fresh(table.bram).fate == "deleted"
    assert told(table, "Who fell") == ["Bram died"]
    gm.do("purge-character", table.bram)
    assert told(table, "Who fell") == ["Bram died"]


def test_a_hirelings_death_is_told_and_a_dismissal_is_not(table, gm):
    gm.do("remove-creature", add(table, "Tam, HP 1, hireling"), dead="")
    gm.do("remove-creature", add(table, "Pim, HP 1, hireling"))
    assert told(table, "Who fell") == ["Tam died"]


@pytest.mark.parametrize("days_to_the_next", [0, 7])
def test_winding_up_after_the_end_belongs_to_that_night(table, gm, days_to_the_next):
    add(table, "Rat, HP 1")
    gm.do("end-session", 1)
    table.ana.do("roll", table.odile, option="pluck:Easy", to="everyone")
    gm.do("end-encounter")
    gm.do("find-loot", items="Crown")
    award(table, 100)
    let_pass(days=days_to_the_next)
    gm.do("start-session")
    award(table, 7)
    headings = ("Fights", "Loot", "XP")
    assert [told(table, each, 1) for each in headings] == [["Rat"], ["The party: Crown"], ["Odile: 100"]]
    assert [told(table, each, 2) for each in headings] == [[], [], ["Odile: 7"]]


@pytest.mark.parametrize(("hours", "plays"), [(5, True), (7 * 24, False)])
def test_a_night_that_is_started_late_keeps_its_own_xp(table, gm, hours, plays):
    gm.do("end-session", 1)
    let_pass(hours=hours)
    if plays:
        table.ana.do("roll", table.odile, option="pluck:Easy", to="everyone")
    award(table, 100)
    gm.do("start-session")
    assert [told(table, "XP", number) for number in (1, 2)] == [[], ["Odile: 100"]]


def test_what_is_undone_on_a_later_night_leaves_its_own_recap(table, gm):
    slip = award(table, 100)
    gm.do("end-session", 1)
    gm.do("start-session")
    undo(gm, slip)
    assert told(table, "XP") == []


def test_subtracting_a_low_die_is_good_luck(table, gm, dice):
    dice.load(19, 1, 12)
    table.ana.say("d20-d20")
    table.kit.say("d20")
    assert told(table, "Luck") == ["Luckiest: Ana, dice. [19] − [1] = 18 · d20 − d20 (1 in 133)"]


@pytest.mark.parametrize("line", ["3d4", "d4-2d4+3", "-d4+2d4", "d4-(d4-d4)", "5-(d4+2-(1+d4))-d4"])
def test_the_odds_of_a_sum_are_exact_for_every_roll(line):
    rolls = [notation.roll(notation.read(line), faces(*each)) for each in product(range(1, 5), repeat=3)]
    for roll in rolls:
        as_good = sum(other.total >= roll.total for other in rolls) / len(rolls)
        as_bad = sum(other.total <= roll.total for other in rolls) / len(rolls)
        assert recaps.luck.as_good_and_as_bad(
            posting.stored(vars(roll)) | {"target": None, "verdict": None}
        ) == (as_good, as_bad)


@pytest.mark.parametrize("line", ["d6!", "d6*-1", "20/d6", "d66", "2d6kl1"])
def test_a_roll_that_is_not_a_plain_sum_is_not_rated(table, gm, line):
    for _ in range(8):
        table.ana.say(line)
    assert told(table, "Luck") == []


def test_entries_of_the_first_release_are_still_recapped(table, gm):
    add(table, "2 Rat, HP 1")
    play_rounds(table, 1)
    gm.do("harm", table.bram, amount=9)
    table.ana.do("cast", table.odile, SpellFactory(character=table.odile))
    gm.do("end-encounter")
    add(table, "Ogre, HP 9")
    for entry in Entry.objects.all():
        data = {key: value for key, value in entry.data.items() if key not in ("creatures", "fallen_uid")}
        Entry.objects.filter(pk=entry.pk).update(data=data)
    gm.do("end-encounter")
    assert told(table, "Fights") == ["Rat ×2, over 1 round", "Ogre"]
    assert told(table, "Who fell") == ["Bram: Out of HP"]


def repeat_the_feed(table, times):
    originals = list(table.campaign.entries.order_by("sequence"))
    copies = []
    for sequence, entry in enumerate(originals * times, originals[-1].sequence + 1):
        columns = {
            name: getattr(entry, name) for name in ("campaign_id", "kind", "author_id", "subjects", "data")
        }
        copies.append(Entry(sequence=sequence, **columns))
    Entry.objects.bulk_create(copies)
    Campaign.objects.filter(pk=table.campaign.pk).update(sequence=sequence)


def test_a_very_long_session_is_quick_and_keeps_its_last_xp(table, gm):
    for line in ("d20", "3d6", "2d8+d4", "d100"):
        table.ana.say(line)
    repeat_the_feed(table, 1500)
    award(table, 100)
    started = time.process_time()
    assert "Odile: 100" in words(table.kit.get("session", 1))
    assert time.process_time() - started < 3


@pytest.mark.parametrize("allowance", ["MOST_READ", "MOST_ENTRIES"])
def test_a_recap_that_leaves_something_out_says_so(table, gm, monkeypatch, allowance):
    award(table, 100)
    assert told(table, "Left out") == []
    monkeypatch.setattr(night, allowance, 1)
    assert "too long" in told(table, "Left out")[0]
