from dataclasses import replace

from assistant.wargame.counters.pieces import Position, Unit
from assistant.wargame.plain_rules import Reach, Terrain
from assistant.wargame.zones import ZoneOfControl
from tests.wargame.plain import GRID, GUARDS, MILITIA, context_with

TERRAIN = {"clear": Terrain(), "woods": Terrain(cost=2, rule="7.0"), "lake": Terrain(cost=None)}
OPEN = context_with()


class Move(Reach):
    rule, zones, terrain_chart = "4.0", ZoneOfControl("5.0", not_into=("lake",)), TERRAIN


def steps(ruling):
    return [(step.rule, step.text) for step in ruling.steps]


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
