"""Counters on the move, and at the set-up (3, 5, 6, 21)."""

from dataclasses import replace

import pytest

from assistant import BadInput
from assistant.core.charts import Chart
from assistant.games.red_tide.civilians.events import CiviliansFled
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.nuclear.effects import detonation
from assistant.games.red_tide.setting_up.placing import Placement
from assistant.games.red_tide.turn.reminders import reminders
from assistant.games.red_tide.victory.factories import WEST_MUNITIONS
from tests.red_tide.asking import rules, texts
from tests.red_tide.field import HERE, Field, N, S, counter, leader
from tests.red_tide.playing import BOARD

SOVIET, US = counter("soviet"), counter("us")
TOWN = {"kind": "city", "name": "Town", "hex": HERE, "country": "west_germany", "vp": 6}
WORKS = {"kind": "hex", "hex": HERE, "airfield": True, "factory": "K"}
ROAD = [{"kind": "hexside", "hexes": (HERE, end), "road": True} for end in (N, S)]


def warnings(field, units, *path):
    units = [field.state.position.unit(unit.id) for unit in units]
    return rules(map_moves.move_warnings(field.state, field.context, units, path))


def test_passing_through_captures_the_city_airfield_and_factory_and_kills_a_lone_leader():
    field = Field(TOWN, WORKS, *ROAD)
    field.context = replace(
        field.context, charts={WEST_MUNITIONS.id: Chart(WEST_MUNITIONS, {("K", "Points"): "2"})}
    )
    chief = field.put(HERE, leader("us"))
    field.move(field.put(N, SOVIET), S)
    assert (field.state.points, field.state.airbases, field.now(*chief)) == (
        -45 + 6 + 2,
        {HERE: "pact"},
        [(None, 0)],
    )
    field.move(field.put("0818", US), HERE)
    assert (field.state.points, field.state.airbases) == (-45 + 2, {HERE: "nato"})


def test_a_lone_leader_captures_nothing():
    field = Field(TOWN, WORKS)
    field.move(field.put(N, leader("soviet")), HERE)
    assert (field.state.points, field.state.airbases) == (-45, {})


def test_by_option_a_city_stops_scoring_when_it_is_left_empty():
    field = Field(TOWN, cities_must_be_occupied=True)
    units, points = field.put(N, SOVIET), []
    for hex in (HERE, S, HERE):
        field.move(units, hex)
        points.append(field.state.points)
    assert points == [-39, -45, -39]


def test_entering_a_neutral_is_warned_of_and_violates_it():
    field = Field({"kind": "hex", "hex": HERE, "country": "austria"})
    units, natives = field.put(N, SOVIET), field.put("0900", counter("austrian"))
    assert (warnings(field, units, HERE), warnings(field, natives)) == (["6.10"], ["4.0"])
    field.move(units, HERE)
    assert (field.state.violated, warnings(field, natives)) == (("austria",), [])


def test_a_second_move_and_overstacking_are_warned_of_and_can_be_overruled():
    field = Field()
    field.put(S, *[SOVIET] * 4)
    units = field.put(N, SOVIET)
    field.move(units, HERE)
    assert warnings(field, units, S) == ["6.2", "5.3"]
    field.move(units, S)
    assert texts(field.outcome.lines).count("Overruled") == 2
    assert rules(reminders(field.state, field.context)) == ["5.3"]


@pytest.mark.parametrize(
    ("others", "allowance", "airmobile"),
    [([], 7, True), ([leader("soviet")], 7, True), ([leader("czech")], 7, False), ([SOVIET], 6, False)],
)
def test_a_stack_moves_like_its_slowest_unit(others, allowance, airmobile):
    """Rule 6.4."""
    field = Field()
    stack = field.put(HERE, counter("soviet", "4-3-7", kind="airmobile"), *others)
    reach = map_moves.reach_of(field.state, field.context, stack)
    assert (reach.allowance, reach.airmobile) == (allowance, airmobile)
    assert not map_moves.reach_of(field.state, field.context, [replace(stack[0], degraded=True)]).airmobile


