"""Tabletop Assistant: odds, movement and points for paper wargames, with the rule for each.

The names in `__all__`, here and in the modules `lab`, `red_tide` and `widgets`, are the whole public API.
The sub-packages are internal.
"""

from collections.abc import Mapping
from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING, Any

from assistant.core.errors import BadInput
from assistant.core.house_rules import HouseRules
from assistant.core.ruling import Ruling

if TYPE_CHECKING:
    from pandas import DataFrame
    from panel.viewable import Viewable

    from assistant.api.description import Description
    from assistant.api.loaded_game import LoadedGame
    from assistant.api.methods import Rules
    from assistant.core.reference import RuleEntries

__all__ = [
    "BadInput",
    "HouseRules",
    "LoadedGame",
    "Ruling",
    "ask",
    "dashboard",
    "describe",
    "explain",
    "house_rules",
    "load",
    "practice",
    "questions",
    "rules",
    "saved_games",
]
_MODULES = ("lab", "red_tide", "widgets")


def ask(
    game: "str | LoadedGame",
    question: str,
    given: Mapping[str, Any] | None = None,
    /,
    *,
    options: Mapping[str, Any] | None = None,
    house_rules: HouseRules | str | Mapping[str, Any] | None = None,
    **fields: Any,
) -> Ruling[Any]:
    """Asks one of a game's questions, with its fields in `given`, as keywords, or both. Raises `BadInput`.

    `house_rules` is a set that `assistant.house_rules` returned, a kept set's name, or changes by chart.
    A loaded game answers as its own `ask` does.
    """
    from assistant.api.game_questions import answer_from, named_fields
    from assistant.store.asking import answer

    fields = named_fields(given or {}, "given") | fields
    if not isinstance(game, str) and hasattr(game, "_rules"):
        return answer_from(game, question, fields, options, house_rules)
    request = {"game": game, "question": question, "given": fields}
    return answer({**request, "options": options, "house_rules": house_rules})


def house_rules(game: "str | LoadedGame", name: str, /, **charts: Mapping[Any, Any]) -> HouseRules:
    """Makes a named set of house rules and keeps it, or with no charts, returns the kept set of that name.

    Each keyword is a chart, such as `results`, `terrain`, `shifts` or `dice`. Under it come a row's heading
    and a column's, in either order, and then the value: `results={"3:1": {6: "DE"}}`. The set replaces any
    kept set of the same name, and the dashboard shows it in Charts. Raises `BadInput`.
    """
    from assistant.api.game_questions import rules_of
    from assistant.store.asking import keep_house_rules

    return keep_house_rules(rules_of(game), name, charts)


def questions(game: "str | LoadedGame") -> dict[str, str]:
    """Returns the name of each question that the game answers, with what the question is for."""
    from assistant.api.game_questions import rules_of

    return {question.name: question.__doc__ or "" for question in rules_of(game).questions}


def rules(game: str) -> "Rules":
    """Returns an object whose methods are the game's questions: `rules("tac-air").air_combat(...)`.

    In Jupyter, Tab lists the methods and their fields, and `?` shows the allowed values and an example.
    """
    from assistant.api.methods import questions_of

    return questions_of(game)


def describe(game: "str | LoadedGame", question: str) -> "Description":
    """Returns a question's fields, their allowed values, its answer and an example, as text to read."""
    from assistant.api.description import description
    from assistant.api.game_questions import rules_of

    return description(rules_of(game), rules_of(game).question(question))


def explain(game: str, query: str = "") -> "RuleEntries":
    """Returns the reference's entries for a rule number or some words. They print, and draw in Jupyter."""
    from assistant.store.asking import owners_shelf, reference_for

    return reference_for(owners_shelf().named(game), None).search(str(query))


def dashboard(game: str = "red-tide-west") -> "Viewable":
    """Returns the dashboard for a Jupyter cell. It shares its saved games with the `assistant` command."""
    from assistant.store.asking import owners_shelf
    from assistant.ui.notebooks.dashboard import notebook_dashboard

    return notebook_dashboard(owners_shelf().named(game))


def saved_games() -> "DataFrame":
    """Returns a row for each saved game, the last played first: `name`, `game`, `played`, `is_what_if`."""
    from assistant.api.loading import listed_games

    return listed_games()


def load(
    name_or_path: str | PathLike[str], game: str | None = None, *, seat: str | None = None
) -> "LoadedGame":
    """Opens a saved game by its name, or an exported file by its path. Nothing stored is changed.

    `game` is the id of its title, such as "tac-air", for when games of two titles have the same name.
    Secrets are withheld, except those of `seat`, which is a side or "both". Raises `BadInput`.
    """
    from assistant.api.loading import load_game

    return load_game(name_or_path, game, seat)


def practice(game: str, *, larger: bool = False) -> "LoadedGame":
    """Returns the start of a practice game, which is not saved and uses nothing that you have entered.

    Red Tide West's has made-up counters and city values. Iron Tide's and Tac Air's have made-up terrain,
    counters and charts. An added game's has the set-up of its rules file. Any other title's is a new game
    with no counters.

    With `larger`, it is Red Tide West's scenario of six turns and 60 counters. Raises `BadInput`.
    """
    from assistant.api.loading import practice_game

    return practice_game(game, larger)


def __getattr__(name: str) -> Any:
    """Imports `LoadedGame` or a public module on its first use, so that `import assistant` stays quick."""
    if name in _MODULES:
        return import_module(f"{__name__}.{name}")
    if name == "LoadedGame":
        return import_module(f"{__name__}.api.loaded_game").LoadedGame
    raise AttributeError(f"module 'assistant' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, *_MODULES]
