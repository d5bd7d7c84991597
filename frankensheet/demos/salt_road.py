"""The House Rules, halfway through a round of a fight."""

from campaign.feed import chat
from campaign.feed.posting import OPENLY
from campaign.models import Member
from characters.gear import carrying
from characters.health import hit_points
from characters.sheet import rolling
from characters.spells import casting
from frankensheet.demos.stage import loaded, seat
from play.encounters import attacks, creatures, rounds, turns
from play.exploration import clock
from rules import dice
from rules.sheet import Edge

SYSTEM, NAME = "house-rules", "The Salt Road"


def play(gm: Member) -> Member:
    campaign = gm.campaign
    isolde = seat(
        campaign,
        "Ana",
        _answers("Isolde Crake", "Wizard", "Scholar", "Answers", 8, 11, 14, 5) | {"spell": "Sleep (Wizard)"},
        ("Torches (d6)", "Waterskin (d8)", "Rations (d6)", "Tide tables"),
        notes="The salt remembers who walked on it.",
        gold=35,
    )
    isolde.spells.update(intent="Those nearby who aren’t braced for it doze off.")
    hob = seat(
        campaign,
        "Kit",
        _answers("Hob Tallow", "Fighter", "Sailor", "Penance", 14, 9, 8, 6),
        ("Shield", "Rope"),
    )
    wren = seat(
        campaign, "Jo", _answers("Wren", "Thief", "Spy", "Spite", 9, 15, 11, 3), ("Dagger", "Waterskin (d6)")
    )

    chat.say(gm, "The causeway runs out at a toll house. Nobody has lit its lamp.", OPENLY, dice.fair)
    rolling.check(wren.player, wren, "skill:Spy", Edge(), OPENLY, loaded(3, 5))
    carrying.use(isolde.player, isolde.items.get(name="Torches"), loaded(2))
    creatures.add(gm, "2 Wrecker, HP 4, STR 12, armour 1, d6", dice.fair, save=True)
    creatures.add(gm, "The Tollkeeper, HP 9, STR 15, d10, waits under the floor, hidden", dice.fair)
    rounds.advance(gm, 0, dice.fair)
    hit_points.damage(gm, wren, 6, loaded(2, 1))
    casting.cast(isolde.player, isolde.spells.get(), dice.fair, as_first=False, way="cha")
    clock.advance(gm, 10)
    rounds.advance(gm, 1, dice.fair)
    turns.plan(hob.player, hob, "Attack: Sword", 0, loaded(2, 7))
    turns.plan_for_the_foes(gm, loaded(3, 5, 8))
    turns.count_to(gm, 2)
    wrecker = campaign.creatures.get(name="Wrecker", number=1)
    attacks.with_weapon(hob.player, hob.items.get(name="Sword"), wrecker, Edge(), OPENLY, loaded(7))
    return isolde.player


def _answers(name: str, calling: str, skill: str, reason: str, *numbers: int) -> dict[str, str]:
    scores = dict(zip(("str", "dex", "cha", "hp"), map(str, numbers), strict=True))
    return scores | {"name": name, "class": calling, "skill": f"{skill} ({calling})", "reason": reason}
