"""A game goes from the main edition to the pocket and back, by the browser's file chooser and downloads."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import scripts
from tests.browser.driver import PHONE, Player, Server, launch

pytestmark = pytest.mark.slow

GAME, NAME = "red-tide-west", "Fulda – Jürgen's <b>side</b> 🎲"


def export(player, to):
    with player.page.expect_download() as download:
        player.tap("Export")
    download.value.save_as(to)
    return to


def choose(player, file):
    with player.page.expect_file_chooser() as chooser:
        player.press(player.page.get_by_label("Import a game from a file"))
    chooser.value.set_files(file)
    player.sees("header", NAME)


def test_a_game_comes_back_unchanged_and_with_what_was_played_there(host, home, tmp_path):
    server = Server(home)
    try:
        with sync_playwright() as playwright:
            browser = launch(playwright)
            main = Player(browser, PHONE).open(f"{server.url}?game={GAME}")
            pocket = Player(browser, PHONE).open(f"{host.url}?game={GAME}")
            host.stop()
            there_and_back(main, pocket, tmp_path)
            assert (main.outside, main.errors, pocket.outside, pocket.errors) == ([], [], [], [])
    finally:
        assert "Traceback" not in server.stop()


def there_and_back(main, pocket, folder):
    scripts.start_and_attack(main, GAME)
    main.tap("Score", "Heidelberg", "The Pact takes it", "Undo", "Games and settings")
    main.type("Name", NAME)
    main.tap("Rename")
    sent = export(main, folder / "sent.json")
    main.tap("Delete")

    pocket.tap("Games and settings")
    choose(pocket, sent)
    assert export(pocket, folder / "returned.json").read_bytes() == sent.read_bytes()

    pocket.tap("Redo")  # the undone action has come too
    pocket.sees("header", "−38 VP")
    scripts.finish_the_first_turn(pocket)
    pocket.tap("Games and settings")
    choose(main, played_on := export(pocket, folder / "played on.json"))
    assert export(main, folder / "again.json").read_bytes() == played_on.read_bytes()
    assert scripts.log_of(main) == scripts.log_of(pocket)
