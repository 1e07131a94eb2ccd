"""The dashboard in a real browser, with outside requests blocked."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LAPTOP, PHONE


@pytest.mark.parametrize("size", [pytest.param(PHONE, marks=pytest.mark.smoke), LAPTOP], ids=["360", "1280"])
def test_a_full_turn_survives_a_reload_and_a_restart(player, server):
    def next_step(name):
        player.tap("Turn", "Next step")
        player.sees(".verdict", name)
        assert player.misfits() == []

    player.tap("Games and settings")
    player.type("Name of the new game", "<b>Fulda</b>")
    assert player.misfits() == []
    player.tap("Start")
    player.sees(".verdict", "1. Strike")

    next_step("2. Movement")
    player.tap("Cost a move")
    for hex, total in [("road", "½"), ("road", "1"), ("road", "1½"), ("forest", "4")]:
        assert player.taps_for(f"Enter {hex}") == 1  # a swipe would count too
        expect(player.page.locator(".answer")).to_have_text(f"{total}/5")
    assert player.misfits() == []
    player.tap("Score", "Würzburg")
    player.type("Printed points", "4")
    assert player.misfits() == []
    player.tap("The Pact takes it")

    next_step("3. Fleeing civilians placement")
    player.tap("Find the cities")
    player.type("Hexes of the leading units", "837")
    player.tap("Add")
    player.sees(".verdict", "Erlangen, Frankfurt, Fürth, Nuremberg and Offenbach")
    expect(player.button("Darmstadt")).to_have_attribute("aria-pressed", "false")
    player.tap("Place 5 markers")
    player.sees(".marker", "Frankfurt")
    assert player.misfits() == []

    next_step("4. Combat")
    player.tap("Resolve an attack")
    assert player.taps_for("Attack 10", "Attack 8", "Defence 5", "Forest", "Roll 7") <= 8
    expect(player.page.locator("td.rolled")).to_have_text("DW")
    expect(player.button("Next attack")).to_be_in_viewport()
    expect(player.page.locator(".answer")).to_be_in_viewport()
    expect(player.page.locator(".bars i")).to_have_count(9)
    player.tap("Attack 10", "Attack 8", "Defence 5", "Forest")
    for toggle, column, swipes in [
        ("Minor river", "1:1", 0),
        ("Surrounded", "2:1", player.touch),  # on a phone the conditions are under the forces
        ("Mixed nations", "1:1", 0),
        ("Chemicals", "2:1", 0),
    ]:
        assert player.taps_for(toggle) == 1 + swipes
        expect(player.page.locator(".answer")).to_have_text(column)
    player.unfold("A shift of your own")
    player.tap("Clear the attack")
    assert player.misfits() == []
    assert player.taps_for("Score", "Heidelberg", "The Pact takes it") <= 4
    player.sees("header", "−34 VP")
    expect(player.page.locator("[data-slot=points] path.line")).to_have_count(2)
    assert player.misfits() == []

    for name in ("5. Recovery", "6. Strike", "7. Movement or combat"):
        next_step(name)
    player.tap("Attack first")
    player.sees(".verdict", "7. Combat")
    player.tap(
        "Resolve an attack",
        "Attack 6",
        "Defence 6",
        "Roll 5",
    )
    player.tap("Hits 2")
    player.sees(".result", "Each side takes 2 hits")
    next_step("8. Movement")
    next_step("9. Fleeing civilians movement")
    player.tap("Move the markers")
    player.press(
        player.page.get_by_role("group", name="Marker from Frankfurt").get_by_role("button", name="0586")
    )
    player.sees(".marker", "moved this turn")
    next_step("10. Recovery")
    player.tap("Next turn", "Log")
    player.sees("header", "Turn 2 · step 1 · −34 VP")
    player.sees("header", "<b>Fulda</b>")
    player.sees(".moment", "roll 7: DW")
    log = player.page.locator("main").inner_text()

    player.page.reload()
    expect(player.page.locator("main")).to_have_text(log, use_inner_text=True)
    expect(player.page.locator(".svg-figure").first).to_be_attached()  # the charts load last

    with player.page.expect_event("load", timeout=60_000):
        assert "Traceback" not in server.stop()
        expect(player.page.locator("#cut-off")).to_be_visible()
        server.start()
    expect(player.page.locator("main")).to_have_text(log, use_inner_text=True)
    player.tap("Undo")
    player.sees("header", "Turn 1 · step 10")


def test_a_mistake_is_told_beside_its_field_and_the_text_stays(server, players):
    player = players(PHONE).open(server.url + "?view=civilians")
    field = player.page.get_by_label("Hexes of the leading units")
    field.press_sequentially("837 2837")
    field.press("Enter")
    expect(player.page.locator("form", has=field).locator(".problem")).to_contain_text("there is no hex 2837")
    expect(field).to_have_value("837 2837")
    field.fill("837")
    field.press("Enter")
    expect(field).to_have_value("")
    expect(field).to_be_focused()
    player.sees(".verdict", "Würzburg")


def test_it_plays_by_keyboard(server, players):
    player = players().open(server.url)
    keyboard = player.page.keyboard
    player.button("Attack 6").focus()
    keyboard.press("Enter")
    keyboard.press("Tab")
    keyboard.press("Space")
    expect(player.page.locator(".force.pact .sum b")).to_have_text("13")
    expect(player.button("Attack 7")).to_be_focused()

    player.button("Score").press("Enter")
    player.page.get_by_label("Find a city").press_sequentially("kass\n")
    expect(player.page.get_by_label("Printed points")).to_be_focused()
    keyboard.press("Escape")
    expect(player.page.locator(".app dialog")).to_have_count(0)
    player.page.get_by_label("Find a city").press_sequentially("kass\n")
    expect(player.page.get_by_label("Printed points")).to_be_focused()
    keyboard.type("9\n")
    player.sees("header", "−36 VP")


def test_a_game_goes_out_and_comes_back_as_one_file(server, players):
    player = players().open(server.url)
    player.tap("Score", "Heidelberg", "The Pact takes it", "Games and settings")
    with player.page.expect_download() as download:
        player.tap("Export")
    player.tap("Delete")
    player.sees("header", "No saved game")
    player.page.get_by_label("Import a game from a file").set_input_files(download.value.path())
    player.sees("header", "−38 VP")
