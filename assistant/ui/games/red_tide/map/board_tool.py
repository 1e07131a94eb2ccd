"""The Board tool: the painting tool, and a page for the facts of one hex that no brush paints."""

from htpy import Node, b, div, p, small

from assistant.boards.corrections import NOTHING, CityCorrection, Correction, HexCorrection, HexsideCorrection
from assistant.core.hexes import Hex
from assistant.core.words import capital, listed
from assistant.games.red_tide.map.countries import country_name
from assistant.games.red_tide.map.facts import LEGENDS, HexLookup, terrain_is_confirmed
from assistant.games.red_tide.state import State
from assistant.games.red_tide.victory.factories import FactoryLookup
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, fold, group, menu, submit, toggle
from assistant.ui.games.red_tide.map.spec import MAP_SPEC
from assistant.ui.games.red_tide.terrain_chips import CROSSING_NAMES, TerrainChips, marked
from assistant.ui.map.marks import Marks
from assistant.ui.map.paint.paint_tool import PaintTool
from assistant.ui.play.part import Page


class BoardTool(PaintTool[State]):
    name = "board tool"
    title = "Board"
    pages = ("Hex", *PaintTool.pages)

    def __init__(self, page: Page[State], chips: TerrainChips) -> None:
        super().__init__(page, MAP_SPEC)
        self._chips = chips

    @action
    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if self._page == "Hex":
            self._hex = hex
        else:
            super().tap(hex, beside)

    @action
    def set_hex(self, hex: Hex, fact: str, value: object) -> None:
        self.open_game.correct(HexCorrection.parse({"hex": hex, fact: value}))

    @action
    def set_orange(self, name: str, orange: bool) -> None:
        self.open_game.correct(CityCorrection(name=name, orange=orange))

    @action
    def mark_factory(self, hex: Hex) -> None:
        letter = self.typed_letter("letter")
        FactoryLookup(letter=letter).ask(self.context)  # refuses a letter of the other map
        self.set_hex(hex, "factory", letter)

    @action
    def confirm_all(self, hex: Hex) -> None:
        board = self.context.board
        facts = board.hexes[hex]
        confirmed: list[Correction] = [
            HexCorrection(
                hex=hex, terrain=facts.terrain, country=facts.country, airfield=bool(facts.airfield)
            )
        ]
        confirmed += (CityCorrection(name=city.name, hex=hex) for city in board.cities_in(hex))
        for each in board.grid.neighbours(hex).values():
            side = board.hexside(hex, each)
            confirmed.append(
                HexsideCorrection(hexes=(hex, each), road=side.road, across=side.across or NOTHING)
            )
        self.open_game.correct(*confirmed)

    def draw(self) -> tuple[Node, Marks]:
        panel, marks = self._draw_hex() if self._page == "Hex" else super().draw()
        if self._page in ("Hex", "Terrain"):
            board = self.context.board
            marks.labels = {each: "✓" for each in board.hexes if terrain_is_confirmed(board, each)}
        return panel, marks

    def _draw_hex(self) -> tuple[Node, Marks]:
        hex = self._hex
        return [
            self.bar("Tap a hex", "Compare it with your map. A tick marks confirmed terrain."),
            [self._facts(hex), self._sides(hex)] if hex else None,
            self._corrections.render(),
        ], Marks(rings={hex: "picked"} if hex else {})

    def _facts(self, hex: Hex) -> Node:
        board = self.context.board
        facts = board.hexes[hex]
        countries: dict[str | None, str] = {
            country: capital(country_name(country))
            for country in (*LEGENDS[board.id].countries, *([] if facts.country else [None]))
        }
        sure = "airfield" in facts.confirmed
        oranges = (
            toggle(f"{city.name} is orange", do(self.set_orange, city.name, not city.orange), city.orange)
            for city in board.cities_in(hex)
            if "simplified_victory" in self.open_game.game.options
        )
        if facts.factory:
            factory = button(
                f"Remove factory {facts.factory}",
                do(self.set_hex, hex, "factory", NOTHING),
            )
        else:
            fields = self.field("letter", "Factory letter")
            factory = fold(
                "Mark a factory", self.form("factory", do(self.mark_factory, hex), fields, submit("Mark it"))
            )
        return card(
            HexLookup(hex=hex).ask(self.context).headline,
            self._chips.for_hex(hex, more=("coastal", "sea")),
            group(
                "More facts",
                None
                if "sea" in facts.terrain
                else menu(
                    f"Country ({marked('country' in facts.confirmed)})",
                    countries,
                    facts.country,
                    choose(self.set_hex, hex, "country"),
                ),
                toggle(
                    "Airfield",
                    do(self.set_hex, hex, "airfield", not facts.airfield),
                    bool(facts.airfield),
                    marked(sure),
                    estimated=not sure,
                ),
                style="editor",
            ),
            oranges,
            factory,
        )

    def _sides(self, hex: Hex) -> Node:
        rows = []
        for direction, side in HexLookup(hex=hex).ask(self.context).answer.sides.items():
            found = ["road"] if side.road else []
            found += [CROSSING_NAMES[side.across].lower()] if side.across else []
            sure = len(side.confirmed) == 2
            hint = small[f"{'✓' if sure else '≈'} {listed(found) or 'open'}"]
            rows.append(div(class_=["hexside", {"estimated": not sure}])[b[f"{direction} {side.hex}"], hint])
        return card(
            f"Hexsides of {hex}",
            group("Hexsides", rows, style="thirds"),
            p(".hint")["To change a hexside, tap Roads or Rivers above."],
            button("Confirm the hex and all its sides", do(self.confirm_all, hex)),
        )
