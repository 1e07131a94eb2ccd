"""The rules that follow from counters on the map."""

from itertools import pairwise
from random import Random

import pytest

from assistant.core.errors import BadInput
from assistant.games.iron_tide.combat.chit_events import UnitChitKept
from assistant.games.iron_tide.game import GAME
from assistant.games.iron_tide.pieces import moves
from assistant.games.iron_tide.pieces.events import UnitChanged, UnitNoted
from assistant.games.iron_tide.pieces.move_events import (
    Reserved,
    StackMoved,
    UnitExited,
    UnitWithheld,
    placing,
)
from assistant.games.iron_tide.pieces.rear_events import EngineerWorked, EntrenchmentMarked, UnitReplaced
from assistant.games.iron_tide.pieces.supply import SuppliesDropped, SupplyMarked, Traced
from assistant.games.iron_tide.supply.events import DepotsPlaced
from tests.iron_tide.made_up import ask
from tests.iron_tide.positions import GRID, Table, battalion, painted, random_counters, regiment


def move(table, name, to, **how):
    return table.take(StackMoved.of([table[name]], to, table.state, table.context, **how))


def put(table, name, hex):
    return table.take(placing(table[name], hex, table.state, table.context))


def overruled(lines):
    return [line.split()[0] for line in lines if "Overruled" in line]


def reach(table, *names, **how):
    return moves.StackReach.of([table[name] for name in names], table.state, table.context, **how).costs


@pytest.mark.parametrize("seed", range(3))
def test_the_map_agrees_with_the_calculators_on_random_positions(seed):
    random = Random(seed)
    counters = random_counters(random, 70)
    table = Table(*counters, turn=(3, 7, 8)[seed])
    table.take(SupplyMarked.from_the_map(table.state, table.context))
    seen = set()
    for counter in random.sample(counters, 12):
        unit, side = table[counter["name"]], counter["side"]
        front = {
            "side": side,
            "turn": table.state.turn,
            "hex": counter["hex"],
            "enemies": [each["hex"] for each in counters if each["side"] != side and "chit" in each],
            "small_enemies": [
                each["hex"] for each in counters if each["side"] != side and "chit" not in each
            ],
        }
        friends = [each["hex"] for each in counters if each["side"] == side]
        assert unit.supply == ask("supply-line", painted(), **front, friends=friends).answer.supply
        by_hand = ask("reach", painted(), **front, type=counter["type"], allowance=6, supply=unit.supply)
        assert reach(table, counter["name"]) == by_hand.answer.hexes
        filled = GAME.fill(GAME.question("reach"), table.state, painted(), {"unit": counter["name"]})
        assert filled.answer(GAME.question("reach")).answer == by_hand.answer
        seen.add(unit.supply)
    assert len(seen) > 1


def test_a_stack_goes_only_where_each_of_its_units_can():
    table = Table(regiment("Foot", "german", "2831"), battalion("Tank", "german", "2831", type="armor"))
    assert reach(table, "Foot")["2834"] == 3
    assert "2836" in reach(table, "Foot")
    assert reach(table, "Foot", "Tank")["2834"] == 6
    assert "2836" not in reach(table, "Foot", "Tank")


def test_a_move_against_the_rules_is_logged_with_each_rule():
    crowd = [battalion(f"B{number}", "german", "3039") for number in range(3)]
    table = Table(regiment("A", "german", "3040"), *crowd)
    assert move(table, "A", "3041") == ["5.1 From 3040 to 3041, for 1 of 6 points"]
    assert overruled(move(table, "A", "3039")) == ["5.0", "8.1"]
    assert "3039" in GAME.due_now(table.state, table.context)[-1].text
    table.go_to(8, "german", "movement")
    assert overruled(move(table, "A", "3030")) == ["5.1"]
    table.go_to(10, "german", "movement")
    assert not overruled(move(table, "A", "3042", strategic=True))


def test_a_reserve_moves_only_in_the_reserve_phase():
    table = Table(*(regiment(f"R{at}", "german", f"30{36 + at}") for at in range(7)))
    assert not any(overruled(table.take(Reserved(units=(id,)))) for id in range(1, 6))
    assert [line.text for line in moves.against_reserve([table["R5"]], table.state, painted())] == [
        "All 5 markers are in use"
    ]
    assert [line.rule for line in moves.against_moving([table["R0"]], table.state)] == ["6.0"]
    table.go_to(7, "german", "reserve")
    assert (overruled(move(table, "R0", "3035")), overruled(move(table, "R6", "3043"))) == ([], ["4.26"])
    table.go_to(7, "allied", "supply")
    assert not (table["R0"].has_moved)
    assert not (table["R1"].in_reserve)


