"""A player's orders one at a time, and a game played on by two players with no one at the table."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any

from assistant.core.errors import BadInput
from assistant.wargame.game import Context, Event, Game, Outcome
from assistant.wargame.opponent.players import Player, RandomPlayer, SimplePlayer
from assistant.wargame.opponent.situation import Order, Situation
from assistant.wargame.opponent.strong import StrongPlayer

LEVELS: dict[str, type[Player]] = {"random": RandomPlayer, "simple": SimplePlayer, "strong": StrongPlayer}


def orders(player: Player, now: Callable[[], Situation]) -> Iterator[Order]:
    """Yields the orders of one step, the last of which ends it. Each is carried out before the next.

    `now` gives the situation as it then stands.
    """
    while duty := now().duty():
        yield duty
    for planned in player.moves(now()):
        yield now().order(planned)
    while attack := next(player.attacks(now()), None):
        yield now().order(attack)
        while duty := now().duty():  # such as the attack itself, if air units flew first
            yield duty
    yield now().ending()


class Playout:
    """A game in memory, which computer players carry on from a state."""

    def __init__(
        self, game: Game, state: Any, context: Context[Any], players: Mapping[str, Player], dice: Random
    ) -> None:
        self.game, self.state, self._context, self._players, self._dice = game, state, context, players, dice
        self.log: list[tuple[Event, Outcome]] = []
        self._situation: Situation | None = None

    def situation(self, side: str | None = None) -> Situation:
        """Returns the present situation of a side, or else of the side whose step it is."""
        if not self.game.situation:
            raise BadInput("", f"the computer cannot play {self.game.title}")
        side, last = side or self.state.phasing or next(iter(self.game.sides)), self._situation
        if not (last and last.state is self.state and last.side == side):
            last = self._situation = self.game.situation(self.state, self._context, side)
        return last

    def play_step(self) -> None:
        for order in orders(self._players[self.situation().side], self.situation):
            self.carry_out(order)

    def carry_out(self, order: Order) -> None:
        choices: list[str] = []
        event, decision = order.carry_out(choices)
        while decision:
            if decision.dice:
                choices.append(str(decision.dice.roll(self._dice)))
            elif decision.default:
                choices.append(decision.default)
            else:
                choices.append(
                    self._players[decision.side].choose(self.situation(decision.side), decision).key
                )
            event, decision = order.carry_out(choices)
        assert event, "a finished order has an event"
        outcome = event.outcome(self.state, self._context)
        self.log.append((event, outcome))
        self.state = self.game.after(self.state, event, outcome)
