"""Puts the Tac Air views together."""

from pathlib import Path

from assistant.games.tac_air.sides import SIDE_NAMES
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.events import OptionsChanged
from assistant.games.tac_air.turn.sequence import activity
from assistant.ui.dashboard import DashboardSpec
from assistant.ui.games.tac_air.air.flights_view import FlightsView
from assistant.ui.games.tac_air.chronicle import CHRONICLE
from assistant.ui.games.tac_air.combat.combat_views import AirView, CombatView
from assistant.ui.games.tac_air.combat.lab_view import TacAirLab
from assistant.ui.games.tac_air.movement.map_view import PALETTE, TacAirMap
from assistant.ui.games.tac_air.movement.move_view import MoveView
from assistant.ui.games.tac_air.turn.new_game import ScenarioChoice, opening
from assistant.ui.games.tac_air.turn.turn_view import TurnView
from assistant.ui.games.tac_air.turn.units_view import UnitsView
from assistant.ui.games.tac_air.victory.score_view import ScoreView
from assistant.ui.map.blank.entered import entered_picture
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.part import Page, View
from assistant.ui.views.charts.charts_view import ChartsView
from assistant.ui.views.games.games_view import GamesView
from assistant.ui.views.games.settings import Settings
from assistant.ui.views.learn.learn_view import LearnView
from assistant.ui.views.log.log_view import LogView
from assistant.ui.views.my_copy.my_copy_view import MyCopyView
from assistant.wargame.game import Game


def _views(page: Page[State]) -> list[View[State]]:
    combat, new_game = CombatView(page), ScenarioChoice(page)
    return [
        combat,
        AirView(page),
        MoveView(page),
        UnitsView(page),
        FlightsView(page),
        TurnView(page),
        ScoreView(page, new_game),
        TacAirMap(page),
        TacAirLab(page, combat.maneuver),
        LearnView(page),
        ChartsView(page),
        MyCopyView(page),
        LogView(page, CHRONICLE),
        GamesView(page, new_game, Settings(page, lambda options: OptionsChanged(options=options))),
    ]


def _status(open_game: OpenGame[State]) -> str:
    state = open_game.state
    turn, step, air_round = state.place
    side = state.side_in(step)
    doing = f"air round {air_round}" if step == "air" else activity(step)  # one word, for a phone's header
    return f"Turn {turn} · {f'{SIDE_NAMES[side]} ' if side else ''}{doing}"


def spec(game: Game) -> DashboardSpec[State]:
    return DashboardSpec(
        game,
        _views,
        opening,
        _status,
        styles=Path(__file__).with_name("tac_air.css"),
        board_picture=lambda board: entered_picture(board, PALETTE),
    )
