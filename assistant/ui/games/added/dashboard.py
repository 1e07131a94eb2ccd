"""What a game from a rules file brings to its dashboard."""

from assistant.core.words import number
from assistant.games.added.state import State
from assistant.games.added.turn import Begun
from assistant.ui.framework.tabs import SCORE, TURN
from assistant.ui.play.open_game import OpenGame
from assistant.ui.specs import DashboardSpec
from assistant.wargame.game import Game

VIEWS = {
    TURN: ".turn_view:AddedTurnView",
    SCORE: ".score_view:AddedScoreView",
}


def _status(open_game: OpenGame[State]) -> str:
    state = open_game.state
    return f"Turn {state.turn} · step {state.step} · {number(state.standing().answer.points)} VP"


def spec(game: Game) -> DashboardSpec[State]:
    return DashboardSpec(
        game,
        VIEWS,
        opening=lambda open_game: Begun.parse({"options": open_game.game.start.options}),
        status=_status,
    )
