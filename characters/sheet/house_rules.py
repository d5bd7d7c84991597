"""Keeping a sheet within the house rules as they change."""

from campaign.feed import posting
from characters.gear.entries import GEAR
from characters.models import Character
from rules.parts.gear import NOT_CARRIED


def conform(character: Character) -> None:
    """Skills are only ever added, and gear is only ever put down."""
    system = character.system
    spelled = {skill.casefold(): skill for skill in system.common_skills}
    own = {spelled.get(skill.casefold(), skill): sides for skill, sides in character.skills.items()}
    skills = dict.fromkeys(system.common_skills, system.skill_dice[0]) | own
    if skills != character.skills:
        character.skills = skills
        character.save(update_fields=["skills"])
    if spilled := system.gear.overflow(character.gear):
        items = character.items.filter(pk__in=[item.id for item in spilled if item.id])
        items.update(zone=NOT_CARRIED, inside=None, rounds_to_fetch=None)
        news = f"has no room for {', '.join(map(str, spilled))}: now under Not carried"
        posting.post(character.player, GEAR(news), character=character)
