"""What a recap says. It knows a character by their uid, whatever they were called at the time."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Q

from campaign.feed import reading
from campaign.feed.kinds import Kind, any_of
from campaign.journal.entries import QUEST
from campaign.models import GameSession, Member
from campaign.text.escaping import as_line, as_text
from characters.loot.entries import LOOT, XP
from characters.roster.entries import FATE
from characters.spells.entries import FIRST_CAST, SPELL_MADE, SPELL_WITHDRAWN
from play.calls.entries import FLIGHT
from play.recaps import fights, luck
from play.recaps.night import Event, Night

SPELLS = (SPELL_MADE, SPELL_WITHDRAWN, FIRST_CAST)
NOTED = (*SPELLS, FLIGHT, FATE, QUEST, LOOT, XP)
CUT_SHORT = "This session is too long to recap whole, so its later part is left out. The log has all of it."


@dataclass(frozen=True)
class Recap:
    session: GameSession
    sections: list[tuple[str, list[str]]]

    @property
    def markdown(self) -> str:
        parts = [f"# {as_text(str(self.session))}", self.session.prose.strip()]
        for heading, lines in self.sections:
            parts.append("\n".join([f"## {heading}", *(f"- {as_line(line)}" for line in lines)]))
        return "\n\n".join(filter(None, parts)) + "\n"


def recap(member: Member, session: GameSession) -> Recap:
    night = Night(session)
    noted = any_of(*NOTED) | Q(any_of(*fights.BLOWS), as_json__contains='"fallen":')
    standing = night.entries().filter(noted, reading.still_standing(member.campaign_id))
    events = [event for event in night.read(standing) if event.is_tonight]
    players = member.campaign.members.filter(pk__in=night.entries().values("author"))
    sections = {
        "Who played": [", ".join(players.order_by("name").values_list("name", flat=True))],
        "Spells": _spells(night, events),
        "Fights": fights.lines(night),
        "Flights": [each.told["verdict"]["text"] for each in _of(FLIGHT, events) if "verdict" in each.told],
        "Who fell": [*_fallen(night, events), *_dead(night, events)],
        "Quests": [f"{each.told['speaker']} {each.told.get('text', '')}" for each in _of(QUEST, events)],
        "Loot": [f"{night.speaker(each)}: {each.told['haul']}" for each in _of(LOOT, events)],
        "XP": _xp(night, events),
        "Luck": list(luck.lines(night)),
    }
    if night.is_cut_short:
        sections["Left out"] = [CUT_SHORT]
    return Recap(session, [(heading, lines) for heading, lines in sections.items() if any(lines)])


def _of(kind: Kind[...], events: list[Event]) -> Iterator[Event]:
    return (event for event in events if event.kind == kind)


def _spells(night: Night, events: list[Event]) -> list[str]:
    spells: dict[tuple[str, ...], str] = {}
    for event in events:
        if event.kind not in SPELLS or "spell" not in event.told:
            continue
        key = (*event.subjects, event.told["spell"])
        spell = f"{night.speaker(event)}’s {event.told['spell']}"
        if event.kind == SPELL_MADE:
            spells[key] = f"{spell}: invented, and not yet cast"
        elif event.kind == SPELL_WITHDRAWN:
            spells.pop(key, None)
        else:
            card = event.told["card"]
            outcome = "twisted" if card["gm_side"] else "worked as intended"
            if key in spells:
                outcome = f"invented, and {outcome}"
            spells[key] = f"{spell}: {outcome}. {card['text']}"
    return list(spells.values())


def _fallen(night: Night, events: list[Event]) -> list[str]:
    falls = {}
    for told in (event.told for event in events if "fallen" in event.told):
        who, how = told.get("fallen_uid", told["fallen"]), told["verdict"]["text"]
        falls[who, how] = f"{night.names.get(who, told['fallen'])}: {how}"
    return list(falls.values())


def _dead(night: Night, events: list[Event]) -> list[str]:
    """Only coming back to the party takes a death away. Being deleted or retired doesn't."""
    dead = {}
    for event in _of(FATE, events):
        who = tuple(event.subjects)
        if event.told.get("fate") == "dead":
            dead[who] = f"{night.speaker(event)} died"
        elif "fate" not in event.told:
            dead.pop(who, None)
    return list(dead.values())


def _xp(night: Night, events: list[Event]) -> list[str]:
    earned: Counter[str] = Counter()
    names = {}
    for event in _of(XP, events):
        for row in event.told["rows"]:
            who = row.get("uid", row["name"])
            earned[who] += event.told["each"]
            names[who] = night.names.get(who, row["name"])
    return [f"{names[who]}: {xp:,}" for who, xp in earned.items()]
