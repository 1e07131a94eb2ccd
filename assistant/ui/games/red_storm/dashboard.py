"""Puts the views together."""

from pathlib import Path

from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.events import OptionsChanged, Started
from assistant.games.red_storm.victory.cities import STARTING_CITIES
from assistant.ui.dashboard import DashboardSpec
from assistant.ui.games.red_storm.air.air_view import AirView
from assistant.ui.games.red_storm.air.strike_view import StrikeView
from assistant.ui.games.red_storm.chronicle import CHRONICLE
from assistant.ui.games.red_storm.combat.attack_view import AttackView
from assistant.ui.games.red_storm.combat.lab_view import RedStormLab
from assistant.ui.games.red_storm.movement.move_view import MoveView
from assistant.ui.games.red_storm.turn.turn_view import TurnView
from assistant.ui.games.red_storm.victory.score_view import ScoreView
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.part import Page, View
from assistant.ui.views.charts.charts_view import ChartsView, Holding
from assistant.ui.views.games.games_view import GamesView
from assistant.ui.views.games.new_game import NewGame
from assistant.ui.views.games.settings import Settings
from assistant.ui.views.learn.learn_view import LearnView
from assistant.ui.views.log.log_view import LogView
from assistant.ui.views.my_copy.my_copy_view import MyCopyView
from assistant.wargame.game import Event, Game


def _opening(open_game: OpenGame[State]) -> Event:
    return Started.parse({"options": open_game.context.options, "cities": open_game.recall(STARTING_CITIES)})


class _NewGame(NewGame[State]):
    def opening(self) -> Event:
        return _opening(self.open_game)


def _holdings(open_game: OpenGame[State]) -> list[Holding]:
    is_known = bool(open_game.recall(STARTING_CITIES))
    return [
        ("Each side's cities at the start", "Remembered" if is_known else "Count them in Score", is_known)
    ]


def _views(page: Page[State]) -> list[View[State]]:
    attack = AttackView(page)
    return [
        attack,
        MoveView(page),
        AirView(page),
        StrikeView(page),
        TurnView(page),
        ScoreView(page),
        RedStormLab(page, attack.entered),
        LearnView(page),
        ChartsView(page, lambda: _holdings(page.open_game)),
        MyCopyView(page),
        LogView(page, CHRONICLE),
        GamesView(page, _NewGame(page), Settings(page, lambda options: OptionsChanged(options=options))),
    ]


def _status(open_game: OpenGame[State]) -> str:
    state = open_game.state
    when = "Game over" if state.over else f"Turn {state.turn} · step {state.step}"
    if state.cities is None:
        return when
    score = state.cities.ask(open_game.context).answer
    return f"{when} · {score.pact}–{score.nato}"


def spec(game: Game) -> DashboardSpec[State]:
    return DashboardSpec(game, _views, _opening, _status, Path(__file__).with_name("red_storm.css"))
