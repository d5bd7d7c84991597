"""Making a spell card and paying for it, up to the moment that the GM seals it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from campaign.feed import posting
from campaign.models import Member
from campaign.web.edits import Edit, ProseField
from characters.gear import carrying
from characters.models import Character, GmSide, Spell
from characters.sheet import editing
from characters.spells.entries import SPELL_LEARNED, SPELL_LOST, SPELL_MADE, SPELL_WAIVED, SPELL_WITHDRAWN
from rules.parts import spell_cards
from rules.parts.gear import MATERIALS, Gear
from rules.parts.spell_cards import Payment
from rules.refusal import Refusal
from rules.rule_set import SpellCards
from rules.sheet_limits import LONGEST_ENTRY, MOST_SPELLS

INTENT = ProseField("What you want it to do", LONGEST_ENTRY, required=True)
DESCRIPTION = ProseField("What it does", LONGEST_ENTRY)


@dataclass(frozen=True)
class Quote:
    words: list[str]
    new_words: list[str]
    price: int
    terms: Spell.Terms
    payment: Payment
    shortfall: int

    @property
    def overpaid(self) -> int:
        return max(self.payment.in_materials - self.price, 0)


def card_rules(character: Character) -> SpellCards:
    if rules := character.system.spell_cards:
        return rules
    raise Refusal("This campaign doesn’t use spell cards.")


def materials(character: Character) -> list[Gear]:
    return [item for item in character.gear if item.kind == MATERIALS and item.value and item.quantity]


def has_free_spell(character: Character) -> bool:
    """Withdrawing the free spell earns it back. An imported card counts as the free one."""
    had_one = any(card.terms in (Spell.Terms.FREE, Spell.Terms.IMPORTED) for card in character.cards)
    return card_rules(character).pricing.first_is_free and not had_one


def quote(
    member: Member, character: Character, name: str, offered: Mapping[int, int], *, waive: bool
) -> Quote:
    """What a spell would cost. `offered` is how many of each stack of materials, by id, may go towards it."""
    pricing = card_rules(character).pricing
    price, words = pricing.price(name), pricing.magic_words(name)
    if has_free_spell(character):
        terms, payment = Spell.Terms.FREE, Payment()
    elif waive:
        terms, payment = Spell.Terms.WAIVED if member.is_gm else Spell.Terms.ASKED, Payment()
    else:
        terms, payment = Spell.Terms.PAID, spell_cards.pay(price, _offered(character, offered))
    new_words = spell_cards.unknown_words(words, character.words)
    return Quote(words, new_words, price, terms, payment, shortfall=max(payment.gold - character.gold, 0))


def _offered(character: Character, offered: Mapping[int, int]) -> list[Gear]:
    stacks = {item.id: item for item in materials(character)}
    for item_id, quantity in offered.items():
        if item_id not in stacks or quantity > stacks[item_id].quantity:
            raise Refusal(f"{character} doesn’t have that many of those materials.")
        character.system.gear.check_reach(character.gear, stacks[item_id])
    return [replace(stacks[item_id], quantity=quantity) for item_id, quantity in offered.items()]


def make(
    member: Member,
    character: Character,
    name: str,
    intent: str,
    offered: Mapping[int, int],
    *,
    waive: bool = False,
) -> Spell:
    cost = quote(member, character, name, offered, waive=waive)
    if cost.shortfall:
        raise Refusal(
            f"{name} costs {cost.price:,} gp, and {character} is {cost.shortfall:,} gp short. "
            "Add magical materials, use fewer words, or ask the GM to waive the price."
        )
    _check_room(character)
    character.gold -= cost.payment.gold
    character.save(update_fields=["gold"])
    for item in cost.payment.materials:
        carrying.spend(character, item)
    editing.learn_words(member, character, cost.new_words)
    spell = character.spells.create(
        name=name,
        intent=intent,
        price=cost.price,
        terms=cost.terms,
        paid_gold=cost.payment.gold,
        paid_materials=[asdict(item) for item in cost.payment.materials],
    )
    GmSide.objects.create(spell=spell)
    posting.post(member, SPELL_MADE(spell=name, account=_account(cost)), character=character)
    return spell


def _account(cost: Quote) -> str:
    if cost.terms != Spell.Terms.PAID:
        return str(cost.terms.label)
    gold = [f"{cost.payment.gold:,} gp"] if cost.payment.gold or not cost.payment.materials else []
    return "paid " + " and ".join([*gold, *map(str, cost.payment.materials)])


def reword(spell: Spell, edit: Edit) -> None:
    is_plain = spell.state == Spell.State.KNOWN
    if not is_plain:
        _check_unsealed(spell, "its wording is final")
    spell.intent = edit.over(spell.intent, edit.field_among({"intent": DESCRIPTION if is_plain else INTENT}))
    spell.save(update_fields=["intent"])


def learn(member: Member, character: Character, name: str) -> None:
    if not character.system.has_plain_spells:
        raise Refusal("Under these rules every spell is a card. Choose “New spell”.")
    _check_room(character)
    character.spells.create(name=name, state=Spell.State.KNOWN)
    posting.post(member, SPELL_LEARNED(spell=name), character=character)


def forget(member: Member, spell: Spell) -> None:
    if spell.state != Spell.State.KNOWN:
        raise Refusal("A card is for good, or making it again would be a second roll.")
    posting.post(member, SPELL_LOST(spell=spell.name), character=spell.character)
    spell.delete()


def withdraw(member: Member, spell: Spell) -> None:
    _check_unsealed(spell, "it can’t be withdrawn")
    refunded = ", and is refunded" if spell.terms == Spell.Terms.PAID else ""
    _refund(spell)
    posting.post(member, SPELL_WITHDRAWN(refunded, spell=spell.name), character=spell.character)
    spell.state, spell.terms = Spell.State.WITHDRAWN, Spell.Terms.WAIVED
    spell.save()


def waive(gm: Member, spell: Spell) -> None:
    if spell.terms in (Spell.Terms.PAID, Spell.Terms.ASKED):
        _refund(spell)
        spell.terms, spell.paid_gold, spell.paid_materials = Spell.Terms.WAIVED, 0, []
        spell.save()
        posting.post(gm, SPELL_WAIVED(spell.character, spell=spell.name))


def _refund(spell: Spell) -> None:
    character = spell.character
    character.gold += spell.paid_gold
    character.save(update_fields=["gold"])
    for item in spell.paid_materials:
        carrying.give_back(character, Gear(**item))


def _check_room(character: Character) -> None:
    if len(character.cards) >= MOST_SPELLS:
        raise Refusal(f"A character holds at most {MOST_SPELLS} spells.")


def _check_unsealed(spell: Spell, consequence: str) -> None:
    if not spell.is_waiting:
        raise Refusal(f"The GM has sealed {spell}, so {consequence}.")
