"""What Red Tide adds to the Map view: the coach, the step bar, and a tool that follows the step."""

from htpy import Node, b, div, p, small, span

from assistant.games.red_tide import from_state
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.reminders import reminders
from assistant.games.red_tide.turn.sequence import Activity, phase, step_with_side
from assistant.games.red_tide.variants import SOUTH
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import cited, fold
from assistant.ui.games.red_tide.air.air_view import AirView
from assistant.ui.games.red_tide.civilians.civilians_view import CiviliansView
from assistant.ui.games.red_tide.combat.combat_view import CombatView
from assistant.ui.games.red_tide.lab.lab_view import RedTideLab
from assistant.ui.games.red_tide.map.air_tool import AirTool
from assistant.ui.games.red_tide.map.attack_tool import AttackTool
from assistant.ui.games.red_tide.map.board_tool import BoardTool
from assistant.ui.games.red_tide.map.cities_tool import CitiesTool
from assistant.ui.games.red_tide.map.coach_tool import CoachTool
from assistant.ui.games.red_tide.map.counters_tool import RedTideCountersTool
from assistant.ui.games.red_tide.map.drawing.legend import legend
from assistant.ui.games.red_tide.map.flee_tool import FleeTool, exodus_call
from assistant.ui.games.red_tide.map.move_tool import RedTideMoveTool
from assistant.ui.games.red_tide.map.spec import MAP_SPEC
from assistant.ui.games.red_tide.movement.neutrals import Neutrals
from assistant.ui.games.red_tide.nuclear.nuclear_view import NuclearView
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.terrain_chips import TerrainChips
from assistant.ui.games.red_tide.turn.turn_view import RedTideTurn
from assistant.ui.games.red_tide.victory.city_card import CityCard
from assistant.ui.games.red_tide.victory.score_view import ScoreView
from assistant.ui.map.orders.opposed_map import OpposedMap
from assistant.ui.map.tool import MapTool
from assistant.ui.play.part import Page
from assistant.ui.play.practice import PracticeOffer

_TOOL_FOR: dict[Activity, str] = {
    "strike": "Air",
    "movement": "Move",
    "either": "Move",
    "choice": "Move",
    "combat": "Attack",
    "placement": "Flee",
    "flight": "Flee",
    "recovery": "Counters",
}


class RedTideMap(OpposedMap[State], RedTidePart):
    leaves = "The computer leaves strikes, drops, chemicals, nuclear weapons and paid rebuilds to you."
    # The cities whose points have been asked for, or were unknown before the map was opened.
    _asked = per_game[set[str]](lambda view: set(from_state.cities_lacking_points(view.state)))

    def __init__(self, page: Page[State]) -> None:
        chips, city_card, turn = page.part(TerrainChips), page.part(CityCard), page.part(RedTideTurn)
        self.attack = AttackTool(
            page,
            chips,
            lambda hex: do(page.part(CombatView).attack_hex, hex),
            lambda attack: page.part(RedTideLab).load(attack),
        )
        nuclear = page.part(NuclearView) if NuclearView.tab in page.builders else None
        self._counters = RedTideCountersTool(page, page.part(Neutrals))
        tools: list[MapTool[State]] = [
            RedTideMoveTool(page, self._land),
            self.attack,
            AirTool(page, page.part(AirView), nuclear),
            FleeTool(page, page.part(CiviliansView)),
            CitiesTool(page, city_card, page.part(ScoreView)),
            self._counters,
            BoardTool(page, chips),
        ]
        self.coach = CoachTool(page, self.attack)
        self._city_card, self._turn, self._offer = city_card, turn, page.part(PracticeOffer)
        super().__init__(page, MAP_SPEC, tools)

    @property
    def step_tool(self) -> tuple[str | None, str]:
        has_begun = (self.state.turn, self.state.step) != (1, 1)
        return self.doing, _TOOL_FOR.get(self.doing, "") if has_begun else "Move"

    @property
    def _is_coached(self) -> bool:
        return self._offer.is_coached and not self.computer.has_the_step

    def _land(self, id: int) -> None:
        self.use(self._counters.title)
        self._counters.begin_placing(id, is_landing=True)

    def arrive(self) -> None:
        self.attack.battle.collect_support()

    @property
    def tool(self) -> MapTool[State]:
        """The computer in its steps, the coach while it is on, an unfinished attack, or the open tool."""
        if self.computer.is_in_front:
            return self.computer
        if self._is_coached:
            return self.coach
        battle, chosen = self.attack.battle, super().tool
        if battle.is_busy and not chosen.is_in_use:
            self.turn_to(self.attack.title)
        return self.attack if battle.is_busy or self._is_reading_its_result(chosen) else chosen

    def _is_reading_its_result(self, chosen: MapTool[State]) -> bool:
        """Whether this device has just finished another's attack, which interrupted the open tool."""
        return self.attack.battle.was_chosen_here and chosen.is_in_use

    @action
    def use(self, tool: str) -> None:
        if self.tool is not self.tools[self.open_page] and tool != self.attack.title:
            self.attack.battle.dismiss()
        super().use(tool)

    def _ask_for_points(self) -> None:
        """Opens the card of a city with unknown points, on the device whose counter has just taken it."""
        asked = self._asked
        unasked = [name for name in from_state.cities_lacking_points(self.state) if name not in asked]
        if self.attack.battle.is_busy or self.open_game.past:
            return
        if self._has_news:
            asked.update(unasked)
        elif unasked and isinstance(self.open_game.history[-1].event, Compound):
            asked.add(unasked[0])
            self._city_card.open(unasked[0])

    def render(self) -> Node:
        if self.adviser.is_in_use:
            return self.advice()
        tool, is_coached = self.tool, self._is_coached
        self._ask_for_points()
        panel, marks = self.draw_tool()
        caption = f"Practice: {self.state.made_up}" if self.state.practice else self.spec.caption
        about = p(".hint")["The board is a reconstruction from open data. Correct it with the Board tool."]
        finder = self.finder(
            "3210, or Udine" if self.variant is SOUTH else "837, or Kassel", fold("Legend", legend(), about)
        )
        tells_of_exodus = isinstance(tool, FleeTool) or (tool is self.attack and self.attack.battle.is_rolled)
        exodus = None if tells_of_exodus else exodus_call(self)
        return div(class_=["map-view", {"coached": is_coached}])[
            self.frame(marks, caption),
            None if is_coached else self.tool_buttons(self.attack.battle.is_busy),
            div(".map-panel", data_key=self.panel_key)[
                self._step_bar(is_coached or tool is self.computer),
                exodus,
                panel,
                self._offer.coach_button(),
                finder,
            ],
        ]

    def _step_bar(self, is_led: bool) -> Node:
        """Draws the step, and the way on unless the coach or the computer leads."""
        state = self.state
        if not state.position.units:
            return None if self.open_game.saved else self._offer.buttons()
        if self.attack.battle.is_busy:
            return None
        title = self._turn.ending() if state.over else step_with_side(state.step, state.nato_order)
        goal = (
            f" of {state.options.last_turn} · Pact needs {state.options.victory_points} VP"
            if state.practice
            else ""
        )
        return [
            div(class_=["step-bar", phase(state.step)], data_key="step")[
                span(".about")[b[title], small[f"Turn {state.turn}{goal}"]],
                None if is_led else self._turn.onward(),
            ],
            None if is_led else self._turn.orders(),
            cited(
                (step for step in reminders(state, self.context) if step.rule != "3.1"),
                "warnings",
            ),
        ]
