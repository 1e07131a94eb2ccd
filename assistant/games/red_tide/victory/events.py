"""The events that move the tally: cities, factories, rebuilds and adjustments (17 to 20)."""

from dataclasses import replace
from typing import Literal, Self

from pydantic import Field

from assistant.boards.board import City
from assistant.core.errors import BadInput
from assistant.core.ruling import Step
from assistant.core.values import Flag, Name
from assistant.core.words import number, plain
from assistant.games.red_tide.map.cities import CityRecord
from assistant.games.red_tide.map.facts import check_points
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import EAST_BERLIN, State
from assistant.games.red_tide.turn.dutch import DUTCH_PENALTY
from assistant.games.red_tide.variants import WEST
from assistant.games.red_tide.victory import points as victory
from assistant.games.red_tide.victory.factories import NOTHING_TO_DO, FactoryLookup, Letter
from assistant.games.red_tide.victory.victory_roll import is_po_city
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line, scored, told
from assistant.wargame.pact_and_nato import SIDES, Side

Change = Literal["pact", "nato", "nuked", "vacated"]


def _must_be_occupied(record: CityRecord, state: State) -> bool:
    """Whether the city counts for the Pact only while a unit stands in it (6.1, South's 18.0)."""
    if is_po_city(record.city):
        return not state.options.objectives_entered_last
    return state.options.cities_must_be_occupied and record.has_points and not record.scored.is_pact_city


def possible_changes(record: CityRecord, state: State) -> list[Change]:
    if record.nuked:
        return []  # 15.3: out of play for good
    nuking: list[Change] = ["nuked"] if WEST.board in state.boards else []
    if record.holder == "nato":
        return ["pact", *nuking]
    if _must_be_occupied(record, state):
        return ["pact" if record.vacated else "vacated", "nato", *nuking]
    return ["nato", *nuking]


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

    def lacks_points(self, state: State) -> bool:
        return self.points(state) is None or (self.city.vp is None and self.after(state).is_lost_hungarian)

    def fold(self, state: State) -> State:
        record = self.after(state)
        if record.in_west_berlin or self.city.name == EAST_BERLIN:
            state = state.but(berlin_was_owned=state.pact_has_owned_berlin)
        if record.nuked and self.city.country == "west_germany":
            state = state.but(facts=state.facts | {"west_german_city_nuked"})
        return state.but(cities={**state.cities, plain(self.city.name): record})


class CityChanged(CityEvent):
    kind = "city"

    change: Change
    before_joining: Flag = False  # if so, its points are in the tally brought forward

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

    def outcome(self, state: State, context: Context) -> Outcome:
        check_points(self.city)
        record, name = state.record(self.city), self.city.name
        if self.change not in possible_changes(record, state):
            now = "was nuked" if record.nuked else f"is held by {SIDES.names[record.holder]}"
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
        if not record.on_the_tally:
            costs = self.after(state).is_lost_hungarian and not record.is_lost_hungarian and self.city.vp
            return one_line("18.0", reason + (f": {number(costs)} on the victory roll" if costs else ""))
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


class CityCorrected(CityEvent):
    """New facts for a city, such as its points. They change the tally if this game has scored it."""

    kind = "city-correction"

    def may_follow_the_end(self, state: State) -> bool:
        known = state.cities.get(plain(self.city.name))
        return not known or known.city.vp is None

    def outcome(self, state: State, context: Context) -> Outcome:
        check_points(self.city)
        city = self.city
        if city.vp is not None and plain(city.name) not in state.cities:
            return Outcome(headline=f"{city.name} is worth {number(city.vp)}")
        if city.vp is None or city.vp == state.record(city).city.vp:
            return Outcome(
                headline=f"{city.name} is corrected: hex {city.hex}{', orange' if city.orange else ''}"
            )
        record, worth = state.record(city), f"{city.name} is worth {number(city.vp)}"
        if record.is_lost_hungarian and state.victory_roll and WEST.board in state.boards:
            # South's 18.1: the victory roll is in the tally by now.
            entry = victory.entry("18.1", worth, city.vp - (record.city.vp or 0))
        elif record.on_the_tally:
            entry = victory.entry("18.1", worth, self.points(state))
        else:
            return one_line("18.0", worth)
        return Outcome(headline=entry.text, lines=scored([entry]))


