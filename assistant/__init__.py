"""Tabletop Assistant: odds, movement and points for paper wargames, with the rule for each.

The names in `__all__`, here and in the modules `lab`, `red_tide` and `widgets`, are the whole public API.
The sub-packages are internal.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from assistant.core.errors import BadInput
from assistant.core.house_rules import HouseRules
from assistant.core.ruling import Ruling

if TYPE_CHECKING:
    from panel.viewable import Viewable

    from assistant.core.reference import RuleEntries

__all__ = ["BadInput", "HouseRules", "Ruling", "ask", "dashboard", "explain", "house_rules", "questions"]


def ask(
    game: str,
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
    """
    from assistant.store.asking import answer

    request = {"game": game, "question": question, "given": {**(given or {}), **fields}}
    return answer({**request, "options": options, "house_rules": house_rules})


def house_rules(game: str, name: str, /, **charts: Mapping[Any, Any]) -> HouseRules:
    """Makes a named set of house rules and keeps it, or with no charts, returns the kept set of that name.

    Each keyword is a chart, such as `results`, `terrain`, `shifts` or `dice`. Under it come a row's heading
    and a column's, in either order, and then the value: `results={"3:1": {6: "DE"}}`. The set replaces any
    kept set of the same name, and the dashboard shows it in Charts. Raises `BadInput`.
    """
    from assistant.games import find_game
    from assistant.store.asking import keep_house_rules

    return keep_house_rules(find_game(game), name, charts)


def questions(game: str) -> dict[str, str]:
    """Returns the name of each question that the game answers, with what the question is for."""
    from assistant.games import find_game

    return {question.name: question.__doc__ or "" for question in find_game(game).questions}


def explain(game: str, query: str = "") -> "RuleEntries":
    """Returns the reference's entries for a rule number or some words. They print, and draw in Jupyter."""
    from assistant.store.asking import reference_for

    return reference_for(game, None).search(str(query))


def dashboard(game: str = "red-tide-west") -> "Viewable":
    """Returns the dashboard for a Jupyter cell. It shares its saved games with the `assistant` command."""
    from assistant.ui.notebooks.dashboard import notebook_dashboard

    return notebook_dashboard(game)