def test_on_the_first_turn_the_attacked_allies_move_and_one_other():
    units = (regiment(name, "allied", hex) for name, hex in {"A": "3030", "B": "3430", "C": "2628"}.items())
    table = Table(*units, turn=1, stage=("allied", "movement"))
    table.take(UnitNoted(unit=3, note="was_attacked", on=True))
    targets = {"A": "3031", "C": "2629", "B": "3431"}
    assert [overruled(move(table, *each)) for each in targets.items()] == [[], [], ["18.0"]]


def test_the_28th_divisions_zone_lasts_until_it_moves():
    table = Table(battalion("28", "allied", "3035", temporary_zone=True), regiment("G", "german", "3038"))
    assert "3036" in moves.enemy_zones("german", table.state, painted())
    move(table, "28", "3034")
    assert not moves.enemy_zones("german", table.state, painted())


def test_the_150th_slips_through_zones_only_on_the_first_turn_that_it_meets_one():
    table = Table(regiment("150", "german", "3038", formation="150_panzer"), regiment("US", "allied", "3035"))
    assert reach(table, "150", infiltrations=2) != reach(table, "150")
    move(table, "150", "3036")
    table.go_to(8, "german", "movement")
    assert reach(table, "150", infiltrations=2) == reach(table, "150")


def test_a_commando_shares_a_hex_with_the_enemy_until_it_is_removed():
    table = Table(battalion("Cdo", "german", "3038", type="commando"), regiment("US", "allied", "3036"))
    assert not overruled(move(table, "Cdo", "3036"))
    assert reach(table, "Cdo")
    assert reach(table, "US")
    assert not table.go_to(10, "german", "engineering")
    assert table.go_to(10, "allied", "supply") == ["16.4 The commandos are removed"]


def test_an_air_drop_raises_a_hex_one_level_once_a_turn():
    ring = [regiment(hex, "german", hex) for hex in GRID.neighbours("3035").values()]
    table = Table(regiment("101", "allied", "3035"), *ring, stage=("german", "supply"))
    table.take(SupplyMarked.from_the_map(table.state, painted()))
    assert table["101"].supply == "isolated"
    table.state = table.state.but(turns={7: table.state.today.but(air={"resupply": 2})})
    table.take(SuppliesDropped.of("3035", 5, table.state, painted()))
    assert table["101"].supply == "out"
    assert not Traced.of(table.state, painted()).unmarked(table.state)
    with pytest.raises(BadInput, match="one try"):
        SuppliesDropped.of("3035", 1, table.state, painted())


def test_engineers_build_on_the_map_and_an_empty_entrenchment_is_lost():
    engineers = [
        battalion(name, "german", hex, type="engineer") for name, hex in (("E", "3040"), ("F", "2831"))
    ]
    table = Table(*engineers, regiment("Foot", "german", "3040"))
    for turn in (7, 8, 9):
        assert not table.state.entrenchments
        table.go_to(turn, "german", "engineering")
        table.take(EngineerWorked(unit=1))
        if turn < 9:
            table.take(EngineerWorked(unit=2, beside="2830"))
    assert table.state.entrenchments == {"3040"}
    assert table.state.german_bridges == 1
    assert table.context.board.hexside("2830", "2831").across == "bridge"
    table.take(EntrenchmentMarked(hex="3044", standing=True))
    table.go_to(10, "german", "movement")
    assert table.go_to(10, "german", "combat") == [
        "13.4 The entrenchment in 3044 is empty, and so is destroyed"
    ]
    assert table.state.entrenchments == {"3040"}


def test_an_approaching_enemy_ends_the_digging_frees_a_restricted_unit_and_takes_a_depot():
    diggers = battalion("E", "allied", "3033", type="engineer", restricted="us_engineers")
    table = Table(diggers, regiment("US", "allied", "3033"), regiment("G", "german", "3038"))
    table.take(DepotsPlaced(roll=3))
    table.take(EngineerWorked(unit=1))
    assert [line.split()[0] for line in move(table, "G", "3035")] == ["5.1", "17.12", "13.0", "12.5"]
    assert table["E"].is_released
    assert not table.state.sites
    assert table.state.fuel.captured_on == (7,)


def test_an_exit_closes_its_road_and_is_owed_a_unit_of_its_size():
    """Rule 5.3."""
    due = [regiment("Rgt", "allied", turn=7), battalion("Bn", "allied", turn=7)]
    table = Table(regiment("G", "german", "3025"), *due)
    assert not overruled(table.take(UnitExited.of(table["G"], True, table.state, painted())))
    table.go_to(7, "allied", "movement")
    assert [bool(moves.owed_for(table[name], table.state)) for name in ("Rgt", "Bn")] == [True, False]
    assert "German units have left by this road" in put(table, "Bn", "3025")[-1]
    table.take(UnitWithheld(unit=2, name="G"))
    assert not table.state.owed
    assert not table.state.position.waiting


