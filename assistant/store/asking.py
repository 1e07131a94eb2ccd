"""Answering a request: the one call behind `assistant ask` and `assistant.ask`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import Field

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.house_rules import HouseRules
from assistant.core.reference import Reference
from assistant.core.ruling import Ruling
from assistant.core.values import Name, Value
from assistant.games import find_game, find_teaching
from assistant.store.database import Database, data_folder
from assistant.store.user_data.shelf import Shelf, game_from
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Context, Game

_UNNAMED = "Unnamed set"


class _Request(Value):
    game: Name
    question: Name
    given: dict[str, Any] | None = Field(default=None)
    options: dict[str, Any] | None = Field(default=None)
    house_rules: Any = None


def answer(data: object) -> Ruling[Any]:
    """Answers a request, using the owner's boards and charts, and the request's options and house rules."""
    if not isinstance(data, dict):
        raise BadInput("", f"a request is an object with game, question and given, not {quote(data)}")
    request = _Request.parse(data)
    game = owners_shelf().named(request.game)
    question = game.question(request.question).parse(request.given or {})
    context = context_for(game, request.options, request.house_rules)
    return explained(question.ask(context), game, request.options)


def owners_shelf() -> Shelf:
    """Returns the shelf of the data folder that is in use."""
    return _user_data(data_folder()).shelf


def explained(ruling: Ruling[Any], game: Game, options: Mapping[str, Any] | None = None) -> Ruling[Any]:
    """Returns the ruling with explanations attached, so that its rules open when drawn in Jupyter."""
    return replace(ruling, explain=partial(_entry, game.id, game.rules_file, options))


def reference_for(game: Game, options: Mapping[str, Any] | None) -> Reference:
    return find_teaching(game).reference(context_for(game, options))


def _entry(id: str, rules_file: str, options: Mapping[str, Any] | None, rule: str) -> str:
    game = game_from(rules_file) if rules_file else find_game(id)
    return reference_for(game, options).about(rule)._repr_html_()


def context_for(game: Game, options: Mapping[str, Any] | None, house_rules: object = None) -> Context[Any]:
    """Returns the owner's boards and charts, with these options, under house rules given in any form."""
    with in_field("options"):
        chosen = game.choose_options(options or {})
    return game.under(house_rules_for(game, house_rules), _user_data(data_folder()).context(game, chosen))


def house_rules_for(game: Game, given: object) -> HouseRules | None:
    """Returns the house rules that are given as a set, as a kept set's name, or as plain data."""
    if given is None or isinstance(given, HouseRules):
        return given
    with in_field("house_rules"):
        if isinstance(given, str):
            return _user_data(data_folder()).house_rules(game).named(given)
        if not isinstance(given, Mapping):
            raise BadInput(
                "", f"must be a set's name, or an object with changes by chart, not {quote(given)}"
            )
        charts = dict(given)
        name = charts.pop("name", _UNNAMED)
        if "changes" in charts:
            return HouseRules.parse({"name": name, **charts})
        return HouseRules.written(name, game.figures, charts)


def keep_house_rules(game: Game, name: str, charts: Mapping[str, Any]) -> HouseRules:
    """Checks these changes and keeps them under the name. With none, returns the set that has the name."""
    user_data = _user_data(data_folder())
    if not charts:
        return user_data.house_rules(game).named(name)
    rules = HouseRules.written(name, game.figures, charts)
    rules.laid_over(context_for(game, None).charts, game.figures)
    user_data.house_rules(game).keep(rules)
    return rules


@cache
def _user_data(folder: Path) -> UserData:
    return UserData(Database(folder))
