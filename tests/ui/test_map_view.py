"""What the Map view does with each tap."""

from base64 import b64decode
from xml.etree import ElementTree

import pytest

from assistant import ask
from tests.dashboard_driver import Screen
from tests.red_tide.asking import WEST


@pytest.fixture
def screen(database):
    screen = Screen(database)
    screen.tap("Map")
    return screen


@pytest.fixture
def practice(screen):
    screen.tap("Try the practice game")
    return screen


def words_on_the_map(screen, layer):
    url = screen.adapters.map.drawings[["terrain", "marks", "pieces"].index(layer)]
    picture = ElementTree.fromstring(b64decode(url.partition(",")[2]))
    return ["".join(text.itertext()) for text in picture.iter("{http://www.w3.org/2000/svg}text")]


def add_counter(screen, hex, side, front, back=""):
    screen.tap_hex(hex)
    screen.tap(side)
    screen.type("Front", front)
    screen.type("Back, if any", back)
    screen.tap("Add the counter")


def test_the_map_is_not_built_until_it_is_opened(database):
    assert "map" not in Screen(database).dashboard.page.parts


def test_a_bare_hex_and_an_allowance_give_the_reach_with_no_saved_game(screen, home):
    screen.tap_hex("0837")
    screen.tap("Allowance 2")
    costs = ask(WEST, "reach", {"side": "pact", "from": "0837", "allowance": 2}).answer.hexes
    assert sorted(words_on_the_map(screen, "marks")) == sorted(f"≈{cost}" for cost in costs.values())
    screen.tap_hex("0867")
    assert "and the allowance is 2" in screen.text("verdict")
    assert not home.exists()


def test_a_place_is_found_by_number_or_by_name(screen):
    for text, hex in (("540", "0540"), ("wurz", "0838")):
        screen.type("Find a hex or a city", text)
        screen.tap("Find", f"Tap {hex}")
    screen.type("Find a hex or a city", "Kasel")
    screen.tap("Find")
    assert screen.text("problem") == "City: the board has no city 'Kasel' (did you mean Kassel?)"


def test_a_correction_is_one_tap_outlasts_the_game_and_can_be_undone_and_passed_on(screen):
    screen.tap("Board tool")
    screen.tap_hex("0837")
    assert "Forest" in screen.text("estimated")
    screen.tap("Forest")
    assert "Forest" not in screen.text("estimated")
    screen.tap("Rivers page", "Paint red arrow")
    screen.tap_hex("0837", toward="0836")
    screen.tap("Export", "Undo the last")
    answer = ask(WEST, "hex", hex="0837").answer
    assert (answer.terrain, answer.sides["N"].across) == (("forest",), None)
    screen.upload("Import corrections", *screen.downloads[0])
    assert ask(WEST, "hex", hex="0836").answer.sides["S"].across == "red_arrow"


def test_the_owner_marks_factories_and_orange_cities(screen):
    screen.tap("Board tool")
    screen.tap_hex("0729")
    screen.type("Factory letter", "k")
    screen.tap("Mark it", "Kassel is orange")
    assert "K" in words_on_the_map(screen, "terrain")
    assert "● Kassel" in words_on_the_map(screen, "terrain")


def test_a_citys_name_stays_text_on_the_map(screen):
    screen.tap("Score")
    screen.type("City name", "<script>&")
    screen.type("Its hex", "784")
    screen.tap("Add the city", "Map")
    assert "<script>&" in words_on_the_map(screen, "terrain")


def test_estimated_terrain_enters_the_calculator_as_marked_chips(screen):
    screen.tap("Attack tool")
    screen.tap_hex("0733")
    screen.tap("Attack it in the calculator", "Attack 12", "Defence 3")
    assert (screen.text("final"), screen.text("estimated")) == ("2:1 final", "Hills Forest")
    screen.tap("Forest")
    assert (screen.text("final"), screen.text("estimated")) == ("4:1 final", "")
    assert ask(WEST, "hex", hex="0733").answer.terrain == ("clear",)


def test_civilians_and_cities_work_on_the_map_with_no_counters(screen):
    screen.tap("Cities tool")
    screen.tap_hex("0838")
    screen.tap("Record its fall now, and its points later", "Flee tool")
    screen.tap_hex("0837")
    screen.tap("Place 5 markers")
    screen.tap_hex("0636", "0586")
    assert {marker.origin: marker.hex for marker in screen.state.markers.values()}["Frankfurt"] == "0586"


def test_the_owners_counters_are_entered_once_and_set_up_again(screen):
    screen.tap("Counters tool")
    add_counter(screen, "1182", "The Pact", "10 8 6", "5.4.6")
    screen.choose("Arrives", "On turn 2")
    add_counter(screen, "0540", "NATO", "2-1-6-1")
    screen.tap("Games and settings", "Start", "Map", "Counters tool", "Set up 2 counters")
    units = screen.state.position.units.values()
    assert [(unit.hex, str(unit.face), unit.steps, unit.face.support) for unit in units] == [
        ("1182", "10-8-6", 2, 0),
        (None, "2-1-6", 1, 1),
    ]
    screen.tap("Turn", "Go to turn 2", "Go to step 7", "Move first")
    assert "Due to enter: US armor division (2-1-6)" in screen.text("warnings")
    screen.tap("Map", "US armor division (2-1-6)")
    screen.tap_hex("0188", "0188")
    assert screen.state.position.stack("0188")


