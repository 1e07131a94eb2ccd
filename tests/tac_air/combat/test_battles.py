"""Combats between a saved game's own units: what the map fills in, and what a result does to them."""

from random import Random

import pytest

import assistant
from assistant.boards.corrections import HexCorrection, parse_correction
from assistant.core.errors import BadInput
from assistant.games.tac_air.air.airspace_plan import AirspacePlan
from assistant.games.tac_air.air.events import Sealed
from assistant.games.tac_air.air.flight_path import dangers, extended
from assistant.games.tac_air.battles.declaring import artillery_in_range, must_be_attacked
from assistant.games.tac_air.pieces.events import UnitChanged, UnitMarked, UnitsAdded
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.events import AirStepReached
from tests.dashboard_driver import Screen
from tests.tac_air.made_up import BARE, CHARTS, GAME, ask, chart, context

GRID = BARE.board.grid
ONE_LEVEL = "Differential,0 or less,1 or more\n" + "".join(f"{roll},D1,D1\n" for roll in range(1, 7))
DEFENCE = {"clear": 0, "woods": 1, "rough": 1, "urban": 2}  # as in the made-up chart


def unit(name, hex, a=4, b=4, range=0, kind="armored", **more):
    """A unit as it joins the game. Its name's first letter gives its side, and with no hex it is rostered."""
    side = "pact" if name[0] == "P" else "nato"
    counter = {"side": side, "name": name, "kind": kind, "front": {"attack": a, "defense": b, "range": range}}
    return {"counter": counter | more, "hex": hex, "on_roster": not hex}


def position(*units, markers=(), **state):
    state = UnitsAdded.parse({"arrivals": units}).fold(State(**{"step": "first_maneuver"} | state))
    for each in markers:
        state = UnitMarked.parse(each).fold(state)
    return state


def filled(state, at, question="combat", **given):
    return GAME.fill(GAME.question(question), state, at, given).answer(GAME.question(question))


def playing(database, *units, charts=True):
    screen = Screen(database, "tac-air")
    for id, text in CHARTS.items() if charts else ():
        entered = chart(id, text)
        screen.dashboard.open_game.user_data.charts.enter(entered.form, entered.entered)
    screen.tap("Turn", "Next step")
    screen.dashboard.open_game.record(UnitsAdded.parse({"arrivals": units}))
    screen.dashboard.open_game.record(AirStepReached.parse({"turn": 1, "step": "first_maneuver"}))
    screen.dashboard.receive({"do": ["frame", "show_view", "map", "Attack"]})
    return screen


def named(screen):
    return {each.counter.name: each for each in screen.state.position.units.values()}


@pytest.mark.parametrize("seed", range(25))
def test_the_map_agrees_with_the_calculator(seed):
    """Each fact is chosen first, then laid out on the map, and also typed into the calculator."""
    random = Random(seed)
    maybe = lambda: random.random() < 0.4  # noqa: E731
    ground, b, levels = random.choice([*DEFENCE]), random.randint(1, 8), random.randint(0, 4)
    is_still, is_engineer, has_road, hq_is_cut_off = maybe(), maybe(), maybe(), maybe()
    units = [unit("N", "Q15", b=b, kind="engineer" if is_engineer else "infantry")]
    markers, attackers = [{"unit": 1, "disruption": levels, "non_moving": is_still}], []
    for at, hex in enumerate(random.sample([*GRID.neighbours("Q15").values()], random.randint(1, 3))):
        facts = {"a": random.randint(1, 8), "disruption": random.randint(0, 1), "helicopter": maybe()}
        attackers.append(facts | {"out_of_supply": maybe(), "hq_out_of_command": hq_is_cut_off})
        kind, carries = "helicopter" if facts["helicopter"] else "armored", not attackers[-1]["out_of_supply"]
        units.append(unit(f"P{at}", hex, facts["a"], kind=kind, brigade="1", integral_supply=carries))
        markers.append({"unit": len(units), "disruption": facts["disruption"]})
    units += [
        unit("P HQ", "Q11", range=20, kind="headquarters", brigade="1"),
        unit("P Army", "Q5", range=2 if hq_is_cut_off else 9, kind="headquarters", level="overall"),
        unit("P Supply", "Q2", range=2, kind="supply", brigade="1"),
        unit("N Guns", "Q20", b=2, range=9, kind="artillery"),
    ]
    painted = [{"kind": "hex", "hex": "Q15", "terrain": [ground]}]
    painted += [{"kind": "hexside", "hexes": ["Q15", "Q16"], "road": True}] * has_road
    at = context(CHARTS, [*map(parse_correction, painted)])
    defender = {
        "b": b,
        "disruption": levels,
        "terrain_modifier": DEFENCE[ground],
        "non_moving": is_still,
        "urban_engineer": is_still and is_engineer and ground == "urban",
        "moving_on_road": not is_still and (has_road or ground == "urban"),
    }
    roll = random.randint(1, 6)
    typed = ask(
        "combat", at, attackers=attackers, defenders=[defender], defender_artillery=[{"b": 2}], roll=roll
    )
    mapped = filled(position(*units, markers=markers), at, target="Q15", artillery=["Q20"], roll=roll)
    assert mapped.answer == typed.answer


