"""The events for a game's start, its options, its steps, its turning points and its end."""

from dataclasses import replace
from typing import Self

from pydantic import Field

from assistant.boards.board import City, Points
from assistant.core.errors import BadInput
from assistant.core.values import Flag, Whole
from assistant.core.words import plain
from assistant.games.red_tide import from_state
from assistant.games.red_tide.civilians.fleeing import Markers
from assistant.games.red_tide.map.cities import CityRecord
from assistant.games.red_tide.options import Context, Options
from assistant.games.red_tide.state import CivilianFlight, Fact, State
from assistant.games.red_tide.turn.sequence import (
    NATO_CHOOSES,
    NatoOrder,
    StepNumber,
    TurnNumber,
    check_order,
    step_title,
)
from assistant.games.red_tide.variants import WEST, BoardId, is_south_alone
from assistant.games.red_tide.victory import points as victory
from assistant.games.red_tide.victory.victory_roll import OBJECTIVES
from assistant.wargame import turn as shared
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import one_line, scored, told
from assistant.wargame.sequence import When

ENDINGS = {
    "pact": "the Pact wins",
    "nato": "NATO wins",
    "draw": "it is a draw",
    None: "what is still to be read off the map will decide it",
}


class StepReached(shared.StepReached):
    """A move to a step, stored with the order in which NATO moves and attacks in that turn (4.0)."""

    turn: TurnNumber = 1
    step: StepNumber = 1
    nato_order: NatoOrder | None = None

    @classmethod
    def to(cls, when: When, state: State) -> Self:
        """Returns the move to a step. NATO's order lasts its turn; until it is chosen, step 8 leads to 7."""
        order = state.nato_order if when.turn == state.turn and when.step >= NATO_CHOOSES else None
        order = order if WEST.board in state.boards else "by_unit"
        step = NATO_CHOOSES if when.step == NATO_CHOOSES + 1 and not order else when.step
        return cls.parse({"turn": when.turn, "step": step, "nato_order": order})

    def outcome(self, state: State, context: Context) -> Outcome:
        outcome = super().outcome(state, context)
        after = self.fold(state)
        check_order(self.step, after.nato_order)
        if self.nato_order in ("move_first", "combat_first") and after == state:
            chosen = "move" if self.nato_order == "move_first" else "attack"
            raise BadInput("", f"NATO has already chosen to {chosen} first this turn (4.0)")
        if self.turn == state.turn and not state.may_choose(self.nato_order):
            done = "moved" if state.order_begun == "move_first" else "attacked"
            raise BadInput("", f"NATO has {done} first this turn, so undo that to change its order (4.0)")
        return outcome

    def headline(self, reached: State) -> str:
        return step_title(self.turn, self.step, reached.nato_order)

    def fold(self, state: State) -> State:
        order = self.nato_order if WEST.board in state.boards else "by_unit"
        return state.but(turn=self.turn, step=self.step, nato_order=order, over=False, armageddon=None)


class Started(StepReached):
    """The start of a new game or, if `tally` is given, the joining of one that is under way."""

    kind = "start"

    options: Options = Field(default_factory=Options)
    marker_supply: dict[BoardId, Markers] = Field(
        default_factory=dict
    )  # for each board whose supply is known
    practice: Flag = False
    tally: Points | None = None
    west_berlin_held: tuple[City, ...] = Field((), max_length=victory.WEST_BERLIN_HEXES)

    def outcome(self, state: State, context: Context) -> Outcome:
        super().outcome(state.but(options=self.options), context)
        if is_south_alone(context):
            begun = (self.turn, self.step) != (1, 1)
            return Outcome(
                headline=f"Joined on turn {self.turn}, step {self.step}" if begun else "The game begins"
            )
        held = len(self.west_berlin_held)
        if self.tally is None:
            return Outcome(headline="The game begins", lines=scored([victory.west_berlin_entry(held)]))
        berlin = ", with the −45 for West Berlin in it" if victory.west_berlin_points(held) else ""
        entries = [victory.entry("18.0", f"The tally when the game was joined{berlin}", self.tally)]
        return Outcome(headline=f"Joined on turn {self.turn}, step {self.step}", lines=scored(entries))

    def fold(self, state: State) -> State:
        return replace(
            super().fold(state),
            points=0,  # the outcome's lines make up the opening tally
            options=self.options,
            flights={board: CivilianFlight(supply=supply) for board, supply in self.marker_supply.items()},
            practice=self.practice,
            joined=self.tally is not None,
            cities={
                plain(city.name): CityRecord(city, "pact", ever_occupied=True)
                for city in self.west_berlin_held
            },
        )


class OptionsChanged(shared.OptionsEvent):
    options: Options

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.options.last_turn < state.turn:
            raise BadInput("last_turn", f"the game is on turn {state.turn} already")
        entries = []
        for record in state.cities.values():
            city = record.scored
            if change := (city.points(self.options) or 0) - (city.points(state.options) or 0):
                entries.append(victory.entry("6.1", f"{city.name}, unoccupied, under the new option", change))
        return Outcome(headline=super().outcome(state, context).headline, lines=scored(entries))


FACTS: dict[Fact, tuple[str, str]] = {
    "pact_entered_netherlands": ("13.0", "The Pact has entered the Netherlands"),
    "rhine_crossed": ("16.1", "The Pact has crossed the Rhine"),
    "pact_used_chemicals": ("16.1", "The Pact has used chemicals"),
    "west_german_city_nuked": ("16.1", "A West German city has been nuked"),
    "pact_detonated_first": ("16.1", "The Pact detonated first"),
    "nato_detonated_first": ("16.1", "NATO detonated first"),
    "nato_entered_yugoslavia": ("13.1", "NATO has entered Yugoslavia"),
    **{fact: ("18.0", f"The Pact holds {name}") for fact, (name, _) in OBJECTIVES.items()},
}


class FactChanged(Event):
    kind = "fact"

    fact: Fact
    holds: Flag = True

    def outcome(self, state: State, context: Context) -> Outcome:
        rule, text = FACTS[self.fact]
        return one_line(rule, text if self.holds else f"No longer so: {text}")

    def fold(self, state: State) -> State:
        if not self.holds:
            return state.but(facts=state.facts - {self.fact})
        firsts = {"pact_detonated_first", "nato_detonated_first"}
        return state.but(facts=(state.facts - firsts if self.fact in firsts else state.facts) | {self.fact})


class Ended(shared.Ended):
    """The end of the game, with the Pact's victory roll if South's map is in play (South's 18.0)."""

    roll: Whole | None = None

    @property
    def is_roll(self) -> bool:  # type: ignore[override]
        return self.roll is not None

    def outcome(self, state: State, context: Context) -> Outcome:
        state.sequence.check_may_leave(state)
        if (self.roll is None) == state.needs_victory_roll and not from_state.certain_winner(state, context):
            raise BadInput(
                "roll", "the Pact makes one victory roll, at the end of a game with South's map (18.0)"
            )
        after, lines = self.fold(state), tuple[Line, ...]()
        if self.roll is not None and not is_south_alone(context):
            roll = from_state.victory_roll(after, context).ask(context)
            total = roll.answer.total or 0
            lines = told(roll.steps[:-1]) + scored(
                [victory.entry("18.1", f"South's victory roll of {self.roll}", total)]
            )
            after = after.but(points=after.points + total)
        ruling = from_state.winner(after, context)
        return Outcome(
            headline=f"The game is over: {ENDINGS[ruling.answer]}", lines=lines + told(ruling.steps)
        )

    def fold(self, state: State) -> State:
        return state.but(over=True, victory_roll=self.roll or state.victory_roll)
