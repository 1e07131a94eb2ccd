import inspect
import math
import random
from fractions import Fraction
from types import SimpleNamespace

import pytest

from assistant.api.methods import question_methods
from assistant.core.errors import BadInput
from assistant.games import find_game
from assistant.games.added.game import game_from
from assistant.games.added.movement.distance import Distance
from assistant.games.added.movement.paths import Move
from assistant.games.added.movement.reach import Reach
from assistant.games.added.movement.stacking import Stacking
from assistant.games.added.reading import example_text
from assistant.games.red_tide.movement import paths as red_tide
from assistant.wargame.game import Context
from tests.added.west_rules import WEST_RULES

LEAST = '''
format = "tabletop-assistant-rules"
version = 1
id = "plain"
title = "Plain"
sides = ["red", "blue"]
[combat]
dice = "1d6"
table = """
roll, 1:1, 2:1
1-3, A, D
4-6, D, D
"""
'''
TERRAIN = """
[terrain]
clear = { cost = 1 }
woods = { rule = "3.1", cost = { foot = 2, motor = 3 } }
peak = { cost = { foot = 5, motor = "no" }, no_zones = true }
swamp = { cost = "3/2", stop = true }
slope = { cost = 0 }
fort = { defense = "x2" }
river = { hexside = true, cost = "+1" }
cliff = { hexside = true, cost = "no", no_zones = true }
wall = { hexside = true, stop = true }
road = { hexside = true, replaces = true, cost = { foot = "no", motor = "1/3" } }
"""


def context_of(text):
    game = game_from(text)
    return Context({game.id: game.printed_board(game.id)}, game.start.options)


def rules(kind="none", minimum=False, tolls="", more=""):
    movement = (
        f'[movement]\nrule = "3.0"\nclasses = ["foot", "motor"]\nminimum_move = {str(minimum).lower()}\n'
    )
    return context_of(f'{LEAST}{TERRAIN}{movement}[zones]\nrule = "4.0"\nkind = "{kind}"\n{tolls}\n{more}')


def moved(context, allowance, path, **more):
    answer = (
        Move.parse({"allowance": allowance, "path": [hex.split() for hex in path], **more})
        .ask(context)
        .answer
    )
    return answer.hexes_entered, answer.spent


@pytest.mark.parametrize(
    ("movement_class", "allowance", "path", "expected"),
    [
        ("foot", 9, ["clear woods", "", "fort"], (3, 4)),
        ("foot", 9, ["river", "woods river"], (2, 5)),
        ("foot", 4, ["woods", "clear", "woods", "clear"], (2, 3)),
        ("foot", 1, ["clear", "slope"], (2, 1)),
        ("motor", 9, ["woods", "peak", "clear"], (1, 3)),
        ("motor", 1, ["road woods river", "road peak", "road swamp", "road"], (3, 1)),
        ("foot", 9, ["road woods"], (1, 2)),
        ("foot", 9, ["swamp", "clear"], (1, Fraction(3, 2))),
        ("foot", 9, ["clear wall", "clear"], (1, 1)),
        ("foot", 9, ["clear cliff"], (0, 0)),
        ("foot", 4, ["peak"], (0, 0)),
    ],
)
def test_what_a_path_costs(movement_class, allowance, path, expected):
    assert moved(rules(), allowance, path, **{"class": movement_class}) == expected


def test_the_minimum_move_is_one_first_hex_that_the_unit_could_enter():
    context = rules(minimum=True)
    assert moved(context, 4, ["peak", "slope"]) == (1, 4)
    assert moved(context, 4, ["clear", "peak"]) == (1, 1)
    assert moved(context, 4, ["peak"], **{"class": "motor"}) == (0, 0)
    assert moved(context, 0, ["clear"]) == (0, 0)


@pytest.mark.parametrize(
    ("kind", "into", "across", "out"),
    [
        ("fluid", (3, 6), (3, 8), (3, 5)),
        ("semi-rigid", (2, 3), (1, 4), (3, 5)),
        ("rigid", (2, 3), (0, 0), (3, 5)),
        ("locking", (2, 3), (0, 0), (0, 0)),
    ],
)
def test_each_kind_of_zone(kind, into, across, out):
    context, path = rules(kind, tolls="enter = 1\nleave = 2"), ["clear"] * 3
    assert moved(context, 9, path, zones=[2]) == into
    assert moved(context, 9, path, zones=[1], starts_in_zone=True) == across
    assert moved(context, 9, path, starts_in_zone=True) == out
    assert moved(context, 9, ["peak", "clear"], zones=[1]) == (2, 6)


