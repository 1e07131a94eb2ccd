"""Luck, against counting every way that the dice can fall."""

from fractions import Fraction
from itertools import product
from math import comb, prod
from random import Random

import pytest

from assistant.core.charts import Chart
from assistant.core.dice import D6, D10_FROM_ZERO, TWO_D6
from assistant.games import find_game
from assistant.games.iron_tide import luck as iron_tide
from assistant.games.red_storm import luck as red_storm
from assistant.games.red_storm.air.loss_tables import LOSS_TABLES
from assistant.games.red_tide import luck as red_tide
from assistant.games.red_tide.air.airborne import Drop, dropped
from assistant.games.red_tide.air.missions import Mission
from assistant.games.red_tide.air.sorties import fly
from assistant.games.tac_air import luck as tac_air
from assistant.store.user_data.user_data import UserData
from assistant.wargame import luck
from assistant.wargame.game import Outcome
from tests.iron_tide import made_up as iron_charts
from tests.red_storm.asking import CHARTED
from tests.red_tide.asking import soviet
from tests.tac_air import made_up as tac_charts

RULES = {"iron-tide": iron_tide, "red-storm-rising": red_storm, "tac-air": tac_air}
ONE_DIE, ZERO_TO_NINE, ONE_TO_TEN = range(1, 7), range(10), range(1, 11)
TWO_DICE = [one + other for one, other in product(ONE_DIE, repeat=2)]
LOWER_OF_TWO = [min(pair) for pair in product(ONE_TO_TEN, repeat=2)]


@pytest.fixture
def found(database):
    def found(id, kind, given, seat=None, charts=True, **state):
        game = find_game(id)
        context = UserData(database).context(game, game.start.options)
        if charts and id in RULES:
            context = {
                "iron-tide": lambda: iron_charts.context(charts=True),
                "red-storm-rising": lambda: CHARTED,
                "tac-air": lambda: tac_charts.context(tac_charts.CHARTS, advanced=True),
            }[id]()
        before = type(game.start)(**{**vars(game.start), **state})
        event = game.event(kind).parse(given) if isinstance(kind, str) else kind(before, context)
        outcome = Outcome(headline=getattr(event, "headline", ""))
        return list(RULES.get(id, red_tide).rolls(luck.Played(event, outcome, seat, before, context)))

    return found


def pact_attack(roll, strength=10, **more):
    units = {"attackers": [soviet(strength)], "defenders": [{"defense": 5, "nation": "us"}]}
    return {"combat": {"side": "pact", "roll": roll, **units, **more}}


def nato_attack(roll):
    units = {"attackers": [{"attack": 6, "nation": "us"}], "defenders": [{"defense": 6, "nation": "soviet"}]}
    return {"combat": {"side": "nato", "roll": roll, **units}}


def storm_attack(roll, **more):
    return {"combat": {"side": "nato", "rating": 4, "defender_rating": 3, "roll": roll, **more}}


def threshold(roll):
    return {"question": {"side": "pact", "turn": 3, "markers": 4, "roll": roll}, "caused": False}


def iron_attack(roll):
    return {"combat": iron_charts.attack(roll=roll, terrain=["clear"])}


def lift(roll):
    return {"side": "pact", "transport": {"kind": "paratroop", "superiority": "contested", "roll": roll}}


def approach(roll, **more):
    losses = [{"superiority": "contested", "roll": roll, **more}]
    return {"side": "pact", "strike": {"units": [PLANE]}, "losses": losses}


def tac_roll(question, **given):
    return lambda roll: {"question": question, "given": {**given, "roll": roll}}


