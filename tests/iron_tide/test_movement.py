"""Movement, stacking and reserves, and the questions that use the map."""

import itertools
from fractions import Fraction

import pytest

from assistant import BadInput
from assistant.boards.corrections import HexCorrection, HexsideCorrection
from tests.iron_tide.made_up import BARE, CHARTED, ask, context

ROAD, ZONE, RIVER = {"road": True}, {"road": True, "zoc": True}, {"across": "river", "terrain": "clear"}
GRID = BARE.board.grid
ROW = [f"30{column}" for column in range(25, 45)]


@pytest.mark.parametrize(
    ("given", "path", "entered", "spent"),
    [
        ({}, [ROAD] * 9, 6, 6),
        ({}, [{"terrain": "rough"}, {"terrain": "heavy_woods"}, {"cost": 2}], 2, 5),
        ({}, [{"terrain": "rough", "settlement": "town"}], 1, 1),
        ({"type": "armor"}, [{"terrain": "clear", "settlement": "city", "across": "ford"}], 1, 5),
        ({"type": "armor"}, [{"terrain": "heavy_woods"}], 0, 0),
        ({"type": "armor"}, [ROAD | {"terrain": "heavy_woods"}], 1, 1),
        ({"allowance": 2}, [{"cost": 5}, ROAD], 1, 2),
        ({}, [RIVER, ROAD], 1, 6),
        ({}, [ROAD, RIVER], 1, 1),
        ({"type": "mech_infantry"}, [RIVER], 1, 6),
        ({"type": "armor"}, [RIVER | ROAD], 0, 0),
        ({}, [ROAD, ZONE, ROAD], 2, 2),
        ({"starts_in_zoc": True}, [ROAD, ZONE], 1, 2),
        ({"starts_in_zoc": True}, [ZONE], 0, 0),
        ({"starts_in_zoc": True, "type": "armor"}, [ROAD] * 9, 3, 6),
        ({"strategic": True, "type": "armor"}, [ROAD, {"cost": 3}, ROAD], 3, Fraction(11, 3)),
        ({"strategic": True, "nearest_enemy": 2}, [ROAD] * 9, 6, 6),
        ({"supply": "out"}, [ROAD] * 9, 6, 6),
        ({"supply": "out", "type": "armor", "allowance": 5}, [ROAD] * 9, 3, 3),
        ({"supply": "isolated"}, [ROAD] * 9, 1, 1),
        ({"strategic": True, "clear_am_turn": True, "turn": 7}, [ROAD] * 20, 6, 6),
        ({"strategic": True, "clear_am_turn": True, "turn": 8}, [ROAD] * 20, 12, 6),
        ({"turn": 1}, [ROAD], 0, 0),
        ({"turn": 2, "formation": "lehr"}, [ROAD], 0, 0),
        ({"turn": 3, "formation": "1_ss"}, [ZONE] * 20, 6, 6),
        ({"turn": 3, "formation": "1_ss_from_3450"}, [ZONE] * 20, 12, 12),
        ({"turn": 4, "formation": "1_ss_from_3450"}, [ZONE] * 20, 1, 1),
        ({"type": "commando", "strategic": True}, [ZONE] * 20, 18, 6),
    ],
)
def test_paths(given, path, entered, spent):
    answer = ask("move", CHARTED, **{"side": "german", "allowance": 6} | given, path=path).answer
    assert (answer.hexes_entered, answer.spent, answer.complete) == (entered, spent, True)


def test_a_cost_that_is_not_known_stops_the_count_and_says_so():
    ruling = ask("move", side="allied", allowance=6, path=[ROAD, {"terrain": "rough"}])
    assert (ruling.headline, ruling.needs) == ("At least 1 hex, for 1 of 6", ("iron-tide-terrain",))


@pytest.mark.parametrize(
    ("given", "far"),
    [
        ({}, 8),
        ({"side": "allied"}, 24),
        ({"mechanized": True}, 12),
        ({"nearest_enemy": 2}, 4),
        ({"clear_am_turn": True}, 4),
        ({"side": "allied", "clear_am_turn": True}, 24),
        ({"clear_am_turn": True, "turn": 8}, 8),
        ({"turn": 1}, 0),
        ({"side": "allied", "turn": 1}, 24),
        ({"mechanized": True, "supply": "out"}, 6),
        ({"supply": "isolated"}, 1),
    ],
)
def test_road_marches(given, far):
    march = {"side": "german", "allowance": 4, "mechanized": False, "nearest_enemy": 3}
    assert ask("road-march", **march | given).answer.road_hexes == far


def test_reserves():
    bars = ({"turn": 1}, {"markers_placed": 5}, {"moved": True}, {"next_to_enemy": True}, {"supply": "out"})
    assert ask("reserve", turn=2, markers_placed=4).answer.allowed
    assert not any(ask("reserve", **{"turn": 2} | bar).answer.allowed for bar in bars)


