"""Puts the Red Tide views together."""

from assistant.core.words import number, signed
from assistant.games.game import Game
from assistant.games.red_tide import from_state
from assistant.games.red_tide.countries import OUT_OF_PLAY, country_name
from assistant.games.red_tide.events.course import OptionsChanged
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import is_south_alone
from assistant.ui.charts_view import ChartsView
from assistant.ui.dashboard import Design
from assistant.ui.games_view import GamesView
from assistant.ui.learn.learn_view import LearnView
from assistant.ui.log_view import LogView
from assistant.ui.maps.terrain import terrain_picture
from assistant.ui.own.own_view import OwnView
from assistant.ui.red_tide.air.air_view import AirView
from assistant.ui.red_tide.chronicle import CHRONICLE
from assistant.ui.red_tide.city_card import CityCard
from assistant.ui.red_tide.civilians_roll import CiviliansRoll
from assistant.ui.red_tide.civilians_view import CiviliansView
from assistant.ui.red_tide.combat_view import CombatView
from assistant.ui.red_tide.holdings import holdings
from assistant.ui.red_tide.lab.lab_view import RedTideLab
from assistant.ui.red_tide.map.air_tool import AirTool
from assistant.ui.red_tide.map.attack_tool import AttackTool
from assistant.ui.red_tide.map.board_tool import BoardTool
from assistant.ui.red_tide.map.cities_tool import CitiesTool
from assistant.ui.red_tide.map.counters_tool import CountersTool
from assistant.ui.red_tide.map.flee_tool import FleeTool
from assistant.ui.red_tide.map.map_view import RedTideMap
from assistant.ui.red_tide.map.move_tool import MoveTool
from assistant.ui.red_tide.module.module_page import RedTideModulePage
from assistant.ui.red_tide.move_view import MoveView
from assistant.ui.red_tide.neutrals import Neutrals
from assistant.ui.red_tide.new_game import RedTideNewGame, opening
from assistant.ui.red_tide.nuclear_view import NuclearView
from assistant.ui.red_tide.other_points import OtherPoints
from assistant.ui.red_tide.penalty_card import PenaltyCard
from assistant.ui.red_tide.rebuild_card import RebuildCard
from assistant.ui.red_tide.score_view import ScoreView
from assistant.ui.red_tide.terrain_chips import TerrainChips
from assistant.ui.red_tide.turn_view import TurnView
from assistant.ui.red_tide.victory_roll_card import VictoryRollCard
from assistant.ui.settings import Settings
from assistant.ui.sitting import Sitting
from assistant.ui.view import Page, View, do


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
    nuclear = None if is_south_alone(page.sitting.table) else NuclearView(page)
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
        ChartsView(page, lambda: holdings(page.sitting)),
        OwnView(page, RedTideModulePage(page)),
        LogView(page, CHRONICLE),
        GamesView(page, new_game, Settings(page, lambda options: OptionsChanged(options=options))),
    ]


def _status(sitting: Sitting[State]) -> str:
    state, table = sitting.state, sitting.table
    when = "Game over" if state.over else f"Turn {state.turn} · step {state.step}"
    when = f"Practice · {when.split(' · ')[0].lower()}" if state.practice else when
    if is_south_alone(table):
        return f"{when} · roll {signed(from_state.victory_roll(state, table).ask(table).answer.modifier)}"
    if state.options.simplified_victory:
        return f"{when} · {from_state.simplified_victory(state).orange_hexes_held} orange"
    return f"{when} · {number(state.points)}{' ± ?' if from_state.standing(state).answer.missing else ''} VP"


def design(game: Game) -> Design[State]:
    return Design(
        game,
        _views,
        opening,
        _status,
        board_picture=lambda board: terrain_picture(board, OUT_OF_PLAY, country_name),
    )
