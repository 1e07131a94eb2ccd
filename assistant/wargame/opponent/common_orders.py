"""The orders that are alike in every game: a move, an attack, and going on to the next step."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from assistant.boards.board import Board
from assistant.core.dice import Dice
from assistant.core.hexes import Hex
from assistant.core.walk import Decision, faces
from assistant.core.words import listed
from assistant.wargame.counters.pieces import Unit, hexes_under
from assistant.wargame.game import Event
from assistant.wargame.opponent.situation import Attack, Move, Order, at_once


def move_order(
    move: Move, units: Sequence[Unit], path: Sequence[Hex], board: Board, event: Callable[[], Event]
) -> Order:
    """`path` begins with the hex that the units stand in, or that they enter the map by."""
    if units[0].hex:
        text = f"Move the {listed(units)} from {path[0]} to {move.to}"
    else:
        text = f"Move the {listed(units)} onto the map at {path[0]}"
        text += f", and on to {move.to}" if path[1:] else ""
    if path[1:] and all(board.hexside(*step).road for step in pairwise(path)):
        text += ", by the road"
    return Order(text, move.reason, at_once(event), move, tuple(path))


def attack_text(attack: Attack, units: Sequence[Unit]) -> str:
    return f"Attack {attack.target} from {listed(hexes_under(units))}, with the {listed(units)}"


def roll_to_attack(side: str, title: str, rule: str, dice: Dice) -> Decision:
    """Returns an attack's first decision. `title` is the side's name on the screen."""
    return Decision(side, rule, f"{title} rolls {dice.name}", faces(dice), dice)


def going_on_order(event: Event) -> Order:
    """Returns the order that ends a step which the computer has played."""
    return Order("Go on to the next step", "It has no more orders in this one.", at_once(lambda: event))
