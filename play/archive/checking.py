"""An export may have been edited, so each row is held to the limits of the form that could have saved it."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import singledispatch
from typing import Any

import msgspec
from django import forms
from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.validators import validate_slug
from django.db import models

from campaign.feed import kinds, wording
from campaign.feed.entries import CHAT
from campaign.feed.forms import SayForm
from campaign.journal import pages, pictures
from campaign.models import Campaign, Change, Entry, GameSession, Page, Picture, RandomTable
from campaign.models.history import Readers
from campaign.sessions import game_sessions
from campaign.web.edits import MODIFIER, NumberField, ProseField
from characters.gear import carrying
from characters.models import Character, GmSide, Item, Spell, Wound
from characters.sheet import editing
from characters.spells import spellcraft
from characters.spells.entries import FIRST_CAST
from play.archive import shapes
from play.calls import open_calls
from play.encounters import creatures
from play.models import Creature, OpenCall, Round, SavedCreature
from rules import sheet_limits
from rules.dice import notation
from rules.random_tables.table import LONGEST_RESULT, LONGEST_TEXT
from rules.readers.creatures import LONGEST_LINE
from rules.readers.item_line import read_damage
from rules.refusal import Refusal
from rules.sheet import Stat

LARGEST_NUMBER = 2**53  # above any roll, and with room to count on
LARGEST_ENTRY = 400_000  # bytes; a call that a full party has answered takes half of it
LONGEST_STRING = 2 * LONGEST_TEXT  # above any that a form takes, even once it is tidied
DEEPEST_JSON = 10

COUNTER = NumberField("A counter", 0, 2 * sheet_limits.MOST_COUNTED)
# The form field that writes each column. Those that play can carry past their form's limit have a wider one.
FIELDS: dict[type[models.Model], Mapping[str, forms.Field]] = {
    Character: editing.FIELDS | {"gold": COUNTER},
    Creature: creatures.FIELDS,
    SavedCreature: {"line": ProseField("A creature’s line", LONGEST_LINE)},
    Item: carrying.FIELDS | {"gm_note": carrying.FIELDS["note"], "quantity": COUNTER},
    Spell: {"intent": spellcraft.INTENT, "shown_side": spellcraft.INTENT, "modifier": MODIFIER},
    GmSide: {"text": spellcraft.INTENT},
    Wound: {"text": ProseField("A table’s result, with its dice rolled", 2 * LONGEST_RESULT)},
    Page: pages.GM_FIELDS,
    GameSession: game_sessions.FIELDS,
    Entry: {"sequence": COUNTER},
}


def column(field: "models.Field[Any, Any]", value: Any) -> Any:
    """The value to store in a column that isn't a reference."""
    try:
        return _column(field, value)
    except ValidationError as error:
        raise Refusal(f"{field.name}: {error.messages[0]}") from error
    except Refusal as refusal:
        raise Refusal(f"{field.name}: {refusal}") from refusal


def _column(field: "models.Field[Any, Any]", value: Any) -> Any:
    if isinstance(field, models.JSONField):
        _check_json(value)
        _as(shapes.COLUMNS[field.model.__name__][field.name], value)
        return value
    if value is None and field.null:
        return None
    is_text = isinstance(field, models.CharField | models.TextField)
    if is_text:
        _check_text(_as(str, value))
    if field.name in ("uid", "key") or (field.name == "portrait" and value):
        validate_slug(value)
    # An action may leave a text empty where a form would not.
    if not is_text or value or field.choices:
        value = field.clean(value, None)
    if isinstance(value, int):
        _check_between(value, -LARGEST_NUMBER, LARGEST_NUMBER)
    if isinstance(value, datetime) and not (value.tzinfo and 1970 <= value.year < 9999):
        raise Refusal("It isn’t a time at which a game was played.")
    if form_field := FIELDS.get(field.model, {}).get(field.name):
        _check_limits(value, form_field)
    return value


@singledispatch
def whole(row: models.Model, campaign: Campaign) -> None:
    """Refuses a row whose columns are each sound, but that no page could show."""


@whole.register
def _campaign(row: Campaign, campaign: Campaign) -> None:
    if unknown := row.house_rules.keys() - Campaign(system_key=row.system_key).system.house_rules.keys():
        raise Refusal(f"house_rules: These rules have no setting called {min(unknown)[:40]}.")
    row.system.creation_steps()  # reads each of them


@whole.register
def _table(row: RandomTable, campaign: Campaign) -> None:
    texts = [text for _, _, text in row.rows]
    _check_between(max(map(len, texts)), 0, 2 * LONGEST_RESULT, "The length of a row")
    _check_between(sum(map(len, texts)) + len(row.note), 0, LONGEST_STRING, "Its length")
    notation.read(row.dice)


@whole.register
def _character(row: Character, campaign: Campaign) -> None:
    _check_fighter(row, _character_stats(campaign), campaign.system.common_skills)


@whole.register
def _creature(row: Creature, campaign: Campaign) -> None:
    _check_fighter(row, _creature_stats(campaign), campaign.system.creatures.skills)
    read_damage(row.damage)


@whole.register
def _item(row: Item, campaign: Campaign) -> None:
    rules = campaign.system.gear
    for name, choices in {**carrying.menus(rules), "zone": rules.zones}.items():
        if getattr(row, name) not in choices:
            raise Refusal(f"{name}: These rules have no such thing.")
    read_damage(row.damage)


@whole.register
def _call(row: OpenCall, campaign: Campaign) -> None:
    if not all("uid" in each for each in row.rows):
        raise Refusal("rows: Each needs a uid.")
    open_calls.rules_of(row).brief(len(row.rows))


