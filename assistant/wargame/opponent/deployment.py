"""Where a side's units will stand once the moves planned so far are made."""

from collections.abc import Sequence

from assistant.core.hexes import Hex
from assistant.wargame.counters.pieces import Unit
from assistant.wargame.opponent.situation import Move, Situation


class Deployment:
    """Gathers a step's moves in order, so that none overstacks a hex."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self.stacks = {hex: list(stack) for hex, stack in situation.friends.items()}
        self.moves: list[Move] = []

    def has_room(self, hex: Hex, units: Sequence[Unit]) -> bool:
        """Returns whether these units may join those that will stand in the hex."""
        there = [each for each in self.stacks.get(hex, ()) if all(each.id != unit.id for unit in units)]
        return self._situation.has_room(hex, [*there, *units])

    def move(self, unit: Unit, to: Hex, reason: str) -> None:
        """Adds a move. It joins the last one if the two units can go together."""
        if to == unit.hex:
            return
        if unit.hex:
            self.stacks[unit.hex] = [each for each in self.stacks[unit.hex] if each.id != unit.id]
        self.stacks.setdefault(to, []).append(unit.but(hex=to))
        last, reach = self.moves[-1] if self.moves else None, self._situation.reach
        if last and last.to == to and unit.hex:
            ahead = self._situation.state.position.unit(last.units[0])
            if ahead.hex == unit.hex and reach(ahead) is reach(unit):
                self.moves[-1] = last._replace(units=(*last.units, unit.id))
                return
        self.moves.append(Move((unit.id,), to, reason))

    def bring_leaders(self) -> None:
        """Moves each leader to the strongest stack within his reach, preferring units from his own hex."""
        for leader in self._situation.movers:
            if not leader.holds_ground:
                comrades = {unit.id for unit in self._situation.friends.get(leader.hex or "", ())}
                reach, merits = self._situation.reach(leader), {}
                for hex, stack in self.stacks.items():
                    units = [unit for unit in stack if unit.holds_ground]
                    if units and (hex in reach or hex == leader.hex) and self.has_room(hex, [leader]):
                        is_his = any(unit.id in comrades for unit in units)
                        merits[hex] = is_his, sum(unit.face.attack for unit in units)
                if merits:
                    self.move(leader, max(merits, key=merits.__getitem__), "A leader keeps with a stack.")
