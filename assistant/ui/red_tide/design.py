"""Puts the Red Tide views together."""

from assistant.core.words import number
from assistant.games.red_tide.events.course import OptionsChanged
from assistant.games.red_tide.state import State
from assistant.games.red_tide.west import GAME
from assistant.ui.dashboard import Design
from assistant.ui.games_view import GamesView
from assistant.ui.log_view import LogView
from assistant.ui.red_tide.civilians_view import CiviliansView
from assistant.ui.red_tide.combat_view import CombatView
from assistant.ui.red_tide.move_view import MoveView
from assistant.ui.red_tide.new_game import NewGame, opening
from assistant.ui.red_tide.score_view import ScoreView
from assistant.ui.red_tide.turn_view import TurnView
from assistant.ui.settings import Settings
from assistant.ui.view import Page, View


def _views(page: Page[State]) -> list[View[State]]:
    return [
        CombatView(page),
        MoveView(page),
        CiviliansView(page),
        ScoreView(page),
        TurnView(page),
        LogView(page, period=lambda state: f"Turn {state.turn}"),
        GamesView(page, NewGame(page), Settings(page, lambda options: OptionsChanged(options=options))),
    ]


def _status(state: State) -> str:
    when = "Game over" if state.over else f"Turn {state.turn} · step {state.step}"
    if state.options.simplified_victory:
        return f"{when} · {state.simplified_victory().orange_hexes_held} orange"
    return f"{when} · {number(state.points)}{' ± ?' if state.standing().answer.missing else ''} VP"


WEST = Design(GAME, _views, opening, _status)
