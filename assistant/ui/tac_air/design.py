"""Puts the Tac Air views together."""

from pathlib import Path

from assistant.games.game import Game
from assistant.games.tac_air.events.course import OptionsChanged
from assistant.games.tac_air.sequence import activity
from assistant.games.tac_air.sides import SIDE_NAMES
from assistant.games.tac_air.state import State
from assistant.ui.charts_view import ChartsView
from assistant.ui.dashboard import Design
from assistant.ui.games_view import GamesView
from assistant.ui.learn.learn_view import LearnView
from assistant.ui.log_view import LogView
from assistant.ui.maps.blank.entered import entered_picture
from assistant.ui.own.own_view import OwnView
from assistant.ui.settings import Settings
from assistant.ui.sitting import Sitting
from assistant.ui.tac_air.chronicle import CHRONICLE
from assistant.ui.tac_air.combat_views import AirView, CombatView
from assistant.ui.tac_air.flights_view import FlightsView
from assistant.ui.tac_air.lab_view import TacAirLab
from assistant.ui.tac_air.map_view import PALETTE, TacAirMap
from assistant.ui.tac_air.move_view import MoveView
from assistant.ui.tac_air.new_game import ScenarioChoice, opening
from assistant.ui.tac_air.score_view import ScoreView
from assistant.ui.tac_air.turn_view import TurnView
from assistant.ui.tac_air.units_view import UnitsView
from assistant.ui.view import Page, View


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
        OwnView(page),
        LogView(page, CHRONICLE),
        GamesView(page, new_game, Settings(page, lambda options: OptionsChanged(options=options))),
    ]


def _status(sitting: Sitting[State]) -> str:
    state = sitting.state
    turn, step, air_round = state.place
    side = state.side_in(step)
    doing = f"air round {air_round}" if step == "air" else activity(step)  # one word, for a phone's header
    return f"Turn {turn} · {f'{SIDE_NAMES[side]} ' if side else ''}{doing}"


def design(game: Game) -> Design[State]:
    return Design(
        game,
        _views,
        opening,
        _status,
        styles=Path(__file__).with_name("tac_air.css"),
        board_picture=lambda board: entered_picture(board, PALETTE),
    )
