"""The headings above a sheet's lists, such as Gear or Spells."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from rules.readers.sheets.facts import any_of
from rules.rule_set import RuleSystem


class Topic(Enum):
    FACTS = auto()
    SKILLS = auto()
    GEAR = auto()
    WORDS = auto()
    SPELLS = auto()
    WOUNDS = auto()
    NOTES = auto()
    OTHER = auto()  # kept in the notes, heading and all


SPELLED = {
    Topic.FACTS: "stats|statistics|attributes|(?:ability )?scores|vitals|basics|combat",
    Topic.SKILLS: "skills?|skill dice",
    Topic.GEAR: (
        "gear|equipment|equipped|inventory|inv|items|stuff|kit|possessions|belongings|carrying|loot|treasure"
        "|weapons?|armou?r|supplies|slots|(?:other|misc) (?:gear|items)"
    ),
    Topic.WORDS: "(?:magic(?:al)? |known )?words(?: known)?",
    Topic.SPELLS: "(?:known )?spells?(?: known)?|spell ?(?:book|cards)|magic",
    Topic.WOUNDS: "wounds?|injuries|scars",
    Topic.NOTES: "notes?",
    Topic.OTHER: "back(?:story|ground)|history|bio|abilities|features|contacts|goals|quests|log|journal|misc",
}
BAGS = "back ?pack|pack|bag|sack"
HEADING = re.compile(
    r"[^\w\"]{0,4}?(?P<title>[^\W\d](?:[^\W\d]|[ '’]){1,30}?)"
    r"(?: ?[(\[](?P<aside>[^()\[\]]*)[)\]]| (?P<used>\d+/\d+))?"
    r"(?:(?P<colon> ?[:=|]| [-–—](?= )) ?(?P<rest>.*)|[\],;]?)"
)
COUNT = re.compile(r"(?:max )?\d+(?: ?(?:/|of) ?\d+)?(?: slots?)?(?: used| max)?", re.I)


@dataclass(frozen=True)
class Heading:
    topic: Topic
    zone: str = ""
    rest: str = ""  # what follows the heading on its line
    aside: str = ""  # in brackets, unless that is only a count of slots
    pack: str = ""  # the name of the pack that holds what follows


class Headings:
    def __init__(self, system: RuleSystem) -> None:
        self._system = system
        zones = {
            zone: any_of(re.escape(system.gear.zones[zone]), place.spelled) + "(?: gear| items| slots)?"
            for zone, place in system.vocabulary.zones.items()
        }
        self._titles = [(re.compile(title, re.I), Topic.GEAR, zone) for zone, title in zones.items()]
        self._titles += [(re.compile(title, re.I), topic, "") for topic, title in SPELLED.items()]
        self.title = any_of(*zones.values(), *SPELLED.values())

    def read(self, text: str, *, marked: bool = False, over_list: bool = False) -> Heading | None:
        found = HEADING.fullmatch(text)
        if marked and not (found and self._titled(found["title"])):
            # In bold, a heading needs no colon.
            found = HEADING.fullmatch(re.sub(rf"^({self.title}) (?=[^:(])", r"\1: ", text, flags=re.I))
        if not found:
            return None
        title, rest = found["title"].strip(), (found["rest"] or "").strip("| ")
        aside = "" if COUNT.fullmatch(found["aside"] or "") else found["aside"] or ""
        packs = self._system.vocabulary.packs
        if titled := self._titled(title):
            topic, zone = titled
            bag = re.sub(r"^in (?:an? |my |the )?|, ?\d[\d/ ]*(?:slots)?$", "", aside, flags=re.I)
            if packs and zone == packs.holds and self._is_pack(bag):
                return Heading(topic, zone, rest, pack=bag)
            return Heading(topic, zone, rest, aside)
        if not (found["colon"] or marked or over_list) or (rest[:1].isdigit() and len(rest) < 3):
            return None
        title = re.sub(r"^in (?:my |the )?", "", title, flags=re.I)
        if packs and self._is_pack(title):
            return Heading(Topic.GEAR, packs.holds, rest, aside, title)
        return Heading(Topic.GEAR, "", rest, aside) if re.fullmatch(BAGS, title, re.I) else None

    def _titled(self, title: str) -> tuple[Topic, str] | None:
        return next(
            ((topic, zone) for pattern, topic, zone in self._titles if pattern.fullmatch(title)), None
        )

    def _is_pack(self, name: str) -> bool:
        packs = self._system.vocabulary.packs
        return bool(packs and len(name) < 40 and self._system.gear.recognise(name).kind == packs.kind)
