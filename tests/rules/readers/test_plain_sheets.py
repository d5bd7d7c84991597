"""A plain-text sheet’s layout, numbers, skills and spells. Its gear has a file of its own."""

from dataclasses import replace

import pytest

from characters.models import Spell
from rules.readers.sheets import LONGEST_TEXT, PlainSpell, plain, read_sheet, write_sheet
from rules.refusal import Refusal
from rules.registry import SYSTEMS
from tests import EXAMPLES_DIR

FRANKEN, HOUSE = SYSTEMS["frankenrules"], SYSTEMS["house-rules"]
LABELLED = (EXAMPLES_DIR / "sheets" / "labelled.txt").read_text()

TIDY = """\
Name: Odile
Level 3 | XP 0 | Gold 1,340
HP 7/11 | Pluck +2 | Attack +1

Skills
- Alertness d8
- Arcana d6
- Bushcraft d6
- Lore d6
- Medicine d6
- Physique d6
- Sneak Attack d6
- Stealth d6

Ready
- "Sword (d8) x2" (d6)
  > A joke of her brother’s.

Not carried
- Large sack
  - Oil (resource gone)

Words: Borrow, Face

Spells
- Borrow Face (untested): I look like anyone.

Wounds
- Lost an ear

Notes
> HP 3
>
> Ready
"""


def test_the_tidy_form_is_written_as_it_was_read():
    read = read_sheet(TIDY, FRANKEN)
    sword, sack, oil = read.sheet.gear
    assert (sword.name, sword.damage, sword.quantity) == ("Sword (d8) x2", "d6", 1)
    assert (oil.zone, oil.inside, oil.resource) == ("stored", sack.id, 0)
    assert read.spells == (PlainSpell("Borrow Face", "I look like anyone.", "sealed"),)
    assert (read.sheet.hp, read.notes, read.assumed) == (7, "HP 3\n\nReady", ())
    assert write_sheet(read, FRANKEN) == TIDY


@pytest.mark.parametrize(
    "saved",
    [
        LABELLED.replace("\n", "\r\n"),
        LABELLED.replace("\n", "\r"),
        LABELLED.replace("\n", "\n\n"),
        LABELLED.replace("\n", "  \n    "),
        LABELLED.replace(": ", ":\t"),
        LABELLED.replace(": ", " = ", 8),
        LABELLED.replace(": ", "\t", 8),
        LABELLED.replace(": ", ";", 8),
        LABELLED.replace("- ", "• "),
        LABELLED.replace("- ", ""),
        "\x1b[32m" + LABELLED.replace("\n", "\x1b[0m\n", 1),
        "> " + LABELLED.replace("\n", "\n> "),
        f"\ufeff\n\n```text\n{LABELLED}\n```",
    ],
    ids=range(13),
)
def test_a_sheet_reads_the_same_however_it_is_laid_out(saved):
    assert read_sheet(saved, FRANKEN) == read_sheet(LABELLED, FRANKEN)


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_changes_only_the_names(case):
    written = (write_sheet(read_sheet(text, FRANKEN), FRANKEN).lower() for text in (LABELLED, case(LABELLED)))
    assert len(set(written)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Hob (STR 9/11, HP 3)",
        "Hob STR 9/11 HP 3",
        "Hob, level 2 thief\nSTR 9/11, HP 3",
        "Hob\nHedge witch, STR 9/11, HP 3",
        "Our game\n\nHob, STR 9/11\nHP 3",
        "Hob, Fighter. Strength 9 (max 11), 3 HP",
        "Character sheet\n\nHob\nA sad man\nSTR: 9 of 11   HP: 3",
        "# Hob\n| STR | HP |\n|---|---|\n| 9/11 | 3 |",
        "Name,STR,HP\nHob,9/11,3",
        "Hob\nStat | Current | Max\nSTR | 9 | 11\nHP | 3 |",
        "Hob\nStats\tMax\tCurrent\nSTR\t11\t9\nHP\t3\t3",
        "Hob: 3 HP, 9/11 STR, 12 DEX",
        "NAME ...... Hob\nSTR ....... 9/11\nHP ........ 3",
        "**Hob**\n:muscle: *STR* 9/11 • *HP* 3",
        "Name: Hob<br>STR 9/11<br>HP 3",
        "Hob\n[table][tr][th]STR[/th][th]HP[/th][/tr][tr][td]9/11[/td][td]3[/td][/tr][/table]",
        "Hob. STR 9/11. HP 3.",
        "Hob (left-handed, STR 9/11, HP 3)",
        "Hob / thief / STR 9 (11) / HP 3",
        "Hob\nSTR: 9 (11 max)\nHP 3 (3)",
        "Name: Hob    Player: Sam\nSTR 9 | Max STR 11 | ❤️ HP 3",
        "- Name: Hob\n- Spells:\n  - Light\n- STR: 9/11\n- HP: 3",
        "[b]Name[/b] Hob [b]STR[/b] 9/11\n[b]HP:[/b] 3",
    ],
)
def test_a_name_and_numbers_are_found_in_any_layout(text):
    read = read_sheet(text, HOUSE)
    assert (read.name, read.sheet.hp, read.sheet.stats["str"], read.sheet.stats["max_str"]) == (
        "Hob",
        3,
        9,
        11,
    )


