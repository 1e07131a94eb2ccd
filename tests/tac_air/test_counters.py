"""Counters on the map and on the roster: command, supply, preparation, moves and exits."""

from random import Random

import pytest

from assistant.boards.corrections import HexCorrection, HexsideCorrection
from assistant.core.errors import BadInput
from assistant.games.tac_air.movement.map_moves import Manner, Prospect
from assistant.games.tac_air.pieces.command import status_of
from assistant.games.tac_air.pieces.engineers import TaskDone
from assistant.games.tac_air.pieces.events import UnitMarked, UnitsPut
from assistant.games.tac_air.turn.preparation import Prepared, duties
from assistant.importers.sheets.counters import read_cells
from tests.tac_air.armies import CLEAR, FIELD, GRID, after, armies, rough_ground, state_of, unit
from tests.tac_air.made_up import BARE, CHARTS, GAME, ask, context

PAINTED = [HexCorrection(hex=hex, terrain=("clear",)) for hex in FIELD]


def status(state, id, at=CLEAR):
    return status_of(state.position.unit(id), state, at)


def prospect(state, id, at=CLEAR, **manner):
    return Prospect.of(state.position.unit(id), state, at, Manner(**manner))


def prepared(state, rolls=None, at=CLEAR):
    due = {duty.unit.id: None for duty in duties(state, at) if not duty.is_optional}
    return after(state, Prepared.of(rolls or due, state, at), at)


def test_a_name_a_side_and_a_front_make_a_counter_and_every_cell_reads_back():
    cells = {"name": "1/2", "side": "Warsaw Pact", "front": "3-2 (8)", "hex": "Q4"}
    bare = read_cells(GAME, BARE, cells).counter
    assert (bare.side, str(bare.front), bare.back, bare.moves_as) == ("pact", "3-2 (8)", None, None)
    for each in armies(1, CLEAR, 10):
        assert read_cells(GAME, BARE, GAME.counter_list.cells(each.counter, "–")).counter == each.counter
    for bad in ({"front": "05-04"}, {"front": "5"}, {"nation": "US"}, {"side": ""}):
        with pytest.raises(BadInput, match=next(iter(bad))):
            read_cells(GAME, BARE, cells | bad)


def test_only_the_units_own_chain_commands_it():
    first, second = ({"division": "6th", "brigade": name} for name in ("22nd", "51st"))
    units = [
        unit(1, "Q4", printed=first),
        unit(2, "Q5", "headquarters", span=4, printed=second),
        unit(3, "Q10", "headquarters", span=4, printed=first),
    ]
    state = state_of(*units)
    assert status(state, 1).out_of_command
    assert not status(state, 1).beside_hq
    assert status(after(state, UnitMarked(unit=1, headquarters=2)), 1).beside_hq
    division = unit(4, "Q2", "headquarters", span=2, printed={"division": "6th", "level": "division"})
    assert status(state_of(*units, division), 1).commanders == (division,)
    assert status(state_of(*units, division, unit(5, "Q9", printed=first)), 5).hq_out_of_command
    assert not status(state, 1, context(advanced=False)).out_of_command


def test_the_players_word_counts_only_where_the_map_cannot_tell():
    said, supply = unit(1, "Q4", out_of_supply=True), unit(2, "Q5", "supply", span=3)
    assert not status(state_of(said, supply), 1).out_of_supply
    assert status(state_of(said, supply.but(hex=None, on_roster=True)), 1).out_of_supply
    assert status(state_of(said.but(hex=None, on_roster=True), supply), 1).out_of_supply
    assert not status(state_of(unit(1, "Q4"), supply.but(hex=None, on_roster=True)), 1).out_of_supply
    assert status(state_of(unit(1, "Q4"), supply.but(hex=None, eliminated=True)), 1).out_of_supply


def test_a_unit_that_enters_pays_for_the_edge_hex_and_is_supplied_for_that_turn():
    state = after(state_of(unit(1, None), unit(2, "Q10", "supply", span=2)), UnitsPut(units=(1,), to="Q1"))
    assert prospect(state, 1).stops["Q2"] == 2
    assert not status(state, 1).out_of_supply
    assert status(state.but(turn=2), 1).out_of_supply


