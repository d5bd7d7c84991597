"""From tokens to terms, by recursive descent.

sum     = product {("+" | "-") product}
product = factor {("*" | "x" | "/") factor}
factor  = ["+" | "-"] (pool | number | "(" sum ")" | group) ["[" note "]"]
pool    = [count] "d" sides {reroll | explode} [keep]
group   = "{" sum "," sum {"," sum} "}" [keep]
"""

import re
from dataclasses import replace

from rules.dice.notation import tokens
from rules.dice.notation.expression import (
    FUDGE,
    MAX_DEPTH,
    MAX_DICE,
    MAX_SIDES,
    TENS_AND_UNITS,
    Annotated,
    Bracketed,
    Group,
    Keep,
    Negative,
    Number,
    Operation,
    Operator,
    Pool,
    Term,
)
from rules.dice.notation.label import DASH_BEFORE_LABEL, check_note
from rules.refusal import Refusal


def parse(scanner: tokens.Scanner) -> Term:
    """Takes as much as makes an expression, and leaves the rest in the scanner."""
    return _Parser(scanner).sum()


class _Parser:
    def __init__(self, scanner: tokens.Scanner) -> None:
        self.scanner = scanner
        self.depth = 0
        self.dice = 0

    def sum(self) -> Term:
        term = self.product()
        while not self.scanner.peek(DASH_BEFORE_LABEL) and (sign := self.scanner.take(tokens.SIGN)):
            adds, right = sign[0] == "+", self.product()
            if isinstance(right, Negative):  # d20+-1, as macros write it, is d20 minus 1
                adds, right = not adds, right.inner
            term = Operation(term, Operator.PLUS if adds else Operator.MINUS, right)
        return term

    def product(self) -> Term:
        term = self.factor()
        while sign := self.scanner.take(tokens.TIMES_OR_DIVIDE):
            term = Operation(term, Operator.DIVIDE if sign[0] == "/" else Operator.TIMES, self.factor())
        return term

    def factor(self) -> Term:
        sign = self.scanner.take(tokens.SIGN)
        term = self.operand()
        if found := self.scanner.take(tokens.NOTE):
            note = self.scanner.as_typed(found, "note")
            check_note(note)
            term = Annotated(term, note)
        return Negative(term) if sign and sign[0] == "-" else term

    def operand(self) -> Term:
        if dice := self.scanner.take(tokens.DICE):
            return self.pool(dice)
        if number := self.scanner.take(tokens.NUMBER):
            return Number(int(number[0]))
        if self.scanner.take("("):
            inner = self.nested()
            self.close(")")
            return Bracketed(inner)
        if self.scanner.take("{"):
            return self.group()
        if not self.scanner.done:
            raise Refusal("A roll starts with dice, such as 2d6+1.")
        raise Refusal(
            f"A number or a die must follow “{self.scanner.done}”, as in 2d6+1. A label goes after a #."
        )

    def nested(self) -> Term:
        if self.depth == MAX_DEPTH:
            raise Refusal(f"Brackets go at most {MAX_DEPTH} deep. Take some out.")
        self.depth += 1
        term = self.sum()
        self.depth -= 1
        return term

    def close(self, bracket: str) -> None:
        if not self.scanner.take(bracket):
            raise Refusal(f"A bracket is still open after “{self.scanner.done}”. Close it with {bracket}.")

    def group(self) -> Group:
        members = [self.nested()]
        while self.scanner.take(","):
            members.append(self.nested())
        self.close("}")
        if len(members) == 1:
            raise Refusal("Braces hold two or more rolls with commas between them, as in {d6, d8}kh1.")
        return Group(tuple(members), self.keep(len(members)))

    def pool(self, dice: re.Match[str]) -> Pool:
        # d20+5 d8 is two rolls on one line far more often than it is d20 + 5d8.
        if self.dice and dice["gap"] and not dice["sides"][0].isspace():
            raise Refusal(
                f"“{self.scanner.as_typed(dice)}” could be one thing or two. Close the gap, or put a + in it."
            )
        pool = Pool(self.count(dice["count"]), _kind(dice["sides"].strip()))
        compounds = False
        while True:
            if found := self.scanner.take(tokens.REROLL):
                pool = _rerolling(pool, found)
            elif found := self.scanner.take(tokens.EXPLODE):
                pool, compounds = _exploding(pool, found), found["how"] == "!!"
            else:
                break
        keep = self.keep(pool.count)
        if keep and pool.explodes and not compounds:
            raise Refusal(
                "With ! it isn't clear whether an extra die is kept on its own. "
                "Use !! to add it to the die that exploded, as in 4d6!!kh3."
            )
        return replace(pool, keep=keep)

    def count(self, digits: str | None) -> int:
        count = int(digits or 1)
        if count == 0:
            raise Refusal("That is no dice at all. Roll at least one, as in 1d6.")
        self.dice += count
        if self.dice > MAX_DICE:
            raise Refusal(f"A roll has at most {MAX_DICE} dice. Split it into smaller rolls.")
        return count

    def keep(self, among: int) -> Keep | None:
        found = self.scanner.take(tokens.KEEP)
        if not found:
            return None
        if any(map(self.scanner.peek, (tokens.REROLL, tokens.EXPLODE, tokens.KEEP))):
            raise Refusal("Keep or drop just once, after any reroll or explosion, as in 4d6ro1kh3.")
        how, count = found["how"], int(found["count"] or 1)
        if how.startswith("k"):
            if not 1 <= count <= among:
                raise Refusal(f"You can't keep {count} out of {among}. Keep at least 1 and at most {among}.")
            return Keep(count, highest=how != "kl")
        if count >= among:
            raise Refusal(f"Dropping {count} out of {among} leaves nothing. Roll more, or drop fewer.")
        return Keep(among - count, highest=how != "dh")


