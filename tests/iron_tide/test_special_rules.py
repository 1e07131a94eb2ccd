"""Pockets, the special formations, the disputed readings, and facts that one part takes from another."""

from fractions import Fraction

import pytest

from assistant.boards.corrections import HexCorrection
from assistant.core.errors import BadInput
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.victory.points import Prize
from assistant.store.user_data.charts import Charts
from tests.dashboard_driver import Screen
from tests.iron_tide.made_up import BARE, CHARTED, ask, attack, context, enter_charts, unit
from tests.own.sheets_driver import Importer

GRID = BARE.board.grid
ONE_EDGE = context(corrections=[HexCorrection(hex="3060", terrain=("clear", "german_edge"))])
PLAIN = context(True, [HexCorrection(hex=hex, terrain=("clear",)) for hex in GRID.within("3035", 7)])


def german_supply(turn, hex, enemies, **given):
    return ask(
        "supply-line", ONE_EDGE, side="german", turn=turn, hex=hex, enemies=enemies, **given
    ).answer.supply


def test_a_german_friend_is_in_supply_before_19am_unless_it_is_surrounded():
    ring = ["3039", "3041"]
    assert [german_supply(turn, "3040", ring, friends=["3037"]) for turn in (4, 7)] == ["out", "isolated"]
    wide = [hex for hex in GRID.within("3040", 4) if GRID.distance(hex, "3040") == 4]
    assert german_supply(4, "3040", wide, friends=["3039"]) == "isolated"


@pytest.mark.parametrize("turn", [4, 9])
def test_a_pocket_against_an_edge_that_is_not_friendly_is_surrounded(turn):
    assert german_supply(turn, "0120", ["0119", "0121"]) == "isolated"


def test_a_blocked_source_does_not_surround_the_whole_map():
    assert [german_supply(turn, "3040", ["3059"]) for turn in (4, 9)] == [None, "out"]


def test_a_surrounded_unit_traces_through_a_friend():
    given = {"side": "allied", "turn": 9, "surrounded": True}
    assert [ask("supply", **given, path=path).answer.supply for path in (3, 6)] == [None, "isolated"]


def test_the_1st_ss_ignores_zones_as_it_advances_on_17am():
    def ignores(turn, formation):
        return ask("advance", type="armor", hexes=3, turn=turn, formation=formation).answer.ignores_zones

    assert [ignores(3, "1_ss"), ignores(4, "1_ss"), ignores(3, "lehr")] == [True, False, False]


def march(at=BARE, **given):
    usual = {"side": "german", "allowance": 6, "mechanized": True, "nearest_enemy": 9}
    return ask("road-march", at, **usual | given).answer.road_hexes


def test_the_1st_ss_from_3450_doubles_a_tactical_march():
    assert [march(turn=3, formation="1_ss_from_3450", nearest_enemy=near) for near in (2, 9)] == [12, 18]


@pytest.mark.parametrize(
    ("formation", "first"), [("lehr", 3), ("12_ss", 3), ("1_ss", 3), ("von_der_heydte", 4)]
)
def test_a_held_formation_neither_marches_nor_goes_into_reserve(formation, first):
    turns = (first - 1, first)
    assert [march(turn=turn, formation=formation) for turn in turns] == [0, 18]
    assert [ask("reserve", turn=turn, formation=formation).answer.allowed for turn in turns] == [False, True]


def test_the_150th_passes_one_zone_for_each_successful_roll():
    def entered(formation, rolls, **given):
        path = [{"road": True, "zoc": True}] * 2 + [{"road": True}] * 2
        mover = {"side": "german", "type": "armor", "allowance": 8, "formation": formation}
        return ask("move", **mover, infiltrations=rolls, path=path, **given).answer.hexes_entered

    assert [entered("150_panzer", rolls) for rolls in range(3)] == [1, 2, 4]
    assert [entered("150_panzer", rolls, starts_in_zoc=True) for rolls in range(4)] == [0, 1, 2, 4]
    assert entered("lehr", 2) == 1


def test_the_150ths_reach_grows_by_a_zone_for_each_roll():
    wall = [hex for hex in GRID.hexes if hex.endswith("38")]
    mover = {"side": "german", "allowance": 6, "hex": "3035", "formation": "150_panzer"}

    def cost(rolls, hex):
        reach = ask("reach", PLAIN, **mover, enemies=[*{*wall} - {"3038"}], infiltrations=rolls)
        return reach.answer.hexes.get(hex)

    assert [cost(rolls, "3038") for rolls in range(2)] == [None, 3]
    assert [cost(rolls, "3040") for rolls in range(3)] == [None, None, 5]


def test_a_move_takes_the_weather_from_the_turn_record():
    assert [march(CHARTED, turn=7), march(CHARTED, turn=7, clear_am_turn=False), march(turn=7)] == [6, 18, 18]
    mover = {"side": "german", "allowance": 6, "turn": 7, "strategic": True, "path": [{"road": True}]}
    assert not ask("move", CHARTED, **mover).answer.strategic