WEST, STORM, TAC = "red-tide-west", "red-storm-rising", "tac-air"
FIGHT = {"attackers": [{"a": 5}], "defenders": [{"b": 4}]}
PLANE = {"rating": 4, "colour": "black"}
# The game, the event, every way that the real dice fall, the side, and a good roll and a bad one.
CASES = [
    (WEST, "combat", pact_attack, ZERO_TO_NINE, "pact", 9, 0),
    (WEST, "combat", nato_attack, TWO_DICE, "nato", 12, 2),
    (WEST, "nuclear-marker", lambda r: {"side": "nato", "hex": "0837", "roll": r}, TWO_DICE, "nato", 12, 2),
    (WEST, "threshold", threshold, TWO_DICE, "pact", 12, 2),
    (WEST, red_tide.CiviliansEliminated.kind, lambda r: {"roll": r}, ZERO_TO_NINE, "pact", 0, 9),
    ("red-tide-south", "end", lambda r: {"roll": r}, ONE_DIE, "pact", 6, 1),
    ("iron-tide", "air-support", lambda r: {"side": "allied", "roll": r}, ONE_DIE, "allied", 1, 6),
    ("iron-tide", "special-roll", lambda r: {"purpose": "parachute", "roll": r}, ONE_DIE, "german", 1, 6),
    ("iron-tide", "panzer-reserve", lambda r: {"roll": r}, ONE_DIE, "german", 3, 6),
    ("iron-tide", "combat", iron_attack, TWO_DICE, "german", 2, 12),
    (STORM, "attack", storm_attack, ONE_TO_TEN, "nato", 1, 10),
    (STORM, "attack", lambda r: storm_attack(r, support=True), LOWER_OF_TWO, "nato", 1, 10),
    (STORM, "strike", lambda r: {"strike": {"units": [PLANE], "rolls": [r]}}, ONE_TO_TEN, "nato", 4, 5),
    (STORM, "strike", approach, ONE_TO_TEN, "pact", 10, 1),
    (STORM, "transport", lift, ONE_TO_TEN, "pact", 10, 1),
    (TAC, "roll", tac_roll("combat", **FIGHT), ONE_DIE, "nato", 6, 1),
    (TAC, "roll", tac_roll("depletion", a=3), ONE_DIE, "nato", 4, 3),
    (TAC, "roll", tac_roll("repair"), ONE_DIE, "nato", 1, 6),
]  # fmt: skip


@pytest.mark.parametrize(("id", "kind", "given", "falls", "side", "good", "bad"), CASES)
def test_fair_dice_average_even_and_the_right_way_is_lucky(found, id, kind, given, falls, side, good, bad):
    rolls = {face: found(id, kind, given(face), seat="nato")[0] for face in set(falls)}
    assert {roll.side for roll in rolls.values()} == {side}
    assert luck.mean_percentile([rolls[face] for face in falls]) == Fraction(1, 2)
    assert rolls[good].percentile > Fraction(1, 2) > rolls[bad].percentile


def test_a_seven_is_good_on_the_pacts_die_and_even_on_natos(found):
    (pact,), (nato,) = found(WEST, "combat", pact_attack(7)), found(WEST, "combat", nato_attack(7))
    assert (pact.percentile, pact.expected, pact.came) == (
        Fraction(3, 4),
        "Even Exchange or No Effect",
        "Defender Depleted",
    )
    assert nato.percentile == Fraction(1, 2)


def test_faces_that_give_one_result_are_equally_lucky(found):
    eight, nine = (found(WEST, "combat", pact_attack(roll, 35))[0] for roll in (8, 9))
    assert eight.percentile == nine.percentile == Fraction(9, 10)


def test_a_missions_rolls_are_told_from_its_choices(found):
    flyers = [{"nation": "us", "task": "munitions", "shift": 3}, {"nation": "us", "task": "fight"}]
    mission = Mission.parse(
        {"side": "nato", "flyers": flyers, "enemies": [{"nation": "soviet", "task": "fight"}]}
    )
    rolls = found(WEST, lambda state, context: fly(state, context, mission, ["10", "10", "-1"])[0], None)
    assert {roll.side: roll.percentile for roll in rolls} == {
        "pact": Fraction(19, 20),
        "nato": Fraction(63, 72),
    }
    alone = mission.but(enemies=())
    rolls = found(WEST, lambda state, context: fly(state, context, alone, ["12", "7"])[0], None)
    assert [(roll.purpose, roll.came) for roll in rolls] == [("Air strike", "Miss"), ("Air strike", "Hit")]


def test_the_pacts_zero_is_ten_in_a_drop(found):
    drop = Drop(side="pact", hexes_between=1, roll=0)
    (roll,) = found(WEST, lambda state, context: dropped(state, context, drop, None), None)
    assert (roll.side, roll.face, roll.came) == ("pact", 10, "Landed")


