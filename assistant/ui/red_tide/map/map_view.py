"""The Map view: the board, the position on it, and the tool that a tap goes to."""

import math
from collections.abc import Iterator, Sequence

from htpy import Node, b, div, p, small, span
from panel.viewable import Viewable

from assistant.core.hexes import Hex
from assistant.core.words import plain
from assistant.games.red_tide import from_state, map_moves
from assistant.games.red_tide.countries import OUT_OF_PLAY, country_name
from assistant.games.red_tide.events.compound import Compound
from assistant.games.red_tide.reminders import reminders
from assistant.games.red_tide.sequence import Activity, activity, phase, step_name
from assistant.games.red_tide.sides import ENEMY, SIDE_NAMES
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH
from assistant.games.red_tide.zones_of_control import zones
from assistant.ui.maps.map_pane import MapPane
from assistant.ui.maps.marks import Marks
from assistant.ui.maps.terrain import terrain_picture
from assistant.ui.parts import cited, fold, group, key, submit
from assistant.ui.red_tide.city_card import CityCard
from assistant.ui.red_tide.map.attack_tool import AttackTool
from assistant.ui.red_tide.map.coach_tool import CoachTool
from assistant.ui.red_tide.map.legend import legend
from assistant.ui.red_tide.map.pieces import pieces_picture
from assistant.ui.red_tide.map.tool import FRONTS, Tool
from assistant.ui.red_tide.new_game import NewGame
from assistant.ui.red_tide.part import RedTideView
from assistant.ui.red_tide.turn_view import TurnView
from assistant.ui.view import Page, action, do

NEAR_A_HEXSIDE = 0.24  # how much further, in hex widths, the next hex's centre may be
_TOOL_FOR: dict[Activity, str] = {
    "strike": "Air",
    "movement": "Move",
    "either": "Move",
    "combat": "Attack",
    "placement": "Flee",
    "flight": "Flee",
    "recovery": "Counters",
}


