"""One pass down the lines. Each is a heading, some facts, an entry under the last heading, or a note."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice

from rules.readers.sheets import columns, grids, lists, naming, privacy, slots
from rules.readers.sheets.draft import Draft, Entry, Listed
from rules.readers.sheets.facts import Fact, Facts, Kind
from rules.readers.sheets.headings import Heading, Headings, Topic
from rules.readers.sheets.lines import Line, entries, is_sentence, read_lines, without_asides
from rules.rule_set import RuleSystem

NOTHING = re.compile(r"[(\[]?(?:none(?: yet)?|nothing|empty(?: slot)?|n/a|[-–—_?.]+)[)\]]?\.?", re.I)
AFTER_A_NUMBER = re.compile(r"(?<=[\d)])(?:[.,;:]| [-–—|]) (?=[^\W\d])")
FREE_TEXT = (Topic.NOTES, Topic.OTHER)
PROSE_LISTS = (Topic.SPELLS, Topic.WOUNDS)


@dataclass
class Section:
    topic: Topic = Topic.FACTS
    zone: str = ""
    margin: int | None = None  # the indent of its heading, if that is itself a bullet
    started: bool = False
    bullets_only: bool = False
    last: Entry | Listed | None = None
    indent: int = 0  # of the last entry
    outer: list[tuple[int, Listed]] = field(default_factory=list)  # the items that it is indented under


@dataclass(frozen=True)
class PrivatePart:
    """A private part of the sheet, while it is being read."""

    opening: Line
    is_heading: bool
    noted: int  # the number of lines of private notes just after its opening line


def scan(text: str, system: RuleSystem) -> Draft:
    return _Scanner(system).scan(read_lines(text))


@lru_cache(maxsize=64)
def _readers(system: RuleSystem) -> tuple[Facts, Headings, re.Pattern[str]]:
    facts, headings = Facts(system.vocabulary), Headings(system)
    run_on = rf"(?:[.;,]| \|) (?={headings.title}(?: \([^()]*\))?:)|\. (?={facts.label}:)"
    return facts, headings, re.compile(run_on, re.I)


class _Scanner:
    def __init__(self, system: RuleSystem) -> None:
        self.system = system
        self.facts, self.headings, self.run_on = _readers(system)
        self.draft = Draft(system)
        self.section = Section()
        self.top: list[Line] = []  # the notes above everything that was understood
        self.begun = False
        self.private: PrivatePart | None = None

    def scan(self, lines: list[Line]) -> Draft:
        lines = list(grids.unfolded(lines, self.facts.label))
        lines = list(columns.stacked(lines, self.headings.title, self.facts.label))
        lines = list(slots.unnumbered(lines))
        for line, below in zip(lines, [*lines[1:], None], strict=False):
            over_list = bool(below and below.bulleted and not line.bulleted)
            if self.private and self._is_still_private(line, self.private):
                self.draft.note(line.raw if line.verbatim is None else line.verbatim)
            elif secret := self._secret_in(line, over_list):
                self._begin_secret(line, secret)
            else:
                self.private = None
                self._public(line, over_list)
        draft = self.draft
        if (
            "name" not in draft.texts
            and (at := naming.likeliest_name(self.top, self.system.name)) is not None
        ):
            draft.texts["name"] = " ".join(self.top[at].text.split())
            del draft.notes[at]
            if len(self.top) > 1:
                draft.assumed.append(f"The name is taken to be “{draft.texts['name']}”.")
        return draft

    def _public(self, line: Line, over_list: bool) -> None:
        if not self._continues(line) and line.text:
            for part in self._parts(line):
                self._read(part, over_list)

    def _secret_in(self, line: Line, over_list: bool) -> privacy.Secret | None:
        topic = self.section.topic
        is_listed = topic is Topic.SPELLS or (line.bulleted and topic not in (*FREE_TEXT, Topic.FACTS))
        return privacy.find_secret(
            line.raw,
            among_names=is_listed and not (line.after_gap or line.raw.endswith(":")),
            is_title=self.begun and (line.marked or over_list),
        )

    def _begin_secret(self, line: Line, secret: privacy.Secret) -> None:
        said = line.raw if line.verbatim is None else line.verbatim
        if secret.start:
            for before in read_lines(line.raw[: secret.start]):
                verbatim = None if line.verbatim is None else before.raw.removeprefix(">").removeprefix(" ")
                self._public(replace(line, raw=before.raw, text=before.text, verbatim=verbatim), False)
        self.draft.turn_private()
        if said != privacy.HEADING:
            self.draft.note(said)
        self.begun = True
        self.private = PrivatePart(line, secret.is_heading, len(self.draft.private_notes))

    def _is_still_private(self, line: Line, part: PrivatePart) -> bool:
        """A private part goes on until a line clearly belongs to the public sheet."""
        if line.verbatim is not None or line.indent > part.opening.indent:
            return True
        has_text = not part.is_heading or len(self.draft.private_notes) > part.noted
        if line.bulleted:
            # A secret about one entry of a list ends at the next entry.
            is_beside = part.opening.bulleted and not part.is_heading
            is_under = self.section.last and line.indent <= self.section.indent < part.opening.indent
            return not (is_beside or (is_under and has_text))
        is_apart = not part.is_heading or (has_text and line.after_gap) or line.raw.startswith("#")
        if is_apart and self._is_the_sheet(line):
            self.section = Section()
            return False
        if secret := privacy.find_secret(line.raw, among_names=False, is_title=line.marked):
            self.section = Section()
            is_heading = part.is_heading or secret.is_heading
            self.private = PrivatePart(
                line, is_heading, len(self.draft.private_notes) + 1 if secret.is_heading else 0
            )
        return True

    def _is_the_sheet(self, line: Line) -> bool:
        if facts := self.facts.read(line.text, marked=line.marked):
            given = (*self.draft.numbers, *self.draft.texts, *self.draft.skills)
            return all(fact.kind is not Kind.UNKNOWN and fact.key not in given for fact in facts)
        heading = self.headings.read(line.text, marked=line.marked)
        if not heading or heading.topic in FREE_TEXT:
            return False
        if heading.rest and heading.topic is Topic.GEAR:
            return lists.is_gear(Line(heading.rest, heading.rest), self.system.gear)
        return not is_sentence(heading.rest)

    def _continues(self, line: Line) -> bool:
        """Take a line that only adds to the entry above it, or to the notes."""
        section = self.section
        if line.verbatim is not None and section.topic is Topic.NOTES:
            self.draft.note(line.verbatim)
            section.started = True
        elif not section.last or line.indent <= section.indent:
            return False
        elif line.verbatim is not None:
            section.last.more.append(line.verbatim)
        elif section.topic in PROSE_LISTS or (section.bullets_only and not line.bulleted):
            section.last.more.append(line.raw)
        else:
            return False
        return True

    def _parts(self, line: Line) -> list[Line]:
        """A line may run on into another heading: `HP 3. Gear: axe, rope`."""
        in_prose = self.section.topic in (*FREE_TEXT, *PROSE_LISTS) and not line.after_gap
        if in_prose or '"' in line.text or re.match("(?i)note", line.text):
            return [line]
        parts = self.run_on.split(line.text)
        if len(parts) == 1 and self.section.topic is Topic.FACTS and not self.headings.read(line.text):
            parts = self._facts_then_gear(line)
        return [line] if len(parts) == 1 else [replace(line, raw=part, text=part) for part in parts]

    def _facts_then_gear(self, line: Line) -> list[str]:
        """A line may run on from facts into gear: `Hob (STR 11, HP 3) - axe (d8), rope`."""
        for end in islice(AFTER_A_NUMBER.finditer(line.text, 0, 200), 12):
            facts, rest = line.text[: end.start()], line.text[end.end() :]
            _, found = naming.name_and_facts(facts, self.facts) or ("", self.facts.read(facts))
            if (
                facts.count("(") == facts.count(")")
                and found
                and found[-1].kind is not Kind.SKILL  # after a skill, "Cooking d8" is a skill too
                and not self.facts.read(rest)
                and lists.is_gear(Line(rest, rest), self.system.gear)
            ):
                return [facts, rest]
        return [line.text]

    def _read(self, line: Line, over_list: bool) -> None:
        section = self.section
        heading = self.headings.read(line.text, marked=line.marked, over_list=over_list)
        facts = self.facts.read(line.text, marked=line.marked)
        inside = self._is_inside(line)
        if inside and not self._interrupts(line, heading, facts):
            self._entry(line)
        elif facts:
            self._take(facts)
            if not inside or section.topic in FREE_TEXT:
                self.section = Section()
        elif heading:
            self._open(heading, line)
        else:
            self._loose(line, over_list)

    def _is_inside(self, line: Line) -> bool:
        section = self.section
        if section.topic in FREE_TEXT and section.margin is None:
            return True
        if section.topic is Topic.FACTS:
            return False
        if line.bulleted and section.margin is not None and line.indent <= section.margin:
            return False
        if line.bulleted:
            return section.bullets_only or not (section.started and line.after_gap)
        is_title = line.text.endswith(":") or (line.marked and line.raw.startswith("#"))
        return not (is_title or section.bullets_only or (section.started and line.after_gap))

    def _interrupts(self, line: Line, heading: Heading | None, facts: list[Fact]) -> bool:
        """Whether this line is a heading or a fact, and not the list's next entry."""
        topic = self.section.topic
        whole = bool(facts) and all(fact.kind is not Kind.UNKNOWN for fact in facts)
        if topic is Topic.OTHER and whole and "hp" not in self.draft.numbers:
            return True  # once HP is known, such numbers could be a hireling's
        if topic in FREE_TEXT:
            apart = self.section.started and (line.after_gap or line.marked)
            return not line.bulleted and (bool(heading and (apart or not heading.rest)) or (apart and whole))
        if line.bulleted and topic in PROSE_LISTS:
            return False
        if facts and facts[0].is_known and (whole or not line.text[0].isdigit()):
            # In a list, "Medicine (d6)" may be an item and not a skill, and "Thief" isn't the class.
            labelled = facts[0].kind is not Kind.TEXT or facts[0].said.casefold() != facts[0].text.casefold()
            if facts[0].kind is Kind.SKILL:
                return topic is not Topic.GEAR and whole
            return labelled
        return bool(heading and (not line.bulleted or ":" in line.text))

    def _take(self, facts: list[Fact]) -> None:
        self.begun = True
        unknown: list[str] = []
        for fact in facts:
            if fact.is_known:
                self.draft.fact(fact)
            else:
                unknown.append(fact.said)
        if unknown:
            self.draft.note(", ".join(unknown))

    def _open(self, heading: Heading, line: Line) -> None:
        self.begun = True
        self.section = Section(heading.topic, heading.zone, line.indent if line.bulleted else None)
        if heading.topic is Topic.OTHER:
            self.draft.note(line.raw)
        elif heading.aside:
            self.draft.note(line.text.partition(":")[0])
        if heading.pack:
            self.draft.named_packs.append(heading.pack)
        if not heading.rest:
            return
        rest = Line(heading.rest, heading.rest, line.indent)
        if heading.topic is Topic.FACTS:
            self._take(self.facts.read(rest.text) or [Fact(Kind.UNKNOWN, line.raw)])
        elif heading.topic is not Topic.OTHER:
            self._entry(rest, inline=True)
        last, packs = self.section.last, self.system.vocabulary.packs
        opens_a_pack = isinstance(last, Listed) and packs and last.gear.kind == packs.kind
        self.section.bullets_only = not (heading.rest.endswith(",") or opens_a_pack)
        if heading.topic in FREE_TEXT:
            self.section = Section()

    def _loose(self, line: Line, over_list: bool) -> None:
        self.section = Section()
        if not self.begun and (facts := naming.level_and_calling(line.text, self.facts)):
            self._take(facts)
        elif not self.begun and (named := naming.name_and_facts(line.text, self.facts)):
            lead, facts = named
            # Right under a line that could be the name, what stands before the numbers is a description.
            if line.after_gap or naming.likeliest_name(self.top, self.system.name) is None:
                self._take([Fact(Kind.TEXT, lead, "name", text=" ".join(lead.split())), *facts])
            else:
                self.draft.note(lead)
                self.top.append(replace(line, raw=lead, text=lead))
                self._take(facts)
        elif self.begun and lists.is_gear(line, self.system.gear):
            self.section = Section(Topic.GEAR)
            self._entry(line)
            self.section.bullets_only = not line.text.endswith(",")
        elif self.facts.is_garbled(line.text):
            self.begun = True
            self.draft.keep(line.raw, "Give a whole number and nothing else, as in “Gold: 1,340”.")
        else:
            self.draft.note(line.raw)
            if not self.begun:
                self.top.append(line)
            elif line.text.endswith(":") or (line.marked and ":" not in line.text) or over_list:
                self.section = Section(Topic.OTHER)

    def _entry(self, line: Line, *, inline: bool = False) -> None:
        section, draft = self.section, self.draft
        section.started, section.last, section.indent = True, None, line.indent
        if section.topic in FREE_TEXT:
            return draft.note(line.raw)
        section.bullets_only |= line.bulleted
        if NOTHING.fullmatch(line.text):
            return None
        is_prose = not (line.bulleted or inline) and is_sentence(line.text)
        if section.topic is Topic.WOUNDS and line.text != "…":
            section.last = draft.wound(line.text)
        elif section.topic is Topic.SPELLS and re.search(r":| [-–—|] ", without_asides(line.text)):
            for said in lists.spells(line):
                section.last = draft.spell(said)
        elif is_prose or line.text == "…":
            draft.note(line.raw)
        elif section.topic is Topic.GEAR:
            self._gear(line)
        elif section.topic is Topic.SPELLS:
            for said in [line.text] if line.bulleted else entries(line.text):
                section.last = draft.spell(said)
        elif section.topic is Topic.SKILLS:
            for said in lists.skills(line.text):
                draft.skill(said)
        else:
            for said in entries(line.text):
                draft.word(said)
        return None

    def _gear(self, line: Line) -> None:
        section = self.section
        section.outer = [(indent, item) for indent, item in section.outer if indent < line.indent]
        for said in lists.things(line):
            facts = self.facts.read(said)
            if facts and all(fact.kind in (Kind.NUMBER, Kind.OTHER_NUMBER) for fact in facts):
                self._take(facts)
            elif said.startswith("~~"):  # struck out
                self.draft.note(said)
            elif not NOTHING.fullmatch(said):
                under = section.outer[-1][1] if section.outer else None
                said, contents = lists.pack_and_contents(said, self.system)
                section.last = holder = self.draft.item(said, section.zone, under)
                for thing in contents:
                    self.draft.item(thing, section.zone, holder)
        if isinstance(section.last, Listed):
            section.outer.append((line.indent, section.last))
