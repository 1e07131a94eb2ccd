"""The Roster view's card of one side's aircraft, by type."""

from typing import Any

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.words import counted
from assistant.games.red_storm.roster import stocks
from assistant.games.red_storm.roster.aircraft import COUNTS, AircraftType
from assistant.games.red_storm.roster.events import AircraftCounted, AircraftDrawn
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import button, card, group, stepper, submit, toggle
from assistant.ui.games.red_storm.air.wings import air_pad
from assistant.ui.games.red_storm.roster.remembering import change_box
from assistant.ui.play.part import Part
from assistant.wargame.pact_and_nato import SIDES, Side

_MARKS = {"blank_back": "Blank back", "helicopter": "Helicopter"}


class AircraftCard(Part[State]):
    name = "aircraft"

    _open = per_game[str | None](None)  # the name of the type whose details are shown

    @action
    def open(self, name: str | None) -> None:
        self._open = name

    @action
    def add(self, side: Side) -> None:
        if not (name := self.typed("type")):
            raise BadInput("type", "enter its name")
        same = (each for each in stocks.air_force(self.state, side) if each.name.lower() == name.lower())
        if not (kind := next(same, None)):
            kind = AircraftType.parse({"side": side, "name": name, "undamaged": 1})
            self._record(kind, is_printed=True)
        self._open = kind.name
        self.fill("type")

    @action
    def change(self, side: Side, name: str, fields: dict[str, Any]) -> None:
        kind = self.state.aircraft.get((side, name))
        if kind and (changed := AircraftType.parse(kind.as_json() | fields)) != kind:
            self._record(changed, fields.keys().isdisjoint(COUNTS))

    def _record(self, kind: AircraftType, is_printed: bool) -> None:
        """Records a change to a type. Its numbers are remembered only on the first turn, before any loss."""
        counts = self.state.turn == 1 and not (kind.damaged or kind.eliminated)
        with self.open_game.one_action():
            self.open_game.record(AircraftCounted(aircraft=kind, keeps_counts=is_printed))
            if is_printed or counts:
                change_box(self.open_game, lambda box: box.with_type(kind, counts))

    @action
    def draw_one(self, side: Side, name: str) -> None:
        self.open_game.record(AircraftDrawn(side=side, aircraft=name))

    def drawn(self, side: Side) -> Node:
        """Asks which types the side drew as air reinforcements, while any are still to be named."""
        if not (count := stocks.undrawn_aircraft(self.state, side)):
            return None
        buttons = (
            button(
                [each.name, small[f"{each.to_come} to come"]],
                do(self.draw_one, side, each.name),
                style="toggle",
                name=f"Drew {each.name}",
            )
            for each in stocks.air_force(self.state, side)
            if each.to_come
        )
        title = f"Tap the {counted(count, 'air unit')} that {SIDES.names[side]} drew"
        return card(title, group(f"Drawn by {SIDES.names[side]}", buttons, style="thirds"), style=side)

    def draw(self, side: Side) -> Node:
        unlisted = stocks.unlisted_aircraft(self.state, side)
        hint = f"The book does not give the types of {counted(unlisted, 'more air unit')}. Add them once."
        adding = self.form(
            "type", do(self.add, side), self.field("type", "Another type"), submit("Add the type")
        )
        rows = map(self._row, stocks.air_force(self.state, side))
        return [self.drawn(side), card("Aircraft", rows, p(".hint")[hint] if unlisted else None, adding)]

    def _row(self, kind: AircraftType) -> Node:
        is_open, facts = kind.name == self._open, f"{kind.printed} · {kind.numbers}"
        tap = do(self.open, None if is_open else kind.name)
        return div(".roster-unit", data_key=f"type {kind.name}")[
            button(span(".about")[b[kind.name], small[facts]], tap, name=f"{kind.name}, {facts}", on=is_open),
            div(".unit-details")[self._details(kind)] if is_open else None,
        ]

    def _details(self, kind: AircraftType) -> Node:
        def tap(fields: dict[str, Any]) -> Any:
            return do(self.change, kind.side, kind.name, fields)

        def counter(name: str) -> Node:
            return stepper(
                COUNTS[name].capitalize(), getattr(kind, name), range(50), lambda count: tap({name: count})
            )

        marks = (
            toggle(title, tap({name: not getattr(kind, name)}), getattr(kind, name))
            for name, title in _MARKS.items()
        )
        pad = None if kind.is_awacs else air_pad(tap, {"colour": kind.colour, "rating": kind.rating})
        return [pad, group("Printed on it", marks), map(counter, COUNTS)]
