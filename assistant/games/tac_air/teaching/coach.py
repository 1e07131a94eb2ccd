"""The coach of the practice game. It plays both sides simply, and the learner rolls and chooses."""

from collections.abc import Sequence
from typing import Any

from assistant.core.dice import D6
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.words import listed, mixed
from assistant.games.tac_air.air.air_support import REACHES, AirSupport
from assistant.games.tac_air.air.events import FlightsSet, TrackAdvanced
from assistant.games.tac_air.battles.declaring import able_attackers, must_be_attacked, unit_fields
from assistant.games.tac_air.battles.events import Battle
from assistant.games.tac_air.battles.results import carry_out
from assistant.games.tac_air.combat.events import Rolled
from assistant.games.tac_air.combat.maneuver import Combat
from assistant.games.tac_air.combat.resolution import Fight
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.movement.map_moves import Prospect
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.setting_up.practice import BOMBING_FACTOR
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.events import AirStepReached
from assistant.games.tac_air.turn.preparation import Prepared, duties
from assistant.games.tac_air.turn.sequence import activity
from assistant.games.tac_air.units import NO_ATTACK
from assistant.wargame.counters.pieces import hexes_under
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.practice.lessons import Asked, Lesson, Roll, Tutor
from assistant.wargame.turn import Ended

_GO_ON = "Tap Next."
_READING = (
    "In a result, A is the attacker and D the defender, and the figure is the levels of disruption taken."
)
_PREPARING = {
    "removal": Step(
        "5.1", "Combat disrupts units, and five levels destroy one. Each may now roll to shed one."
    ),
    "reload": Step("5.2", "Air defence that is depleted now reloads."),
    "check": Step("5.4", "Before a side moves, its badly disrupted units flip to their non-moving side."),
}
# What the coach advises at each of a combat's decisions, by its rule.
_ADVICE = {
    "7.1.5.1": "The owner shares the levels out. A unit with two cannot attack, so spread them thinly.",
    "7.3.2": "A retreat saves a level of disruption, but gives up the hex. Tap your choice.",
}


def lesson(state: State, context: Context) -> Lesson:
    doing, side = activity(state.step), state.phasing
    if doing in _PREPARING:
        return _preparation(state, context, _PREPARING[doing])
    match doing:
        case "allocation":
            return _allocation(state, side)
        case "maneuver":
            return _move(state, context, side) or _attack(state, context)
        case "air":
            return _air(state, context)
        case "record" if state.is_decided:
            purpose = Step("8.2", "That was the last turn, so the score decides the game.")
            return Lesson(purpose, "See who has won.", deed=("End the game", Ended()), working=(_aim(state),))
        case "record":
            return Lesson(Step("8.1", "The turn is over."), _GO_ON, working=(_aim(state),))
    return Lesson(Step("3.0", "This step belongs to an optional rule, which the coach leaves out."), _GO_ON)


def _aim(state: State) -> Step:
    scenario = state.scenario
    return Step(
        "2.3",
        f"You play both sides. After turn {scenario.turns}, the winner is the side that was last in "
        f"most of the town's hexes: {listed(scenario.hexes)}. The Pact has {len(state.pact_town)}.",
    )


def _preparation(state: State, context: Context, purpose: Step) -> Lesson:
    if not (duty := next(iter(duties(state, context)), None)):
        is_first = state.when == state.sequence.start_of(1, state.options)
        return Lesson(purpose, f"No unit has that to do. {_GO_ON}", working=(_aim(state),) * is_first)
    unit, why = duty.unit, tuple(duty.why)
    if duty.change:
        deed = "Change the unit", Prepared.of({unit.id: None}, state, context)
        return Lesson(
            purpose, f"{duty.change.words(state.position)}.", deed=deed, working=why, target=unit.hex
        )
    roll = Roll(D6, lambda face: Prepared.of({unit.id: face}, state, context))
    return Lesson(purpose, f"Roll for {unit}.", roll=roll, working=why, target=unit.hex)


