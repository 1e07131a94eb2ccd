"""Carrying out a penalty on the counters: South's factories (17.0), and a Dutch air unit lost (13.0)."""

from collections.abc import Callable

from assistant.core.dice import D6
from assistant.core.words import counted
from assistant.games.red_tide.compound import Compound, DelayRolled
from assistant.games.red_tide.map.counters import Aircraft, Kind, Unit
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.movement.events import ArrivalChanged
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.dutch import DUTCH_PENALTY
from assistant.games.red_tide.victory.events import PenaltyPaid
from assistant.games.red_tide.victory.factories import LEADER_FACTORY, FactoryLookup

DELAY_FACTORY = "Q"
DELAY = D6.several("the highest of three dice", 3, max)


def _italian(kind: Kind) -> Callable[[Unit | Aircraft], bool]:
    return lambda piece: (
        isinstance(piece, Unit)
        and bool(piece.hex)
        and (piece.counter.nation, piece.counter.kind) == ("italian", kind)
    )


def _flying(piece: Unit | Aircraft, nation: str) -> bool:
    return isinstance(piece, Aircraft) and piece.counter.nation == nation and not piece.is_waiting


def _waiting(piece: Unit | Aircraft) -> bool:
    return piece.is_waiting if isinstance(piece, Aircraft) else not piece.hex


_SUFFERS: dict[str, Callable[[Unit | Aircraft], bool]] = {
    DELAY_FACTORY: lambda piece: piece.counter.nation == "italian" and bool(piece.due_on) and _waiting(piece),
    "R": lambda piece: _flying(piece, "us"),
    "S": _italian("mountain"),
    "T": lambda piece: (
        _flying(piece, "italian") and piece.counter.helicopter
        if isinstance(piece, Aircraft)
        else _italian("airmobile")(piece)
    ),
    LEADER_FACTORY: _italian("leader"),
    "V": _italian("motorized"),
    "W": _italian("mechanized"),
    "X": lambda piece: _flying(piece, "italian"),
    DUTCH_PENALTY: lambda piece: (
        isinstance(piece, Unit)
        and piece.counter.nation == "dutch"
        and not (piece.is_leader or piece.withdrawn)
    ),
}


def wording(penalty: str, context: Context) -> tuple[str, str]:
    """A penalty's rule number, and the words that say how to carry it out."""
    if penalty == DUTCH_PENALTY:
        return "13.0", "For the Dutch air unit lost, NATO takes a Dutch land unit of its choice off the map"
    return "17.0", FactoryLookup(letter=penalty).ask(context).headline


def candidates(state: State, penalty: str) -> list[Unit | Aircraft]:
    """The counters that could suffer a penalty. West's are in the owner's words, so they name none."""
    suffers = _SUFFERS.get(penalty, lambda piece: False)
    return [piece for piece in state.position.pieces.values() if not piece.eliminated and suffers(piece)]


def paid(
    state: State, context: Context, penalty: str, piece: Unit | Aircraft | None, delay: int | None = None
) -> Compound:
    """The event that carries out a penalty. With no piece, the players have done it on the cardboard."""
    effects = Effects(state, context)
    if delay is not None:
        turns = counted(DELAY.check(delay, "roll", DELAY.name), "turn")
        effects.say("17.0", f"The Italian reinforcement is delayed by {turns}")
        if piece:
            effects.add(ArrivalChanged(unit=piece.id, turn=(piece.due_on or state.turn) + delay))
    elif isinstance(piece, Aircraft):
        effects.lose_aircraft(piece, "17.0")
    elif piece and penalty == DUTCH_PENALTY:
        effects.change(piece, "withdrawn")
    elif piece:
        effects.hit(piece)
    effects.add(PenaltyPaid(penalty=penalty))
    done = effects.compound(effects.events[0].outcome(state, context).headline)
    return done if delay is None else DelayRolled(**dict(done), roll=delay, unit=piece.id if piece else None)
