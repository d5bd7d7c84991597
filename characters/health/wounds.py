"""The zero-HP table, from the prompt to the wound on the sheet."""

from campaign.feed import posting
from campaign.models import Member
from campaign.random_tables import library
from campaign.web.edits import Edit
from campaign.web.forms import LineField
from characters.health.entries import WOUND
from characters.models import Wound
from rules.dice import Roller
from rules.refusal import Refusal
from rules.rule_set import ZERO_HP_TABLE

FIELDS = {"text": LineField(label="Wound", max_length=2000)}


def roll(member: Member, wound: Wound, roller: Roller) -> None:
    if not wound.text:
        wound.text = library.roll(
            member, ZERO_HP_TABLE, wound.modifier, roller, character=wound.character
        ).text
        wound.save()


def keep(wound: Wound) -> None:
    if not wound.text:
        raise Refusal("Roll on the table first.")
    wound.kept = True
    wound.save()


def reword(wound: Wound, edit: Edit) -> None:
    wound.text = edit.over(wound.text, edit.field_among(FIELDS))
    wound.save()


def dismiss(member: Member, wound: Wound) -> None:
    """The table hears of a roll that was skipped, and of a wound that was healed."""
    if wound.kept or not wound.text:
        news = f"is rid of a wound: {wound}" if wound.kept else "skips a roll on the zero-HP table"
        posting.post(member, WOUND(news), character=wound.character)
    wound.delete()