class FactoryLost(Event):
    kind = "factory"

    letter: Letter
    points: victory.Cost | None  # None if the owner has not entered them
    # Whether it was bombed, and scores only when it is captured. It is stored only if so.
    awaits_capture: Flag = Field(False, exclude_if=lambda awaits: not awaits)

    @classmethod
    def of(cls, letter: str, context: Context, bombed: bool = False) -> Self:
        """Returns the capture or bombing of this factory, at the points that the munitions chart gives."""
        points = FactoryLookup(letter=letter).ask(context).answer.points
        if bombed and points != 0 and context.options.factories_need_capture:
            return cls(letter=letter, points=0, awaits_capture=True)
        return cls(letter=letter, points=points)

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.letter in state.bombed and not self.awaits_capture:
            entry = victory.entry(
                "18.1", f"The bombed munitions factory {self.letter} is captured", self.points
            )
            return Outcome(headline=entry.text, lines=scored([entry]))
        if self.letter in state.factories:
            raise BadInput("letter", f"factory {self.letter} has fallen already, and counts once (17.0)")
        penalty = told(FactoryLookup(letter=self.letter).ask(context).steps[:1])
        entry = victory.entry("18.1", f"Munitions factory {self.letter}", self.points)
        if self.points == 0:
            fate = "is bombed, and scores only if it is captured" if self.awaits_capture else "is lost"
            return Outcome(headline=f"Munitions factory {self.letter} {fate}", lines=penalty)
        return Outcome(headline=entry.text, lines=scored([entry]) + penalty)

    def fold(self, state: State) -> State:
        letter = self.letter
        owed = state.owed if letter in (*NOTHING_TO_DO, *state.bombed) else (*state.owed, letter)
        bombed = state.bombed | {letter} if self.awaits_capture else state.bombed - {letter}
        return state.but(factories={**state.factories, letter: self.points}, owed=owed, bombed=bombed)


class FactoryValued(Event):
    """The points of a factory that fell before they were entered."""

    kind = "factory-points"

    letter: Letter
    points: victory.Cost

    def may_follow_the_end(self, state: State) -> bool:
        return True

    def outcome(self, state: State, context: Context) -> Outcome:
        if state.factories.get(self.letter, 0) is not None:
            raise BadInput("letter", f"the tally does not lack the points of factory {self.letter}")
        entry = victory.entry("18.1", f"Munitions factory {self.letter}", self.points)
        return Outcome(headline=entry.text, lines=scored([entry]))

    def fold(self, state: State) -> State:
        return state.but(factories={**state.factories, self.letter: self.points})


class PenaltyPaid(Event):
    kind = "penalty"

    penalty: Name  # a factory's letter, or `DUTCH_PENALTY`

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.penalty not in state.owed:
            raise BadInput("", "that penalty has been carried out already")
        if self.penalty == DUTCH_PENALTY:
            return one_line("13.0", "A Dutch land unit has left, for the air unit lost")
        return one_line("17.0", f"The penalty of factory {self.penalty} is carried out")

    def fold(self, state: State) -> State:
        at = state.owed.index(self.penalty) if self.penalty in state.owed else len(state.owed)
        return state.but(owed=state.owed[:at] + state.owed[at + 1 :])


class Rebuilt(Event):
    kind = "rebuild"

    side: Side
    movement: victory.Cost = 0  # the movement on the unit's degraded side, which is its price

    def outcome(self, state: State, context: Context) -> Outcome:
        if WEST.board not in state.boards:
            raise BadInput("", "South has rebuilds only when it is played with West (20.0)")
        if not state.options.simplified_victory:
            entry = victory.rebuild_entry(self.side, self.movement)
            return Outcome(headline=entry.text, lines=scored([entry]))
        headline = f"{SIDES.titles[self.side]} rebuilds a unit, free"
        if not state.pact_has_owned_berlin:
            headline += ", though the Pact does not own all of Berlin"
        elif state.last_rebuild.get(self.side) == state.turn:
            headline += ", though it has had its one for this turn"
        rule = Step("20.0", "Each side rebuilds one unit a turn once the Pact has owned all of Berlin")
        return Outcome(headline=headline, lines=told([rule]))

    def fold(self, state: State) -> State:
        return state.but(last_rebuild={**state.last_rebuild, self.side: state.turn})


class Adjusted(Event):
    kind = "adjustment"

    adjustment: victory.Adjustment

    def outcome(self, state: State, context: Context) -> Outcome:
        entry = victory.adjustment_entry(self.adjustment)
        return Outcome(headline=entry.text, lines=scored([entry]))
