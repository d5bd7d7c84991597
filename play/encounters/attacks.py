"""Attacks, and applying their damage from the feed."""

from typing import Any

from campaign.feed import chat, posting
from campaign.feed.posting import Privacy
from campaign.models import Entry, Member
from characters.health import hit_points
from characters.models import Fighter, Item
from play import access
from play.encounters.entries import ATTACK, Attack
from play.models import Creature
from rules.dice import Roller
from rules.refusal import Refusal
from rules.sheet import Blow, Edge

UNSEEN = "Something unseen"


def with_weapon(
    member: Member, item: Item, target: Fighter | None, edge: Edge, privacy: Privacy, roller: Roller
) -> None:
    item.keeper.system.gear.check_at_hand(item.as_gear())
    if not item.damage:
        raise Refusal(f"{item} has no damage die. Open it and give it one.")
    _attack(member, item.keeper, item.damage, f" with {item}", target, edge, privacy, roller)


def by_creature(
    gm: Member, creature: Creature, target: Fighter | None, edge: Edge, privacy: Privacy, roller: Roller
) -> None:
    _attack(gm, creature, creature.damage, "", target, edge, privacy, roller)


def _attack(
    member: Member,
    attacker: Fighter,
    damage: str,
    weapon: str,
    target: Fighter | None,
    edge: Edge,
    privacy: Privacy,
    roller: Roller,
) -> None:
    if (target and target.hidden) or (attacker.hidden and not target):
        privacy = chat.privacy_for(member, "gm")
    blow = attacker.system.attack(attacker.sheet, damage, target.sheet if target else None, edge, roller)
    told, secret = Attack(), Attack(blow=_to_apply(blow, target))
    if target and target.is_foe:
        secret["aside"] = blow.defence
    else:
        told["account"] = blow.defence
    if attacker.is_foe:
        # Its dice and bonuses would give its stats away, so players learn only how it went.
        secret["rolls"] = blow.rolls
        told["summary"] = {"damage": blow.damage, "verdict": blow.rolls[0].verdict}
    if attacker.hidden:
        told["speaker"], secret["speaker"] = UNSEEN, f"{attacker} (hidden)"
    news = ATTACK(f"attacks {target}{weapon}" if target else f"attacks{weapon}", **told)
    rolls = () if attacker.is_foe else blow.rolls
    posting.post(member, news, character=attacker, target=target, rolls=rolls, privacy=privacy, secret=secret)


def _to_apply(blow: Blow, target: Fighter | None) -> dict[str, Any] | None:
    if blow.damage is None:
        return None
    aimed = {"target": target.uid, "defences": target.defences} if target else {"target": ""}
    return {"damage": blow.damage, **aimed}


def apply(gm: Member, entry: Entry, target_uid: str, defence: str, roller: Roller) -> None:
    """The attack's entry is replaced by one that tells how it landed, so damage is applied only once."""
    blow = entry.gm_data.get("blow")
    if not blow or posting.is_superseded(entry):
        raise Refusal("That damage has already been dealt with.")
    target = access.find(gm, target_uid or blow["target"])
    told: dict[str, Any] = {"landed": f"{target} is hit for {blow['damage']}"}
    secret: dict[str, Any] = {"blow": None}
    if entry.private and not target.is_foe:
        hit_points.damage(gm, target, blow["damage"], roller, defence=defence)  # their sheet shows it anyway
    else:
        outcome, numbers = hit_points.tellings(
            target, hit_points.hurt(target, blow["damage"], roller, defence)
        )
        told |= outcome
        secret |= numbers
    if target.hidden or "blind" in entry.data:
        told, secret = {}, told | secret
    posting.supersede(entry, entry.data | told, entry.gm_data | secret, entry.audience, target)
