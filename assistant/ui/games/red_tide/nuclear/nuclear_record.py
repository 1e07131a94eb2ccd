"""The nuclear record: each side's count, detonations with no roll, and the Dutch."""

from htpy import Node, b, p

from assistant.core.words import counted, listed
from assistant.games.red_tide import from_state
from assistant.games.red_tide.air.events import AircraftLost
from assistant.games.red_tide.map.counters import AirCounter
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.nuclear import effects, launches
from assistant.games.red_tide.nuclear.events import ArsenalCorrected
from assistant.games.red_tide.turn.dutch import DUTCH_UNITS
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import button, card, fold, group, reasons, submit, toggle
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.wargame.pact_and_nato import SIDES, Side


class NuclearRecord(RedTidePart):
    name = "nuclear record"
    _before_joining = per_game[bool](False)

    @action
    def set_before_joining(self, before: bool) -> None:
        self._before_joining = before

    @action
    def detonate(self, side: Side) -> None:
        hex, earlier = self.typed_hex("hex"), self._before_joining and self.state.joined
        self.open_game.record(effects.detonation(self.state, self.context, side, hex, earlier))
        self.fill("hex")

    @action
    def correct(self, side: Side) -> None:
        known = {
            "markers_left": launches.markers_left(self.state, side),
            "detonations": self.state.arsenals[side].detonations,
        }
        typed = {name: self.typed_number(name) for name in known if self.typed(name)}
        self.open_game.record(ArsenalCorrected.parse({"side": side, **known, **typed}))
        for name in known:
            self.fill(name)

    @action
    def lose_dutch_aircraft(self, lost_before: int) -> None:
        if lost_before == from_state.dutch(self.state).air_units_lost:
            self.open_game.record(
                AircraftLost(counter=AirCounter(nation="dutch", name="air unit"), rule="13.0")
            )

    @action
    def set_netherlands_entered(self, entered: bool) -> None:
        changes = Effects(self.state, self.context)
        changes.set_fact("pact_entered_netherlands", entered)
        self.open_game.record(
            changes.compound(f"The Pact has {'' if entered else 'not '}entered the Netherlands")
        )

    def cards(self, side: Side) -> Node:
        state, us = self.state, SIDES.names[side]
        counts = (
            p[
                b[f"{SIDES.titles[each]}: "],
                (
                    f"{launches.markers_left(state, each)} of {launches.ALLOTMENT} markers left, "
                    f"and {counted(arsenal.detonations, 'detonation')}"
                ),
            ]
            for each, arsenal in state.arsenals.items()
        )
        joined = toggle(
            "This was before we joined",
            do(self.set_before_joining, not self._before_joining),
            self._before_joining,
        )
        correcting = [
            self.field("markers_left", "Markers left", digits=True),
            self.field("detonations", "Detonations", digits=True),
        ]
        return [
            card(
                "Markers and detonations so far",
                counts,
                p(".hint")[f"Mushroom clouds stand in {listed(state.clouds)}."] if state.clouds else None,
                fold(
                    f"A detonation by {us}, with no roll",
                    self.form(
                        "detonation",
                        do(self.detonate, side),
                        self.field("hex", "Hex of the detonation", digits=True),
                        joined if state.joined else None,
                        submit("It detonates"),
                    ),
                    aside="15.3",
                ),
                fold(
                    f"Correct {us}'s count",
                    self.form("count", do(self.correct, side), correcting, submit("Keep the count")),
                ),
            ),
            self._dutch(),
        ]

    def _dutch(self) -> Node:
        dutch = from_state.dutch(self.state)
        ruling, entered = dutch.ask(self.context), dutch.pact_entered_netherlands
        return card(
            "The Dutch",
            p(".finding")[b[ruling.headline]],
            reasons(ruling),
            group(
                "The Dutch",
                button(
                    "A Dutch air unit is lost",
                    do(self.lose_dutch_aircraft, dutch.air_units_lost),
                    disabled=dutch.air_units_lost == DUTCH_UNITS,
                ),
                toggle(
                    "The Pact entered the Netherlands", do(self.set_netherlands_entered, not entered), entered
                ),
                style="halves",
            ),
        )