def test_a_pointer_that_names_nothing_is_refused_and_a_broken_rule_is_noted():
    state = position(unit("N", "Q15"), unit("P", "Q12"))
    for given, why in (
        ({"target": "A1"}, "no unit"),
        ({"target": 9}, "id 9"),
        ({"target": "Q15"}, "7.3.1.3"),
    ):
        with pytest.raises(BadInput, match=why):
            filled(state, BARE, **given)
    assert "P is not next to N." in [note.text for note in filled(state, BARE, target=1, units=[2]).notes]
    assert (
        filled(state, BARE, "air-support", target="Q15", attackers=[{"factor": 5}]).answer.differential == 1
    )


def test_who_must_be_attacked_and_which_guns_can_fire():
    state = position(
        *(unit("N1", "Q15"), unit("P1", "Q14")),
        *(unit("N HQ", "Q13", kind="headquarters"), unit("N2", "G15"), unit("P2", "G14")),
        *(unit(f"P{hex}", hex, range=5, kind="artillery") for hex in ("Q10", "Q9", "Q16", "Q18", "Q19")),
        markers=[
            {"unit": 5, "disruption": 2},
            {"unit": 9, "non_moving": True},
            {"unit": 10, "disruption": 1},
        ],
    )
    assert [each.counter.name for each in must_be_attacked(state, BARE)] == ["N1"]
    assert [each.hex for each in artillery_in_range([state.position.unit(1)], state, BARE)] == ["Q10"]


def test_an_attack_on_the_map_is_carried_out_as_one_undo(database):
    guns = unit("P Guns", "Q11", 2, range=6, kind="artillery", heavy=True)
    screen = playing(database, unit("N", "Q15"), unit("P", "Q14", 6), guns)
    before = screen.state
    screen.tap_hex("Q15", "Q14", "Q11")
    assert screen.text("answer") == "+4"
    screen.tap("Roll 5")
    assert {"Retreat to Q16", "Stay, at D3"} <= {each.name for each in screen.buttons()}
    screen.tap_hex("Q16")
    screen.tap("P moves in")
    units = named(screen)
    assert (units["N"].hex, units["N"].disruption, units["P"].hex) == ("Q16", 2, "Q15")
    assert (units["P Guns"].has_fired, units["P Guns"].fired_marker) == (True, True)
    assert not must_be_attacked(screen.state, BARE)
    assert (
        named(Screen(database, "tac-air", query={"game": str(screen.dashboard.open_game.saved.id)})) == units
    )
    screen.tap("Undo")
    assert screen.state == before


def test_a_missing_cell_is_asked_for_and_then_carried_out(database):
    screen = playing(database, unit("N", "Q15"), unit("P", "Q14", 6), charts=False)
    screen.tap_hex("Q15", "Q14")
    screen.tap("Roll 1")
    assert named(screen)["P"].disruption == 0
    screen.type("As printed", "A2")
    screen.submit("As printed")
    assert named(screen)["P"].disruption == 2


def test_roster_units_follow_the_game_share_their_levels_and_take_another_face(database):
    screen = playing(database, unit("N", None, b=9), unit("P1", None, 3), unit("P2", None, 3))
    screen.tap("Combat", "Attack: P1 3-4", "Attack: P2 3-4", "Defence: N 4-9", "Terrain Woods/Rough +1")
    screen.dashboard.open_game.record(UnitMarked(unit=1, disruption=1, non_moving=True))
    screen.tap("Combat")
    assert "6 against 9" in screen.text("verdict")
    screen.tap("Roll 1", "P2, now D0", "P1, now D0")
    assert [each.disruption for each in named(screen).values()] == [1, 1, 1]
    screen.tap("Roll 5")
    assert [each.disruption for each in named(screen).values()] == [1, 0, 0]