def test_stacking():
    mixed = [{"nation": "us"}, {"nation": "uk"}]
    assert [ask("stacking", units=units).answer.allowed for units in ([{}] * 3, [{}] * 4, mixed)] == [
        True,
        False,
        False,
    ]
    assert ask("stacking", units=[{}] * 4, retreated=True).headline == "Overstacked for now"


def painted(*more):
    """Clear ground around a road that runs west to an Allied edge."""
    ground = [HexCorrection(hex=hex, terrain=("clear",)) for hex in GRID.within("3035", 12)]
    road = [HexsideCorrection(hexes=pair, road=True) for pair in itertools.pairwise(ROW)]
    return context(True, [*ground, *road, HexCorrection(hex=ROW[0], terrain=("clear", "allied_edge")), *more])


FIELD = painted()


@pytest.mark.parametrize(
    "mover", [{}, {"type": "armor"}, {"type": "armor", "enemies": ["3036"]}, {"enemies": ["3138"]}]
)
def test_reach_agrees_with_the_best_path(mover):
    zones = {near for hex in mover.get("enemies", ()) for near in GRID.neighbours(hex).values()}
    unit = {"side": "allied", "allowance": 4, "type": mover.get("type", "infantry")}
    best, paths = {}, [(["3035"], [])]
    for hexes, path in paths:
        for there in set(GRID.neighbours(hexes[-1]).values()) - {*hexes, *mover.get("enemies", ())}:
            longer = [
                *path,
                {
                    "terrain": "clear",
                    "road": FIELD.board.hexside(hexes[-1], there).road,
                    "zoc": there in zones,
                },
            ]
            answer = ask("move", FIELD, **unit, path=longer, starts_in_zoc="3035" in zones).answer
            if answer.hexes_entered == len(longer) and answer.spent < best.get(there, 99):
                best[there] = answer.spent
                paths.append(([*hexes, there], longer))
    assert ask("reach", FIELD, hex="3035", **unit | mover).answer.hexes == best


def test_strategic_reach_keeps_its_distance():
    reached = ask(
        "reach", FIELD, hex="3030", side="allied", allowance=2, strategic=True, small_enemies=["3037"]
    ).answer.hexes
    assert (reached["3034"], "3035" in reached) == (Fraction(2, 3), False)


def test_reach_never_guesses_a_blank_hex():
    ruling = ask("reach", CHARTED, hex="3035", side="allied", allowance=6)
    assert (ruling.answer.hexes, len(ruling.answer.unknown)) == ({}, 6)
    assert "blank" in ruling.notes[0].text


def supply(at=FIELD, hex="3040", **given):
    return ask("supply-line", at, side="allied", turn=7, hex=hex, **given).answer.supply


def test_supply_follows_open_roads():
    assert (supply(hex="3535"), supply(hex="3635")) == (None, "out")
    assert (supply(enemies=["3130"]), supply(small_enemies=["3130"])) == ("out", None)
    assert supply(enemies=["3130"], friends=list(GRID.neighbours("3130").values())) is None
    assert supply(painted(HexsideCorrection(hexes=("3030", "3031"), across="river"))) == "out"
    assert supply(closed_exits=[ROW[0]]) == "out"
    with pytest.raises(BadInput, match="paint the Allied supply edge"):
        supply(BARE)


def test_a_pocket_is_isolated_unless_a_supplied_friend_is_near():
    assert supply(enemies=["3039", "3041"]) == "isolated"
    assert supply(enemies=["3039", "3041"], friends=["3037"]) == "out"
    ring = [hex for hex in GRID.within("3040", 3) if GRID.distance(hex, "3040") == 3]
    assert supply(enemies=ring) == "isolated"


def test_only_units_in_the_open_must_attack_every_neighbour():
    def owed(at=FIELD, side="german", **given):
        return ask(
            "must-attack", at, side=side, attackers=["3037"], enemies=["3036", "3038", "3040"], **given
        ).answer.must_attack

    westwall = painted(HexCorrection(hex="3037", terrain=("clear", "westwall")))
    assert owed() == owed(westwall, "allied") == ("3036", "3038")
    assert owed(sheltered=["3037"]) == owed(westwall) == ()


@pytest.mark.parametrize(
    ("question", "given", "rule"),
    [
        ("move", {"side": "allied", "type": "commando", "allowance": 6, "path": [ZONE]}, "16.4"),
        ("must-attack", {"side": "german", "attackers": ["3036"], "enemies": ["3036"]}, "8.1"),
        ("phase", {"turn": 11, "scenario": "10-turn"}, "19.0"),
    ],
)
def test_what_cannot_be_is_refused_with_its_rule(question, given, rule):
    with pytest.raises(BadInput, match=rule):
        ask(question, **given)
