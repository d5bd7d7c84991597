"""What is typed in the feed's box: dice if it starts with dice, and chat otherwise."""

import re

from campaign.feed import posting
from campaign.feed.audience import GMS, gms_and
from campaign.feed.entries import CHAT, DICE
from campaign.feed.posting import GM_ONLY, OPENLY, Privacy
from campaign.models import Entry, Member, Role
from rules.dice import Roller, notation
from rules.refusal import Refusal

COMMAND = re.compile(r"/[a-z]+\b", re.I)


def privacy_for(member: Member, choice: str) -> Privacy:
    """Read the "who sees this" menu. Anything unexpected is refused, never taken to mean everyone."""
    if choice == "everyone":
        return OPENLY
    if choice == "gm":
        return private_to(None if member.is_gm else member)
    if choice == "blind":
        return Privacy(GMS if member.is_gm else gms_and(member.pk), blind=True, label="Blind")
    if member.is_gm:
        for player in member.campaign.seated().filter(role=Role.PLAYER):
            if choice == f"player-{player.pk}":
                return private_to(player)
    raise Refusal("Choose who should see this, and send it again. Whoever was chosen has left the table.")


def private_to(confidant: Member | None) -> Privacy:
    """The GMs, and at most one player."""
    if confidant:
        return Privacy(gms_and(confidant.pk), label=f"{confidant} and the GM")
    return GM_ONLY


def say(member: Member, line: str, privacy: Privacy, roller: Roller) -> Entry:
    if notation.is_roll(line):
        expression = notation.read(line)
        roll = notation.roll(expression, roller)
        return posting.post(member, DICE(expression.label), rolls=[roll], privacy=privacy)
    # Someone who types /w or /gmroll out of habit means it to be private.
    if command := COMMAND.match(line):
        raise Refusal(
            f"{command[0]} isn’t a command here, so nothing was sent. "
            "To whisper or roll in private, choose who sees it in the “Seen by” menu."
        )
    if privacy.blind:
        privacy = privacy_for(member, "gm")
    return posting.post(member, CHAT(line), privacy=privacy)
