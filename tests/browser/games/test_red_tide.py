"""Air, nuclear weapons, South and the lab in a real browser, with outside requests blocked."""

import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, PHONES


@pytest.mark.parametrize("phone", PHONES, ids=str)
def test_an_escorted_and_intercepted_strike_takes_at_most_10_taps_and_no_menu(server, players, phone):
    player = players(phone).open(server.url + "?game=red-tide-west&view=air")
    striker = "The Pact: add a fixed-wing unit", "The Pact 1: Strike the bridge", "The Pact 1: shift 2"
    escort = "The Pact: add an escort", "The Pact 2: air superiority modifier +1"
    interceptor = "NATO: add a fixed-wing unit", "NATO 1: air superiority modifier +2"
    taps = player.taps_for(*striker, *escort, *interceptor)
    player.sees(".verdict", "chance that the bridge is destroyed")
    expect(player.page.locator("main select")).to_have_count(0)
    assert player.misfits() == []
    assert taps + player.taps_for("Fly the mission") + 1 <= 10  # one more opens Air
    player.sees(".decision", "The Pact rolls one ten-sided die")
    player.sees(".decision", "+1 is added for you")


def test_an_intercepted_strike_brings_down_a_bridge(player):
    player.tap("Turn", "Next step", "Go to step 1", "Fly a strike")
    player.type("Hex", "540")
    player.tap("Set the hex", "The Pact: add a fixed-wing unit", "The Pact 1: Strike the bridge to 0491")
    player.tap("The Pact 1: shift 2", "The Pact: add an escort", "NATO: add a fixed-wing unit")
    player.tap("The Pact: add a fixed-wing unit")
    player.sees(".problem", "at most two fixed-wing units to one hex (14.2)")
    player.sees(".verdict", "chance that the bridge to 0491 is destroyed")
    assert player.misfits() == []

    player.tap("Fly the mission")
    for prompt, face in [
        ("The Pact rolls one", 9),
        ("NATO rolls two", 5),
        ("pass 1 of 2", 8),
        ("pass 2 of 2", 4),
    ]:
        player.sees(".decision", prompt)
        assert player.misfits() == []
        player.tap(f"Roll {face}")
    player.sees(".verdict", "The bridge is destroyed and NATO loses 1 air unit")

    player.tap("Map", "Board tool")
    player.tap_hex("0540")
    player.sees(".hexside", "road and major river")
    player.tap("Undo")
    player.sees(".hexside", "road and bridge")


def test_a_nuclear_launch_is_followed_through_to_its_detonation(player):
    player.tap("Turn", "Go to turn 3", "Nuclear weapons")
    player.type("Target hexes, one for each marker", "1522 40")
    player.tap("Aim")
    player.sees(".problem", "0040 is in France, which is out of play (15.4)")
    player.type("Target hexes, one for each marker", "540 540 729")
    player.tap("Aim")
    expect(player.page.locator(".answer")).to_have_text("17%")  # two dice less 2, under 3
    assert player.misfits() == []

    player.tap("Launch the markers", "Threshold roll 5")
    player.sees(".roll-form .finding", "the threshold holds")
    player.tap("Turn", "Go to step 6")
    player.sees(".warnings", "The Pact rolls to detonate its markers in 0540 and 0729")
    player.tap("Nuclear weapons")
    player.double_tap("Detonation roll 1", 100)  # spends only one marker
    player.sees(".roll-form .finding", "The marker in 0540 fails")
    player.tap("Detonation roll 2")
    player.sees(".roll-form .finding", "destroys Heidelberg")
    assert player.misfits() == []
    player.tap("Detonation roll 0")
    player.sees(".card", "32 of 35 markers left, and 1 detonation")

    player.tap("Civilians")
    player.sees(".verdict", "Mass exodus")
    player.tap("Map", "Move tool")
    player.tap_hex("0538")
    player.sees(".verdict", "within 5 MP")
    player.tap_hex("0540")
    player.sees(".verdict", "0540 is under a mushroom cloud")


