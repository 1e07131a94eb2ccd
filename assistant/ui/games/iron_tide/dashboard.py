"""Puts the Iron Tide views together."""

from pathlib import Path

from htpy import Node

from assistant.games.iron_tide.movement.terrain import GROUNDS
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import Scenario, date
from assistant.games.iron_tide.turn.events import Begun, OptionsChanged
from assistant.ui.dashboard import DashboardSpec
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import switch
from assistant.ui.games.iron_tide.chronicle import chronicle
from assistant.ui.games.iron_tide.combat.attack_editor import AttackEditor
from assistant.ui.games.iron_tide.combat.combat_view import CombatView
from assistant.ui.games.iron_tide.combat.lab_view import IronTideLab
from assistant.ui.games.iron_tide.form import Clock
from assistant.ui.games.iron_tide.movement.map_tools import (
    AttackTool,
    BridgeTool,
    ReachTool,
    Sketch,
    SupplyTool,
)
from assistant.ui.games.iron_tide.movement.move_view import MoveView
from assistant.ui.games.iron_tide.supply.supply_view import SupplyView
from assistant.ui.games.iron_tide.turn.turn_view import TurnView
from assistant.ui.games.iron_tide.turn.units_view import UnitsView
from assistant.ui.games.iron_tide.victory.score_view import SCENARIOS, ScoreView
from assistant.ui.map.blank.blank_map import BlankMap
from assistant.ui.map.blank.entered import entered_picture
from assistant.ui.map.paint.palette import Paint, Palette
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.part import Page, View
from assistant.ui.views.charts.charts_view import ChartsView
from assistant.ui.views.games.games_view import GamesView
from assistant.ui.views.games.new_game import NewGame
from assistant.ui.views.games.settings import Settings
from assistant.ui.views.learn.learn_view import LearnView
from assistant.ui.views.log.log_view import LogView
from assistant.ui.views.my_copy.my_copy_view import MyCopyView
from assistant.wargame.game import Event, Game

CENTRE = "3035"
_INKS = (
    ("#f3eed8", "·"),
    ("#c3dbb0", "♣"),
    ("#dfc294", "∧"),
    ("#86b47c", "♣♣"),
    ("#d9d0e6", "1"),
    ("#c5dde0", "2"),
)
PALETTE = Palette(
    {ground: Paint(title, *ink) for (ground, title), ink in zip(GROUNDS.items(), _INKS, strict=True)},
    {
        "town": Paint("Town", "#d8d8d8", "▪", replaces="city"),
        "city": Paint("City", "#bdbdbd", "▦", replaces="town"),
        "westwall": Paint("Westwall", "#c9ced3", "▲"),
        "german_edge": Paint("German supply edge", "#c9ced3", "G"),
        "allied_edge": Paint("Allied supply edge", "#d3d9ad", "A"),
    },
    {
        "river": Paint("River", "#4f94cd", ""),
        "bridge": Paint("Bridge", "#8fb7d9", "=", stands_on="river"),
        "ford": Paint("Ford", "#b5d8ec", "≈", stands_on="river"),
    },
)


class NewScenario(NewGame[State]):
    _scenario: Scenario = "10-turn"

    @action
    def set_scenario(self, scenario: Scenario) -> None:
        self._scenario = scenario

    def opening(self) -> Event:
        return Begun(scenario=self._scenario, options=self.context.options)

    def fields(self) -> Node:
        return switch("Scenario", SCENARIOS, self._scenario, lambda scenario: do(self.set_scenario, scenario))


def _views(page: Page[State]) -> list[View[State]]:
    clock, sketch = Clock(page), Sketch()
    editor, supply, units = AttackEditor(page, clock), SupplyView(page, clock), UnitsView(page, clock)
    tools = [*(tool(page, clock, sketch) for tool in (ReachTool, SupplyTool, AttackTool)), BridgeTool(page)]
    return [
        CombatView(page, editor),
        MoveView(page, clock),
        supply,
        units,
        TurnView(page, supply.fuel, units.build),
        ScoreView(page),
        BlankMap(page, PALETTE, CENTRE, tools),
        IronTideLab(page, editor),
        LearnView(page),
        ChartsView(page),
        MyCopyView(page),
        LogView(page, chronicle(PALETTE)),
        GamesView(page, NewScenario(page), Settings(page, lambda options: OptionsChanged(options=options))),
    ]


def _status(open_game: OpenGame[State]) -> str:
    state = open_game.state
    return "Game over" if state.over else f"{date(state.turn)} · {state.stage.title}"


def spec(game: Game) -> DashboardSpec[State]:
    return DashboardSpec(
        game,
        _views,
        opening=lambda open_game: Begun(options=open_game.context.options),
        status=_status,
        styles=Path(__file__).with_name("iron_tide.css"),
        board_picture=lambda board: entered_picture(board, PALETTE),
    )