def _kind(sides: str) -> str:
    if sides == "f":
        return FUDGE
    if sides == "%":
        return "100"
    if not 1 <= int(sides) <= MAX_SIDES:
        raise Refusal(f"There is no d{sides}: a die has from 1 to {MAX_SIDES:,} sides.")
    return str(int(sides))


def _rerolling(pool: Pool, found: re.Match[str]) -> Pool:
    if found["how"] == "r":  # once in Foundry, for ever in Roll20
        raise Refusal("Say which reroll you mean: ro rerolls once (2d6ro1), and rr keeps rerolling (2d6rr1).")
    if pool.rerolls:
        raise Refusal("Dice take one reroll rule. For several faces use a comparison, as in 2d6ro<=2.")
    return replace(pool, rerolls=_faces(pool, found, default=1), rerolls_once=found["how"] == "ro")


def _exploding(pool: Pool, found: re.Match[str]) -> Pool:
    if pool.explodes:
        raise Refusal("Dice take one explosion rule. For several faces use a comparison, as in d6!>=5.")
    return replace(pool, explodes=_faces(pool, found, default=pool.faces[-1]))


def _faces(pool: Pool, found: re.Match[str], default: int) -> range:
    """The faces that a reroll or an explosion applies to."""
    if pool.kind in (FUDGE, TENS_AND_UNITS):
        raise Refusal(f"A d{pool.kind} can't be rerolled or explode. Leave out “{found[0]}”.")
    face, sides = int(found["face"] or default), int(pool.kind)
    lowest, highest = {
        "<": (1, face - 1),
        "<=": (1, face),
        "≤": (1, face),
        ">": (face + 1, sides),
        ">=": (face, sides),
        "≥": (face, sides),
    }.get(found["comparison"], (face, face))
    faces = range(max(lowest, 1), min(highest, sides) + 1)
    if not faces:
        raise Refusal(f"“{found[0]}” fits no face of a d{sides}. Its faces run from 1 to {sides}.")
    return faces
