"""The Civilians view: from the leading Pact units to the cities that flee."""

from htpy import Node, b, div, p, small, span

from assistant.boards.local_names import names_of
from assistant.core.ruling import Ruling
from assistant.core.words import counted, listed, plain
from assistant.games.red_tide import from_state
from assistant.games.red_tide.civilians.events import CiviliansFled
from assistant.games.red_tide.civilians.fleeing import CiviliansAnswer
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_turn
from assistant.ui.framework.parts import button, card, columns, fold, group, reasons, verdict
from assistant.ui.games.red_tide.civilians.front_card import FrontCard
from assistant.ui.games.red_tide.civilians.markers_card import MarkersCard
from assistant.ui.games.red_tide.civilians.supply_card import SupplyCard
from assistant.ui.games.red_tide.part import RedTideView
from assistant.ui.games.red_tide.tabs import CIVILIANS
from assistant.ui.games.red_tide.victory.city_card import CityCard
from assistant.ui.play.part import Page


class CiviliansView(RedTideView):
    tab = CIVILIANS

    _changed_ticks = per_turn[dict[object, dict[str, bool]]]({})

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._city_card = page.part(CityCard)
        self.front = FrontCard(page, page.part(CityCard))
        self.markers = MarkersCard(page, lambda: tuple(self.front.units.values()))
        self._supply = SupplyCard(page)

    @property
    def _overruled(self) -> dict[str, bool]:
        """The ticks that the players have changed for this placement, by city."""
        return self._changed_ticks.setdefault(
            (self.variant.board, self.flight.placed, self.flight.exodus), {}
        )

    @property
    def _exodus(self) -> bool:
        return self.flight.exodus == "due"

    @property
    def _placed(self) -> bool:
        return self.flight.placed_on_turn == self.state.turn and not self._exodus

    @action
    def tick(self, name: str, on: bool) -> None:
        self._overruled[name] = on
        self.fill("city")

    @action
    def place(self, placed_before: int) -> None:
        if placed_before != self.flight.placed:
            return  # the second half of a double tap
        if self.front.typed("hex"):
            self.front.add_units()
            self.notices.say("The hexes that you typed are added. Check the cities, and place the markers.")
            return
        board = self.context.board
        ticked = [board.city(name) for name, on in self.ticks(self.ruling()).items() if on]
        cities = [{"name": city.name, "hex": city.hex} for city in ticked]
        given = {"cities": cities, "pact_units": list(self.front.units.values()), "exodus": self._exodus}
        self.open_game.record(CiviliansFled.parse(given | {"board": board.id}))
        self.front.unsaved = ()

    def ruling(self) -> Ruling[CiviliansAnswer] | None:
        context = self.context
        question = from_state.civilians(self.state, context.board, tuple(self.front.units.values()))
        return (
            None
            if not question.pact_units or (self._exodus and question.markers_left is None)
            else question.ask(context)
        )

    def ticks(self, ruling: Ruling[CiviliansAnswer] | None) -> dict[str, bool]:
        ticks: dict[str, bool] = {}
        if ruling:
            ticks |= {
                city.name: ruling.answer.markers > 0 and not self._placed for city in ruling.answer.nearest
            }
            ticks |= {city.name: False for city in ruling.answer.near_misses}
        return ticks | {
            name: on for name, on in self._overruled.items() if self.context.board.find_city(name)
        }

    def render(self) -> Node:
        headline, units, cities, markers = self.pieces()
        if self.doing == "flight" and not self._exodus:
            return [self.markers.verdict(), columns(markers, units, cities)]
        return [headline, columns(units, cities, markers)]

    def pieces(self) -> list[Node]:
        """Draws the verdict, and then the cards of each of the three columns."""
        ruling = self.ruling()
        ticks, supply = self.ticks(ruling), self._supply.render()
        why = card("Reasons", reasons(ruling)) if ruling else None
        return [
            self._verdict(ruling, [name for name, on in ticks.items() if on]),
            [self.front.render(), supply if self._exodus else None],  # only an exodus waits for the count
            [self._cities(ruling, ticks), None if self._exodus else supply, why],
            self.markers.render(),
        ]

    def _verdict(self, ruling: Ruling[CiviliansAnswer] | None, ticked: list[str]) -> Node:
        state = self.state
        left = self.flight.markers_left
        place = self._place_button(len(ticked)) if ticked else None
        title = "Mass exodus" if self._exodus else "Fleeing"
        if self.flight.exodus == "over" or (left == 0 and not ticked):
            return verdict(
                "0",
                b["No more markers are placed"],
                "The mass exodus is over." if self.flight.exodus == "over" else "No spare marker is left.",
            )
        if self._exodus and left is None:
            return verdict("?", b[title], "First count the spare markers.", style="waiting")
        if not ticked and ruling is None:
            return verdict(
                "–",
                b[title if self._exodus else "Who flees?"],
                "Enter the hexes of the Pact's leading units, or name the cities that flee.",
                style="waiting",
            )
        if left is not None and len(ticked) > left:
            return verdict(
                len(ticked),
                b[f"Only {counted(left, 'marker')} left"],
                f"The Pact player chooses {counted(len(ticked) - left, 'city', 'cities')} to untick.",
                style="bad",
                aside=place,
            )
        if self._placed and not ticked:
            return verdict("✓", b[f"Placed for turn {state.turn}"], "Tick a city to add another marker.")
        count = f"{len(ticked)} of {left} markers" if self._exodus else counted(len(ticked), "marker")
        names = listed(ticked) or "Nobody flees"
        old = f", going by the hexes entered on turn {turn}" if (turn := self.front.earlier_turn) else ""
        return verdict(
            len(ticked), b[f"{title}: {count}"], names + old if ticked else f"{names}{old}.", aside=place
        )

    def _place_button(self, count: int) -> Node:
        """Draws the button that places the markers. Its refusals show under the cities."""
        name = f"Place {counted(count, 'more marker' if self._placed else 'marker')}"
        tap = do(self.place, self.flight.placed) | {"data-form": f"{self.name}.place"}
        return button("Place" if count else name, tap, style="primary" if count else "wide", name=name)

    def _cities(self, ruling: Ruling[CiviliansAnswer] | None, ticks: dict[str, bool]) -> Node:
        about: dict[str, str] = {}
        if ruling:
            for kind, cities in (
                ("", ruling.answer.nearest),
                (" · just too far to flee", ruling.answer.near_misses),
            ):
                about |= {
                    city.name: f"{city.hex} · {counted(city.distance, 'hex', 'hexes')} away{kind}"
                    for city in cities
                }
        rows = (
            div(".listed", data_key=name)[
                button(
                    span[b[name], small[about.get(name, "named by you")]],
                    do(self.tick, name, not on),
                    style="check",
                    on=on,
                    name=name,
                ),
                button(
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
        may_place_none = self._exodus and self.flight.markers_left is not None and not any(ticks.values())
        return card(
            "Cities that flee",
            rows,
            fold("Name a city", self._finder(ticks)),
            self.form("place", None, self._place_button(0) if may_place_none else None),
        )

    def _finder(self, ticks: dict[str, bool]) -> Node:
        wanted = plain(self.searched("city"))
        eligible = [city.name for city in from_state.cities_that_can_flee(self.state, self.context.board)]
        buttons = [
            button(name, do(self.tick, name, True))
            for name in eligible
            if any(wanted in each for each in names_of(name)) and not ticks.get(name)
        ]
        return [
            self.field("city", "Find a city that can flee"),
            group("Cities that can flee", buttons, style="chips scrolls")
            if buttons
            else p(".hint")["No city of that name can flee."],
        ]