def test_each_die_of_a_raid_is_its_own_sides(found):
    raid = {"side": "pact", "raider": PLANE, "interceptors": [PLANE], "rolls": [9, 1]}
    rolls = found(STORM, "raid", {"sector": "north", "raid": raid, "drove_off": True})
    assert [(roll.side, roll.came) for roll in rolls] == [("nato", "Miss"), ("pact", "Hit")]


def test_the_step_names_the_side_where_the_event_does_not(found):
    combat, strike = tac_roll("combat", **FIGHT)(2), {"strike": {"units": [PLANE], "rolls": [2]}}
    assert found(TAC, "roll", combat, step="second_maneuver")[0].side == "nato"
    assert found(STORM, "strike", strike, step=3)[0].side == "pact"
    assert found(STORM, "interdiction", {"interdiction": strike["strike"]}, step=4)[0].side == "nato"
    assert found(TAC, "roll", combat) == found(STORM, "strike", strike) == [luck.NO_SIDE]


def test_what_cannot_be_judged_is_named_and_not_guessed(found):
    assert found("iron-tide", "combat", iron_attack(7), charts=False) == [luck.NO_CHART]
    assert found(TAC, "roll", tac_roll("combat", **FIGHT)(2), "nato", charts=False) == [luck.NO_CHART]
    assert found(TAC, "roll", tac_roll("depletion", a=6)(2), "nato") == [luck.NO_MATTER]
    (amendment,) = found(WEST, "combat", pact_attack(7) | {"again": True})
    assert "Amendments" in amendment.why


@pytest.mark.parametrize("seed", range(6))
def test_the_chance_of_such_luck_agrees_with_brute_force(seed):
    random, rolls = Random(seed), []
    for dice in (D10_FROM_ZERO, TWO_D6, D6):
        worths = {face: luck.worth("", random.randrange(4)) for face in dice.faces}
        rolls.append(luck.Roll("pact", "", dice, dice.roll(random), worths))

    def distances(roll, falls):
        ranks = [roll.worths[face].rank for face in falls]
        return {
            face: Fraction(sum((rank > other) - (rank < other) for other in ranks), len(ranks))
            for face, rank in zip(falls, ranks, strict=True)
        }

    ways = (ZERO_TO_NINE, TWO_DICE, ONE_DIE)
    tables = [distances(roll, falls) for roll, falls in zip(rolls, ways, strict=True)]

    def distance(faces):
        return abs(sum(context[face] for context, face in zip(tables, faces, strict=True)))

    seen = distance([roll.face for roll in rolls])
    as_far = sum(distance(faces) >= seen for faces in product(*ways))
    assert luck.chance_as_far_from_even(rolls) == pytest.approx(as_far / prod(map(len, ways)), abs=1e-9)


def test_a_thousand_tosses_agree_with_the_binomial():
    heads, tails = (
        luck.judged("pact", "", D6, face, lambda each: luck.worth("", each > 3)) for face in (6, 1)
    )
    exact = 2 * sum(comb(1000, count) for count in range(530, 1001)) / 2**1000
    assert luck.chance_as_far_from_even([heads] * 530 + [tails] * 470) == pytest.approx(exact, abs=1e-9)


def test_a_loss_roll_needs_its_chart_and_is_worst_if_it_eliminates(found):
    assert found(STORM, "strike", approach(5), charts=False) == [luck.NO_CHART]
    given = approach(1, damaged=True)
    given["interdiction"] = given.pop("strike")
    (roll,) = found(STORM, "interdiction", given)
    assert (roll.side, roll.purpose, roll.came) == ("pact", "Loss roll", "Eliminated")
    assert roll.percentile == min(roll.percentiles.values())
    assert not [each for each in roll.worths.values() if "damaged" in each.text.lower()]


def test_a_loss_roll_is_not_counted_while_its_table_is_half_entered(found, monkeypatch):
    half = Chart(LOSS_TABLES, {("Performed", "Contested"): "5 or more"})
    monkeypatch.setitem(CHARTED.charts, LOSS_TABLES.id, half)
    assert found(STORM, "strike", approach(5)) == [luck.NO_CHART]
