import random


def faces(*script):
    """A roller that lands on these faces in turn, and fails on one that the die doesn't have."""
    remaining = list(script)

    def roll(sides):
        assert remaining, "more dice were rolled than the test expected"
        face = remaining.pop(0)
        assert 1 <= face <= sides, f"a d{sides} has no {face}"
        return face

    return roll


def seeded(seed):
    generator = random.Random(seed)
    return lambda sides: generator.randint(1, sides)
