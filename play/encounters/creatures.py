"""Adding foes and hirelings, changing them, and bringing the hidden into view."""

from collections import Counter
from dataclasses import replace

from django import forms

from campaign.feed import posting
from campaign.models import Campaign, Member
from campaign.models.accounts import fold
from campaign.web.edits import Edit, NumberField, ProseField
from campaign.web.forms import LineField
from characters.gear.carrying import DamageField
from characters.roster.entries import FATE
from characters.sheet import stats
from play.encounters.entries import FOE_EXIT, FOES, HIRELING
from play.models import Creature, SavedCreature
from rules.dice import Roller, notation
from rules.readers.creatures import LONGEST_NAME, Statblock, read_creature
from rules.refusal import Refusal
from rules.sheet_limits import MOST_HP

MOST_CREATURES = 100
MOST_SAVED = 500

FIELDS: dict[str, forms.Field] = {
    "name": LineField(label="Name", max_length=LONGEST_NAME),
    "hp": NumberField("HP", 0, MOST_HP),
    "max_hp": NumberField("Maximum HP", 1, MOST_HP),
    "damage": DamageField(label="Damage"),
    "note": ProseField("Note", 2000),
}


def add(gm: Member, line: str, roller: Roller, *, side: str = "", save: bool = False) -> None:
    """`side` is "hidden", "in-view" or "hireling". It yields to the line, but not to a saved creature."""
    campaign = gm.campaign
    block = _completed(campaign, read_creature(line, campaign.system.creatures), side)
    if block.hireling and block.hidden:
        raise Refusal("A hireling is on the party’s side, so they can’t be hidden from it.")
    if campaign.creatures.count() + block.count > MOST_CREATURES:
        raise Refusal(f"There can be at most {MOST_CREATURES} creatures at once. Remove some first.")
    if save:
        _save(campaign, block)
    added = [_create(campaign, block, roller) for _ in range(block.count)]
    if not block.hidden:
        reveal(gm, added)


def reveal(gm: Member, creatures: list[Creature]) -> None:
    for creature in creatures:
        creature.hidden, creature.number = False, _next_number(creature)
        creature.save()
    if creatures:
        who = counted(Counter(sorted(creature.name for creature in creatures)))
        if creatures[0].is_hireling:
            posting.post(gm, HIRELING(who), speaker="Hired:")
        else:
            posting.post(gm, FOES(foes=who, creatures=by_uid(creatures)), speaker="Enter:")


def counted(names: Counter[str]) -> str:
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in names.items())


def by_uid(creatures: list[Creature]) -> dict[str, str]:
    """For an entry, so that a recap can follow each of them."""
    return {creature.uid: creature.name for creature in creatures}


def _next_number(creature: Creature) -> int:
    """Among those in view that share its name. One that is alone has none."""
    namesakes = creature.campaign.creatures.filter(name=creature.name, hidden=False).exclude(pk=creature.pk)
    namesakes.filter(number=0).update(number=1)
    last = max(namesakes.values_list("number", flat=True), default=0)
    return last + 1 if last else 0


def edit(creature: Creature, edit: Edit) -> None:
    vocabulary = creature.system.creatures
    name = creature.name
    if stat := vocabulary.stats.get(edit.name):
        stats.set_stat(creature, edit, stat)
    elif edit.name.removeprefix(stats.SKILL) in vocabulary.skills:
        stats.set_skill(creature, edit, vocabulary.skill_dice)
    else:
        stats.set_field(creature, edit, FIELDS)
    if creature.name != name and not creature.hidden:
        creature.number = _next_number(creature)
    creature.save()


def remove(gm: Member, creature: Creature, *, dead: bool = False) -> None:
    if creature.is_hireling and dead:
        posting.post(gm, FATE("dies", fate="dead"), character=creature)
    elif creature.is_foe and not creature.hidden:
        news = FOE_EXIT(creature, creatures=by_uid([creature]), down=not creature.can_act)
        posting.post(gm, news, speaker="Exit:")
    creature.delete()


def forget(saved: SavedCreature) -> None:
    saved.delete()


def _saved_as(campaign: Campaign, name: str) -> SavedCreature | None:
    return next((saved for saved in campaign.saved_creatures.all() if fold(saved.name) == fold(name)), None)


def _completed(campaign: Campaign, block: Statblock, side: str) -> Statblock:
    vocabulary = campaign.system.creatures
    if side == "hireling":
        block = replace(block, hireling=True)
    elif side == "hidden" and not block.hireling:
        block = replace(block, hidden=True)
    if saved := _saved_as(campaign, block.name) or _saved_as(campaign, block.name.removesuffix("s")):
        usual = read_creature(saved.line, vocabulary)
        block = block.over(usual)
        if side != "in-view" and not block.hidden and not block.hireling:
            block = replace(block, hidden=usual.hidden, hireling=usual.hireling)
    if not block.hp:
        raise Refusal(f"{block.name} isn’t a saved creature, so give its HP, as in “{vocabulary.example}”.")
    return block


def _save(campaign: Campaign, block: Statblock) -> None:
    saved = _saved_as(campaign, block.name) or SavedCreature(campaign=campaign, name=block.name)
    if saved.pk is None and campaign.saved_creatures.count() >= MOST_SAVED:
        raise Refusal(f"A campaign saves at most {MOST_SAVED} creatures. Forget some first.")
    saved.line = block.line(campaign.system.creatures)
    if block.hidden:
        saved.line += ", hidden"
    elif block.hireling:
        saved.line += ", hireling"
    read_creature(saved.line, campaign.system.creatures)  # refuses one that has grown too long to read back
    saved.save()


def _create(campaign: Campaign, block: Statblock, roller: Roller) -> Creature:
    vocabulary = campaign.system.creatures
    rolled = int(block.hp) if block.hp.isdecimal() else notation.roll(notation.read(block.hp), roller).total
    hp = min(max(rolled, 1), MOST_HP)
    numbers = {key: stat.default for key, stat in vocabulary.stats.items()} | dict(block.stats)
    return campaign.creatures.create(
        name=block.name,
        is_hireling=block.hireling,
        hidden=True,
        hp=hp,
        max_hp=hp,
        stats=numbers | dict(vocabulary.extras(numbers)),
        skills={skill: block.skills.get(skill, vocabulary.skill_dice[0]) for skill in vocabulary.skills},
        damage=block.damage or vocabulary.damage,
        note=block.note,
    )
