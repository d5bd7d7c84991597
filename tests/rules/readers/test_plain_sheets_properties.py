from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rules.parts import resources
from rules.parts.gear import NOT_CARRIED, Gear
from rules.readers.item_line import read_damage
from rules.readers.sheets import PlainSheet, PlainSpell, read_sheet, tidied, write_sheet
from rules.readers.sheets.plain import SPELL_STATES
from rules.refusal import Refusal
from rules.registry import SYSTEMS
from rules.sheet import Sheet
from tests.dice import seeded

every_system = pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
patient = settings(max_examples=50, suppress_health_check=list(HealthCheck))

# Whatever means something to the reader, to be strung together in any order.
PIECES = (
    "HP 3~HP~Name:~Notes~Ready~Stored~Worn:~Skills~Spells~Words:~Gear~Backpack~Large sack~Sword~Dagger~Oil~"
    "mail~Thief~For~Downed~Gold~7 gp~(d8)~d6~x2~3~1,200~none~(bulky)~(twisted)~Arcana~STR 9/11~Level 2~Qty~"
    'Item~"~""~(~)~[~]~[b]~**~_~`~```~#~>~> ~- ~1.~:~: ~,~, ~;~.~/~ - ~|~ | ~ ~ ~ ~é~ß~İ~ſ~²~٣~\u200b~🗡~'
    "\t~\n~\n~\n\n~\n  "
)
AWKWARD = st.lists(st.sampled_from(PIECES.split("~")), max_size=6).map("".join)
TEXT = AWKWARD | st.text(st.characters(exclude_characters="\0\r", exclude_categories=["Cs"]), max_size=30)
DAMAGE = st.sampled_from(["", "", "d8", "2d6+1", "d6-1", "2d6kh1", "(d6+1)*2", "4dF", "d6!"]).map(read_damage)


def line(longest):
    return TEXT.map(lambda text: " ".join(text[:longest].split()) or "x")


@st.composite
def gear(draw, system):
    rules, placed = system.gear, []
    for _ in range(draw(st.integers(0, 7))):
        fancy = st.builds(
            Gear,
            name=line(80),
            kind=st.sampled_from(list(rules.kinds)),
            quantity=st.sampled_from([0, 1, 1, 2, 9999]),
            slots=st.integers(0, 3),
            damage=DAMAGE,
            value=st.sampled_from([0, 5, 1_000_000]),
            armour=st.integers(0, 3),
            bulky=st.booleans(),
            resource=st.sampled_from([None, resources.GONE, *resources.SIZES]),
        )
        item = draw(fancy | st.sampled_from(rules.catalogue) | st.just(rules.recognise("Backpack")))
        item = rules.place(placed, replace(item, id=100 - len(placed)), NOT_CARRIED)
        placed.append(rules.stow(placed, item))
        at = draw(st.integers(0, len(placed) - 1))
        with suppress(Refusal):
            placed[at] = rules.place(placed, placed[at], draw(st.sampled_from(list(rules.zones))))
    return tuple(placed)


@st.composite
def characters(draw, system):
    new = system.create({}, seeded(draw(st.integers(0, 99))))
    stats = {key: draw(st.integers(stat.lowest, stat.highest)) for key, stat in system.stats.items()}
    hidden = {key: draw(st.integers(0, 90)) for key in new.sheet.stats.keys() - stats.keys()}
    skills = draw(st.dictionaries(line(30), st.sampled_from(system.skill_dice), max_size=3))
    traits = {key: draw(st.just("") | line(80)) for key in system.traits}
    items = draw(gear(system))
    hp, max_hp = draw(st.integers(0, 9999)), draw(st.integers(1, 9999))
    spell = st.builds(PlainSpell, line(80), TEXT, st.sampled_from(["", *SPELL_STATES]))
    words = st.lists(line(40).map(lambda text: text.split()[0]), max_size=4, unique_by=str.casefold)
    return PlainSheet(
        name=draw(line(60)),
        description=draw(st.just("") | line(200)),
        level=draw(st.integers(0, 99)),
        xp=draw(st.integers(0, 999_999_999)),
        gold=draw(st.integers(0, 999_999_999)),
        sheet=Sheet(hp, max_hp, stats | hidden, {**new.sheet.skills, **skills}, items, traits),
        item_notes={item.id: draw(TEXT) for item in items},
        words=tuple(draw(words)),
        spells=tuple(draw(st.lists(spell, max_size=3))),
        wounds=tuple(draw(st.lists(TEXT.filter(bool), max_size=2))),
        notes=draw(TEXT),
    )


def read_back(plain, system):
    return replace(read_sheet(write_sheet(plain, system), system), assumed=())


@every_system
@patient
@given(data=st.data())
def test_any_character_reads_back_as_it_was_written(system, data):
    plain = data.draw(characters(system))
    assert read_back(plain, system) == tidied(plain, system)


@every_system
@patient
@given(data=st.data())
def test_tidying_loses_no_gear_and_no_note_on_it(system, data):
    def described(plain):
        names = {item.id: item.name for item in plain.sheet.gear}
        return sorted(
            repr((replace(item, id=0, inside=0), names.get(item.inside), plain.item_notes.get(item.id, "")))
            for item in plain.sheet.gear
        )

    plain = data.draw(characters(system))
    assert described(tidied(plain, system)) == described(plain)


@every_system
@patient
@given(st.lists(TEXT, max_size=12))
def test_any_text_yields_a_sheet_that_reads_back_or_else_a_refusal(system, lines):
    try:
        plain = read_sheet("\n".join([*lines, "", "Level 2"]), system)
    except Refusal:
        return
    assert plain.name
    assert not system.gear.overflow(plain.sheet.gear)
    assert read_back(plain, system) == replace(plain, assumed=())


@every_system
@pytest.mark.parametrize("seed", range(10))
def test_a_rolled_character_is_written_without_quotes_and_read_with_nothing_assumed(system, seed):
    new, kit = system.create({}, seeded(seed)), []
    for item in new.kit:
        kit.append(system.gear.stow(kit, replace(item, id=len(kit) + 1)))
    sheet = replace(new.sheet, gear=tuple(kit))
    plain = PlainSheet(new.name, new.description, 1, 0, new.gold, sheet, {}, new.words, (), (), "")
    text = write_sheet(plain, system)
    read = read_sheet(text, system)
    assert '"' not in text
    assert read == tidied(plain, system)
    assert replace(read.sheet, gear=()) == new.sheet
