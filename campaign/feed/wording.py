"""An entry as plain text, for searching, downloads and Discord. It is given only what its reader is told."""

from collections.abc import Iterator, Mapping
from typing import Any

Told = Mapping[str, Any]


def speaker(told: Told) -> str:
    return str(told["speaker"]).rstrip(" ·:")


def headline(told: Told) -> str:
    return str(told.get("landed") or f"{speaker(told)} {told.get('text', '')}")


def details(told: Told) -> Iterator[str]:
    """The lines that follow the speaker and the text."""
    yield from map(roll_text, told.get("rolls", ()))
    if "rolls" not in told and (summary := told.get("summary")):
        damage = summary["damage"]
        yield _joined("" if damage is None else f"{damage} damage", _verdict(summary))
    for row in told.get("rows", ()):
        said = (
            roll_text(row["roll"])
            if "roll" in row
            else row.get("account") or row.get("note") or "rolled blind"
        )
        yield f"{row['name']}: {said}"
    if "blind" in told and "rolls" not in told and "rows" not in told:
        yield "Only the GM sees the result."
    if "waiting" in told:
        yield f"Still to roll: {', '.join(told['waiting'])}"
    yield from (told[key] for key in ("result", "landed", "account", "aside") if key in told)
    yield from map(roll_text, told.get("defence_rolls", ()))
    if "verdict" in told:
        yield _verdict(told)
    if card := told.get("card"):
        yield f"{card['name']}: {card['text']}" if card["text"] else card["name"]


def roll_text(roll: Told) -> str:
    working = " ".join(_part(part) for part in roll["working"])
    total = f" = {roll['total']}" if len(roll["working"]) > 1 else ""
    return _joined(working + total, roll["caption"], _verdict(roll))


def rolls_in(told: Told) -> Iterator[tuple[Told | None, Told]]:
    """Each roll, with the row that it is in, if any."""
    yield from ((None, roll) for key in ("rolls", "defence_rolls") for roll in told.get(key, ()))
    yield from ((row, row["roll"]) for row in told.get("rows", ()) if "roll" in row)


def searchable(told: Told) -> str:
    return " ".join((speaker(told), told.get("text", ""), *details(told))).casefold()


def _part(part: Told | str) -> str:
    if isinstance(part, str):
        return part
    return f"[{part['face']}]" if part["counts"] else f"[{part['face']} dropped]"


def _verdict(holder: Told) -> str:
    return str(holder["verdict"]["text"]) if holder.get("verdict") else ""


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
