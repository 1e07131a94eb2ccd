"""A hex's terrain as chips: estimates are marked, and one tap confirms or corrects them for good."""

from htpy import Node, small

from assistant.boards.corrections import NOTHING, CityCorrection, Correction, HexCorrection, HexsideCorrection
from assistant.core.hexes import Hex
from assistant.core.words import capital
from assistant.games.red_tide.map_facts import certainty, terrain_is_confirmed
from assistant.games.red_tide.state import State
from assistant.games.red_tide.terrain import CROSSINGS, across_name
from assistant.ui.parts import group, key, menu, toggle
from assistant.ui.red_tide.city_card import CityCard
from assistant.ui.view import Page, Part, action, choose, do

CROSSING_NAMES: dict[str, str] = {
    NOTHING: "Dry ground",
    **{across: capital(across_name(across)) for across in CROSSINGS},
}


def marked(confirmed: bool) -> str:
    return f"{'✓' if confirmed else '≈'} {certainty(confirmed)}"


class TerrainChips(Part[State]):
    name = "terrain"

    def __init__(self, page: Page[State], city_card: CityCard) -> None:
        super().__init__(page)
        self._city_card = city_card

    @action
    def toggle(self, hex: Hex, feature: str) -> None:
        now = {*self.sitting.table.board.hexes[hex].terrain} - {"clear"}
        terrain = {feature} if feature == "sea" and feature not in now else (now ^ {feature}) - {"sea"}
        self.sitting.correct(HexCorrection(hex=hex, terrain=tuple(sorted(terrain)) or ("clear",)))

    @action
    def set_crossing(self, hex: Hex, neighbour: Hex, across: str) -> None:
        self.sitting.correct(HexsideCorrection(hexes=(hex, neighbour), across=across))

    @action
    def confirm(self, hex: Hex, neighbours: list[Hex]) -> None:
        board = self.sitting.table.board
        facts: list[Correction] = [HexCorrection(hex=hex, terrain=board.hexes[hex].terrain)]
        facts += (CityCorrection(name=city.name, hex=hex) for city in board.cities_in(hex))
        facts += (
            HexsideCorrection(hexes=(hex, each), across=board.hexside(hex, each).across or NOTHING)
            for each in neighbours
        )
        self.sitting.correct(*facts)

    def for_hex(
        self, hex: Hex, neighbours: list[Hex] | None = None, features: tuple[str, ...] = ("hills", "forest")
    ) -> Node:
        """With the hexsides toward `neighbours`."""
        board, neighbours = self.sitting.table.board, neighbours or []
        facts, sides = board.hexes[hex], {each: board.hexside(hex, each) for each in neighbours}
        sure = "terrain" in facts.confirmed
        chips = [
            toggle(
                capital(feature),
                do(self.toggle, hex, feature),
                feature in facts.terrain,
                marked(sure),
                estimated=not sure,
            )
            for feature in features
        ]
        chips += (
            toggle(
                city.name,
                do(self._city_card.open, city.name),
                True,
                marked("hex" in city.confirmed),
                estimated="hex" not in city.confirmed,
            )
            for city in board.cities_in(hex)
        )
        crossings = [
            menu(
                f"From {each} ({marked('across' in side.confirmed)})",
                CROSSING_NAMES,
                side.across or NOTHING,
                choose(self.set_crossing, hex, each),
            )
            for each, side in sides.items()
        ]
        settled = terrain_is_confirmed(board, hex) and all(
            "across" in side.confirmed for side in sides.values()
        )
        return [
            group(f"Terrain of {hex}", chips, style="row wraps"),
            group("Hexsides", crossings, style="controls") if crossings else None,
            None
            if settled
            else key(
                [f"Confirm {hex} as shown", small["or tap a chip to correct it"]],
                do(self.confirm, hex, neighbours),
                style="toggle",
                name=f"Confirm {hex}",
            ),
        ]
