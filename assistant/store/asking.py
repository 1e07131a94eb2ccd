"""Answering a request: the one call behind `assistant ask` and `assistant.ask`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import Field

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.reference import Reference
from assistant.core.ruling import Ruling
from assistant.core.values import Name, Value
from assistant.games import find_game, find_teaching
from assistant.store.database import Database, data_folder
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Context, Game


class _Request(Value):
    game: Name
    question: Name
    given: dict[str, Any] | None = Field(default=None)
    options: dict[str, Any] | None = Field(default=None)


def answer(data: object) -> Ruling[Any]:
    """Answers a request, using the owner's boards and charts and the options that the request names."""
    if not isinstance(data, dict):
        raise BadInput("", f"a request is an object with game, question and given, not {quote(data)}")
    request = _Request.parse(data)
    game = find_game(request.game)
    question = game.question(request.question).parse(request.given or {})
    return explained(question.ask(context_for(game, request.options)), game.id, request.options)


def explained(ruling: Ruling[Any], game: str, options: Mapping[str, Any] | None = None) -> Ruling[Any]:
    """Returns the ruling with explanations attached, so that its rules open when drawn in Jupyter."""
    return replace(ruling, explain=partial(_entry, game, options))


def reference_for(game: str, options: Mapping[str, Any] | None) -> Reference:
    return find_teaching(game).reference(context_for(find_game(game), options))


def _entry(game: str, options: Mapping[str, Any] | None, rule: str) -> str:
    return reference_for(game, options).about(rule)._repr_html_()


def context_for(game: Game, options: Mapping[str, Any] | None) -> Context[Any]:
    with in_field("options"):
        chosen = game.choose_options(options or {})
    return _user_data(data_folder()).context(game, chosen)


@cache
def _user_data(folder: Path) -> UserData:
    return UserData(Database(folder))
