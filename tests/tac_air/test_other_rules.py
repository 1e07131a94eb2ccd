"""The Preparation Phase, the optional rules and victory, with the book's own examples."""

from fractions import Fraction

import pytest

from assistant import BadInput
from assistant.games.tac_air.turn.sequence import turn_name
from assistant.games.tac_air.victory.scenarios import SCENARIOS
from tests.tac_air.made_up import BARE, ask, context

BASIC = context(advanced=False)
HEADINGS = "Month,Rolls," + ",".join(f"Turn {turn}" for turn in range(1, 9))
WEATHER = context({"tac-air-weather": f"{HEADINGS}\nMay,,14 D 24,- N 11"})
PLAN = {"route": ["B11", "G14", "L11", "B6"], "entry_round": 2, "hex": "G14", "secondary_hex": "K12"}
NATO_GAS, PACT_GAS = ({"side": side, "weapon": "chemical"} for side in ("nato", "pact"))
PACT_BOMB = {"side": "pact", "weapon": "nuclear"}


# fmt: off
@pytest.mark.parametrize(("question", "given", "field", "expected"), [
    # The book's examples.
    ("disruption-removal", {"disruption": 2, "roll": 2}, "levels", 1),
    ("disruption-removal", {"disruption": 2, "roll": 3}, "levels", 2),
    ("disruption-removal", {"disruption": 3, "in_enemy_zone": True}, "chance", 0),
    ("replacement", {"unit": "headquarters", "turn": 5}, "turn", 7),
    ("replacement", {"unit": "supply", "turn": 6}, "turn", 9),
    ("month", {"roll": 32}, "month", "may"),
    ("weather", {"month": "march", "turn": 5}, "night", True),
    ("weather", {"month": "june", "turn": 13}, "night", False),
    ("weather", {"at": WEATHER, "month": "may", "clouds_roll": 24}, "clouds", True),
    ("weather", {"at": WEATHER, "month": "may", "fog_roll": 21}, "fog", False),
    ("weather", {"at": WEATHER, "month": "may", "fog_roll": 21, "had_fog": True}, "fog", True),
    ("flip", {"unit": "helicopter", "fog": True}, "side", "non_moving"),
    ("order", {"unit": 14, "mission": "AI", "hex": "d10"}, "notation", "AI 14-D10"),
    ("order", {"unit": 7, "mission": "SEAD"}, "notation", "SEAD 7"),
    ("order", {"unit": 7, "mission": "DAS", "load": "chemical_long"}, "notation", "DASBCL 7"),
    ("order", {"unit": 7, "mission": "AI", "hex": "A1", "load": "standoff", "bridge": True},
        "notation", "AISOBR 7-A1"),
    ("order", {"unit": 14, "mission": "AI", **PLAN}, "notation",
        "AI 14—Air Round 2—Enter B11 to G14 to L11 to B6 Exit—PT G14—ST K12"),
    ("air-defense-range", {"range": 9, "radar": True, "jammer_to_hq": 30, "suppressed": True}, "hexes", 5),
    # The other rules.
    ("order", {"unit": 3, "mission": "RF", "route": ["A1", "A9"]}, "notation", "RF 3—Enter A1 to A9 Exit"),
    ("air-defense-range", {"range": 9, "radar": True, "jammer_to_hq": 31}, "hexes", 9),
    ("air-defense-range", {"range": 9, "jammer_near": True}, "hexes", 9),
    ("air-defense-range", {"range": 9, "radar": True, "jammer_near": True}, "hexes", 5),
    ("depletion", {"a": 4, "roll": 4}, "depleted", True),
    ("depletion", {"a": 4}, "shots", Fraction(3, 2)),
    ("disruption-removal", {"disruption": 1}, "chance", None),
    ("disruption-removal", {"disruption": 3, "beside_hq": True, "out_of_supply": True, "roll": 1},
        "levels", 2),
    ("flip", {"at": BASIC, "unit": "air_defense", "disruption": 2}, "side", "non_moving"),
    ("flip", {"unit": "air_defense", "disruption": 3}, "side", "moving"),
    ("flip", {"unit": "air_defense", "out_of_supply": True}, "side", "non_moving"),
    ("flip", {"unit": "air_defense", "hq_disruption": 1}, "suppressed", True),
    ("flip", {"unit": "air_defense", "out_of_command": True, "integral_supply": True}, "suppressed", False),
    ("flip", {"unit": "artillery", "supply_disruption": 4}, "side", "non_moving"),
    ("flip", {"unit": "artillery", "fired_marker": True}, "side", "non_moving"),
    ("flip", {"disruption": 2, "hq_disruption": 2}, "side", "either"),
    ("flip", {"hq_disruption": 3}, "side", "non_moving"),
    ("flip", {"disruption": 3}, "has_zone", False),
    ("weather", {"at": WEATHER, "month": "may", "had_fog": True}, "chances",
        {"fog": Fraction(10, 36), "clouds": Fraction(10, 36)}),
    ("weather", {"at": WEATHER, "month": "may", "turn": 2, "had_fog": True, "fog_roll": 11}, "fog", False),
    ("demolition", {"disruption": 2}, "chance", Fraction(1, 2)),
    ("signal", {"distance": 7}, "chance", Fraction(15, 36)),
    ("signal", {"distance": 7, "roll": 7}, "succeeded", False),
    ("repair", {}, "chance", Fraction(1, 3)),
    ("initiative", {"pact_roll": 3, "nato_roll": 4}, "chooser", "nato"),
    ("initiative", {"pact_roll": 3, "nato_roll": 3}, "chooser", None),
    ("blast", {"distance": 0}, "eliminated", True),
    ("blast", {"distance": 1, "disruption": 1}, "levels", 4),
    ("blast", {"distance": 2, "soft": True}, "eliminated", True),
    ("blast", {"distance": 3, "soft": True}, "levels", 0),
    ("blast", {"weapon": "chemical", "soft": True}, "levels", 1),
    ("blast", {"weapon": "mines"}, "levels", 0),
    ("drop", {"hit": "half", "ground": "urban"}, "levels", 3),
    ("drop", {"ground": "lake"}, "eliminated", True),
    ("tally", {"scenario": 0, "pact_goals": 1}, "winner", "nato"),
    ("tally", {"scenario": 0, "pact_goals": 2}, "winner", "pact"),
    ("tally", {"scenario": 1, "pact_goals": 2, "nato_losses": 1, "pact_losses": 5}, "score", 2),
    ("tally", {"scenario": 1, "pact_goals": 2, "nato_losses": 5, "pact_losses": 1}, "score", 6),
    ("tally", {"scenario": 5, "nato_losses": 1, "pact_losses": 3}, "score", -2),
    ("tally", {"scenario": 7, "nato_goals": 3, "nato_losses": 1}, "level", "pact_tactical"),
    ("tally", {"scenario": 10, "pact_goals": 1, "weapons_used": [PACT_GAS] * 2}, "score", -1),
    ("tally", {"scenario": 12, "weapons_used": [NATO_GAS, PACT_GAS, PACT_BOMB]}, "score", 1),
])
def test_a_rule_gives_its_answer(question, given, field, expected):
    given = dict(given)
    assert getattr(ask(question, given.pop("at", BARE), **given).answer, field) == expected


