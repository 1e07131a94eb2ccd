"""South's variable reinforcements (3.2)."""

from dataclasses import dataclass
from fractions import Fraction

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Whole
from assistant.core.words import percent
from assistant.games.red_tide.compound import ArrivalRolled
from assistant.games.red_tide.map.counters import Piece
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.movement.events import ArrivalChanged
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import TurnNumber, check_turn


@dataclass(frozen=True)
class ArrivalAnswer:
    chance: Fraction
    arrives: bool | None = None  # None until the roll is given


class VariableArrival(Question):
    """Whether a unit marked (?) may arrive this turn."""

    name = "arrival"

    turn: TurnNumber = fact("Turn", "The game turn. The unit needs a roll under it (3.2).")
    roll: Whole | None = fact("Roll", "The roll of one six-sided die.", None)

    def ask(self, context: Context) -> Ruling[ArrivalAnswer]:
        check_turn(self.turn, context.options)
        working, chance = Working(), D6.chances(lambda roll: roll < self.turn).get(True, Fraction(0))
        working.say("3.2", f"On turn {self.turn} each unit needs a roll under {self.turn} on {D6.name}")
        if self.roll is None:
            return working.ruling(ArrivalAnswer(chance), f"{percent(chance)} to arrive")
        arrives = D6.check(self.roll, "roll", "a six-sided die") < self.turn
        return self._told(working, f"A roll of {self.roll}", ArrivalAnswer(chance, arrives))

    def settled(self, context: Context) -> Ruling[ArrivalAnswer]:
        """Returns the ruling with its result. Raises `BadInput` if that needs a roll, and there is none."""
        ruling = self.ask(context)
        if self.roll is not None:
            return ruling
        if (chance := ruling.answer.chance) not in (0, 1):
            raise BadInput("roll", "on this turn the unit must roll to arrive (3.2)")
        working = Working()
        working.steps += ruling.steps
        return self._told(working, "No roll is needed", ArrivalAnswer(chance, chance == 1))

    @staticmethod
    def _told(working: Working, how: str, answer: ArrivalAnswer) -> Ruling[ArrivalAnswer]:
        arrives = answer.arrives
        fate = "it may arrive now, or on any later turn" if arrives else "it waits, and rolls again next turn"
        working.say("3.2", headline := f"{how}: {fate}")
        if arrives:
            working.say("3.2", "A marine unit lands on any coast, and neither moves nor attacks that turn")
            working.say(
                "3.2", "A 6th Fleet air unit is based in any sea hex, and a Soviet one at an airfield"
            )
        return working.ruling(answer, headline)


def may_roll(piece: Piece, turn: int) -> bool:
    """Whether a variable reinforcement may roll to arrive, which it does once a turn until it succeeds."""
    return (
        piece.counter.variable
        and not (piece.arrives or piece.is_in_play or piece.eliminated)
        and piece.rolled_on_turn != turn
    )


def arrival_rolled(state: State, context: Context, piece: Piece | None, roll: int | None) -> ArrivalRolled:
    """Returns the event for a variable reinforcement's roll. `piece` is None for one that is not tracked."""
    effects, ruling = Effects(state, context), VariableArrival(turn=state.turn, roll=roll).settled(context)
    if piece:
        effects.add(ArrivalChanged(unit=piece.id, turn=state.turn if ruling.answer.arrives else None))
    done = effects.compound(f"{piece or 'A variable reinforcement'}. {ruling.headline}", ruling.steps)
    return ArrivalRolled(**dict(done), roll=roll, unit=piece.id if piece else None)
