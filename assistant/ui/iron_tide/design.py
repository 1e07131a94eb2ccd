"""Puts the Iron Tide views together."""

from pathlib import Path

from htpy import Node

from assistant.games.game import Event, Game
from assistant.games.iron_tide.dates import Scenario, date
from assistant.games.iron_tide.events.course import Begun, OptionsChanged
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.terrain import GROUNDS
from assistant.ui.charts_view import ChartsView
from assistant.ui.dashboard import Design
from assistant.ui.games_view import GamesView
from assistant.ui.iron_tide.attack_editor import AttackEditor
from assistant.ui.iron_tide.chronicle import chronicle
from assistant.ui.iron_tide.combat_view import CombatView
from assistant.ui.iron_tide.form import Clock
from assistant.ui.iron_tide.lab_view import IronTideLab
from assistant.ui.iron_tide.map_tools import AttackTool, BridgeTool, ReachTool, Sketch, SupplyTool
from assistant.ui.iron_tide.move_view import MoveView
from assistant.ui.iron_tide.score_view import SCENARIOS, ScoreView
from assistant.ui.iron_tide.supply_view import SupplyView
from assistant.ui.iron_tide.turn_view import TurnView
from assistant.ui.iron_tide.units_view import UnitsView
from assistant.ui.learn.learn_view import LearnView
from assistant.ui.log_view import LogView
from assistant.ui.maps.blank.blank_map import BlankMap
from assistant.ui.maps.blank.entered import entered_picture
from assistant.ui.maps.paint.palette import Paint, Palette
from assistant.ui.new_game import NewGame
from assistant.ui.own.own_view import OwnView
from assistant.ui.parts import switch
from assistant.ui.settings import Settings
from assistant.ui.sitting import Sitting
from assistant.ui.view import Page, View, action, do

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
        return Begun(scenario=self._scenario, options=self.table.options)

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
        OwnView(page),
        LogView(page, chronicle(PALETTE)),
        GamesView(page, NewScenario(page), Settings(page, lambda options: OptionsChanged(options=options))),
    ]


def _status(sitting: Sitting[State]) -> str:
    state = sitting.state
    return "Game over" if state.over else f"{date(state.turn)} · {state.stage.title}"


def design(game: Game) -> Design[State]:
    return Design(
        game,
        _views,
        opening=lambda sitting: Begun(options=sitting.table.options),
        status=_status,
        styles=Path(__file__).with_name("iron_tide.css"),
        board_picture=lambda board: entered_picture(board, PALETTE),
    )