def test_the_phase_names_the_fuel_roll():
    def fuel(**given):
        return [step.text for step in ask("phase", **given).steps if step.rule == "12.5"]

    assert fuel(turn=7, step=2) == ["Roll one die for the fuel shortage"]
    assert fuel(turn=7, step=2, captured_on=[3]) == ["No fuel roll until 20AM"]
    assert fuel(turn=6, step=2) == fuel(turn=7, step=8) == []


def test_an_army_tells_a_units_nation():
    allied = attack(side="allied", attackers=[[unit(8, "mech_infantry", army="3rd")]])
    assert ask("combat", **allied).answer.shift == 1
    assert not ask("stacking", units=[{"army": "1st"}, {"army": "british"}]).answer.allowed


@pytest.mark.parametrize(
    ("given", "own", "defence"),
    [
        ({"position": "entrenchment"}, None, 16),
        ({"position": "entrenchment"}, "open", 13),
        ({"position": "entrenchment", "across_river": True}, "open", 21),
        ({}, "entrenchment", 11),
        ({"position": "westwall", "side": "allied"}, "entrenchment", 21),
    ],
)
def test_only_the_fortified_hexes_of_a_battle_are_multiplied(given, own, defence):
    defenders = [unit(5), unit(2, hex=2, position=own), unit(1, hex=2)]
    battle = attack(2 * defence, defenders=defenders, **given)
    assert ask("combat", **battle).answer.defense == defence
    assert ask("outlook", **battle).answer.odds == {"2:1": Fraction(1)}


def test_one_hex_has_one_position():
    with pytest.raises(BadInput, match="different positions"):
        ask("combat", **attack(defenders=[unit(2, position="open"), unit(1, position="entrenchment")]))


@pytest.mark.parametrize("given", [{"attempts_made": 1}, {"already_tried": True}])
def test_the_erratum_allows_one_demolition_attempt(given):
    rulings = [
        ask(
            "demolition",
            context(one_demolition_attempt=is_on),
            side="allied",
            turn=5,
            nearest_enemy=2,
            path=1,
            **given,
        )
        for is_on in (False, True)
    ]
    assert [ruling.answer.allowed for ruling in rulings] == [True, False]
    assert "IT 14" in rulings[0].notes[0].text


def test_imported_city_points_reach_the_score(database, tmp_path):
    Importer(tmp_path).run("cities", "name,hex,vp\nBastogne,1729,6\nNorthville,2020,2", game="iron-tide")
    screen = Screen(database, "iron-tide")
    screen.tap("Score", "Take Bastogne")
    screen.type("Town or city", "northville")
    screen.tap("Add the place")
    assert screen.text("answer") == "8 VP"


def test_an_exit_owes_a_unit_until_one_is_withheld(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Score", "North edge", "Regiment")
    screen.type("Unit", "2 Pz")
    screen.tap("Add the exit")
    assert "withhold a regiment that is due on the north edge" in screen.text("advice")
    due = screen.state.due.but(step=10)
    assert "Withhold 1 reinforcement" in " ".join(step.text for step in due.ask(BARE).steps)
    screen.tap("Units", "Enter page", "Allied")
    assert screen.text("answer") == "2"
    screen.tap("Mark a unit as withheld for 2 Pz")
    assert (screen.text("answer"), screen.state.owed) == ("3", ())


def test_the_road_page_takes_the_recorded_weather_and_the_formation(database):
    enter_charts(Charts(database))
    screen = Screen(database, "iron-tide")
    screen.tap("Move", "Mechanized")
    assert screen.text("answer") == "6"
    screen.choose("Turn", "16PM")
    assert screen.text("answer") == "18"
    screen.choose("Formation", "Panzer Lehr")
    assert screen.text("answer") == "0"


def test_a_defending_counter_can_be_entrenched_alone(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Attack 12", "Defence 4", "Defence 2", "Defence unit 2: infantry 2")
    screen.choose("Its hex is", "Entrenched")
    assert "12 to 8" in screen.text("verdict")


def test_the_dashboard_has_the_150ths_rolls_and_the_1st_ss_advance(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Move", "Path page", "Road", "Zone", "Road")
    screen.choose("Formation", "150th Panzer Brigade")
    assert screen.text("answer") == "1 of 2"
    screen.tap("Successful rolls at zones: more")
    assert screen.text("answer") == "2 of 2"
    screen.choose("Turn", "17AM")
    screen.tap("Combat", "1st SS Panzer Division")
    assert "the 1st SS ignores enemy zones" in screen.dashboard.screen.html


def test_the_dashboard_follows_the_demolition_erratum(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Games and settings", "One demolition attempt, as in erratum IT 14 (13.1)")
    screen.tap("Units", "Another unit has rolled for it")
    assert "has had its one roll" in screen.text("verdict")


def test_liege_is_known_however_a_spreadsheet_spoilt_its_accent():
    names = ("Liege", "Liège", "Ličge", "Lierneux")
    assert [State(places=(Prize(name=name),)).holds_liege for name in names] == [True, True, True, False]