def test_only_units_that_can_recover_are_listed_and_each_rolls_once():
    state = state_of(
        unit(1, "Q4", "headquarters", span=4),
        unit(2, "Q5", disruption=1),
        unit(3, "Q7", disruption=2),
        unit(4, "Q10", disruption=2),  # out of supply
        unit(5, "Q3", "supply", span=4),
        unit(6, None, disruption=3, on_roster=True),
        unit(7, "M2", side="nato", disruption=2),
        step="first_removal",
    )
    assert {duty.unit.id: duty.can_roll for duty in duties(state, CLEAR)} == {2: False, 3: True, 6: True}
    done = prepared(state, {2: None, 3: 2, 6: 2})
    assert [done.position.unit(id).disruption for id in (2, 3, 6)] == [0, 1, 3]
    assert duties(done, CLEAR) == []
    with pytest.raises(BadInput, match="nothing left to do"):
        Prepared.of({6: 1}, done, CLEAR)
    assert 6 in [duty.unit.id for duty in duties(done.but(turn=2), CLEAR)]


def test_heavy_guns_take_two_turns_and_one_spare_supply_unit_serves_one_gun():
    shells = {"branch": "artillery"}
    heavy = unit(1, "Q4", "artillery", printed={"heavy": True}, degraded=True, fired_marker=True)
    state = prepared(state_of(heavy, unit(2, "Q5", "supply", span=3, printed=shells), step="first_reload"))
    assert (state.position.unit(1).fired_marker, state.position.unit(1).has_fired) == (False, True)
    assert duties(state, CLEAR) == []
    assert not prepared(state.but(turn=2)).position.unit(1).has_fired

    lost = unit(2, None, "supply", span=3, printed=shells, eliminated=True)
    guns = [unit(id, f"Q{id}", "artillery", degraded=True, supplier=2) for id in (4, 6)]
    state = state_of(lost, unit(3, "Q5", "supply", span=3, printed=shells), *guns, step="first_reload")
    assert [duty.unit.id for duty in duties(state, CLEAR)] == [4]
    assert duties(prepared(state), CLEAR) == []


def test_air_defence_is_suppressed_while_its_own_headquarters_is_disrupted():
    sam = {"brigade": "6th SAM"}
    hq = unit(2, "Q5", "headquarters", span=4, printed=sam | {"branch": "air_defense"}, disruption=1)
    state = prepared(
        state_of(unit(1, "Q4", "air_defense", printed=sam, degraded=True), hq, step="first_reload")
    )
    assert (state.position.unit(1).suppressed, state.position.unit(1).is_depleted) == (True, False)
    state = after(state.but(turn=2), UnitMarked(unit=2, disruption=0))
    assert not prepared(state).position.unit(1).suppressed


def test_the_check_flips_those_that_must_and_offers_those_that_may():
    state = state_of(
        unit(1, "Q4", "headquarters", span=2),
        unit(2, "Q9"),
        unit(3, "Q5", disruption=3),
        unit(4, "Q3", degraded=True),
        unit(5, "Q10", "air_defense"),
        unit(6, "Q2", "artillery", degraded=True),
        step="first_check",
    )
    assert {duty.unit.id: duty.is_optional for duty in duties(state, CLEAR)} == {2: False, 3: False, 4: True}
    assert [each.id for each in prepared(state).position.units.values() if not each.non_moving] == [1, 5]


def test_each_illegal_move_gets_its_rule_and_can_be_overruled():
    state = state_of(unit(1, "Q4"), unit(2, "Q5"), unit(3, "Q2", disruption=3), unit(4, "M2", side="nato"))
    moved = after(state, prospect(state, 1).move("Q6"))
    cases = [(state, 1, "Q5", "4.3"), (state, 1, "Q11", "6.4"), (state, 3, "Q3", "6.2.1")]
    for at, id, hex, rule in [*cases, (state, 4, "M3", "6.2"), (moved, 1, "Q7", "6.2.2")]:
        move = prospect(at, id).move(hex)
        lines = move.outcome(at, CLEAR).lines
        assert [line.rule for line in lines if line.text.startswith("Overruled")] == [rule]
        assert after(at, move).position.unit(id).hex == hex


def test_guns_flip_in_a_zone_and_extra_points_disrupt():
    state = state_of(unit(1, "Q4", "artillery"), unit(2, "Q7", side="nato"), unit(3, "T1"))
    assert after(state, prospect(state, 1).move("Q6")).position.unit(1).non_moving
    far = prospect(state, 3, extra_points=2)
    hex = next(hex for hex, cost in far.stops.items() if cost == 7)
    assert after(state, far.move(hex)).position.unit(3).disruption == 1


