import pytest
from django.core.cache import cache

from campaign.web import page_cache
from rules.registry import SYSTEMS
from tests.cast import Table, fresh
from tests.factories import ItemFactory


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_sheet_from_the_caches_is_the_sheet_drawn_afresh(db, system):
    table = Table(system_key=system)
    ana, gm, odile = table.ana, table.gm, table.odile
    torch = ItemFactory(character=odile, name="Torch", quantity=3, resource=6, zone="not-carried")
    zone = "ready" if system == "frankenrules" else "carried"
    rule, value = ("resource_dice", "Yes") if system == "frankenrules" else ("slots", "12")
    changes = [
        lambda: ana.do("move-item", torch, zone=zone),
        lambda: ana.do("use-item", torch),
        lambda: ana.do("item-field", torch, field="name", value="Brand", base="Torch"),
        lambda: ana.do("add-skill", odile, skill="Juggling"),
        lambda: ana.do("adjust", odile, counter="gold", amount=1, sign=1),
        lambda: gm.do("set-house-rule", field=rule, value=value, base=odile.system.house_rules[rule].current),
        lambda: ana.say("d6"),
        lambda: gm.do("hand-over", odile, player=table.kit.member.pk),
        lambda: gm.do("put-away", fresh(odile)),
    ]
    views = [(seat, query) for seat in (ana, table.kit, gm) for query in ({}, {"modifier": "2"})]
    before = None
    for change in changes:
        change()
        cached = [seat.get("sheet", odile, **query).text for seat, query in views]
        assert cached != before
        for (seat, query), page in zip(views, before := cached, strict=True):
            cache.clear()
            page_cache._pages.clear()
            assert seat.get("sheet", odile, **query).text == page
        for seat, query in views:
            page_cache._pages.clear()
            seat.get("sheet", odile, **query)
