"""Characters joining the party, changing hands and leaving it."""

from dataclasses import replace
from typing import Any

from django.core.exceptions import PermissionDenied

from campaign import feed, hub, pictures
from campaign.audience import gms_and
from campaign.edits import Edit
from campaign.forms import LineField
from campaign.models import Campaign, Member
from campaign.topics import DESK, DRAFT, PROMPTS, ROSTER
from characters import gear
from characters.models import Character, Draft, Spell
from rules.creation import Answers, roll_answer
from rules.dice import Roller
from rules.gear import NOT_CARRIED, Gear
from rules.refusal import Refusal
from rules.sheet import Sheet

MOST_CHARACTERS = 500
EPITAPH = LineField(label="Epitaph", max_length=200, required=False)


def create(player: Member, answers: Answers, roller: Roller) -> Character:
    campaign = player.campaign
    rolled = {key: str(roll["total"]) for key, roll in drafted(player).items()}
    new = campaign.system.create(rolled | {key: answer for key, answer in answers.items() if answer}, roller)
    Draft.objects.filter(member=player).delete()
    character = enrol(
        player, new.sheet, name=new.name, description=new.description, gold=new.gold, words=list(new.words)
    )
    for item in new.kit:
        gear.add(character, item)
    for spell in new.spells:
        character.spells.create(name=spell, state=Spell.State.KNOWN)
    feed.post(player, "arrival", "joins the party", character=character, rolls=new.rolls)
    character.changed(ROSTER)
    return character


def enrol(player: Member, sheet: Sheet, **written: Any) -> Character:
    if player.campaign.characters.count() >= MOST_CHARACTERS:
        raise Refusal(f"A campaign holds at most {MOST_CHARACTERS} characters. Delete some for good first.")
    return player.campaign.characters.create(player=player, **_columns(sheet), **written)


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
    Draft.objects.update_or_create(member=player, defaults={"rolls": feed.stored(rolls)})
    feed.post(player, "creation", "rolls up a character", rolls=list(rolls.values()))
    hub.changed(player.campaign_id, DRAFT, audience=gms_and(player.pk))


def drafted(player: Member) -> dict[str, Any]:
    return Draft.objects.filter(member=player).values_list("rolls", flat=True).first() or {}


def hand_over(gm: Member, character: Character, player: Member) -> None:
    if character.player_id != player.pk:
        character.player = player
        character.save(update_fields=["player"])
        feed.post(gm, "table", f"hands {character} to {player}")
        character.changed(PROMPTS, ROSTER)


def put_away(member: Member, character: Character, fate: Character.Fate) -> None:
    if fate == Character.Fate.DEAD and not member.is_gm:
        raise PermissionDenied("Only the GM declares a death.")
    if character.died and not member.is_gm:
        raise PermissionDenied("Only the GM moves the dead.")
    news = {
        Character.Fate.DEAD: "dies",
        Character.Fate.RETIRED: "retires",
        Character.Fate.DELETED: "is deleted",
    }
    _set_fate(member, character, fate, news[fate])


def purge(character: Character) -> None:
    if character.fate != Character.Fate.DELETED:
        raise Refusal(f"Delete {character} first. Then they can be deleted for good.")
    character.changed()
    character.campaign.pictures.filter(uid=character.portrait).delete()
    character.campaign.changes.filter(subject=character.uid).delete()
    Character.objects.filter(pk=character.pk).delete()


def write_epitaph(character: Character, edit: Edit) -> None:
    character.epitaph = edit.over(character.epitaph, edit.field_among({"epitaph": EPITAPH}))
    character.save(update_fields=["epitaph"])
    character.changed()


def set_portrait(character: Character, redrawn: pictures.Redrawn | None) -> None:
    character.campaign.pictures.filter(uid=character.portrait).delete()
    character.portrait = pictures.store(character.campaign, redrawn).uid if redrawn else ""
    character.save(update_fields=["portrait"])
    character.changed()


def bring_back(member: Member, character: Character) -> None:
    if character.died and not member.is_gm:
        raise PermissionDenied("Only the GM brings back the dead.")
    if character.fate:
        _set_fate(member, character, "", "rejoins the party")


def _set_fate(member: Member, character: Character, fate: str, news: str) -> None:
    character.fate = fate
    character.died = fate == Character.Fate.DEAD or (character.died and bool(fate))
    character.save(update_fields=["fate", "died"])
    character.items.update(rounds_to_fetch=None)
    feed.post(member, "fate", news, character=character, fate=fate)
    character.changed(DESK, PROMPTS, ROSTER)


def conform(character: Character) -> None:
    """Follow a change in the house rules. Skills are only ever added, and gear is only ever put down."""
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
        feed.post(character.player, "gear", news, character=character)