@pytest.mark.parametrize(
    "line",
    [
        "HP 10000",
        "HP -2",
        "HP 3/0",
        "Level 3",
        "Gold: 1.340",
        "Gold 5 owed to Bram",
        "Pluck +51",
        "AC 14",
        "Arcana d4",
        "Description: " + "x" * 201,
    ],
)
def test_a_value_that_cannot_be_stored_is_kept_as_a_note_and_pointed_out(line):
    bare, read = (read_sheet(f"Name: Hob\nLevel 2\n{more}", FRANKEN) for more in ("", line))
    assert replace(read, assumed=()) == replace(bare, notes=line, assumed=())
    assert line[:20] in read.assumed[0]


@pytest.mark.parametrize(
    "line",
    ["Owes the ferryman 5 gp", "Wears a cloak", "Initiative d8", "If I fall, HP 3 is enough.", "WIS 9"],
)
def test_a_line_that_only_mentions_something_is_a_note(line):
    bare, read = (read_sheet(f"Hob\nLevel 2\n{more}", FRANKEN) for more in ("", line))
    assert read == replace(bare, notes=line)


def test_what_is_left_of_a_line_of_numbers_is_a_note():
    assert read_sheet("Hob\nSTR 14 (+1), WIL 7, HP 3", HOUSE).notes == "STR 14 (+1), WIL 7"


def test_a_line_under_the_name_gives_the_level():
    read = read_sheet("Nim\n*Level 3 halfling burglar*\nCoin: 12g", FRANKEN)
    assert (read.name, read.level, read.gold, read.notes) == ("Nim", 3, 12, "halfling burglar")


def test_numbered_notes_keep_their_numbers():
    assert read_sheet("HP 3\nNotes\n1 Find the key\n2\n3 Run", HOUSE).notes == "1 Find the key\n2\n3 Run"


@pytest.mark.parametrize("text", ["Skills: Arcana (d10), Cooking (d8)", "HP 3, Arcana d10, Cooking d8"])
def test_an_unfamiliar_skill_after_a_familiar_one_is_no_weapon(text):
    sheet = read_sheet(text, FRANKEN).sheet
    assert (sheet.skills["Cooking"], sheet.gear) == (8, ())


def test_only_the_last_spell_on_a_line_has_the_text_after_it():
    spells = read_sheet("Spells: Light, Sleep - one foe, at most, dozes", HOUSE).spells
    assert spells == (PlainSpell("Light", "", ""), PlainSpell("Sleep", "one foe, at most, dozes", ""))


def test_all_others_is_no_skill():
    read = read_sheet("Skills: Lore d8, all others d6", FRANKEN)
    assert (set(read.sheet.skills), read.notes) == (set(FRANKEN.common_skills), "all others d6")


def test_spells_on_one_line_are_split_outside_their_brackets():
    spells = read_sheet("Spells: Open Door (not cast yet), Glass Sleep (note: loud)", FRANKEN).spells
    assert spells == (PlainSpell("Open Door", "", "sealed"), PlainSpell("Glass Sleep (note: loud)", "", ""))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Nothing here reads as a sheet"),
        ("Dear Bram,\nI hope you are well.", "Nothing here reads as a sheet"),
        ("HP 3\0", "isn’t plain text"),
        ("x" * (LONGEST_TEXT + 1), "100,000 characters"),
        ("\n" * 10_001, "10,000 lines"),
        ("Words: " + "a, " * 3000, "3,000 phrases"),
        ("HP 3\n" + "A long story goes here.\n" * 1000, "20,000 characters"),
    ],
    ids=range(7),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_sheet(text, HOUSE)


def test_the_states_of_a_spell_are_those_of_a_stored_character():
    assert set(plain.SPELL_STATES) == set(Spell.State.values)
