"""Tac Air's first scenario is set up on the map. The border and the choice of counters are made up."""

from playwright.sync_api import expect

from assistant.boards.file import shipped_board

LINES = (
    ("VII Corps Assets", "M-110 4-2 (8)", "Q18"),
    ("2nd Armored Cavalry Regiment", "M-3 4-7", "Q15"),
    ("3/7 Air Defense Artillery Battalion", None, "P16"),
    ("6th Guards Tank Division Assets", "Hind 4-3", "P5"),
    ("22nd Guards Motorized Rifle Regiment", "BMP 3-4", "Q6"),
    ("51st Guards Tank Regiment", "T-80 6-5", "R6"),
)


def test_scenario_1_is_set_up(server, players, size):
    player = players(size).open(f"{server.url}?game=tac-air")
    player.grid = shipped_board("tac-air").grid
    player.tap("Games and settings", "Start", "Set up the scenario")
    player.sees(".prompt", "0 of 6 lines ticked")
    assert player.misfits() == []

    player.tap("Open VII Corps Assets", "Trace the border")
    for hex in ("N1", "N7", "T7", "T1"):
        player.tap_hex(hex)
        player.wait_for_answer()
    player.tap("Save the border", "New M-110 4-2 (8)")
    player.tap_hex("P8")
    player.sees(".warning", "not beside its border")
    assert player.misfits() == []
    player.tap("Put it in P8 anyway")
    player.sees(".card", "1 counter placed")

    for line, printed, hex in LINES:
        player.sees("h2", line)
        if printed:
            player.tap(f"New {printed}")
        else:
            player.unfold("Type another counter")
            player.type("Name", "Made up")
            player.type("Front", "2-1 (3)")
            player.tap("NATO", "Place it next")
        player.tap_hex(hex)
        player.sees(".toast", f"is put in {hex}")
        player.tap("Tick it as done")

    player.page.reload()
    player.tap("Set-up tool")
    player.sees(".prompt", "6 of 6 lines ticked")
    player.unfold("Points to buy forces with")
    player.sees(".option", "12 of 44 points spent")
    player.tap("Turn")
    player.sees(".card", "Due now")
    expect(player.button("Set up the scenario")).to_have_count(0)
