"""Each plain statement does what the ORM would, whatever columns its model has."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.db import connection
from django.db.models import BinaryField, BooleanField, CharField, ForeignKey, IntegerField, Model, TextField
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaign.feed import reading
from campaign.feed.audience import EVERYONE, GMS, gms_and
from campaign.models import BrowserSession, Campaign, Change, Entry, Receipt, User
from campaign.models.history import Readers
from campaign.web import sql
from characters.models import Item
from characters.models.sheets import GEAR_COLUMNS
from tests.cast import fresh
from tests.factories import ItemFactory
from tests.props import lay_props

APPS = ("campaign", "characters", "play")


def typed(values):
    return [(type(value), value) for value in values]


def contents(row: Model):
    return typed(getattr(row, field.attname) for field in row._meta.concrete_fields)


def seat_of(seat, campaign):
    return sql.seat(campaign.pk, seat.client.session.session_key)


def test_a_seat_comes_whole_with_its_campaign(table, django_assert_num_queries):
    Campaign.objects.update(house_rules={"b": 1, "a": [2]}, unseated_since=timezone.now())
    with django_assert_num_queries(1):
        member = sql.seat(table.campaign.pk, table.ana.client.cookies["frankensheet_session"].value)
        found = contents(member), contents(member.campaign)
    assert found == (contents(fresh(table.ana.member)), contents(fresh(table.campaign)))


def test_an_outsider_has_no_seat(table):
    assert seat_of(table.outsider, table.campaign) is None


@pytest.mark.parametrize(
    "lapse",
    [
        lambda: BrowserSession.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
        lambda: User.objects.update(session_salt="new"),
        lambda: Campaign.objects.update(deleted=True),
    ],
    ids=["expired", "password changed", "campaign deleted"],
)
def test_a_seat_lapses(table, lapse):
    assert seat_of(table.ana, table.campaign) == table.ana.member
    lapse()
    assert seat_of(table.ana, table.campaign) is None


def test_rows_of_every_model_are_read_as_the_orm_reads_them(table):
    lay_props(table)
    compared = set()
    for app in APPS:
        for model in apps.get_app_config(app).get_models():
            for row in model.objects.all():
                assert [contents(each) for each in sql.select(model, pk=row.pk)] == [contents(row)]
                compared.add(model.__name__)
    assert compared >= {"Character", "Creature", "Entry", "Spell"}


def test_rows_are_filtered_and_ordered_as_the_orm_does(table, django_assert_num_queries):
    last, first = (ItemFactory(character=table.odile, position=position) for position in (2, 1))
    ItemFactory(character=table.odile, resource=6)
    ItemFactory(character=table.bram)
    with django_assert_num_queries(1):
        found = sql.select(Item, character=table.odile, resource=None, bulky=False)
        assert found[0].character is table.odile
    assert found == [first, last] == list(table.odile.items.filter(resource=None, bulky=False))


def test_a_list_matches_any_of_its_values(table):
    items = [ItemFactory(character=each) for each in (table.odile, table.bram)]
    assert sql.select(Item, character=[table.odile.pk, table.bram.pk]) == items
    assert sql.select(Item, character=[table.bram.pk]) == items[1:]
    assert sql.select(Item, character=[]) == []


@pytest.mark.parametrize("who", ["gm", "ana", "kit", "outsider"])
def test_a_page_of_the_feed_holds_what_the_audience_filter_allows(table, who):
    gm, member = table.gm.member, getattr(table, who).member
    for audience in (EVERYONE, GMS, gms_and(table.ana.member.pk), gms_and(table.kit.member.pk)):
        for replaces in ("", table.gm.say("Replaced").uid):
            row = Entry(campaign=table.campaign, author=gm, replaces=replaces, data={}, **vars(audience))
            row.sequence = sql.next_sequence(table.campaign.pk)
            row.save()
    table.outsider.say("Elsewhere")
    allowed = reading.visible(member).filter(reading.still_standing(member.campaign_id)).order_by("-sequence")
    for before, size in ((reading.NEVER, 30), (9, 3)):
        expected = allowed.filter(sequence__lt=before)[:size]
        assert expected
        assert list(map(contents, sql.feed_page(member, before, size))) == list(map(contents, expected))


def test_values_are_those_of_the_orm(table):
    pack = ItemFactory(character=table.odile, bulky=True, position=1)
    ItemFactory(character=table.odile, inside=pack, resource=6)
    found = sql.values(Item, GEAR_COLUMNS, character=table.odile)
    assert list(map(typed, found)) == list(map(typed, table.odile.items.values_list(*GEAR_COLUMNS)))


def test_an_inserted_row_is_stored_whole(table):
    ana = table.ana.member
    for row in (
        Entry(campaign=table.campaign, author=ana, sequence=900, private=True, data={"b": "é", "a": [1]}),
        Change(
            campaign=table.campaign,
            member=ana,
            readers=Readers.KEEPERS,
            undoable=True,
            steps=[{"before": None}],
        ),
        Receipt(digest="digest", user=ana.user),
    ):
        sql.insert(row)
        assert [value for _, value in contents(fresh(row))] == [value for _, value in contents(row)]


def test_no_model_has_a_kind_of_column_that_would_need_converting():
    plain = (BooleanField, CharField, ForeignKey, IntegerField, TextField, BinaryField)
    for app in APPS:
        for model in apps.get_app_config(app).get_models():
            for field in model._meta.concrete_fields:
                assert isinstance(field, plain + sql.ENCODED), field


def test_the_next_sequence_is_kept_on_its_campaign_alone(table):
    ours, theirs = fresh(table.campaign), fresh(table.outsider.member.campaign)
    assert sql.next_sequence(ours.pk) == ours.sequence + 1 == fresh(ours).sequence
    assert fresh(theirs).sequence == theirs.sequence


def test_a_roll_makes_no_more_queries_as_the_campaign_grows(table):
    def queries():
        with CaptureQueriesContext(connection) as made:
            table.ana.do("roll", table.odile, option="ordinary:Arcana", to="everyone")
        return len(made)

    few = queries()
    lay_props(table)
    ItemFactory.create_batch(3, character=table.odile, zone="not-carried")
    assert queries() == few
