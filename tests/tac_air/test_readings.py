"""The disputed readings, the rules that the Basic Game borrows, and what a scenario allows."""

import pytest

from assistant.core.errors import BadInput
from assistant.games.tac_air.air.events import Sealed
from assistant.games.tac_air.combat.events import Rolled
from assistant.games.tac_air.options import Options
from assistant.games.tac_air.victory.scenarios import SCENARIOS
from tests.dashboard_driver import Screen
from tests.tac_air.made_up import BARE, ask, context

BASIC = context(advanced=False)
STRIKE = {"attackers": [{"factor": 5}], "defenders": [{"b": 2}]}


def playing(database, scenario, *options):
    screen = Screen(database, "tac-air")
    screen.tap("Games and settings")
    screen.choose("Scenario", SCENARIOS[scenario].name)
    screen.tap("Start", "Games and settings", *(Options.model_fields[name].title for name in options))
    return screen


def test_close_air_support_has_a_spotter_in_the_basic_game():
    assert ask("air-support", BASIC, **STRIKE, order="das_other").answer.attack == 4
    assert ask("air-support", BASIC, **STRIKE, distance=6).answer.attack == 5
    with pytest.raises(BadInput, match="within 3 hexes"):
        ask("air-support", BASIC, **STRIKE, order="das_headquarters", distance=4)
    with pytest.raises(BadInput, match=r"only direct air support.*7\.5\.2"):
        ask("air-support", BASIC, **STRIKE, order="interdiction")


@pytest.mark.parametrize("ends_at", [2, 3, 4])
def test_a_unit_flips_at_three_levels_wherever_movement_ends(ends_at):
    at = context(movement_ends_at=ends_at)
    assert [ask("flip", at, disruption=levels).answer.side for levels in (2, 3)] == ["either", "non_moving"]


def test_an_area_lies_east_or_west_of_a_lettered_row():
    def letters(**given):
        return {hex.rstrip("0123456789") for hex in ask("area", **given).answer.hexes}

    assert letters(west_of="C") == {"A", "B"}
    assert letters(east_of="y", west_of="CC") == {"Z", "AA", "BB"}
    assert ask("area", west_of="B", north_of=3).answer.hexes == ("A1", "A2")
    with pytest.raises(BadInput, match="no row 'AB'"):
        ask("area", east_of="AB")


def test_the_area_tool_takes_a_lettered_row(database):
    screen = Screen(database, "tac-air")
    screen.tap("Map", "Area tool")
    screen.choose("West of row", "B")
    assert screen.text("answer") == str(len(ask("area", west_of="B").answer.hexes))


def test_a_headquarters_beside_its_commander_removes_one_level():
    ruling = ask("disruption-removal", disruption=3, beside_hq=True)
    assert ruling.answer.levels == 2
    assert "10.1.1" in [note.rule for note in ruling.notes]


@pytest.mark.parametrize("field", ["b", "a"])
def test_defending_artillery_adds_its_b_factor(field):
    ruling = ask("combat", attackers=[{"a": 9}], defenders=[{"b": 2}], defender_artillery=[{field: 3}])
    assert ruling.answer.defense == 5
    assert "Defending artillery: B factor 3" in [step.text for step in ruling.steps]


def test_a_combat_stored_with_the_artillerys_old_field_can_be_corrected(database):
    screen = playing(database, 1)
    given = {"attackers": [{"a": 9}], "defenders": [{"b": 2}], "defender_artillery": [{"a": 3}], "roll": 4}
    screen.dashboard.open_game.record(Rolled(question="combat", given=given))
    screen.tap("Combat", "Correct this combat")
    assert "9 against 5" in screen.text("verdict")


@pytest.mark.parametrize(("uses_b", "letter"), [(False, "A"), (True, "B")])
def test_the_factor_of_an_a10_in_a_joint_attack(uses_b, letter):
    def first_step(**more):
        return ask("air-support", context(joint_attacks_use_b=uses_b), **STRIKE, **more).steps[0].text

    assert first_step(joint_helicopters=[{"a": 3}]) == f"Aircraft: {letter} factor 5"
    assert first_step() == "Aircraft: B factor 5"


