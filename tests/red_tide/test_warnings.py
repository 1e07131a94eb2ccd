"""What the rules forbid and the players may overrule: each gets a warning, and its legal twin gets none."""

import pytest

from assistant import BadInput
from assistant.games.red_tide.air import airborne, bases
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.map.counters import AirCounter
from assistant.games.red_tide.setting_up.placing import Placement
from assistant.games.red_tide.teaching import plans
from assistant.games.red_tide.turn.events import StepReached
from tests.dashboard_driver import Screen
from tests.red_tide.air_forces import AIRFIELDS, EAST, REAR, SOVIET, US
from tests.red_tide.asking import combat, rules, texts
from tests.red_tide.field import HERE, N, S, counter, leader
from tests.red_tide.southern_front import ITALIAN, south, warnings
from tests.red_tide.theatre import Theatre, flyer, ground, mission


def step(theatre, number, order=None):
    theatre.play(StepReached(turn=2, step=number, nato_order=order))


def attack_warnings(theatre, units):
    units = [*map(theatre.piece, units)]
    return rules(map_attacks.attack_warnings(theatre.state, theatre.context, HERE, units))


def placing(theatre, unit, hex, **more):
    return rules(Placement(theatre.state, theatre.context, *theatre.put(None, unit), **more).warnings(hex))


@pytest.mark.parametrize(
    ("unit", "order", "moves", "attacks", "strikes"),
    [(SOVIET, "move_first", 2, 4, 1), (US, "move_first", 7, 8, 6), (US, "combat_first", 8, 7, 6)],
)
def test_a_side_moves_drops_attacks_and_strikes_only_in_its_step_for_each(
    unit, order, moves, attacks, strikes
):
    theatre = Theatre(*AIRFIELDS)
    units = theatre.put(EAST if unit is SOVIET else REAR, unit.but(kind="airborne"))
    strike = mission(unit.side, HERE, [flyer(unit.nation, "airbase")])
    for number in range(1, 11):
        step(theatre, number, order)
        state, context = theatre.state, theatre.context
        assert [
            warnings(theatre, units, N),
            rules(airborne.drop_warnings(state, context, *units)),
            attack_warnings(theatre, units),
            rules(strike.warnings(state, context)),
        ] == [["4.0"] * (number != right) for right in (moves, moves, attacks, strikes)]


def test_a_pact_unit_does_not_move_after_it_attacks_even_if_the_step_is_set_back():
    theatre = Theatre()
    units, _, idle = theatre.put(N, SOVIET), theatre.put(HERE, US), theatre.put(REAR, SOVIET)
    step(theatre, 4)
    theatre.fight(HERE, "-")
    step(theatre, 2)
    assert [warnings(theatre, each, "0818") for each in (units, idle)] == [["4.0"], []]


def test_natos_first_move_settles_its_order_so_that_it_cannot_move_attack_and_move():
    theatre = Theatre()
    mover, other, _ = theatre.put("0818", US), theatre.put(S, US), theatre.put(HERE, SOVIET)
    step(theatre, 7)
    assert attack_warnings(theatre, other) == warnings(theatre, mover, N) == []
    theatre.march(mover, N)
    assert attack_warnings(theatre, other) == ["4.0"]
    with pytest.raises(BadInput, match="NATO has moved first"):
        step(theatre, 7, "combat_first")
    step(theatre, 8, "move_first")
    assert (attack_warnings(theatre, other), warnings(theatre, other, "0822")) == ([], ["4.0"])
    theatre.play(StepReached(turn=3, step=7, nato_order="combat_first"))
    assert attack_warnings(theatre, other) == []


def test_the_other_order_is_not_offered_once_nato_has_begun_and_undo_brings_it_back(database):
    screen = Screen(database)
    screen.tap("Games and settings", "Start", "Go to step 7", "Attack first")

    def offered():
        return [each.name for each in screen.buttons() if each.name.endswith(" first")]

    screen.tap("Combat", "Attack 9", "Defence 3", "Roll 7", "Turn")
    assert offered() == ["Attack first"]
    screen.tap("Undo")
    assert offered() == ["Move first", "Attack first"]


def test_a_unit_that_advanced_stays_for_the_turn_and_the_coach_leaves_it_there():
    theatre = Theatre()
    advancing, staying, _ = theatre.put(N, US), theatre.put(S, US), theatre.put(HERE, SOVIET)
    theatre.put(REAR, SOVIET)
    step(theatre, 7, "combat_first")
    theatre.fight(HERE, "DE", f"unit {advancing[0].id}", "stop", rolls=range(9, 2, -1))
    step(theatre, 8, "combat_first")
    assert [warnings(theatre, each, "0871") for each in (advancing, staying)] == [["10.8"], []]
    assert [march.units[0].hex for march in plans.marches(theatre.state, theatre.context, "nato")] == [S]
    theatre.reach(3, 7)
    assert warnings(theatre, advancing, "0871") == []


