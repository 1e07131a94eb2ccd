"""Fills in questions from a saved game's state, so that the players need not enter what it knows."""

from assistant.core.errors import BadInput, quote
from assistant.core.ruling import Note, Question
from assistant.games.tac_air.battles.declaring import (
    Forces,
    able_attackers,
    breaches,
    left_to_the_players,
    unit_fields,
    unit_in,
)
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.facts import in_play
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.pieces.filling import ABOUT_A_COUNTER, about
from assistant.games.tac_air.setting_up.obstacles import for_a_move_from, with_obstacles
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.weather import Sky
from assistant.wargame.filling import Fields, Filled, Pointers, fields_of, one_of
from assistant.wargame.pact_and_nato import SIDES


def weather(state: State) -> Fields:
    """Returns what this turn's weather roll depends on: the month, the turn and the last turn's sky."""
    before = state.skies.get(state.turn - 1, Sky())
    month = {"month": state.month} if state.month else {}
    return month | {"turn": state.turn, "had_fog": before.fog, "had_clouds": before.clouds}


def _named(field: str, each: object, state: State, context: Context) -> UnitInPlay:
    """Returns the unit in play that a pointer names by its hex or its id."""
    if type(each) is not int:
        return unit_in(context.board.grid.read(each, field), state, field)
    if not ((unit := state.position.units.get(each)) and unit.is_in_play):
        raise BadInput(field, f"no unit in play has the id {each}")
    return unit


def _pointed_at(question: type[Question], state: State, context: Context, given: Fields) -> Forces:
    """Returns the units that a combat's pointers name, and takes those pointers out of `given`."""

    def several(field: str) -> list[UnitInPlay]:
        if not isinstance(names := given.pop(field, ()), list | tuple):
            raise BadInput(field, f"must be a list of hexes or ids, not {quote(names)}")
        return list(dict.fromkeys(_named(field, each, state, context) for each in names))

    target = _named("target", given.pop("target"), state, context)
    if question.name != "combat":
        return {"defenders": [target]}
    attackers = several("units") if "units" in given else able_attackers(target, state, context)
    if any(unit.side == target.side for unit in attackers):
        raise BadInput("units", "a unit cannot attack its own side")
    if not (attackers or "attackers" in given):
        raise BadInput("units", f"no unit beside {target.counter.name} can attack it (7.3.1.3)")
    guns = several("artillery")
    if any(gun.kind != "artillery" for gun in guns):
        raise BadInput("artillery", "only artillery fires indirectly (11.3.2)")
    return {
        "attackers": [] if "attackers" in given else attackers,
        "defenders": [target],
        "attacker_artillery": [gun for gun in guns if gun.side != target.side],
        "defender_artillery": [gun for gun in guns if gun.side == target.side],
    }


def fill(question: type[Question], state: State, context: Context, given: Fields) -> Filled:
    """Returns the question's fields: those given, and for the rest what the saved game knows."""
    given, state = dict(given), state.but(options=context.options)
    if type(turn := given.get("turn")) is int:
        state = state.but(turn=turn)  # so that the sky before it is the right one
    known: Fields = {**dict(state.sky), "turn": state.turn, "air_round": state.air_round}
    notes: tuple[Note, ...] = ()
    if question.name in ABOUT_A_COUNTER and "counter" in given:
        unit = _named("counter", given.pop("counter"), state, context)
        known = fields_of(about(question.name, unit, state, context))
        return Filled(known | given, with_obstacles(context, state, unit.side))
    match question.name:
        case "combat" | "air-support" if "target" in given:
            forces = _pointed_at(question, state, context, given)
            known |= unit_fields(question, forces, state, context)
            broken = breaches(forces, state, context) if question.name == "combat" else ()
            notes = tuple(
                Note(each.rule, each.text) for each in (*broken, *left_to_the_players(forces, context))
            )
        case "reach" if "from" in given:
            context, notes = for_a_move_from(context.board.grid.read(given["from"], "from"), context, state)
        case "weather":
            known = weather(state)
        case "tally":
            known = fields_of(state.tally)
        case "victory" if not given:
            return Filled({}, context, ruling=state.standing(context))
        case "victory":
            known = {"scenario": state.scenario_number}
        case "readiness" if "side" in given or "flights" not in given:
            known = {"flights": state.track(one_of(SIDES, given.pop("side", state.phasing), "side"))}
    return Filled(
        {name: known[name] for name in in_play(context.options, question, known)} | given, context, notes
    )


_TARGET = {"target": "The defender's hex, or its id."}
POINTERS: Pointers = {
    **ABOUT_A_COUNTER,
    "combat": _TARGET
    | {
        "units": "The attackers' hexes or ids. By default, every unit beside the target that can attack it.",
        "artillery": "The hexes or ids of both sides' artillery that fires.",
    },
    "air-support": _TARGET,
    "readiness": {"side": "The side whose track it is."},
}
