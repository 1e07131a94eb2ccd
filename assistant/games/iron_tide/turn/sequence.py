"""The sequence of play, and what is due in each phase (4.0, 10.0, 18.0)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted
from assistant.games.iron_tide.movement import commandos
from assistant.games.iron_tide.movement.pace import HELD_UNTIL
from assistant.games.iron_tide.movement.reserves import RESERVE_MARKERS
from assistant.games.iron_tide.movement.stacking import STACK
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import DROP_HEX, DROP_RANGE
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.supply.fuel import DEPOT_COUNT, Fuel
from assistant.games.iron_tide.supply.lines import GERMANS_TRACE, PARACHUTISTS_TRACE
from assistant.games.iron_tide.supply.replacements import FIRST_REPLACEMENT, has_replacement
from assistant.games.iron_tide.turn.dates import LAST_TURN, PRACTICE_TURNS, Scenario, Turn, date, is_morning
from assistant.games.iron_tide.turn.record import TURN_RECORD, recorded_clear
from assistant.games.iron_tide.turn.reinforcements import RESTRICTED, arrivals
from assistant.games.iron_tide.units import Count
from assistant.wargame.sequence import SequenceOfPlay, TurnStep, When

if TYPE_CHECKING:
    from assistant.games.iron_tide.state import State

Phase = Literal["air", "supply", "replacement", "movement", "combat", "reserve", "engineering"]
PHASES: dict[Phase, str] = {
    "air": "4.21",
    "supply": "4.22",
    "replacement": "4.23",
    "movement": "4.24",
    "combat": "4.25",
    "reserve": "4.26",
    "engineering": "4.27",
}


class SidePhase(NamedTuple):
    """One side's phase, which is one step of the turn."""

    side: Side
    phase: Phase

    @property
    def title(self) -> str:
        return "Air phase" if self.phase == "air" else f"{SIDES.labels[self.side]} {self.phase}"

    def is_skipped(self, turn: int, options: Any) -> bool:
        """Whether this turn lacks the phase (6.1, 15.0)."""
        if self.phase == "replacement":
            return not has_replacement(self.side, turn)
        return (self.phase, turn) == ("reserve", 1)


STAGES = tuple(
    SidePhase(side, phase) for side in SIDES for phase in PHASES if (side, phase) != ("allied", "air")
)
StepNumber = Annotated[Whole, Field(ge=1, le=len(STAGES))]


def _too_late(scenario: Scenario) -> BadInput:
    return BadInput("turn", f"the {scenario} game ends on {date(LAST_TURN[scenario])} (19.0)")


def _sudden_death(state: "State") -> str | None:
    return "the Germans hold Liege, so the game ends with this turn (4.27)" if state.holds_liege else None


SEQUENCE = SequenceOfPlay["State"](
    steps=[TurnStep(stage.title, stage.side, is_skipped=stage.is_skipped) for stage in STAGES],
    turns=lambda state: PRACTICE_TURNS[-1] if state.practice else LAST_TURN[state.scenario],
    sudden_death=_sudden_death,
    turn_name=date,
    too_late=lambda state: _too_late(state.scenario),
    cleared={"revealed": {}},
)


@dataclass(frozen=True)
class DueAnswer:
    date: str
    side: Side
    phase: Phase
    next_turn: int | None  # None at the end of the game
    next_step: int | None