def test_the_steps_cite_their_rules_and_add_up():
    ruling = Move.parse({"allowance": 9, "path": [["Woods", "river"], []], "zones": [2]}).ask(rules("rigid"))
    assert [(step.rule, step.text, step.value) for step in ruling.steps] == [
        ("3.0", "An allowance of 9, at the costs for foot", None),
        ("3.1", "Hex 1: woods 2 + river 1 = 3", 3),
        ("3.0", "Hex 2: the hex 1", 1),
        ("4.0", "Hex 2 is in an enemy zone of control, which ends the move", None),
    ]
    assert ruling.as_json()["answer"]["spent"] == 4


@pytest.mark.parametrize(
    ("kind", "given", "said"),
    [
        ("none", {"path": [[], ["wods"]]}, r"path\[1\]\[0\].*did you mean woods"),
        ("none", {"class": "moter"}, "class.*did you mean motor"),
        ("none", {"zones": [1]}, "has no zones of control"),
        ("rigid", {"zones": [2]}, "no hex 2 in a path of 1 hex"),
        ("rigid", {"path": ["woods"]}, r"path\[0\]"),
    ],
)
def test_a_bad_move_is_refused_by_its_field(kind, given, said):
    with pytest.raises(BadInput, match=said):
        Move.parse({"allowance": 4, "path": [[]], **given}).ask(rules(kind))


def test_the_least_file_answers_every_question():
    context = context_of(LEAST)
    assert moved(context, 2, ["", "", ""]) == (2, 2)
    assert len(Reach.parse({"from": "1010", "allowance": 2}).ask(context).answer.hexes) == 18
    assert Distance.parse({"from": "0101", "to": "0105"}).ask(context).answer.hexes == 4
    assert Stacking(steps=(2,) * 30).ask(context).answer.allowed


@pytest.mark.parametrize(("counts", "allowed"), [("units", True), ("steps", False)])
def test_stacking_counts_units_or_steps(counts, allowed):
    context = rules(more=f'[stacking]\nlimit = 3\ncounts = "{counts}"')
    assert Stacking(steps=(2, 1)).ask(context).answer.allowed
    assert Stacking(steps=(2, 1, 1)).ask(context).answer.allowed is allowed


def random_map(chance):
    """Returns a small map as a file gives it, with each hex's terrain and what lies between two hexes."""
    size = "[map]\ncolumns = [1, 4]\nrows = [1, 3]\n"
    grid = rules(more=size).board.grid
    ground = {hex: chance.choice(["clear", "clear", "woods", "peak", "swamp", "slope"]) for hex in grid.hexes}
    pairs = [(one, other) for one in grid.hexes for other in grid.neighbours(one).values() if one < other]
    across = {pair: chance.choice(["river", "cliff", "wall"]) for pair in chance.sample(pairs, 8)}
    roads = chance.sample(pairs, 6)
    lines = [size, f"roads = {[' '.join(pair) for pair in roads]}", "[map.hexes]"]
    for name in sorted({*ground.values()}):
        lines.append(f"{name} = {' '.join(hex for hex in ground if ground[hex] == name)!r}")
    lines.append("[map.hexsides]")
    for name in sorted({*across.values()}):
        lines.append(f"{name} = {' '.join('/'.join(pair) for pair in across if across[pair] == name)!r}")

    def between(here, there):
        pair = (min(here, there), max(here, there))
        return [ground[there], *([across[pair]] if pair in across else []), *["road"] * (pair in roads)]

    return "\n".join(lines), between


