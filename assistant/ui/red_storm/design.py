"""Puts the views together."""

from pathlib import Path

from assistant.games.game import Event, Game
from assistant.games.red_storm.events.course import OptionsChanged, Started
from assistant.games.red_storm.state import State
from assistant.games.red_storm.victory import STARTING_CITIES
from assistant.ui.charts_view import ChartsView, Holding
from assistant.ui.dashboard import Design
from assistant.ui.games_view import GamesView
from assistant.ui.learn.learn_view import LearnView
from assistant.ui.log_view import LogView
from assistant.ui.new_game import NewGame
from assistant.ui.own.own_view import OwnView
from assistant.ui.red_storm.air_view import AirView
from assistant.ui.red_storm.attack_view import AttackView
from assistant.ui.red_storm.chronicle import CHRONICLE
from assistant.ui.red_storm.lab_view import RedStormLab
from assistant.ui.red_storm.move_view import MoveView
from assistant.ui.red_storm.score_view import ScoreView
from assistant.ui.red_storm.strike_view import StrikeView
from assistant.ui.red_storm.turn_view import TurnView
from assistant.ui.settings import Settings
from assistant.ui.sitting import Sitting
from assistant.ui.view import Page, View


def _opening(sitting: Sitting[State]) -> Event:
    return Started.parse({"options": sitting.table.options, "cities": sitting.recall(STARTING_CITIES)})


class _NewGame(NewGame[State]):
    def opening(self) -> Event:
        return _opening(self.sitting)


def _holdings(sitting: Sitting[State]) -> list[Holding]:
    is_known = bool(sitting.recall(STARTING_CITIES))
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
        ChartsView(page, lambda: _holdings(page.sitting)),
        OwnView(page),
        LogView(page, CHRONICLE),
        GamesView(page, _NewGame(page), Settings(page, lambda options: OptionsChanged(options=options))),
    ]


def _status(sitting: Sitting[State]) -> str:
    state = sitting.state
    when = "Game over" if state.over else f"Turn {state.turn} · step {state.step}"
    if state.cities is None:
        return when
    score = state.cities.ask(sitting.table).answer
    return f"{when} · {score.pact}–{score.nato}"


def design(game: Game) -> Design[State]:
    return Design(game, _views, _opening, _status, Path(__file__).with_name("red_storm.css"))
