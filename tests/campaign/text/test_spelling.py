import pytest
from django.core.management import call_command

from campaign.access import Viewer
from campaign.journal import page_links, pages
from campaign.models import Entry, Link, Page, PageName, User
from campaign.models.accounts import fold
from tests.cast import words


@pytest.mark.parametrize("typed", ["O’Neil", "o‘neil", "O'Ne\u200bil", "\ufeffO'Neil \u2060"])
def test_a_name_is_the_same_with_curly_quotes_or_invisible_characters(typed):
    assert fold(typed) == "o'neil"


@pytest.mark.parametrize(("written", "typed"), [("Knave's", "knave’s"), ("Knave’s", "knave's")])
def test_either_apostrophe_finds_a_page_and_a_line_of_the_log_and_links(table, written, typed):
    page = pages.create(table.ana.member, f"{written} Keep", "place", gm_only=False)
    table.ana.say(f"To the {written} door")
    assert f"{written} Keep" in words(table.kit.get("search", q=typed))
    assert f"{written} door" in words(table.kit.get("log", q=typed))
    assert page.uid in page_links.rendered(Viewer(table.kit.member), f"[[{typed} Keep]]")


def test_old_accounts_still_sign_in_and_old_texts_are_still_found_after_the_upgrade(first_release):
    old = first_release.get_model
    names = ["d’arcy", "o’neil", "o'neil", "\u200b"]
    ids = [old("User").objects.create(name=name, username=name).pk for name in names]
    campaign = old("Campaign").objects.create()
    member = old("Member").objects.create(campaign=campaign)
    page = old("Page").objects.create(campaign=campaign, author=member, words="knave’s", gm_words="it’s")
    for model in ("PageName", "Link"):
        old(model).objects.create(page=page, folded="knave’s keep", secret=False)
    old("Entry").objects.create(campaign=campaign, author=member, sequence=1, data={}, words="i’m")

    call_command("migrate", verbosity=0)

    assert [User.objects.get_by_natural_key(name.upper()).pk for name in names] == ids
    assert User.objects.get_by_natural_key("D'Arcy").pk == ids[0]
    assert Page.objects.values_list("words", "gm_words").get() == ("knave's", "it's")
    assert PageName.objects.get().folded == Link.objects.get().folded == "knave's keep"
    assert Entry.objects.get().words == "i'm"
