"""Declares the Red Tide dashboard: its views, its first event and its header."""

from assistant.boards.file import shipped_board
from assistant.core.words import number, signed
from assistant.games.red_tide import from_state
from assistant.games.red_tide.owned import MARKER_SUPPLY
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.events import Started
from assistant.games.red_tide.variants import WEST, is_south_alone
from assistant.ui.framework.tabs import (
    AIR,
    CHARTS,
    COMBAT,
    GAMES,
    LAB,
    LOG,
    MAP,
    MOVE,
    MY_COPY,
    ROSTER,
    SCORE,
    TURN,
)
from assistant.ui.games.red_tide.tabs import CIVILIANS, NUCLEAR
from assistant.ui.games.red_tide.victory.penalty_card import PenaltyCard
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.part import Practice
from assistant.ui.specs import DashboardSpec
from assistant.wargame.game import Event, Game

VIEWS = {
    COMBAT: ".combat.combat_view:CombatView",
    MOVE: ".movement.move_view:MoveView",
    AIR: ".air.air_view:AirView",
    CIVILIANS: ".civilians.civilians_view:CiviliansView",
    SCORE: ".victory.score_view:ScoreView",
    MAP: ".map.map_view:RedTideMap",
    TURN: ".turn.turn_view:RedTideTurn",
    ROSTER: ".roster.roster_view:RedTideRoster",
    NUCLEAR: ".nuclear.nuclear_view:NuclearView",
    LAB: ".lab.lab_view:RedTideLab",
    CHARTS: ".holdings:charts_view",
    MY_COPY: ".module.module_page:my_copy_view",
    LOG: ".chronicle:log_view",
    GAMES: ".turn.new_game:games_view",
}


def opening(open_game: OpenGame[State]) -> Started:
    options = open_game.game.start.options if open_game.is_practice else open_game.context.options
    boxes = {board: open_game.user_data.recall(board, MARKER_SUPPLY) for board in open_game.game.boards}
    supply = {board: count for board, count in boxes.items() if count is not None}
    return Started.parse({"options": options, "marker_supply": supply})


def _practice(is_larger: bool = False) -> Event:
    from assistant.games.red_tide.setting_up import practice  # loaded only when needed

    scenario = practice.CENTRAL_FRONT if is_larger else practice.FULDA_GAP
    return practice.practice_game(shipped_board(WEST.board), scenario)


PRACTICE = Practice(
    "Practice: the Fulda Gap",
    _practice,
    guided="a coach takes you through three short turns",
    alone="three turns in the Fulda Gap, no box needed",
    larger=Practice(
        "Practice: the Central Front",
        lambda: _practice(is_larger=True),
        guided="",
        alone="six turns and 60 counters, against the computer",
        caption="Play the Central Front",
    ),
)


def _status(open_game: OpenGame[State]) -> str:
    state, context = open_game.state, open_game.context
    when = "Game over" if state.over else f"Turn {state.turn} · step {state.step}"
    when = f"Practice · {when.split(' · ')[0].lower()}" if state.practice else when
    if is_south_alone(context):
        return f"{when} · roll {signed(from_state.victory_roll(state, context).ask(context).answer.modifier)}"
    if state.options.simplified_victory:
        return f"{when} · {from_state.simplified_victory(state).orange_hexes_held} orange"
    return f"{when} · {number(state.points)}{' ± ?' if from_state.standing(state).answer.missing else ''} VP"


def spec(game: Game) -> DashboardSpec[State]:
    return DashboardSpec(
        game,
        {tab: view for tab, view in VIEWS.items() if tab != NUCLEAR or WEST.board in game.boards},
        opening,
        _status,
        map_spec=".map.spec:MAP_SPEC",
        overlays=[PenaltyCard],
        chronicle_source=".chronicle:CHRONICLE",
        practice=PRACTICE if game.boards == (WEST.board,) else None,
    )
