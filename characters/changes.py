"""Tell open pages which of their panels are out of date."""

from campaign import hub
from characters.models import Character

PARTY = "party"
DESK = "desk"


def sheet_changed(character: Character, *also: str) -> None:
    hub.changed(character.campaign_id, character.topic, PARTY, *also)
