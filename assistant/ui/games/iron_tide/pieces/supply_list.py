"""One list of every unit that is out of supply or isolated, with the markers and the air drops."""

from htpy import Node, b, div, p, small, span

from assistant.core.dice import D6
from assistant.core.hexes import Hex
from assistant.core.words import capital, counted
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.pieces.questions import supply_line_of
from assistant.games.iron_tide.pieces.supply import SuppliesDropped, SupplyMarked, Traced
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.units import SUPPLY
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, card, dice_buttons, fold, group, reasons, verdict
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.play.part import Page, Part


class SupplyList(Part[State]):
    """A unit on the map is listed as the map traces it, and one on the roster as it is marked."""

    name, title = "supply list", "All units"
    _dropping = per_step[Hex | None](None)  # the hex that is chosen for resupply by air

    @action
    def mark_all(self) -> None:
        self.open_game.record(SupplyMarked.from_the_map(self.state, self.context))

    @action
    def aim(self, hex: Hex) -> None:
        self._dropping = hex

    @action
    def drop(self, hex: Hex, face: int | None) -> None:
        self.open_game.record(SuppliesDropped.of(hex, D6.or_rolled(face), self.state, self.context))
        self._dropping = None

    def marking(self, traced: Traced) -> Node:
        """Draws the button that brings the markers into line with the map, if any differs."""
        if not (count := len(traced.unmarked(self.state))):
            return None
        style = "primary wide" if self.state.stage.phase == "supply" else "wide"
        return button(f"Mark the supply of {counted(count, 'unit')}", do(self.mark_all), style=style)

    def render(self) -> Node:
        return self.listing(Traced.of(self.state, self.context))

    def listing(self, traced: Traced) -> Node:
        units = [unit for unit in self.state.position.units.values() if unit.is_in_play]
        listed = [unit for unit in units if unit.supply or traced.supplies.get(unit.id)]
        marking = self.marking(traced)
        hint = "Moves and attacks go by the markers, which are placed in each Supply Phase (12.2)."
        return card(
            "Out of supply or isolated",
            [p(".advice")[f"{capital(problem)}."] for problem in traced.problems.values()],
            [marking, p(".hint")[hint]] if marking else None,
            [self._row(unit, traced) for side in SIDES for unit in listed if unit.side == side],
            None if listed or traced.problems else p["Every unit is in supply."],
            self._air_drops(listed),
        )

    def _row(self, unit: UnitInPlay, traced: Traced) -> Node:
        supply = traced.supplies.get(unit.id, unit.supply)
        marker = f", but marked {SUPPLY[unit.supply].lower()}" if supply != unit.supply else ""
        where = f"in {unit.hex}" if unit.hex else "on the roster"
        return div(".option", data_key=unit.id)[
            span[b[f"{SIDES.labels[unit.side]} {unit}"], small[f"{SUPPLY[supply]} {where}{marker}"]]
        ]

    def _air_drops(self, units: list[UnitInPlay]) -> Node:
        state, chosen = self.state, self._dropping
        needy = {unit.hex for unit in units if unit.hex and unit.side == "allied" and unit.supply}
        hexes = sorted(needy - set(state.today.dropped_on))
        if not (hexes and state.is_clear(self.context) and state.stage.phase == "supply"):
            return None
        buttons = (button(hex, do(self.aim, hex), name=f"Resupply {hex}", on=hex == chosen) for hex in hexes)
        dice = chosen and dice_buttons("Resupply roll", D6, lambda face: do(self.drop, chosen, face))
        return fold(
            "Resupply by air",
            group("Hex", buttons, style="thirds"),
            dice if chosen in hexes else None,
            aside="12.4",
        )


class SupplyMap(MapTool[State]):
    """Stripes the hex of each unit that is out of supply or isolated, and traces a tapped unit's line."""

    name, title = "supply map", "Supply"
    _hex = per_step[Hex | None](None)

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._list = page.part(SupplyList)

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        self._hex = hex

    def draw(self) -> tuple[Node, Marks]:
        state, traced = self.state, Traced.of(self.state, self.context)
        units = state.position.units
        cut_off = (units[id].hex for id, supply in traced.supplies.items() if supply)
        marks, listing = Marks({"threat": sorted({*filter(None, cut_off)})}), self._list
        unit = next((each for each in state.position.stack(self._hex) if each.id in traced.supplies), None)
        if not (unit and unit.hex):
            hint = "Its line of supply is traced. Each hex that is out of supply or isolated is striped."
            return [prompt("Tap a counter", hint), listing.listing(traced)], marks
        ruling = supply_line_of(unit, state, self.context).ask(self.context)
        marks.shades["reach"], marks.path = ruling.answer.sources, ruling.answer.path
        marks.rings[unit.hex] = "picked"
        figure, about = "✕" if ruling.answer.supply else "✓", f"{unit}. The open supply roads are shaded."
        headline = verdict(figure, b[ruling.headline], about, style=unit.side)
        return [headline, card("Why", reasons(ruling)), listing.listing(traced)], marks
