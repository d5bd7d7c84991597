from dataclasses import replace

import pytest

from rules.readers.sheets import read_sheet, write_sheet
from rules.registry import SYSTEMS

FRANKEN = SYSTEMS["frankenrules"]
ABOVE = [
    "",
    "Gear\n- Rope\n",
    "Gear\nRope\n",
    "Gear: rope, torch\n",
    "Spells\n- Open Door\n",
    "Spells:\nOpen Door\n",
    "Spells\n- Open Door: it opens\n",
    "Skills\n- Arcana d8\n",
    "Words: Open, Door\n",
    "Wounds\n- A limp\n",
    "Notes\nSmells of hay\n",
    "Notes\n> Smells of hay\n> ",
    "Backstory:\nBorn in a barn.\n\n",
    "Item | Qty\nRope | 2\n",
]
SECRETS = [
    "Private notes: traitor",
    "PRIVATE NOTES\ntraitor",
    "Secrets: traitor",
    "Secret - traitor",
    "  Secrets:\n  - a spy\n  - traitor",
    "Secrets:\n- traitor\n- Traitor's dagger (d6)",
    "- Secret: a spy\nPrivate notes:\n- traitor",
    "Secret: a spy\nGM notes:\nTreasure: traitor's sword (d8)",
    "Secrets:\nTreasure: the traitor's hoard",
    "Secrets\n\nI lie.\n\nTreasure: under the traitor oak",
    "Notes (private):\ntraitor",
    "Notes (private): traitor",
    "Notes - private\ntraitor",
    "Notes [GM only]\n\ntraitor",
    "Notes for the GM: traitor",
    "Backstory (secret)\ntraitor",
    "GM notes: traitor",
    "GM’s notes:\n1. traitor",
    "DM only: traitor",
    "GM: I am the traitor",
    "For the GM's eyes only\ntraitor",
    "Hidden agenda: traitor",
    "Don't tell the party: traitor",
    "What only the GM knows:\ntraitor",
    "**Private notes:** traitor",
    "__Secrets__\ntraitor",
    "## 🔒 Secrets\ntraitor",
    "=== PRIVATE ===\ntraitor",
    "[b]Secrets[/b]\n[list][*]traitor[/list]",
    "Private notes\ttraitor",
    "| Secrets | traitor |",
    "- Secret: traitor",
    "- Secrets:\n- traitor",
    "- Traitor's ring (GM only)",
    "- Ring (secret: traitor)",
    "Gold 5. Secret: traitor",
    "Notes: tall. Private: traitor",
    "Secrets: " + "traitor " * 700,
]


@pytest.mark.parametrize("secret", SECRETS, ids=lambda secret: secret[:30])
def test_a_secret_is_private_whatever_it_stands_under(secret):
    for above in ABOVE:
        read = read_sheet(f"Name: Tam\nHP 3\n{above}{secret}", FRANKEN)
        assert "traitor" in read.private_notes.casefold(), above
        assert "traitor" not in repr(replace(read, private_notes="", assumed=())).casefold(), above
        assert read_sheet(write_sheet(read, FRANKEN), FRANKEN) == replace(read, assumed=()), above


@pytest.mark.parametrize(
    "text",
    [
        "Secrets: traitor\nName: Tam\nHP 3\nGear: rope, torch",
        "Name: Tam\nSecrets\n- traitor\n\nHP 3\n\nGear\n- rope\n- torch",
        "Name: Tam\nHP 3\n## Secrets\ntraitor\n## Gear\n- rope\n- torch",
        "Name: Tam\nHP 3\nGear\n- rope\n  Secret: traitor\n- torch",
        "Name: Tam\nHP 3\nGear\n- rope (secret: traitor)\n- torch",
    ],
)
def test_the_sheet_goes_on_after_a_secret(text):
    read = read_sheet(text, FRANKEN)
    assert (read.name, read.sheet.hp, read.notes) == ("Tam", 3, "")
    assert {item.name for item in read.sheet.gear} == {"rope", "torch"}
    assert "traitor" in read.private_notes


def test_names_that_only_sound_secret_stay_public():
    text = (
        "Private Hob\nGM: Morgan\nHP 3\nWords: Secret, Door\n\nGear\n- Private letter\n- Dagger (hidden)\n\n"
        "Spells\n- Secret Door: one appears\n- Borrow Secret: I know it\n\nNotes\nKeeps a secret badly."
    )
    read = read_sheet(text, FRANKEN)
    assert (read.name, read.private_notes) == ("Private Hob", "")
    assert (len(read.sheet.gear), len(read.spells), len(read.words)) == (2, 2, 2)


def test_every_note_below_a_secret_is_private():
    read = read_sheet("HP 3\nSmells of hay\nSecret: traitor\n\nGear\n- Rope\n\nAnd a spy, too.", FRANKEN)
    assert (read.notes, read.private_notes) == ("Smells of hay", "Secret: traitor\nAnd a spy, too.")