def test_an_engineer_on_the_near_bank_bridges_the_river():
    river = [HexsideCorrection(hexes=("Q6", near), across="river") for near in GRID.neighbours("Q6").values()]
    at = context(CHARTS, PAINTED + river)
    assert "Q6" not in prospect(state_of(unit(1, "Q4")), 1, at).stops
    assert prospect(state_of(unit(1, "Q4"), unit(2, "Q5", "engineer")), 1, at).path("Q6") == ["Q5", "Q6"]


@pytest.mark.parametrize(
    ("scenario", "side", "printed", "start", "hex", "exits", "counts"),
    [
        (1, "pact", {}, "T21", "T23", False, {"pact_goals": 1}),
        (1, "pact", {"kind": "artillery"}, "T21", "T23", False, {}),
        (7, "nato", {"nation": "american"}, "J2", "J1", True, {"nato_goals": 1}),
        (7, "nato", {"nation": "german"}, "J2", "J1", True, {}),
        (7, "nato", {"nation": "american"}, "K2", "K1", True, {}),
        (8, "pact", {}, "QQ33", "QQ34", False, {}),
        (8, "pact", {}, "QQ33", "QQ34", True, {"pact_goals": 1}),
        (8, "pact", {}, "VV32", "VV33", True, {"pact_goals": 1}),
        (12, "pact", {}, "T33", "T34", True, {"pact_goals": 1}),
        (12, "pact", {}, "S33", "S34", True, {}),
    ],
)
def test_exits_and_passages_score_as_the_scenario_says(scenario, side, printed, start, hex, exits, counts):
    at = context(CHARTS, [HexCorrection(hex=each, terrain=("clear",)) for each in GRID.within(start, 2)])
    mover = unit(1, start, side=side)
    state = state_of(mover.but(counter=mover.counter.but(**printed)), scenario_number=scenario, first=side)
    assert prospect(state, 1, at).against(hex, exits) == []
    state = after(state, prospect(state, 1, at).move(hex, exits), at)
    assert state.counts == counts
    assert state.position.waiting == []
    if not exits:
        assert after(state, prospect(state, 1, at).move(start), at).counts == counts


def test_the_section_that_a_scenario_leaves_out_is_not_shaded():
    state = state_of(unit(1, "Q4"), scenario_number=2)
    assert prospect(state, 1).stops == {}
    assert [step.rule for step in prospect(state, 1).against("Q5")] == ["25.2"]


def test_leaving_the_map_costs_a_point():
    state = state_of(unit(1, "Q7"), unit(2, "Q6"))
    assert [step.rule for step in prospect(state, 1).against("Q1", exits=True)] == ["4.7.2"]
    assert prospect(state, 2).against("Q1", exits=True) == []


def test_a_question_about_a_counter_is_filled_in():
    state = state_of(unit(1, "Q4", "headquarters", span=2), unit(2, "Q5", disruption=2))

    def answer(name, counter):
        question = GAME.question(name)
        return GAME.fill(question, state, CLEAR, {"counter": counter}).answer(question).answer

    assert answer("disruption-removal", 2).levels == 1
    assert len(answer("span", "Q4").hexes) == 18
    assert answer("reach", 1).hexes["Q10"] == 6
    assert answer("flip", "Q5").side == "either"
    with pytest.raises(BadInput, match="no unit"):
        answer("flip", 9)


@pytest.mark.parametrize("seed", range(3))
def test_the_map_agrees_with_the_calculators(seed):
    at, random = rough_ground(seed), Random(seed)
    units = armies(seed, at)
    state, board, paths = state_of(*units), at.board, 0
    for each in units:
        foes = [other for other in units if other.side != each.side]
        zoned = [
            o.hex
            for o in foes
            if o.disruption < 3 and o.kind not in ("headquarters", "supply", "artillery", "air_defense")
        ]
        zones = {near for hex in zoned for near in GRID.neighbours(hex).values()}
        enemy = {"enemies": zoned, "enemies_without_zone": [o.hex for o in foes if o.hex not in zoned]}
        first = (each.id - 1) // 10 * 10
        hq, supply = units[first], units[first + (7 if each.kind == "artillery" else 1)]
        in_command, in_supply = (
            each.hex in ask("span", at, **enemy, **{"from": source.hex, "span": 4}).answer.hexes
            for source in (hq, supply)
        )
        found = status(state, each.id, at)
        assert found.out_of_command == (each is not hq and not in_command)
        assert found.out_of_supply == (
            each.kind not in ("headquarters", "supply", "air_defense") and not in_supply
        )

        going = prospect(state, each.id, at)
        engineers = {o.hex for o in units if (o.side, o.kind) == (each.side, "engineer")}
        assert set(going.stops).isdisjoint(other.hex for other in units)
        for hex in random.sample(sorted(going.stops), min(3, len(going.stops))):
            path = going.path(hex)
            legs = [
                {
                    "terrain": board.hexes[there].terrain[0],
                    "road": board.hexside(here, there).road,
                    "river": board.hexside(here, there).across == "river",
                    "engineer_helps": here in engineers,
                    "zone": there in zones,
                }
                for here, there in zip([each.hex, *path], path, strict=False)
            ]
            move = ask(
                "move",
                at,
                path=legs,
                movement=each.counter.movement,
                disruption=each.disruption,
                flips_first=each.non_moving,
                flips_after=each.counter.pink,
                artillery_or_air_defense=each.kind in ("artillery", "air_defense"),
                engineer=each.kind == "engineer",
                starts_in_zone=each.hex in zones,
                starts_urban=board.hexes[each.hex].terrain == ("urban",),
            ).answer
            assert (move.hexes_entered, move.spent) == (len(path), going.stops[hex])
            paths += 1
    assert paths > 30