def test_a_loss_scores_and_routs_its_brigade_at_the_end_of_the_turn(database):
    hq = unit("N HQ", "Q20", kind="headquarters", brigade="1st")
    screen = playing(database, unit("N", "Q15", brigade="1st"), unit("P", "Q14", 9), hq)
    screen.dashboard.open_game.record(UnitMarked(unit=1, disruption=3))
    screen.tap_hex("Q15", "Q14")
    screen.tap("Roll 6", "Nobody moves in")
    assert (named(screen)["N"].eliminated, screen.state.counts) == (True, {"nato_losses": 1})
    assert "1st is routed" in screen.text("done")
    screen.dashboard.open_game.record(AirStepReached.parse({"turn": 1, "step": "record"}))
    screen.tap("Turn", "Remove the routed units")
    assert (named(screen)["N HQ"].is_in_play, screen.state.counts) == (False, {"nato_losses": 1})


@pytest.mark.parametrize(
    ("scenario", "kind", "count"), [(3, "infantry", 1), (3, "recon", 0), (8, "armored", 0)]
)
def test_only_the_losses_that_the_scenario_names_score(scenario, kind, count):
    state = position(unit("N", "Q15", kind=kind), scenario_number=scenario)
    lost = UnitChanged(unit=1, fate="eliminated")
    assert lost.fold(lost.fold(state)).counts.get("nato_losses", 0) == count


def firers(state, at=BARE, side="pact", helicopter=None, reader=None):
    found = dangers(extended(["Q10"], "Q15", GRID), side, helicopter, state, at, reader)
    return [len(each.enemies + each.friends) for each in found]


def test_who_can_fire_along_a_path():
    sam = unit("N SAM", "Q15", range=3, kind="air_defense")
    assert firers(position(sam)) == [0, 0, 1, 1, 1, 1]
    assert firers(position(sam, markers=[{"unit": 1, "suppressed": True}])) == [0, 0, 0, 1, 1, 1]
    for marker in ({"disruption": 1}, {"non_moving": True}):
        assert not any(firers(position(sam, markers=[{"unit": 1} | marker])))
    beside = position(sam, unit("P", "Q16", kind="helicopter"))
    assert not any(firers(beside))
    assert any(firers(beside, helicopter=beside.position.unit(2)))
    assert firers(position(unit("N", "Q14")), context(integral_air_defense="detailed")) == [0, 0, 0, 0, 1, 0]


def test_a_path_obeys_a_plan_only_for_one_who_may_read_it():
    plan = AirspacePlan.parse({"areas": [{"corners": ["Q13", "Q15"], "order": "hold"}]})
    state = Sealed.of_plan("nato", plan).fold(position(unit("N SAM", "Q15", range=3, kind="air_defense")))
    at = context(friend_or_foe=True)
    assert firers(state, at, reader="nato") == [0, 0, 1, 0, 0, 1]
    assert firers(state, at, "nato", reader="nato") == [0, 0, 1, 0, 0, 0]  # its own, under Weapons Free
    assert firers(state, at, reader="pact") == firers(state, at) == [0, 0, 1, 1, 1, 1]


def test_a_flight_path_opens_its_combats_and_their_results_reach_the_counters(database):
    screen = playing(database, unit("N SAM", "Q15", 3, 1, range=2, kind="air_defense"))
    screen.tap("Flight tool")
    screen.tap_hex("Q10", "Q15")
    assert screen.text("answer") == "3"
    screen.tap("Fire in Q13", "Defence 2", "Roll 2", "Depletion 1 roll 3")
    assert named(screen)["N SAM"].is_depleted
    screen.dashboard.receive({"do": ["frame", "show_view", "map"]})
    assert screen.text("answer") == "0"
    screen.tap("Strike N SAM", "Attack 5", "Roll 3")
    assert named(screen)["N SAM"].disruption == 2


def test_moving_in_after_a_combat_scores_the_scenario_s_hex(database):
    screen = playing(database, unit("N", "T22"), unit("P", "T21", 6))
    screen.tap_hex("T22", "T21")
    screen.tap("Roll 3", "Retreat to T23", "P moves in")
    assert (screen.state.counts, named(screen)["N"].disruption) == ({"pact_goals": 1}, 0)


