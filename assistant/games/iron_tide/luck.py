"""Finds the rolls in a logged action, and ranks their results for the side that rolled."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.core.dice import D6
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.battles.events import Battle
from assistant.games.iron_tide.combat.codes import NO_EFFECT, read_result
from assistant.games.iron_tide.combat.events import AirFlown, Fought
from assistant.games.iron_tide.engineering.events import Blown
from assistant.games.iron_tide.movement.events import Misdirected, PanzersRolled, SpecialRolled
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import TABLES, Purpose, panzers_for, table_for
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.supply.events import DepotsPlaced, FuelRolled
from assistant.wargame.luck import ATTACK, NO_CHART, Found, Played, Uncounted, Worth, either, judged, worth

NOT_RECORDED = "A draw of a chit is no roll."

_OWN_WORDS = Uncounted("Rolls for fuel, demolition and misdirection, whose tables are in your own words")
_DEPOTS = Uncounted("The roll for the depots, which favours neither side")


def rolls(played: Played[State, Context]) -> Iterator[Found]:
    match played.event:
        case Battle(parts=parts):
            for part in parts:
                yield from rolls(replace(played, event=part))
        case Fought(combat=combat, air_rolls=air_rolls):
            yield from (
                _low_is_good(side, "air_support", roll, played.context) for side, roll in air_rolls.items()
            )
            answer = combat.ask(played.context).answer
            if combat.roll and answer.chances:
                dice = printed.throw(played.context, combat.side).dice
                yield judged(
                    combat.side, ATTACK, dice, combat.roll, lambda face: worth_of(answer.results[face])
                )
            elif combat.roll:
                yield NO_CHART
        case AirFlown(rolls=air_rolls):
            yield from (
                _low_is_good(side, "air_support", roll, played.context) for side, roll in air_rolls.items()
            )
        case SpecialRolled(purpose=purpose, roll=roll):
            yield _low_is_good("german", purpose, roll, played.context)
        case PanzersRolled(roll=roll):
            useless = (None, *played.before.panzers)
            yield judged(
                "german",
                TABLES["panzer_reserve"].title,
                D6,
                roll,
                lambda face: either(panzers_for(face) not in useless, "A division", "None"),
            )
        case FuelRolled() | Blown() | Misdirected():
            yield _OWN_WORDS
        case DepotsPlaced():
            yield _DEPOTS


def worth_of(code: str) -> Worth:
    """Ranks a combat result for the attacker by the harm to each side, with sure losses breaking a tie.

    A hex of retreat may be taken as a step (11.78), so each counts as one.
    """
    attacker, defender = read_result(code)
    text = "No effect" if code == NO_EFFECT else code
    return worth(text, sum(defender) - sum(attacker), defender.losses - attacker.losses)


def _low_is_good(side: str, purpose: Purpose, roll: int, context: Context) -> Found:
    table = table_for(purpose, context)
    best_first = list(table.results.values())
    return judged(
        side,
        table.title,
        D6,
        roll,
        lambda face: worth(table.result(face), -best_first.index(table.result(face))),
    )
