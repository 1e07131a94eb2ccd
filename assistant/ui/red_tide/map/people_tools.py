"""The Flee and Cities tools, which put the Civilians and Score views on the map."""

from htpy import Node, b

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.red_tide import from_state
from assistant.games.red_tide.civilian_movement import CivilianMoveAnswer
from assistant.games.red_tide.state import State
from assistant.ui.maps.marks import Marks
from assistant.ui.maps.tool import prompt
from assistant.ui.parts import card, group, key
from assistant.ui.red_tide.city_card import CityCard
from assistant.ui.red_tide.civilians_view import CiviliansView
from assistant.ui.red_tide.map.tool import Tool
from assistant.ui.red_tide.score_view import ScoreView
from assistant.ui.view import Page, do


class FleeTool(Tool):
    name = "flee tool"
    title = "Flee"

    def __init__(self, page: Page[State], civilians: CiviliansView) -> None:
        super().__init__(page)
        self._civilians = civilians
        self._marker: int | None = None

    def catch_up(self) -> None:
        if self._marker not in self.here.markers:
            self._marker = None

    @property
    def is_in_use(self) -> bool:
        return self._marker is not None

    def _ways(self, number: int) -> CivilianMoveAnswer:
        units = tuple(self._civilians.front.units.values())
        try:
            return (
                from_state.civilian_move(self.state, self.table.board, self.state.markers[number], units)
                .ask(self.table)
                .answer
            )
        except BadInput:  # its hex has been corrected to sea, which its own row explains
            return CivilianMoveAnswer((), (), False, False)

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        number = self._marker
        if number and hex in (ways := self._ways(number)).next_hexes:
            markers = self._civilians.markers
            markers.remove(number, "escaped") if hex in ways.exits else markers.move(number, hex)
            self._marker = None
        elif here := [
            each for each in self._civilians.markers.unmoved if self.state.markers[each].hex == hex
        ]:
            self._marker = None if number in here else here[0]
        elif number is None:
            self._civilians.front.toggle_unit(hex)
        else:
            self._marker = None

    def draw(self) -> tuple[Node, Marks]:
        headline, units, cities, markers = self._civilians.pieces()
        if self._marker:
            marker = self.state.markers[self._marker]
            marks = Marks(
                shades={"choice": self._ways(self._marker).next_hexes}, rings={marker.hex: "picked"}
            )
            return [
                prompt(f"The civilians from {marker.origin}", "Tap a marked hex to move them."),
                markers,
            ], marks
        if self.doing == "flight":
            ways = [
                hex for number in self._civilians.markers.unmoved for hex in self._ways(number).next_hexes
            ]
            return [prompt("Tap a marker, then its next hex", "The legal hexes are marked."), markers], Marks(
                shades={"choice": ways}
            )

        ruling, board = self._civilians.ruling(), self.table.board
        ticks = self._civilians.ticks(ruling)
        marks = Marks(
            shades={
                "reach": [board.city(name).hex for name in ticks if ticks[name]],
                "passing": [board.city(name).hex for name in ticks if not ticks[name]],
            },
            rings=dict.fromkeys(self._civilians.front.units, "picked"),
        )
        hint = None if ruling else prompt("Tap the Pact's leading hexes", "The cities that flee are shaded.")
        return [hint or headline, cities, units, markers], marks


class CitiesTool(Tool):
    name = "cities tool"
    title = "Cities"

    def __init__(self, page: Page[State], city_card: CityCard, score: ScoreView) -> None:
        super().__init__(page)
        self._city_card, self._score = city_card, score
        self._hex: Hex | None = None

    def leave_game(self) -> None:
        self._hex = None

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        cities = self.table.board.cities_in(hex)
        self._hex = hex if cities else None
        if len(cities) == 1:
            self._city_card.open(cities[0].name)

    def draw(self) -> tuple[Node, Marks]:
        cities = self.table.board.cities_in(self._hex) if self._hex else ()
        keys = (key(b[city.name], do(self._city_card.open, city.name)) for city in cities)
        choice = card(f"In {self._hex}", group("Cities", keys, style="chips")) if cities[1:] else None
        panel = [self._score.verdict(), choice or prompt("Tap a city", "Take it, retake it or correct it.")]
        return panel, Marks(rings={self._hex: "picked"} if self._hex else {})
