"""The sequence of a game turn (4.0): its ten steps, and what is due in each."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.ruling import Question, Ruling, Step, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import capital, counted
from assistant.games.red_tide.fleeing_civilians import Markers
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.sides import ENEMY, SIDE_NAMES, Side

LAST_TURN = 16
LAST_STEP = 10
NATO_CHOOSES = 7

TurnNumber = Annotated[Whole, Field(ge=1, le=LAST_TURN)]
StepNumber = Annotated[Whole, Field(ge=1, le=LAST_STEP)]
NatoOrder = Literal["move_first", "combat_first"]
Activity = Literal["strike", "movement", "placement", "combat", "recovery", "flight", "choice", "other"]

_NAMES: dict[Activity, str] = {
    "strike": "Strike and nuclear launch",
    "movement": "Movement",
    "placement": "Fleeing civilians placement",
    "combat": "Combat",
    "recovery": "Recovery",
    "flight": "Fleeing civilians movement",
    "choice": "Movement or combat",
    "other": "Combat or movement",
}
_NATO_ORDERS: dict[NatoOrder | None, tuple[Activity, Activity]] = {
    "move_first": ("movement", "combat"),
    "combat_first": ("combat", "movement"),
    None: ("choice", "other"),
}


def activity(step: int, order: NatoOrder | None) -> Activity:
    pact: tuple[Activity, ...] = ("strike", "movement", "placement", "combat", "recovery")
    nato: tuple[Activity, ...] = ("strike", *_NATO_ORDERS[order], "flight", "recovery")
    return (pact + nato)[step - 1]


def check_order(step: int, order: NatoOrder | None) -> None:
    if activity(step, order) == "other":
        raise BadInput("nato_order", "step 8 is whichever NATO did not do in step 7, so say which came first")


def phase(step: int) -> Side:
    return "pact" if step <= LAST_STEP // 2 else "nato"


def step_name(step: int, order: NatoOrder | None) -> str:
    return _NAMES[activity(step, order)]


def step_title(turn: int, step: int, order: NatoOrder | None) -> str:
    side = "Pact" if phase(step) == "pact" else "NATO"
    return f"Turn {turn}, step {step}: {side} {step_name(step, order).lower()}"


@dataclass(frozen=True)
class TurnAnswer:
    phase: Side
    activity: Activity
    name: str
    due: tuple[Step, ...]
    next_turn: int | None  # None when the game ends with this step, and so is `next_step`
    next_step: int | None


class Turn(Question):
    """What is due in a step, and which step follows."""

    name = "turn"

    turn: TurnNumber
    step: StepNumber
    nato_order: NatoOrder | None = None
    last_turn: TurnNumber = LAST_TURN
    markers_left: Markers | None = None
    exodus_due: Flag = False
    nuclear_detonation: Flag = False
    pact_holds_berlin: Flag = False  # all three hexes

    def ask(self, table: Table) -> Ruling[TurnAnswer]:
        working = Working()
        doing = activity(self.step, self.nato_order)
        check_order(self.step, self.nato_order)
        if self.exodus_due:
            working.say("8.2", "The mass exodus is due now: place every spare Fleeing Civilians marker.")
        for rule, text in self._due(doing, table, working):
            working.say(rule, capital(text))

        if self.step < LAST_STEP:
            following: tuple[int | None, int | None] = (self.turn, self.step + 1)
        else:
            following = (self.turn + 1, 1) if self.turn < self.last_turn else (None, None)
        answer = TurnAnswer(phase(self.step), doing, _NAMES[doing], tuple(working.steps), *following)
        return working.ruling(answer, step_title(self.turn, self.step, self.nato_order))

    def _due(self, doing: Activity, table: Table, working: Working) -> Iterator[tuple[str, str]]:
        side = phase(self.step)
        us, them = SIDE_NAMES[side], SIDE_NAMES[ENEMY[side]]
        match doing:
            case "strike":
                yield "14.3", f"{us} sends out its air strikes and places any nuclear target markers."
                yield (
                    "14.4",
                    f"{them} may intercept. Fight for air superiority, then roll the strikes that survive.",
                )
                yield "16.0", f"If {us} launched or struck with nuclear weapons, it rolls for the threshold."
                if (self.turn, side) != (1, "pact"):
                    yield "15.2", f"Roll to detonate any target markers that {them} placed in the last phase."
                yield "14.8", "Air units that flew, or that will transfer, go to the Returning to Base box."
                working.note(
                    "16.0", "The threshold is read as one roll a step, after all launches and strikes."
                )
            case "movement":
                yield from self._movement(side)
            case "placement" if self.markers_left == 0:
                yield "8.1", "No marker is left, so there is nothing to place."
            case "placement":
                left = "" if self.markers_left is None else f" ({counted(self.markers_left, 'marker')} left)"
                yield (
                    "8.1",
                    f"Put a marker on each West German city nearest a Pact unit in West Germany{left}.",
                )
            case "choice":
                yield "4.0", "NATO chooses whether to move or to attack first. It does the other in step 8."
            case "combat":
                yield "10.1", f"{us} declares its attacks. A unit attacks once, and a hex is attacked once."
                yield (
                    "14.3",
                    f"For each attack, {us} and then {them} may add air support and intercept.",
                )
                yield "10.7", "Roll, take the losses, retreat and advance before the next attack."
                yield "14.8", "Air units that flew go to the Returning to Base box."
            case "flight":
                yield (
                    "8.4",
                    "NATO moves every marker one hex west. One that cannot move is eliminated.",
                )
            case "recovery":
                yield from self._recovery(side, table, working)

    def _movement(self, side: Side) -> Iterator[tuple[str, str]]:
        us = SIDE_NAMES[side]
        yield "6.0", f"{us} moves any of its units."
        yield "3.1", f"{us}'s reinforcements for turn {self.turn}, if it has any, must enter now."
        if self.turn == 2:
            unit = "Spetsnaz Naval Brigade" if side == "pact" else "British 3rd Marine Brigade"
            yield "3.2", f"On this turn only, the {unit} may land on a coast within 15 hexes of its map edge."
            if side == "nato":
                land = (
                    "stay out, after the nuclear detonation" if self.nuclear_detonation else "enter with them"
                )
                yield "13.0", f"The four Dutch air units arrive. The four Dutch land units {land}."
        yield (
            "7.0",
            "Airborne units that start on a friendly airfield, outside enemy zones of control, may drop.",
        )
        yield "5.3", "At the end, the owner of an overstacked hex eliminates units until it is legal."

    def _recovery(self, side: Side, table: Table, working: Working) -> Iterator[tuple[str, str]]:
        us = SIDE_NAMES[side]
        if not table.options.simplified_victory:
            effect = "off" if side == "pact" else "onto"
            yield (
                "20.0",
                f"{us} may rebuild degraded land units (optional). Their movement goes {effect} the tally.",
            )
        elif self.pact_holds_berlin:
            yield "20.0", f"{us} may rebuild one degraded land unit, free (optional)."
            working.note(
                "20.0", "The three hexes of Berlin are read as the two of the West and the one of the East."
            )
        else:
            yield "20.0", "Nobody rebuilds until the Pact owns all three hexes of Berlin."
        yield (
            "14.8",
            "Both sides bring their air units back from the Returning to Base box to friendly airfields.",
        )
        if side == "pact":
            yield "3.3", "The Pact may bring air units in from its off-map airbases."
        elif self.turn < self.last_turn:
            yield "4.0", f"Move the turn marker to turn {self.turn + 1}."
        else:
            yield "4.1", "This is the last step of the game: see who has won."
