import pytest

from rules.random_tables.table import LONGEST_TEXT, write_table
from rules.readers.tables import read_table
from rules.refusal import Refusal


def rows(text):
    return " / ".join(f"{row.span} {row.text}" for row in read_table(text).rows)


@pytest.mark.parametrize(
    "text",
    [
        "1-2 Oak\n3 Ash\n4-6 Iron",
        "01–02. Oak\n03. Ash\n04—06. Iron",
        "1 - 2 Oak\n3 Ash\n4 to 6 Iron",
        "1-2 - Oak\n3 - Ash\n4-6 - Iron",
        "1 or 2: Oak\n3: Ash\n4, 5, 6: Iron",
        "1– 2 Oak\n3 Ash\n4 –6 Iron",
        "(1-2) Oak\n(3) Ash\n(4-6) Iron",
        "**1-2** Oak\n**3.** Ash\n**4-6. Iron**",
        "• 1-2 Oak\n• 3 Ash\n• 4-6 Iron",
        "> 1-2 Oak\n> 3 Ash\n>\n> 4-6 Iron",
        "1, 2: Oak\n3: Ash\n4, 5, 6: Iron",
        "1-2Oak\n3Ash\n4-6Iron",
        "1-2 Oak\n    3 Ash\n    4-6 Iron",
        "4-6 Iron\n3 Ash\n1-2 Oak",
        "D6\nResult\n1-2\nOak\n3\nAsh\n\n4-6\n\nIron",
        "d6 Door\n1-2 Oak\n3 Ash\n\fd6 Door\n4-6 Iron",
        "6 Doors\n1-2 Oak\n3 Ash\n4-6 Iron",
        '"Roll"|"Door"\n"1-2"|"Oak"\n"3"|"Ash"\n"4-6"|"Iron"',
        "1-2\tOak\n3\tAsh\n\t\n4-6\tIron",
        'sep=,\nDoors,,\n,,\n"ROLL","DOOR",\n"1-2","Oak",\n3.0,Ash,\n="4-6",Iron,',
        ";Roll;Door\n;1-2;Oak\n;3;Ash\n;4-6;Iron",
        "Door,Roll\nOak,1-2\nAsh,3\nIron,4-6",
        "Min,Max,Door\n1,2,Oak\n3,,Ash\n4,6,Iron",
        "d6 | Door\n:-: | ---\n1-2 | Oak\n**3** | Ash\n4-6 | Iron",
    ],
)
def test_a_table_reads_the_same_in_any_layout(text):
    assert rows(text) == "1–2 Oak / 3 Ash / 4–6 Iron"
    assert read_table(text).dice == "d6"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2d6\n6- Miss\n7-9 Cost\n10+ Hit", "6 or less Miss / 7–9 Cost / 10+ Hit"),
        ("d6\n<3 Low\n3-4 Mid\n>4 High", "2 or less Low / 3–4 Mid / 5+ High"),
        ("d4\n-2 to 0 Ruin\n1 AND UP Fine", "−2–0 Ruin / 1+ Fine"),
        ("1-9 Fog\n0 Rain", "1–9 Fog / 10 Rain"),
        ("01-95 Fog\n96-00 Rain", "1–95 Fog / 96–100 Rain"),
        ("1 +1 sword\n2 -1 to hit", "1 +1 sword / 2 -1 to hit"),
        ("1 - Fog\n2 - 3 wolves\n3 - 2d6 bats", "1 Fog / 2 3 wolves / 3 2d6 bats"),
        ("1 A ﬁne ﬂask\n2 A half-\norc’s trea\u00ad\nsure", "1 A fine flask / 2 A half-orc’s treasure"),
        ("1 A purse of\n  2 coins\n2 Fog", "1 A purse of 2 coins / 2 Fog"),
        ("1. A purse of\n20 coins\n2. Fog", "1 A purse of 20 coins / 2 Fog"),
        (
            "1 A purse, badly stitched, holding\n20 coins\n2 Fog",
            "1 A purse, badly stitched, holding 20 coins / 2 Fog",
        ),
        ("1. Bear\n   1. asleep\n   2. awake\n2. Fog", "1 Bear 1. asleep 2. awake / 2 Fog"),
        ('1,"Fog,\n""thick"""\n2,Rain, then hail', '1 Fog, "thick" / 2 Rain, then hail'),
        ('1\t"Help!" he cries\n2\tFog', '1 "Help!" he cries / 2 Fog'),
        ("Roll,Foe,HP\n1,Rat,2\n2,Bear,9", "1 Rat · HP: 2 / 2 Bear · HP: 9"),
        ("- 3 goblins\n- Fog that\n  lingers\n- 2d6 bats", "1 3 goblins / 2 Fog that lingers / 3 2d6 bats"),
        ("2d6 bandits\nFog\n3 goblins", "1 2d6 bandits / 2 Fog / 3 3 goblins"),
        ("Weather\n\nFog\nRain", "1 Fog / 2 Rain"),
        ("Foe,HP\nRat,2\nBear,9", "1 Rat · 2 / 2 Bear · 9"),
        ("2d2\nFog\nRain\nHail", "2 Fog / 3 Rain / 4 Hail"),
        ("| Foe | HP |\n|--|--|\n| Rat | 2 |\n| Bear | 9 |", "1 Rat · 2 / 2 Bear · 9"),
        ("d4\n1\tFog\t3\tHail\n2\tRain\t4\tSun", "1 Fog / 2 Rain / 3 Hail / 4 Sun"),
    ],
)
def test_numbers_and_results_are_told_apart(text, expected):
    assert rows(text) == expected
    assert read_table(write_table(read_table(text))) == read_table(text)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("2-6 Fog\n7-12 Rain", "2d6"),
        ("3 or less Fog\n4-17 Rain\n18+ Sun", "3d6"),
        ("11-36 Fog\n41-66 Rain", "d66"),
        ("1-90 Fog\n91+ Rain", "d100"),
        ("00-49 Fog\n50-99 Rain", "d100 − 1"),
        ("d% Sky\n00-49 Fog\n50-99 Rain", "d100 − 1"),
        ("Wounds (1D6)\n1-6 Bruised\n7-13 Maimed", "d6"),
        ("Each costs 1d4 hours.\n1-3 Fog\n4-6 Rain", "d6"),
    ],
)
def test_the_dice_are_named_or_inferred(text, dice):
    assert read_table(text).dice == dice


