"""The Map view: the board, the position on it, and the tool that a tap goes to."""

from collections.abc import Sequence
from typing import cast

from htpy import Node, b, div, p, small, span

from assistant.games.red_tide import from_state
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.countries import OUT_OF_PLAY, country_name
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.zones_of_control import ZONES
from assistant.games.red_tide.sides import ENEMY, SIDE_NAMES, Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.reminders import reminders
from assistant.games.red_tide.turn.sequence import Activity, phase, step_with_side
from assistant.games.red_tide.variants import SOUTH
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, cited, fold
from assistant.ui.games.red_tide.air.air_view import AirView
from assistant.ui.games.red_tide.civilians.civilians_view import CiviliansView
from assistant.ui.games.red_tide.combat.combat_view import CombatView
from assistant.ui.games.red_tide.lab.lab_view import RedTideLab
from assistant.ui.games.red_tide.map.air_tool import AirTool
from assistant.ui.games.red_tide.map.attack_tool import AttackTool
from assistant.ui.games.red_tide.map.board_tool import BoardTool
from assistant.ui.games.red_tide.map.cities_tool import CitiesTool
from assistant.ui.games.red_tide.map.coach_tool import CoachTool
from assistant.ui.games.red_tide.map.counters_tool import CountersTool
from assistant.ui.games.red_tide.map.flee_tool import FleeTool
from assistant.ui.games.red_tide.map.legend import legend
from assistant.ui.games.red_tide.map.move_tool import MoveTool
from assistant.ui.games.red_tide.map.pieces import pieces_picture
from assistant.ui.games.red_tide.map.tool import FRONTS, Tool
from assistant.ui.games.red_tide.movement.neutrals import Neutrals
from assistant.ui.games.red_tide.nuclear.nuclear_view import NuclearView
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.terrain_chips import TerrainChips
from assistant.ui.games.red_tide.turn.new_game import RedTideNewGame
from assistant.ui.games.red_tide.turn.turn_view import RedTideTurn
from assistant.ui.games.red_tide.victory.city_card import CityCard
from assistant.ui.games.red_tide.victory.score_view import ScoreView
from assistant.ui.map.map_view import MapView
from assistant.ui.map.marks import Marks
from assistant.ui.map.terrain import terrain_picture
from assistant.ui.map.tool import MapTool
from assistant.ui.play.part import Page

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


