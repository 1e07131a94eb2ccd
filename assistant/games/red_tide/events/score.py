"""The events that move the tally: cities, factories, rebuilds and adjustments (17 to 20)."""

from dataclasses import replace
from typing import Literal

from assistant.boards.board import City, Factory
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.values import Flag
from assistant.core.words import capital, number, plain
from assistant.games.game import Event, Outcome
from assistant.games.red_tide import victory
from assistant.games.red_tide.countries import WITH_PACT_CITIES
from assistant.games.red_tide.events.base import scored, told, with_exodus_due
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.sides import SIDE_NAMES, Side
from assistant.games.red_tide.state import CityRecord, State

Change = Literal["pact", "nato", "nuked", "vacated"]


def check_points(city: City) -> None:
    """18.2: a Pact city's printed points are negative, and no other's are."""
    if city.vp and (city.vp < 0) != (city.country in WITH_PACT_CITIES):
        kind = (
            "is not a Pact city, so its points are not"
            if city.vp < 0
            else "is a Pact city, so its points are"
        )
        raise BadInput("points", f"{city.name} {kind} negative (18.2)")


def possible_changes(record: CityRecord, state: State) -> list[Change]:
    if record.nuked:
        return []  # 15.3: out of play for good
    if record.holder == "nato":
        return ["pact", "nuked"]
    if state.options.cities_must_be_occupied and not (record.scored.is_pact_city or record.in_west_berlin):
        return ["pact" if record.vacated else "vacated", "nato", "nuked"]
    return ["nato", "nuked"]


class CityEvent(Event):
    city: City

    def after(self, state: State) -> CityRecord:
        return replace(state.record(self.city), city=self.city)

    def points(self, state: State) -> int | None:
        """The change in the tally, or None if it needs the city's points and they are not known."""
        before, after = state.record(self.city).scored, self.after(state).scored
        if after.vp is None and (before.points(state.options), after.points(state.options)) != (0, 0):
            return None if before.scores(state.options) != after.scores(state.options) else 0
        berlin = victory.west_berlin_points
        return (
            (after.points(state.options) or 0)
            - (before.points(state.options) or 0)
            + berlin(self.fold(state).west_berlin_hexes_held)
            - berlin(state.west_berlin_hexes_held)
        )

    def fold(self, state: State) -> State:
        return replace(state, cities={**state.cities, plain(self.city.name): self.after(state)})


class CityChanged(CityEvent):
    kind = "city"

    change: Change
    before_joining: Flag = False  # so its points are in the tally brought forward

    def after(self, state: State) -> CityRecord:
        record = super().after(state)
        match self.change:
            case "pact":
                record = replace(record, holder="pact", ever_occupied=True, vacated=False)
            case "nato":
                record = replace(record, holder="nato", ever_taken_by_nato=True, vacated=False)
            case "nuked":
                record = replace(record, nuked=True)
            case "vacated":
                record = replace(record, vacated=True)
        if self.before_joining:
            return replace(record, brought_forward=record.scored.scores(state.options))
        return record

    def points(self, state: State) -> int | None:
        # West Berlin has no points of its own to bring forward.
        return 0 if self.before_joining and state.record(self.city).in_west_berlin else super().points(state)

    def outcome(self, state: State, table: Table) -> Outcome:
        check_points(self.city)
        record, name = state.record(self.city), self.city.name
        if self.change not in possible_changes(record, state):
            now = "was nuked" if record.nuked else f"is held by {SIDE_NAMES[record.holder]}"
            raise BadInput("city", f"{name} {now}, so that cannot happen to it")
        own = record.scored.is_pact_city == (self.change == "pact")
        reason = {
            "pact": f"The Pact {'reoccupies' if record.vacated else 'retakes' if own else 'takes'} {name}",
            "nato": f"NATO {'retakes' if own else 'takes'} {name}",
            "nuked": f"{name} is nuked",
            "vacated": f"The Pact leaves {name} empty",
        }[self.change]
        if self.before_joining:
            reason += " (before the game was joined)"
        rule = "6.1" if self.change == "vacated" else "18.1"
        if record.scored.is_pact_city or self.change == "nuked":
            rule = "18.2"
        entry = victory.entry(rule, reason, self.points(state))
        return Outcome(headline=entry.text, lines=scored([entry]) + told(self._consequences(state)))

    def _consequences(self, state: State) -> list[Step]:
        steps = []
        if state.record(self.city).in_west_berlin:
            steps.append(Step("18.1", "The −45 stands while the Pact lacks either hex of West Berlin"))
        if self.change == "pact" and state.record(self.city).scored.is_pact_city:
            steps.append(Step("18.2", "A Pact city's points are lost for good"))
        return steps


