"""Fills in questions from a saved game, so that a caller need not give what its position shows."""

from assistant.core.errors import BadInput
from assistant.core.ruling import Note, Question
from assistant.games.added.battles.declaration import Orders, able_to_attack, combat_of, warnings
from assistant.games.added.movement.reach import Reach, start_of
from assistant.games.added.state import AddedContext, State
from assistant.wargame.counters.pieces import unit_named
from assistant.wargame.filling import Fields, Filled, Pointers, fields_of, taken_by

_UNIT = {"unit": "The name or the id of a unit in the game."}
POINTERS: Pointers = {
    "combat": {
        "hex": "The attacked hex, which gives the defenders and the terrain.",
        "units": "The names or the ids of the attackers. By default, every enemy beside that hex.",
    },
    "reach": _UNIT,
    "move": _UNIT,
}


def fill(question: type[Question], state: State, context: AddedContext, given: Fields) -> Filled:
    """Returns the question's fields: those given, and for the rest what the saved game knows."""
    given = dict(given)
    known: Fields = {"side": state.phasing} if question.name == "combat" else {}
    notes: tuple[Note, ...] = ()
    if question.name == "combat" and given.keys() & POINTERS["combat"].keys():
        orders = _orders(given.pop("hex", None), given.pop("units", None), state, context)
        known = fields_of(combat_of(orders, state, context))
        notes = tuple(Note(each.rule, each.text) for each in warnings(orders, state, context))
    elif question.name in ("reach", "move") and "unit" in given:
        unit = unit_named(given.pop("unit"), state.position)
        known = {"allowance": unit.face.movement}
        if question.name == "reach":
            known = fields_of(Reach.of(unit.but(hex=start_of(unit)), state.position))
        known["class"] = unit.counter.movement_class if state.rules.movement.classes else None
        return Filled(known | given, context)
    return Filled(taken_by(question, known) | given, context, notes)


def _orders(typed: object, units: object, state: State, context: AddedContext) -> Orders:
    if typed is None:
        raise BadInput("hex", "this is needed, to say where the units attack")
    hex = context.board.grid.read(typed, "hex")
    if units is not None:
        names = units if isinstance(units, list | tuple) else [units]
        attackers = [unit_named(each, state.position, "units") for each in names]
    elif not (attackers := able_to_attack(hex, state, context)):
        raise BadInput("hex", f"{hex} holds no unit that has an enemy beside it")
    return Orders.parse({"hex": hex, "units": [unit.id for unit in attackers]})
