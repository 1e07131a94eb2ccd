"""From the first screen to a turn of a game that the owner adds, on a phone."""

from tests.browser import scripts
from tests.browser.driver import PHONE


def test_a_game_is_added_and_a_turn_of_it_is_played(server, players):
    player = players(PHONE).open(server.url, as_typed=True)
    scripts.add_a_game(player)
    scripts.play_a_turn_of_the_added_game(player)


def test_the_grid_fits_a_phone_and_a_refusal_scrolls_to_its_cell(server, players):
    player = players(PHONE).open(f"{server.url}?view=add")
    for label in ("Name of the game", "First side", "Second side"):
        player.type(label, label)
    player.tap("Paste")
    player.type("The table, with its headings", scripts.RIVER_LINE_TABLE.replace("4:1+", "1:4"))
    player.tap("Read the table", "Add the game")
    player.wait_for_answer()
    assert player.is_in_sight(player.page.get_by_label("Row 1, column 8", exact=True))
    assert player.is_in_sight(player.page.locator(".remarks-row .problem"))
    assert player.misfits() == []
