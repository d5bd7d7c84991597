"""Every route, who may use it, and a request that works for them. The access and leak tests walk this."""

from dataclasses import dataclass, field
from enum import Enum

from django.urls import URLResolver, get_resolver, reverse

from campaign import accounts, seats
from campaign.models import SeatClaim
from characters.models import Spell
from tests.factories import ItemFactory, SpellFactory, UserFactory


class Open(Enum):
    TO_ANYONE = "anyone"
    TO_ACCOUNTS = "anyone who is signed in"
    TO_THE_TABLE = "every member"
    TO_ITS_PLAYER = "the character's player and the GM"
    TO_THE_GM = "the GM"


ANYONE, ACCOUNTS, TABLE, KEEPER, GM = Open


@dataclass(frozen=True)
class Route:
    open_to: Open
    method: str
    fields: dict = field(default_factory=dict)
    using: dict = field(default_factory=dict)  # the props for URL arguments, where they aren't the usual ones


def get(open_to, **using):
    return Route(open_to, "get", using=using)


def post(open_to, using=None, **fields):
    return Route(open_to, "post", fields, using or {})


SETTLED = {"spell_id": "settled"}

ROUTES = {
    "home": get(ANYONE),
    "demo": post(ANYONE),
    "sign-up": get(ANYONE),
    "sign-in": get(ANYONE),
    "sign-in-link": get(ANYONE, token="sign_in_token"),
    "sign-out": post(ANYONE),
    "join": get(ANYONE),
    "claim-seat": get(ANYONE),
    "await-seat": get(ANYONE),
    "account": get(ACCOUNTS),
    "device-link": post(ACCOUNTS),
    "new-campaign": get(ACCOUNTS),
    # The table and its feed
    "table": get(TABLE),
    "party": get(TABLE),
    "catch-up": get(TABLE),
    "older": get(TABLE),
    "audiences": get(TABLE),
    "say": post(TABLE, line="d6", to="everyone"),
    "reveal": post(GM, {"uid": "secret_roll"}),
    "dashboard": get(GM),
    # Members
    "members": get(GM),
    "reset-invite": post(GM),
    "remove-member": post(GM),
    "change-role": post(GM, role="player"),
    "claims": get(GM),
    "answer-claim": post(GM, grant=""),
    # Sheets
    "build": get(TABLE),
    "create-character": post(TABLE),
    "sheet": get(TABLE),
    "roll": post(KEEPER, option="ordinary:Lore", to="everyone"),
    "sheet-field": post(KEEPER, field="level", value="2", base="1"),
    "adjust": post(KEEPER, counter="gold", amount="1", sign="1"),
    "harm": post(KEEPER, amount="1"),
    "add-skill": post(KEEPER, skill="Sailing"),
    "remove-skill": post(KEEPER, skill="Sailing"),
    "hand-over": post(GM, player=lambda props: props["member_id"]),
    "put-away": post(KEEPER),
    "bring-back": post(KEEPER),
    # Gear
    "add-item": post(KEEPER, line="Rope"),
    "item": get(KEEPER),
    "item-field": post(KEEPER, field="note", value="Notched", base=""),
    "move-item": post(KEEPER, zone="pockets"),
    "delete-item": post(KEEPER),
    "use-item": post(KEEPER),
    "fetch-item": post(KEEPER, {"item_id": "stored"}),
    "attack": post(KEEPER, to="everyone"),
    # Spells
    "add-words": post(KEEPER, words="Moth"),
    "forget-word": post(KEEPER, word="Door"),
    "blank-card": get(KEEPER),
    "quote-spell": get(KEEPER),
    "make-spell": post(KEEPER, name="Moth Door", intent="Moths."),
    "reword-spell": post(KEEPER, field="intent", value="Ajar.", base="The lock springs open."),
    "withdraw-spell": post(KEEPER),
    "cast": post(KEEPER, SETTLED, again=""),
    "desk": get(GM),
    "rewrite-side": get(GM),
    "write-side": post(GM, field="modifier", value="1", base="0"),
    "seal": post(GM, intent="The lock springs open."),
    "waive": post(GM),
    "show-side": post(GM, SETTLED),
}


def url_map(patterns=None, inherited=()):
    """The arguments of each route, by its name."""
    found = {}
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        arguments = (*inherited, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            found |= url_map(pattern.url_patterns, arguments)
        else:
            found[pattern.name] = arguments
    return found


def lay_props(table):
    """Something of Ana's, or of the campaign's, for each argument that a URL can take."""
    odile = table.odile
    pack = ItemFactory(character=odile, name="Backpack", kind="pack", zone="pack")
    seats.claim(UserFactory(guest=True), table.kit.member)
    return {
        "table": table.campaign.pk,
        "token": table.campaign.invite_token,
        "sign_in_token": accounts.make_link(UserFactory(guest=True)).split("/")[-2],
        "member_id": table.kit.member.pk,
        "claim_id": SeatClaim.objects.get().pk,
        "secret_roll": table.gm.say("d20", to="gm").uid,
        "uid": table.gm.say("Welcome").uid,
        "character_id": odile.pk,
        "item_id": ItemFactory(character=odile, damage="d6").pk,
        "stored": ItemFactory(character=odile, zone="stored", inside=pack).pk,
        "spell_id": SpellFactory(character=odile, state=Spell.State.WAITING).pk,
        "sealed": SpellFactory(character=odile).pk,
        "settled": SpellFactory(character=odile, state=Spell.State.INTENDED).pk,
    }


def request(client, name, props, **options):
    route = ROUTES[name]
    url = reverse(name, kwargs={key: props[route.using.get(key, key)] for key in url_map()[name]})
    fields = {key: value(props) if callable(value) else value for key, value in route.fields.items()}
    return getattr(client, route.method)(url, fields, **options)
