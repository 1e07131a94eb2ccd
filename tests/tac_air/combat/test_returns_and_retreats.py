"""Where a defender may retreat, what a unit's return does to the score, and the marked obstacles."""

import pytest

from assistant.boards.corrections import HexCorrection, HexsideCorrection
from assistant.games.tac_air.battles.results import carry_out
from assistant.games.tac_air.combat.events import Rolled
from assistant.games.tac_air.movement.map_moves import Manner, Prospect, UnitMoved
from assistant.games.tac_air.options import Options
from assistant.games.tac_air.pieces.events import UnitChanged, UnitsPut, UnitsRostered
from assistant.games.tac_air.setting_up.events import ObstacleMarked, UnitDeployed
from assistant.games.tac_air.turn.events import RegimentReformed, Started
from assistant.games.tac_air.turn.preparation import duties
from tests.dashboard_driver import Screen
from tests.tac_air.armies import CLEAR, FIELD, GRID, after, state_of, unit
from tests.tac_air.made_up import CHARTS, GAME, context

LOST = UnitChanged(unit=1, fate="eliminated")
MINES = ObstacleMarked(side="nato", obstacle="minefield", hex="Q3")


def attack(state, at, *choices):
    """Unit 2's attack on unit 1, as far as these choices take it, and the decision that it waits for."""
    facts = {"attackers": [{"a": 6}], "defenders": [{"b": 4}], "roll": 3}
    fight = GAME.question("combat").parse(facts)
    rolled = Rolled.parse({"question": "combat", "given": facts})
    return carry_out(rolled, fight, {"attackers": (2,), "defenders": (1,)}, choices, state, at)


def retreats(state, at=CLEAR):
    return {option.hex for option in attack(state, at)[1].options if option.hex}


def test_a_unit_that_retreats_still_has_its_move():
    state = state_of(unit(1, "Q4", side="nato"), unit(2, "Q3"))
    state = after(state, attack(state, CLEAR, "Q5", "stay")[0]).but(step="second_maneuver")
    defender = state.position.unit(1)
    assert (defender.hex, Prospect.of(defender, state, CLEAR).against("Q6")) == ("Q5", [])


@pytest.mark.parametrize(
    ("scenario", "side", "attacker", "ways"),
    [
        (3, "pact", "Q5", {"Q3", "north-east", "north-west"}),
        (4, "pact", "Q5", set()),
        (4, "pact", "Q3", {"Q5", "south-east", "south-west"}),
        (3, "nato", "Q5", set()),
        (7, "nato", "Q5", {"north-west"}),
        (8, "pact", "Q3", {"south-east"}),
    ],
)
def test_a_retreat_goes_toward_the_scenario_s_edges(scenario, side, attacker, ways):
    def named(hex):
        east, north = (to - was for was, to in zip(GRID.centre("Q4"), GRID.centre(hex), strict=True))
        return (
            hex if hex[0] == "Q" else f"{'north' if north > 0 else 'south'}-{'east' if east > 0 else 'west'}"
        )

    enemy = "nato" if side == "pact" else "pact"
    state = state_of(unit(1, "Q4", side=side), unit(2, attacker, side=enemy), scenario_number=scenario)
    assert {*map(named, retreats(state))} == ways


@pytest.mark.parametrize(
    ("kind", "lake", "river", "mines"),
    [("armored", False, False, False), ("engineer", False, True, True), ("helicopter", False, True, True)],
)
def test_the_ground_that_a_retreat_may_enter(kind, lake, river, mines):
    printed = {"movement": "helicopter"} if kind == "helicopter" else {}
    state = state_of(unit(1, "Q4", kind, printed=printed), unit(2, "Q5", side="nato"), scenario_number=8)
    over = HexsideCorrection.parse({"hexes": ("Q4", "Q3"), "across": "river"})
    assert "Q3" in retreats(state)
    assert ("Q3" in retreats(state, context(CHARTS, [HexCorrection(hex="Q3", terrain=("lake",))]))) == lake
    assert ("Q3" in retreats(state, context(CHARTS, [over]))) == river
    assert ("Q3" in retreats(MINES.fold(state))) == mines


