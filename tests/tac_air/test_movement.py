"""Paths, reach and spans."""

from fractions import Fraction
from itertools import product

import pytest

from assistant import BadInput
from assistant.boards.corrections import HexCorrection, HexsideCorrection
from tests.tac_air.made_up import BARE, CHARTED, CHARTS, ask, context

GRID = BARE.board.grid
CLEAR, ROUGH, ZONE, ROAD = {}, {"terrain": "rough"}, {"zone": True}, {"road": True}
URBAN, LAKE, MINES = {"terrain": "urban"}, {"terrain": "lake"}, {"minefield": True}
FLYING, GUNS = {"movement": "helicopter"}, {"artillery_or_air_defense": True}


@pytest.mark.parametrize(
    ("path", "unit", "entered", "spent"),
    [
        ([CLEAR] * 9, {}, 6, 6),
        ([CLEAR] * 9, {"movement": "wheeled"}, 4, 4),
        ([CLEAR] * 9, {"night": True}, 3, 3),
        ([CLEAR] * 9, {"flips_first": True, "flips_after": True}, 4, 6),
        ([ROUGH | ROAD] * 20, {"movement": "wheeled"}, 12, 4),
        ([URBAN, URBAN], {}, 2, Fraction(5, 2)),
        ([ZONE, ZONE, CLEAR], {}, 2, 5),
        ([CLEAR], {"starts_in_zone": True, "flips_first": True}, 1, 4),
        ([ZONE, CLEAR], GUNS, 1, 4),
        ([ROUGH, ZONE], GUNS, 1, 3),
        ([ROUGH | ZONE, CLEAR], {"fog": True}, 1, 4),
        ([{"terrain": "woods"}], {"movement": "wheeled"}, 0, 0),
        ([{"river": True}], {}, 0, 0),
        ([{"river": True}], {"engineer": True}, 1, 1),
        ([LAKE], {}, 0, 0),
        ([LAKE, CLEAR, LAKE], FLYING, 2, 2),
        ([LAKE, CLEAR], FLYING | {"disruption": 1}, 2, 2),
        ([LAKE, CLEAR], FLYING | {"disruption": 2}, 0, 0),
        ([MINES], {}, 0, 0),
        ([{"temporary": True}], {}, 0, 0),
        ([MINES], FLYING | {"flips_after": True}, 0, 0),
        ([MINES | {"temporary": True}], FLYING | {"flips_after": True}, 1, 2),
        ([ROAD] * 40, {"strategic": True, "flips_after": True}, 36, 18),
        ([ROAD] * 40, {"strategic": True, **GUNS}, 34, 18),
        ([MINES | {"engineer_helps": True}], {}, 0, 0),
        ([MINES | {"engineer_helps": True}, CLEAR], {}, 2, 3),
        ([{"obstruction": True}], {}, 1, 4),
        ([MINES | {"obstruction": True}], FLYING, 1, 1),
        ([ROUGH, ROUGH], {"movement": "leg"}, 1, 1),
        ([ROAD] * 40, {"strategic": True}, 36, 18),
        ([ROAD, CLEAR], {"strategic": True}, 1, Fraction(1, 2)),
        ([CLEAR] * 9, {"disruption": 2}, 6, 6),
    ],
)
def test_a_path_is_followed_as_far_as_the_rules_allow(path, unit, entered, spent):
    ruling = ask("move", CHARTED, path=path, **unit)
    assert (ruling.answer.hexes_entered, ruling.answer.spent) == (entered, spent)
    assert sum(step.value or 0 for step in ruling.steps) == spent


def test_the_books_rough_hex_needs_no_chart_and_any_other_does():
    assert [ask("move", path=[ROUGH], movement=each).answer.spent for each in ("tracked", "helicopter")] == [
        3,
        1,
    ]
    ruling = ask("move", path=[{"cost": 2}, CLEAR])
    assert (ruling.answer.hexes_entered, ruling.needs) == (1, ("tac-air-terrain",))


def test_only_the_extra_points_that_are_spent_disrupt():
    moves = (ask("move", CHARTED, path=[CLEAR] * hexes, extra_points=2) for hexes in (6, 7, 9))
    assert [each.answer.disruption_taken for each in moves] == [0, 1, 2]