class Detonated(Event):
    kind = "detonation"

    hex: Hex
    before_joining: Flag = False

    def outcome(self, state: State, table: Table) -> Outcome:
        steps = [Step("15.3", f"{self.hex} is out of play, and its cloud has a zone of control")]
        if self.fold(state).exodus == "due" != state.exodus:
            steps.append(Step("8.2", "The detonation starts the mass exodus"))
        if not (state.clouds or self.before_joining):
            steps.append(Step("13.0", "The Dutch land units leave the map"))
        return Outcome(headline=f"A nuclear detonation in {self.hex}", lines=told(steps))

    def fold(self, state: State) -> State:
        state = replace(state, clouds=tuple(dict.fromkeys((*state.clouds, self.hex))))
        return replace(state, exodus="over") if self.before_joining else with_exodus_due(state)


class CityCorrected(CityEvent):
    """New facts for a city that this game has already scored, such as its points."""

    kind = "city-correction"

    def outcome(self, state: State, table: Table) -> Outcome:
        check_points(self.city)
        city = self.city
        if city.vp is None or city.vp == state.record(city).city.vp:
            return Outcome(
                headline=f"{city.name} is corrected: hex {city.hex}{', orange' if city.orange else ''}"
            )
        entry = victory.entry("18.1", f"{city.name} is worth {number(city.vp)}", self.points(state))
        return Outcome(headline=entry.text, lines=scored([entry]))


class FactoryTaken(Event):
    kind = "factory"

    factory: Factory

    def outcome(self, state: State, table: Table) -> Outcome:
        if self.factory.letter in state.factories:
            raise BadInput(
                "letter", f"factory {self.factory.letter} has fallen already, and counts once (17.0)"
            )
        entry = victory.factory_entry(self.factory)
        penalty = Step("17.0", "NATO suffers that factory's penalty now, from the chart on the map")
        return Outcome(headline=entry.text, lines=scored([entry]) + told([penalty]))

    def fold(self, state: State) -> State:
        return replace(state, factories=(*state.factories, self.factory.letter))


class Rebuilt(Event):
    kind = "rebuild"

    side: Side
    movement: victory.Cost = 0  # the unit's printed movement, which is its price

    def outcome(self, state: State, table: Table) -> Outcome:
        if not state.options.simplified_victory:
            entry = victory.rebuild_entry(self.side, self.movement)
            return Outcome(headline=entry.text, lines=scored([entry]))
        headline = f"{capital(SIDE_NAMES[self.side])} rebuilds a unit, free"
        if not state.pact_holds_berlin:
            headline += ", though the Pact does not own all of Berlin"
        elif state.last_rebuild.get(self.side) == state.turn:
            headline += ", though it has had its one for this turn"
        rule = Step("20.0", "Each side rebuilds one unit a turn once the Pact owns all three hexes of Berlin")
        return Outcome(headline=headline, lines=told([rule]))

    def fold(self, state: State) -> State:
        return replace(state, last_rebuild={**state.last_rebuild, self.side: state.turn})


class Adjusted(Event):
    kind = "adjustment"

    adjustment: victory.Adjustment

    def outcome(self, state: State, table: Table) -> Outcome:
        entry = victory.adjustment_entry(self.adjustment)
        return Outcome(headline=entry.text, lines=scored([entry]))
