"""Supply, fuel, engineers, arrivals, special units and victory."""

from fractions import Fraction

import pytest

from assistant import BadInput
from assistant.games.iron_tide.turn.dates import LAST_TURN, turn_of
from tests.iron_tide.made_up import BARE, CHARTED, ask


@pytest.mark.parametrize(
    ("given", "supply"),
    [
        ({"path": 5}, None),
        ({"path": 6}, "out"),
        ({"turn": 6}, None),
        ({"turn": 6, "side": "allied"}, "out"),
        ({"turn": 4, "von_der_heydte": True}, "out"),
        ({"turn": 3, "von_der_heydte": True}, None),
        ({"path": 1, "fuel_shortage": True}, "out"),
        ({"turn": 2, "surrounded": True, "nearest_supplied_friend": 3}, "out"),
        ({"turn": 2, "surrounded": True, "nearest_supplied_friend": 4}, "isolated"),
    ],
)
def test_supply(given, supply):
    assert ask("supply", **{"side": "german", "turn": 7} | given).answer.supply == supply


def test_air_resupply_raises_one_level():
    cases = (("isolated", 5), ("out", 1), ("isolated", 6))
    assert [
        ask("air-resupply", clear=True, supply=each, roll=roll).answer.supply for each, roll in cases
    ] == ["out", None, "isolated"]
    with pytest.raises(BadInput, match="clear weather"):
        ask("air-resupply", supply="out")


@pytest.mark.parametrize(
    ("turn", "captured_on", "next_roll"),
    [
        (6, [], 7),
        (7, [], 7),
        (7, [3], 9),
        (7, [3, 4], 13),
        (7, [3, 4, 5], None),
        (10, [10], 10),
        (11, [10], 13),
    ],
)
def test_captured_depots_delay_the_fuel_roll(turn, captured_on, next_roll):
    answer = ask("fuel", turn=turn, captured_on=captured_on).answer
    assert (answer.next_roll, answer.rolls) == (next_roll, next_roll == turn)


def test_destroyed_depots_lower_the_fuel_roll():
    assert [ask("fuel", CHARTED, turn=7, destroyed=count, roll=1).answer.result for count in (2, 3)] == [
        "Enough",
        "Plenty",
    ]
    assert ask("fuel", turn=7, destroyed=3, roll=4).headline == "Read 3 on your table"


def test_demolition():
    given = {"side": "allied", "turn": 2, "nearest_enemy": 4, "path": 5, "attempts_made": 1}
    answer = ask("demolition", CHARTED, **given, column=2, roll=3).answer
    assert (answer.result, answer.chances["Destroyed"]) == ("Fails", Fraction(1, 3))
    bars = (
        {"turn": 1},
        {"nearest_enemy": 5},
        {"path": 6},
        {"path": None},
        {"attempts_made": 2},
        {"side": "german", "target": "depot"},
    )
    assert not any(ask("demolition", **given | bar).answer.allowed for bar in bars)


@pytest.mark.parametrize(
    ("work", "given", "left"),
    [
        ("bridge", {"nearest_enemy": 2, "german_bridges": 8}, 1),
        ("bridge", {"nearest_enemy": 1}, None),
        ("bridge", {"german_bridges": 9}, None),
        ("bridge", {"german_bridges": 9, "side": "allied", "phases_done": 1}, 0),
        ("entrenchment", {"nearest_enemy": 3}, 2),
        ("entrenchment", {"nearest_enemy": 2}, None),
        ("entrenchment", {"in_town": True}, None),
        ("entrenchment", {"without_infantry": True}, None),
    ],
)
def test_building(work, given, left):
    answer = ask("construction", **{"side": "german", "work": work} | given).answer
    assert (answer.phases_left if answer.allowed else None) == left


def test_replacements():
    given = {
        "side": "german",
        "turn": 11,
        "condition": "cadre",
        "mechanized": True,
        "last_mechanized": 7,
        "nearest_enemy": 3,
    }
    assert ask("replacement", **given).answer.becomes == "reduced"
    assert ask("replacement", side="allied", turn=8, condition="eliminated").answer.becomes == "cadre"
    bars = [{"turn": 12}, {"turn": 9}, {"turn": 5, "mechanized": False}, {"nearest_enemy": 2}]
    bars += [{flag: True} for flag in ("small", "lost_isolated", "division_gone", "point_used")]
    assert not any(ask("replacement", **given | bar).answer.allowed for bar in bars)