@pytest.mark.parametrize(
    ("at", "unit", "rule"),
    [
        (BARE, {"disruption": 3}, "6.2.1"),
        (context(movement_ends_at=2), {"disruption": 2}, "6.2.1"),
        (BARE, {"movement": "leg", "disruption": 2}, "17.4"),
        (BARE, {"fog": True, **FLYING}, "14.4.3.1"),
        (BARE, {"extra_points": 1, "disruption": 1}, "19.2"),
        (BARE, {"strategic": True, "starts_in_zone": True}, "19.3"),
    ],
)
def test_a_unit_that_cannot_move_is_refused(at, unit, rule):
    with pytest.raises(BadInput, match=rule):
        ask("move", at, **unit)


def test_an_aircraft_turns_for_home_in_time():
    assert [ask("way-home", hexes=hexes).answer.last_round for hexes in (5, 6, 59, 60)] == [10, 9, 1, None]
    with pytest.raises(BadInput, match="Movement Types Chart"):
        ask("way-home", slow=False)


def test_the_books_outline_of_nine_hexes_fixes_the_stagger():
    def between(one, other):
        return {
            hex
            for hex in GRID.hexes
            if GRID.distance(one, hex) + GRID.distance(hex, other) == GRID.distance(one, other)
        }

    assert between("Y4", "AA5") | between("Y6", "AA3") == {
        *["Y4", "Y5", "Y6", "Z3", "Z4", "Z5", "AA3", "AA4", "AA5"]
    }
    assert ask("distance", **{"from": "p15", "to": "Q-16"}).answer.hexes == 1


PAINTED = context(
    CHARTS,
    [
        *(
            HexCorrection(hex=hex, terrain=("rough" if at % 4 == 0 else "clear",))
            for at, hex in enumerate(GRID.within("Q15", 2))
        ),
        HexCorrection(hex="P15", terrain=("lake",)),
        HexsideCorrection(hexes=("Q15", "Q16"), across="river"),
        HexsideCorrection(hexes=("Q15", "R15"), road=True),
    ],
)


@pytest.mark.parametrize(
    "unit", [{"movement": "wheeled"}, {"night": True, **GUNS}, {"night": True, "flips_after": True}]
)
def test_reach_agrees_with_trying_every_path(unit):
    board, zones, best = PAINTED.board, {*GRID.neighbours("Q13").values()}, {}
    for turns in product(GRID.neighbours("Q15"), repeat=4):
        here, path = "Q15", []
        for direction in turns:
            there = GRID.neighbours(here)[direction]
            if there in ("Q13", "Q15") or not board.hexes[there].terrain:
                break
            side = board.hexside(here, there)
            leg = {"terrain": board.hexes[there].terrain[0], "road": side.road, "river": bool(side.across)}
            here, path = there, [*path, leg | {"zone": there in zones}]
            answer = ask("move", PAINTED, path=path, **unit).answer
            if answer.hexes_entered == len(path):
                best[here] = min(answer.spent, best.get(here, 99))
    answer = ask("reach", PAINTED, **{"from": "Q15", "enemies": ["Q13"]}, **unit).answer
    assert answer.hexes == best
    assert len(best) > 4


def test_reach_stops_at_blank_hexes_and_says_so():
    ruling = ask("reach", **{"from": "Q15"})
    assert (ruling.answer.hexes, len(ruling.answer.blank)) == ({}, 6)
    assert "6 blank hexes" in ruling.notes[0].text


def test_a_span_goes_round_rivers_and_into_but_not_through_a_zone():
    def span(**given):
        return ask("span", PAINTED, **{"from": "Q15", "span": 3}, **given).answer

    assert (span().hexes["Q16"], span().hexes["Q12"], "P15" in span().hexes, "Q12" in span().blank) == (
        2,
        3,
        False,
        True,
    )
    blocked = span(enemies=["Q13"]).hexes
    assert ("Q14" in blocked, "Q13" in blocked, "Q12" in blocked) == (True, False, False)
    assert "P12" in span(enemies_without_zone=["Q13"]).hexes
