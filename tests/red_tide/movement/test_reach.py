"""`hex`, `reach` and `threat` (3.1, 5, 6, 9)."""

from random import Random

import pytest

from assistant import BadInput, ask
from assistant.boards.board import Board, City, HexFacts, Hexside, hexside_key
from assistant.boards.corrections import HexCorrection, HexsideCorrection
from assistant.core.hexes import Grid
from assistant.games.red_tide.combat.threat import Threat
from assistant.games.red_tide.map.facts import HexLookup
from assistant.games.red_tide.movement.paths import Move
from assistant.games.red_tide.movement.reach import Reach
from assistant.games.red_tide.options import Options
from assistant.games.red_tide.west import GAME
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Context
from tests.red_tide.asking import WEST, rules, texts
from tests.red_tide.playing import BOARD
from tests.seeds import seeds

GROUNDS = [("clear",)] * 4 + [("forest",), ("hills",), ("hills", "forest"), ("coastal",), ("sea",)]
CROSSINGS = [None] * 6 + ["minor_river", "major_river", "bridge", "red_arrow"]


def random_table(random, id=WEST):
    grounds, crossings = GROUNDS, CROSSINGS
    if id != WEST:
        grounds, crossings = [*GROUNDS, ("peak",)], [*CROSSINGS[:-1], "impassable"]
    grid = Grid("serial", (0, 5), (1, 6), random.choice(["odd", "even"]))
    hexes = {hex: HexFacts(terrain=random.choice(grounds), country="west_germany") for hex in grid.hexes}
    sides = {
        hexside_key(hex, other): Hexside(road=random.random() < 0.35, across=random.choice(crossings))
        for hex in grid.hexes
        for other in grid.neighbours(hex).values()
    }
    land = [hex for hex in hexes if hexes[hex].terrain != ("sea",)]
    cities = tuple(City(name=hex, hex=hex, country="west_germany") for hex in random.sample(land, 3))
    board = Board(id, "Random", False, (), grid, hexes, sides, cities)
    return Context({id: board}, Options(road_pays_minor_river=random.random() < 0.3)), land


def by_trying_every_path(context, start, allowance, airmobile, enemies, civilians):
    """Knows only the `hex` and `move` questions."""
    looked_up = {hex: HexLookup(hex=hex).ask(context).answer for hex in context.board.hexes}
    zones = {side.hex for enemy in enemies for side in looked_up[enemy].sides.values()}
    least, seen, paths = {}, set(), [(start, [])]
    for here, path in paths:
        for side in looked_up[here].sides.values():
            there = side.hex
            step = {"terrain": looked_up[there].terrain, "road": side.road, "across": side.across}
            longer = [
                *path,
                step
                | {"civilians": there in civilians, "zoc": there in zones and "sea" not in step["terrain"]},
            ]
            move = Move.parse({"allowance": allowance, "airmobile": airmobile, "path": longer})
            if "sea" in step["terrain"] and airmobile and context.board.id != WEST:
                # In South it flies over, so price the hex as land and never stop there.
                move = move.but(path=(*move.path[:-1], move.path[-1].but(terrain=())))
            answer = move.ask(context).answer
            if there in (start, *enemies) or answer.hexes_entered < len(longer):
                continue
            if "sea" not in step["terrain"]:
                least[there] = min(answer.spent, least.get(there, allowance))
            if not answer.stopped and (there, answer.running_totals[-1]) not in seen:
                seen.add((there, answer.running_totals[-1]))
                paths.append((there, longer))
    return least


@pytest.mark.parametrize("seed", seeds(75, quick=15))
def test_reach_agrees_with_a_plain_search_over_the_move_rules(seed):
    random = Random(seed)
    context, land = random_table(random, WEST if seed < 45 else "red-tide-south")
    start, *others = random.sample(land, 7)
    unit = {"allowance": random.randint(0, 9), "airmobile": random.random() < 0.3}
    pieces = {"enemies": others[: random.randint(0, 2)], "civilians": others[3 : random.randint(3, 6)]}
    reach = Reach.parse({"side": "nato", "from": start, **unit, **pieces})
    hexes = reach.ask(context).answer.hexes
    assert hexes == by_trying_every_path(context, start, **unit, **pieces)
    for to in set(context.board.hexes) - {start}:
        ruling = reach.but(to=to).ask(context)
        assert bool(ruling.answer.why_not) == (to not in hexes)
        assert sum(step.value or 0 for step in ruling.steps) == hexes.get(to, 0)


@pytest.mark.parametrize("seed", seeds(20, quick=5))
def test_the_threat_is_whatever_lies_beside_each_units_reach(seed):
    random = Random(seed)
    context, land = random_table(random)
    enemy, *starts = random.sample(land, 4)
    units = [{"hex": hex, "allowance": random.randint(0, 2), "airmobile": False} for hex in starts]
    stands = set(starts)
    for unit in units:
        stands.update(by_trying_every_path(context, unit["hex"], unit["allowance"], False, [enemy], []))
    beside = {hex for hex in land if any(context.board.grid.distance(hex, each) == 1 for each in stands)}
    assert (
        set(Threat.parse({"side": "pact", "units": units, "enemies": [enemy]}).ask(context).answer.hexes)
        == beside
    )


def reach(start, allowance=6, side="pact", **given):
    return ask(WEST, "reach", {"side": side, "from": start, "allowance": allowance, **given})


