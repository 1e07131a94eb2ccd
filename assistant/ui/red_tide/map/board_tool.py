"""The Board tool: see what is confirmed and what is estimated, and confirm or correct it."""

from htpy import Node

from assistant.boards.corrections import NOTHING, CityCorrection, Correction, HexCorrection, HexsideCorrection
from assistant.core.hexes import Hex
from assistant.core.words import capital, listed
from assistant.games.red_tide.countries import country_name
from assistant.games.red_tide.factories import FactoryLookup
from assistant.games.red_tide.map_facts import LEGENDS, HexLookup, terrain_is_confirmed
from assistant.games.red_tide.state import State
from assistant.ui.maps.corrections_card import CorrectionsCard
from assistant.ui.maps.marks import Marks
from assistant.ui.maps.tool import prompt
from assistant.ui.parts import card, fold, group, key, menu, submit, toggle
from assistant.ui.red_tide.map.tool import Tool
from assistant.ui.red_tide.terrain_chips import CROSSING_NAMES, TerrainChips, crossing_choices, marked
from assistant.ui.view import Page, action, choose, do


class BoardTool(Tool):
    name = "board tool"
    title = "Board"

    def __init__(self, page: Page[State], chips: TerrainChips) -> None:
        super().__init__(page)
        self._chips, self._mine = chips, CorrectionsCard(page)
        self._hex: Hex | None = None
        self._beside: Hex | None = None

    def leave_game(self) -> None:
        self.tap(None, None)

    @action
    def tap(self, hex: Hex | None, beside: Hex | None) -> None:
        self._hex, self._beside = hex, beside

    @action
    def set_hex(self, hex: Hex, fact: str, value: object) -> None:
        self.sitting.correct(HexCorrection.parse({"hex": hex, fact: value}))

    @action
    def set_side(self, hex: Hex, beside: Hex, facts: dict[str, object]) -> None:
        self.sitting.correct(HexsideCorrection.parse({"hexes": (hex, beside), **facts}))

    @action
    def set_orange(self, name: str, orange: bool) -> None:
        self.sitting.correct(CityCorrection(name=name, orange=orange))

    @action
    def mark_factory(self, hex: Hex) -> None:
        letter = self.typed_letter("letter")
        FactoryLookup(letter=letter).ask(self.table)  # refuses a letter of the other map
        self.set_hex(hex, "factory", letter)

    @action
    def confirm_all(self, hex: Hex) -> None:
        board = self.table.board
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
        self.sitting.correct(*confirmed)

    def draw(self) -> tuple[Node, Marks]:
        board, hex = self.table.board, self._hex
        marks = Marks(labels={each: "✓" for each in board.hexes if terrain_is_confirmed(board, each)})
        if hex is None:
            return [
                prompt(
                    "Tap a hex or a hexside",
                    "Compare it with your printed map. A tick marks confirmed terrain.",
                ),
                self._mine.render(),
            ], marks
        marks.rings[hex] = "picked"
        if self._beside:
            marks.hexside = (hex, self._beside)
            return [self._hexside(hex, self._beside), self._sides(hex), self._mine.render()], marks
        return [self._facts(hex), self._sides(hex), self._mine.render()], marks

    def _facts(self, hex: Hex) -> Node:
        board = self.table.board
        facts = board.hexes[hex]
        countries: dict[str | None, str] = {
            country: capital(country_name(country))
            for country in (*LEGENDS[board.id].countries, *([] if facts.country else [None]))
        }
        sure = "airfield" in facts.confirmed
        oranges = (
            toggle(f"{city.name} is orange", do(self.set_orange, city.name, not city.orange), city.orange)
            for city in board.cities_in(hex)
            if "simplified_victory" in self.sitting.game.options
        )
        if facts.factory:
            factory = key(
                f"Remove factory {facts.factory}",
                do(self.set_hex, hex, "factory", NOTHING),
            )
        else:
            fields = self.field("letter", "Factory letter")
            factory = fold(
                "Mark a factory", self.form("factory", do(self.mark_factory, hex), fields, submit("Mark it"))
            )
        return card(
            HexLookup(hex=hex).ask(self.table).headline,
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
        sides = HexLookup(hex=hex).ask(self.table).answer.sides
        keys = []
        for direction, side in sides.items():
            found = [
                *(["road"] if side.road else []),
                *([CROSSING_NAMES[side.across].lower()] if side.across else []),
            ]
            sure = len(side.confirmed) == 2
            hint = f"{'✓' if sure else '≈'} {listed(found) or 'open'}"
            picked = side.hex == self._beside
            keys.append(
                toggle(
                    f"{direction} {side.hex}",
                    do(self.tap, hex, None if picked else side.hex),
                    picked,
                    hint,
                    estimated=not sure,
                )
            )
        return card(
            f"Hexsides of {hex}",
            group("Hexsides", keys, style="thirds"),
            key("Confirm the hex and all its sides", do(self.confirm_all, hex)),
        )

    def _hexside(self, hex: Hex, beside: Hex) -> Node:
        side = self.table.board.hexside(hex, beside)
        now, sure, sure_road = side.across or NOTHING, "across" in side.confirmed, "road" in side.confirmed
        crossings = (
            toggle(
                name,
                do(self.set_side, hex, beside, {"across": across}),
                across == now,
                marked(sure) if across == now else "",
                estimated=across == now and not sure,
            )
            for across, name in crossing_choices(self.variant).items()
        )
        road = toggle(
            "Road",
            do(self.set_side, hex, beside, {"road": not side.road}),
            side.road,
            marked(sure_road),
            estimated=not sure_road,
        )
        return card(
            f"Hexside {hex}/{beside}" + (f", the {side.river}" if side.river else ""),
            group("Across", crossings, road, style="thirds"),
            None
            if sure and sure_road
            else key(
                "Confirm it as shown", do(self.set_side, hex, beside, {"road": side.road, "across": now})
            ),
            aside=key("The hex", do(self.tap, hex, None), style="quiet link"),
        )
