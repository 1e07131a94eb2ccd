"""Finding and opening saved games in Python, and from the command line."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

import assistant
from assistant import BadInput
from assistant.cli import app
from assistant.games import TITLES, find_game
from assistant.store.journal.game_file import export_game, import_game
from assistant.store.journal.journals import Journals
from assistant.store.journal.saved_game import SavedGame
from assistant.store.journal.what_ifs import WhatIfs
from assistant.store.user_data.user_data import UserData
from tests.api.released import EXPORT, FIXTURES, FRAMES, store_released_games
from tests.folders import PROJECT


@pytest.fixture
def released(home):
    return store_released_games(home)


def dump(home):
    with closing(sqlite3.connect(home / "assistant.sqlite")) as connection:
        return list(connection.iterdump())


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def test_games_of_every_title_that_633fdfe_stored_load_with_the_same_tally_and_log(released):
    assert {each["game"] for each in released} == set(TITLES)
    for shown in released:
        game = assistant.load(shown["name"], shown["game"])
        assert (game.turn, game.points) == (shown["turn"], shown["points"])
        assert game.log[["turn", "headline"]].to_numpy().tolist() == shown["log"]
        assert game.ledger.points.sum() == game.log.points.sum() == shown["tally"]
        assert game.score.points.iloc[-1] == shown["points"]


def test_looking_changes_nothing_that_is_stored(released, home, tmp_path):
    before = dump(home)
    listed = assistant.saved_games()
    assert sorted(zip(listed.game, listed.name, strict=True)) == sorted(
        (each["game"], each["name"]) for each in released
    )
    for game in (assistant.load("Made-up charts"), assistant.load(EXPORT), assistant.practice("tac-air")):
        assert [getattr(game, name) for name in FRAMES]
        assert game._repr_html_()
    for command in ("export", "report"):
        run(command, "Made-up charts", "-o", tmp_path / command)
    assert dump(home) == before


def test_looking_creates_no_database(home):
    listed = assistant.saved_games()
    assert (len(listed), list(listed)) == (0, ["name", "game", "played", "is_what_if"])
    assert len(assistant.load(str(EXPORT)).combats) == 2
    assert len(assistant.practice("red-tide-west").units) > 10
    with pytest.raises(BadInput, match="none has been saved"):
        assistant.load("Fulda")
    assert not home.exists()


def test_the_list_marks_what_ifs_and_leaves_out_deleted_games(database):
    journals = Journals(database)
    journals.delete(import_game(journals, EXPORT.read_bytes()))
    saved = SavedGame(journals, UserData(database), import_game(journals, EXPORT.read_bytes()))
    WhatIfs(journals, UserData(database), saved.game).branch(saved.id, saved.line[:3], "Instead")
    listed = assistant.saved_games()
    assert listed[["name", "is_what_if"]].to_numpy().tolist() == [["Instead", True], ["Würzburg", False]]


@pytest.mark.parametrize(
    ("given", "error"),
    [
        (["wurzberg"], r"called 'wurzberg'; did you mean 'Würzburg'\?"),
        (["charts"], r"did you mean 'Made-up charts'\?"),
        (["zzz"], "the last played: .*'Würzburg'"),
        (["Version 1"], "game: 2 saved games are called 'Version 1', so give .*'tac-air'"),
        (["Würzburg", "tac-air"], "but there is one of Red Tide, combined"),
        (["Würzburg", "chess"], "game: must be"),
        ([EXPORT, "tac-air"], "game: this file holds a game of Red Tide, combined, not of Tac Air"),
        (["lost.json"], r"could not read lost.json \(No such file"),
        ([FIXTURES], "could not read"),
        ([FIXTURES / "board-1.json"], "board-1.json: this is not a saved game"),
        (["x" * 5000], "there is no saved game called"),
        ([7], "give a saved game's name or an exported file's path, not 7"),
    ],
)
def test_a_game_that_cannot_be_found_is_refused_with_the_cause(released, given, error):
    with pytest.raises(BadInput, match=error):
        assistant.load(*given)


def test_secrets_are_withheld_unless_their_seat_is_named(database):
    rules, journals = find_game("iron-tide"), Journals(database)
    saved = SavedGame.start(journals, UserData(database), rules, "Bulge", rules.event("start").parse({}))
    for side, nation, name in (("german", "german", "Hidden 1st"), ("allied", "us", "Hidden 2nd")):
        regiment = {"name": name, "nation": nation, "full": 7}
        saved.record(rules.event("chit-kept").parse({"side": side, "regiment": regiment}))
    seats = {
        None: [],
        "german": ["Hidden 1st"],
        "Allies": ["Hidden 2nd"],
        "both": ["Hidden 1st", "Hidden 2nd"],
    }
    for seat, names in seats.items():
        game = assistant.load("Bulge", seat=seat)
        assert game.units.name.tolist() == game.at(1).units.name.tolist() == names
        exported = run("export", "Bulge", "-o", "-", *(["--seat", seat] if seat else [])).output
        assert [name for name in seats["both"] if name in exported] == names
    with pytest.raises(BadInput, match="seat: must be 'german', 'allied' or 'both', not 'nato'"):
        assistant.load("Bulge", seat="nato")


def test_at_is_the_game_at_the_end_of_a_turn_or_a_step(released):
    game = assistant.load("Random play", "red-tide-west")
    log = game.log
    assert game.at(2).log.equals(log[log.turn <= 2])
    assert game.at(1, 3).log.equals(log[(log.turn == 1) & (log.step <= 3)])
    assert [game.at(turn).points for turn in game.score.turn] == game.score.points.tolist()
    assert game.score.change.sum() == game.points == game.ledger.tally.iloc[-1]
    assert not game.at(1).units.equals(game.units)
    with pytest.raises(BadInput, match=r"turn: .* \(1, 2 or 3\), not 9"):
        game.at(9)
    with pytest.raises(BadInput, match="step: must be one that turn 1 has played"):
        game.at(1, "combat")


def test_a_game_draws_its_tally_and_its_maps_and_its_name_stays_text(tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(json.loads(EXPORT.read_bytes()) | {"name": "<i>Ours</i>"}))
    drawn = assistant.load(file)._repr_html_()
    assert "Victory points: −29" in drawn
    assert "&lt;i&gt;Ours" in drawn
    assert drawn.count("<svg") == 2
    assert "as if the game ended here" not in drawn
    assert "as if the game ended here" in assistant.load(file).at(1)._repr_html_()
    assert "Cities: not counted" in assistant.practice("red-storm-rising")._repr_html_()


def test_the_commands_write_the_dashboards_files_and_replace_none_unasked(database, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    journals = Journals(database)
    id = import_game(journals, (PROJECT / "tests" / "red_storm" / "game-1.json").read_bytes())
    assert run("export", "Version 1").output == "Wrote Version-1.json\n"
    assert (tmp_path / "Version-1.json").read_text() == export_game(journals, id)
    run("report", "Version-1.json")
    report = (tmp_path / "Version-1-report.html").read_text(encoding="utf-8")
    assert "NATO wins, 14 to 10" in report
    assert report == run("report", "Version 1", "-o", "-").output
    with pytest.raises(BadInput, match="is already there"):
        run("report", "Version 1")
    with pytest.raises(BadInput, match="could not write"):
        run("export", "Version 1", "-o", tmp_path / "no" / "folder.json")


def test_importing_the_package_loads_no_large_library():
    check = "import sys, assistant; assert not {'pandas', 'panel', 'bqplot'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True, cwd=PROJECT)
