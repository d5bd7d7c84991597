import factory
from factory.django import DjangoModelFactory, Password

from campaign.models import Campaign, Member, User
from characters.models import Character, GmSide, Item, Spell

PASSWORD = "a long, odd password"
SCORES = dict.fromkeys(("str", "dex", "cha", "max_str", "max_dex", "max_cha"), 10)
STATS = {
    "frankenrules": {"pluck": 1, "attack": 1, "armour_adjustment": 0},
    "house-rules": SCORES | {"armour": 0, "down": 0, "minutes_down": 0},
}


class UserFactory(DjangoModelFactory):
    class Meta:
        model = User

    class Params:
        guest = factory.Trait(username=None, password=Password(None), may_start_campaigns=False)

    name = factory.Sequence("Someone {}".format)
    username = factory.LazyAttribute(lambda user: user.name.casefold())
    password = Password(PASSWORD)
    may_start_campaigns = True


class CampaignFactory(DjangoModelFactory):
    class Meta:
        model = Campaign

    name = "The Red Marches"
    system_key = "frankenrules"


class MemberFactory(DjangoModelFactory):
    class Meta:
        model = Member

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence("Player {}".format)
    user = factory.SubFactory(UserFactory, name=factory.SelfAttribute("..name"), guest=True)


class CharacterFactory(DjangoModelFactory):
    class Meta:
        model = Character

    player = factory.SubFactory(MemberFactory)
    campaign = factory.SelfAttribute("player.campaign")
    name = factory.Sequence("Adventurer {}".format)
    hp = max_hp = 8
    gold = 600
    stats = factory.LazyAttribute(lambda character: dict(STATS[character.campaign.system_key]))
    skills = factory.LazyAttribute(
        lambda character: dict.fromkeys(character.campaign.system.common_skills, 6) | {"Arcana": 8}
    )
    words = factory.List(["Open", "Door"])


class ItemFactory(DjangoModelFactory):
    class Meta:
        model = Item

    character = factory.SubFactory(CharacterFactory)
    campaign = factory.SelfAttribute("character.campaign")
    name = factory.Sequence("Oddment {}".format)
    zone = factory.LazyAttribute(lambda item: next(iter(item.character.system.gear.zones)))


class SpellFactory(DjangoModelFactory):
    class Meta:
        model = Spell
        skip_postgeneration_save = True

    character = factory.SubFactory(CharacterFactory)
    name = "Open Door"
    intent = "The lock springs open."
    state = Spell.State.SEALED
    price = 250
    terms = Spell.Terms.FREE

    @factory.post_generation
    def twist(self, create, text, **kwargs):
        GmSide.objects.create(spell=self, text="Every door opens." if text is None else text)
