import time

import pytest

from campaign.text.escaping import as_text


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("https://a.example/b_c?d=1&e=~2#f", "<https://a.example/b_c?d=1&e=~2#f>"),
        ("_see_ http://a.example/b_c, *now*", r"\_see\_ <http://a.example/b_c>, \*now\*"),
        ("(https://a.example/Knave_(card)).", "(<https://a.example/Knave_(card)>)."),
        ("[safe](https://a.example/x)", r"\[safe\](<https://a.example/x>)"),
        ("https://a.example/><@1>", r"<https://a.example/>\>\<@1\>"),
        ("https://a.example/**b ||c||", r"<https://a.example/%2A%2Ab> \|\|c\|\|"),
        ("https:// _a_", r"https:// \_a\_"),
    ],
)
def test_an_address_stays_whole_and_the_words_around_it_stay_words(typed, written):
    assert as_text(typed) == written


@pytest.mark.parametrize("piece", ["http://", "http://(", "http://.", "http://(a", "http://a()"])
def test_a_long_run_of_broken_addresses_is_quick(piece):
    started = time.process_time()
    as_text(piece * 10_000)
    assert time.process_time() - started < 2
