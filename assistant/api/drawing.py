"""A loaded game as Jupyter draws it: its standing, and its maps."""

from typing import Any

from htpy import div, p

from assistant.core.words import capital, number
from assistant.ui.specs import find_spec
from assistant.ui.views.log.chronicle import Atlas, PlayedGame, Scene
from assistant.ui.views.log.maps import present_maps


def where_it_stands(game: PlayedGame[Any]) -> str:
    state = game.line[-1].state
    return "Game over" if state.over else str(state.sequence.describe(state, state.when))


def tally(game: PlayedGame[Any]) -> str:
    """Returns the score in a few words, such as "Victory points: 68"."""
    standing = game.standing(game.line[-1])
    figures = [
        f"{game.game.sides[side]} {number(figure)}" if len(standing.figures) > 1 else number(figure)
        for side, figure in standing.figures.items()
    ]
    return f"{standing.measure}: {', '.join(figures) or 'not counted'}"


def drawn(game: PlayedGame[Any]) -> str:
    atlas = game.chronicle.atlas
    if not atlas and (terrain := find_spec(game.game).board_picture):
        atlas = Atlas(terrain, lambda state, context: Scene((), ()), "")
    last = game.line[-1]
    standing = game.standing(last)
    about = [game.name, game.game.title, where_it_stands(game)]
    about += [last.state.made_up] if last.state.practice else []
    is_estimated = any(board.reconstruction for board in game.context(last).boards.values())
    # The classes keep MathJax away from dollar signs in the names that players type.
    return str(
        div(".tex2jax_ignore.mathjax_ignore")[
            p(style="margin:0")[" · ".join(about)],
            p(style="margin:0;font-size:1.3em;font-weight:700")[tally(game)],
            p[capital(standing.headline), "" if standing.is_final else " (as if the game ended here)"],
            present_maps(game, atlas) if atlas else None,
            p["The board is a reconstruction. The printed map is the truth."] if is_estimated else None,
        ]
    )
