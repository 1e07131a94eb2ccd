"""The Map and Roster views of an added game."""

from functools import lru_cache
from typing import cast

from htpy import Node, b, div, small, span

from assistant.core.errors import BadInput, quote
from assistant.core.hexes import Hex
from assistant.core.values import did_you_mean
from assistant.core.words import plain
from assistant.games.added.movement.reach import zones_around
from assistant.games.added.state import State
from assistant.ui.framework.actions import action
from assistant.ui.framework.parts import button
from assistant.ui.framework.tabs import TURN
from assistant.ui.games.added.map.attack_tool import AttackTool
from assistant.ui.games.added.map.drawing import counter_drawer, pieces_picture
from assistant.ui.games.added.map.move_tool import AddedMove
from assistant.ui.games.added.map.paints import palette_of
from assistant.ui.games.added.tabs import RULES
from assistant.ui.map.map_view import MapView
from assistant.ui.map.marks import Marks
from assistant.ui.map.orders.opposed_map import OpposedMap
from assistant.ui.map.paint.paint_tool import PaintTool
from assistant.ui.map.spec import Layer, MapSpec
from assistant.ui.map.tool import prompt
from assistant.ui.map.tools.counters_tool import CountersTool
from assistant.ui.map.tools.range_tool import RangeTool
from assistant.ui.play.part import Page
from assistant.ui.views.roster.roster_view import RosterView
from assistant.ui.views.turn.turn_view import TurnView
from assistant.wargame.game import Game

_ZONES = Layer(
    "Zones",
    "Show {enemy}'s zones of control",
    "zone",
    lambda state, context, enemy: zones_around(state.rules, context.board, state.position.hexes_of(enemy)),
    lambda open_game: open_game.state.rules.zones.kind != "none" and bool(open_game.state.position.stacks),
)


class TerrainTool(PaintTool[State]):
    """Offers only the kinds of terrain that the rules have."""

    def __init__(self, page: Page[State], spec: MapSpec) -> None:
        game = page.open_game.game
        palette = spec.palette_of(page.open_game.context.board)
        has = {
            "Terrain": palette.grounds or palette.features,
            "Roads": isinstance(game.start, State) and game.start.rules.road,
            "Rivers": palette.crossings,
        }
        self._has_paints = any(has.values())
        self.pages = tuple(title for title, found in has.items() if found) or self.pages
        super().__init__(page, spec)

    @property
    def is_offered(self) -> bool:
        return not self.state.practice

    def tap_at(self, at: tuple[float, float], hex: Hex, beside: Hex | None) -> None:
        if self._has_paints:
            super().tap_at(at, hex, beside)

    @action
    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if self._has_paints:
            super().tap(hex, beside)

    def draw(self) -> tuple[Node, Marks]:
        grid = button("Change the grid in the rules", RULES.page("Map").link, style="quiet link")
        if self._has_paints:
            panel, marks = super().draw()
            return [panel, grid], marks
        return [
            prompt("There is nothing to paint yet", "The rules file has no terrain."),
            button("Add terrain to the rules", RULES.page("Terrain").link, style="wide"),
            self._stagger.render(),
            self._corrections.render(),
            grid,
        ], Marks()


class AddedMap(OpposedMap[State]):
    finds = "Find a hex or a place"
    leaves = "The computer moves and attacks. It leaves conditions, other tables and other steps to you."

    @property
    def step_tool(self) -> tuple[str | None, str]:
        does = self.state.this_step.does
        return does, {"movement": AddedMove.title, "combat": AttackTool.title}.get(does or "", "")

    def draw_tool(self) -> tuple[Node, Marks]:
        """Puts the step and the way on over the tool, in a game on the screen or against the computer."""
        panel, marks = super().draw_tool()
        state, turn = self.state, cast(TurnView[State], self.page.view_at(TURN))
        if not (state.practice or self.computer.is_playing) or self._battle.is_busy:
            return panel, marks
        title = turn.ending() if state.over else state.sequence.title(state, state.step)
        bar = div(".step-bar", data_key="step")[
            span(".about")[b[title], small[f"Turn {state.turn} of {state.sequence.last_turn(state)}"]],
            None if state.over or self.computer.is_in_front else turn.onward(),
        ]
        return [bar, panel], marks

    def hex_named(self, text: str) -> Hex:
        places = {each.name: each.hex for each in self.state.rules.victory.places if each.hex}
        for name, hex in sorted(places.items()):
            if plain(name).startswith(plain(text)):
                return self.context.board.grid.check(hex)
        raise BadInput("place", f"the map has no place {quote(text)}{did_you_mean(text, places)}")


@lru_cache(maxsize=32)
def map_spec(game: Game) -> MapSpec:
    assert isinstance(game.start, State)
    rules = game.start.rules
    return MapSpec(
        palette_of(rules),
        counter=counter_drawer(rules),
        pieces=pieces_picture,
        layers=[_ZONES],
        caption="The map of the rules file" if rules.map and rules.map.hexes else MapSpec.caption,
    )


def map_view(page: Page[State]) -> MapView[State]:
    spec = map_spec(page.open_game.game.played_by(page.open_game.state.options))
    tools = [
        AddedMove(page, spec),
        AttackTool(page, spec),
        CountersTool(page, spec),
        RangeTool(page),
        TerrainTool(page, spec),
    ]
    return AddedMap(page, spec, tools)


def roster_view(page: Page[State]) -> RosterView[State]:
    return RosterView(page, map_spec(page.open_game.game.played_by(page.open_game.state.options)).counter)
