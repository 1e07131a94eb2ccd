"""An added game is known at every way in, and changing its rules never rewrites a saved game."""

import json
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

import assistant
from assistant import BadInput
from assistant.api.schema import request_schema
from assistant.boards.corrections import HexCorrection, HexsideCorrection
from assistant.cli import app
from assistant.games.added.reading import example_text
from assistant.games.added.state import RulesInForce
from assistant.games.added.turn import RulesChanged
from assistant.store.database import Database
from assistant.store.journal.game_file import export_game, import_game
from assistant.store.journal.journals import Journals
from assistant.store.journal.saved_game import SavedGame
from assistant.store.schema import RULES_FILES
from assistant.store.user_data.shelf import Shelf
from assistant.store.user_data.user_data import UserData
from assistant.ui.first_page import completed
from assistant.ui.framework.tabs import MY_COPY
from assistant.ui.play.visitor import Visitor
from tests.dashboard_driver import Screen
from tests.durability.test_formats import FIXTURES

ID = "river-line"
RULES = '''format = "tabletop-assistant-rules"
version = 1
id = "river-line"
title = "The River, 1812"
sides = ["red", "blue"]

[combat]
dice = "1d6"
table = """
roll, 1:1, 2:1
1-3,  AR,  DR
4-6,  DR,  DE
"""

[terrain.clear]
cost = 1

[terrain.woods]
cost = 2

[terrain.stream]
cost = "+1"
hexside = true

[map]
columns = [1, 4]
rows = [1, 4]
fill = "clear"

[[units]]
side = "red"
name = "Guards"
front = "4-4-4"
hex = "0101"
'''
CHANGED = (
    RULES.replace("DE", "EX")
    .replace("woods", "marsh")
    .replace("stream", "wall")
    .replace("columns = [1, 4]", "columns = [1, 3]")
    + '\n[[units]]\nside = "blue"\nname = "Militia"\nfront = "1-1-4"\nhex = "0303"\n'
)
ATTACK = {"attackers": [4], "defenders": [2], "roll": 6}


@pytest.fixture
def shelf(database):
    Shelf(database).add(RULES)
    return Shelf(database)


@pytest.fixture
def played(shelf, database):
    """The dashboard of a saved game of the added game, which is named Ford."""
    screen = Screen(database, ID)
    open_game = screen.dashboard.open_game
    open_game.start("Ford", open_game.opening(open_game))
    return screen


@pytest.fixture
def elsewhere(tmp_path):
    """Another machine's database."""
    yield (database := Database(tmp_path / "elsewhere"))
    database.close()


def run(*words):
    return CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False).output


def exported(screen):
    open_game = screen.dashboard.open_game
    return export_game(open_game.journals, open_game.saved.id)


def result(game):
    return assistant.ask(game, "combat", ATTACK).answer.result


def kit_page(database, game):
    return Screen(database, game, query={"view": MY_COPY.name, "page": "Kit"})


def kit_of(database, game=ID):
    (screen := kit_page(database, game)).tap("Export the kit")
    return screen.downloads[-1][1]


@pytest.mark.parametrize("id", [ID, "tac-air", "tacair", "rewind"])
def test_an_id_that_is_taken_is_refused_and_nothing_changes(shelf, database, id):
    before = database.read("SELECT * FROM remembered")
    with pytest.raises(BadInput, match="is taken"):
        shelf.add(CHANGED.replace(ID, id))
    assert database.read("SELECT * FROM remembered") == before


def test_changed_rules_keep_the_id_and_the_sides(shelf):
    for old, new, problem in ((ID, "other", "an id cannot change"), ('"blue"', '"grey"', "must stay")):
        with pytest.raises(BadInput, match=problem):
            shelf.replace(RULES.replace(old, new))
    assert shelf.text(ID) == RULES


def test_the_command_adds_changes_lists_and_exports_a_game(tmp_path):
    (file := tmp_path / "rules.toml").write_text(RULES, encoding="utf-16")
    assert run("games", "add", file) == "Added The River, 1812 (river-line).\n"
    assert result(ID) == result("The River, 1812") == "DE"
    file.write_text(CHANGED)
    with pytest.raises(BadInput, match="--replace"):
        run("games", "add", file)
    assert "keep the rules that they have" in run("games", "add", file, "--replace")
    assert result(ID) == "EX"
    run("games", "add", "--example")
    assert "Two Bridges (added)" in run("games", "list")
    assert run("games", "export", "Two Bridges", "-o", "-") == example_text()


def test_a_removed_game_comes_back_with_its_saved_games(played, tmp_path):
    run("games", "remove", ID)
    assert assistant.saved_games().empty
    with pytest.raises(BadInput, match="has been removed"):
        result(ID)
    played.dashboard.keep_up()
    assert "no longer among your games" in played.dashboard.notices.message.text
    (file := tmp_path / "rules.toml").write_text(RULES.replace('"blue"', '"grey"'))
    with pytest.raises(BadInput, match="must stay"):
        run("games", "add", file)
    run("games", "export", ID, "-o", file)
    run("games", "add", file)
    assert list(assistant.saved_games().name) == ["Ford"]