@whole.register
def _picture(row: Picture, campaign: Campaign) -> None:
    for side in (row.width, row.height):
        _check_between(side, 1, pictures.HANDOUT_SIDE, "A side")
    if bytes(row.webp[:4]) + bytes(row.webp[8:12]) != b"RIFFWEBP":
        raise Refusal("webp: It isn’t a WebP picture.")


@whole.register
def _change(row: Change, campaign: Campaign) -> None:
    """An undo writes back what a step says was there before, so that is checked as the row itself is."""
    _check_between(row.readers, min(Readers), max(Readers), "readers")
    for step in row.steps:
        model = apps.get_model(step["model"])
        columns = {each.name: each for each in model.tracked_columns()}
        for key, value in (step["before"] or {}).items():
            name, _, inner = key.partition(".")
            if name == "stats":
                stats = _character_stats(campaign) if model is Character else _creature_stats(campaign)
                _check_between(_as(int, value), stats[inner].lowest, stats[inner].highest, key)
            elif name == "skills":
                _check_skill_dice([] if value is None else [value], campaign)
            elif name == "traits" or columns[name].is_relation:
                _as(shapes.Line | None, value)
            else:
                column(columns[name], value)


@whole.register
def _entry(row: Entry, campaign: Campaign) -> None:
    _check_between(len(msgspec.json.encode([row.data, row.gm_data])), 0, LARGEST_ENTRY, "Its size")
    if missing := {"speaker", *kinds.find(row.kind).required} - row.data.keys():
        raise Refusal(f"data: It has no {min(missing)}.")
    if "fallen" in row.data and "verdict" not in row.data:
        raise Refusal("data: It says that someone fell, but not how.")
    if row.kind == FIRST_CAST.key and "gm_side" not in row.data["card"]:
        raise Refusal("data: It doesn’t say which side of the card held.")
    if row.kind == CHAT.key:
        _check_limits(row.data.get("text", ""), SayForm.base_fields["line"])
    for told in (row.data, row.gm_data):
        for _, roll in wording.rolls_in(told):
            _check_working(roll["working"])


def _check_working(working: list[Any]) -> None:
    open_brackets = 0
    for part in working:
        if part == "(":
            open_brackets += 1
        elif part == ")":
            open_brackets -= 1
        elif not isinstance(part, str) and part["sides"] > 3:  # a Fudge die's three faces start below 1
            _check_between(part["face"], 1, part["sides"], "A die’s face")
        if open_brackets < 0:
            raise Refusal("A roll closes a bracket that it never opened.")


def together(campaign: Campaign) -> None:
    """Refuses a campaign in which a row lacks another that it needs."""
    cards = Spell.objects.filter(character__campaign=campaign).exclude(state=Spell.State.KNOWN)
    if cards.filter(gm_side=None).exists():
        raise Refusal("A spell card has no GM’s side.")
    if campaign.round and not Round.objects.filter(campaign=campaign).exists():
        raise Refusal("The round that is being played is missing.")


def _character_stats(campaign: Campaign) -> Mapping[str, Stat]:
    return {key: number.stat for key, number in campaign.system.vocabulary.stats.items()}


def _creature_stats(campaign: Campaign) -> Mapping[str, Stat]:
    vocabulary = campaign.system.creatures
    extras = vocabulary.extras({key: stat.default for key, stat in vocabulary.stats.items()})
    return {key: Stat(key, 0, sheet_limits.MOST_COUNTED) for key in extras} | dict(vocabulary.stats)


def _check_fighter(row: Character | Creature, stats: Mapping[str, Stat], skills: Iterable[str]) -> None:
    if missing := (stats.keys() - row.stats.keys()) | ({*skills} - row.skills.keys()):
        raise Refusal(f"{row} has no {min(missing)}.")
    for key, stat in stats.items():
        _check_between(row.stats[key], stat.lowest, stat.highest, stat.label)
    _check_skill_dice(row.skills.values(), row.campaign)


def _check_skill_dice(dice: Iterable[int], campaign: Campaign) -> None:
    if not all(sides in campaign.system.skill_dice for sides in dice):
        raise Refusal("skills: These rules have no such die.")


def _check_limits(value: Any, field: forms.Field) -> None:
    """Only its limits. What else a form refuses today, an earlier release may have stored."""
    if isinstance(field, forms.CharField) and field.max_length and len(value) > field.max_length:
        raise Refusal(f"It is over {field.max_length:,} characters long.")
    if isinstance(field, NumberField):
        field.run_validators(value)


def _check_json(value: Any, depth: int = 0) -> None:
    if depth > DEEPEST_JSON:
        raise Refusal("It is nested too deeply.")
    if isinstance(value, str):
        _check_text(value)
    elif isinstance(value, int):
        _check_between(value, -LARGEST_NUMBER, LARGEST_NUMBER)
    elif isinstance(value, list | dict):
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_json(inner, depth + 1)


def _check_text(text: str) -> None:
    if len(text) > LONGEST_STRING:
        raise Refusal(f"It is over {LONGEST_STRING:,} characters long.")
    if "\0" in text:
        raise Refusal("It holds a null character.")


def _check_between(number: int, lowest: int, highest: int, what: str = "It") -> None:
    if not lowest <= number <= highest:
        raise Refusal(f"{what} must be from {lowest:,} to {highest:,}.")


def _as(shape: Any, value: Any) -> Any:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise Refusal(f"{error}.") from error
