"""Making a character."""

from dataclasses import replace
from typing import Any

from campaign.feed import posting
from campaign.models import Campaign, Member
from characters.gear import carrying
from characters.models import Character, Draft, Spell
from characters.roster.entries import ARRIVAL, CREATION
from rules.dice import Roller
from rules.parts.creation import Answers, roll_answer
from rules.parts.gear import Gear
from rules.refusal import Refusal
from rules.sheet import Sheet

MOST_CHARACTERS = 500
MOST_IN_THE_PARTY = 100  # the dashboard draws them all


def create(player: Member, answers: Answers, roller: Roller) -> Character:
    campaign = player.campaign
    rolled = {key: str(roll["total"]) for key, roll in drafted(player).items()}
    new = campaign.system.create(rolled | {key: answer for key, answer in answers.items() if answer}, roller)
    Draft.objects.filter(member=player).delete()
    character = enrol(
        player, new.sheet, name=new.name, description=new.description, gold=new.gold, words=list(new.words)
    )
    for item in new.kit:
        carrying.add(character, item)
    for spell in new.spells:
        character.spells.create(name=spell, state=Spell.State.KNOWN)
    posting.post(player, ARRIVAL("joins the party"), character=character, rolls=new.rolls)
    return character


def enrol(player: Member, sheet: Sheet, **written: Any) -> Character:
    if player.campaign.characters.count() >= MOST_CHARACTERS:
        raise Refusal(f"A campaign holds at most {MOST_CHARACTERS} characters. Delete some for good first.")
    check_room_in_the_party(player.campaign)
    return player.campaign.characters.create(player=player, **_columns(sheet), **written)


def check_room_in_the_party(campaign: Campaign) -> None:
    if campaign.characters.filter(fate="").count() >= MOST_IN_THE_PARTY:
        raise Refusal(f"A party has at most {MOST_IN_THE_PARTY} characters. Retire someone first.")


def blank(campaign: Campaign) -> Character:
    """An unsaved character with only what every sheet has, and any pack that its slots are in."""
    system = campaign.system
    new = system.create({}, lambda sides: 1)
    kit: list[Gear] = []
    for item in new.kit:
        kit.append(replace(system.gear.stow(kit, item), id=len(kit) + 1))
    skills = dict.fromkeys(system.common_skills, system.skill_dice[0])
    character = Character(campaign=campaign, **_columns(replace(new.sheet, skills=skills, traits={})))
    character.gear = tuple(item for item in kit if item.id in {other.inside for other in kit})
    return character


def _columns(sheet: Sheet) -> dict[str, Any]:
    return {"hp": sheet.hp, "max_hp": sheet.max_hp} | {
        name: dict(getattr(sheet, name)) for name in ("stats", "skills", "traits")
    }


def roll_ahead(player: Member, roller: Roller) -> None:
    """Roll the numbers in the open, so that the rest of the character can be chosen to suit them."""
    steps = player.campaign.system.creation_steps()
    rolls = {q.key: roll_answer(q, roller) for step in steps for q in step.questions if q.dice}
    if not rolls:
        raise Refusal("Under these rules the dice come last.")
    Draft.objects.update_or_create(member=player, defaults={"rolls": posting.stored(rolls)})
    posting.post(player, CREATION(), rolls=list(rolls.values()))


def drafted(player: Member) -> dict[str, Any]:
    return Draft.objects.filter(member=player).values_list("rolls", flat=True).first() or {}
