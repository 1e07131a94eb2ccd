"""Puts the Red Tide views together."""

from assistant.core.words import number, signed
from assistant.games.red_tide import from_state
from assistant.games.red_tide.map.countries import OUT_OF_PLAY, country_name
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.events import OptionsChanged
from assistant.games.red_tide.variants import is_south_alone
from assistant.ui.dashboard import DashboardSpec
from assistant.ui.framework.actions import do
from assistant.ui.games.red_tide.air.air_view import AirView
from assistant.ui.games.red_tide.chronicle import CHRONICLE
from assistant.ui.games.red_tide.civilians.civilians_roll import CiviliansRoll
from assistant.ui.games.red_tide.civilians.civilians_view import CiviliansView
from assistant.ui.games.red_tide.combat.combat_view import CombatView
from assistant.ui.games.red_tide.holdings import holdings
from assistant.ui.games.red_tide.lab.lab_view import RedTideLab
from assistant.ui.games.red_tide.map.air_tool import AirTool
from assistant.ui.games.red_tide.map.attack_tool import AttackTool
from assistant.ui.games.red_tide.map.board_tool import BoardTool
from assistant.ui.games.red_tide.map.cities_tool import CitiesTool
from assistant.ui.games.red_tide.map.counters_tool import CountersTool
from assistant.ui.games.red_tide.map.flee_tool import FleeTool
from assistant.ui.games.red_tide.map.map_view import RedTideMap
from assistant.ui.games.red_tide.map.move_tool import MoveTool
from assistant.ui.games.red_tide.module.module_page import RedTideModulePage
from assistant.ui.games.red_tide.movement.move_view import MoveView
from assistant.ui.games.red_tide.movement.neutrals import Neutrals
from assistant.ui.games.red_tide.nuclear.nuclear_view import NuclearView
from assistant.ui.games.red_tide.terrain_chips import TerrainChips
from assistant.ui.games.red_tide.turn.new_game import RedTideNewGame, opening
from assistant.ui.games.red_tide.turn.turn_view import TurnView
from assistant.ui.games.red_tide.victory.city_card import CityCard
from assistant.ui.games.red_tide.victory.other_points import OtherPoints
from assistant.ui.games.red_tide.victory.penalty_card import PenaltyCard
from assistant.ui.games.red_tide.victory.rebuild_card import RebuildCard
from assistant.ui.games.red_tide.victory.score_view import ScoreView
from assistant.ui.games.red_tide.victory.victory_roll_card import VictoryRollCard
from assistant.ui.map.terrain import terrain_picture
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
    penalties, city_card, rolls, new_game = (
        PenaltyCard(page),
        CityCard(page),
        CiviliansRoll(page),
        RedTideNewGame(page),
    )
    chips = TerrainChips(page, city_card)
    combat, civilians = CombatView(page, chips), CiviliansView(page, city_card)
    neutrals = Neutrals(page)
    victory_roll = VictoryRollCard(page, neutrals)
    rebuilds = RebuildCard(page)
    score = ScoreView(page, city_card, OtherPoints(page, rolls, rebuilds), penalties, victory_roll)
    turn, lab = TurnView(page, penalties, rebuilds, victory_roll), RedTideLab(page, chips, combat.editor)
    nuclear = None if is_south_alone(page.open_game.context) else NuclearView(page)
    attack = AttackTool(page, chips, lambda hex: do(combat.attack_hex, hex), lab.load)
    air = AirView(page, combat.editor, attack.declare, nuclear.with_one_more if nuclear else None)
    tools = [
        MoveTool(page),
        attack,
        AirTool(page, air, nuclear),
        FleeTool(page, civilians),
        CitiesTool(page, city_card, score),
        CountersTool(page, neutrals),
        BoardTool(page, chips),
    ]
    return [
        combat,
        MoveView(page, rolls),
        air,
        civilians,
        score,
        RedTideMap(page, tools, city_card, turn, new_game),
        turn,
        *([nuclear] if nuclear else []),
        lab,
        LearnView(page, new_game.guided_key),
        ChartsView(page, lambda: holdings(page.open_game)),
        MyCopyView(page, RedTideModulePage(page)),
        LogView(page, CHRONICLE),
        GamesView(page, new_game, Settings(page, lambda options: OptionsChanged(options=options))),
    ]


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
        _views,
        opening,
        _status,
        board_picture=lambda board: terrain_picture(board, OUT_OF_PLAY, country_name),
    )
