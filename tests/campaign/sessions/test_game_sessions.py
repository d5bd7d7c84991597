from tests.cast import words


def test_a_reopened_session_counts_the_xp_that_was_awarded_just_after_its_end(table):
    gm = table.gm
    gm.do("start-session")
    gm.do("end-session", 1)
    gm.do("award-xp", amount=100, called=[table.odile.uid])
    assert ["Reopen the session" in seat.get("session", 1).text for seat in (gm, table.ana)] == [True, False]
    gm.do("reopen-session", 1)
    gm.do("end-session", 1)
    gm.do("start-session")
    assert ["Odile: 100" in words(gm.get("session", number)) for number in (1, 2)] == [True, False]


def test_only_the_latest_session_can_be_reopened(table):
    for number in (1, 2):
        table.gm.do("start-session")
        table.gm.do("end-session", number)
    assert "Reopen the session" not in table.gm.get("session", 1).text
    assert "later session" in table.gm.refused("reopen-session", 1)
