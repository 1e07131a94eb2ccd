"""One city: what happens to it in this game, and the owner's corrections to it."""

from typing import Any

from htpy import Node, b, div, p, small

from assistant.boards.board import City
from assistant.boards.corrections import CityCorrection
from assistant.core.errors import BadInput
from assistant.core.words import capital, listed, number, plain, signed
from assistant.games.red_tide import from_state
from assistant.games.red_tide.map.cities import CityRecord
from assistant.games.red_tide.map.countries import WITH_PACT_CITIES, country_name
from assistant.games.red_tide.map.facts import MOST_LIKELY_POINTS, check_points, check_site
from assistant.games.red_tide.movement.events import BoardChanged
from assistant.games.red_tide.nuclear.effects import detonation
from assistant.games.red_tide.victory.events import (
    Change,
    CityChanged,
    CityCorrected,
    possible_changes,
)
from assistant.games.red_tide.victory.joining import may_be_retaken, retaken_since_joining
from assistant.games.red_tide.victory.objectives import far_end, with_its_effects
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, fold, sheet, submit, toggle
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.wargame.pact_and_nato import SIDES

_VERBS: dict[Change, str] = {
    "pact": "The Pact takes it",
    "nato": "NATO takes it",
    "vacated": "The Pact leaves it empty",
    "nuked": "It is nuked",
}