class MapView(RedTideView):
    name = "map"
    title = "Map"
    icon = "M7 3.5h10l5 8.5-5 8.5H7L2 12z"

    def __init__(
        self, page: Page[State], tools: Sequence[Tool], city_card: CityCard, turn: TurnView, new_game: NewGame
    ) -> None:
        super().__init__(page)
        self._tools = {tool.title: tool for tool in tools}
        self._tool = tools[0]
        self._attack = next(tool for tool in tools if isinstance(tool, AttackTool))
        self.coach = CoachTool(page, self._attack, lambda: [turn.orders(), turn.onward()])
        self._city_card, self._turn, self._new_game = city_card, turn, new_game
        self._map = MapPane(lambda east, north: page.receive({"do": [self.name, "tap_at", east, north]}))
        self._layers: set[str] = set()
        self._found: Hex | None = None
        self._focus: Hex | None = None
        self._step: object = None
        self._asked: set[str] = set()  # the cities whose points it has asked for
        self.leave_game()
        if page.in_notebook:  # where Panel draws no widget that is added later
            self._draw_map(Marks())

    def panes(self) -> Iterator[tuple[str, Viewable]]:
        yield "map", self._map.pane

    def leave_game(self) -> None:
        self._asked, self._found = set(from_state.cities_lacking_points(self.state)), None
        self._map.look_at(self.table.board.grid, FRONTS[self.variant.board])

    def catch_up(self) -> None:
        """The tool follows the step, and an attack is finished before anything else."""
        state = self.state
        if self._step != (step := (self.sitting.changes_of_game, state.turn, state.step, state.nato_order)):
            self._step = step
            has_begun = (state.turn, state.step) != (1, 1)
            self._tool = self._tools.get(
                _TOOL_FOR.get(activity(state.step, state.nato_order), "") if has_begun else "Move", self._tool
            )
        if self._attack.is_busy:
            self._tool = self._attack
        elif self.page.view == self.name and isinstance(self.sitting.history[-1].event, Compound):
            self._ask_for_points()

    def _ask_for_points(self) -> None:
        """Of a city that a counter has just taken."""
        if unasked := [
            name for name in from_state.cities_lacking_points(self.state) if name not in self._asked
        ]:
            self._asked.add(unasked[0])
            self._city_card.open(unasked[0])

    @action
    def tap_at(self, east: float, north: float) -> None:
        grid = self.table.board.grid
        if near := grid.nearest(east, north):
            nearest, second = (math.dist(grid.centre(hex), (east, north)) for hex in near)
            self.tap(near[0], near[1] if second - nearest < NEAR_A_HEXSIDE else None)

    @action
    def tap(self, hex: Hex, beside: Hex | None = None) -> None:
        self._found = None
        (self.coach if self.coach.is_on else self._tool).tap(hex, beside)

    @action
    def use(self, tool: str) -> None:
        self._tool = self._tools[tool]

    @action
    def zoom(self, by: float) -> None:
        self._map.zoom(by)

    @action
    def toggle_layer(self, layer: str) -> None:
        self._layers ^= {layer}

    @action
    def find(self) -> None:
        board, text = self.table.board, self.typed("place")
        if text.isdigit() or not text:
            self._found = self.typed_hex("place")
        else:
            starts = [city for city in board.cities if plain(city.name).startswith(plain(text))]
            self._found = (board.find_city(text) or next(iter(starts), None) or board.city(text, "city")).hex
        self._map.look_at(board.grid, self._found)
        self.fill("place")

    def render(self) -> Node:
        state, board = self.state, self.table.board
        is_coached = self.coach.is_on
        tool_in_use = self.coach if is_coached else self._tool
        panel, marks = tool_in_use.draw()
        if marks.focus and marks.focus != self._focus:
            self._map.look_at(board.grid, marks.focus)
        self._focus = marks.focus
        self._draw_map(marks)
        tools = (
            key(
                title,
                do(self.use, title),
                name=f"{title} tool",
                on=tool is self._tool,
                disabled=self._attack.is_busy and tool is not self._tool,
            )
            for title, tool in self._tools.items()
        )
        caption = (
            "Practice: made-up counters and values"
            if state.practice
            else "A reconstruction, good to about a hex"
        )
        return div(class_=["map-view", {"coached": is_coached}])[
            div(".map-frame")[
                div(".map-slot", data_slot="map", data_key="map"),
                self._layer_keys(),
                group(
                    "Zoom",
                    key("+", do(self.zoom, 0.5), name="Zoom in"),
                    key("−", do(self.zoom, -0.5), name="Zoom out"),
                    style="map-zoom",
                ),
                small(".map-caption")[caption],
            ],
            None if is_coached else group("Tools", tools, style="tools"),
            div(".map-panel", data_key=tool_in_use.title)[
                self._step_bar(is_coached), panel, self._coach_key(is_coached), self._finder()
            ],
        ]

    def _draw_map(self, marks: Marks) -> None:
        board = self.table.board
        self._map.show(
            board.grid,
            terrain_picture(board, OUT_OF_PLAY, country_name),
            self._with_layers(marks).picture(board.grid),
            pieces_picture(self.state, self.table),
        )

    def _with_layers(self, marks: Marks) -> Marks:
        state, table = self.here, self.table
        enemy = ENEMY[self._tool.side or phase(state.step)]
        if "Zones" in self._layers:
            marks.shades["zone"] = sorted(
                zones(table.board, (*state.position.hexes_of(enemy), *state.clouds))
            )
        if "Threat" in self._layers:
            marks.shades["threat"] = map_moves.threat_of(state, table, enemy).ask(table).answer.hexes
        if self._found:
            marks.rings[self._found] = "target"
        return marks

    def _layer_keys(self) -> Node:
        if not (self.state.position.stacks or self.state.clouds):
            return None
        enemy = SIDE_NAMES[ENEMY[self._tool.side or phase(self.state.step)]]
        names = {"Zones": f"Show {enemy}'s zones of control", "Threat": f"Show where {enemy} can attack"}
        keys = (
            key(layer, do(self.toggle_layer, layer), name=name, on=layer in self._layers)
            for layer, name in names.items()
        )
        return group("Layers", keys, style="map-layers")

    def _coach_key(self, is_coached: bool) -> Node:
        words = "Play on without the coach" if is_coached else "Call the coach"
        return (
            key(words, do(self.coach.switch, not is_coached), style="quiet link")
            if self.state.practice
            else None
        )

    def _step_bar(self, is_coached: bool) -> Node:
        state = self.state
        if not state.position.units:
            return (
                None if self.sitting.saved else [self._new_game.guided_key(), self._new_game.practice_key()]
            )
        if self._attack.is_busy:
            return None
        side = "Pact" if phase(state.step) == "pact" else "NATO"
        title = (
            self._turn.ending() if state.over else f"{side} {step_name(state.step, state.nato_order).lower()}"
        )
        goal = (
            f" of {state.options.last_turn}. The Pact needs {state.options.victory_points} points."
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
                (step for step in reminders(state, self.table) if step.rule != "3.1"),
                "warnings",
            ),
        ]

    def _finder(self) -> Node:
        found = key(f"Tap {self._found}", do(self.tap, self._found)) if self._found else None
        return div(".card", data_key="finder")[
            self.form(
                "find",
                do(self.find),
                self.field(
                    "place",
                    "Find a hex or a city",
                    hint="3210, or Udine" if self.variant is SOUTH else "837, or Kassel",
                ),
                submit("Find"),
                found,
            ),
            fold(
                "Legend",
                legend(),
                p(".hint")["The board is a reconstruction from open data. Correct it with the Board tool."],
            ),
        ]
