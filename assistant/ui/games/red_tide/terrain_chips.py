"""A hex's terrain as chips: estimates are marked, and one tap confirms or corrects them for good."""

from collections.abc import Iterable
from typing import get_args

from htpy import Node, small

from assistant.boards.corrections import NOTHING, CityCorrection, Correction, HexCorrection, HexsideCorrection
from assistant.core.hexes import Hex
from assistant.core.words import capital
from assistant.games.red_tide.map.facts import certainty, terrain_is_confirmed
from assistant.games.red_tide.map.terrain import RIVERS, Across
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import Variant
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, group, menu, toggle
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.victory.city_card import CityCard
from assistant.ui.play.part import Page

CROSSING_NAMES: dict[str, str] = {
    NOTHING: "Dry ground",
    **{across: capital(across.replace("_", " ")) for across in get_args(Across)},
}


def crossing_choices(variant: Variant) -> dict[str, str]:
    return {word: CROSSING_NAMES[word] for word in (NOTHING, *RIVERS, variant.barrier)}


_EXCLUDES = {"hills": "peak", "peak": "hills"}


def toggled(terrain: Iterable[str], feature: str) -> tuple[str, ...]:
    """Returns a hex's terrain with one feature put in or taken out, and without any that it rules out."""
    now = {*terrain} - {"clear"}
    if feature == "sea" and feature not in now:
        return (feature,)
    return tuple(sorted((now ^ {feature}) - {"sea", _EXCLUDES.get(feature)})) or ("clear",)


def marked(confirmed: bool) -> str:
    return f"{'✓' if confirmed else '≈'} {certainty(confirmed)}"


class TerrainChips(RedTidePart):
    name = "terrain"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._city_card = page.part(CityCard)

    @action
    def toggle(self, hex: Hex, feature: str) -> None:
        terrain = toggled(self.context.board.hexes[hex].terrain, feature)
        self.open_game.correct(HexCorrection(hex=hex, terrain=terrain))

    @action
    def set_crossing(self, hex: Hex, neighbour: Hex, across: str) -> None:
        self.open_game.correct(HexsideCorrection(hexes=(hex, neighbour), across=across))

    @action
    def confirm(self, hex: Hex, neighbours: list[Hex]) -> None:
        board = self.context.board
        facts: list[Correction] = [HexCorrection(hex=hex, terrain=board.hexes[hex].terrain)]
        facts += (CityCorrection(name=city.name, hex=hex) for city in board.cities_in(hex))
        facts += (
            HexsideCorrection(hexes=(hex, each), across=board.hexside(hex, each).across or NOTHING)
            for each in neighbours
        )
        self.open_game.correct(*facts)

    def for_hex(self, hex: Hex, neighbours: list[Hex] | None = None, more: tuple[str, ...] = ()) -> Node:
        """Draws a hex's terrain chips, its hexsides toward `neighbours`, and a chip for each of `more`."""
        board, neighbours = self.context.board, neighbours or []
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
            for feature in (*self.variant.terrain, *more)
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
                crossing_choices(self.variant),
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
            else button(
                [f"Confirm {hex} as shown", small["or tap a chip to correct it"]],
                do(self.confirm, hex, neighbours),
                style="toggle",
                name=f"Confirm {hex}",
            ),
        ]