def test_the_books_example_of_a_column_entering():
    assert ask("entry", side="german", units=7).answer.stacks == 3
    answer = ask("entry", side="allied", units=2, owed=3).answer
    assert (answer.entering, answer.withheld, answer.still_owed) == (0, 2, 1)
    assert [
        ask("entry", side="allied", units=2, **{bar: True}).answer.entering
        for bar in ("blocked", "exit_road")
    ] == [0, 0]


@pytest.mark.parametrize(
    ("formation", "date", "given", "freedom"),
    [
        ("29_armoured", "21AM", {}, (False, False)),
        ("29_armoured", "24PM", {}, (True, False)),
        ("29_armoured", "25AM", {}, (True, True)),
        ("british_corps", "30AM", {"allied_losses": 64}, (True, False)),
        ("british_corps", "22AM", {"allied_losses": 65}, (True, True)),
        ("british_corps", "22AM", {"approached": True}, (True, True)),
        ("5_armored", "24AM", {"allied_losses": 65}, (False, False)),
        ("5_armored", "24AM", {"meuse_crossed": True}, (True, True)),
    ],
)
def test_restricted_units(formation, date, given, freedom):
    answer = ask("restriction", formation=formation, turn=turn_of(date), **given).answer
    assert (answer.may_enter, answer.may_cross) == freedom


@pytest.mark.parametrize(
    ("purpose", "sixths", "on_a_three"),
    [
        ("depots", [2, 2, 2], "La Roche (2625)"),
        ("air_support", [3, 3], "Arrives"),
        ("infiltration", [2, 4], "Stops"),
        ("parachute", [1, 2, 3], "Loses 1 step"),
        ("sabotage", [2, 2, 2], "No effect"),
        ("panzer_reserve", [2, 2, 2], "11 Panzer"),
    ],
)
def test_the_books_own_tables(purpose, sixths, on_a_three):
    answer = ask("die-roll", purpose=purpose, roll=3).answer
    assert [6 * chance for chance in answer.chances.values()] == sixths
    assert answer.result.startswith(on_a_three)


def test_commandos_misdirect_only_while_they_are_in_play():
    assert [ask("misdirection", CHARTED, turn=turn, roll=2).answer.result for turn in (2, 3, 9, 10)] == [
        None,
        "Astray",
        "Astray",
        None,
    ]


def test_the_first_turn_passes_over_replacements_and_reserves():
    steps = [1]
    while (due := ask("phase", turn=1, step=steps[-1]).answer).next_turn == 1:
        steps.append(due.next_step)
    assert steps == [1, 2, 4, 5, 7, 8, 10, 11, 13]
    assert LAST_TURN == {"10-turn": 10, "20-turn": 20, "campaign": 36}
    assert ask("phase", turn=10, step=13, scenario="10-turn").answer.next_turn is None


@pytest.mark.parametrize(
    ("turn", "step", "words"),
    [
        (2, 4, "Lehr"),
        (3, 4, "Von der Heydte"),
        (7, 4, "It is a clear morning"),
        (7, 10, "Two tanks"),
        (10, 7, "commandos"),
        (19, 10, "Now free"),
    ],
)
def test_what_is_due(turn, step, words):
    assert words in str(ask("phase", CHARTED, turn=turn, step=step))


@pytest.mark.parametrize(
    ("at", "scenario", "points", "losses", "level"),
    [
        (BARE, "10-turn", 4, 0, "Allied Strategic"),
        (BARE, "10-turn", 5, 0, None),
        (BARE, "campaign", 6, 64, "Allied Strategic"),
        (BARE, "campaign", 0, 65, None),
        (CHARTED, "20-turn", 12, 0, "Draw"),
        (CHARTED, "20-turn", 12, 65, "German win"),
        (CHARTED, "20-turn", 50, 65, "German win"),
    ],
)
def test_victory_levels(at, scenario, points, losses, level):
    ruling = ask(
        "victory", at, scenario=scenario, exits=[{"name": "A", "points": points}], allied_losses=losses
    )
    assert (ruling.answer.level, bool(ruling.needs)) == (level, level is None)


def test_a_total_that_lacks_a_value_says_so():
    places = [{"name": "eastville"}, {"name": "Westville", "out_of_supply": True}, {"name": "Elsewhere"}]
    ruling = ask("victory", CHARTED, scenario="10-turn", places=places)
    assert (ruling.headline, ruling.answer.level) == ("3 points, without Elsewhere", None)
