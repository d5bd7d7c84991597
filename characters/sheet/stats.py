"""Editing a character or a creature in place. The caller saves it, and tells the table."""

from collections.abc import Mapping, Sequence

from django import forms

from campaign.web.edits import Edit, NumberField
from characters.models import Fighter
from rules.refusal import Refusal
from rules.sheet import Stat

SKILL = "skill:"  # how the name of a skill's field starts


def set_stat(fighter: Fighter, edit: Edit, stat: Stat) -> None:
    """A stat is edited as a number, or as the name of one of its states."""
    current = fighter.stats[edit.name]
    if stat.states:
        state = edit.over(stat.states[current], _choice(stat.label, stat.states))
        fighter.stats[edit.name] = stat.states.index(state)
    else:
        fighter.stats[edit.name] = edit.over(current, NumberField(stat.label, stat.lowest, stat.highest))
    if dying := fighter.system.dying:  # getting up stops the countdown to death
        fighter.stats = dict(dying.pass_time(fighter.sheet, 0).stats)


def set_skill(fighter: Fighter, edit: Edit, dice: Sequence[int]) -> None:
    skill = edit.name.removeprefix(SKILL)
    if skill not in fighter.skills:
        raise Refusal(f"{skill} isn’t on the sheet any more.")
    die = edit.over(f"d{fighter.skills[skill]}", _choice(skill, [f"d{sides}" for sides in dice]))
    fighter.skills[skill] = int(die.removeprefix("d"))


def set_field(fighter: Fighter, edit: Edit, fields: Mapping[str, forms.Field]) -> None:
    field = edit.field_among(fields)
    setattr(fighter, edit.name, edit.over(getattr(fighter, edit.name), field))


def _choice(label: str, options: Sequence[str]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=[(option, option) for option in options])