def test_reinforcements_enter_when_due_and_queue_on_their_road():
    table = Table(
        *(regiment(f"R{at}", "german", turn=7) for at in range(4)), regiment("Late", "german", turn=8)
    )
    for at in range(4):
        assert not overruled(put(table, f"R{at}", "3045"))
        assert reach(table, f"R{at}")["3044"] == (3 if at == 3 else 2)
        move(table, f"R{at}", f"304{at + 1}")
    assert overruled(put(table, "Late", "3445")) == ["14.0"]


def test_replacements_rebuild_a_regiment_a_step_at_a_time():
    units = (regiment(name, "allied", hex, division="1") for name, hex in (("A", "3030"), ("B", "3031")))
    table = Table(*units, stage=("allied", "replacement"))
    table.take(UnitChitKept(side="allied", unit=1, chit={"full": 9, "reduced": 4}))
    table.take(UnitChanged(unit=1, fate="eliminated"))
    assert table.state.allied_losses == 1
    for steps, turn in enumerate((7, 8, 9), 1):
        table.go_to(turn, "allied", "replacement")
        assert not overruled(table.take(UnitReplaced(unit=1, to="3035" if steps == 1 else None)))
        assert table["A"].steps == steps
    assert table.state.chit_strength(table["A"]) is None
    table.take(UnitNoted(unit=2, note="reduced", on=True))
    assert "This turn's point is spent" in table.take(UnitReplaced(unit=2))[-1]
    table.go_to(9, "allied", "movement")
    assert overruled(move(table, "A", "3034")) == ["15.0"]


def test_a_cadre_whose_new_chit_shows_zero_returns_at_full_strength():
    table = Table(regiment("A", "allied", "3030"), stage=("allied", "replacement"))
    table.take(UnitChanged(unit=1, fate="degraded"))
    table.take(UnitReplaced(unit=1, shows_zero=True))
    assert (table["A"].size, table["A"].reduced) == ("regiment", False)
    assert table.state.chit_under(table["A"]).reduced == 0
    with pytest.raises(BadInput, match="only a cadre"):
        table.take(UnitReplaced(unit=1, shows_zero=True))


def test_a_restricted_unit_stays_free_once_it_has_moved_away_from_the_enemy():
    table = Table(
        battalion("E", "allied", "3033", restricted="us_engineers"), regiment("G", "german", "3035")
    )
    move(table, "E", "3030")
    assert table["E"].is_released


def test_an_entrenchment_that_an_advance_has_emptied_waits_for_the_reserves():
    table = Table(regiment("G", "german", "3040"), stage=("german", "combat"))
    table.take(EntrenchmentMarked(hex="3041", standing=True))
    table.go_to(7, "german", "reserve")
    assert table.state.entrenchments == {"3041"}
    table.go_to(7, "german", "engineering")
    assert not table.state.entrenchments


def test_putting_an_exited_unit_back_takes_back_its_points_its_debt_and_its_road():
    table = Table(regiment("G", "german", "3025"), regiment("H", "german", "3025"))
    for name in "GH":
        table.take(UnitExited.of(table[name], True, table.state, painted()))
    put(table, "G", "3026")
    assert [each.name for each in table.state.owed] == ["H"]
    assert table.state.closed_exits == {"3025"}
    put(table, "H", "3026")
    assert not table.state.exits
    assert not table.state.closed_exits


@pytest.mark.parametrize(("hex", "is_freed"), [("3235", True), ("3335", False)])
@pytest.mark.parametrize(("mover", "still"), [("german", "allied"), ("allied", "german")])
def test_a_restricted_unit_is_freed_in_passing(mover, still, hex, is_freed):
    held = {"allied": {"restricted": "us_engineers"}, "german": {}}
    counters = (
        battalion(mover, mover, "3031", movement=8, **held[mover]),
        battalion(still, still, hex, **held[still]),
    )
    table = Table(*counters, stage=(mover, "movement"))
    assert min(GRID.distance(hex, end) for end in ("3031", "3039")) > 2
    assert not overruled(move(table, mover, "3039"))
    assert table["allied"].is_released == is_freed


def test_the_way_to_each_hex_in_reach_is_unbroken_even_through_enemy_zones():
    wall = [regiment(f"US{row}", "allied", f"{row}34") for row in (26, 29, 32, 35)]
    table = Table(regiment("G", "german", "3037", formation="150_panzer"), *wall, turn=3)
    plain, through = (moves.StackReach.of([table["G"]], table.state, painted(), False, n) for n in (0, 2))
    assert through.costs.keys() > plain.costs.keys()
    for reach in (plain, through):
        for hex in reach.costs:
            way = ["3037", *reach.passed(hex), hex]
            assert {GRID.distance(*step) for step in pairwise(way)} == {1}
