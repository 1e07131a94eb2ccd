"""The odds of an attack that is only being considered, with its units in any hexes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Literal

from assistant.boards.board import Board
from assistant.games.added.battles.declaration import terrain_of
from assistant.games.added.battles.retreats import retreats
from assistant.games.added.combat import odds as columns
from assistant.games.added.combat.results import effect_of
from assistant.games.added.rules import Result
from assistant.games.added.state import AddedUnit, State
from assistant.wargame.opponent.situation import Odds


def odds_of(
    state: State, board: Board, attackers: Sequence[AddedUnit], defenders: Sequence[AddedUnit]
) -> Odds | None:
    """Returns the odds with no condition, or None if the attack is forbidden.

    A unit that has no retreat as the attack begins counts as lost by any result that makes it retreat.
    """
    rules, target = state.rules, defenders[0].hex
    if not (attackers and target):
        return None
    attack, defense = (
        sum(unit.face.attack for unit in attackers),
        sum(unit.face.defense for unit in defenders),
    )
    terrain = tuple(terrain_of(target, attackers, rules, board))
    odds = columns.odds_of(rules, attack, defense, columns.Situation(terrain))
    if not odds.allowed:
        return None
    tried = replace(state, position=state.position.with_pieces([*attackers, *defenders]))

    @cache
    def trapped_steps(are_attackers: bool, length: int) -> int:
        units = attackers if are_attackers else defenders
        return sum(unit.steps for unit in units if length and not retreats(unit, length, tried, board))

    ours, theirs = sum(unit.steps for unit in attackers), sum(unit.steps for unit in defenders)
    cleared = attacker_steps = defender_steps = 0.0
    for code, exact in columns.chances_of(rules, attackers[0].side, odds).items():
        result, chance = effect_of(rules, code) or Result(), float(exact)
        we_lose, they_lose = _lost(result.attacker_loss, ours), _lost(result.defender_loss, theirs)
        if result.exchange:
            we_lose, they_lose = min(ours, we_lose + _steps_worth(defense, attackers)), theirs
        cleared += chance * (they_lose == theirs or result.defender_retreat > 0)
        # An owner takes its losses from the units that it would lose anyway.
        attacker_steps += chance * max(we_lose, trapped_steps(True, result.attacker_retreat))
        defender_steps += chance * max(they_lose, trapped_steps(False, result.defender_retreat))
    return Odds(rules.combat.table.columns[odds.column], cleared, attacker_steps, defender_steps)


def _lost(loss: int | Literal["all"], steps: int) -> int:
    return steps if loss == "all" else min(loss, steps)


def _steps_worth(strength: int, units: Sequence[AddedUnit]) -> int:
    """Returns the fewest steps whose loss takes this much attack strength from the units, or all of them."""
    most = [0]  # the most strength that the loss of each number of steps can take
    for unit in units:
        back = unit.counter.back
        takes = [0, *([unit.face.attack - back.attack] if back and unit.steps > 1 else []), unit.face.attack]
        most = [
            max(most[steps - own] + taken for own, taken in enumerate(takes) if 0 <= steps - own < len(most))
            for steps in range(len(most) + unit.steps)
        ]
    return next((steps for steps, taken in enumerate(most) if taken >= strength), len(most) - 1)
