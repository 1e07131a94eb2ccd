"""The leading Pact hexes that civilians flee from, and whether a mass exodus is due."""

from htpy import Node, b, div, p, small, span

from assistant.core.hexes import Hex
from assistant.games.red_tide.civilians.events import ExodusChanged, FrontChanged
from assistant.games.red_tide.civilians.fleeing import PactUnit
from assistant.games.red_tide.map.countries import country_name
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, is_south_alone
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, submit, toggle
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.victory.city_card import CityCard
from assistant.ui.play.part import Page


class FrontCard(RedTidePart):
    name = "front"

    unsaved = per_board[tuple[PactUnit, ...]](())  # the hexes that were entered while nothing was logged

    def __init__(self, page: Page[State], city_card: CityCard) -> None:
        super().__init__(page)
        self._city_card = city_card

    @property
    def units(self) -> dict[Hex, PactUnit]:
        """The leading Pact units, by hex. A saved game's take the place of any that were not logged."""
        saved = self.flight.pact_units
        return {
            unit.hex: unit
            for unit in (saved if saved and self.open_game.is_logging else self.unsaved or saved)
        }

    @property
    def earlier_turn(self) -> int | None:
        """The turn in which the hexes were last given, if that was before this one."""
        saved, turn = self.flight.pact_units, self.flight.pact_units_turn
        is_in_use = saved and tuple(self.units.values()) == saved
        return turn if is_in_use and turn and turn < self.state.turn else None

    def _set_units(self, units: dict[Hex, PactUnit]) -> None:
        event = FrontChanged.parse({"board": self.variant.board, "pact_units": list(units.values())})
        if self.open_game.is_logging:
            last = self.open_game.line[-1]
            is_same = isinstance(last.event, FrontChanged) and last.event.board == event.board
            self.open_game.record(event, instead_of=last.number if is_same else None)
            self.notices.message = None
        self.unsaved = () if self.open_game.is_logging else event.pact_units

    @action
    def confirm(self) -> None:
        self._set_units(self.units)

    @action
    def add_units(self) -> None:
        hexes = self.typed_hexes("hex")
        self._set_units({hex: PactUnit(hex=hex) for hex in hexes} | self.units)
        self.fill("hex")

    @action
    def remove_units(self, hexes: list[str]) -> None:
        self._set_units({hex: unit for hex, unit in self.units.items() if hex not in hexes})

    @action
    def toggle_unit(self, hex: Hex) -> None:
        self.remove_units([hex]) if hex in self.units else self._set_units(
            self.units | {hex: PactUnit(hex=hex)}
        )

    @action
    def set_in_west_germany(self, hex: str, inside: bool) -> None:
        on_board = self.context.board.hexes[hex].country == "west_germany"
        country = None if inside == on_board else "west_germany" if inside else "east_germany"
        self._set_units(self.units | {hex: PactUnit.parse({"hex": hex, "country": country})})

    @action
    def set_exodus(self, due: bool) -> None:
        self.open_game.record(ExodusChanged(board=self.variant.board, due=due))

    def render(self) -> Node:
        hexes = self.field(
            "hex",
            "Hexes of the leading units",
            digits=True,
            hint="3210.3309" if self.variant is SOUTH else "837.838",
        )
        clear = button(
            "Clear", do(self.remove_units, list(self.units)), style="quiet", name="Clear the hexes"
        )
        is_due = self.flight.exodus == "due"
        return card(
            "The Pact's leading units",
            self.form("units", do(self.add_units), div(".wide")[hexes], submit("Add")),
            [
                p(".finding.bad")[f"These hexes are from turn {turn}. Change any whose units have moved."],
                button("They are still right", do(self.confirm)),
            ]
            if (turn := self.earlier_turn)
            else None,
            map(self._unit, self.units.values()),
            p(".hint")["The Pact's counters in the Map view are included, so you need not enter their hexes."]
            if self.here.position.hexes_of("pact")
            else None,
            self._unscored(),
            None
            if self.flight.exodus == "over" or is_south_alone(self.context)
            else toggle(
                "Mass exodus",
                do(self.set_exodus, not is_due),
                is_due,
                (
                    f"after {'Pact chemicals, or ' if self.variant.chemicals_start_exodus else ''}a "
                    "nuclear detonation"
                ),
            ),
            aside=clear if self.units else None,
        )

    def _unscored(self) -> Node:
        """Draws a button to score each NATO city that one of the Pact units stands in."""
        records = (record for hex in self.units for record in self.state.cities_in(hex, self.context))
        names = [record.city.name for record in records if record.holder == "nato" and not record.nuked]
        return (
            button(f"The Pact stands in {name}: score it", do(self._city_card.open, name)) for name in names
        )

    def _unit(self, unit: PactUnit) -> Node:
        on_board = self.context.board.hexes[unit.hex].country
        remove = button("✕", do(self.remove_units, [unit.hex]), style="quiet", name=f"Remove {unit.hex}")
        if self.variant.civilians_flee_any_unit:
            return div(".listed", data_key=unit.hex)[
                span(".about")[b[unit.hex], small[f"In {country_name(on_board)}"]], remove
            ]
        inside = (unit.country or on_board) == "west_germany"
        where = (
            "In West Germany"
            if inside
            else "Not in West Germany"
            if unit.country
            else f"In {country_name(on_board)}"
        )
        return div(".listed", data_key=unit.hex)[
            button(
                span[b[unit.hex], small[where]],
                do(self.set_in_west_germany, unit.hex, not inside),
                style="check",
                on=inside,
                name=f"{unit.hex} is in West Germany",
            ),
            remove,
        ]