def _allocation(state: State, side: Side) -> Lesson:
    purpose, track = (
        Step("5.3", f"{SIDES.titles[side]} readies its air units, and gives them missions."),
        state.track(side),
    )
    if state.advanced_on.get(side) != state.turn and any(
        each.box in ("recovery", "refuel") for each in track
    ):
        plan = "A unit that has flown goes from Recovery to Refuel/Rearm, so it misses a turn."
        return Lesson(purpose, plan, deed=("Advance the track", TrackAdvanced.of(side, state)))
    if ready := [each.but(box="mission") for each in track if each.box == "ready" and not each.half_flight]:
        plan = f"Give the {ready[0].type} close air support. Against an opponent, you would keep that secret."
        return Lesson(purpose, plan, deed=("Give the mission", FlightsSet(side=side, flights=(ready[0],))))
    return Lesson(purpose, f"No other air unit is ready. {_GO_ON}")


def _move(state: State, context: Context, side: Side) -> Lesson | None:
    """Returns the next move toward the town. A recon unit stays clear of the enemy, to spot for aircraft."""
    distance, town, enemies = (
        context.board.grid.distance,
        state.scenario.hexes,
        state.position.enemy_hexes(side),
    )
    if any(when == (state.turn, state.step) for when in state.fought.values()):
        return None  # all movement comes before any combat (7.3)

    def gap(hex: Hex, others: Sequence[Hex]) -> int:
        return min((distance(hex, other) for other in others), default=0)

    for unit in state.position.units.values():
        if unit.side != side or not unit.hex or unit.moved_on == state.turn or unit.disruption >= NO_ATTACK:
            continue
        prospect = Prospect.of(unit, state, context)
        stops = {
            hex: cost
            for hex, cost in prospect.stops.items()
            if gap(hex, town) < gap(unit.hex, town) and (unit.kind != "recon" or gap(hex, enemies) > 1)
        }
        if stops and not prospect.objections:
            to = min(stops, key=lambda hex: (gap(hex, town), gap(hex, enemies), stops[hex]))
            why = (
                "where it can spot for aircraft"
                if unit.kind == "recon"
                else "in the town"
                if to in town
                else "near the town"
            )
            cost = f"Movement points: {mixed(stops[to])}. Entering or leaving an enemy zone adds one."
            return Lesson(
                Step(
                    "6.4",
                    f"{SIDES.titles[side]} moves its units, which pay for each hex. Combats come after.",
                ),
                f"Move {unit} from {unit.hex} to {to}, {why}.",
                deed=("Make the move", prospect.move(to)),
                working=(Step("6.4.5", cost),),
                path=(unit.hex, *prospect.path(to)),
            )
    return None


def _attack(state: State, context: Context) -> Lesson:
    purpose = Step(
        "7.3.1.2", "Every enemy whose zone of control a unit stands in must be attacked, if it can be."
    )
    able = {unit.id: able_attackers(unit, state, context) for unit in must_be_attacked(state, context)}
    if not able:
        return Lesson(purpose, f"No move or combat is left. {_GO_ON}")
    first = min(able, key=lambda id: len(able[id]))
    attackers, others = able.pop(first), able
    for theirs in others.values():  # each other enemy must be left a unit to attack it
        if attackers[1:] and all(unit in attackers for unit in theirs):
            attackers = [unit for unit in attackers if unit != theirs[0]]
    left_out = (id for id, theirs in others.items() if all(unit in attackers for unit in theirs))
    defenders = [state.position.unit(id) for id in (first, *left_out)]
    plan = f"Attack {listed(defenders)} with {listed(attackers)}."
    return _fight(purpose, plan, Combat, {"attackers": attackers, "defenders": defenders}, {}, state, context)


