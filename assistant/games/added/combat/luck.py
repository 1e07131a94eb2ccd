"""Ranks an added game's results for the attacker, where its rules file says what they do."""

from collections.abc import Iterator
from typing import Literal

from assistant.games.added.battles.events import Battle
from assistant.games.added.combat.events import Attacked, TableRolled
from assistant.games.added.combat.odds import dice_for
from assistant.games.added.combat.question import Combat
from assistant.games.added.combat.results import effect_of
from assistant.games.added.rules import Rules
from assistant.games.added.state import AddedContext, State
from assistant.wargame.game import Event
from assistant.wargame.luck import ATTACK, UNREADABLE, Found, Played, Uncounted, Worth, judged

NOT_RECORDED = (
    "An attack counts for the side that it names, or else for the side whose step it is. Its results are "
    "ranked by the steps that each side loses, and then by the retreats."
)
_NO_MEANING = Uncounted("Attacks with a result whose losses and retreats the rules file does not give")
_OTHER_TABLE = Uncounted("Rolls on other tables, whose results favour no known side")
_ALL_STEPS = 1000  # more than any result's number of steps


def rank_of(rules: Rules, code: str) -> tuple[int, ...] | None:
    """Returns how good a result is for the attacker, the higher the better, or None if that is not known."""

    def steps(loss: int | Literal["all"]) -> int:
        return _ALL_STEPS if loss == "all" else loss

    if not (each := effect_of(rules, code)):
        return None
    if each.exchange:  # an even trade, which also empties the hex
        return 0, 0, 1
    return (
        steps(each.defender_loss) - steps(each.attacker_loss),
        each.defender_retreat - each.attacker_retreat,
        0,
    )


def attack_in(event: Event) -> Attacked | None:
    """Returns the event if it is an attack, or the attack that it holds if it was fought on the map."""
    return event.attack if isinstance(event, Battle) else event if isinstance(event, Attacked) else None


def attacker(combat: Combat, played: Played[State, AddedContext]) -> str | None:
    rules = played.before.rules
    seat = played.seat if played.seat in rules.sides else None
    return combat.attacker(rules) or played.before.phasing or seat


def rolls(played: Played[State, AddedContext]) -> Iterator[Found]:
    if isinstance(played.event, TableRolled):
        yield _OTHER_TABLE
    if not (event := attack_in(played.event)) or event.combat.roll is None:
        return
    combat, roll = event.combat, event.combat.roll
    rules, results = played.before.rules, combat.ask(played.context).answer.results
    worths = {face: Worth(rank, code) for face, code in results.items() if (rank := rank_of(rules, code))}
    if not results or len(worths) < len(results):
        yield _NO_MEANING if results else UNREADABLE
    else:
        dice = dice_for(rules, combat.attacker(rules))
        yield judged(attacker(combat, played), ATTACK, dice, roll, worths.__getitem__)
