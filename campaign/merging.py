"""Putting together two people's changes to one text, losing neither."""

from difflib import SequenceMatcher


def merge(base: str, theirs: str, mine: str) -> str:
    """Line by line. A line that either changed is replaced; where both changed it, both versions stay."""
    original = base.split("\n")
    removed: set[int] = set()
    added: dict[int, list[list[str]]] = {}
    for version in (theirs.split("\n"), mine.split("\n")):
        for change, start, end, new_start, new_end in SequenceMatcher(None, original, version).get_opcodes():
            if change != "equal":
                removed.update(range(start, end))
                if version[new_start:new_end] not in added.setdefault(start, []):
                    added[start].append(version[new_start:new_end])
    merged = []
    for place in range(len(original) + 1):
        merged += [line for lines in added.get(place, ()) for line in lines]
        if place < len(original) and place not in removed:
            merged.append(original[place])
    return "\n".join(merged)