def test_each_roll_eliminates_a_marker_on_the_path():
    field = Field()
    field.play(CiviliansFled.parse({"cities": [{"name": "A", "hex": HERE}, {"name": "B", "hex": "0700"}]}))
    field.play(
        map_moves.moved(field.state, field.context, field.put(N, SOVIET), [HERE, S], civilian_rolls=[4])
    )
    assert (list(field.state.markers), field.state.points) == ([2], -49)


def test_a_rebuild_flips_the_unit_for_the_movement_on_its_degraded_side():
    field = Field()
    (unit,) = field.put(HERE, counter("soviet", "8-8-9", "4-4-6"))
    with pytest.raises(BadInput, match="only a degraded unit"):
        map_moves.rebuilt(field.state, field.context, unit)
    field.play(map_moves.changed(field.state, field.context, unit, "degraded"))
    field.play(map_moves.rebuilt(field.state, field.context, field.state.position.unit(unit.id)))
    assert (field.now(unit), field.state.points) == ([(HERE, 2)], -51)


def test_a_detonation_destroys_all_in_the_hex_and_its_bridges():
    field = Field(TOWN, WORKS, {"kind": "hexside", "hexes": (HERE, N), "across": "bridge"})
    units = field.put(HERE, US)
    field.play(detonation(field.state, field.context, "pact", HERE))
    (bridge,) = field.state.board_changes[BOARD.id]
    assert (field.now(*units), field.state.cities["town"].nuked, bridge.across) == (
        [(None, 0)],
        True,
        "major_river",
    )
    assert (field.state.factories, field.state.points) == ({"K": 0}, -45)


def test_no_counter_goes_into_the_sea_or_among_the_enemy():
    field = Field(board=BOARD)
    field.put(HERE, US)
    for hex, problem in (("0001", "all sea"), (HERE, "holds an enemy unit")):
        with pytest.raises(BadInput, match=problem):
            field.put(hex, SOVIET)


@pytest.mark.parametrize(("nation", "columns"), [("soviet", range(20, 36)), ("uk", range(16))])
def test_a_landing_is_on_a_coast_within_15_hexes_of_its_own_edge(nation, columns):
    field = Field(board=BOARD)
    (unit,) = field.put(None, counter(nation, kind="marine", turn=4))
    hexes = Placement(field.state, field.context, unit, landing=True).legal_hexes()
    assert {BOARD.grid.column(hex) for hex in hexes} <= set(columns)
    assert {BOARD.hexes[hex].country for hex in hexes} & {"sweden", "west_germany"} == {"west_germany"}
    assert all("coastal" in BOARD.hexes[hex].terrain for hex in hexes)


@pytest.mark.parametrize(
    ("unit", "good", "bad"),
    [
        (SOVIET, ["1182", "1573"], ["1389", "1522", "0837"]),
        (counter("austrian"), ["1745"], ["1746"]),
        (counter("belgian"), ["0479"], ["0480"]),
        (counter("canadian"), ["0396"], ["0395"]),
        (counter("danish"), ["0654"], ["0867"]),
        (counter("dutch"), ["0028"], ["0479"]),
        (counter("west_german"), ["0867", "0540"], ["1182", "1522"]),
        (counter("west_german", "0-1-0"), ["1522", "1523"], ["0867"]),
        (counter("french"), ["0540"], ["0867"]),
        (counter("uk"), ["0867"], ["0540"]),
        (counter("uk", "0-1-5"), ["1522"], ["1523", "0867"]),
        (counter("us", "0-1-5"), ["1523"], ["1522"]),
        (US, ["0540", "0867"], ["0654"]),
    ],
)
def test_a_free_deployment_has_its_limits(unit, good, bad):
    field = Field(board=BOARD, free_deployment=True)
    placement = Placement(field.state, field.context, *field.put(None, unit), boundary="0830")
    placement = replace(placement, state=field.state)
    assert [hex for hex in good + bad if hex in placement.legal_hexes()] == good
    assert [hex for hex in good + bad if "21.0" in rules(placement.warnings(hex))] == bad


def test_only_two_us_units_set_up_in_the_north_and_the_pact_goes_first():
    field = Field(board=BOARD, free_deployment=True)
    field.put("0867", US, US)
    third, _ = field.put(None, US, SOVIET)
    said = texts(Placement(field.state, field.context, third, boundary="0830").warnings("0868"))
    assert "Only two US units" in said
    assert "The Pact sets up all its units first" in said
