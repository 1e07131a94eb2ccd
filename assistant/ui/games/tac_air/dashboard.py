"""Declares the Tac Air dashboard: its views, its first event and its header."""

from dataclasses import replace
from pathlib import Path
from typing import cast

from assistant.games.tac_air.options import Options
from assistant.games.tac_air.setting_up.practice import Practised, practice_game
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.events import Started
from assistant.games.tac_air.turn.sequence import activity
from assistant.ui.framework.tabs import AIR, COMBAT, GAMES, LAB, LOG, MAP, MOVE, ROSTER, SCORE, TURN
from assistant.ui.games.tac_air.tabs import FLIGHTS, UNITS
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.part import Practice
from assistant.ui.specs import DashboardSpec
from assistant.wargame.game import Game
from assistant.wargame.pact_and_nato import SIDES

CHOSEN_SCENARIO = "scenario"  # the name under which the last choice of scenario is remembered
PRACTICE = Practice(
    Practised.title,
    practice_game,
    guided="a coach takes you through two short turns",
    alone="two turns for a town, no box needed",
)
VIEWS = {
    COMBAT: ".combat.combat_views:CombatView",
    AIR: ".combat.combat_views:AirView",
    MOVE: ".movement.move_view:MoveView",
    UNITS: ".turn.units_view:UnitsView",
    FLIGHTS: ".air.flights_view:FlightsView",
    TURN: ".turn.turn_view:TacAirTurn",
    SCORE: ".victory.score_view:ScoreView",
    replace(MAP, is_secondary=True): ".movement.map_view:map_view",
    ROSTER: ".pieces.roster_view:TacAirRoster",
    LAB: ".combat.lab_view:TacAirLab",
    LOG: ".chronicle:log_view",
    GAMES: ".turn.new_game:games_view",
}


def opening(open_game: OpenGame[State], scenario: int | None = None) -> Started:
    """Returns the first event of this scenario, or by default of the one that was last chosen."""
    last = open_game.user_data.recall(open_game.context.board.id, CHOSEN_SCENARIO)  # even during practice
    chosen = last if scenario is None else scenario
    options = Options() if open_game.is_practice else cast(Options, open_game.context.options)
    return Started.of(State.scenario_number if chosen is None else chosen, options)


def _status(open_game: OpenGame[State]) -> str:
    state = open_game.state
    turn, step, air_round = state.when
    side = state.phasing
    doing = f"air round {air_round}" if step == "air" else activity(step)  # one word, for a phone's header
    return f"Turn {turn} · {f'{SIDES.labels[side]} ' if side else ''}{doing}"


def spec(game: Game) -> DashboardSpec[State]:
    return DashboardSpec(
        game,
        VIEWS,
        opening,
        _status,
        styles=Path(__file__).with_name("tac_air.css"),
        map_spec=".movement.map_view:MAP_SPEC",
        practice=PRACTICE,
        chronicle_source=".chronicle:CHRONICLE",
    )
