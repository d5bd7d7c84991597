"""The Red Marches before tonight: two game sessions, and the journal that came of them."""

from datetime import timedelta
from random import Random

from django.db.models import F

from campaign.feed import chat
from campaign.feed.posting import OPENLY
from campaign.journal import pages
from campaign.models import GameSession, Member
from campaign.sessions import game_sessions
from campaign.web.edits import Edit
from characters.health import hit_points
from characters.loot import giving
from characters.models import Character
from characters.roster import fates
from characters.sheet import rolling
from frankensheet.demos.stage import loaded
from play.calls import open_calls
from play.encounters import creatures, rounds
from rules.parts.gear import Gear
from rules.sheet import Edge

PAGES = (
    ("quest", "The ferryman’s tooth", "Odile owes [[The Ferryman]] a tooth. He didn’t say whose.", ""),
    (
        "quest",
        "Find the Knave",
        "He left the garden with something under his coat, towards [[The Looking-Glass Stair]].",
        "It is the Queen’s reflection. See [[What the Queen wants]].",
    ),
    (
        "person",
        "The Ferryman",
        "Rows backwards, and arrives first. Charges 2d6 x 10 gp, or **a tooth**.",
        "He is building a child.",
    ),
    (
        "place",
        "The Looking-Glass Stair",
        "Goes down on the way up.\n\n- Each landing takes d4 turns\n- [[The Ferryman]] won’t come near it",
        "The door at the top counts visitors. At 100 it opens by itself.",
    ),
)


def first_night(gm: Member, party: list[Character], doomed: Character) -> GameSession:
    session = game_sessions.start(gm, "The Wrong Side of the River")
    _adventure(gm, [*party, doomed], "The river runs uphill here. A boat is waiting, and has been for years.")
    creatures.add(gm, "3 Mirror hound, HP 4, AC 12, d6", loaded(4))
    for number in range(3):
        rounds.advance(gm, number, loaded(3, 5, 6))
    hit_points.damage(gm, doomed, 12, loaded(4))
    doomed.wounds.all().delete()
    fates.put_away(gm, doomed, Character.Fate.DEAD)
    fates.write_epitaph(doomed, Edit("epitaph", "He said that they looked friendly.", ""))
    rounds.end(gm)
    giving.find(gm, [Gear("Silver collar", quantity=3, value=40)], 120, None)
    giving.award_xp(gm, 400, party, shared=False)
    return session


def second_night(gm: Member, party: list[Character]) -> GameSession:
    session = game_sessions.start(gm, "Croquet, Under Protest")
    _adventure(
        gm, party, "You are all invited to the garden. It is not the kind of invitation that has an answer."
    )
    open_calls.ask(gm, "flight", {"pace": "Much faster than the enemy"}, Edge(), party, blind=False)
    open_calls.roll_for_the_rest(gm, gm.campaign.calls.get(), loaded(9, 2, 6))
    giving.find(gm, [Gear("Flamingo mallet", damage="d6")], 0, None)
    gm.campaign.items.filter(name="Flamingo mallet").update(gm_note="It reports to the Queen each night.")
    giving.award_xp(gm, 650, party, shared=False)
    return session


def close(gm: Member, session: GameSession, prose: str) -> None:
    """End the session, and move all that has happened so far a week into the past."""
    session.prose = prose
    game_sessions.end(gm, session)
    gm.campaign.entries.update(created_at=F("created_at") - timedelta(weeks=1))
    gm.campaign.sessions.update(started_at=F("started_at") - timedelta(weeks=1))


def write_journal(gm: Member) -> None:
    for kind, title, body, gm_body in PAGES:
        page = pages.create(gm, title, kind, gm_only=False)
        pages.edit(gm, page, Edit("body", body, ""))
        pages.edit(gm, page, Edit("gm_body", gm_body, ""))
    secret = pages.create(gm, "What the Queen wants", "note", gm_only=True)
    pages.edit(
        gm, secret, Edit("body", "Her reflection back, before anyone notices which of them rules.", "")
    )


def _adventure(gm: Member, party: list[Character], scene: str) -> None:
    chat.say(gm, scene, OPENLY, loaded(1))
    chance = Random(scene)
    for _ in range(14):
        character = chance.choice(party)
        option = chance.choice([*(f"ordinary:{skill}" for skill in character.skills), "pluck:Tricky"])
        rolling.check(
            character.player, character, option, Edge(), OPENLY, lambda sides: chance.randint(1, sides)
        )
