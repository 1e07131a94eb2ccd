"""The Civilians view: from the leading Pact units to the cities that flee."""

from htpy import Node, b, div, p, small, span

from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.core.words import counted, listed, plain
from assistant.games.red_tide import from_state
from assistant.games.red_tide.countries import country_name
from assistant.games.red_tide.events.civilians import CiviliansFled, ExodusChanged, FrontChanged
from assistant.games.red_tide.fleeing_civilians import CiviliansAnswer, PactUnit
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, is_south_alone
from assistant.ui.parts import card, columns, fold, group, key, reasons, submit, toggle, verdict
from assistant.ui.red_tide.city_card import CityCard
from assistant.ui.red_tide.markers_card import MarkersCard, SupplyCard
from assistant.ui.red_tide.part import RedTideView
from assistant.ui.view import Page, action, do


class CiviliansView(RedTideView):
    name = "civilians"
    title = "Civilians"
    icon = "M9 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20v-2a6 5 0 0 1 12 0v2M16 5a3 3 0 0 1 0 6M18 14c2 .8 3 2 3 4v2"

    def __init__(self, page: Page[State], city_card: CityCard) -> None:
        super().__init__(page)
        self._city_card = city_card
        self._unsaved_units: tuple[PactUnit, ...] = ()
        self.markers = MarkersCard(page, lambda: tuple(self.units.values()))
        self._supply = SupplyCard(page)
        self._overruled: dict[str, bool] = {}  # the ticks that the players changed
        self._seen: object = None

    def leave_game(self) -> None:
        self._unsaved_units, self._overruled = (), {}

    def catch_up(self) -> None:
        now = (self.state.turn, self.flight.placed, self.flight.exodus)
        if now != self._seen:
            self._seen, self._overruled = now, {}

    @property
    def units(self) -> dict[Hex, PactUnit]:
        return {unit.hex: unit for unit in self.flight.pact_units or self._unsaved_units}

    def _set_units(self, units: dict[Hex, PactUnit]) -> None:
        event = FrontChanged.parse({"board": self.variant.board, "pact_units": list(units.values())})
        self._unsaved_units = () if self.sitting.saved else event.pact_units
        if self.sitting.saved:
            last = self.sitting.line[-1]
            self.sitting.record(
                event,
                instead_of=last.number
                if isinstance(last.event, FrontChanged) and last.event.board == event.board
                else None,
            )
            self.sitting.message = None

    @property
    def _exodus(self) -> bool:
        return self.flight.exodus == "due"

    @property
    def _placed(self) -> bool:
        return self.flight.placed_on_turn == self.state.turn and not self._exodus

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
        on_board = self.table.board.hexes[hex].country == "west_germany"
        country = None if inside == on_board else "west_germany" if inside else "east_germany"
        self._set_units(self.units | {hex: PactUnit.parse({"hex": hex, "country": country})})

    @action
    def tick(self, name: str, on: bool) -> None:
        self._overruled[name] = on
        self.fill("city")

    @action
    def set_exodus(self, due: bool) -> None:
        self.sitting.record(ExodusChanged(board=self.variant.board, due=due))

    @action
    def place(self, placed_before: int) -> None:
        if placed_before != self.flight.placed:
            return  # the second half of a double tap
        board = self.table.board
        ticked = [board.city(name) for name, on in self.ticks(self.ruling()).items() if on]
        cities = [{"name": city.name, "hex": city.hex} for city in ticked]
        given = {"cities": cities, "pact_units": list(self.units.values()), "exodus": self._exodus}
        self.sitting.record(CiviliansFled.parse(given | {"board": board.id}))
        self._unsaved_units = ()

    def ruling(self) -> Ruling[CiviliansAnswer] | None:
        table = self.table
        question = from_state.civilians(self.state, table.board, tuple(self.units.values()))
        return (
            None
            if not question.pact_units or (self._exodus and question.markers_left is None)
            else question.ask(table)
        )

    def ticks(self, ruling: Ruling[CiviliansAnswer] | None) -> dict[str, bool]:
        ticks: dict[str, bool] = {}
        if ruling:
            ticks |= {
                city.name: ruling.answer.markers > 0 and not self._placed for city in ruling.answer.nearest
            }
            ticks |= {city.name: False for city in ruling.answer.near_misses}
        return ticks | {name: on for name, on in self._overruled.items() if self.table.board.find_city(name)}

    def render(self) -> Node:
        headline, *cards = self.pieces()
        return [headline, columns(*cards)]

    def pieces(self) -> list[Node]:
        """The verdict, and then the cards of each column."""
        ruling = self.ruling()
        ticks = self.ticks(ruling)
        return [
            self._verdict(ruling, [name for name, on in ticks.items() if on]),
            [self._pact_units(), self._supply.render()],
            [self._cities(ruling, ticks), card("Reasons", reasons(ruling)) if ruling else None],
            self.markers.render(),
        ]

    def _verdict(self, ruling: Ruling[CiviliansAnswer] | None, ticked: list[str]) -> Node:
        state = self.state
        left = self.flight.markers_left
        title = "Mass exodus" if self._exodus else "Fleeing"
        if self.flight.exodus == "over" or (left == 0 and not ticked):
            return verdict(
                "0",
                b["No more markers are placed"],
                "The mass exodus is over." if self.flight.exodus == "over" else "None is left.",
            )
        if self._exodus and left is None:
            return verdict("?", b[title], "First count the spare markers.", style="waiting")
        if not ticked and ruling is None:
            return verdict(
                "–",
                b[title if self._exodus else "Who flees?"],
                "Enter the leading Pact hexes, or name the cities.",
                style="waiting",
            )
        if left is not None and len(ticked) > left:
            return verdict(
                len(ticked),
                b[f"Only {counted(left, 'marker')} left"],
                f"The Pact player unticks {len(ticked) - left}.",
                style="bad",
            )
        if self._placed and not ticked:
            return verdict("✓", b[f"Placed for turn {state.turn}"], "Tick a city to add another marker.")
        count = f"{len(ticked)} of {left} markers" if self._exodus else counted(len(ticked), "marker")
        return verdict(len(ticked), b[f"{title}: {count}"], listed(ticked) or "Nobody flees.")

    def _pact_units(self) -> Node:
        hexes = self.field(
            "hex",
            "Hexes of the leading units",
            digits=True,
            hint="3210 3309" if self.variant is SOUTH else "837 838",
        )
        clear = key("Clear", do(self.remove_units, list(self.units)), style="quiet", name="Clear the hexes")
        return card(
            "Pact units",
            self.form("units", do(self.add_units), div(".wide")[hexes], submit("Add")),
            map(self._unit, self.units.values()),
            p(".hint")["The Pact's counters on the map count too."]
            if self.here.position.hexes_of("pact")
            else None,
            self._unscored(),
            None
            if self.flight.exodus == "over" or is_south_alone(self.table)
            else toggle(
                "Mass exodus",
                do(self.set_exodus, not self._exodus),
                self._exodus,
                (
                    f"after {'Pact chemicals, or ' if self.variant.chemicals_start_exodus else ''}a "
                    "nuclear detonation"
                ),
            ),
            aside=clear if self.units else None,
        )

    def _unscored(self) -> Node:
        """A unit that stands in a city has occupied it."""
        records = (record for hex in self.units for record in self.state.cities_in(hex, self.table))
        names = [record.city.name for record in records if record.holder == "nato" and not record.nuked]
        return (key(f"The Pact stands in {name}: score it", do(self._city_card.open, name)) for name in names)

    def _unit(self, unit: PactUnit) -> Node:
        on_board = self.table.board.hexes[unit.hex].country
        remove = key("✕", do(self.remove_units, [unit.hex]), style="quiet", name=f"Remove {unit.hex}")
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
            key(
                span[b[unit.hex], small[where]],
                do(self.set_in_west_germany, unit.hex, not inside),
                style="check",
                on=inside,
                name=f"{unit.hex} is in West Germany",
            ),
            remove,
        ]

    def _cities(self, ruling: Ruling[CiviliansAnswer] | None, ticks: dict[str, bool]) -> Node:
        about: dict[str, str] = {}
        if ruling:
            for kind, cities in (("", ruling.answer.nearest), (" · near miss", ruling.answer.near_misses)):
                about |= {
                    city.name: f"{city.hex} · {counted(city.distance, 'hex', 'hexes')} away{kind}"
                    for city in cities
                }
        rows = (
            div(".listed", data_key=name)[
                key(
                    span[b[name], small[about.get(name, "named by you")]],
                    do(self.tick, name, not on),
                    style="check",
                    on=on,
                    name=name,
                ),
                key(
                    "Occupied?",
                    do(self._city_card.open, name),
                    style="quiet link",
                    name=f"{name} was occupied",
                )
                if name in about
                else None,
            ]
            for name, on in ticks.items()
        )
        count = sum(ticks.values())
        return card(
            "Cities that flee",
            rows,
            fold("Name a city", self._finder(ticks)),
            self.form(
                "place",
                None,
                key(
                    f"Place {counted(count, 'more marker' if self._placed else 'marker')}",
                    do(self.place, self.flight.placed),
                    style="wide" if self._placed else "primary wide",
                    disabled=not (count or self._exodus),
                ),
            ),
        )

    def _finder(self, ticks: dict[str, bool]) -> Node:
        wanted = plain(self.searched("city"))
        eligible = [city.name for city in from_state.cities_that_can_flee(self.state, self.table.board)]
        keys = [
            key(name, do(self.tick, name, True))
            for name in eligible
            if wanted in plain(name) and not ticks.get(name)
        ]
        return [
            self.field("city", "Find a city that can flee"),
            group("Cities that can flee", keys, style="chips scrolls")
            if keys
            else p(".hint")["No such city can flee."],
        ]
