"""Iron Tide on a phone."""

from assistant.boards.file import shipped_board
from assistant.store.user_data.charts import Charts
from tests.iron_tide.made_up import SHEETS, enter_charts


def test_a_turn_with_a_chart_entered_on_the_way(server, players, size, database):
    player = players(size).open(f"{server.url}?game=iron-tide")
    player.tap("Turn", "Depot roll 3", "Not clear")
    for phase in ("German supply", "German movement", "German combat"):
        player.tap("Next")
        player.sees(".verdict", phase)
    player.tap("Resolve an attack")
    assert player.taps_for("Attack 6", "Attack: armor battalion", "Attack 2", "Attack 5", "Defence 8") == 5
    player.sees(".verdict", "13 to 8 is 1:1, shifted 2 columns right")

    player.tap("Enter the missing chart")
    player.type("Paste the cells, with their headings", SHEETS["results"])
    for name in ("Preview the paste", "Import"):  # a search by role is very slow among so many fields
        player.press(player.page.locator(f"button:text-is('{name}')"))
    player.sees(".toast", "Imported")
    player.tap("Combat", "Rough", "Roll 3")
    player.sees(".result", "Retreat 1 hex and lose 1 step")
    assert player.misfits() == []

    player.tap("Turn")
    for phase in (
        "German engineering",
        "Allied supply",
        "Allied movement",
        "Allied combat",
        "Allied engineering",
        "16PM",
    ):
        player.tap("Next")
        player.sees(".verdict", phase)
    assert player.misfits() == []
    for view, words in (
        ("Move", "Along a road"),
        ("Supply", "A unit's supply"),
        ("Units", "Demolition"),
        ("Score", "Exits"),
        ("Log", "roll 3: D1-(1)"),
    ):
        player.tap(view)
        player.sees("main", words)
        assert player.misfits() == []

    player.grid = shipped_board("iron-tide").grid
    player.tap("Map", "Reach tool")
    player.tap_hex("3035")
    player.sees(".map-panel", "6 hexes at the rim are blank")

    enter_charts(Charts(database))
    player.tap("Learn")
    page, sheets = player.print_the_aid()
    assert ("D3-(2)" in page, sheets <= 2) == (True, True)