def test_a_bad_counter_gets_a_sentence_and_is_not_kept(screen):
    screen.tap("Counters tool")
    add_counter(screen, "1182", "The Pact", "10-8")
    assert screen.text("problem") == "Front: give attack, defence and movement, as in 10.8.6, not '10-8'."
    add_counter(screen, "0001", "The Pact", "10-8-6")
    assert "0001 is all sea" in screen.text("problem")
    assert screen.dashboard.open_game.user_data.counters(WEST) == {}


def test_a_city_taken_by_a_move_asks_for_its_points(screen):
    screen.tap("Counters tool")
    add_counter(screen, "0837", "The Pact", "10-8-6")
    screen.tap("Move tool")
    screen.tap_hex("0837", "0838", "0838")
    screen.type("Printed points", "4")
    screen.tap("Keep the points")
    assert screen.state.points == -41


def test_a_second_move_waits_for_the_players_to_overrule_it(practice):
    practice.tap_hex("0934", "0885", "0885", "0885", "0886", "0886")
    assert "Moved already" in practice.text("warnings")
    assert "Tap the hex again" not in practice.text("verdict")
    assert practice.state.position.stack("0885")
    practice.tap("Move anyway to 0886")
    assert practice.state.position.stack("0886")


@pytest.mark.parametrize(
    ("hex", "words"), [("0784", "holds an enemy unit"), ("0053", "is all sea"), ("1522", "The cheapest way")]
)
def test_a_refused_move_is_explained_once(practice, hex, words):
    practice.tap_hex("0934", hex, hex)
    assert words in practice.text("verdict")
    assert practice.text("app").count(words) == 1


def test_a_hex_that_is_refused_as_sea_is_not_offered_for_picking(screen):
    screen.tap_hex("0837", "0838")
    assert "Pick this hex" in screen.text("map-panel")
    screen.tap_hex("0053")
    assert screen.text("app").count("is all sea") == 1
    assert "Pick this hex" not in screen.text("map-panel")


def test_a_refused_question_on_the_map_is_explained_once(database):
    screen = Screen(database, "tac-air")
    screen.tap("Map", "Reach tool", "Disruption 3")
    screen.tap_hex("Q15")
    assert screen.text("app").count("cannot move") == 1


def test_an_attack_is_saved_at_each_choice_and_undone_as_one(practice, database):
    practice.tap("Attack tool")
    before = practice.state
    practice.tap_hex("0832", "0882")
    practice.tap("Roll 5")
    practice.tap_hex("0783")
    reloaded = Screen(database)
    reloaded.tap("Map")
    assert "The Pact may advance into 0832" in reloaded.text("decision")
    reloaded.tap("Advance them all")
    assert [len(reloaded.state.position.stack(hex)) for hex in ("0783", "0832", "0882")] == [1, 3, 0]
    reloaded.tap("Undo")
    assert reloaded.state == before


def test_practice_never_mixes_with_the_owners_data(screen):
    screen.tap("Board tool")
    screen.tap_hex("0837")
    screen.tap("Hills", "Try the practice game", "Board tool")
    screen.tap_hex("0836")
    screen.tap("Forest", "Counters tool")
    add_counter(screen, "0836", "NATO", "1-1-1")
    board, open_game = screen.dashboard.open_game.context.board, screen.dashboard.open_game
    assert (board.hexes["0837"].terrain, board.hexes["0836"].terrain) == (("clear",), ("forest",))
    assert (len(open_game.user_data.corrections(WEST)), open_game.user_data.counters(WEST)) == (1, {})
    screen.tap("Games and settings", "Start")
    assert (open_game.context.board.city("Kassel").vp, screen.state.options.victory_points) == (None, 300)


def test_tools_that_ask_about_tapped_hexes_share_them_until_another_game_is_opened(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Map", "Reach tool")
    screen.tap_hex("3030", "2835", "2835")  # the unit moves, and a second tap leaves it
    screen.tap("Enemy regiment")
    screen.tap_hex("2836", "2834", "2834")  # a second tap removes an enemy
    screen.tap("Must attack tool")
    assert (screen.text("answer"), words_on_the_map(screen, "marks")) == ("1", ["III"])
    assert "2836" in screen.text("verdict")
    screen.tap("Games and settings", "Start", "Map")
    assert "Tap each hex that attacks" in screen.text("prompt")


def test_the_map_looks_at_each_boards_front_once(database):
    screen = Screen(database, "red-tide-combined")
    screen.tap("Map")
    pane, west = screen.adapters.map, screen.dashboard.context.board.grid
    assert pane.centre == west.centre("0833")
    pane.look(west.centre("0540"))
    screen.tap_hex("0540")
    assert pane.centre == west.centre("0540")
    screen.tap("Switch to the map of Red Tide South")
    assert pane.centre == screen.dashboard.context.board.grid.centre("3709")
    assert "Tap any hex" in screen.text("prompt")
