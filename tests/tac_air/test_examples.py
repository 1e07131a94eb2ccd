"""The book's examples on command, areas, orders and deployment. Its others are with their rules."""

import pytest

from assistant import BadInput
from assistant.boards.corrections import HexCorrection
from assistant.games.tac_air.options import Options
from assistant.games.tac_air.turn.sequence import SEQUENCE
from assistant.games.tac_air.victory.scenarios import SCENARIOS
from tests.tac_air.made_up import BARE, ask, context

GRID = BARE.board.grid
PLAN = {"unit": 14, "mission": "AI", "route": ["B11", "G14", "L11", "B6"], "entry_round": 2, "hex": "G14"}


def area(at=BARE, **given):
    return set(ask("area", at, **given).answer.hexes)


@pytest.mark.parametrize(
    ("headquarters", "unit", "more", "commands"),
    [
        ("division", "another_division", {}, False),  # 9.2.2: the 6th Guards Tank, and a unit of the 51st
        ("brigade", "another_division", {}, False),
        ("division", "its_division", {}, True),  # 9.2.2.2: the 6th Guards Tank, and all its circles
        ("division", "division_asset", {"not_maneuver": True}, True),
        ("brigade", "its_brigade", {}, True),  # 9.2.2.3: the 36th Panzer Brigade, and the blue circles
        ("brigade", "its_division", {}, False),
        ("brigade", "division_asset", {}, True),
        ("brigade", "division_asset", {"not_maneuver": True}, False),
        ("brigade", "division_asset", {"not_maneuver": True, "own_assets": True}, True),
        ("brigade", "overall_asset", {}, True),
        ("division", "overall_asset", {"not_maneuver": True, "own_assets": True}, False),
        ("overall", "another_division", {}, True),
    ],
)
def test_a_headquarters_commands_only_down_its_chain(headquarters, unit, more, commands):
    assert ask("command", headquarters=headquarters, unit=unit, **more).answer.commands == commands


def test_a_helicopter_is_slowed_by_night_and_stopped_by_fog_at_night():
    assert ask("move", movement="helicopter", night=True).answer.allowance == 5
    with pytest.raises(BadInput, match="in fog"):
        ask("move", movement="helicopter", night=True, fog=True)


@pytest.mark.parametrize(
    ("mission", "more", "letters"),
    [
        ("DAS", {"load": "nuclear"}, "DASN"),
        ("AI", {"load": "nuclear", "hex": "A1"}, "AIN"),
        ("AI", {"bridge": True, "hex": "A1"}, "AIBR"),
        ("DAS", {"load": "standoff"}, "DASSO"),
        ("AI", {"load": "standoff", "hex": "A1"}, "AISO"),
        ("SEAD", {"load": "standoff"}, "SEADSO"),
    ],
)
def test_an_order_has_the_books_letters(mission, more, letters):
    assert ask("order", unit=1, mission=mission, **more).answer.notation.split()[0] == letters


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"secondary_hex": "K13"}, "secondary_hex: K13 is not on the route"),
        ({"hex": "Z30"}, "hex: Z30 is not on the route"),
        ({"route": ["B11", "G14", "H20"]}, "route: no straight row joins G14 and H20"),
        ({"route": ["B11", "G99"]}, "route: there is no hex G99"),
        ({"route": [], "secondary_hex": "K12"}, "needs a route"),
        ({"bridge": True, "load": "mines"}, "20.2.2"),
        ({"mission": "AC", "route": []}, "only an interdiction order"),
    ],
)
def test_the_books_flight_plan_passes_its_targets_and_a_wrong_one_is_refused(change, error):
    assert ask("order", **PLAN, secondary_hex="K12").answer.notation.endswith("PT G14—ST K12")
    with pytest.raises(BadInput, match=error):
        ask("order", **PLAN | change)


def test_the_books_airspace_areas():
    assert area(corners=["GG5", "GG20"]) == {f"GG{row}" for row in range(5, 21)}
    assert {GRID.row(hex) for hex in area(south_of=25)} == set(range(26, 35))
    assert len(area(corners=["AAA15"], within=3)) == 37
    nine = {"Y4", "Y5", "Y6", "Z3", "Z4", "Z5", "AA3", "AA4", "AA5"}
    assert area(corners=["Y4", "Y6", "AA5", "AA3"]) == nine
    town = context(painted=[HexCorrection(hex=hex, terrain=("urban",)) for hex in ("C3", "C4", "Z9")])
    assert area(town, corners=["C3"], within=3, urban=True) == {"C3", "C4"}


def test_the_books_airspace_orders():
    tight = {"corners": ["GG5", "GG20"], "order": "tight", "hold_rounds": [3, 4, 5, 8, 9, 10]}

    def weapons(hex, air_round, *others):
        given = {"areas": [tight, *others], "remaining": "hold"}
        return ask("airspace", hex=hex, air_round=air_round, **given).answer.weapons

    assert "".join(weapons("GG9", each)[0] for each in range(1, 11)) == "ffhhhffhhh"
    assert (weapons("GG21", 1), weapons("GG9", 3, {"south_of": 8})) == ("hold", "free")


def test_the_books_deployments():
    border = context(painted=[HexCorrection(hex="Q7", country="east_germany")])
    cavalry = area(border, corners=["Q15"], within=9, not_east_germany=True)
    assert [hex in cavalry for hex in ("Q15", "Q24", "Q25", "Q7")] == [True, True, False, False]
    assert min(map(GRID.row, area(south_of=15))) == 16
    assert max(map(GRID.row, area(north_of=15))) == 14
    air = [(each.type, each.number) for each in SCENARIOS[1].flights("nato")]
    assert air == [("F-16", 13), ("F-16", 14), ("A-10", 19), ("A-10", 20)]
    assert ["signal" in SEQUENCE.steps_in(1, Options(electronic_combat=on)) for on in (False, True)] == [
        False,
        True,
    ]