def test_a_turn_of_south(player):
    def next_step(name):
        player.tap("Turn", "Next step")
        player.sees(".verdict", name)
        assert player.misfits() == []

    player.tap("Games and settings")
    player.press(player.page.get_by_role("link", name="Red Tide South"))
    player.sees("header", "Red Tide South")
    player.tap(
        "Turn", "Go to turn 3", "Fly a strike", "The Pact: add a helicopter", "NATO: add a fixed-wing unit"
    )
    player.tap("Fly the mission")
    for prompt, face in [("The Pact rolls", 3), ("NATO rolls", 9)]:
        player.sees(".decision", prompt)
        player.tap(f"Roll {face}")
    player.sees(".verdict", "The Pact loses 1 air unit")

    next_step("2. Movement")
    player.tap("Arrival roll 2")
    player.sees(".roll-form .finding", "it may arrive now")
    player.tap("Cost a move", "Enter peak", "Enter the missing chart")
    player.type("Peak: Cost", "4")
    player.tap("Keep the chart", "Move")
    expect(player.page.locator(".answer")).to_have_text("4/5")
    player.tap("Score", "Holds Bergamo")
    player.sees("header", "roll 0")

    next_step("3. Fleeing civilians placement")
    player.tap("Find the cities")
    player.type("Hexes of the leading units", "3708")
    player.tap("Add", "Place 2 markers")
    player.sees(".marker", "Udine")

    next_step("4. Combat")
    player.tap("Resolve an attack", "Attack 12", "Defence 2", "Peak", "A mountain unit attacks")
    player.tap("Attack air 1", "Roll 3")
    expect(player.page.locator("td.rolled")).to_have_text("[S]")
    player.tap("The Pact's SAM roll 0", "NATO's SAM roll 2")
    player.sees(".result", "the Pact must lose one air unit")
    assert player.misfits() == []

    for name in (
        "5. Recovery",
        "6. Strike",
        "7. Movement or combat, unit by unit",
        "8. Movement or",
        "9. Fleeing",
        "10.",
    ):
        next_step(name)
    player.tap("Next turn")
    player.sees("header", "Turn 4 · step 1")


def test_the_lab_studies_an_attack_and_saves_nothing(player):
    page = player.page
    player.tap("Lab")
    player.sees(".verdict", "Then pin it")  # the Combat view has the same keys
    player.tap("Attack 10", "Attack 8", "Defence 3")
    player.sees("tr", "Column6:1")
    player.tap("Pin")
    player.sees("tr", "Column6:16:1")
    player.tap("Forest")
    player.sees("tr", "Column6:14:1")
    with page.expect_download() as download:
        player.tap("Export CSV")
    rows = csv.DictReader(Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines())
    assert [(row["column"], row["taken_exact"]) for row in rows] == [
        ("6 to 1", "2 in 5"),
        ("4 to 1", "1 in 5"),
    ]

    player.tap("Sweep page")
    cells = page.locator(".heat tbody td")
    expect(cells).to_have_count(144)
    player.choose("Down", "Chemicals")
    expect(cells).to_have_count(24)
    assert player.misfits() == []

    player.tap("Chain page", "NATO: add a fixed-wing unit")
    player.tap("NATO 1: shift 3")
    player.sees(".verdict", "10%To take the hex if NATO flies20% if its air units stay at home")
    assert player.misfits() == []

    player.tap("Siege page", "Attacks: more")
    expect(page.locator("[data-slot=chances] rect.bar")).to_have_count(7)
    player.choose("On a Defender Withdrawal (DW), the defender", "Retreats")
    player.sees(".notes", "On a Defender Withdrawal (DW), the defender: retreats")
    assert player.misfits() == []

    player.tap("Attack 4", "Attack: East German", "Best page")
    player.sees(".cited", "it pays to leave the East German units out")
    player.tap("Share page", "Add the target", "Defence 1", "Add the target")
    player.sees(".card", "The best plan")
    assert player.misfits() == []
    player.sees("header", "No saved game")


def test_the_combined_game_shows_each_map_in_turn(server, players):
    player = players(PHONE).open(server.url + "?game=red-tide-combined&view=map")
    for hex, other in (("0837", "South"), ("3408", "West")):
        player.tap_hex(hex)
        player.sees(".card", f"A unit in {hex}")
        assert player.misfits() == []
        player.tap(f"Switch to the map of Red Tide {other}")
        player.sees(".board-button", other)
