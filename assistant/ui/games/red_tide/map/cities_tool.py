"""The Cities tool: tap a city to take, retake or correct it."""

from htpy import Node, b

from assistant.core.hexes import Hex
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, group
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.victory.city_card import CityCard
from assistant.ui.games.red_tide.victory.score_view import ScoreView
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.play.part import Page


class CitiesTool(MapTool[State], RedTidePart):
    name = "cities tool"
    title = "Cities"
    _hex = per_board[Hex | None](None)

    def __init__(self, page: Page[State], city_card: CityCard, score: ScoreView) -> None:
        super().__init__(page)
        self._city_card, self._score = city_card, score

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        cities = self.context.board.cities_in(hex)
        self._hex = hex if cities else None
        if len(cities) == 1:
            self._city_card.open(cities[0].name)

    def draw(self) -> tuple[Node, Marks]:
        cities = self.context.board.cities_in(self._hex) if self._hex else ()
        buttons = (button(b[city.name], do(self._city_card.open, city.name)) for city in cities)
        choice = card(f"In {self._hex}", group("Cities", buttons, style="chips")) if cities[1:] else None
        panel = [
            self._score.verdict(),
            choice or prompt("Tap a city", "Record who holds it, or correct its points."),
        ]
        return panel, Marks(rings={self._hex: "picked"} if self._hex else {})
