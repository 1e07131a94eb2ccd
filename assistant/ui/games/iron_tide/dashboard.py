"""Declares the Iron Tide dashboard: its views, its first event and its header."""

from pathlib import Path

from assistant.games.iron_tide.practice import Practised, practice_game
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import date
from assistant.games.iron_tide.turn.events import Begun
from assistant.ui.framework.tabs import COMBAT, GAMES, LAB, LOG, MAP, MOVE, ROSTER, SCORE, TURN
from assistant.ui.games.iron_tide.tabs import SUPPLY, UNITS
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.part import Practice
from assistant.ui.specs import DashboardSpec
from assistant.wargame.game import Game

PRACTICE = Practice(
    Practised.title,
    practice_game,
    guided="a coach takes you through two short turns",
    alone="two turns on the road to a bridge, no box needed",
)
VIEWS = {
    COMBAT: ".combat.combat_view:CombatView",
    MOVE: ".movement.move_view:MoveView",
    SUPPLY: ".supply.supply_view:SupplyView",
    UNITS: ".turn.units_view:UnitsView",
    TURN: ".turn.turn_view:IronTideTurn",
    SCORE: ".victory.score_view:ScoreView",
    MAP: ".movement.map_view:map_view",
    ROSTER: ".pieces.roster_view:IronTideRoster",
    LAB: ".combat.lab_view:IronTideLab",
    LOG: ".chronicle:log_view",
    GAMES: ".turn.new_game:games_view",
}


def _status(open_game: OpenGame[State]) -> str:
    state = open_game.state
    return "Game over" if state.over else f"{date(state.turn)} · {state.stage.title}"


def spec(game: Game) -> DashboardSpec[State]:
    return DashboardSpec(
        game,
        VIEWS,
        opening=lambda open_game: Begun(options=open_game.context.options),
        status=_status,
        styles=Path(__file__).with_name("iron_tide.css"),
        map_spec=".movement.map_view:MAP_SPEC",
        practice=PRACTICE,
        chronicle_source=".chronicle:CHRONICLE",
    )
