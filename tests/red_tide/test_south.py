"""Red Tide South, wherever it differs from West. Its air combat and factories are tested with West's."""

from fractions import Fraction
from itertools import product

import pytest

from assistant import BadInput, ask, questions
from assistant.games.red_tide import from_state, map_attacks, map_moves
from assistant.games.red_tide.air import basing, missions
from assistant.games.red_tide.events.air import AircraftMoved
from assistant.games.red_tide.events.civilians import CiviliansFled
from assistant.games.red_tide.events.course import Ended
from assistant.games.red_tide.events.score import Rebuilt
from assistant.games.red_tide.events.units import NeutralityChanged
from assistant.games.red_tide.reinforcements import entry_hexes
from assistant.games.red_tide.setting_up import Placement
from assistant.games.red_tide.terrain import SOUTH_TERRAIN
from assistant.games.red_tide.variable_arrival import arrival_rolled, may_roll
from tests.red_tide.asking import rules, soviet
from tests.red_tide.field import counter, leader
from tests.red_tide.test_combat_results import FACES, PRINTED
from tests.red_tide.theatre import (
    SOUTH,
    WEST,
    Theatre,
    airfield,
    flyer,
    flying,
    ground,
    hexside,
    mission,
    town,
)

SOVIET, ITALIAN = counter("soviet"), counter("italian")
HERE, N, NE, SE, S, SW, NW = "3005", "3004", "3104", "3105", "3006", "2905", "2904"
SEA = "3415"  # on the shipped board
PO_CITIES = (
    "Piacenza", "Parma", "Reggio Emilia", "Modena", "Bologna", "Ferrara",
    "Forlì", "Ravenna", "Cesena", "Rimini", "Pesaro",
)  # fmt: skip
AIR = {
    "attacker_air": [{"shift": 0, "nation": "soviet"}],
    "defender_air": [{"shift": 0, "nation": "italian"}],
}


def south(*corrections, **more):
    return Theatre(*corrections, game=SOUTH, **more)


def combat(attack=16, defense=4, side="pact", **given):
    ours, theirs = ("soviet", "italian") if side == "pact" else ("italian", "soviet")
    units = {
        "attackers": [{"attack": attack, "nation": ours}],
        "defenders": [{"defense": defense, "nation": theirs}],
    }
    return ask(SOUTH, "combat", {"side": side, **units, **given}).answer


def warnings(theatre, units, *path):
    return rules(map_moves.move_warnings(theatre.state, theatre.table, [*map(theatre.piece, units)], path))


def reach(theatre, units):
    return map_moves.reach_of(theatre.state, theatre.table, units).ask(theatre.table)


@pytest.mark.parametrize("side", FACES)
@pytest.mark.parametrize("column", PRINTED)
def test_the_table_is_wests_with_a_sam_hit_for_no_effect(column, side):
    printed = PRINTED[column].replace("-", "[S]").split()
    got = [combat(*map(int, column.split(":")), side, roll=roll).result for roll in FACES[side]]
    assert got == [printed[roll] for roll in FACES[side]]


@pytest.mark.parametrize(
    ("air", "nato", "pact", "losers"),
    [
        (AIR, 5, 6, {"nato"}),
        (AIR, 2, 0, {"pact"}),
        (AIR, 7, 7, {"nato", "pact"}),
        ({"attacker_air": AIR["attacker_air"]}, 7, 7, {"pact"}),
        ({"attacker_air": AIR["attacker_air"]}, 7, 3, {"pact"}),
        ({"attacker_air": AIR["attacker_air"]}, 3, 7, set()),
    ],
)
def test_the_lower_sam_roll_or_a_tie_loses_an_air_unit_if_there_is_one(air, nato, pact, losers):
    assert set(combat(roll=3, sam_rolls={"nato": nato, "pact": pact}, **air).sam_losses) == losers


def test_on_the_map_a_sam_hit_spares_the_land_units_and_takes_the_air_unit_that_its_owner_chooses():
    theatre = south(airfield(S))
    units, wing = (
        theatre.put(N, SOVIET) + theatre.put(HERE, ITALIAN),
        [theatre.base(S, "italian") for _ in "ab"],
    )
    assert theatre.fight(HERE, "[S]") is None
    sortie, _ = theatre.fly(
        mission("pact", HERE, [], [flying(each, "support") for each in wing], over_combat=True)
    )
    assert theatre.fight(HERE, "[S]", 9, 8, "air 1", defender_air=sortie.defender_air) is None
    assert (theatre.where(*wing), theatre.steps(*units)) == (["returning", "lost"], [2, 2])


