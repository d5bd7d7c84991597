import pytest

from rules.dice import Die, Roll
from rules.dice.notation import read, roll
from tests.dice import faces, seeded


def shown(line, *script):
    """The roll as text, with <4> for a die that counts and ~4~ for one that doesn't."""
    result = roll(read(line), faces(*script))
    parts = [
        part if isinstance(part, str) else f"<{part.face}>" if part.counts else f"~{part.face}~"
        for part in result.working
    ]
    return f"{' '.join(parts)} = {result.total}"


def test_a_roll_holds_each_die_the_arithmetic_and_the_expression_as_understood():
    assert roll(read("2D6+2 damage"), faces(3, 5)) == Roll((Die(6, 3), Die(6, 5), "+ 2"), 10, "2d6 + 2")


@pytest.mark.parametrize(
    ("line", "script", "working"),
    [
        ("d8[sword]+d6", (7, 2), "<7> + <2> = 9"),
        ("1+d6*2", (4,), "1 + <4> × 2 = 9"),
        ("(d6+6)*5", (1,), "( <1> + 6 ) × 5 = 35"),
        ("10-d6-1", (4,), "10 − <4> − 1 = 5"),
        ("2d6x10", (1, 2), "( <1> <2> ) × 10 = 30"),
        ("d20-2d4", (9, 1, 2), "<9> − ( <1> <2> ) = 6"),
        ("-2d4", (1, 2), "− ( <1> <2> ) = -3"),
    ],
)
def test_the_working_reads_as_ordinary_arithmetic(line, script, working):
    assert shown(line, *script) == working


def test_division_rounds_down_even_below_zero():
    assert shown("d6/2", 5) == "<5> ÷ 2 = 2"
    assert shown("(d6-6)/2", 3) == "( <3> − 6 ) ÷ 2 = -2"


def test_dropped_dice_stay_where_they_landed():
    assert shown("4d6kh3", 2, 6, 2, 5) == "<2> <6> ~2~ <5> = 13"
    assert shown("2d20kl", 17, 4) == "~17~ <4> = 4"


def test_a_group_keeps_whole_members():
    assert shown("{2d6,d8+1}kh1", 3, 3, 6) == "{ ~3~ ~3~ , <6> + 1 }kh1 = 7"


def test_a_d66_is_a_d6_for_tens_and_a_d6_for_units():
    assert shown("d66", 3, 5) == "<3> × 10 + <5> = 35"


def test_fudge_dice_show_minus_one_to_one():
    assert shown("3dF", 1, 2, 3) == "<-1> <0> <1> = 0"


def test_a_die_rerolled_once_stands_whatever_it_shows():
    assert shown("2d6ro1", 1, 1, 4) == "~1~ <1> <4> = 5"


def test_a_die_rerolled_always_goes_on_until_it_shows_another_face():
    assert shown("d6rr1", 1, 1, 4) == "~1~ ~1~ <4> = 4"


def test_rerolls_that_nearly_never_end_show_a_few_dice_each():
    result = roll(read("100d1000rr<1000"), seeded(1))
    assert result.total == 100_000
    assert len(result.working) <= 400


def test_an_exploding_die_adds_another_which_can_explode_too():
    assert shown("2d6!", 6, 6, 1, 3) == "<6> <6> <1> <3> = 16"


def test_a_die_is_kept_or_dropped_with_its_explosions():
    assert shown("2d6!!kl1", 6, 1, 5) == "~6~ ~1~ <5> = 5"


def test_a_whole_roll_stops_exploding_after_a_hundred_explosions():
    result = roll(read("2d6!+d6!"), lambda sides: sides)
    assert result.total == 6 * (3 + 100)
