from django.db import transaction
from playwright.sync_api import expect

from campaign.models import Campaign
from tests.browser.pages import newest, notice, say


def test_a_player_is_told_that_the_database_is_locked_and_their_line_waits_for_it(table, sit):
    page = sit(table.ana)
    with transaction.atomic():
        Campaign.objects.update(round=0)
        say(page, "Anyone there?")
        expect(notice(page)).to_contain_text("database is locked", timeout=30_000)
    expect(newest(page)).to_contain_text("Anyone there?")
    expect(notice(page)).to_be_empty()
