"""Magic words, and what a new spell costs. Any system may use two-sided spell cards."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rules.dice import Tone, Verdict
from rules.parts.gear import MATERIALS, Gear
from rules.parts.house_rules import Either, Names, Number, house_rule
from rules.refusal import Refusal

AS_INTENDED = Verdict("As intended", Tone.GOOD)
TWISTED = Verdict("The card turns", Tone.BAD)
CARDS = "Spell cards"
PRICE = Number(0, 1_000_000)
LONGEST_WORD = 40
# Combining marks are not \w, and many scripts can't spell a word without them.
WORD = re.compile(r"[^\s!-&(-/:-@\[-`{-~\u2000-\u2018\u201a-\u206f·¡¿«»、。]+")
POSSESSIVE = re.compile(r"['’]s$", re.I)

LINKING_WORDS = ("a", "an", "and", "at", "by", "for", "from", "in", "into", "of", "on", "the", "to", "with")


def split_words(text: str) -> list[str]:
    words = [POSSESSIVE.sub("", word).strip("'’") for word in WORD.findall(text)]
    if any(len(word) > LONGEST_WORD for word in words):
        raise Refusal(f"A magic word is at most {LONGEST_WORD} letters long.")
    return [word[0].upper() + word[1:] for word in words if word]


def unknown_words(words: Iterable[str], known: Iterable[str]) -> list[str]:
    """Those of `words` that aren't known yet, each once, whatever their capitals."""
    seen = {word.casefold() for word in known}
    unknown = []
    for word in words:
        if word.casefold() not in seen:
            seen.add(word.casefold())
            unknown.append(word)
    return unknown


def spelling(name: str) -> tuple[str, ...]:
    """Equal for names that differ only in capitals, spacing or punctuation."""
    return tuple(word.casefold() for word in split_words(name))


@dataclass(frozen=True)
class Pricing:
    base: int = 250
    words_included: int = 2
    per_extra_word: int = 250
    linking_words: tuple[str, ...] = LINKING_WORDS
    first_is_free: bool = True

    def magic_words(self, name: str) -> list[str]:
        return [word for word in split_words(name) if word.casefold() not in self.linking_words]

    def price(self, name: str) -> int:
        """The base price, and more for each word past the second. Linking words are free."""
        words = len(self.magic_words(name))
        if not words:
            raise Refusal("A spell’s name needs a magic word. Linking words such as “of” don’t count.")
        return self.base + self.per_extra_word * max(words - self.words_included, 0)


@dataclass(frozen=True)
class SpellCardOptions:
    spell_price: int = house_rule(Pricing.base, CARDS, "A new spell costs, in gp", PRICE, ours=False)
    word_price: int = house_rule(
        Pricing.per_extra_word, CARDS, "Each word past the second costs, in gp", PRICE, ours=False
    )
    linking_words: tuple[str, ...] = house_rule(LINKING_WORDS, CARDS, "Free linking words", Names(most=100))
    first_spell_is_free: bool = house_rule(True, CARDS, "A character’s first spell is free", Either())

    @property
    def pricing(self) -> Pricing:
        return Pricing(
            base=self.spell_price,
            per_extra_word=self.word_price,
            linking_words=tuple(word.casefold() for word in self.linking_words),
            first_is_free=self.first_spell_is_free,
        )


@dataclass(frozen=True)
class Payment:
    gold: int = 0
    materials: tuple[Gear, ...] = ()  # each with the quantity that is spent

    @property
    def in_materials(self) -> int:
        return sum(item.value * item.quantity for item in self.materials)


def pay(price: int, offered: Sequence[Gear]) -> Payment:
    """Spends as few materials as cover the price, at their value. Gold makes up the rest."""
    owed = price
    spent = []
    for item in sorted(offered, key=lambda item: -item.value):
        if item.kind != MATERIALS or not item.value:
            raise Refusal(f"{item.name} can’t pay for a spell. Only magical materials with a value can.")
        needed = min(item.quantity, -(-owed // item.value))
        if needed:
            spent.append(replace(item, quantity=needed))
            owed = max(owed - needed * item.value, 0)
    return Payment(owed, tuple(spent))
