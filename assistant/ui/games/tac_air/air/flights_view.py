"""The Flights view: one side's readiness track, and its secret orders."""

import re
from typing import Any

from htpy import Node, b, div, h3, i, p, small, span

from assistant.core.dice import D6
from assistant.core.errors import BadInput, quote
from assistant.core.words import counted
from assistant.games.tac_air.air.events import FlightsSet, TrackAdvanced
from assistant.games.tac_air.air.readiness import BOXES, Flight, check_numbers
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import (
    button,
    card,
    columns,
    dice_buttons,
    fold,
    group,
    sheet,
    submit,
    switch,
    toggle,
    verdict,
    warned_roll,
)
from assistant.ui.games.tac_air.air.order_form import OrderForm
from assistant.ui.games.tac_air.air.papers_card import PapersCard
from assistant.ui.games.tac_air.air.repair_form import RepairForm
from assistant.ui.games.tac_air.air.solitaire_card import SolitaireCard
from assistant.ui.games.tac_air.tabs import AIRSPACE, FLIGHTS
from assistant.ui.play.part import Page, View
from assistant.wargame.pact_and_nato import SIDES, Side


class FlightsView(View[State]):
    tab = FLIGHTS
    _side = per_step[Side](lambda view: view.seat.side or view.state.phasing or "pact")
    _opened = per_step[Flight | None](None)

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._order, self._papers, self._repair = OrderForm(page), PapersCard(page), RepairForm(page)
        self._solitaire = SolitaireCard(page)

    @property
    def _picked(self) -> Flight | None:
        """The air unit whose sheet is open. Any change to that unit closes it."""
        return self._opened if self._opened in self.state.track(self._side) else None

    def arrive(self) -> None:
        self._papers.wipe()

    @action
    def open(self, side: Side) -> None:
        self._side = side
        self.show(self.tab)

    @action
    def pick(self, number: int | None) -> None:
        self._opened = next((each for each in self.state.track(self._side) if each.number == number), None)
        self._order.wipe()

    @action
    def advance(self) -> None:
        self.open_game.record(TrackAdvanced.of(self._side, self.state))

    @action
    def land(self, side: Side) -> None:
        flying = (each.but(box="recovery") for each in self.state.track(side) if each.box == "mission")
        if flights := tuple(flying):
            self.open_game.record(FlightsSet(side=side, flights=flights))

    @action
    def change(self, changes: dict[str, Any]) -> None:
        if self._picked and (flight := Flight.parse(self._picked.as_json() | changes)) != self._picked:
            self.open_game.record(FlightsSet(side=self._side, flights=(flight,)))

    @action
    def repair(self, face: int | None) -> None:
        if self._picked:
            self._repair.cancel()
            self._repair.update(side=self._side, unit=self._picked.number)
            self._repair.roll(face)
            self.pick(None)

    @action
    def add(self) -> None:
        found = re.fullmatch(r"([0-9]{1,2})(?: *(?:[-–]|to) *([0-9]{1,2}))?", self.typed("numbers"))
        if not found:
            raise BadInput("numbers", f"give one, or a run such as 13-16, not {quote(self.typed('numbers'))}")
        first, last = sorted((int(found[1]), int(found[2] or found[1])))
        flights = tuple(
            Flight.parse({"number": each, "type": self.typed("type")}) for each in range(first, last + 1)
        )
        check_numbers((*self.state.track(self._side), *flights))
        self.open_game.record(FlightsSet(side=self._side, flights=flights))
        self.fill("numbers")
        self.fill("type")

    def render(self) -> Node:
        side, track = self._side, self.state.track(self._side)
        fit = sum(each.box == "ready" and not each.half_flight for each in track)
        flying = sum(each.box == "mission" for each in track)
        is_advanced = self.state.advanced_on.get(side) == self.state.turn
        boxes = (
            div(class_=["box", box], data_key=box)[h3[title], div(".chips")[counters]]
            for box, title in BOXES.items()
            if (counters := [self._counter(each) for each in track if each.box == box]) or box != "lost"
        )
        adding = self.form(
            "add",
            do(self.add),
            self.field("type", "Type", hint="F-16"),
            self.field("numbers", "Numbers", hint="13-16"),
            submit("Add"),
        )
        readiness = card(
            "Readiness track",
            div(".boxes")[boxes],
            button("Land them all", do(self.land, side)) if flying else None,
            fold("Add air units", adding, open=not track),
            button("Plan the airspace", AIRSPACE.link) if self.context.options.friend_or_foe else None,
            self._solitaire.draw(side) if track else None,
            style=side,
            aside=span(".rule")["5.3"],
        )
        return [
            verdict(
                fit,
                b[f"{SIDES.labels[side]} {'unit' if fit == 1 else 'units'} ready"],
                f"{counted(flying, 'mission')} under way",
                style=side,
                aside=button("Advance", do(self.advance), style="primary", disabled=is_advanced or not track),
            ),
            columns(
                [switch("Side", SIDES.labels, side, lambda each: do(self.open, each), sides=True), readiness],
                [self._repair.render(), self._papers.draw(side)],
            ),
        ]

    def _counter(self, flight: Flight) -> Node:
        face = span[small[flight.type[:7]], b[flight.number], i["½"] if flight.half_flight else None]
        return button(face, do(self.pick, flight.number), style="counter", name=f"Air unit {flight.number}")

    def overlay(self) -> Node:
        if not (flight := self._picked):
            return None
        moves = (
            button(title, do(self.change, {"box": box, "held": False}), name=f"To {title}")
            for box, title in BOXES.items()
            if box not in (flight.box, "mission")
        )
        half = do(self.change, {"half_flight": not flight.half_flight, "held": False})
        by_hand = [toggle("Half flight", half, flight.half_flight), group("Boxes", moves, style="halves")]
        can_fly = flight.box == "ready" and not flight.half_flight and self._side in self.seat.sees
        return sheet(
            f"{flight.type}, unit {flight.number}",
            do(self.pick, None),
            [self._order.draw(self._side, flight.number), fold("Move it by hand", by_hand)]
            if can_fly
            else by_hand,
            self._repair_controls(flight),
        )

    def _repair_controls(self, flight: Flight) -> Node:
        if not (self.state.options.replacements and flight.half_flight and flight.box == "recovery"):
            return None
        has_rolled = (self.state.turn, self._side, flight.number) in self.state.repair_rolls
        warning = "It has had this turn's roll. The Log can correct that." if has_rolled else None
        dice = dice_buttons("Repair roll", D6, lambda face: do(self.repair, face))
        return [
            toggle("Keep it here for repair", do(self.change, {"held": not flight.held}), flight.held),
            p(".hint")["A unit that is kept rolls once in each Air Allocation Step (13.3)."],
            warned_roll(warning, dice) if flight.held else None,
        ]