@pytest.mark.parametrize(
    ("terrain", "mountain", "shift"),
    [
        (["peak"], False, -4),
        (["peak", "forest"], False, -4),
        (["peak"], True, -3),
        (["peak", "forest"], True, -3),
        (["peak", "city"], True, -5),
        (["hills", "forest", "city"], True, -5),
    ],
)
def test_a_peak_is_four_left_or_three_with_a_mountain_unit(terrain, mountain, shift):
    assert combat(terrain=terrain, attackers=[soviet(8), soviet(8, mountain=mountain)]).shift == shift


def test_a_mountain_counter_is_noticed_on_the_map():
    theatre = south(ground(HERE, terrain=["peak"]))
    attackers, _ = theatre.put(N, SOVIET, counter("soviet", kind="mountain")), theatre.put(HERE, ITALIAN)
    attack = map_attacks.combat_at(theatre.state, theatre.table, HERE, attackers, {})
    assert attack.ask(theatre.table).answer.shift == -3


def test_a_peak_is_entered_only_by_road_until_its_cost_is_entered():
    theatre = south(ground(N, terrain=["peak"]), ground(S, terrain=["peak"]), hexside(HERE, S, road=True))
    units = theatre.put(HERE, ITALIAN)
    ruling = reach(theatre, units)
    assert (N in ruling.answer.hexes, ruling.answer.hexes[S], ruling.needs) == (False, 1, (SOUTH_TERRAIN.id,))
    theatre.enter(SOUTH_TERRAIN, {("Peak", "Cost"): "5"})
    assert (reach(theatre, units).answer.hexes[N], reach(theatre, units).needs) == (5, ())


@pytest.mark.parametrize(("kind", "reached"), [("armor", []), ("airmobile", [N, "3007"])])
def test_only_an_airmobile_unit_crosses_an_impassable_hexside_or_the_sea(kind, reached):
    walls = (hexside(HERE, each, "impassable") for each in (N, NE, SE, SW, NW))
    theatre = south(*walls, ground(S, terrain=["sea"]))
    hexes = reach(theatre, theatre.put(HERE, counter("italian", "4-4-2", kind=kind))).answer.hexes
    assert [hex for hex in (N, S, "3007") if hex in hexes] == reached


@pytest.mark.parametrize(
    ("divisions", "brigades", "city", "legal"),
    [
        (4, 4, False, True),
        (5, 0, False, False),
        (0, 9, False, False),
        (5, 5, True, True),
        (0, 11, True, False),
    ],
)
def test_brigades_stack_free_within_the_cap_on_units(divisions, brigades, city, legal):
    units = [{"size": "division"}] * divisions + [{"size": "brigade"}] * brigades
    assert ask(SOUTH, "stacking", units=units, city=city).answer.legal == legal
    assert not ask(WEST, "stacking", units=units, city=city).answer.legal


def test_each_nato_unit_moves_in_one_step_and_attacks_in_the_other():
    theatre = south()
    mover, fighter, _ = theatre.put("3003", ITALIAN), theatre.put(S, ITALIAN), theatre.put(HERE, SOVIET)

    def objections():
        attacks = (
            map_attacks.attack_warnings(theatre.state, theatre.table, HERE, [*map(theatre.piece, units)])
            for units in (mover, fighter)
        )
        return [
            *(set(rules(each)) for each in attacks),
            *(set(warnings(theatre, each)) for each in (mover, fighter)),
        ]

    theatre.reach(1, 7)
    theatre.fight(HERE, "[S]")
    theatre.march(mover, N)
    assert objections() == [{"10.2", "4.0"}, {"10.2"}, {"6.2"}, {"4.0"}]
    theatre.reach(1, 8)
    assert objections() == [set(), {"10.2"}, {"6.2"}, set()]


@pytest.mark.parametrize(("options", "last"), [({}, 16), ({"last_turn": 12}, 12)])
def test_the_game_ends_after_turn_16_or_by_option_another(options, last):
    following = [
        ask(SOUTH, "turn", turn=each, step=10, options=options).answer.next_turn for each in (last - 1, last)
    ]
    assert following == [last, None]


def test_reinforcements_enter_from_hungary_and_from_italy_by_their_code():
    board = south(shipped=True).table.board
    by_south, by_west = (entry_hexes(board, "nato", edge) for edge in "SW")
    assert (min(by_south), max(by_south), min(by_west)) == ("2219", "3519", "2010")
    assert ({hex[2:] for hex in by_south}, {hex[:2] for hex in by_west}) == ({"19"}, {"20"})
    assert {board.hexes[hex].country for hex in entry_hexes(board, "pact")} == {"hungary"}


