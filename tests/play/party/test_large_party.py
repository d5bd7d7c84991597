"""A party far larger than any real one costs no more queries, and no more banners."""

import time
from fractions import Fraction

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.models import Character
from play.party import prompts
from rules.parts.calls import Offer
from rules.sets.frankenrules.options import Options
from rules.sets.frankenrules.running_away import RunningAway
from rules.sheet import Option
from tests.cast import Table, words
from tests.factories import CharacterFactory


@pytest.fixture
def table(db):
    return Table(system_key="house-rules")


def recruit(table, count):
    Character.objects.bulk_create(CharacterFactory.build_batch(count, player=table.ana.member))
    return list(table.campaign.characters.values_list("uid", flat=True))


def test_a_rest_reads_the_party_once_however_large_it_is(table):
    def reads(called):
        with CaptureQueriesContext(connection) as queries:
            table.gm.do("rest", called=called, night="")
        return sum(" FROM " in query["sql"] for query in queries)

    assert reads(recruit(table, 1)) >= reads(recruit(table, 30))


def test_those_who_are_still_to_roll_are_prompted_a_few_at_a_time(table, monkeypatch):
    monkeypatch.setattr(prompts, "MOST_AT_A_TIME", 3)
    table.gm.do("ask", "test", test="Unskilled", called=recruit(table, 3))
    table.gm.do("next-round", round=0)
    last = table.campaign.characters.last().name
    assert "and 2 more" in words(table.gm.get("prompts"))
    assert last not in words(table.ana.get("prompts"))
    table.ana.do("answer-call", table.campaign.calls.get(), uid=table.odile.uid)
    assert words(table.ana.get("prompts")).count(f"{last}.") == 1
    table.ana.do("plan", uid=table.odile.uid, plan="A spell")
    assert f"{last}’s plan" in words(table.ana.get("prompts"))


def test_the_odds_that_a_horde_escapes_are_exact_and_quick():
    chances = [Fraction(3, 10), Fraction(7, 10), Fraction(5, 12), Fraction(7, 12)] * 150 + [Fraction(1, 2)]
    offers = [Offer((Option("Physique", "Physique", chance),)) for chance in chances]
    started = time.process_time()
    # Each runner is as likely to fail as another is to succeed, and there can be no tie.
    assert RunningAway(Options(), 0).chance(offers) == Fraction(1, 2)
    assert time.process_time() - started < 1
