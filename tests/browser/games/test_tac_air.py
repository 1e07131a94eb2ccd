"""A turn of Tac Air on a phone."""

from playwright.sync_api import expect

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
