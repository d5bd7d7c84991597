"""Changing what is written on a sheet."""

from functools import partial

from django import forms
from django.shortcuts import get_object_or_404

from campaign.access import Viewer
from campaign.feed import posting
from campaign.feed.audience import gms_and
from campaign.history import versions
from campaign.history.versions import LongText, Restorable
from campaign.models import Member
from campaign.web.edits import CHANGE, Edit, NumberField, ProseField, clean
from campaign.web.forms import LineField
from characters import access
from characters.health import hit_points
from characters.health.entries import CONDITION
from characters.models import Character, Stash
from characters.sheet import stats
from characters.sheet.entries import SKILL_CHANGE, WORD
from rules.dice import Roller
from rules.parts import spell_cards
from rules.refusal import Refusal
from rules.sheet import Stat
from rules.sheet_limits import (
    HIGHEST_LEVEL,
    LONGEST_DESCRIPTION,
    LONGEST_NAME,
    LONGEST_NOTES,
    LONGEST_TRAIT,
    MOST_COUNTED,
    MOST_HP,
    MOST_SKILLS,
    MOST_WORDS,
)

FIELDS: dict[str, forms.Field] = {
    "name": LineField(label="Name", max_length=LONGEST_NAME),
    "description": LineField(label="Description", max_length=LONGEST_DESCRIPTION, required=False),
    "level": NumberField("Level", 0, HIGHEST_LEVEL),
    "xp": NumberField("XP", 0, MOST_COUNTED),
    "hp": NumberField("HP", 0, MOST_HP),
    "max_hp": NumberField("Maximum HP", 1, MOST_HP),
    "gold": NumberField("Gold", 0, MOST_COUNTED),
    "notes": ProseField("Notes", LONGEST_NOTES),
    "private_notes": ProseField("Private notes", LONGEST_NOTES),
}
NOTES = {"notes": "notes", "private_notes": "private-notes"}  # and the kind of each one's versions
COUNTERS = ("hp", "gold", "xp")


def save(member: Member, character: Character, edit: Edit, roller: Roller) -> None:
    if edit.name == "hp" and character.shown_hp != character.hp and "+" not in edit.typed:
        _set_field(character, edit)  # the sheet shows another HP for now, so lowering this isn't damage
    elif edit.name in COUNTERS and edit.is_change:
        adjust(member, character, edit.name, clean(CHANGE, edit.typed), roller)
    elif edit.name == "hp" and (shown := character.shown_hp) and edit.over(character.hp, FIELDS["hp"]) == 0:
        hit_points.change_quietly(member, character, -shown, roller)
    elif edit.name in NOTES:
        _write_notes(
            member, character, edit.name, edit.over(getattr(character, edit.name), FIELDS[edit.name])
        )
    elif edit.name.startswith(stats.SKILL):
        _set_skill(member, character, edit)
    elif stat := character.system.stats.get(edit.name):
        _set_stat(member, character, edit, stat)
    elif label := character.system.traits.get(edit.name):
        field = LineField(label=label, max_length=LONGEST_TRAIT, required=False)
        character.traits[edit.name] = edit.over(character.traits.get(edit.name, ""), field)
        character.save(update_fields=["traits"])
    else:
        _set_field(character, edit)


def adjust(member: Member, character: Character, counter: str, amount: int, roller: Roller) -> None:
    """Add to a counter as it stands now, so that two people changing it at once both count."""
    if counter == "hp":
        hit_points.change_quietly(member, character, amount, roller)
    else:
        add_to(character, counter, amount)


def add_to(owner: Character | Stash, counter: str, amount: int) -> None:
    held, field = getattr(owner, counter), FIELDS[counter]
    if held + amount < 0:
        raise Refusal(f"{field.label}: {owner} has only {held:,}, so {-amount:,} can’t be taken off.")
    setattr(owner, counter, clean(field, str(held + amount)))
    owner.save(update_fields=[counter])


