"""Resource dice: a supply is a die that shrinks as it is used. Any system may borrow them."""

from rules.dice import Die, Roll, Roller, Tone, Verdict

SIZES = (4, 6, 8, 10, 12)
GONE = 0


def use(sides: int, roller: Roller) -> tuple[int, Roll]:
    """On 1 or 2 the die steps down, and after d4 it is gone. That last use still works."""
    die = Die(sides, roller(sides))
    left = (GONE, *SIZES)[SIZES.index(sides)] if die.face <= 2 else sides
    if left == sides:
        verdict = Verdict(f"Still d{sides}", Tone.GOOD)
    else:
        verdict = Verdict(f"Down to d{left}", Tone.MIXED) if left else Verdict("That was the last", Tone.BAD)
    return left, Roll((die,), die.face, f"about {mean_uses(left)} uses left" if left else "", verdict=verdict)


def mean_uses(sides: int) -> int:
    """On average, a die of each size lasts half as many uses as it has sides."""
    return sum(size // 2 for size in SIZES if size <= sides)
