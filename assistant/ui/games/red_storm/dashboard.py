"""Declares the Red Storm dashboard: its views, its first event and its header."""

from pathlib import Path

from assistant.games.red_storm.practice import practice_game
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.events import Started
from assistant.games.red_storm.victory.cities import STARTING_CITIES
from assistant.ui.framework.tabs import AIR, CHARTS, LAB, LOG, MOVE, ROSTER, SCORE, TURN
from assistant.ui.games.red_storm.tabs import ATTACK, COACH, STRIKE
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.part import Practice
from assistant.ui.specs import DashboardSpec
from assistant.wargame.game import Event, Game


def _opening(open_game: OpenGame[State]) -> Event:
    cities = open_game.user_data.recall(open_game.game.id, STARTING_CITIES)  # even if a practice game is open
    return Started.parse({"options": open_game.context.options, "cities": cities})


VIEWS = {
    ATTACK: ".combat.attack_view:AttackView",
    MOVE: ".movement.move_view:MoveView",
    AIR: ".air.air_view:AirView",
    STRIKE: ".air.strike_view:StrikeView",
    TURN: ".turn.turn_view:RedStormTurn",
    SCORE: ".victory.score_view:ScoreView",
    ROSTER: ".roster.roster_view:RedStormRoster",
    COACH: ".coach_view:CoachView",
    LAB: ".combat.lab_view:RedStormLab",
    CHARTS: ".victory.holdings:charts_view",
    LOG: ".chronicle:log_view",
}


def _status(open_game: OpenGame[State]) -> str:
    """Returns the header's line: the turn and step, and the count of cities if there is one."""
    state = open_game.state
    when = "Game over" if state.over else f"Turn {state.turn} · step {state.step}"
    if state.practice:
        return f"Practice · {when.lower()}"
    if state.cities is None:
        return when
    score = state.cities.ask(open_game.context).answer
    return f"{when} · {score.pact}–{score.nato}"


def spec(game: Game) -> DashboardSpec[State]:
    return DashboardSpec(
        game,
        VIEWS,
        _opening,
        _status,
        Path(__file__).with_name("red_storm.css"),
        chronicle_source=".chronicle:CHRONICLE",
        practice=Practice(
            "Practice: one turn", practice_game, "a coach takes you through one turn", tab=COACH
        ),
    )
