"""Fills in questions from a saved game's state, so that the players need not enter what it knows."""

from collections.abc import Iterable

from assistant.core.fields import option_of
from assistant.core.ruling import Question
from assistant.core.values import Value
from assistant.games.tac_air.options import Context, Options
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.weather import Sky
from assistant.wargame.filling import Fields, Filled, Pointers, fields_of, one_of
from assistant.wargame.pact_and_nato import SIDES


def in_play(options: Options, model: type[Value], names: Iterable[str]) -> list[str]:
    """Returns those of the names that are fields of the model, and that the options use."""
    fields = model.model_fields
    return [name for name in names if name in fields and options.uses(option_of(fields[name]))]


def weather(state: State) -> Fields:
    """Returns what this turn's weather roll depends on: the month, the turn and the last turn's sky."""
    before = state.skies.get(state.turn - 1, Sky())
    month = {"month": state.month} if state.month else {}
    return month | {"turn": state.turn, "had_fog": before.fog, "had_clouds": before.clouds}


def fill(question: type[Question], state: State, context: Context, given: Fields) -> Filled:
    """Returns the question's fields: those given, and for the rest what the saved game knows."""
    given, state = dict(given), state.but(options=context.options)
    if type(turn := given.get("turn")) is int:
        state = state.but(turn=turn)  # so that the sky before it is the right one
    known: Fields = {**dict(state.sky), "turn": state.turn, "air_round": state.air_round}
    match question.name:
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
    return Filled({name: known[name] for name in in_play(context.options, question, known)} | given, context)


POINTERS: Pointers = {"readiness": {"side": "The side whose track it is."}}
