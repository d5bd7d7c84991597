"""A spell costs all current HP, or 1 CHA. Paying never forces a save."""

from dataclasses import replace

from rules.dice import Roll, Roller, Tone, signed
from rules.parts.casting import Way
from rules.parts.spell_cards import AS_INTENDED, TWISTED
from rules.refusal import Refusal
from rules.sets.the_house_rules import checks, damage, load
from rules.sets.the_house_rules.classes import ATTUNEMENT, BLOOD_MAGIC, EMPOWER
from rules.sets.the_house_rules.options import Options
from rules.sheet import Edge, Harm, Option, Sheet

MINOR = "minor"
BOOSTS = {"duration": "Double duration", "damage": "Maximum damage", "resistance": "Ignore resistance"}


class Prices:
    def __init__(self, options: Options) -> None:
        self.options = options

    def ways(self, sheet: Sheet, spell: str, *, settled: bool) -> list[Way]:
        abilities, hp = checks.abilities(sheet, self.options), load.effective_hp(sheet, self.options)
        ways = [Way("hp", f"{hp} HP", affordable=hp > 0), Way("cha", "1 CHA", sheet.stats["cha"] > 1)]
        if BLOOD_MAGIC in abilities:
            ways.append(Way("str", "1 STR", sheet.stats["str"] > 1))
        if settled and ATTUNEMENT in abilities and sheet.traits.get("attuned") == spell:
            ways.append(Way(MINOR, "Minor effect", affordable=True))
        return ways

    def boosts(self, sheet: Sheet) -> dict[str, str]:
        can_empower = EMPOWER in checks.abilities(sheet, self.options)
        return {key: f"+1 STR: {effect.lower()}" for key, effect in BOOSTS.items() if can_empower}

    def pay(self, sheet: Sheet, way: Way, boost: str) -> Harm:
        damage.check_can_act(sheet, self.options)
        if way.key == MINOR:
            return Harm(sheet, "A minor effect, free")
        if boost and boost not in self.boosts(sheet):
            raise Refusal("Strengthening a spell takes the Empower ability.")
        paid, account = sheet, []
        if way.key == "hp":
            if not way.affordable:
                raise Refusal(
                    "Paying with HP takes at least 1, and the encumbered have none. Pay 1 CHA, or rest."
                )
            paid = replace(paid, hp=0)
            account.append(f"HP {sheet.hp} → 0")
        for attribute, cost in (("cha", way.key == "cha"), ("str", (way.key == "str") + bool(boost))):
            if cost and (score := sheet.stats[attribute]) <= cost:
                raise Refusal(f"A spell never takes the last point of {attribute.upper()}.")
            if cost:
                paid = paid.with_stats(**{attribute: score - cost})
                account.append(f"{attribute.upper()} {score} → {score - cost}")
        return Harm(paid, " · ".join([*account, BOOSTS[boost]] if boost else account))


class BorrowedCards:
    """The first cast is a test, and 7 or more is the player's side."""

    def __init__(self, options: Options) -> None:
        self.pricing = options.pricing
        self.helpful = {skill.casefold() for skill in options.casting_skills}

    def first_cast_odds(self, sheet: Sheet, modifier: int) -> Option:
        test = self._test(sheet, modifier)
        label = f"d6 + d{test.sides}{signed(modifier) if modifier else ''}"
        return Option(test.key, label, test.option.any_success)

    def first_cast(self, sheet: Sheet, modifier: int, roller: Roller) -> tuple[bool, Roll]:
        test = self._test(sheet, modifier)
        roll = test.roll(roller)
        holds = roll.verdict is not None and roll.verdict.tone != Tone.BAD
        caption = f"{test.title}, {roll.caption}, needed 7+"
        return holds, replace(roll, caption=caption, verdict=AS_INTENDED if holds else TWISTED)

    def _test(self, sheet: Sheet, modifier: int) -> checks.Test:
        known = [skill for skill in sheet.skills if skill.casefold() in self.helpful]
        return checks.skill_test(
            sheet, max(known, key=sheet.skills.__getitem__, default=""), Edge(modifier=modifier)
        )