@pytest.mark.parametrize(("turn", "faces"), [(1, 0), (2, 1), (4, 3), (6, 5), (7, 6), (16, 6)])
def test_a_variable_reinforcement_needs_a_roll_under_the_turn(turn, faces):
    arrives = [ask(SOUTH, "arrival", turn=turn, roll=roll).answer.arrives for roll in range(1, 7)]
    assert arrives == [True] * faces + [False] * (6 - faces)
    assert ask(SOUTH, "arrival", turn=turn).answer.chance == Fraction(faces, 6)


def test_it_rolls_once_a_turn_until_it_succeeds_and_may_then_wait():
    theatre = south()
    (unit,), seen = theatre.put(None, counter("french", variable=True)), []
    for turn in (3, 4, 5):
        theatre.reach(turn, 7)
        if rolls := may_roll(theatre.piece(unit), turn):
            theatre.play(arrival_rolled(theatre.state, theatre.table, unit, 3))
        seen.append((rolls, may_roll(theatre.piece(unit), turn), warnings(theatre, [unit])))
    assert seen == [(True, False, ["3.2"]), (True, False, []), (False, False, [])]


def test_marines_land_on_any_free_coast_and_neither_move_nor_attack_that_turn():
    theatre = south(*(ground(each, terrain=["coastal"]) for each in (HERE, N, "6010")))
    (unit,), _ = theatre.put(None, counter("us", kind="marine", variable=True)), theatre.put(N, SOVIET)
    theatre.reach(5, 7)
    theatre.play(arrival_rolled(theatre.state, theatre.table, unit, 1))
    landing = Placement(theatre.state, theatre.table, theatre.piece(unit), landing=True)
    assert (landing.legal_hexes(), landing.warnings(HERE)) == ([HERE, "6010"], [])
    theatre.play(landing.event(HERE))
    for turn, moving, attacking in ((5, ["6.2"], ["3.2"]), (6, [], [])):
        theatre.reach(turn, 8)
        assert warnings(theatre, [unit], S) == moving
        assert (
            rules(map_attacks.attack_warnings(theatre.state, theatre.table, N, [theatre.piece(unit)]))
            == attacking
        )


def test_only_the_6th_fleet_is_based_at_sea_with_no_limit_and_it_cannot_be_bombed():
    theatre = south(shipped=True)
    fleet = [theatre.base(SEA, "us", variable=True) for _ in range(5)]
    for each in fleet[:2]:
        theatre.play(AircraftMoved(unit=each.id, box="returning"))
    theatre.play(AircraftMoved(unit=fleet[0].id, hex="2114"))
    theatre.play(basing.returned(theatre.state, theatre.table))
    assert theatre.where(*fleet) == ["2114", *[SEA] * 4]
    for attempt in (
        lambda: theatre.base(SEA, "us"),
        lambda: theatre.base(SEA, "soviet", variable=True),
        lambda: theatre.fly(mission("pact", SEA, [flyer("soviet", "airbase")])),
    ):
        with pytest.raises(BadInput, match="no airfield"):
            attempt()


@pytest.mark.parametrize(
    ("wing", "closer"),
    [(["fleet"], None), (["fleet", "far"], "pact"), (["fleet", "near"], "nato"), (["helicopter"], "pact")],
)
def test_neither_the_6th_fleet_at_sea_nor_a_helicopter_gives_the_closer_base(wing, closer):
    theatre = south(
        ground(N, terrain=["sea"]), airfield(S), airfield("3015"), airfield("3010", country="hungary")
    )
    nato = {
        "fleet": theatre.base(N, "us", variable=True),
        "near": theatre.base(S, "italian"),
        "far": theatre.base("3015", "italian"),
        "helicopter": theatre.base(S, "italian", helicopter=True),
    }
    flown = mission(
        "pact", HERE, [flying(theatre.base("3010", "soviet"))], [flying(nato[each]) for each in wing]
    )
    assert missions.closer_side(missions.base_distances(flown, theatre.state, theatre.table)) == closer


def test_sam_hits_are_ignored_over_a_friendly_hex():
    theatre = south(town(S, "italy"))
    theatre.put(N, SOVIET)
    ignoring = [
        (side, hex)
        for side, hex in product(("pact", "nato"), (N, HERE, S))
        if missions.sam_is_ignored(theatre.state, theatre.table, side, hex)
    ]
    assert ignoring == [("pact", N), ("nato", S)]


