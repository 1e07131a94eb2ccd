"""The coach of the practice game: what this step is for, what to predict, and what happens next."""

from dataclasses import dataclass

from assistant.core.ruling import Step
from assistant.core.words import counted, listed
from assistant.games.red_tide import from_state
from assistant.games.red_tide.civilians.fleeing import Home
from assistant.games.red_tide.civilians.steps import markers_moved, markers_placed
from assistant.games.red_tide.combat.combat_results import attack_table
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.teaching import plans
from assistant.games.red_tide.teaching.drills import attacks, flights, paths
from assistant.games.red_tide.turn.sequence import activity, phase
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.practice.lessons import Lesson
from assistant.wargame.teaching import Task

LONGEST_PATH = 6  # the longest path, in hexes, that a learner is asked to add up
CITIES_OFFERED = 5


@dataclass(frozen=True, kw_only=True)
class AttackLesson(Lesson):
    assault: plans.Assault  # the attack to roll


def lesson(state: State, context: Context) -> Lesson:
    side = phase(state.step)
    match activity(state.step, state.nato_order):
        case "movement":
            return _movement(state, context, side)
        case "combat":
            return _combat(state, context, side)
        case "placement":
            return _placement(state, context)
        case "flight":
            return _flight(state, context)
        case "choice":
            purpose = "The Pact must always move first, but NATO may attack first and then move away."
            return Lesson(Step("4.0", purpose), "Choose. Moving first brings more units into the attack.")
        case "strike":
            purpose = (
                f"Here {SIDES.names[side]} would bomb airfields, bridges and factories, or use nuclear "
                "weapons."
            )
            return Lesson(Step("14.3", purpose), "The practice game has no air units, so go on.")
    purpose = "Here air units return to base, and degraded units may be rebuilt for victory points."
    return Lesson(Step("20.0", purpose), "The coach rebuilds nothing, so go on.")


def _movement(state: State, context: Context, side: Side) -> Lesson:
    aim = "to close with NATO and take its cities" if side == "pact" else "to block the Pact and strike back"
    purpose = Step(
        "6.0", f"Now {SIDES.names[side]} moves, {aim}. Each unit pays for every hex that it enters."
    )
    moved = {
        unit.hex
        for unit in state.position.units.values()
        if unit.side == side and unit.moved_on_turn == state.turn
    }
    short = [march for march in plans.marches(state, context, side) if _is_plain(march)]
    if short and len(moved) < (2 if (side, state.turn) == ("pact", 1) else 1):
        march = max(short, key=lambda each: (len(paths.path_drill(each.move, context).rules), len(each.path)))
        start = march.units[0].hex
        return Lesson(
            purpose,
            f"Send the {listed(march.units)} {f'from {start}' if start else 'onto the map,'} to "
            f"{march.path[-1]}.",
            (Task("paths", 1, paths.path_drill(march.move, context)),),
            ("Make the move", march.event(state, context)),
            path=(start, *march.path) if start else march.path,
        )
    if rest := plans.all_marches(state, context, side):
        return Lesson(purpose, "The other units move in the same way.", deed=("Move the others", rest))
    return Lesson(purpose, "Every unit is where it wants to be.")


def _is_plain(march: plans.March) -> bool:
    return len(march.path) <= LONGEST_PATH and not march.move.airmobile


def _combat(state: State, context: Context, side: Side) -> Lesson:
    purpose = Step(
        "10.0",
        f"Now {SIDES.names[side]} may attack {SIDES.names[SIDES.enemy[side]]}'s units beside its own: "
        f"find the odds, shift the column, and roll {attack_table(context, side).dice.name}.",
    )
    assault = plans.best_assault(state, context, side)
    if assault is None:
        return Lesson(purpose, "No attack is left at even odds or better.")
    hexes = tuple(dict.fromkeys(unit.hex for unit in assault.attackers if unit.hex))
    predictions = (
        Task("odds", 1, attacks.odds_drill(assault.combat, context)),
        Task("shifts", 1, attacks.column_drill(assault.combat, context)),
    )
    plan = f"Attack {assault.target} from {listed(hexes)}."
    return AttackLesson(purpose, plan, predictions, attackers=hexes, target=assault.target, assault=assault)


def _placement(state: State, context: Context) -> Lesson:
    purpose = Step(
        "8.1", "Civilians now flee from the city nearest to the Pact's advance, and will jam the roads."
    )
    if not (fled := markers_placed(state, context)):
        return Lesson(purpose, "No more markers are placed this turn.")
    board, deed = context.board, (f"Place {counted(len(fled.cities), 'marker')}", fled)
    question = from_state.civilians(state, board, ())
    answer = question.ask(context).answer
    if question.exodus:
        return Lesson(purpose, "A mass exodus places every spare marker.", deed=deed)

    units = tuple(unit for unit in question.pact_units if board.hexes[unit.hex].country == "west_germany")
    near = sorted(
        (city for city in board.cities if city.country == "west_germany"),
        key=lambda city: (
            city.name not in answer.cities,
            min(board.grid.distance(city.hex, unit.hex) for unit in units),
        ),
    )
    homes = tuple(
        Home(
            name=city.name,
            hex=city.hex,
            country="west_germany",
            ever_occupied=state.record(city).ever_occupied,
            nuked=state.record(city).nuked,
        )
        for city in near[: max(CITIES_OFFERED, len(answer.cities))]
    )
    drill = flights.flight_drill(question.but(pact_units=units, cities=homes, occupied=(), nuked=()), context)
    return Lesson(
        purpose, "Count the hexes from the Pact's units to each city.", (Task("civilians", 1, drill),), deed
    )


def _flight(state: State, context: Context) -> Lesson:
    purpose = Step("8.4", "NATO now moves every marker of civilians one hex to the west.")
    if not (moved := markers_moved(state, context)):
        return Lesson(purpose, "No marker is left to move.")
    return Lesson(purpose, "They ignore terrain and zones of control.", deed=("Move the markers", moved))