def _set_stat(member: Member, character: Character, edit: Edit, stat: Stat) -> None:
    before = character.stats[edit.name]
    stats.set_stat(character, edit, stat)
    character.save(update_fields=["stats"])
    if stat.states and (after := character.stats[edit.name]) != before:
        posting.post(member, CONDITION(f"is now {stat.states[after].lower()}"), character=character)


def _set_field(character: Character, edit: Edit) -> None:
    stats.set_field(character, edit, FIELDS)
    character.save(update_fields=[edit.name])


def _write_notes(member: Member, character: Character, name: str, text: str) -> None:
    versions.keep(member, _notes(character, name), text)
    setattr(character, name, text)
    character.save(update_fields=[name])


def _notes(character: Character, name: str) -> LongText:
    """Earlier versions stay private to the player of the time, even if the character is handed on."""
    readers = gms_and(character.player_id)
    return LongText(character.campaign_id, NOTES[name], character.uid, getattr(character, name), readers)


def keep_notes(member: Member, before: Character, after: Character) -> None:
    """For a change that wasn't typed, such as an undo."""
    for name in NOTES:
        versions.keep(member, _notes(before, name), getattr(after, name))


@versions.finds("notes")
def _find_notes(viewer: Viewer, uid: str) -> Restorable:
    return _restorable(viewer, uid, "notes")


@versions.finds("private-notes")
def _find_private_notes(viewer: Viewer, uid: str) -> Restorable:
    return _restorable(viewer, uid, "private_notes")


def _restorable(viewer: Viewer, uid: str, name: str) -> Restorable:
    character = get_object_or_404(access.party(viewer), uid=uid)
    access.check_controls(viewer.member, character)
    write = partial(_write_notes, viewer.member, character, name)
    field = FIELDS[name]
    return Restorable(_notes(character, name), f"{character}: {field.label}", write, partial(clean, field))


def _set_skill(member: Member, character: Character, edit: Edit) -> None:
    skill = edit.name.removeprefix(stats.SKILL)
    before = character.skills.get(skill)
    stats.set_skill(character, edit, character.system.skill_dice)
    if (after := character.skills[skill]) != before:
        _skills_changed(member, character, f"now has {skill} d{after} (was d{before})")


def add_skill(member: Member, character: Character, skill: str) -> None:
    if skill.casefold() in map(str.casefold, character.skills):
        raise Refusal(f"{character} already has {skill}. Tap its die to change it.")
    if len(character.skills) >= MOST_SKILLS:
        raise Refusal(f"A sheet holds at most {MOST_SKILLS} skills. Remove one first.")
    character.skills[skill] = character.system.skill_dice[0]
    _skills_changed(member, character, f"learns {skill} d{character.skills[skill]}")


def remove_skill(member: Member, character: Character, skill: str) -> None:
    if skill in character.system.common_skills:
        raise Refusal(f"Every character has {skill}, so it can’t be removed.")
    if sides := character.skills.pop(skill, None):
        _skills_changed(member, character, f"forgets {skill} d{sides}")


def _skills_changed(member: Member, character: Character, news: str) -> None:
    character.save(update_fields=["skills"])
    posting.post(member, SKILL_CHANGE(news), character=character)


def learn_words(member: Member, character: Character, words: list[str]) -> list[str]:
    """Returns those that were new."""
    new = spell_cards.unknown_words(words, character.words)
    if len(character.words) + len(new) > MOST_WORDS:
        raise Refusal(f"A character knows at most {MOST_WORDS} magic words. Remove some first.")
    if new:
        character.words += new
        character.save(update_fields=["words"])
        news = f"learns the magic word{'s' if len(new) > 1 else ''} {', '.join(new)}"
        posting.post(member, WORD(news), character=character)
    return new


def forget_word(member: Member, character: Character, word: str) -> None:
    if word in character.words:
        character.words.remove(word)
        character.save(update_fields=["words"])
        posting.post(member, WORD(f"forgets the magic word {word}"), character=character)
