"""What the players have to do in the step that they are in."""

from collections.abc import Iterator

from assistant.core.ruling import Step
from assistant.core.words import counted, listed
from assistant.games.red_storm import from_state, printed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.raids import SURPRISE_TURN
from assistant.games.red_storm.air.strikes import MOST_INTERDICTING, MOST_STRIKING, Strike
from assistant.games.red_storm.air.units import SECTORS
from assistant.games.red_storm.movement.paths import MOST_IN_A_SPACE
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn import sequence as s
from assistant.games.red_storm.victory.cities import ENDS_ON
from assistant.wargame.pact_and_nato import SIDES, Side


def due(state: State, context: Context) -> list[Step]:
    side = state.phasing
    if state.over:
        return [Step(h.VICTORY, "The game is over. Count the cities")]
    if side and state.step in (s.PACT_ATTACKS, s.NATO_ATTACKS):
        return list(_attacking(state, side, context))
    if side:
        return list(_moving(state, side, context))
    if state.step == s.REINFORCE:
        return list(_reinforcing(state, context))
    return list({s.DEPLOY: _deploying, s.AIR_COMBAT: _air_combat}[state.step](state))


def left_undone(state: State) -> Step | None:
    """Names the air units over a space that would lose their strike if this step ended now."""
    waiting = from_state.waiting(state, state.phasing, Strike.name)
    units = [unit for each in waiting if each.last_step == state.step for unit in each.mission.units]
    return Step(h.STRIKES, f"No attack was made with {listed(units)}") if units else None


def _deploying(state: State) -> Iterator[Step]:
    if state.turn == 1:
        yield Step(h.SET_UP, "NATO sets up first, with a unit in every space along the border; then the Pact")
    done = (
        "Both deployments are revealed" if state.now.revealed else "Each side deploys its air units in secret"
    )
    yield Step(h.DEPLOYMENT, done)


def _air_combat(state: State) -> Iterator[Step]:
    yield Step(h.RAIDS, "Declare any raids on AWACS, the Pact first, and fight them")
    if state.turn == SURPRISE_TURN:
        yield Step(h.STEALTH, "This turn nothing can intercept an F-19 that raids")
    for sector in SECTORS:
        if sector not in state.now.holders:
            yield Step(h.SUPERIORITY, f"Fight for the {sector}, and record who holds it")


def _attacking(state: State, side: Side, context: Context) -> Iterator[Step]:
    for sector in SECTORS if state.now.plans else ():
        if not from_state.holder(state, sector):
            yield Step(h.SUPERIORITY, f"Finish the fight for the {sector} first: it picks the loss table")
    yield Step(h.ASSETS, "Add or remove assets")
    if not state.chemicals:
        cost = "Placing a chemical asset costs every East German unit"
        yield Step(h.CHEMICALS, cost if side == "pact" else "NATO may not use chemicals yet")
    if markers := from_state.playable_support(state, side, context):
        yield Step(h.SUPPORT, f"Before any attack, place up to {counted(markers, 'support marker')}")
    else:
        yield Step(h.SUPPORT, f"{SIDES.titles[side]} has no support marker left to play this turn")
    yield Step(h.STRIKES, f"Place tactical air units, up to {MOST_STRIKING} a space, and roll their losses")
    yield Step(h.ATTACKS, "Make the land and air attacks, in any order. A unit attacks one space")


def _moving(state: State, side: Side, context: Context) -> Iterator[Step]:
    yield Step(
        h.INTERDICTION,
        f"{SIDES.titles[SIDES.enemy[side]]} first places interdiction, up to {MOST_INTERDICTING} a space",
    )
    yield Step(h.BREAKDOWNS, "Break down any divisions, and then move")
    lifts = max(0, printed.LIFTS_A_TURN(context) - state.now.used(side, "lift"))
    yield Step(h.TRANSPORT, f"Up to {counted(lifts, 'airborne unit')} may try to fly in")
    yield Step(h.CROWDING, f"At the end, eliminate any units over {MOST_IN_A_SPACE} in a space")


def _reinforcing(state: State, context: Context) -> Iterator[Step]:
    if not state.now.reinforced:
        yield Step(h.LAND_REINFORCEMENTS, "The Pact rolls, and both sides draw their reinforcements")
    yield Step(h.REPLACEMENTS, f"Each side may repair {printed.REPAIRS_A_TURN(context)} units")
    yield Step(h.LAND_REINFORCEMENTS, "Airborne units may arrive too, unless they were aborted this turn")
    if state.owes_end_roll:
        yield Step(h.VICTORY, f"Then roll: the game ends on {ENDS_ON[state.turn]} or more")
    elif state.turn == s.LAST_TURN:
        yield Step(h.VICTORY, "This is the last turn")
