"""A whole set-up (3.0) that somebody else laid out, such as a module's scenario."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import counted, listed
from assistant.games.red_tide.air.bases import unfit_base
from assistant.games.red_tide.air.events import AirArrival, AircraftAdded, AircraftMoved
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.counters import AirCounter, Aircraft, Counter, Piece, Unit
from assistant.games.red_tide.map.facts import is_sea
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.movement.events import Arrival, UnitChanged, UnitsAdded, UnitsMoved
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.wargame.counters.pieces import MOST_COUNTERS
from assistant.wargame.pact_and_nato import SIDES

_MOST_NAMED = 5


@dataclass(frozen=True)
class Deployed:
    source: int  # which of the owner's counters it is; one may stand for several alike
    counter: Counter | AirCounter
    hex: Hex | None
    degraded: bool = False


def deployed(state: State, context: Context, name: str, wanted: Sequence[Deployed]) -> Compound:
    """Returns the event that places a deployment. Counters in play stay put, so it can be placed again."""
    if len(wanted) > MOST_COUNTERS:
        raise BadInput("counters", f"the limit is {MOST_COUNTERS} in a game")
    effects, placed, waiting, refused = Effects(state, context), 0, 0, []
    present: dict[int | None, list[Unit | Aircraft]] = {}
    for each in state.position.pieces.values():
        present.setdefault(each.source, []).append(each)
    for one in sorted(wanted, key=lambda one: not one.hex):
        alike = present.get(one.source, [])
        old = min(alike, key=lambda piece: (_waits(piece), piece.hex != one.hex), default=None)
        if old:
            alike.remove(old)
            if not (_waits(old) and one.hex):
                continue
        counter = old.counter if old else one.counter
        hex = one.hex if one.hex and _takes(effects, counter, one.hex) else None
        if one.hex and not hex:
            refused.append(one.hex)
        if hex or not old:
            _put(effects, one, counter, old, hex)
            placed, waiting = placed + bool(hex), waiting + (not hex)
    hexes = list(dict.fromkeys(refused))
    hexes[_MOST_NAMED:] = ["others"] * (len(hexes) > _MOST_NAMED)
    barred = f"; {listed(hexes)} would not take {counted(len(refused), 'counter')}" if refused else ""
    if not effects.events:
        raise BadInput("", f"every counter that you have entered from it is already in this game{barred}")
    beside = f", and {waiting} waiting to enter" if waiting else ""
    return effects.compound(f"{name}: {counted(placed, 'counter')} set up{beside}{barred}")


def _waits(piece: Piece) -> bool:
    if isinstance(piece, Aircraft):
        return piece.is_waiting
    return not (piece.is_in_play or piece.eliminated or (isinstance(piece, Unit) and piece.withdrawn))


def _takes(effects: Effects, counter: Counter | AirCounter, hex: Hex) -> bool:
    if hex not in effects.context.board.grid or hex in effects.state.clouds:
        return False
    if isinstance(counter, AirCounter):
        return not unfit_base(effects.state, effects.context, counter, hex)
    return not (
        is_sea(effects.context.board, hex) or effects.state.position.stack(hex, SIDES.enemy[counter.side])
    )


def _put(
    effects: Effects, one: Deployed, counter: Counter | AirCounter, old: Piece | None, hex: Hex | None
) -> None:
    if isinstance(counter, AirCounter):
        arrivals = (AirArrival(counter=counter, hex=hex, source=one.source),)
        effects.add(AircraftMoved(unit=old.id, hex=hex) if old else AircraftAdded(arrivals=arrivals))
        return
    if old and hex:
        effects.add(UnitsMoved(units=(old.id,), to=hex, how="set-up"))
    else:
        effects.add(UnitsAdded(arrivals=(Arrival(counter=counter, hex=hex, source=one.source),)))
    unit = effects.state.position.unit(old.id if old else effects.state.position.added)
    if one.degraded and unit.steps == 2:
        effects.add(UnitChanged(unit=unit.id, fate="degraded"))