def test_the_support_page_asks_for_the_a_factor_once_a_helicopter_joins(database):
    screen = playing(database, 1, "joint_attacks")
    screen.tap("Air", "Support page", "Attack 5")
    assert "<small>B</small><b>5</b>" in screen.dashboard.screen.html
    screen.tap("Helo", "Helo 3")
    assert "<small>A</small><b>5</b>" in screen.dashboard.screen.html


@pytest.mark.parametrize(
    ("uses", "usually", "by_weapon"),
    [
        ("pact chemical, nato nuclear", 9, 11),
        ("nato chemical, pact nuclear", 11, 9),
        ("pact chemical, pact nuclear, nato nuclear", 7, 7),
        ("pact chemical, nato nuclear, pact nuclear", 9, 11),
    ],
)
def test_only_the_first_side_to_use_any_weapon_scores_for_it(uses, usually, by_weapon):
    used = [dict(zip(("side", "weapon"), use.split(), strict=True)) for use in uses.split(", ")]
    scores = [
        ask("tally", at, scenario=12, pact_goals=10, weapons_used=used).answer.score
        for at in (BARE, context(first_use_by_weapon=True))
    ]
    assert scores == [usually, by_weapon]


def test_an_a10_cannot_be_ordered_to_fly_air_control(database):
    screen = playing(database, 1)
    screen.tap("Flights", "NATO", "Air unit 19", "Mission AC", "Seal the order")
    assert "A-10 is a slow aircraft" in screen.text("problem")
    screen.tap("Mission DAS", "Seal the order", "Air unit 13", "Mission AC", "Seal the order")
    assert [paper.text for paper in screen.state.papers] == ["DAS 19", "AC 13"]


def seal(screen, side, unit, load):
    order = {"unit": unit, "mission": "DAS", "load": load}
    screen.dashboard.open_game.record(Sealed.parse({"side": side, "text": "An order", "order": order}))


def test_a_load_needs_a_weapon_that_the_scenario_gives_and_that_is_left(database):
    screen = playing(database, 10, "nbc")
    with pytest.raises(BadInput, match=r"no nuclear weapons \(16\.1\.2\)"):
        seal(screen, "pact", 7, "nuclear")
    with pytest.raises(BadInput, match="NATO no chemical weapons"):
        seal(screen, "nato", 19, "chemical_long")
    screen.tap("Score", "Pact chemical")
    seal(screen, "pact", 7, "chemical_short")
    with pytest.raises(BadInput, match="2 chemical weapons, with none left"):
        seal(screen, "pact", 8, "chemical_long")


def test_nato_rolls_for_surprise_as_scenario_12_begins(database):
    assert [ask("surprise", roll=roll).answer.succeeded for roll in (3, 4)] == [False, True]
    screen = playing(database, 12)
    screen.tap("Turn", "Roll for surprise", "Roll 4")
    outcome = screen.dashboard.open_game.line[-1].outcome
    assert outcome.headline == "The NATO side is prepared, on a roll of 4"
    assert "3 minefields" in outcome.lines[-1].text


def test_a_reformed_regiment_comes_off_the_losses_and_returns_next_turn(database):
    screen = playing(database, 12)
    counts = SCENARIOS[12].counts
    screen.tap("Score", *[f"{counts['nato_losses']}: more"] * 3, *[f"{counts['pact_losses']}: more"] * 3)
    assert screen.text("answer") == "0"
    screen.tap(*["Its eliminated units: more"] * 2, "Reform the regiment")
    assert screen.text("answer") == "2"
    screen.tap(*["Reform the regiment"] * 3)
    assert "Reform the regiment" not in [each.name for each in screen.buttons()]
    state, game = screen.state, screen.dashboard.open_game.game
    due = [
        [
            step.text
            for step in game.due(state.but(turn=turn, step="first_maneuver"), BARE)
            if step.rule == "28.3.5"
        ]
        for turn in (1, 2)
    ]
    assert due == [[], ["4 reformed regiments may enter on the north edge."]]
