"""Fills in questions from a saved game's state, so that the players need not enter what it knows."""

from collections.abc import Callable
from dataclasses import replace

from assistant.core.errors import BadInput, quote
from assistant.core.ruling import Question
from assistant.core.values import did_you_mean
from assistant.games.iron_tide.battles.asking import AIM, aimed
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.pieces import questions
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import DATES
from assistant.wargame.counters.pieces import unit_named
from assistant.wargame.filling import Fields, Filled, Pointers, fields_of, taken_by


def on_record(state: State, context: Context) -> Fields:
    """Returns the facts that the saved game settles for any question that has a field for them."""
    is_clear = state.is_clear(context)
    weather = {} if is_clear is None else {"clear": is_clear, "clear_am_turn": is_clear}
    return weather | {
        "turn": state.turn,
        "drawn": state.drawn,
        "german_bridges": state.german_bridges,
        "meuse_crossed": state.meuse_crossed,
        "allied_losses": state.allied_losses,
    }


_ABOUT_A_UNIT: dict[str, Callable[[UnitInPlay, State, Context], Question]] = {
    "reach": questions.reach_of,
    "supply-line": questions.supply_line_of,
    "reserve": questions.reserve_of,
    "replacement": questions.replacement_of,
}


def fill(question: type[Question], state: State, context: Context, given: Fields) -> Filled:
    """Returns the question's fields: those given, and for the rest what the saved game knows."""
    given = dict(given)
    if type(turn := given.get("turn")) is int and 1 <= turn <= len(DATES):
        state = state.but(turn=turn)  # so that the weather is that turn's
    known = on_record(state, context) | {"side": state.stage.side}
    match question.name:
        case "combat" | "outlook" if given.keys() & AIM.keys():
            filled = aimed(state, context, given, may_draw=question.name == "outlook")
            return replace(filled, fields=taken_by(question, known | filled.fields) | given)
        case name if name in _ABOUT_A_UNIT and "unit" in given:
            known = fields_of(
                _ABOUT_A_UNIT[name](unit_named(given.pop("unit"), state.position), state, context)
            )
        case "phase":
            known = fields_of(state.due)
        case "fuel":
            known = fields_of(state.fuel)
        case "victory":
            known = fields_of(state.victory)
        case "entry":
            known["owed"] = state.due.owed
        case "replacement":
            known |= state.replacements_taken(given.get("side", known["side"]))
        case "construction" if "site" in given:
            if not isinstance(name := given.pop("site"), str) or name not in state.sites:
                hint = did_you_mean(str(name), list(state.sites))
                raise BadInput("site", f"no work is under way at {quote(name)}{hint}")
            site = state.sites[name]
            known |= {"side": site.side, "work": site.work, "phases_done": site.phases}
    return Filled(taken_by(question, known) | given, context)


POINTERS: Pointers = {
    "combat": AIM,
    "outlook": AIM,
    **{name: {"unit": "The name or the id of a unit in the game."} for name in _ABOUT_A_UNIT},
    "construction": {"site": "The name of a site where work is under way."},
}
