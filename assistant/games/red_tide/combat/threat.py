"""Threat: the hexes that a side can attack in its next phase, after moving (6, 9, 10.1)."""

from dataclasses import dataclass

from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Ruling
from assistant.core.values import Flag, Value
from assistant.core.words import counted
from assistant.games.red_tide.map.facts import is_sea, land_neighbours
from assistant.games.red_tide.map.terrain import terrain_chart
from assistant.games.red_tide.movement.reach import Hexes, InvadedNeutrals, note_peaks
from assistant.games.red_tide.movement.routes import Mover, Routes
from assistant.games.red_tide.movement.zones_of_control import ZONES
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.variants import variant_of
from assistant.wargame.counters.pieces import MOST_COUNTERS, Allowance
from assistant.wargame.pact_and_nato import SIDES, Side


class Threatening(Value):
    hex: Hex = fact("Hex", "The hex that the unit starts in.")
    allowance: Allowance = fact("Allowance", "The unit's movement allowance, in movement points.")
    airmobile: Flag = fact("Airmobile", "It is an airmobile unit at full strength (6.11).", False)


@dataclass(frozen=True)
class ThreatAnswer:
    hexes: tuple[Hex, ...]


class Threat(Question):
    """Every land hex that these units can attack after one move."""

    name = "threat"

    side: Side = fact("Side", "The side whose units threaten.")
    units: tuple[Threatening, ...] = fact(
        "Units", "The units that may move and then attack.", max_length=MOST_COUNTERS
    )
    enemies: Hexes = fact("Enemies", "The hexes with an enemy land unit.", ())
    civilians: Hexes = fact("Civilians", "The hexes with a Fleeing Civilians marker (6.8).", ())
    clouds: Hexes = fact("Mushroom clouds", "The hexes under a cloud (15.3).", ())
    violated: InvadedNeutrals = ()

    def ask(self, context: Context) -> Ruling[ThreatAnswer]:
        board, working = context.board, variant_of(context.board).working()
        for field in ("enemies", "civilians", "clouds"):
            for position, hex in enumerate(getattr(self, field)):
                board.grid.check(hex, f"{field}[{position}]")
        # Units that move alike share one search.
        groups: dict[tuple[int, bool], dict[Hex, int]] = {}
        for position, unit in enumerate(self.units):
            start = board.grid.check(unit.hex, f"units[{position}].hex")
            groups.setdefault((unit.allowance, unit.airmobile), {})[start] = 0

        closed = frozenset((*self.enemies, *self.clouds))
        civilians = frozenset(self.civilians if self.side == "nato" else ())
        reached: set[Hex] = set()
        for (allowance, airmobile), starts in groups.items():
            mover = Mover(board, terrain_chart(context), self.side, airmobile, frozenset(self.violated))
            spent = Routes(mover, starts, allowance, ZONES.around(board, closed), closed, civilians).spent
            reached.update(spent)
            if not airmobile:
                note_peaks(context, spent, working)
        reached = {hex for hex in reached if not is_sea(board, hex)}
        hexes = {each for hex in reached for each in land_neighbours(board, hex)}.difference(self.clouds)

        name = SIDES.titles[self.side]
        working.say(
            "6.0", f"{counted(len(self.units), 'unit')} can stand in {counted(len(reached), 'hex', 'hexes')}"
        )
        if self.civilians and self.side == "pact":
            working.say("6.8", "Civilians do not slow the Pact, which may eliminate them")
        working.say("10.1", f"From those, {counted(len(hexes), 'hex is', 'hexes are')} adjacent")
        working.note("7.0", "Airborne drops, landings and reinforcements are not counted.")
        return working.ruling(
            ThreatAnswer(tuple(sorted(hexes))), f"{name} can attack {counted(len(hexes), 'hex', 'hexes')}"
        )