@pytest.mark.parametrize("field", ["attacker_air", "defender_air"])
@pytest.mark.parametrize(
    ("fixed_wing", "helicopters", "noted"), [(4, 0, True), (3, 1, True), (0, 3, True), (2, 2, False)]
)
def test_more_than_two_air_units_of_a_kind_in_a_combat_get_a_note(field, fixed_wing, helicopters, noted):
    unit = {"shift": 1, "nation": "soviet" if field == "attacker_air" else "us"}
    ruling = combat(**{field: [unit] * fixed_wing + [unit | {"helicopter": True}] * helicopters})
    assert ("14.2" in rules(ruling.notes)) == noted


def test_too_many_air_units_on_one_hex_in_the_first_step_get_a_warning():
    theatre, said = Theatre(*AIRFIELDS), []
    for _ in range(3):
        theatre.fly(mission("pact", HERE, [flyer("soviet", "airbase")] * 2), 9, 9)
        said.append("Overruled: A side flies at most two fixed-wing" in texts(theatre.outcome.lines))
    assert said == [False, True, True]


@pytest.mark.parametrize(("nation", "barred"), [("west_german", True), ("us", False), ("uk", False)])
def test_only_us_and_uk_air_units_are_based_in_east_germany(nation, barred):
    theatre = Theatre(*AIRFIELDS)
    theatre.march(theatre.put(None, US), EAST)
    unfit = bases.unfit_base(theatre.state, theatre.context, AirCounter(nation=nation), EAST)
    assert (unfit and unfit.rule) == ("14.1" if barred else None)


def test_no_counter_lands_or_is_put_in_a_cloud():
    theatre = Theatre(ground("1420", terrain=["coastal"]), ground("1419", terrain=["sea"]))
    marines = counter("soviet", kind="marine", turn=2)
    step(theatre, 2)
    assert placing(theatre, marines, "1420", landing=True) == placing(theatre, SOVIET, "1420") == []
    theatre.nuke("pact", "1420")
    assert placing(theatre, marines, "1420", landing=True) == placing(theatre, SOVIET, "1420") == ["15.3"]


def test_a_lone_leader_does_not_enter_the_hex_of_enemy_air_units():
    theatre = Theatre(*AIRFIELDS)
    units = theatre.put(N, leader("soviet"), SOVIET)
    assert warnings(theatre, units[:1], HERE, S) == []
    theatre.base(HERE, "us")
    assert [warnings(theatre, each, HERE, S) for each in (units[:1], units)] == [["8.5"], []]
    assert placing(theatre, leader("soviet"), HERE) == ["8.5"]


@pytest.mark.parametrize(("side", "nation", "warned"), [("nato", "us", ["17.0"]), ("pact", "soviet", [])])
def test_nato_is_warned_that_a_factory_is_its_own(side, nation, warned):
    theatre, strike = Theatre(ground(HERE, factory="A")), mission(side, HERE, [flyer(nation, "munitions")])
    assert rules(strike.warnings(theatre.state, theatre.context)) == warned


@pytest.mark.parametrize("is_second", [False, True])
def test_italy_has_one_leader(is_second):
    theatre = south()
    if is_second:
        theatre.put("2511", leader("italian"))
    assert placing(theatre, leader("italian"), "2512") == ["12.2"] * is_second
    assert placing(theatre, leader("soviet"), "2512") == []
    theatre.put("2515", ITALIAN)
    theatre.put("2516", SOVIET)
    theatre.fight("2516", "[S]", "italian 2515", 8, rolls=[2])
    assert ("Overruled: Italy has only one leader" in texts(theatre.outcome.lines)) == is_second


@pytest.mark.parametrize(
    ("taps", "doing", "right_step"),
    [
        (("Combat", "Attack 9", "Defence 3"), "combat", 4),
        (("Air", "The Pact: add a fixed-wing unit"), "strike", 1),
    ],
)
def test_a_form_says_when_it_is_used_in_the_wrong_step(database, taps, doing, right_step):
    screen = Screen(database)
    screen.tap("Games and settings", "Start", "Go to turn 2", "Go to step 2", *taps)
    assert f"It is the Pact's movement step, and not its {doing} step" in screen.text("warnings")
    screen.tap("Turn", f"Go to step {right_step}", *taps)
    assert screen.text("warnings") == ""