class CityCard(RedTidePart):
    name = "city"

    _name = per_board[str | None](None)  # the city whose card is open
    _before_joining = per_board[bool](False)
    _doubted = per_board[int | None](None)  # unlikely points that the players have been asked about

    def _record(self) -> CityRecord | None:
        """What this game knows of the open city, with the board's latest facts."""
        return self.state.find_city(self._name, self.context) if self._name else None

    @property
    def _city(self) -> City:
        if record := self._record():
            return record.city
        raise BadInput("", "that city is no longer on the board")

    @action
    def open(self, name: str) -> None:
        self._name, self._before_joining, self._doubted = name, False, None
        self.fill("points", self._city.vp)
        self.fill("hex", self._city.hex)

    @action
    def close(self) -> None:
        self._name = None

    @action
    def set_before_joining(self, before: bool) -> None:
        self._before_joining = before

    @action
    def change(
        self, name: str, change: Change, without_points: bool = False, both_ends: bool = False
    ) -> None:
        """Records what has happened to the named city, if its card is still the open one."""
        if not (self._name and name == self._city.name):
            return
        event = CityChanged(city=self._city, change=change, before_joining=self._before_joining)
        with self.open_game.one_action():
            city = self._with_points(needed=event.lacks_points(self.state) and not without_points)
            state, context = self.state, self.context
            self.open_game.record(
                detonation(
                    state, context, SIDES.enemy[state.record(city).holder], city.hex, self._before_joining
                )
                if change == "nuked"
                else with_its_effects(state, context, event.but(city=city), both_ends)
            )
        self.close()

    @action
    def retake(self, name: str) -> None:
        """Records that the Pact held the named city when the game was joined, and NATO retakes it now."""
        if self._name and name == self._city.name:
            with self.open_game.one_action():
                city = self._with_points(needed=True)
                self.open_game.record(retaken_since_joining(self.state, self.context, city))
            self.close()

    def _with_points(self, needed: bool) -> City:
        """Returns the open city, with any points that were typed for it. They are kept for every game."""
        city = self._city
        if city.vp is not None or not (needed or self.typed("points")):
            return city
        if not self.typed("points"):
            raise BadInput("points", f"enter the number printed beside {city.name} on the map")
        return self._correct(vp=self._typed_points())

    @action
    def save(self) -> None:
        city = self._city
        hex = city.hex if self.typed("hex") == city.hex else self.typed_hex("hex")
        vp = self._typed_points() if self.typed("points") else None
        self._amend(hex=None if hex == city.hex else hex, vp=None if vp == city.vp else vp)
        self.close()

    @action
    def set_orange(self, orange: bool) -> None:
        self._amend(orange=orange)

    @action
    def remove(self) -> None:
        city = self._city
        self.open_game.correct(CityCorrection(name=city.name, removed=True))
        self.notices.say(f"{city.name} is off the board. Add a city puts it back as it was.")
        self.close()

    def _typed_points(self) -> int:
        points = self.typed_number("points")
        if abs(points) > MOST_LIKELY_POINTS and points not in (self._doubted, self._city.vp):
            self._doubted = points
            raise BadInput(
                "points",
                f"is {points} right? That is very high. If it is, tap the same button again",
            )
        # A phone's number pad has no minus sign, and a Pact city's points are always negative.
        return -abs(points) if self._city.country in WITH_PACT_CITIES else points

    def _correct(self, **facts: Any) -> City:
        """Remembers the facts for every game, or in a what-if for it alone. Returns the city with them."""
        correction = CityCorrection.parse({"name": self._city.name, **facts})
        city, board = correction.applied_to(self._city), self.context.at(self._city.hex).board
        assert city
        check_points(city)
        if facts.get("hex"):
            check_site(board, city.hex)
        if board.find_city(city.name) and correction != CityCorrection(name=city.name):
            if self.open_game.what_if:
                self.open_game.record(BoardChanged(board=board.id, corrections=(correction,)))
            else:
                self.open_game.correct(correction, board=board.id)
        return city

    def _amend(self, **facts: Any) -> None:
        with self.open_game.one_action():
            city = self._correct(**facts)
            known = self.state.cities.get(plain(city.name))
            event, game = CityCorrected(city=city), self.open_game
            # New points are an action of the game even before the city falls, so that Undo takes them back.
            is_action = facts.get("vp") is not None and game.saved and not (game.is_practice or game.what_if)
            is_news = known.city != city if known else is_action
            # A finished game keeps the points that it scored. Score offers the new ones once it is reopened.
            is_kept = (
                facts.get("vp") is not None and self.state.over and not event.may_follow_the_end(self.state)
            )
            if is_news and not is_kept:
                game.record(event)

    def overlay(self) -> Node:
        record = self._record()
        if record is None:
            return None
        city = record.city
        asks = city.vp is None and record.has_points
        points = self.field("points", "Printed points", digits=True, focus=asks)
        changes = possible_changes(record, self.state)
        # A city that is marked without its points is opened to give them, so Enter changes no hands.
        owed = (asks and record.is_captured) or city.name in from_state.cities_lacking_points(self.state)
        first = None if owed or not changes else changes[0]
        joined = toggle(
            "This was before we joined",
            do(self.set_before_joining, not self._before_joining),
            self._before_joining,
            "so it is in the tally already" if self._before_joining else "tap if it is in the tally already",
        )
        return sheet(
            city.name,
            do(self.close),
            p[_describe(record, self.state.practice)],
            self.form(
                "change",
                do(self.change, city.name, first) if first else do(self.save),
                [points, small(".hint")["As printed beside its name. It is asked for only once."]]
                if asks
                else None,
                button("Keep the points", do(self.save), style="primary wide") if owed else None,
                joined if self.state.joined and changes and record.on_the_tally else None,
                (self._change_button(record, change, change == first) for change in changes),
                self._more_changes(record, changes),
                button(
                    "Record its fall now, and its points later",
                    do(self.change, city.name, first, True),
                    style="quiet wide",
                )
                if asks and first
                else None,
            ),
            self._neighbours(city),
            None
            if record.in_west_berlin
            else self._corrections(city, points if record.has_points and not asks else None),
        )

    def _change_button(self, record: CityRecord, change: Change, first: bool) -> Node:
        points = CityChanged(city=record.city, change=change, before_joining=self._before_joining).points(
            self.state
        )
        face = [_VERBS[change], b[signed(points)] if points else None]
        return button(
            face,
            do(self.change, record.city.name, change),
            style=f"wide {change if first else ''} deed",
            name=_VERBS[change],
        )

    def _more_changes(self, record: CityRecord, changes: list[Change]) -> Node:
        """Draws a button for two things at once: a city and its bridge, or a fall and a recapture."""
        name = record.city.name
        if (other := far_end(name)) and "pact" in changes:
            both = do(self.change, name, "pact", False, True)
            return button(f"The Pact takes it and {other}, so holds the bridge", both, style="wide")
        if may_be_retaken(self.state, record):
            return button("The Pact held it, and NATO retakes it now", do(self.retake, name), style="wide")
        return None

    def _neighbours(self, city: City) -> Node:
        others = [other.name for other in self.context.board.cities_in(city.hex) if other.name != city.name]
        fate = "Each is taken on its own, but a detonation destroys them all."
        return p(".hint")[f"This board has {listed(others)} in the same hex. {fate}"] if others else None

    def _corrections(self, city: City, points: Node) -> Node:
        on_board = self.context.board.find_city(city.name)
        return fold(
            "Correct this city",
            None
            if self.state.practice or self.open_game.what_if
            else p(".hint")["This is for every game. It can be undone under Map, Board."],
            self.form(
                "correct", do(self.save), self.field("hex", "Hex", digits=True), points, submit("Keep")
            ),
            div(".row")[
                toggle(
                    "Orange city",
                    do(self.set_orange, not city.orange),
                    city.orange,
                    "for the simplified victory",
                )
                if "simplified_victory" in self.open_game.game.options
                else None,
                button("Not on my map", do(self.remove), style="danger") if on_board else None,
            ],
        )


def _describe(record: CityRecord, practice: bool) -> str:
    city = record.city
    certainty = "confirmed" if "hex" in city.confirmed else "estimated"
    place = f"{capital(country_name(city.country))}, hex {city.hex} ({certainty})."
    worth = "" if city.vp is None else f" Worth {number(city.vp)}{' (a practice value)' if practice else ''}."
    if record.in_west_berlin:
        worth = " Both hexes together cancel the −45."
    holder = " It was nuked." if record.nuked else f" {SIDES.titles[record.holder]} holds it."
    return place + worth + holder
