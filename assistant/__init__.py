"""Tabletop Assistant: odds, movement and points for paper wargames, with the rule for each.

The names in `__all__`, here and in the modules `lab`, `red_tide` and `widgets`, are the whole public API.
The sub-packages are internal.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling

if TYPE_CHECKING:
    from panel.viewable import Viewable

    from assistant.core.reference import RuleEntries

__all__ = ["BadInput", "Ruling", "ask", "dashboard", "explain", "questions"]


def ask(
    game: str,
    question: str,
    given: Mapping[str, Any] | None = None,
    /,
    *,
    options: Mapping[str, Any] | None = None,
    **fields: Any,
) -> Ruling[Any]:
    """Asks one of a game's questions, with its fields in `given`, as keywords, or both. Raises `BadInput`."""
    from assistant.store.asking import answer

    return answer(
        {"game": game, "question": question, "given": {**(given or {}), **fields}, "options": options}
    )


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