@pytest.mark.parametrize(("scenario", "turn", "is_barred"), [(3, 2, True), (3, 3, False), (1, 2, False)])
def test_scenario_3_begins_with_no_strategic_movement(scenario, turn, is_barred):
    state = state_of(unit(1, "Q4"), scenario_number=scenario, turn=turn)
    objections = Prospect.of(state.position.unit(1), state, CLEAR, Manner(strategic=True)).objections
    assert ("26.3" in [step.rule for step in objections]) == is_barred


def test_the_check_never_flips_artillery():
    hq = unit(1, "Q4", "headquarters", span=2, printed={"level": "overall"})
    state = state_of(hq, unit(2, "Q9", "artillery"), unit(3, "Q3", "artillery", disruption=3), unit(4, "Q8"))
    assert [duty.unit.id for duty in duties(state.but(step="first_check"), CLEAR)] == [4]


@pytest.mark.parametrize(
    "back",
    [
        UnitsPut(units=(1,), to="Q5"),
        UnitsRostered(units=(1, 1)),
        UnitDeployed(line="VII Corps Assets", unit=1, hex="Q5"),
    ],
)
def test_putting_a_lost_unit_back_takes_its_point_away(back):
    state = after(state_of(unit(1, "Q4", side="nato"), counts={"nato_losses": 2}), LOST)
    assert "taken back" in back.outcome(state, CLEAR).lines[-1].text
    state = after(after(state, back), back)
    assert state.counts == {"nato_losses": 2}
    assert after(state, LOST).counts == {"nato_losses": 3}


def test_putting_back_a_unit_that_left_takes_its_point_away():
    leaves = UnitMoved(unit=1, exits=True, scores=True)
    state = after(after(state_of(unit(1, "Q4"), scenario_number=8), leaves), UnitsPut(units=(1,), to="Q5"))
    assert (state.counts, after(state, leaves).counts) == ({"pact_goals": 0}, {"pact_goals": 1})


@pytest.mark.parametrize(("turn", "losses", "levels", "entered"), [(2, 0, 4, 0), (3, 1, 0, 3)])
def test_a_replacement_that_is_due_enters_fresh_and_its_loss_stands(turn, losses, levels, entered):
    state = state_of(unit(1, "Q4", "headquarters", disruption=4), options=Options(replacements=True))
    state = after(after(state, LOST).but(turn=turn), UnitsPut(units=(1,), to="Q1"))
    hq = state.position.unit(1)
    assert (state.counts["pact_losses"], hq.disruption, hq.entered_on) == (losses, levels, entered)


def test_a_reformed_unit_s_loss_is_taken_off_only_once():
    state = after(state_of(unit(1, "Q4"), scenario_number=12, counts={"pact_losses": 5}), LOST)
    state = after(state.but(turn=2), RegimentReformed(eliminated=1)).but(turn=3)
    assert after(state, UnitsPut(units=(1,), to="Q1")).counts == {"pact_losses": 5}


def test_a_saved_game_s_reach_counts_its_marked_obstacles():
    state = state_of(unit(1, "Q4"), unit(2, "Q1", side="nato", printed={"dot": "neither"}))
    state = ObstacleMarked(side="nato", obstacle="obstruction", hex="Q5").fold(MINES.fold(state))
    reach = GAME.question("reach")

    def costs(state, **given):
        hexes = GAME.fill(reach, state, CLEAR, given).answer(reach).answer.hexes
        return "Q3" in hexes, hexes.get("Q5")

    assert costs(state, counter=1) == costs(state, **{"from": "q4"}) == (False, 4)
    assert costs(state, counter=2)[0]
    assert [costs(state.but(first=side), **{"from": "Q2"})[0] for side in ("pact", "nato")] == [False, True]


def test_the_reach_tool_counts_them_too(database):
    screen = Screen(database, "tac-air")
    screen.tap("Turn", "Next step")
    game = screen.dashboard.open_game
    game.record(Started.of(8, Options()))
    game.user_data.correct(
        GAME, CLEAR.board.id, [HexCorrection(hex=hex, terrain=("rough",)) for hex in FIELD]
    )
    screen.dashboard.receive({"do": ["frame", "show_view", "map", "Reach"]})
    screen.tap_hex("Q4")
    before = int(screen.text("answer"))
    game.record(MINES)
    screen.tap("Reach tool")
    assert int(screen.text("answer")) < before
