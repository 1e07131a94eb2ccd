"""A turn of Tac Air on a phone, and a retreat on its map."""

from playwright.sync_api import expect

from assistant.boards.corrections import GridCorrection
from assistant.boards.file import shipped_board
from assistant.games.tac_air.setting_up.practice import practice_game
from tests.browser.driver import PHONE
from tests.tac_air.made_up import CHARTS, GAME


def test_a_turn_with_the_owners_charts(server, players, size):
    player = players(size).open(f"{server.url}?game=tac-air")

    def sees(where, text):
        player.sees(where, text)
        assert player.misfits() == []

    assert player.taps_for("Attack 6", "Attack 5", "Defence 4", "Terrain +2") == 4
    sees(".verdict", "11 against 6 is +5")
    player.tap("Enter the missing chart")
    for form in (form for form in GAME.charts if form.id in ("tac-air-table-one", "tac-air-terrain")):
        player.tap(f"Edit {form.title}")
        player.sees("h2", form.title)
        player.type("Paste the cells, with their headings", CHARTS[form.id])
        player.tap("Preview the paste", "Import")
        sees(".option", f"✓ {form.title}")

    player.tap("Turn", "Go to step 3", "Open the track", "Air unit 22", "Mission AI")
    player.type("Target hex", "Q17")
    player.tap("Seal the order")
    sees(".sealed", "Order for air unit 22")
    expect(player.page.locator(".app")).not_to_contain_text("Q17")

    player.tap("Turn", "Go to step 8", "Move a unit", "Enter rough", "Enter road")
    sees(".verdict", "for 3½ of 6")
    player.tap("Combat")
    sees(".answer", "?")  # the forces of an earlier step have gone
    player.tap("Attack 6", "Attack 5", "Defence 6", "Roll 5")
    sees(".result", "The defender takes 3 disruption levels")

    player.tap(
        "Turn", "Go to step 11", "Air round 4", "Air", "Attack 3", "Defence 2", "Roll 3", "Depletion 1 roll 2"
    )
    sees(".finding", "depleted, so flip it")
    player.tap("Flights", "Reveal the order for air unit 22")
    sees(".paper", "AI 22-Q17")
    player.tap("Turn", "End the Air Phase", "Land the Pact aircraft", "Next step")
    sees("header", "Turn 2")
    player.tap("Score", "NATO ground and helicopter units lost: more")
    sees(".answer", "1")

    player.tap("Learn")
    aid, sheets = player.print_the_aid()
    assert ("A1/D1" in aid, sheets <= 2, player.misfits()) == (True, True, [])


def test_nothing_covers_the_choices_of_a_retreat_on_the_map(server, players):
    player = players(PHONE).open(f"{server.url}?game=tac-air")
    (sector,) = (each for each in practice_game().terrain if isinstance(each, GridCorrection))
    player.grid = sector.applied_to(shipped_board("tac-air").grid)
    player.tap("Map", "Try the practice game", "Turn", "Go to step 8", "Map")
    player.tap_hex("Q11")
    player.sees(".verdict", "From Q11")
    player.tap_hex("Q14")
    player.tap("Move to Q14", "Attack tool", "Oak 3-3", "Wolf 6-4", "Roll 1")
    player.sees(".decision", "Oak may retreat")
    player.wait_for_answer()
    assert player.is_in_sight(player.button("Stay, at D2"))
    assert player.is_in_sight(player.page.get_by_role("button", name="Retreat to").first)
