"""What is due in each step of a turn (4.0)."""

from collections.abc import Iterator
from dataclasses import dataclass

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Step, Working
from assistant.core.values import Flag
from assistant.core.words import capital, counted
from assistant.games.red_tide.civilians.fleeing import Markers
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.setting_up.errata import MISPRINTS
from assistant.games.red_tide.turn.sequence import (
    NATO_CHOOSES,
    PACT_MOVES,
    SEQUENCE,
    Activity,
    NatoOrder,
    StepNumber,
    TurnNumber,
    activity,
    check_order,
    check_turn,
    phase,
    step_name,
    step_title,
)
from assistant.games.red_tide.variants import SOUTH, WEST, is_south_alone, variant_of
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.sequence import When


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

    turn: TurnNumber = fact("Turn", "The game turn.")
    step: StepNumber = fact("Step", "The step of the turn (4.0).")
    nato_order: NatoOrder | None = fact(
        "NATO's order", "The order of NATO's movement and combat this turn, once it is known.", None
    )
    markers_left: Markers | None = fact(
        "Spare markers", "The Fleeing Civilians markers left to place, or none if not counted.", None
    )
    exodus_due: Flag = fact("Exodus due", "The mass exodus has yet to be placed (8.2).", False)
    nuclear_detonation: Flag = fact("Detonation", "A nuclear weapon has detonated in this game.", False)
    pact_holds_berlin: Flag = fact(
        "The Pact holds Berlin", "The Pact owns all three hexes of Berlin, or has owned them.", False
    )
    winner_is_certain: Flag = fact(
        "Certain winner", "In South's last step, no victory roll could change who wins (18.0).", False
    )

    def ask(self, context: Context) -> Ruling[TurnAnswer]:
        working, order = variant_of(context.board).working(), self._order(context)
        doing = activity(self.step, order)
        if self.exodus_due:
            working.say("8.2", "The mass exodus is due now: place every spare Fleeing Civilians marker.")
        for rule, text in self._due(doing, context, working):
            working.say(rule, capital(text))

        if (self.turn, self.step) == (1, 1) and variant_of(context.board) is WEST:
            working.note("3.0", MISPRINTS)

        following = SEQUENCE.step_after(
            When(self.turn, self.step), context.options, context.options.last_turn
        )
        turn, step = (following or (None, None))[:2]
        answer = TurnAnswer(
            phase(self.step), doing, step_name(self.step, order), tuple(working.steps), turn, step
        )
        return working.ruling(answer, step_title(self.turn, self.step, order))

    def _order(self, context: Context) -> NatoOrder | None:
        check_turn(self.turn, context.options)
        if is_south_alone(context):
            return "by_unit"
        if self.nato_order == "by_unit":
            raise BadInput("nato_order", "on West's map NATO chooses one order for all its units (4.0)")
        check_order(self.step, self.nato_order)
        return self.nato_order

    def _due(self, doing: Activity, context: Context, working: Working) -> Iterator[tuple[str, str]]:
        side = phase(self.step)
        us, them, in_south = (
            SIDES.names[side],
            SIDES.names[SIDES.enemy[side]],
            variant_of(context.board) is SOUTH,
        )
        if in_south and self.step in (7, 8):
            doing = "either"
        match doing:
            case "strike" if is_south_alone(context):
                yield "14.3", f"{us} sends out its air strikes, one hex at a time."
                yield "14.4", f"{them} may intercept each. Fight it out before the next strike is placed."
                yield "14.5", "Then roll the strikes that survive."
                yield "14.8", "Air units that flew, or that will transfer, go to the Returning to Base box."
            case "either":
                yield "4.0", "Each NATO unit moves or attacks in step 7, and may do the other in step 8."
                yield from self._movement(side, context)
                yield from self._combat(side, in_south)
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
                yield from self._movement(side, context)
            case "placement" if self.markers_left == 0:
                yield "8.1", "No marker is left, so there is nothing to place."
            case "placement":
                left = "" if self.markers_left is None else f" ({counted(self.markers_left, 'marker')} left)"
                cities = "West German city nearest a Pact unit in West Germany"
                if in_south:
                    cities = "Italian city, or Austrian if it is invaded, nearest any Pact land unit"
                yield "8.1", f"Put a marker on each {cities}{left}."
            case "choice":
                yield "4.0", "NATO chooses whether to move or to attack first. It does the other in step 8."
            case "combat":
                yield from self._combat(side, in_south)
            case "flight":
                yield "8.4", "NATO moves every marker one hex west. One that cannot move is eliminated."
            case "recovery":
                yield from self._recovery(side, context, working)

    def _combat(self, side: Side, in_south: bool) -> Iterator[tuple[str, str]]:
        us, them = SIDES.names[side], SIDES.names[SIDES.enemy[side]]
        first = " before it resolves any" if in_south else ""
        yield "10.1", f"{us} declares its attacks{first}. A unit attacks once, and a hex is attacked once."
        yield "14.3", f"For each attack, {us} and then {them} may add air support and intercept."
        yield "10.7", "Roll, take the losses, retreat and advance before the next attack."
        yield "14.8", "Air units that flew go to the Returning to Base box."

    def _movement(self, side: Side, context: Context) -> Iterator[tuple[str, str]]:
        us = SIDES.names[side]
        if variant_of(context.board) is SOUTH and self.turn > 1 and self.step in (PACT_MOVES, NATO_CHOOSES):
            yield (
                "3.2",
                f"First, {us} rolls for each variable reinforcement: under {self.turn}, it may arrive.",
            )
        yield "6.0", f"{us} moves any of its units."
        yield "3.1", f"{us}'s reinforcements for turn {self.turn}, if it has any, must enter now."
        if self.turn == 2 and variant_of(context.board) is WEST:
            unit = "Spetsnaz Naval Brigade" if side == "pact" else "British 3rd Marine Brigade"
            yield "3.2", f"On this turn only, the {unit} may land on a coast within 15 hexes of its map edge."
            if side == "nato":
                land = (
                    "stay out, after the nuclear detonation" if self.nuclear_detonation else "enter with them"
                )
                yield "13.0", f"The four Dutch air units arrive. The four Dutch land units {land}."
        if not is_south_alone(context):
            yield "7.0", "Airborne units that start on a friendly airfield, outside enemy zones, may drop."
        yield "5.3", "At the end, the owner of an overstacked hex eliminates units until it is legal."

    def _recovery(self, side: Side, context: Context, working: Working) -> Iterator[tuple[str, str]]:
        if not is_south_alone(context):
            yield from self._rebuilds(side, context, working)
        first = f", {SIDES.names[side]} first" if variant_of(context.board) is SOUTH else ""
        yield "14.8", f"Both sides bring their returning air units back to friendly airfields{first}."
        if side == "pact" and not is_south_alone(context):
            yield "3.3", "The Pact may bring air units in from its off-map airbases."
        elif side == "nato" and self.turn < context.options.last_turn:
            yield "4.0", f"Move the turn marker to turn {self.turn + 1}."
        elif side == "nato":
            rolls = SOUTH.board in context.boards and not self.winner_is_certain
            end = "the Pact makes its victory roll" if rolls else "see who has won"
            yield "4.1", f"This is the last step of the game: {end}."

    def _rebuilds(self, side: Side, context: Context, working: Working) -> Iterator[tuple[str, str]]:
        us = SIDES.names[side]
        if not context.options.simplified_victory:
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
