"""Python's side of the pocket edition's storage, driven by the worker's messages with no browser."""

import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from assistant.store.pictures.library import Pictures
from assistant.ui.pocket import storage_card
from assistant.ui.pocket.app import Pocket
from tests.dashboard_driver import Screen
from tests.sharing.secret_games import keep_chit


class PocketPage(Screen):
    def __init__(self, folder, game="red-tide-west", trouble="", release="1", **query):
        self.pocket = Pocket(str(folder))
        self.tell("carry_on", trouble, [], False)
        self.pocket.answer(
            json.dumps({"open": {"game": game, "view": "turn", **query}, "cookie": "", "release": release})
        )
        self.dashboard = self.pocket._dashboard

    def tell(self, *call):
        self.pocket.answer(json.dumps({"storage": call}))

    def offered(self):
        """Returns the name of the one file that has been offered since the last message."""
        answers = json.loads(self.pocket.answer('{"poll": true}'))
        (name,) = (each["download"] for each in answers if "download" in each)
        return name

    @property
    def html(self):
        return self.dashboard.screen.html


def played(folder):
    page = PocketPage(folder)
    page.tap("Next step")
    page.tell("let_go")
    return folder / "assistant.sqlite"


def test_a_long_game_is_offered_for_export_until_it_is_exported_or_put_off(tmp_path, monkeypatch):
    monkeypatch.setattr(storage_card, "REMIND_AFTER", 2)
    page = PocketPage(tmp_path)
    page.tap("Next step")
    assert "The last 2 actions" in page.text("storage-line")
    page.tap("Export a copy")
    page.tell("hear_of_kept_file", page.offered())
    page.tap("Next step")
    assert not page.text("storage-line")
    page.tap("Next step")
    assert "The last 2 actions" in PocketPage(tmp_path).text("storage-line")
    page.tap("Remind me later")
    assert not PocketPage(tmp_path).text("storage-line")


def test_an_export_counts_only_once_it_is_kept_and_only_for_the_actions_in_it(tmp_path, monkeypatch):
    monkeypatch.setattr(storage_card, "REMIND_AFTER", 2)
    page = PocketPage(tmp_path)
    page.tap("Next step", "Export a copy")
    name = page.offered()
    page.tell("hear_of_kept_file", "comparison.csv")
    assert "The last 2 actions" in page.text("storage-line")
    page.tap("Next step", "Next step", "Next step")
    page.tell("hear_of_kept_file", name)
    assert "The last 3 actions" in page.text("storage-line")


def test_an_action_that_was_not_stored_is_taken_back_and_its_form_is_kept(tmp_path):
    page = PocketPage(folder := tmp_path / "data")
    page.tap("Next step")
    shutil.copytree(folder, tmp_path / "stored")
    page.tap("Combat", "Attack 10", "Defence 5")
    page.tell("save_drafts")
    page.tap("Roll 7")
    page.tell("save_drafts")
    page.tell("let_go")
    shutil.rmtree(folder)
    (tmp_path / "stored").rename(folder)
    page.tell("carry_on", "full", [], True)
    assert "That was not saved" in page.text("toast")
    assert "Same again" not in page.html
    page.tap("Roll 7")
    assert "Same again" in page.html
    assert len(page.dashboard.open_game.line) == 2


def test_a_half_filled_form_comes_back_only_under_the_release_that_kept_it(tmp_path):
    page = PocketPage(tmp_path, view="combat")
    page.tap("Attack 10", "Defence 5")
    page.tell("save_drafts")
    assert PocketPage(tmp_path, view="combat").text("verdict") == page.text("verdict")
    assert PocketPage(tmp_path, view="combat", release="2").text("verdict") != page.text("verdict")


def test_a_roll_that_would_start_a_game_stays_on_the_screen_while_nothing_can_be_saved(tmp_path):
    page = PocketPage(tmp_path, trouble="blocked", view="civilians")
    page.dashboard.receive({"do": ["civilians roll", "roll", 3]})
    assert page.dashboard.component("civilians roll").shown["roll"] == 3
    assert not page.text("problem") + page.text("toast")
    assert not (tmp_path / "assistant.sqlite").exists()


@pytest.mark.parametrize("found", ["damaged", "newer"])
def test_a_database_that_cannot_be_opened_is_kept_and_leaves_the_calculator_open(tmp_path, found):
    file = played(tmp_path)
    if found == "newer":
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("PRAGMA user_version = 99")
    else:
        file.write_bytes(b"not a database" * 500)
    before, page = file.read_bytes(), PocketPage(tmp_path)
    assert {"newer": "format version 99", "damaged": "are damaged"}[found] in page.text("storage-line")
    page.tap("Next step")
    assert "Nothing can be saved" in page.text("toast")
    page.tap("Combat", "Attack 10", "Defence 5", "Roll 7")
    assert "Same again" in page.html
    assert "<dialog" not in page.html
    page.tap("Games and settings")
    assert str(tmp_path) not in page.html
    assert "with no backups" in page.html
    if found == "damaged":
        page.tap("Keep what can be read", "Turn", "Next step")
        assert page.dashboard.open_game.saved
        assert not page.text("storage-line")
    assert before in [each.read_bytes() for each in tmp_path.glob("*.sqlite")]


def test_the_pictures_of_a_newer_release_are_not_tidied_away(tmp_path):
    with closing(sqlite3.connect(played(tmp_path))) as connection:
        connection.execute("PRAGMA user_version = 99")
    pictures = Pictures(PocketPage(tmp_path).dashboard.open_game.database)
    pictures.keep_uncut(old := "a" * 32, b"a picture")
    os.utime(pictures.file(old), (0, 0))
    pictures.tidy()
    assert pictures.whole(old) == b"a picture"


def test_a_secret_that_is_half_written_is_not_kept_for_whoever_opens_the_page_next(tmp_path):
    page = PocketPage(tmp_path, "tac-air", view="combat")
    page.tap("Attack 6", "Flights", "Pact")
    page.type("Note", "Wombat")
    page.tap("Air unit 10")
    page.type("Remark", "Quokka")
    page.tell("save_drafts")
    (draft,) = (each.read_text(encoding="utf-8") for each in (tmp_path / "drafts").iterdir())
    assert "Quokka" in page.html
    assert "Quokka" not in draft
    assert "Wombat" not in draft


def test_a_hidden_chit_that_was_open_is_not_shown_to_whoever_opens_the_page_next(tmp_path):
    page = PocketPage(tmp_path, "iron-tide", view="combat")
    keep_chit(page, 0)
    page.tap("Zebra, strength 9: change")
    page.tell("save_drafts")
    assert "Zebra" in page.html
    assert "Zebra" not in PocketPage(tmp_path, "iron-tide", view="combat").html


@pytest.mark.parametrize("other", ["a@b=1", 'choices={"ads": false}', "nameless", "path=/"])
def test_the_app_opens_where_it_was_left_beside_the_cookies_of_other_sites_on_its_host(tmp_path, other):
    pocket = Pocket(str(tmp_path))
    cookie = f"{other}; assistant-place=game%3Dtac-air%26view%3Dcombat; {other}"
    pocket.answer(json.dumps({"open": {}, "cookie": cookie}))
    assert (pocket._dashboard.spec.game.id, pocket._dashboard.page.view) == ("tac-air", "combat")
