"""The map in a real browser, with outside requests blocked."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE


def practise(server, players, *size):
    player = players(*size).open(server.url)
    player.tap("Map", "Try the practice game")
    player.sees(".step-bar", "Pact movement")
    return player


def move(player, start, end):
    player.tap_hex(start)
    player.sees(".card", f"Moving from {start}")
    player.tap_hex(end)
    player.sees(".verdict", f"{end}: ")
    player.tap_hex(end)
    player.sees(".toast", f"to {end}")


def attack(player, target, hexes, roll):
    player.tap_hex(target)
    player.sees(".prompt", "Tap the attackers")
    for hex in hexes:
        player.tap_hex(hex)
        player.sees(".field", f"From {hex}")
    player.tap(f"Roll {roll}")


def step_to(player, title):
    """Through any steps between."""
    bar = player.page.locator(".step-bar")
    while title not in (shown := bar.inner_text()):
        player.press(
            bar.get_by_role("button") if bar.get_by_role("button").count() else player.button("Move first")
        )
        expect(bar).not_to_have_text(shown, use_inner_text=True)


def test_the_practice_game_is_played_to_its_end_on_the_map(server, players):
    player = practise(server, players)
    move(player, "0934", "0834")
    drawn, frame = (player.page.locator(each).bounding_box() for each in (".leaflet-container", ".map-slot"))
    assert drawn["height"] > frame["height"] - 2
    step_to(player, "Pact fleeing civilians placement")
    player.sees(".verdict", "Fulda")
    player.tap("Place 1 marker")
    player.sees(".verdict", "Placed for turn 1")
    step_to(player, "Pact combat")
    attack(player, "0832", ["0882"], 8)
    player.tap("Advance them all")
    player.sees(".result", "Advanced into 0832")

    step_to(player, "NATO movement or combat")
    player.tap("Move first", "Show where the Pact can attack", "Show the Pact's zones of control")
    player.sees(".prompt", "Tap a counter")
    move(player, "0636", "0735")
    step_to(player, "NATO fleeing civilians movement")
    player.tap_hex("0784")
    player.sees(".prompt", "The civilians from Fulda")
    player.tap_hex("0733")
    player.sees(".toast", "move to 0733")

    step_to(player, "Pact movement")
    player.tap("Soviet practice armor (11-7-9)")
    player.sees(".card", "Entering the map")
    player.tap_hex("1182")
    player.tap("Move to 1182")
    player.sees(".toast", "enters and moves to 1182")
    move(player, "0832", "0783")
    step_to(player, "Pact combat")
    attack(player, "0784", ["0783", "0834"], 7)
    player.sees(".result", "US practice mechanized (4-5-7) is degraded")

    step_to(player, "NATO combat")
    attack(player, "0834", ["0784"], 5)
    player.sees(".result", "US practice mechanized (2-3-7) is eliminated")
    step_to(player, "Pact movement")
    move(player, "0783", "0784")
    player.sees("header", "10 VP")
    step_to(player, "The game is over")
    player.sees(".step-bar", "NATO wins")


def test_a_move_and_an_attack_by_touch(server, players):
    player = practise(server, players, PHONE)
    marks = player.page.locator(".leaflet-image-layer").nth(1)
    bare = marks.get_attribute("src")
    player.tap_hex("0931")
    expect(marks).not_to_have_attribute("src", bare)
    assert player.misfits() == []
    player.tap("Cancel")
    move(player, "0931", "0831")

    player.tap("Attack tool")
    player.sees(".prompt", "Tap the defender")
    attack(player, "0832", ["0882"], 5)
    player.sees(".decision", "NATO chooses where to retreat")
    assert player.misfits() == []
    player.tap_hex("0833")
    player.tap("Advance them all")
    player.sees(".result", "Retreated to 0833")
    player.tap("Undo")
    player.sees(".toast", "Undone: The Pact attacks 0832")
    for tool in ("Counters", "Board", "Flee"):
        player.tap(f"{tool} tool")
        player.tap_hex("0784")
        player.sees(".map-panel", "0784")
        assert player.misfits() == []


def test_a_painted_road_is_drawn_and_changes_reach(server, players):
    player = players(PHONE).open(server.url + "?view=map")
    player.tap_hex("0732")
    player.sees(".verdict", "hexes within 5 MP")
    player.tap_hex("0735")
    player.sees(".verdict .answer", "3/5")
    terrain = player.page.locator(".leaflet-image-layer").first
    before = terrain.get_attribute("src")
    player.tap("Board tool", "Roads page")
    player.tap_hex("0732")
    player.sees(".paint-bar", "Tap the next bend")
    player.tap_hex("0735")
    expect(terrain).not_to_have_attribute("src", before)
    assert player.misfits() == []
    player.tap("Move tool")
    player.sees(".verdict .answer", "2/5")
    player.tap("Board tool", "Hex page")
    player.tap("Combat", "Map")
    player.tap_hex("0636")
    player.sees(".card", "0636: Frankfurt")


def test_the_tap_after_find_brings_the_panel_back_to_its_top(server, players):
    player = practise(server, players, PHONE)
    player.tap("Counters tool")
    player.type("Find a hex or a city", "0934")
    player.tap("Find")
    panel = player.page.locator(".map-panel")
    expect(player.button("Tap 0934")).to_be_attached()
    assert panel.evaluate("panel => (panel.scrollTop = panel.scrollHeight, panel.scrollTop)") > 0
    player.tap("Tap 0934")
    expect(player.button("Tap 0934")).to_have_count(0)
    expect(panel).to_have_js_property("scrollTop", 0)
