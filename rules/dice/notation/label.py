"""The words around the dice.

Words that look like more of the roll are refused: taking them for a label would roll something other
than what was meant. After a #, anything goes.
"""

import re
import unicodedata

from rules.dice.notation.tokens import DIE, LETTER, plain
from rules.refusal import Refusal

_AMOUNT = r"(?:[0-9]+|(?:one|two|three|four|five|six|ten|half)\b)"
_STAT = (
    r"(?:str|dex|con|int|wis|cha|strength|dexterity|charisma|pluck|level|lvl|armou?r|"
    r"prof|mod|modifier|bonus|penalty)\b"
)

# The dash in "d20 - sneaking past" is punctuation. In "d20 - str" and "d20-sneak" it may be a minus.
DASH_BEFORE_LABEL = re.compile(rf"(?<=\s)-\s+(?={LETTER}{{3}})(?!{DIE}|{_AMOUNT}|[^#]*\b{_STAT})")

_SEPARATOR = re.compile(r"\s*(?:[,:;]|\.+|-(?=\s))?\s*")
_ORDINAL = re.compile(r"[0-9]+(?:st|nd|rd|th)\b")
_DICE = re.compile(rf"(?<!{LETTER})(?<!'){DIE}|^d$")
_ADVANTAGE = re.compile(r"\b(?:adv|dis|disadv|(?:dis)?advantage)\b")

_SLIPS = (
    (_DICE, "looks like more dice. Join them on with +, or roll them separately"),
    (
        re.compile(
            rf"\+\s*\w|(?<![0-9])[-*/]\s*[0-9]|\bx\s*[0-9]"
            rf"|\b(?:plus|minus|times|(?:divided|multiplied)\s+by)\s+(?:{_AMOUNT}|{_STAT})|^(?:plus|minus)\b"
        ),
        "looks like more arithmetic. Put it with the dice, in numbers, as in d20+2",
    ),
    (
        re.compile(rf"\b(?:keep|drop|take)\s*(?:the\s+)?(?:{_AMOUNT}|(?:high|low)(?:est|er)?\b|best|worst)"),
        "looks like keeping or dropping dice. That is written 4d6kh3 or 4d6dl1",
    ),
    (
        re.compile(rf"^(?:re-?roll(?:ing)?\s*(?:{_AMOUNT}|ones\b|[<>])|explod(?:e|es|ing)(?:$|\s+on\b))"),
        "looks like a reroll or an explosion. Those are written 2d6ro1 and d6!",
    ),
    (
        re.compile(r"^(?:k[hl]|p[hl]|r[ora]|c[sf]|min?|max?|e)[<>=]*[0-9]"),
        "looks like a modifier that doesn't fit here. Dice take kh, kl, dh, dl, ro, rr and !",
    ),
)


def read_label(rest: str, *, keeps: bool) -> str:
    """The label in what follows the dice. `keeps` says whether they already keep the best or worst."""
    folded = plain(rest)
    if folded[:1].isalpha():
        raise Refusal(f"“{rest.split()[0]}” isn't dice notation. If it is a label, put a space before it.")
    start = separator.end() if (separator := _SEPARATOR.match(folded)) else 0
    words, hash_sign, _ = folded[start:].partition("#")
    if words:
        _check_words(words.strip(), rest.strip(), keeps=keeps)
    elif hash_sign:
        start += len(hash_sign)
    return " ".join(rest[start:].split())


def check_note(note: str) -> None:
    folded = plain(note)
    if not re.search(LETTER, _DICE.sub("", folded)):
        raise Refusal("Square brackets hold a note in words, as in d8[sword]. Use round ones for arithmetic.")


def _check_words(words: str, typed: str, *, keeps: bool) -> None:
    def refusal(reason: str) -> Refusal:
        return Refusal(f"“{typed}” {reason}. If it is only a label, put a # before it.")

    for slip, reason in _SLIPS:
        if slip.search(words):
            raise refusal(reason)
    if not keeps and _ADVANTAGE.search(words):
        raise refusal("doesn't change the dice. Roll 2d20kh for advantage, or 2d20kl for disadvantage")
    if words[0] in "<>=≤≥":
        raise refusal("looks like a target. Roll without it, and compare the total")
    if words[0] in ")]}":
        raise refusal("closes a bracket that was never opened. Take it out")
    if not _starts_with_a_word(words):
        raise refusal("doesn't fit the roll. Use whole numbers, joined by +, -, x or /")


def _starts_with_a_word(words: str) -> bool:
    opening = words.lstrip("(\"'“‘«¿¡")
    if not opening:
        return False
    is_emoji = unicodedata.category(opening[0]) == "So"
    return opening[0].isalpha() or is_emoji or bool(_ORDINAL.match(opening))