def test_a_correction_replaces_the_result_and_the_terrain_s_missing_modifier_is_asked_for(database):
    screen = playing(database, unit("N", "Q15"), unit("P", "Q14", 3))
    screen.tap_hex("Q15", "Q14")
    screen.tap("Roll 1")
    assert named(screen)["P"].disruption == 1
    screen.tap("Correct this combat", "Attack counter 1", "Out of supply", "Save the correction")
    assert named(screen)["P"].disruption == 2
    screen.tap("Undo", "Undo", "Terrain tool", "Paint other")
    screen.tap_hex("Q15")
    screen.tap("Attack tool")
    assert "what does other terrain add" in screen.text("advice")
    screen.type("As printed", "3")
    screen.submit("As printed")
    assert "3 against 7" in screen.text("verdict")


def test_another_die_in_a_correction_shows_what_it_would_do_to_the_units(database):
    screen = playing(database, unit("N", "Q15"), unit("P", "Q14", 3))
    screen.tap_hex("Q15", "Q14")
    screen.tap("Roll 6")
    logged = screen.text("done")
    screen.tap("Correct this combat", "Roll 1")
    foreseen = screen.text("done")
    screen.tap("Save the correction")
    assert logged != foreseen == screen.text("done")


def test_a_loaded_game_answers_for_a_target(database):
    screen = playing(database, unit("N", "Q15"), unit("P", "Q14", 6), charts=False)
    (saved,) = screen.dashboard.open_game.journals.listings("tac-air")
    game = assistant.load(saved.name)
    assert game.ask("combat", target="q15").headline == "6 against 4 is +2"


def shot_down(database, ground, levels, **printed):
    """A unit with these levels flies from Q10, and takes one more from air defence in Q13."""
    sam = unit("N SAM", "Q15", 3, 1, range=2, kind="air_defense")
    screen = playing(database, sam, unit("P", "Q10", **printed))
    game, table = screen.dashboard.open_game, chart("tac-air-table-three", ONE_LEVEL)
    game.user_data.charts.enter(table.form, table.entered)
    game.correct(HexCorrection(hex="Q13", terrain=(ground,)))
    game.record(UnitMarked(unit=2, disruption=levels))
    screen.tap("Flight tool")
    screen.tap_hex("Q10", "Q13")
    screen.tap("Fire in Q13", "Roll: record the result")
    return screen


@pytest.mark.parametrize(
    ("ground", "levels", "taps", "is_lost"),
    [
        ("lake", 1, ["Eliminate it"], True),
        ("lake", 1, ["Overrule: keep it, at D2"], False),
        ("lake", 0, [], False),
        ("clear", 1, [], False),
    ],
)
def test_a_helicopter_with_two_levels_over_a_lake_is_lost(database, ground, levels, taps, is_lost):
    screen = shot_down(database, ground, levels, kind="helicopter")
    screen.tap(*taps, "Depletion 1 roll 3")
    assert named(screen)["N SAM"].is_depleted
    assert named(screen)["P"].eliminated == is_lost
    assert is_lost or named(screen)["P"].disruption == levels + 1


@pytest.mark.parametrize(("levels", "moves_as"), [(1, "helicopter"), (2, "leg")])
def test_air_defence_fires_at_an_airmobile_unit_which_lands_if_it_is_halted(database, levels, moves_as):
    troops = named(shot_down(database, "clear", levels, kind="paratrooper", movement="helicopter"))["P"]
    assert (troops.disruption, troops.moves_as) == (levels + 1, moves_as)


def test_the_terrain_buttons_name_every_terrain_of_their_modifier(database):
    screen = Screen(database, "tac-air")
    screen.tap("Map", "Try the practice game", "Combat", "Attack 6", "Defence 3")
    screen.tap("Terrain Woods/Rough/Urban +1")
    assert "6 against 4" in screen.text("verdict")


def test_no_other_combat_is_offered_until_the_retreat_is_chosen(database):
    screen = Screen(database, "tac-air")
    screen.tap("Map", "Try the practice game", "Turn", "Go to step 8", "Map")
    screen.tap_hex("Q11", "Q14", "Q14", "P11", "P14", "P14")
    screen.tap("Attack tool")
    screen.tap_hex("Q15", "Q14")
    screen.tap("Roll 3")
    assert "Ash 3-3" not in [each.name for each in screen.buttons()]
    screen.tap("Stay, at D1", "Ash 3-3", "Bear 6-4")
    assert "6 against 4" in screen.text("verdict")
