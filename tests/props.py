"""Something of Ana's, or of the campaign's, for each argument that a URL can take."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaign.accounts import users
from campaign.journal import pages
from campaign.members import seats
from campaign.models import Entry, SeatClaim
from characters.models import Spell
from tests.factories import CampaignFactory, CharacterFactory, ItemFactory, SpellFactory, UserFactory

PACK = {"kind": "pack", "zone": "pack"}
WEBHOOK_ID, WEBHOOK_TOKEN = "123456789012345678", "made-up_Token" * 5
WEBHOOK = f"https://discord.com/api/webhooks/{WEBHOOK_ID}/{WEBHOOK_TOKEN}"


def picture(props=None, size=(4, 2), **options):
    Image.new("RGB", size).save(file := BytesIO(), "JPEG", **options)
    return SimpleUploadedFile("picture.jpg", file.getvalue())


def lay_props(table, in_a_round=True):
    gm, odile, campaign = table.gm, table.odile, table.campaign
    pack = ItemFactory(character=odile, name="Backpack", **({} if campaign.system.count_up else PACK))
    weapon = ItemFactory(character=odile, damage="d6", quantity=2)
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
        gm.do("begin-conversation", to="gm")
    gm.do("connect-discord", address=WEBHOOK)
    gm.do("start-session")
    gm.do("end-session", 1)
    gm.do("find-loot", gold=9, items="Goblet")
    page, deleted_page = (
        pages.create(gm.member, title, "quest", gm_only=False) for title in ("Stair", "Old")
    )
    gm.do("delete-page", deleted_page.uid)
    for text, base in (("Steep", ""), ("", "Steep")):
        table.ana.do("page-field", page.uid, field="body", value=text, base=base)
    table.ana.do("add-picture", page.uid, file=picture())
    table.ana.do("sheet-field", odile, field="description", value="Witch", base="")
    table.ana.do("attack", weapon, to="everyone")
    return {
        "blow": Entry.objects.latest("pk").uid,
        "campaign_key": campaign.pk,
        "campaign_id": seats.found(
            table.outsider.member.user, CampaignFactory.build(deleted=True)
        ).campaign_id,
        "number": 1,
        "page_uid": page.uid,
        "text_kind": "page",
        "version_uid": campaign.versions.get().uid,
        "deleted_page": deleted_page.uid,
        "picture_uid": page.pictures.get().uid,
        "change_uid": campaign.changes.last().uid,
        "token": campaign.invite_token,
        "sign_in_token": users.make_link(UserFactory(guest=True)).split("/")[-2],
        "member_id": table.kit.member.pk,
        "claim_id": SeatClaim.objects.get().pk,
        "secret_roll": gm.say("d20", to="gm").uid,
        "uid": gm.say("Welcome").uid,
        "character_id": odile.pk,
        "odile": odile.uid,
        "downed": campaign.characters.last().uid,
        "deleted": CharacterFactory(player=table.ana.member, fate="deleted").pk,
        "imported": SpellFactory(character=odile, state=Spell.State.WAITING, terms="imported").pk,
        "known": SpellFactory(character=odile, state=Spell.State.KNOWN).pk,
        "item_id": weapon.pk,
        "stored": ItemFactory(
            character=odile, **({"zone": "stored", "inside": pack} if pack.kind == "pack" else {})
        ).pk,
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
