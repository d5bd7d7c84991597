"""Something of Ana's, or of the campaign's, for each argument that a URL can take."""

from campaign import accounts, seats
from campaign.models import Entry, SeatClaim
from characters.models import Spell
from tests.factories import CharacterFactory, ItemFactory, SpellFactory, UserFactory


def lay_props(table, in_a_round=True):
    gm, odile, campaign = table.gm, table.odile, table.campaign
    pack = ItemFactory(character=odile, name="Backpack", kind="pack", zone="pack")
    weapon = ItemFactory(character=odile, damage="d6")
    seats.claim(UserFactory(guest=True), table.kit.member)
    gm.do("add-creatures", line="Guard, HP 5", save="on")
    gm.do("save-table", title="Weather", text="1 Rain\n2 Fog")
    if campaign.system.count_up:
        tam = CharacterFactory(player=gm.member, name="Tam")
        gm.do("sheet-field", tam, field="down", value="Downed", base="Up")
        gm.do("ask", "test", test="Unskilled", called=[odile.uid])
        if in_a_round:
            gm.do("next-round", round=0)
    else:
        gm.do("ask", "test", test="Lore", called=[odile.uid])
        gm.do("begin-conversation")
    table.ana.do("attack", odile, weapon, to="everyone")
    return {
        "blow": Entry.objects.latest("pk").uid,
        "table": campaign.pk,
        "token": campaign.invite_token,
        "sign_in_token": accounts.make_link(UserFactory(guest=True)).split("/")[-2],
        "member_id": table.kit.member.pk,
        "claim_id": SeatClaim.objects.get().pk,
        "secret_roll": gm.say("d20", to="gm").uid,
        "uid": gm.say("Welcome").uid,
        "character_id": odile.pk,
        "odile": odile.uid,
        "downed": campaign.characters.last().uid,
        "known": SpellFactory(character=odile, state=Spell.State.KNOWN).pk,
        "item_id": weapon.pk,
        "stored": ItemFactory(character=odile, zone="stored", inside=pack).pk,
        "spell_id": SpellFactory(character=odile, state=Spell.State.WAITING).pk,
        "sealed": SpellFactory(character=odile).pk,
        "settled": SpellFactory(character=odile, state=Spell.State.INTENDED).pk,
        "wound_id": odile.wounds.create(modifier=0, text="Winded").pk,
        "key": campaign.tables.get().key,
        "kind": "test",
        "call_id": campaign.calls.get().pk,
        "saved_id": campaign.saved_creatures.get().pk,
        "creature_uid": campaign.creatures.get().uid,
    }