def test_python_knows_an_added_game(shelf):
    assert assistant.rules(ID).combat(**ATTACK).answer.result == "DE"
    assert "combat" in assistant.questions(ID)
    assert "attackers" in assistant.describe(ID, "combat")
    assert result(assistant.practice(ID)) == "DE"
    schema = request_schema()["oneOf"][-1]["properties"]
    assert schema["game"] == {"const": ID}
    assert "text" not in json.dumps(schema["options"])


def test_a_request_cannot_swap_the_rules(shelf):
    with pytest.raises(BadInput, match="change its rules file") as refusal:
        assistant.ask(ID, "combat", ATTACK, options={"text": CHANGED})
    assert "[combat]" not in str(refusal.value)


def test_asking_a_built_in_game_loads_no_code_of_the_added_ones(shelf):
    script = (
        "import assistant, sys; assistant.ask('red-tide-west', 'distance', {'from': '1010', 'to': '1012'});"
        "print([name for name in sys.modules if name.startswith('assistant.games.added.')])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_a_saved_game_keeps_its_rules_and_its_board(played, shelf, database):
    user_data = UserData(database)
    painted = [
        *(HexCorrection(hex=hex, terrain=("woods",)) for hex in ("0202", "0404")),
        HexsideCorrection(hexes=("0101", "0102"), across="stream"),
    ]
    user_data.correct(shelf.game(ID), ID, painted)
    assert user_data.board(ID).hexes["0202"].terrain == ("woods",)
    shelf.replace(CHANGED)
    now = user_data.board(ID)
    assert (now.hexes["0202"].terrain, now.hexside("0101", "0102").across) == (("clear",), None)
    assert "0404" not in now.grid
    saved = SavedGame(Journals(database), user_data, played.dashboard.open_game.saved.id)
    assert saved.context.board.hexes["0404"].terrain == ("woods",)
    assert [unit.counter.name for unit in saved.state.position.units.values()] == ["Guards"]
    assert (result(assistant.load("Ford")), result(ID)) == ("DE", "EX")


def test_an_open_page_follows_the_file_and_keeps_what_is_typed(shelf, database):
    shelf.replace(RULES.partition("[[units]]")[0])
    screen = Screen(database, ID, query={"view": "games"})
    views = screen.views()
    views["games"].type("name", "Half typed")
    shelf.replace(CHANGED)
    screen.dashboard.keep_up()
    open_game = screen.dashboard.open_game
    assert "marsh" in open_game.game.legends[ID].terrain
    assert open_game.context.options.text == open_game.state.options.text == CHANGED
    assert screen.dashboard.page.practice
    assert screen.views()["learn"] is not views["learn"]
    assert screen.views()["games"].typed("name") == "Half typed"


def test_the_map_offers_the_terrain_of_the_rules_that_the_game_is_played_by(played, shelf):
    def offered():
        played.dashboard.keep_up()
        return {"Paint woods", "Paint marsh"} & {each.name for each in played.buttons()}

    played.tap("Map", "Terrain tool")
    shelf.replace(CHANGED)
    assert offered() == {"Paint woods"}
    played.dashboard.open_game.record(RulesChanged(options=RulesInForce(text=CHANGED)))
    assert offered() == {"Paint marsh"}


def test_an_export_adds_its_game_with_the_rules_that_it_ends_under(played, elsewhere):
    played.dashboard.open_game.record(RulesChanged(options=RulesInForce(text=CHANGED)))
    id = import_game(Journals(elsewhere), exported(played).encode())
    saved = SavedGame(Journals(elsewhere), UserData(elsewhere), id)
    assert Shelf(elsewhere).text(ID) == CHANGED
    assert [moment.state.options.text for moment in saved.line] == [RULES, CHANGED]


def test_an_export_leaves_the_owners_own_rules_alone(played, elsewhere):
    Shelf(elsewhere).add(CHANGED)
    id = import_game(Journals(elsewhere), exported(played).encode())
    assert SavedGame(Journals(elsewhere), UserData(elsewhere), id).state.options.text == RULES
    assert Shelf(elsewhere).text(ID) == CHANGED


def test_python_loads_an_export_without_adding_its_game(played, tmp_path, monkeypatch):
    (file := tmp_path / "ford.json").write_text(exported(played))
    monkeypatch.setenv("ASSISTANT_HOME", str(tmp_path / "empty"))
    assert result(assistant.load(file, ID)) == "DE"
    assert "Wrote" in run("report", file, "-o", tmp_path / "report.html")
    assert not (tmp_path / "empty").exists()


@pytest.mark.parametrize(("at", "old", "new"), [(0, ID, "other"), (1, ID, "other"), (1, '"blue"', '"grey"')])
def test_an_export_whose_rules_are_another_games_is_refused(played, elsewhere, at, old, new):
    played.dashboard.open_game.record(RulesChanged(options=RulesInForce(text=CHANGED)))
    file = json.loads(exported(played))
    options = file["events"][at]["given"]["options"]
    options["text"] = options["text"].replace(old, new)
    with pytest.raises(BadInput, match=rf"events\[{at}\].* rules "):
        import_game(Journals(elsewhere), json.dumps(file).encode())
    assert not elsewhere.path.exists()


def test_a_kit_adds_its_game_from_any_kit_page_and_can_be_undone(shelf, database, elsewhere):
    painted = [
        HexCorrection(hex=hex, terrain=(name,)) for hex, name in (("0202", "woods"), ("0404", "clear"))
    ]
    UserData(database).correct(shelf.game(ID), ID, painted)
    UserData(database).correct(shelf.replace(CHANGED), ID, [HexCorrection(hex="0303", terrain=("marsh",))])
    screen = kit_page(elsewhere, "tac-air")
    screen.upload("Open a game kit", "kit.zip", kit_of(database))
    assert Shelf(elsewhere).text(ID) is None
    screen.tap("Import")
    assert Shelf(elsewhere).text(ID) == CHANGED
    assert UserData(elsewhere).board(ID).hexes["0303"].terrain == ("marsh",)
    screen.tap("Undo the import")
    assert ID not in Shelf(elsewhere).titles()


def test_a_game_that_has_been_played_outlasts_the_undoing_of_its_kit(elsewhere, database, tmp_path):
    Shelf(elsewhere).add(RULES)
    (file := tmp_path / "kit.zip").write_bytes(kit_of(elsewhere))
    assert "Added" in run("games", "add", file)
    screen = kit_page(database, ID)
    open_game = screen.dashboard.open_game
    open_game.start("Ford", open_game.opening(open_game))
    screen.tap("Undo the import")
    assert Shelf(database).text(ID) == RULES


def test_a_built_in_games_kit_has_no_rules(database):
    west = Shelf(database).game("red-tide-west")
    UserData(database).correct(west, west.id, [HexCorrection(hex="1010", terrain=("forest",))])
    index = json.loads(ZipFile(BytesIO(kit_of(database, west.id))).read("kit.json"))
    assert list(index) == ["format", "version", "game", "boards", "boxes", "charts", "facts"]


def test_a_rules_file_that_cannot_be_read_shuts_no_other_game(played, shelf, database):
    shelf.add(example_text())
    UserData(database).remember(RULES_FILES, ID, RULES.replace("[combat]", "weather = 1\n[combat]"))
    assert "cannot be read" in run("games", "list")
    assert list(assistant.saved_games().name) == ["Ford"]
    assert request_schema()["oneOf"][-1]["title"] == "Two Bridges"
    query = completed({"game": ID, "view": "games"}, {}, Visitor("laptop"), UserData(database))
    screen = Screen(database, query["game"], query=query)
    assert "then Add a game, to export it" in screen.dashboard.screen.html
    screen.tap("Add a game", f"Export {ID}.toml")
    assert "weather = 1" in str(screen.downloads[-1])
    assert "Export two-bridges.toml" not in [button.name for button in screen.buttons()]
    screen.upload(f"Open the mended {ID}.toml", "same.toml", shelf.text(ID))
    assert "weather: there is no such key" in screen.text("problem")
    screen.upload(f"Open the mended {ID}.toml", "mended.toml", RULES)
    assert result(assistant.load("Ford")) == "DE"


def test_the_sample_export_and_kit_open_where_their_game_is_lacking(database, elsewhere):
    id = import_game(Journals(elsewhere), (FIXTURES / "game-1-added.json").read_bytes())
    state = SavedGame(Journals(elsewhere), UserData(elsewhere), id).state
    assert (state.over, state.standing().answer.level, state.position.unit(2).hex) == (True, "A draw", "0707")
    run("games", "add", FIXTURES / "kit-1-added.zip")
    assert UserData(database).board("two-bridges").hexes["0101"].terrain == ("woods",)


def test_a_damaged_shelf_does_not_stop_a_built_in_games_answer(shelf, database):
    database.write("UPDATE remembered SET value = '{' WHERE scope = ?", RULES_FILES)
    assert assistant.ask("Red Tide West", "distance", {"from": "1010", "to": "1012"}).answer.hexes == 2
    assert request_schema()["oneOf"][-1]["title"] == "Tac Air"
    with pytest.raises(BadInput, match="damaged"):
        result(ID)


def test_a_guest_keeps_a_seat_when_the_rules_change(played, shelf, database):
    guest = Screen(database, ID, device="phone", role="player")
    guest.dashboard.open_game.seat.take("blue")
    shelf.replace(CHANGED)
    guest.dashboard.keep_up()
    assert (guest.dashboard.open_game.seat.side, guest.state.options.text) == ("blue", RULES)
