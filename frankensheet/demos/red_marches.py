"""Frankenrules, in the second round of a fight, with spell cards in every state."""

from campaign.feed import chat
from campaign.feed.posting import OPENLY
from campaign.models import Campaign, Member
from campaign.random_tables import library
from campaign.sessions import game_sessions
from campaign.web.edits import Edit
from characters.gear import fetching
from characters.health import hit_points
from characters.models import Character, Spell
from characters.roster import creation
from characters.sheet import editing, rolling
from characters.spells import casting, spell_desk, spellcraft
from frankensheet.demos import past_nights
from frankensheet.demos.stage import loaded, seat
from play.encounters import attacks, creatures, rounds
from rules import dice
from rules.readers.tables import read_table
from rules.sheet import Edge

SYSTEM, NAME = "frankenrules", "The Red Marches"
WANDERERS = """On the stair
1-2 d4+1 card guards, arguing over precedence
3 A hedgehog in a hurry, with somebody else’s summons
4 The sound of your own footsteps, arriving early
5 A tea service, still warm
6 The Knave, pretending to be lost
"""


def play(gm: Member) -> Member:
    campaign = gm.campaign
    odile, bram, quill = _odile(campaign), _bram(campaign), _quill(campaign)

    party = [odile, bram, quill]
    doomed = creation.create(bram.player, {"name": "Florin Vetch", "description": "Dog person"}, loaded(3))
    night = past_nights.first_night(gm, party, doomed)
    moths = _spell(gm, odile, "Moth Lantern", "A cloud of glowing moths follows me for an hour.",
                   "Every moth for a mile takes her for the lantern.")  # fmt: skip
    casting.cast(odile.player, moths, loaded(7), as_first=True)
    past_nights.close(
        gm, night, "They crossed with [[The Ferryman]], and lost Florin to the hounds on the far bank."
    )

    night = past_nights.second_night(gm, party)
    door = _spell(gm, odile, "Open Door", "The lock that I point at springs open.",
                  "Every door within earshot opens, even those that were holding something in.")  # fmt: skip
    _spell(gm, odile, "Borrow Face", "I look like anyone I have touched, until I next eat.",
           "She gets the face. Its owner goes without, and comes looking for it.")  # fmt: skip
    bell = _spell(gm, quill, "Hush Bell", "No alarm can be raised while I hold my breath.",
                  "Every bell falls silent for good, and the dead no longer know to stay down.")  # fmt: skip
    _spell(gm, quill, "Iron Lullaby", "Anyone in metal armour who hears me sing falls asleep.")

    casting.cast(quill.player, bell, loaded(5), as_first=True)
    spell_desk.show(gm, bell)
    past_nights.close(
        gm, night, "Nobody won the croquet. The party left by the hedge, to [[Find the Knave]]."
    )
    past_nights.write_journal(gm)

    game_sessions.start(gm, "The Looking-Glass Stair")
    chat.say(
        gm, "The stair ends at a door with no handle. Something behind it is counting.", OPENLY, dice.fair
    )
    _roll(bram, "pluck:Tricky", 9)
    _fight(gm, odile, bram, quill, door)
    return odile.player


def _fight(gm: Member, odile: Character, bram: Character, quill: Character, door: Spell) -> None:
    library.save(gm, read_table(WANDERERS))
    creatures.add(gm, "Tam, HP 4, d4, Stealth d8, carries the lantern, hireling", dice.fair)
    casting.cast(odile.player, door, loaded(3), as_first=True)
    creatures.add(gm, "2 Card guard, HP 5, AC 14, d6", dice.fair, save=True)
    creatures.add(gm, "The Knave, HP 16, AC 13, attack +3, d8, wants the moon dust, hidden", dice.fair)
    rounds.advance(gm, 0, loaded(5))
    hit_points.damage(gm, quill, 5, dice.fair)
    hit_points.damage(gm, bram, 2, dice.fair)
    chat.say(bram.player, "oh no. run?", OPENLY, dice.fair)
    rounds.advance(gm, 1, loaded(4))
    fetching.begin(odile.player, odile.items.get(name="Holy water"), loaded(2))
    chat.say(gm, "d6 wandering check", chat.privacy_for(gm, "gm"), loaded(1))
    guard = gm.campaign.creatures.get(name="Card guard", number=1)
    attacks.with_weapon(bram.player, bram.items.get(name="Sword"), guard, Edge(), OPENLY, loaded(15, 3))


def _odile(campaign: Campaign) -> Character:
    odile = _character(
        campaign,
        player="Ana",
        answers=("Odile Varga", "Hedge witch", "Stealth", "Arcana", "Alertness", "Sickle (d6)"),
        numbers={"level": 3, "xp": 4210, "hp": 7, "max_hp": 11, "gold": 840},
        kit=("Leather coat", "Fox-fur hood", "Holy water", "Moon dust x3 (magical materials, 50 gp)"),
    )
    odile.words = ["Borrow", "Door", "Face", "Hollow", "Lantern", "Moth", "Open"]
    odile.notes = "Owes the ferryman a tooth."
    odile.private_notes = "Has met the Red Queen before, under another name."
    odile.save()
    return odile


def _bram(campaign: Campaign) -> Character:
    return _character(
        campaign,
        player="Kit",
        answers=("Bram", "Lapsed executioner", "Physique", "Alertness", "Medicine", "Sword (d8)"),
        numbers={"level": 3, "xp": 4050, "hp": 14, "max_hp": 14, "gold": 95},
        kit=("Plate armour", "Shield"),
    )


def _quill(campaign: Campaign) -> Character:
    quill = _character(
        campaign,
        player="Jo",
        answers=("Sister Quill", "Defrocked archivist", "Lore", "Arcana", "Physique", "Mace (d6)"),
        numbers={"level": 2, "xp": 2600, "hp": 8, "max_hp": 8, "gold": 410},
        kit=("Chain mail",),
    )
    editing.learn_words(quill.player, quill, ["Bell", "Hush", "Iron", "Lullaby"])
    return quill


def _character(
    campaign: Campaign, player: str, answers: tuple[str, ...], numbers: dict[str, int], kit: tuple[str, ...]
) -> Character:
    questions = ("name", "description", "best_skill", "second_skill", "third_skill", "weapon")
    return seat(campaign, player, dict(zip(questions, answers, strict=True)), kit, **numbers)


def _spell(gm: Member, character: Character, name: str, intent: str, twist: str = "") -> Spell:
    spell = spellcraft.make(character.player, character, name, intent, {})
    if twist:
        spell_desk.write(spell, Edit("text", twist, base=""))
        spell_desk.seal(gm, spell, intent)
    return spell


def _roll(character: Character, option: str, face: int) -> None:
    rolling.check(character.player, character, option, Edge(), OPENLY, loaded(face))