@pytest.mark.parametrize(("question", "given", "error"), [
    ("order", {"unit": 1, "slow": True}, "5.3.3"),
    ("order", {"unit": 1, "mission": "AI"}, "10.3.2"),
    ("order", {"unit": 1, "mission": "AI", "hex": "A35"}, "no hex A35"),
    ("order", {"unit": 1, "night": True}, "14.4.2.3"),
    ("order", {"unit": 1, "mission": "DAS", "clouds": True, "underlined_a": True}, "14.4.4.1"),
    ("order", {"unit": 1, "mission": "SEAD", "load": "nuclear"}, "16.3.1"),
    ("order", {"at": BASIC, "unit": 1, "mission": "DAS"}, "11.5"),
    ("order", {"at": context(flight_plans=True), "unit": 1, "mission": "AI", "hex": "A1"}, "20.1.4"),
    ("weather", {"month": "may", "fog_roll": 17}, "fog_roll: two dice"),
    ("blast", {"nato_near_town": True}, "16.4"),
    ("drop", {"fog": True}, "17.2.1"),
    ("tally", {"scenario": 8, "nato_losses": 1}, "does not count"),
    ("tally", {"scenario": 11, "weapons_used": [PACT_BOMB] * 2}, "16.1.2"),
    ("victory", {"scenario": 13, "pact_points": 0}, "12 or less"),
])
def test_what_cannot_be_is_refused(question, given, error):
    given = dict(given)
    with pytest.raises(BadInput, match=error):
        ask(question, given.pop("at", BARE), **given)
# fmt: on


# The level at each score from -6 upward: NATO decisive, tactical, draw, Pact tactical, and then decisive.
@pytest.mark.parametrize(
    ("scenario", "turns", "levels"),
    [
        (1, 8, "NNNNNNNNn=p"),
        (2, 8, "NNNNn===p"),
        (3, 12, "NNNNn====p"),
        (4, 12, "NNNNNNNn=p"),
        (5, 16, "NNNNNNNnn=pp"),
        (6, 16, "NNNNNNNnn=pp"),
        (7, 16, "NNn=pp"),
        (8, 24, "NNNNNNNn=p"),
        (9, 24, "Nnnn=====ppp"),
        (10, 24, "NNNNNNNNNnnn==pp"),
        (11, 24, "NNNNNNNNNnnn===ppp"),
        (12, 40, "NNNNNNNNNnnn======pppppppppppp"),
    ],
)
def test_each_scenario_has_its_length_and_levels(scenario, turns, levels):
    """The scenarios from 26.1 to 28.3, among them 26.4, 26.5 and 28.1."""
    signs = {
        "nato_decisive": "N",
        "nato_tactical": "n",
        "draw": "=",
        "pact_tactical": "p",
        "pact_decisive": "P",
    }
    found = (
        ask("victory", scenario=scenario, pact_points=score).answer.level
        for score in range(-6, len(levels) - 5)
    )
    assert (SCENARIOS[scenario].turns, "".join(map(signs.get, found))) == (turns, levels + "P")


def test_the_ninth_turn_is_the_first_box_of_the_next_day():
    assert turn_name(9) == "Turn 9 (day 2, box 1)"


def test_the_track_advances_one_box_and_combines_half_flights_of_a_type():
    units = [
        ("F-15", "recovery", True),
        ("f-15", "recovery", True),
        ("F-16", "recovery", True),
        ("F-15", "refuel", False),
    ]
    flights = [
        {"number": number, "type": type, "box": box, "half_flight": half}
        for number, (type, box, half) in enumerate(units, 1)
    ]
    answer = ask("readiness", flights=[*flights, flights[2] | {"number": 5, "held": True}]).answer
    assert answer.boxes == {"1": "refuel", "2": "lost", "3": "refuel", "4": "ready", "5": "recovery"}
    assert answer.half_flights == (3, 5)
