"""What a game tells a computer player about one step, and the orders that come of the player's plan."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from assistant.core.hexes import Grid, Hex
from assistant.core.walk import Decision
from assistant.wargame.counters.pieces import Unit
from assistant.wargame.game import Context, Event


class Move(NamedTuple):
    """Units of one hex, or a reinforcement, go to another hex."""

    units: tuple[int, ...]
    to: Hex
    reason: str  # a sentence


class Attack(NamedTuple):
    units: tuple[int, ...]
    target: Hex
    reason: str  # a sentence


Action = Move | Attack


class Objective(NamedTuple):
    """A hex that is worth points."""

    name: str
    points: int  # what the side to play gains by holding it
    is_held: bool  # by the side to play


class Odds(NamedTuple):
    """What an attack would come to, from the exact chances of its column."""

    column: str
    cleared: float  # the chance that no defender is left in the hex
    attacker_steps: float  # expected losses
    defender_steps: float
    proviso: str = ""  # a phrase on what they count or leave out, such as "before any air support"


class Score(NamedTuple):
    points: int  # as the game's own score counts them
    winner: str | None  # None for a draw, or while it cannot be told
    is_known: bool = True  # whether it can be told


@dataclass(frozen=True)
class Order:
    """One thing to do on the paper board, and the event that records it."""

    text: str  # "Move the 79th from 1182 to 1031, by the road"
    reason: str
    # Takes the rolls and choices so far. Returns the event as far as they take it, and the next decision.
    # There is no event until the first roll has been made.
    carry_out: Callable[[Sequence[str]], tuple[Event | None, Decision | None]]
    action: Action | None = None  # None for a duty, such as placing civilians
    path: tuple[Hex, ...] = ()  # to draw on the map, from the hex where the move starts


class Situation:
    """One side's view of one step of a game: its legal actions, and what they would lead to.

    A game subclasses it, and names the subclass in `Game.situation`. It holds no secret, and never changes.
    """

    takes_in_passing = False  # whether a unit takes the objectives that it moves through

    def __init__(self, state: Any, context: Context[Any], side: str) -> None:
        self.state, self.context, self.side = state, context, side

    @property
    def grid(self) -> Grid:
        return self.context.board.grid

    @property
    def turns_left(self) -> int:
        """The number of turns after this one."""
        return int(self.state.sequence.last_turn(self.state) - self.state.turn)

    @property
    def is_last_to_play(self) -> bool:
        """Whether the game ends before the enemy has another step."""
        state, steps = self.state, list(self.state.sequence.by_id)
        later = {state.sequence.side(state, step) for step in steps[steps.index(state.step) + 1 :]}
        return not self.turns_left and later <= {None, self.side}

    @cached_property
    def friends(self) -> dict[Hex, list[Unit]]:
        """The side's units on the map, by hex."""
        return self._stacks(are_friends=True)

    @cached_property
    def enemies(self) -> dict[Hex, list[Unit]]:
        """The enemy's units on the map, by hex."""
        return self._stacks(are_friends=False)

    def _stacks(self, are_friends: bool) -> dict[Hex, list[Unit]]:
        stacks = (
            (hex, [unit for unit in stack if (unit.side == self.side) == are_friends])
            for hex, stack in self.state.position.stacks.items()
            if hex in self.grid
        )
        return {hex: stack for hex, stack in stacks if stack}

    @property
    def lacks(self) -> str | None:
        """A sentence that says what the position needs before it can be played, or None."""
        raise NotImplementedError

    @property
    def objectives(self) -> Mapping[Hex, Objective]:
        raise NotImplementedError

    @property
    def places_held(self) -> list[str]:
        """The names of the side's objectives, and of any place that it has won for good."""
        return [each.name for each in self.objectives.values() if each.is_held]

    @property
    def points_for_a_unit(self) -> float:
        """What the elimination of a unit scores, on average over the sides."""
        return 0

    @property
    def movers(self) -> Sequence[Unit]:
        """The units that may move now, with the reinforcements that are due."""
        raise NotImplementedError

    def reach(self, unit: Unit) -> Mapping[Hex, int]:
        """Returns each hex that a unit of either side could move to with no warning, if it has room there.

        The values put the hexes in order of cost. Units that move alike get the same object.
        """
        raise NotImplementedError

    def route(self, unit: Unit, to: Hex) -> Sequence[Hex]:
        """Returns the hexes of a move to a hex within reach."""
        return self.order(Move((unit.id,), to, "")).path

    def ways_into(self, hex: Hex) -> Iterable[Hex]:
        """Returns the hexes from which the side may step into this one, as far as coasts and borders go."""
        return self.grid.neighbours(hex).values()

    def has_room(self, hex: Hex, units: Sequence[Unit]) -> bool:
        """Returns whether these units, and no others, may stand together in the hex."""
        raise NotImplementedError

    def attackers(self, target: Hex) -> Sequence[Unit]:
        """Returns the units that may attack an enemy hex now."""
        raise NotImplementedError

    def odds(self, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> Odds | None:
        """Returns the odds of an attack by either side, or None if the rules forbid it.

        Each unit counts as standing in its `hex`, so a copy with another hex tries out a move.
        """
        raise NotImplementedError

    def odds_now(self, attackers: Sequence[Unit], target: Hex) -> Odds | None:
        """Returns the odds of an attack that the side makes next, with any support that its order gives."""
        return self.odds(attackers, self.enemies[target])

    def order(self, action: Action) -> Order:
        """Returns the order for a legal action."""
        raise NotImplementedError

    def once_declared(self, attack: Attack) -> Any:
        """Returns the state in which an attack's units, its support and its hex have fought, to no effect."""
        raise NotImplementedError

    def duty(self) -> Order | None:
        """Returns the next thing that the rules oblige the side to do in this step, before it acts."""
        return None

    def resumed(self, begun: Event) -> Order | None:
        """Returns the order that finishes a procedure begun in this state, if a computer player can."""
        return None

    def ending(self) -> Order:
        """Returns the order that ends the step."""
        raise NotImplementedError

    @property
    def score(self) -> Score:
        """How the game would come out if it ended now."""
        raise NotImplementedError


def at_once(event: Callable[[], Event]) -> Callable[[Sequence[str]], tuple[Event, None]]:
    """Returns the `carry_out` of an order that needs no roll and no choice."""
    return lambda choices: (event(), None)