class Due(Question):
    """What happens in one step of one turn, and which step follows."""

    name = "phase"

    turn: Turn
    step: StepNumber = fact("Step", "The step of the turn, counted from 1.", 1)
    scenario: Scenario = fact("Scenario", "The 10-turn game, the 20-turn game or the campaign.", "campaign")
    clear: Flag | None = fact(
        "Clear weather", "Whether the weather is clear, in place of what the turn record says.", None
    )
    meuse_crossed: Flag = fact("Meuse crossed", "A German unit has crossed the Meuse (17.1, 17.2).", False)
    holds_liege: Flag = Field(
        False, title="Liege is German", description="If so, the game ends with this turn (4.27)."
    )
    captured_on: tuple[Turn, ...] = fact(
        "Depots captured", "The turn on which each captured depot fell (12.5).", (), max_length=DEPOT_COUNT
    )
    owed: Count = fact(
        "Units owed",
        "The German units that have left the map, and that no Allied unit has yet matched (5.3).",
        0,
    )

    def ask(self, context: Context) -> Ruling[DueAnswer]:
        if self.turn > LAST_TURN[self.scenario]:
            raise _too_late(self.scenario)
        working, stage = Working(), STAGES[self.step - 1]
        for rule, text in self._duties(stage, context):
            working.say(rule, text)
        if stage.phase == "air" and self._is_clear(context) is None:
            working.needs.append(TURN_RECORD.id)
        if self.holds_liege:
            working.say("4.27", "If the Germans still hold Liege when this turn ends, so does the game")
        last_turn = self.turn if self.holds_liege else LAST_TURN[self.scenario]
        following = SEQUENCE.step_after(When(self.turn, self.step), context.options, last_turn)
        answer = DueAnswer(date(self.turn), stage.side, stage.phase, *(following or (None, None))[:2])
        return working.ruling(answer, f"{date(self.turn)}: {stage.title}")

    def _is_clear(self, context: Context) -> bool | None:
        return recorded_clear(context, self.turn) if self.clear is None else self.clear

    def _duties(self, stage: SidePhase, context: Context) -> Iterator[tuple[str, str]]:
        (side, phase), turn = stage, self.turn
        rule, is_german = PHASES[phase], side == "german"
        match phase:
            case "air":
                if turn == 1:
                    yield "3.0", "Set up, the Allies first, and roll for the fuel depots"
                yield rule, "Check the weather and take this turn's air points; none is saved for later"
                yield "10.0", "The Allies divide theirs between combat support and resupply"
            case "supply":
                yield rule, "Both sides check supply"
                if turn < GERMANS_TRACE:
                    also = ", and von der Heydte" if turn >= PARACHUTISTS_TRACE else ""
                    yield "12.0", f"Of the Germans, only surrounded units check{also}"
                elif is_german:
                    fuel = Fuel(turn=turn, captured_on=self.captured_on).ask(context)
                    yield "12.5", "Roll one die for the fuel shortage" if fuel.answer.rolls else fuel.headline
                if self._is_clear(context) is not False:
                    yield "12.4", "In clear weather the Allies may fly supplies in"
            case "replacement" if has_replacement(side, turn):
                yield "15.0", "Spend one replacement point now, or lose it"
            case "replacement":
                yield (
                    "15.0",
                    f"No point this turn. From {date(FIRST_REPLACEMENT)} the Allies get one a turn, and the "
                    "Germans one a morning",
                )
            case "movement":
                yield from self._german_moves(context) if is_german else self._allied_moves()
                if due := context.chart(TURN_RECORD).text(date(turn), f"{SIDES.labels[side]} arrivals"):
                    yield "14.0", f"Arriving: {due}"
                if turn > 1:
                    yield (
                        rule,
                        f"Bring on reinforcements, move, and place up to {RESERVE_MARKERS} Reserve markers",
                    )
                yield "8.1", f"End with at most {STACK} units in a hex"
                yield "13.4", "Remove any entrenchment that is left empty"
            case "combat":
                yield rule, "Attack in any order; each unit attacks once and is attacked once"
                yield (
                    "11.0",
                    "Every enemy beside an attacker must be attacked, unless that attacker is in a town or "
                    "fortified",
                )
                if turn == 1:
                    yield (
                        "18.0",
                        f"{'Surprise shifts every attack right, and ' if is_german else 'This turn '}Allied "
                        "artillery is silent",
                    )
            case "reserve" if turn == 1:
                yield "6.1", "The first turn has no Reserve Phase"
            case "reserve":
                yield rule, "Move the stacks in reserve, one at a time, and check stacking again"
            case "engineering":
                if turn == 1 and not is_german:
                    yield rule, "Build bridges and entrenchments"
                    yield "18.0", "The Allies blow nothing this turn"
                else:
                    yield rule, f"Blow bridges{'' if is_german else ' and depots'}, and build"
                if is_german and turn == commandos.LEAVE:
                    yield "16.4", "Remove the commandos"

    def _german_moves(self, context: Context) -> Iterator[tuple[str, str]]:
        if self.turn == 1:
            yield "18.0", "No German unit moves this turn"
        elif self.turn < HELD_UNTIL:
            yield "18.0", "Lehr, 1st SS and 12th SS stay where they are, with their tank battalions"
        if self.turn == commandos.ENTER:
            yield "16.2", f"Von der Heydte drops within {DROP_RANGE} hexes of {DROP_HEX}"
            yield "16.3", "The 1st SS ignores enemy zones, and its units from 3450 move double"
            yield "16.4", f"{commandos.COMMANDOS} commandos enter on the east edge"
        if self.turn > 1 and is_morning(self.turn) and (clear := self._is_clear(context)) is not False:
            yield "5.24", f"{'It is' if clear else 'If it is'} a clear morning: no strategic movement"
        if self.meuse_crossed:
            yield "17.2", "Roll for 10 SS and 11 Panzer, until both are in"

    def _allied_moves(self) -> Iterator[tuple[str, str]]:
        if self.turn == 1:
            yield "18.0", "Only units that were attacked may move, and one other"
        if self.owed:
            yield (
                "14.0",
                f"Withhold {counted(self.owed, 'reinforcement')} for good, to match the German exits",
            )
        for formation in arrivals(self.turn):
            held = RESTRICTED[formation]
            fate = (
                "free to move"
                if self.meuse_crossed
                else "held off the map"
                if held.waits
                else "restricted at the Meuse"
            )
            yield "17.1", f"Due, and {fate}: {held.title}"
        for held in RESTRICTED.values():
            if held.crosses == date(self.turn):
                yield "17.1", f"Now free to cross the Meuse: {held.title}"
