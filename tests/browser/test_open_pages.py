"""A page that is left open goes on saying what is so, and a browser keeps its choices."""

from playwright.sync_api import expect

from campaign.journal import pages
from campaign.models import Role
from tests.browser.pages import box, button, enter, newest, notice, press, say, wait_until_live
from tests.cast import Seat
from tests.factories import MemberFactory, UserFactory


def test_open_pages_say_that_a_campaign_was_deleted_and_come_back_with_it(table, sit):
    page = sit(table.ana)
    table.gm.do("delete-campaign")
    expect(notice(page)).to_contain_text("has been deleted")
    press(page, "Lose 1 HP")
    table.gm.client.post(f"/campaigns/{table.campaign.pk}/bin/")
    wait_until_live(page)
    expect(box(page, "HP")).to_have_value("7")
    expect(notice(page)).to_be_empty()


def test_a_co_gm_who_is_made_a_player_leaves_the_dashboard(table, sit):
    jo = Seat(MemberFactory(campaign=table.campaign, name="Jo", role=Role.GM))
    page = sit(jo, "dashboard")
    table.gm.do("change-role", jo.member, role="player")
    expect(page.get_by_role("link", name="My sheet")).to_be_visible()


def test_a_gm_who_is_seeing_as_someone_who_is_removed_is_led_back(table, sit):
    page = sit(table.gm)
    page.locator(".view-as").get_by_role("link", name="Kit").click()
    wait_until_live(page)
    table.gm.do("remove-member", table.kit.member)
    expect(notice(page)).to_contain_text("whose view this is")
    press(page, "Back to the dashboard")
    expect(page.get_by_role("link", name="Dashboard", exact=True)).to_have_attribute("aria-current", "page")


def test_a_new_name_reaches_headers_tabs_and_the_settings_page(table, sit):
    player, gm = sit(table.ana), sit(table.gm, "settings")
    table.gm.do("rename-campaign", field="name", value="The Salt Road", base=table.campaign.name)
    expect(player.get_by_role("heading", level=1)).to_have_text("The Salt Road")
    expect(player).to_have_title("Odile · The Salt Road · Frankensheet")
    expect(box(gm, "The campaign’s name")).to_have_value("The Salt Road")


def test_a_player_who_sets_a_password_can_be_made_a_co_gm_at_once(table, sit):
    jo = Seat(MemberFactory(campaign=table.campaign, name="Jo", user=UserFactory(guest=True)))
    row = sit(table.gm, "members").locator(f"#member-{jo.member.pk}")
    expect(button(row, "Remove")).to_be_visible()
    expect(button(row, "Make co-GM")).to_be_hidden()
    jo.client.post("/account/", {"name": "Jo", "password": "a long enough password"})
    expect(button(row, "Make co-GM")).to_be_visible()


def test_a_roll_that_is_revealed_on_the_log_page_is_revealed_there(table, sit):
    table.gm.say("d20", to="gm")
    log = sit(table.gm, "log").locator(".old-entries")
    press(log, "Reveal")
    expect(log).to_contain_text("Revealed by the GM")
    expect(button(log, "Reveal")).to_be_hidden()


def test_a_recap_is_copied_with_the_title_that_was_just_typed(table, sit):
    table.gm.do("start-session")
    page = sit(table.gm, "session", 1, permissions=["clipboard-read"])
    box(page, "Title").fill("The Long Stair")
    press(page, "Copy as Markdown")
    expect(notice(page)).to_have_text("Copied.")
    assert "The Long Stair" in page.evaluate("navigator.clipboard.readText()")


def test_seen_by_and_hidden_secrets_outlast_the_tab_in_cookies_that_the_server_set(table, sit):
    page = sit(table.gm)
    for choose in (lambda: page.locator("#to").select_option("gm"), lambda: press(page, "Hide secrets")):
        with page.expect_response("**/remember/") as reply:
            choose()
        assert "Max-Age=31622400" in reply.value.header_value("Set-Cookie")
    later = page.context.new_page()
    page.close()
    later.goto(table.gm.url("dashboard"))
    press(later, "Show secrets")
    say(later, "The duke did it")
    expect(newest(later)).to_contain_text("The duke did it")
    assert "duke" not in table.ana.feed()[-1]


def test_an_old_draft_of_a_table_is_named_as_one_and_can_be_discarded(table, sit):
    table.gm.do("save-table", title="Weather", text="1 Rain\n2 Fog\n3 Sun\n4 Snow")
    page = sit(table.gm, "edit-table", table.campaign.tables.get().key)
    rows = page.get_by_role("textbox", name="Rows")
    stored = rows.input_value()
    rows.fill("1 Rain\n2 Fog")
    page.reload()
    expect(page.get_by_text("This is a draft")).to_be_visible()
    expect(rows).to_have_value("1 Rain\n2 Fog")
    press(page, "Discard the draft")
    expect(rows).to_have_value(stored)
    enter(page, "Name", "Skies")
    expect(page.get_by_role("link", name="Skies")).to_be_visible()
    assert len(table.campaign.tables.get().rows) == 4


def test_a_page_that_is_made_gm_only_leaves_a_players_screen_and_comes_back(table, sit):
    stair = pages.create(table.gm.member, "Stair", "note", gm_only=False)
    page = sit(table.ana, "page", stair.uid)
    table.gm.do("share-page", stair.uid)
    expect(page.locator("#page")).to_have_text("This isn’t here any more.")
    table.gm.do("share-page", stair.uid, shared="")
    expect(box(page, "Title")).to_have_value("Stair")


def test_half_a_link_is_not_saved_while_its_writer_pauses(table, sit):
    stair = pages.create(table.gm.member, "Stair", "note", gm_only=False)
    page = sit(table.gm, "page", stair.uid, prepare=lambda page: page.clock.install())
    with page.expect_response("**/field/") as first_save:
        box(page, "The page").fill("Ask [[Vampire|the du")
        page.clock.fast_forward(5000)
        page.keyboard.type("ke]]")
    assert "the+duke" in first_save.value.request.post_data


def test_signing_out_asks_before_it_loses_a_draft(table, sit):
    page, questions = sit(table.ana), []
    box(page, "Say something, or roll dice").fill("Half a thought")
    page.goto("/account/")
    page.on("dialog", lambda dialog: questions.append(dialog.message))
    press(page, "Sign out of this browser")
    expect(page.get_by_role("link", name="Sign in", exact=True)).to_be_visible()
    assert "never sent" in questions[0]
    assert page.evaluate("localStorage.length") == 0


def test_the_purse_closes_by_its_button_by_escape_and_by_a_tap_outside(table, sit):
    page = sit(table.ana, phone=True)
    purse = page.get_by_role("dialog", name="The purse")
    for close in (
        lambda: press(purse, "Close"),
        lambda: page.keyboard.press("Escape"),
        page.locator(".dock nav").tap,
    ):
        press(page, "Rolls")
        press(page, "Spend or gain gold")
        expect(box(purse, "How much gold")).to_be_focused()
        close()
        expect(purse).to_be_hidden()
