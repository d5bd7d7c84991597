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


class LoadedDice:
    """Stands in for the server's entropy: the faces that were loaded come first, and then seeded ones."""

    def __init__(self):
        self.loaded = []
        self.unloaded = seeded(0)

    def load(self, *script):
        self.loaded += script

    def randint(self, lowest, sides):
        return faces(self.loaded.pop(0))(sides) if self.loaded else self.unloaded(sides)