def test_a_column_name_stands_in_for_a_title():
    assert read_table("sep=;\nRoll;Foe;HP\n1;Rat;2\n2;Bear;9").title == "Foe"


def test_words_around_the_rows_are_kept():
    table = read_table("## Weather\nRoll at dawn.\n\nd2 Result\n1 Fog\n2 Rain\n\nFrom the almanac.")
    assert (table.title, table.note) == ("Weather", "Roll at dawn. From the almanac.")
    assert write_table(table) == "# Weather\n\nd2\n1: Fog\n2: Rain\n\nNote: Roll at dawn. From the almanac.\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1-2 Oak\n4-6 Iron", "covers 3"),
        ("d8\n1-2 Oak\n3-6 Iron", "covers 7 to 8"),
        ("2-3 Oak\n4-6 Iron", "covers 1"),
        ("d66\n11-16 Oak\n22-66 Iron", "covers 21"),
        ("d4 Sky\nFog\nRain\nHail", "covers 4"),
        ("1-3 Oak\n3-6 Iron", "overlap at 3"),
        ("1-3 Oak\n3 Ash\n4-6 Iron", "overlap at 3"),
        ("1-2 Oak\n3+ Ash\n5 Iron", "overlap at 5"),
        ("1-3 Oak\n6-4 Iron", "backwards"),
        ("1 Oak\n2\n3 Iron", "Line 2 has a number but no result"),
        ("1 Oak\n2 Ash\n3Ð6 Iron", "Line 3"),
        ("Roll;Door\n1;\n2-6;", "no result"),
        ("1,Oak\n2,Ash\nthree,Iron", "three"),
        ("1 Fog 3 Hail\n2 Rain 4 Sun", "side by side"),
        ("6 or less Miss\n7+ Hit", "name the dice"),
        ("d2\nFog\nRain\nHail", "3 entries"),
        ("1 A \ufffdask\n2 Fog", "Line 1"),
        ("", "two rows"),
        pytest.param("Fog\n" * 1001, "1,000 rows", id="rows"),
        pytest.param("1 Fog\n2 " + "a" * 2001, "2,000 characters", id="result"),
        pytest.param("a" * (LONGEST_TEXT + 1), "100,000 characters", id="text"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_table(text)


@pytest.mark.parametrize("date", ["02-Mar", "Feb-03", "2/3/2025", "2025-02-03", "03.02.2025"])
@pytest.mark.parametrize("separator", [",", "\t", " "])
def test_a_range_that_became_a_date_is_refused(date, separator):
    with pytest.raises(Refusal, match=r"Line 2.*dates"):
        read_table(f"1{separator}Oak\n{date}{separator}Ash\n4{separator}Iron")