@pytest.mark.parametrize("country", ["austria", "yugoslavia"])
@pytest.mark.parametrize("invader", [SOVIET, leader("soviet")])
def test_a_neutral_opens_to_nato_once_any_pact_piece_enters_it(country, invader):
    theatre = south(
        ground(N, country=country), ground("5010", country=country), ground(S, country="switzerland")
    )
    units = theatre.put(HERE, ITALIAN)
    assert {N, S}.isdisjoint(reach(theatre, units).answer.hexes)
    invaders = theatre.put("5011", invader)
    assert warnings(theatre, invaders, "5010") == ["13.1"]
    theatre.march(invaders, "5010")
    assert {N, S}.intersection(reach(theatre, units).answer.hexes) == {N}


def test_austrias_airfields_join_nato_but_yugoslavias_serve_only_their_captor():
    theatre = south(airfield(N, country="austria"), airfield(S, country="yugoslavia"))

    def holders():
        return [theatre.state.airbase_holder(hex, theatre.table.board) for hex in (N, S)]

    assert holders() == [None, None]
    for country in ("austria", "yugoslavia"):
        theatre.play(NeutralityChanged(country=country))
    assert holders() == ["nato", None]
    theatre.march(theatre.put(HERE, SOVIET), S)
    assert holders() == ["nato", "pact"]


def test_nobody_retreats_into_a_neutral_or_over_an_impassable_hexside():
    theatre = south(ground(SE, country="yugoslavia"), hexside(HERE, SW, "impassable"))
    theatre.play(NeutralityChanged(country="yugoslavia"))
    theatre.put(N, SOVIET)
    theatre.put(HERE, ITALIAN)
    assert theatre.fight(HERE, "DW") == [S, "stay"]


def test_every_leader_has_a_shift_of_1():
    theatre = south()
    theatre.put(N, SOVIET)
    theatre.put(HERE, ITALIAN)
    assert theatre.fight(HERE, "[S]", f"soviet {N}", 8, rolls=[0]) is None
    assert theatre.state.position.stack(N)[-1].face.support == 1


def test_the_example_of_8_1_on_the_shipped_board():
    assert ask(SOUTH, "civilians", pact_units=[{"hex": "3210"}], markers_left=9).answer.cities == (
        "Treviso",
        "Venice",
    )


@pytest.mark.parametrize(
    ("violated", "city"), [([], "Trieste"), (["yugoslavia"], "Trieste"), (["austria"], "Graz")]
)
def test_italians_flee_a_unit_anywhere_and_austrians_once_invaded(violated, city):
    given = {"pact_units": [{"hex": "4904"}], "markers_left": 9, "violated": violated}
    assert ask(SOUTH, "civilians", given).answer.cities == (city,)


def test_chemicals_start_no_exodus():
    theatre = south()
    theatre.put(N, SOVIET)
    theatre.put(HERE, ITALIAN)
    theatre.fight(HERE, "DD", chemical=True)
    assert theatre.state.flight(SOUTH).exodus == "no"


@pytest.mark.parametrize(
    ("corrections", "hexes"),
    [([], {NW, SW}), ([hexside(HERE, SW, road=True)], {SW}), ([hexside(HERE, SW, "impassable")], {NW})],
)
def test_civilians_go_west_by_road_if_they_can_and_never_over_an_impassable_hexside(corrections, hexes):
    theatre = south(*corrections)
    theatre.play(CiviliansFled.parse({"board": SOUTH, "cities": [{"name": "Town", "hex": HERE}]}))
    move = from_state.civilian_move(theatre.state, theatre.table.board, theatre.state.markers[1], ())
    assert set(move.ask(theatre.table).answer.next_hexes) == hexes


def test_each_marker_that_the_pact_eliminates_costs_1_on_the_victory_roll_with_no_die():
    theatre = south(shipped=True)
    theatre.play(CiviliansFled.parse({"board": SOUTH, "cities": [{"name": "Town", "hex": "3408"}] * 2}))
    theatre.march(theatre.put("3409", SOVIET), "3408", civilian_rolls=[None, None])
    assert (theatre.victory_roll().modifier, theatre.state.markers) == (-2 - 2, {})