class RedTideMap(MapView[State], RedTidePart):
    def __init__(self, page: Page[State]) -> None:
        chips, city_card, turn = page.part(TerrainChips), page.part(CityCard), page.part(RedTideTurn)
        self.attack = AttackTool(
            page,
            chips,
            lambda hex: do(page.part(CombatView).attack_hex, hex),
            lambda attack: page.part(RedTideLab).load(attack),
        )
        nuclear = page.part(NuclearView) if NuclearView.tab in page.builders else None
        tools = [
            MoveTool(page),
            self.attack,
            AirTool(page, page.part(AirView), nuclear),
            FleeTool(page, page.part(CiviliansView)),
            CitiesTool(page, city_card, page.part(ScoreView)),
            CountersTool(page, page.part(Neutrals)),
            BoardTool(page, chips),
        ]
        self.coach = CoachTool(page, self.attack, lambda: [turn.orders(), turn.onward()])
        self._city_card, self._turn, self._new_game = city_card, turn, page.part(RedTideNewGame)
        self._layers: set[str] = set()
        self._step: object = None
        self._interrupted: Tool | None = None
        self._news = page.open_game.news.count
        self._asked: set[str] = set()  # the cities whose points it has asked for
        super().__init__(page, tools)

    @property
    def tool(self) -> MapTool[State]:
        return self.coach if self.coach.is_on else self._tool

    @property
    def _enemy(self) -> Side:
        return ENEMY[cast(Tool, self._tool).side or phase(self.state.step)]

    def leave_game(self) -> None:
        self._asked, self._found = set(from_state.cities_lacking_points(self.state)), None
        self._map.look_at(self.context.board.grid, FRONTS[self.variant.board])

    @property
    def _now(self) -> object:
        return self.open_game.changes_of_game, self.state.turn, self.state.step, self.state.nato_order

    def turn_to(self, page: str) -> None:
        super().turn_to(page)
        if page in self._tools:
            self._step = self._now

    def catch_up(self) -> None:
        """The tool follows the step, but another device's step takes no tool that is in use."""
        state = self.state
        is_news, self._news = self._news != self.open_game.news.count, self.open_game.news.count
        if self._step != self._now and not (is_news and cast(Tool, self._tool).is_in_use):
            has_begun = (state.turn, state.step) != (1, 1)
            self._tool = self._tools.get(_TOOL_FOR.get(self.doing, "") if has_begun else "Move", self._tool)
        self._step = self._now
        self._mind_the_attack(is_news)
        if self.attack.result.is_busy:
            return
        if is_news:  # the device that took a city is the one to ask
            self._asked.update(from_state.cities_lacking_points(state))
        elif self.page.view == self.name and isinstance(self.open_game.history[-1].event, Compound):
            self._ask_for_points()

    def _mind_the_attack(self, is_news: bool) -> None:
        """It is finished before anything else, and then gives back the tool that it interrupted."""
        attack, tool = self.attack, cast(Tool, self._tool)
        if attack.result.is_busy:
            if is_news and tool is not attack and tool.is_in_use:
                self._interrupted = tool
            self._tool = attack
        elif self._interrupted and (is_news or not attack.result.battle):
            if tool is attack and not attack.is_in_use:
                self._tool = self._interrupted
            self._interrupted = None

    def _ask_for_points(self) -> None:
        """Of a city that a counter has just taken."""
        if self.open_game.past:
            return
        if unasked := [
            name for name in from_state.cities_lacking_points(self.state) if name not in self._asked
        ]:
            self._asked.add(unasked[0])
            self._city_card.open(unasked[0])

    @action
    def toggle_layer(self, layer: str) -> None:
        self._layers ^= {layer}

    def render(self) -> Node:
        is_coached, (panel, marks) = self.coach.is_on, self.tool.draw()
        caption = (
            "Practice: made-up counters and values"
            if self.state.practice
            else "A reconstruction, good to about a hex"
        )
        about = p(".hint")["The board is a reconstruction from open data. Correct it with the Board tool."]
        finder = self.finder(
            "3210, or Udine" if self.variant is SOUTH else "837, or Kassel", fold("Legend", legend(), about)
        )
        return div(class_=["map-view", {"coached": is_coached}])[
            self.frame(marks, caption, self._layer_keys()),
            None if is_coached else self.tool_keys(self.attack.result.is_busy),
            div(".map-panel", data_key=self.tool.title)[
                self._step_bar(is_coached), panel, self._coach_key(is_coached), finder
            ],
        ]

    def pictures(self, marks: Marks) -> Sequence[str]:
        board = self.context.board
        return (
            terrain_picture(board, OUT_OF_PLAY, country_name),
            self._with_layers(marks).picture(board.grid),
            pieces_picture(self.state, self.context),
        )

    def _with_layers(self, marks: Marks) -> Marks:
        state, context = self.here, self.context
        enemy = self._enemy
        if "Zones" in self._layers:
            marks.shades["zone"] = sorted(
                ZONES.around(context.board, (*state.position.hexes_of(enemy), *state.clouds))
            )
        if "Threat" in self._layers:
            marks.shades["threat"] = map_moves.threat_of(state, context, enemy).ask(context).answer.hexes
        return marks

    def _layer_keys(self) -> list[Node]:
        if not (self.state.position.stacks or self.state.clouds):
            return []
        enemy = SIDE_NAMES[self._enemy]
        names = {"Zones": f"Show {enemy}'s zones of control", "Threat": f"Show where {enemy} can attack"}
        return [
            button(layer, do(self.toggle_layer, layer), name=name, on=layer in self._layers)
            for layer, name in names.items()
        ]

    def _coach_key(self, is_coached: bool) -> Node:
        words = "Play on without the coach" if is_coached else "Call the coach"
        return (
            button(words, do(self.coach.switch, not is_coached), style="quiet link")
            if self.state.practice
            else None
        )

    def _step_bar(self, is_coached: bool) -> Node:
        state = self.state
        if not state.position.units:
            return (
                None if self.open_game.saved else [self._new_game.guided_key(), self._new_game.practice_key()]
            )
        if self.attack.result.is_busy:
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
                None if is_coached else self._turn.onward(),
            ],
            None if is_coached else self._turn.orders(),
            cited(
                (step for step in reminders(state, self.context) if step.rule != "3.1"),
                "warnings",
            ),
        ]
