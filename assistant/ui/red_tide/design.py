"""Puts the Red Tide views together."""

from assistant.core.words import number
from assistant.games.red_tide.events.course import OptionsChanged
from assistant.games.red_tide.state import State
from assistant.games.red_tide.west import GAME
from assistant.ui.dashboard import Design
from assistant.ui.games_view import GamesView
from assistant.ui.log_view import LogView
from assistant.ui.red_tide.city_card import CityCard
from assistant.ui.red_tide.civilians_roll import CiviliansRoll
from assistant.ui.red_tide.civilians_view import CiviliansView
from assistant.ui.red_tide.combat_view import CombatView
from assistant.ui.red_tide.map.attack_tool import AttackTool
from assistant.ui.red_tide.map.board_tool import BoardTool
from assistant.ui.red_tide.map.counters_tool import CountersTool
from assistant.ui.red_tide.map.map_view import MapView
from assistant.ui.red_tide.map.move_tool import MoveTool
from assistant.ui.red_tide.map.people_tools import CitiesTool, FleeTool
from assistant.ui.red_tide.move_view import MoveView
from assistant.ui.red_tide.new_game import NewGame, opening
from assistant.ui.red_tide.score_view import ScoreView
from assistant.ui.red_tide.terrain_chips import TerrainChips
from assistant.ui.red_tide.turn_view import TurnView
from assistant.ui.settings import Settings
from assistant.ui.view import Page, View, do


def _views(page: Page[State]) -> list[View[State]]:
    city_card, rolls, new_game = CityCard(page), CiviliansRoll(page), NewGame(page)
    chips = TerrainChips(page, city_card)
    combat, civilians = CombatView(page, chips), CiviliansView(page, city_card)
    score, turn = ScoreView(page, city_card, rolls), TurnView(page)
    tools = [
        MoveTool(page),
        AttackTool(page, chips, lambda hex: do(combat.attack_hex, hex)),
        FleeTool(page, civilians),
        CitiesTool(page, city_card, score),
        CountersTool(page),
        BoardTool(page, chips),
    ]
    return [
        combat,
        MoveView(page, rolls),
        civilians,
        score,
        MapView(page, tools, city_card, turn, new_game),
        turn,
        LogView(page, period=lambda state: f"Turn {state.turn}"),
        GamesView(page, new_game, Settings(page, lambda options: OptionsChanged(options=options))),
    ]


def _status(state: State) -> str:
    when = "Game over" if state.over else f"Turn {state.turn} · step {state.step}"
    when = f"Practice · {when.split(' · ')[0].lower()}" if state.practice else when
    if state.options.simplified_victory:
        return f"{when} · {state.simplified_victory().orange_hexes_held} orange"
    return f"{when} · {number(state.points)}{' ± ?' if state.standing().answer.missing else ''} VP"


WEST = Design(GAME, _views, opening, _status)