@pytest.mark.parametrize(
    ("given", "modifier"),
    [
        ({}, -2),
        ({"any_city_south_of_po": True}, -2),
        ({"all_cities_south_of_po": True}, 1),
        ({"bergamo": True}, 0),
        ({"bridges_held": 3}, 1),
        ({"factories": list("QRSTUVWXYZ")}, 0),
        ({"civilians_eliminated": 3}, -5),
        ({"pact_entered_yugoslavia": True}, -4),
        ({"nato_entered_yugoslavia": True}, 0),
        ({"hungarian_cities_lost": [-5, -1]}, -8),
        ({"bergamo": True, "bridges_held": 3, "all_cities_south_of_po": True}, 6),
    ],
)
def test_the_pact_wins_over_6_and_draws_on_6(given, modifier):
    totals, answer = [roll + modifier for roll in range(1, 7)], ask(SOUTH, "victory", given).answer
    winners = ["pact" if total > 6 else "draw" if total == 6 else "nato" for total in totals]
    assert answer.modifier == modifier
    assert answer.chances == {each: Fraction(winners.count(each), 6) for each in winners}
    assert [ask(SOUTH, "victory", given, roll=roll).answer.leader for roll in range(1, 7)] == winners


@pytest.mark.parametrize(("options", "with_some"), [({}, -2), ({"po_penalty_only_if_none": True}, 0)])
def test_the_po_cities_give_1_once_all_were_entered_last_by_the_pact(options, with_some):
    theatre, modifiers = south(shipped=True, **options), []
    for name in ("La Spezia", *PO_CITIES):
        theatre.take(name)
        modifiers.append(theatre.victory_roll().modifier)
    theatre.take("Piacenza", "nato")
    assert [*modifiers, theatre.victory_roll().modifier] == [-2, *[with_some] * 10, 1, with_some]


@pytest.mark.parametrize(
    ("hexes", "worth"), [(["2010"], 2), (["2113", "2213"], 1), (["2613", "2614"], 1), (["2913", "2914"], 1)]
)
def test_an_objective_counts_only_while_each_of_its_hexes_is_occupied(hexes, worth):
    theatre = south(shipped=True)
    for hex in hexes:
        theatre.march(theatre.put(None, leader("soviet")), hex)
        assert theatre.victory_roll().modifier == -2
        theatre.march(units := theatre.put(None, SOVIET), hex)
    assert theatre.victory_roll().modifier == -2 + worth
    theatre.march(units, "2411")
    assert theatre.victory_roll().modifier == -2


def test_yugoslavia_and_hungarian_cities_reach_the_victory_roll():
    theatre, modifiers = south(shipped=True), []
    for happen in (
        lambda: theatre.march(theatre.put(None, SOVIET), "4808"),
        lambda: theatre.march(theatre.put(None, ITALIAN), "4207"),
        lambda: theatre.take("Gyor", "nato"),
        lambda: theatre.take("Gyor", "pact"),
        lambda: theatre.take("Budapest", "nato"),
    ):
        happen()
        modifiers.append(theatre.victory_roll().modifier)
    assert (modifiers, theatre.victory_roll().missing) == ([-4, -2, -7, -7, -7], 1)


@pytest.mark.parametrize(("roll", "winner"), [(4, "nato"), (5, "draw"), (6, "pact")])
def test_the_game_ends_with_one_victory_roll(roll, winner):
    theatre = south(shipped=True)
    for name in PO_CITIES:
        theatre.take(name)
    with pytest.raises(BadInput, match="one victory roll"):
        theatre.play(Ended())
    theatre.play(Ended(roll=roll))
    assert theatre.winner() == winner
    with pytest.raises(BadInput, match="one victory roll"):
        theatre.play(Ended(roll=6))


def test_alone_it_has_no_drops_nuclear_weapons_rebuilds_off_map_box_or_simplified_victory():
    theatre = south()
    assert {"drop", "armageddon", "detonation", "simplified-victory"}.isdisjoint(questions(SOUTH))
    for attempt, problem in (
        (lambda: theatre.launch("pact", HERE), r"\(15\.0\)"),
        (lambda: theatre.fly(mission("pact", HERE, [flyer("soviet", "nuclear")])), r"\(14\.6\)"),
        (lambda: theatre.play(Rebuilt(side="pact", movement=6)), r"\(20\.0\)"),
        (
            lambda: theatre.play(AircraftMoved(unit=theatre.base(None, "soviet").id, box="off_map")),
            r"\(3\.3\)",
        ),
        (lambda: south(simplified_victory=True), "not an option"),
    ):
        with pytest.raises(BadInput, match=problem):
            attempt()
