"""The strong player's plan for a side's phase, tried out in memory as far as it goes without a roll."""

from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from assistant.core.errors import BadInput
from assistant.wargame.game import Context, Event, Game
from assistant.wargame.opponent.playing import Playout
from assistant.wargame.opponent.situation import Odds, Order, Situation
from assistant.wargame.opponent.strong import StrongPlayer


class Advised(NamedTuple):
    order: Order
    situation: Situation  # in which it is given
    shown: Any  # the state after a move, or before an attack
    event: Event | None = None  # None for an attack, which needs the player's dice
    odds: Odds | None = None


@dataclass
class Advice:
    moves: list[Advised] = field(default_factory=list)  # after any changes of step that lead to them
    attacks: list[Advised] = field(default_factory=list)  # no two share a unit
    may_attack_now: bool = False  # whether the attacks belong to the present step, with no move before them
    duty: Order | None = None  # what the rules oblige the player to do before the first of these


def advise(game: Game, state: Any, context: Context[Any], side: str) -> Advice:
    """Plans from this step to the side's next attacks. Raises `BadInput` if the position lacks something."""
    player, advice, leading = StrongPlayer(Random(0)), Advice(), list[Advised]()
    trial = Playout(game, state, context, {}, Random(0))
    if lacks := trial.situation(side).lacks:
        raise BadInput("", lacks)

    def tried(order: Order) -> Advised:
        before, (event, decision) = trial.situation(side), order.carry_out(())
        assert event, "a move or a change of step needs no roll"
        assert not decision, "a move or a change of step needs no choice"
        trial.carry_out(order)
        return Advised(order, before, trial.state, event)

    while not trial.state.over and (trial.state.turn, trial.state.phasing) == (state.turn, side):
        if not advice.moves:
            advice.duty = advice.duty or trial.situation(side).duty()
        if moves := () if advice.moves else player.moves(trial.situation(side)):
            advice.moves = [*leading, *(tried(trial.situation(side).order(move)) for move in moves)]
        if attacks := _attacks(player, trial.situation(side)):
            advice.attacks, advice.may_attack_now = attacks, trial.state is state
            break
        try:
            leading.append(tried(trial.situation(side).ending()))
        except BadInput:  # the step cannot end before a roll that is the player's to make
            break
    return advice


def _attacks(player: StrongPlayer, situation: Situation) -> list[Advised]:
    """Returns the attacks of a step, each with the odds that it has before any of them is rolled."""
    found, shown = [], situation.state
    while attack := next(player.attacks(situation), None):
        units = [situation.state.position.unit(id) for id in attack.units]
        odds = situation.odds_now(units, attack.target)
        found.append(Advised(situation.order(attack), situation, shown, odds=odds))
        situation = type(situation)(situation.once_declared(attack), situation.context, situation.side)
    return found