def _fight(
    purpose: Step,
    plan: str,
    question: type[Fight],
    forces: dict[str, list[UnitInPlay]],
    more: dict[str, Any],
    state: State,
    context: Context,
) -> Lesson:
    fight = question.parse(unit_fields(question, forces, state, context) | more)
    pieces: dict[str, tuple[int | None, ...]] = {
        name: tuple(unit.id for unit in units) for name, units in forces.items()
    }
    ruling, target = fight.ask(context), forces["defenders"][0].hex

    def rolled(face: int) -> Event:
        made = fight.but(roll=face)
        return carry_out(
            Rolled(question=question.name, given=made.as_json(), place=target),
            made,
            pieces,
            (),
            state,
            context,
        )[0]

    results = Step(
        "7.1.4",
        f"From the lowest roll up, the results are {', '.join(ruling.answer.results)}. {_READING}",
    )
    return Lesson(
        purpose,
        plan,
        roll=Roll(D6, rolled),
        working=(*ruling.steps, results),
        attackers=hexes_under(forces.get("attackers", ())),
        target=target,
    )


def _flying(state: State) -> Side | None:
    """Returns the first side that has an air unit on a mission."""
    sides = (state.first, SIDES.enemy[state.first])
    return next((side for side in sides if any(each.box == "mission" for each in state.track(side))), None)


def _air(state: State, context: Context) -> Lesson:
    if not (side := _flying(state)):
        skip = AirStepReached(turn=state.turn, step="record")
        purpose = Step("3.3", "The Air Phase has ten rounds, in which aircraft fly in, fight and fly out.")
        return Lesson(purpose, "No aircraft is left to fly.", deed=("End the Air Phase", skip))
    distance, units = context.board.grid.distance, state.position.units.values()
    spotted = [
        (distance(spotter.hex, unit.hex), spotter, unit)
        for spotter in units
        if spotter.hex and spotter.side == side and spotter.kind == "recon" and not spotter.disruption
        for unit in units
        if unit.hex and unit.side != side and distance(spotter.hex, unit.hex) <= REACHES["das_recon"][2]
    ]
    if not spotted:
        return _landing(state, side, "No target is spotted, so the air unit flies home.")
    town = state.scenario.hexes
    hexes, spotter, target = max(spotted, key=lambda each: (each[2].hex in town, each[2].disruption))
    return _fight(
        Step(
            "7.5",
            f"{SIDES.titles[side]}'s air unit flies to an enemy that a friend has spotted, and attacks it.",
        ),
        f"Strike {target} in {target.hex}, which {spotter.counter.name} spots.",
        AirSupport,
        {"defenders": [target]},
        {"attackers": [{"factor": BOMBING_FACTOR}], "distance": hexes},
        state,
        context,
    )


def _landing(state: State, side: Side, plan: str) -> Lesson:
    landed = tuple(each.but(box="recovery") for each in state.track(side) if each.box == "mission")
    purpose = Step("4.7.2", "An air unit that leaves by its own edge goes to the Recovery box.")
    return Lesson(purpose, plan, deed=("Land the air unit", FlightsSet(side=side, flights=landed)))


def follow_up(before: State, context: Context, event: Event) -> Lesson | None:
    question = {each.name: each for each in (Combat, AirSupport)}.get(getattr(event, "question", ""))
    if not (isinstance(event, Battle) and question):
        return None
    fight = question.parse(event.given)
    rolled = Rolled(**{name: getattr(event, name) for name in Rolled.model_fields})
    pieces, choices = event.pieces, event.choices
    if not (decision := carry_out(rolled, fight, pieces, choices, before, context)[1]):
        side = _flying(before) if question is AirSupport else None
        return _landing(before, side, "An air unit attacks only once, and then flies home.") if side else None
    return Lesson(
        Step("7.1.5", "The result is now carried out."),
        _ADVICE.get(
            decision.rule, "A unit may take the emptied hex. Move one in, if it is part of the town."
        ),
        asked=Asked(
            decision, lambda key: carry_out(rolled, fight, pieces, (*choices, key), before, context)[0]
        ),
        attackers=tuple(option.hex for option in decision.options if option.hex),
    )


TUTOR = Tutor(lesson, follow_up)