def countries(ruling):
    return {BOARD.hexes[hex].country for hex in ruling.answer.hexes}


def beside(country, on="west_germany"):
    return next(
        hex
        for hex, facts in BOARD.hexes.items()
        if facts.country == on
        and any(BOARD.hexes[each].country == country for each in BOARD.grid.neighbours(hex).values())
    )


def test_a_hex_tells_its_terrain_cities_and_sides():
    answer = ask(WEST, "hex", hex="540").as_json()["answer"]
    assert ("city" in answer["terrain"], answer["country"], answer["cities"]) == (
        True,
        "west_germany",
        ["Heidelberg"],
    )
    assert answer["sides"]["SW"] | {"confirmed": []} == {
        "hex": "0491",
        "road": True,
        "across": "bridge",
        "confirmed": [],
    }
    assert list(ask(WEST, "hex", hex="0001").answer.sides) == ["NE", "SE", "S"]


def test_even_a_city_costs_1_in_a_country_that_shows_no_terrain():
    prague = BOARD.city("Prague").hex
    assert all(reach(hex, 1).answer.hexes[prague] == 1 for hex in BOARD.grid.neighbours(prague).values())


@pytest.mark.parametrize("side", ["pact", "nato"])
@pytest.mark.parametrize("country", ["france", "belgium", "luxembourg", "switzerland"])
def test_nobody_enters_a_country_that_is_out_of_play(side, country):
    assert country not in countries(reach(beside(country), 12, side))


def test_nato_may_come_out_of_france_but_not_go_back():
    assert {"france", "west_germany"} <= countries(reach(beside("west_germany", on="france"), 8, "nato"))


def test_only_the_pact_may_enter_the_netherlands_and_is_warned():
    ruling = reach(beside("netherlands"))
    assert "netherlands" in countries(ruling)
    assert "out of play" in texts(ruling.notes)
    assert "netherlands" not in countries(reach(beside("netherlands"), side="nato"))


@pytest.mark.parametrize("country", ["austria", "denmark"])
def test_a_neutral_is_open_to_nato_only_once_the_pact_has_violated_it(country):
    start = beside(country)
    assert "violates its neutrality" in texts(reach(start).notes)
    assert country not in countries(reach(start, side="nato"))
    assert country in countries(reach(start, side="nato", violated=[country]))


def test_reinforcements_enter_from_their_own_edge():
    west, east = reach(None, 1, "nato").answer.hexes, reach(None, 1).answer.hexes
    assert {BOARD.grid.column(hex) for hex in west} == {0, 1}  # the second hex is by road
    south = [hex for hex in east if BOARD.grid.column(hex) < 34]
    assert "austria" in {BOARD.hexes[hex].country for hex in south}
    assert {BOARD.grid.row(hex) for hex in south} <= {49, 50}
    assert "sweden" not in {BOARD.hexes[hex].country for hex in east}


def test_a_leader_ignores_the_enemys_zones_but_not_a_clouds():
    def costs(**given):
        return reach("0837", 2, to="0839", **given).answer

    assert costs(enemies=["0789"]).why_not
    assert costs(enemies=["0789"], leader=True).path == ("0838", "0839")
    assert costs(clouds=["0789"], leader=True).why_not


def test_a_full_hex_may_be_passed_but_is_no_place_to_stop():
    answer = reach("0837", 2, full=["0838"]).answer
    assert ("0838" in answer.hexes, answer.passing_only, "0839" in answer.hexes) == (False, {"0838": 1}, True)


def test_a_waypoint_lengthens_the_path():
    assert reach("0837", to="0836").answer.path == ("0836",)
    ruling = reach("0837", via=["0838"], to="0836")
    assert (ruling.answer.path[0], ruling.answer.path[-1], ruling.answer.hexes["0836"]) == ("0838", "0836", 2)
    with pytest.raises(BadInput, match=r"via\[0\]: the unit cannot reach 0867"):
        reach("0837", via=["0867"])


@pytest.mark.parametrize(
    ("start", "given", "rule", "words"),
    [
        ("0837", {"to": "0001"}, "6.0", "all sea"),
        ("0837", {"to": "0838", "enemies": ["0838"]}, "5.0", "holds an enemy unit"),
        ("0837", {"to": "0867"}, "6.3", "and the allowance is 2"),
        ("0837", {"to": "0839", "enemies": ["0789"]}, "9.0", "zone of control in 0838"),
        ("0837", {"to": "0040"}, "6.10", "France is out of play"),
        ("0837", {"to": "1745", "side": "nato"}, "6.10", "Austria is neutral"),
    ],
)
def test_it_says_why_a_hex_is_out_of_reach(start, given, rule, words):
    ruling = reach(start, 2, **given)
    assert rules(ruling.steps) == [rule]
    assert words in ruling.answer.why_not


def test_a_cost_is_an_estimate_until_the_owner_confirms_the_way(database):
    assert "0787" in reach("0837", 1).answer.estimated
    facts = [
        HexCorrection(hex="0787", terrain=("forest",)),
        HexsideCorrection(hexes=("0837", "0787"), road=False, across="none"),
    ]
    UserData(database).correct(GAME, WEST, facts)
    answer = reach("0837", 2).answer
    assert (answer.hexes["0787"], set(answer.hexes) - set(answer.estimated)) == (2, {"0787"})