WORKS = context(
    CHARTS,
    [
        *PAINTED,
        *(HexCorrection(hex=hex, terrain=("urban",)) for hex in ("Q2", "Q15")),
        *(HexCorrection(hex=hex, terrain=("woods",)) for hex in ("Q5", "Q7")),
        HexsideCorrection(hexes=("Q4", "Q5"), road=True),
    ],
    engineer_options=True,
)


def against_task(state, task):
    return " ".join(step.text for step in TaskDone(unit=1, task=task).warnings(state, WORKS))


@pytest.mark.parametrize(
    ("hex", "task", "markers", "why"),
    [
        ("Q4", "minefield", {}, ""),
        ("Q2", "minefield", {}, ""),
        ("Q2", "obstruction", {}, ""),
        ("Q5", "obstruction", {}, ""),
        ("Q7", "minefield", {}, "road or urban"),
        ("Q7", "obstruction", {}, "woods with a road"),
        ("Q4", "obstruction", {}, "woods with a road"),
        ("Q15", "minefield", {}, "objective"),
        ("Q4", "minefield", {"disruption": 1}, "disrupted"),
        ("Q4", "minefield", {"degraded": False}, "whole phase"),
        ("Q4", "minefield", {"moved_on": 1}, "whole phase"),
        ("Q4", "minefield", {"side": "nato"}, "Maneuver Phase"),
    ],
)
def test_an_engineers_task_needs_the_right_ground_and_a_whole_quiet_phase(hex, task, markers, why):
    state = state_of(unit(1, hex, "engineer", **{"degraded": True} | markers), scenario_number=0)
    said = against_task(state, task)
    assert why in said if why else not said


def test_a_laid_minefield_stops_the_enemy_until_it_is_cleared_and_a_side_has_three():
    """Rule 18.2.2."""
    sappers = [unit(id, hex, "engineer", degraded=True) for id, hex in enumerate(("Q4", "Q5", "Q2", "Q7"), 1)]
    state = state_of(*sappers, unit(5, "Q3", side="nato"))
    for id in (1, 2, 3):
        state = after(state, TaskDone(unit=id, task="minefield"), WORKS)
    assert "already has 3" in TaskDone(unit=4, task="minefield").outcome(state, WORKS).lines[-1].text
    assert "already done" in against_task(state, "clear")
    assert [step.rule for step in prospect(state, 1, WORKS).objections] == ["18.1"]
    with pytest.raises(BadInput, match="minefield already"):
        against_task(state, "minefield")
    cleared = after(state, TaskDone(unit=1, task="clear"), WORKS)
    left = (after(each, UnitsPut(units=(1,), to="Q9"), WORKS) for each in (state, cleared))
    assert ["Q4" in prospect(each, 5, WORKS).stops for each in left] == [False, True]


def test_an_airmobile_unit_lands_after_its_move_and_then_walks():
    troops = unit(1, "Q4", "paratrooper", printed={"movement": "helicopter"})
    state = state_of(troops)
    state = after(state, prospect(state, 1).move("Q9"))
    assert set(prospect(state, 1).stops) == set(GRID.neighbours("Q9").values())
    shaken = state_of(troops.but(disruption=2), step="first_check")
    assert [step.rule for duty in duties(shaken, CLEAR) for step in duty.why] == ["17.3"]
    assert prepared(shaken).position.unit(1).moves_as == "leg"
