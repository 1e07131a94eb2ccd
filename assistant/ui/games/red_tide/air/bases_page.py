"""The Bases page: tracks air units between missions, at their bases or in a box off the map."""

from htpy import Node, b, div, p, small, span

from assistant.core.words import capital, counted
from assistant.games.red_tide.air import bases, basing
from assistant.games.red_tide.air.events import BOXES, AirArrival, AircraftAdded, AircraftMoved
from assistant.games.red_tide.map.counters import AirCounter, Aircraft, Box
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.movement.events import UnitChanged
from assistant.games.red_tide.owned import US_BOUNDARY, air_box
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import button, card, columns, fold, group, submit, verdict
from assistant.ui.games.red_tide.air.air_counter_form import AirCounterForm
from assistant.ui.games.red_tide.air.capacity_card import CapacityCard
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page
from assistant.wargame.pact_and_nato import SIDES


class BasesPage(RedTidePart):
    name = "bases"
    _opened = per_game[int | None](None)  # the air unit whose controls are open

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._form, self._capacity = AirCounterForm(page), CapacityCard(page)

    @property
    def _box(self) -> str:
        return air_box(self.variant.board)

    def _unused(self) -> dict[int, AirCounter]:
        used = {each.source for each in self.state.position.aircraft.values()}
        mine = {} if self.state.practice else self.user_data.counters(self._box)
        return {id: AirCounter.parse(given) for id, given in mine.items() if id not in used}

    def _base(self, event: AircraftAdded | AircraftMoved) -> None:
        boundary = self.open_game.recall(US_BOUNDARY)
        self.open_game.record(basing.with_caveats(self.state, self.context, event, boundary))

    @action
    def add(self) -> None:
        counter = self._form.counter()
        with self.open_game.one_action():
            alike = (id for id, each in self._unused().items() if each == counter)
            source = (
                None
                if self.state.practice
                else self.user_data.keep_counter(self._box, counter, next(alike, None))
            )
            self._base(AircraftAdded(arrivals=(AirArrival(counter=counter, hex=counter.hex, source=source),)))
        self._form.fill("name")

    @action
    def set_up(self) -> None:
        if unused := self._unused():
            self.open_game.record(basing.air_set_up(self.state, self.context, unused))

    @action
    def forget(self, id: int) -> None:
        self.user_data.forget_counter(id)

    @action
    def open(self, id: int | None) -> None:
        self._opened = id

    @action
    def base_at(self, id: int, hex: str | None = None) -> None:
        self._base(AircraftMoved(unit=id, hex=hex or self.typed_hex("hex")))
        self.fill("hex")
        self._opened = None

    @action
    def put_in(self, id: int, box: Box) -> None:
        self.open_game.record(AircraftMoved(unit=id, box=box))

    @action
    def eliminate(self, id: int) -> None:
        effects = Effects(self.state, self.context)
        effects.lose_aircraft(self.state.position.air_unit(id), "14.8")
        self.open_game.record(effects.events[0])

    @action
    def take_out(self, id: int) -> None:
        self.open_game.record(UnitChanged(unit=id, fate="removed"))

    @action
    def return_all(self) -> None:
        self.open_game.record(basing.returned(self.state, self.context))

    def render(self) -> Node:
        aircraft = [each for each in self.state.position.aircraft.values() if not each.eliminated]
        returning = sum(each.box == "returning" for each in aircraft)
        home = button("Return all", do(self.return_all), style="primary") if returning else None
        about = (
            f"{returning} returning to base" if aircraft else "You need not enter them here to fly a mission."
        )
        forces = [
            card(f"{capital(name)}'s air units", rows, style=f"force {side}")
            for side, name in SIDES.names.items()
            if (rows := [self._aircraft(each) for each in aircraft if each.side == side])
        ]
        return [
            verdict(len(aircraft), b["Air units in the game"], about, aside=home),
            columns(
                forces or self._adding(),
                [self._adding() if forces else None, self._mine()],
                self._capacity.render(),
            ),
        ]

    def _aircraft(self, aircraft: Aircraft) -> Node:
        due = (
            f"due on turn {aircraft.due_on}"
            if aircraft.due_on
            else "arrives by a roll"
            if aircraft.counter.variable
            else "not set up"
        )
        place = (
            f"In {aircraft.hex}"
            if aircraft.hex
            else f"In {BOXES[aircraft.box]}"
            if aircraft.box
            else capital(due)
        )
        opened = self._opened == aircraft.id
        return div(".marker", data_key=aircraft.id)[
            div(".listed")[
                span(".about")[b[str(aircraft)], small[place]],
                button(
                    "⋯",
                    do(self.open, None if opened else aircraft.id),
                    style="quiet",
                    name=f"More for {aircraft}",
                    on=opened,
                ),
            ],
            div(".inside")[self._orders(aircraft)] if opened else None,
        ]

    def _orders(self, aircraft: Aircraft) -> Node:
        id, board = aircraft.id, self.context.board
        is_fleet = aircraft.counter.is_sixth_fleet
        open_bases = [
            button(
                [b[hex], small[board.hexes[hex].airfield]],
                do(self.base_at, id, hex),
                name=f"Base it at {hex}, {board.hexes[hex].airfield}",
            )
            for hex in basing.legal_bases(
                self.state, self.context, aircraft, self.open_game.recall(US_BOUNDARY)
            )
            if not (is_fleet and aircraft.is_waiting)
        ]
        notes = {
            "3.1: it is not due yet.": aircraft.is_waiting and not aircraft.is_due(self.state.turn),
            "14.8: no airfield on this map will take it, so it is eliminated.": aircraft.box == "returning"
            and not (open_bases or is_fleet),
            "3.2: the 6th Fleet arrives in any all-sea hex of South's map, and may return to any.": is_fleet,
            "3.3: it comes onto the map in the Pact's recovery step.": aircraft.box == "off_map",
        }
        typed = self.field("hex", "Or in hex" if open_bases else "In hex", digits=True)
        return [
            (p(".hint")[note] for note, applies in notes.items() if applies),
            [
                p(".hint")["Tap an airfield with room to base it there."],
                group("Airfields with room", open_bases, style="airfields"),
            ]
            if open_bases
            else None,
            self.form("base", do(self.base_at, id), typed, submit("Base it")),
            group(
                "Air unit",
                button("Transfer to another base", do(self.put_in, id, "returning"))
                if aircraft.hex
                else None,
                button("To the Off-Map box", do(self.put_in, id, "off_map"))
                if bases.may_wait_off_map(self.state, self.context, aircraft)
                else None,
                button("Eliminate", do(self.eliminate, id), style="danger"),
                button("Take out of the game", do(self.take_out, id), style="danger"),
                style="halves",
            ),
        ]

    def _adding(self) -> Node:
        form = self.form("add", do(self.add), self._form.render(), submit("Add the air unit", "primary wide"))
        return card("Add an air unit", form)

    def _mine(self) -> Node:
        unused = self._unused()
        rows = (
            div(".option", data_key=id)[
                span[b[str(counter)], small[counter.hex]],
                button("Forget", do(self.forget, id), style="danger", name=f"Forget {counter}"),
            ]
            for id, counter in unused.items()
        )
        set_up = button(f"Set up {counted(len(unused), 'air unit')}", do(self.set_up), style="primary")
        return (
            card("Your air units", set_up, fold("Saved air units that are not in this game", rows))
            if unused
            else None
        )