@pytest.mark.parametrize("seed", range(40))
def test_reach_is_the_cheapest_of_all_the_paths_that_move_allows(seed):
    chance, kind = random.Random(seed), ["none", "fluid", "semi-rigid", "rigid", "locking"][seed % 5]
    text, between = random_map(chance)
    tolls = "" if kind == "none" else f"enter = {chance.randrange(2)}\nleave = {chance.randrange(2)}"
    context = rules(kind, chance.random() < 0.5, tolls, text)
    grid = context.board.grid
    start, enemy = chance.sample(grid.hexes, 2)
    unit = {"allowance": chance.randrange(6), "class": chance.choice(["foot", "motor"])}
    beside = grid.neighbours(enemy).values() if kind != "none" else ()
    zone = {hex for hex in beside if not {"peak", "cliff"} & {*between(enemy, hex)}}

    def cost(path):
        given = {
            "path": list(map(between, (start, *path), path)),
            "zones": [count for count, hex in enumerate(path, 1) if hex in zone],
            "starts_in_zone": start in zone,
        }
        answer = Move.parse(unit | given).ask(context).answer
        return answer.spent if answer.hexes_entered == len(path) else None

    least, paths = {}, [()]
    for path in paths:
        for hex in grid.neighbours(path[-1] if path else start).values():
            if hex not in (start, enemy, *path) and (spent := cost((*path, hex))) is not None:
                least[hex] = min(spent, least.get(hex, spent))
                paths.append((*path, hex))

    reach = Reach.parse(unit | {"from": start, "enemies": [enemy]})
    assert reach.ask(context).answer.hexes == least
    for hex, spent in least.items():
        ruling = reach.but(to=hex).ask(context)
        assert ruling.answer.path[-1] == hex
        assert cost(ruling.answer.path) == spent == sum(step.value or 0 for step in ruling.steps)


def west_hex(chance):
    """Returns a hex as the built-in game is told of it, and its terrain as the rules file names it."""
    ground = chance.choice(["clear"] * 6 + ["hills", "forest", "city", "hills and forest"] * 2 + ["sea"])
    across = chance.choice([None] * 5 + ["minor river", "major river", "bridge"])
    hex = {
        "terrain": ground.split(" and "),
        "across": across and across.replace(" ", "_"),
        "civilians": chance.random() < 0.1,
        "zoc": chance.random() < 0.08,
    }
    hex["road"] = chance.random() < 0.3 and not (
        hex["civilians"] or across == "major river" or ground == "sea"
    )
    return hex, [ground, *filter(None, [across]), *(name for name in ("road", "civilians") if hex[name])]


def both_wests(allowance, hexes, airmobile, west):
    built_in = {"allowance": allowance, "path": [hex for hex, _ in hexes], "airmobile": airmobile}
    from_file = {
        "allowance": allowance,
        "path": [names for _, names in hexes],
        "class": "airmobile" if airmobile else "ground",
        "zones": [count for count, (hex, _) in enumerate(hexes, 1) if hex.get("zoc")],
    }
    return red_tide.Move.parse(built_in).ask(west).answer, Move.parse(from_file).ask(
        context_of(WEST_RULES)
    ).answer


@pytest.fixture
def west():
    game = find_game("red-tide-west")
    return Context({id: game.printed_board(id) for id in game.boards}, game.start.options)


def test_west_from_a_file_moves_as_the_built_in_game_does(west):
    """A file cannot round up a half point, so a run of road hexes is even here unless the path ends in it.

    Nor can it say a red arrow, a cloud's zone, a leader's freedom from zones, the elimination of civilians,
    that civilians and unbridged major rivers deny the road rate, or that a city's cost adds to its hills'.
    """
    chance, endings = random.Random(18), set()
    for _ in range(1000):
        hexes = []
        for _ in range(chance.randrange(1, 8)):
            hexes += [hex := west_hex(chance)] * (2 if hex[0]["road"] else 1)
        hexes = hexes[: chance.randint(len(hexes) - 1, len(hexes))]
        built_in, from_file = both_wests(chance.randrange(16), hexes, chance.random() < 0.2, west)
        assert from_file.hexes_entered == built_in.hexes_entered
        assert from_file.running_totals == built_in.running_totals
        assert math.ceil(from_file.spent) == built_in.spent
        endings.add(from_file.stopped and from_file.stopped.split()[-1])
    assert {None, "left", "prohibited", "move"} <= endings


def test_a_file_keeps_the_half_point_that_west_rounds_up(west):
    road, clear = ({"road": True}, ["road"]), ({}, ["clear"])
    built_in, from_file = both_wests(2, [road, clear, road], False, west)
    assert (built_in.hexes_entered, from_file.hexes_entered) == (2, 3)


def test_python_takes_the_class_with_an_underscore():
    method = question_methods(game_from(example_text()), in_play=False)["move"]
    assert "class_" in inspect.signature(method).parameters
    asked = SimpleNamespace(_ask=lambda name, given, **_: Move.parse(given).ask(context_of(example_text())))
    assert method(asked, allowance=4, path=[["hills"]], class_="motor").answer.spent == 3
