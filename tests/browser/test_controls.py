"""Every control on every page is pressed, by its button and by Enter."""

import pytest

from tests.browser.walk import Walk
from tests.cast import Table
from tests.props import lay_props
from tests.routes import GM, ROUTES

# No button sends these, or none does while the table stands as `lay_props` leaves it.
NOT_REACHED = {
    *("add-picture", "set-portrait", "upload", "import-campaign"),  # files
    *("preview-sheet", "preview-table", "remember"),  # typing and choosing
    *("reword-spell", "reword-wound", "write-side", "write-epitaph", "set-house-rule", "rename-campaign"),
    # Each takes the place of a control that is reached, or needs a later moment of play.
    *(
        "campaign-bin",
        "cancel-fetch",
        "change-role",
        "connect-discord",
        "count",
        "end-session",
        "split-stack",
    ),
}


@pytest.mark.parametrize("system", ["frankenrules", "house-rules"])
@pytest.mark.parametrize("who", ["gm", "ana"])
def test_every_control_sends_what_it_says(site, sit, system, who):
    table = Table(system_key=system)
    props = lay_props(table)
    table.ana.do("add-skill", table.odile, skill="Juggling")
    if system == "frankenrules":
        table.odile.wounds.create(modifier=0)
        table.gm.do("set-house-rule", field="resource_dice", value="Yes", base="No")
    table.odile.spells.filter(pk=props["spell_id"]).update(terms="paid")
    table.campaign.characters.filter(pk=props["deleted"]).update(gold=5)
    table.gm.do("add-creatures", line="2 Lurker, HP 3, hidden")
    seat = getattr(table, who)
    walk = Walk(sit(seat))
    walk.follow_links(
        seat.url("table"),
        seat.url("sheet", table.odile),
        seat.url("sheet", props["deleted"]),
        seat.url("page", props["deleted_page"]),
    )
    assert not walk.faults, "\n".join(walk.faults)
    actions = {
        name: route for name, route in ROUTES.items() if (route.method, route.system) == ("post", system)
    }
    theirs = {name for name, route in actions.items() if who == "gm" or route.open_to != GM}
    if who == "ana":
        theirs.discard("harm")  # under Frankenrules, only the dashboard has a box for damage
    assert sorted(name for name in theirs - walk.routes - NOT_REACHED if not name.endswith("-field")) == []
