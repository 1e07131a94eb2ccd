from dataclasses import replace
from fractions import Fraction

import pytest

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.wargame.counters.pieces import Position, Unit
from assistant.wargame.plain_rules import Combat, Reach, Terrain
from assistant.wargame.results_table import DifferentialLadder, OddsLadder, read_table
from assistant.wargame.zones import ZoneOfControl
from tests.wargame.plain import GRID, GUARDS, MILITIA, context_with

TERRAIN = {"clear": Terrain(), "woods": Terrain(cost=2, shift=-1, rule="7.0"), "lake": Terrain(cost=None)}
ROWS = """
1  AE  AR  DR
2  AE  AR  DR
3  AR  DR  DR
4  AR  DR  DE
5  AR  DR  DE
6  DR  DE  DE
"""
OPEN = context_with()


class Attack(Combat):
    rule, results, dice, terrain_chart = "6.0", read_table(OddsLadder, f"roll 1:1 2:1 3:1{ROWS}"), D6, TERRAIN
    meanings = {"DR": "The defender retreats one hex."}  # noqa: RUF012


class Move(Reach):
    rule, zones, terrain_chart = "4.0", ZoneOfControl("5.0", not_into=("lake",)), TERRAIN


def steps(ruling):
    return [(step.rule, step.text) for step in ruling.steps]


def test_a_combat_gives_its_odds_shifts_chances_and_result_by_rule():
    ruling = Attack(attackers=(6, 4), defenders=(3,), terrain="woods", roll=3).ask(OPEN)
    assert ruling.headline == "10 against 3 at 2:1, roll 3: DR"
    assert ruling.answer.chances == {"AR": Fraction(1, 3), "DR": Fraction(1, 2), "DE": Fraction(1, 6)}
    assert steps(ruling) == [
        ("6.0", "10 against 3 rounds down to 3:1"),
        ("7.0", "Woods: 1 column left"),
        ("6.0", "3:1 with 1 column left is 2:1"),
        ("6.0", "A roll of 3 on 2:1 is DR"),
        ("6.0", "The defender retreats one hex."),
    ]


def test_odds_are_held_to_the_table_before_and_after_the_shifts():
    answer = Attack(attackers=(9,), defenders=(1,), terrain="woods").ask(OPEN).answer
    assert (answer.base_column, answer.column, answer.result) == ("3:1", "2:1", None)
    ruling = Attack(attackers=(2,), defenders=(1,), shift=4).ask(OPEN)
    assert ruling.steps[-1].text == "2:1 with 4 columns right stops at 3:1, the end of the table"


def test_a_table_of_differentials_serves_as_well():
    class Assault(Attack):
        results = read_table(DifferentialLadder, f"roll 0 +2 +5{ROWS}")

    assert (
        Assault(attackers=(7,), defenders=(3,), roll=6).ask(OPEN).headline == "7 against 3 at +2, roll 6: DE"
    )


@pytest.mark.parametrize(("given", "problem"), [({"roll": 7}, "1 to 6"), ({"terrain": "ice"}, "'woods' or")])
def test_a_combat_refuses_what_the_game_does_not_have(given, problem):
    with pytest.raises(BadInput, match=problem):
        Attack(attackers=(1,), defenders=(1,), **given).ask(OPEN)


def move(context, start="0301", allowance=3, question=Move, **more):
    return question.parse({"from": start, "allowance": allowance, **more}).ask(context)


def test_over_open_ground_a_hex_costs_its_distance():
    distances = {hex: GRID.distance("0301", hex) for hex in GRID.hexes}
    assert move(OPEN).answer.hexes == {hex: far for hex, far in distances.items() if 1 <= far <= 3}


def test_a_route_pays_for_terrain_and_keeps_out_of_lakes():
    context = context_with(woods=["0302"], lake=["0201", "0401"])
    ruling = move(context, to="0303")
    assert (ruling.headline, ruling.answer.path) == ("To 0303 for 3 of 3 MP", ("0302", "0303"))
    assert steps(ruling)[1:] == [("7.0", "Hex 0302: woods 2"), ("4.0", "Hex 0303: clear 1")]
    assert move(context, to="0201").headline == "It cannot reach 0201"


def test_a_zone_ends_a_move_but_may_be_left_at_the_start():
    class Slip(Move):
        zones = replace(Move.zones, ends_move=False)

    lane = context_with(lake=[hex for hex in GRID.hexes if not hex.startswith("03") and hex != "0402"])
    assert list(move(lane, allowance=5, enemies=["0402"]).answer.hexes) == ["0302"]
    assert list(move(lane, "0303", enemies=["0402"]).answer.hexes) == ["0302", "0304", "0305", "0306"]
    assert move(lane, allowance=5, enemies=["0402"], question=Slip).answer.hexes["0306"] == 5
    assert Move.zones.around(lane.board, ["0402"]) == {"0302", "0303"}


def test_the_position_fills_in_the_question():
    position = Position().with_pieces([Unit(1, GUARDS, "0301"), Unit(2, MILITIA, "0404")])
    question = Move.of(position.unit(1), position)
    assert (question.start, question.allowance, question.enemies) == ("0301", 3, ("0404",))
