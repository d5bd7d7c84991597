"""The words for a change, as a sheet's history lists it."""

from typing import TYPE_CHECKING, Any

from campaign.models.history import Line, Readers, Values

if TYPE_CHECKING:
    from characters.models import Fighter, Item

STASH = "stash"  # stands for the party's stash where a character's uid would

LABELS = {"hp": "HP", "max_hp": "Maximum HP", "xp": "XP", "words": "Magic words"}
TEXTS = {
    "notes": ("Edited the notes", Readers.PARTY),
    "private_notes": ("Edited the private notes", Readers.KEEPERS),
    "note": ("Edited the note", Readers.PARTY),
    "gm_note": ("Edited the GM’s note", Readers.GMS),
    "player": ("Changed hands", Readers.PARTY),
    "portrait": ("Changed the portrait", Readers.PARTY),
}
UNLISTED = ("inside", "rounds_to_fetch", "hidden", "number", "died")


def of_a_fighter(fighter: "Fighter", before: Values | None, after: Values | None) -> list[Line]:
    if before is None or after is None:
        return [Line(fighter.uid, f"{'Added' if after else 'Removed'} {fighter}")]
    system = fighter.system
    stats = {**system.creatures.stats, **system.stats}
    lines = []
    for key, new in after.items():
        column, _, name = key.partition(".")
        if column == "skills":
            lines.append(
                Line(fighter.uid, _from_to(name, *(die and f"d{die}" for die in (before[key], new))))
            )
        elif column == "traits":
            lines.append(Line(fighter.uid, _from_to(system.traits[name], before[key], new)))
        elif column == "stats" and (stat := stats.get(name)):
            values = (stat.states[value] if stat.states else value for value in (before[key], new))
            lines.append(Line(fighter.uid, _from_to(stat.label, *values)))
        elif not name and key not in UNLISTED:
            lines.append(Line(fighter.uid, *_column(key, before[key], new)))
    return lines


def holder_of(item: "Item") -> str:
    """Whose history it belongs in."""
    return item.character.uid if item.character else STASH


def of_an_item(item: "Item", before: Values | None, after: Values | None) -> list[Line]:
    holder = holder_of(item)
    if item.joined:
        return [
            Line(holder, f"{item.as_gear()} joined a stack held by {item.joined.character or 'the stash'}")
        ]
    if before is None or after is None:
        return [Line(holder, f"{'Added' if after else 'Deleted'} {item.as_gear()}")]
    if "character" in after:
        text = f"{item.as_gear()} went to {item.character or 'the stash'}"
        return [Line(before["character"] or STASH, text), Line(holder, text)]
    if "zone" in after:
        return [Line(holder, f"Moved {item} to {item.campaign.system.gear.zones[item.zone]}")]
    if "position" in after:
        return [Line(holder, "Reordered the gear")]
    changes = [_column(key, before[key], after[key]) for key in after if key not in UNLISTED]
    return [Line(holder, f"{item}: {text[0].lower()}{text[1:]}", readers) for text, readers in changes]


def _column(key: str, old: Any, new: Any) -> tuple[str, Readers]:
    return TEXTS.get(key) or (_from_to(LABELS.get(key, key.capitalize()), old, new), Readers.PARTY)


def _from_to(label: str, old: Any, new: Any) -> str:
    if isinstance(new, list):
        return f"{label}: " + ", ".join(
            [*(f"+{w}" for w in new if w not in old), *(f"−{w}" for w in old if w not in new)]
        )
    return f"{label} {_shown(old)} → {_shown(new)}"


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else str(value or "none")
