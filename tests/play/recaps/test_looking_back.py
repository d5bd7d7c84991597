import re

from campaign.feed import luck
from campaign.log import filters
from campaign.models import Entry
from play import recaps
from tests.cast import fresh, words
from tests.characters.history.test_history import undo
from tests.factories import ItemFactory, SpellFactory


def whole_log(seat, **filters):
    page, pages = seat.get("log", **filters), []
    while True:
        pages.append(page.text.partition('class="feed"')[0])
        if not (more := re.search(r'hx-get="([^"]+from=[^"]+)"', pages[-1])):
            return re.findall(r'class="said">(.*?)<', "".join(pages))
        page = seat.client.get(more[1].replace("&amp;", "&"), headers={"HX-Request": "true"})


def test_a_recap_tells_the_night_from_its_log(table, dice):
    gm, ana, odile = table.gm, table.ana, table.odile
    dice.load(20)
    ana.do("roll", odile, option="pluck:Hard", to="everyone")
    gm.do("start-session", title="The *Stair*")
    dice.load(1, 1, 2)
    table.kit.say("2d6 to climb")
    ana.do("cast", odile, SpellFactory(character=odile))
    gm.do("add-creatures", line="2 Rat, HP 1")
    gm.do("next-round", round=0)
    gm.do("harm", table.bram, amount=9)
    gm.do("end-encounter")
    undo(gm, undo(gm, gm.do("find-loot", items="Crown", gold=5)))
    gm.do("put-away", table.bram, dead="")
    gm.do("bring-back", table.bram)
    undo(gm, gm.do("find-loot", gold=5000))
    gm.do("award-xp", amount=100, called=[odile.uid])
    gm.do("end-session", 1)
    table.kit.say("d20 too late")
    assert recaps.recap(table.kit.member, table.campaign.sessions.get()).markdown == (
        "# Session 1: The \\*Stair\\*\n\n"
        "## Who played\n- Ana, Kit, Morgan\n\n"
        "## Spells\n- Odile’s Open Door: twisted. Every door opens.\n\n"
        "## Fights\n- Rat ×2, over 1 round\n\n"
        "## Who fell\n- Bram: Out of HP\n\n"
        "## Loot\n- The party: Crown, 5 gp\n\n"
        "## XP\n- Odile: 100\n\n"
        "## Luck\n- Luckiest: Odile, Pluck, Hard. \\[20\\] + 1 = 21 · needed 18 · Success (1 in 20)\n"
        "- Unluckiest: Kit, to climb. \\[1\\] \\[1\\] = 2 · 2d6 (1 in 36)\n"
    )


def test_the_log_is_filtered_by_words_character_kind_and_session_a_stretch_at_a_time(table, monkeypatch):
    monkeypatch.setattr(filters, "STRETCH", 3)
    monkeypatch.setattr(filters, "PAGE_SIZE", 2)
    for session in (1, 2):
        table.gm.do("start-session")
        for line in range(3):
            table.ana.say(f"Élan {session}.{line}")
            table.gm.say("Psst", to="gm")
        table.ana.do("roll", table.odile, option="pluck:Easy", to="everyone")
        table.kit.do("roll", table.bram, option="pluck:Hard", to="everyone")
        table.gm.do("end-session", session)
    assert whole_log(table.kit, q="éLAN .1") == ["Élan 2.1", "Élan 1.1"]
    assert whole_log(table.kit, kind="Chat", session="1") == ["Élan 1.0", "Élan 1.1", "Élan 1.2"]
    assert whole_log(table.kit, character=table.bram.uid) == ["Pluck, Hard"] * 2


def test_search_reaches_the_journal_sheets_gear_and_spells(table):
    table.ana.do("new-page", title="MOTH lore")
    table.ana.do("sheet-field", table.odile, field="notes", value="Fears moths", base="")
    ItemFactory(character=table.bram, name="Lamp", note="Draws moths")
    SpellFactory(character=table.odile, name="Moth Door")
    found = words(table.kit.get("search", q="moth"))
    assert all(hit in found for hit in ("MOTH lore", "Odile Fears moths", "Lamp (Bram)", "Moth Door (Odile)"))


def test_luck_counts_each_die_once_for_whoever_may_see_it(table, dice, monkeypatch):
    monkeypatch.setattr(luck, "FOLD_EVERY", 3)

    def sixes(seat):
        return {name: spreads[0].counts for _, name, spreads in luck.spreads(fresh(seat.member))}

    dice.load(1, 2, 3, 4, 5)
    table.ana.say("d6", to="gm")
    table.ana.say("d6", to="blind")
    secret = table.gm.say("d6", to="gm")
    table.gm.do("ask", "test", test="Lore", called=[table.odile.uid, table.bram.uid])
    call = table.campaign.calls.get()
    table.ana.do("answer-call", call, uid=table.odile.uid)
    table.gm.do("close-call", call, roll="")
    table.gm.do("reveal", secret.uid)
    assert Entry.objects.count() > 2 * luck.FOLD_EVERY
    assert sixes(table.gm)["The whole table"] == (1, 1, 1, 1, 1, 0)
    assert sixes(table.ana)["Ana"] == (1, 0, 0, 1, 0, 0)
    assert sixes(table.kit)["The whole table"] == (0, 0, 1, 1, 1, 0)
    assert sixes(table.kit)["Kit"] == (0, 0, 0, 0, 1, 0)
    assert "Faces from 1 up: 0, 0, 1, 1, 1, 0" in table.kit.get("luck").text


def test_a_recap_leaves_out_the_very_event_that_was_undone(table):
    table.gm.do("start-session")
    first = table.gm.do("award-xp", amount=100, called=[table.odile.uid])
    table.gm.do("award-xp", amount=100, called=[table.bram.uid])
    undo(table.gm, first)
    assert dict(recaps.recap(table.gm.member, table.campaign.sessions.get()).sections)["XP"] == ["Bram: 100"]


def test_the_log_of_a_session_that_never_was_is_refused(table):
    assert "no session with that number" in words(table.ana.get("log", session="9"))
