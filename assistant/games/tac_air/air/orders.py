"""A secret written order for an air unit (9.6, 10.3), with what the optional rules add to it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Grid, LetteredHex
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Flag, Reason, Whole
from assistant.games.tac_air.air.air_combat import GROUNDED, Clouds
from assistant.games.tac_air.air.air_movement import AIR_ROUNDS
from assistant.games.tac_air.air.readiness import Designation
from assistant.games.tac_air.combat.nbc import Weapon
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.movement.areas import row_between
from assistant.games.tac_air.options import Context, Options

MOST_STANDOFF, MOST_TURNING_POINTS = 4, 40
Mission = Literal["AC", "CAS", "DAS", "AI", "SEAD", "RF"]
Load = Literal["none", "standoff", "nuclear", "chemical_short", "chemical_long", "mines"]

MISSIONS: dict[Mission, tuple[str, str]] = {
    "AC": ("5.3.3", "Air control: it attacks aircraft and moving helicopters, or escorts"),
    "CAS": ("5.3.3", "Close air support: it attacks one ground or helicopter unit"),
    "DAS": ("10.3.1", "Direct air support: it attacks what a friendly unit spots"),
    "AI": ("10.3.2", "Interdiction: it attacks near its written hex"),
    "SEAD": ("10.3.3", "Suppression: it attacks air defence and its headquarters"),
    "RF": ("21.2", "Reconnaissance: what it flies over may be interdicted next turn"),
}
# Each load's letters, its option and rule, and the missions that can carry it.
LOADS: dict[Load, tuple[str, str, str, tuple[Mission, ...]]] = {
    "none": ("", "", "", tuple(MISSIONS)),
    "standoff": ("SO", "standoff_weapons", "20.7.2", ("DAS", "AI", "SEAD")),
    "nuclear": ("N", "nbc", "16.3.1", ("DAS", "AI")),
    "chemical_short": ("BCS", "nbc", "16.3.1", ("DAS", "AI")),
    "chemical_long": ("BCL", "nbc", "16.3.1", ("DAS", "AI")),
    "mines": ("M", "delivered_minefields", "20.9.1.1", ("AI",)),
}
# The loads that spend one of a scenario's special weapons (16.1.2).
WEAPONS: dict[Load, Weapon] = {
    "nuclear": "nuclear",
    "chemical_short": "chemical",
    "chemical_long": "chemical",
}


def missions(options: Options) -> tuple[Mission, ...]:
    usual: tuple[Mission, ...] = ("AC", "DAS", "AI", "SEAD") if options.advanced else ("AC", "CAS")
    return (*usual, "RF") if options.air_reconnaissance else usual


@dataclass(frozen=True)
class OrderAnswer:
    notation: str


class Order(TacAirQuestion):
    """Checks an air unit's order, and writes it in the game's notation."""

    name = "order"

    unit: Designation = fact("Air unit", "The designation of the air unit that is given the order.")
    mission: Mission = fact("Mission", "The mission that the unit is to fly (5.3.3, 10.3).", "AC")
    load: Load = fact(
        "Load",
        "Any special weapons that the unit carries.",
        "none",
        option="standoff_weapons nbc delivered_minefields",
    )
    hex: LetteredHex | None = fact("Target hex", "The hex that an interdiction order names (10.3.2).", None)
    secondary_hex: LetteredHex | None = fact(
        "Secondary target", "A flight plan's second target hex, on its route (20.1.2).", None
    )
    route: tuple[LetteredHex, ...] = fact(
        "Route",
        "The hexes at which a flight plan enters, turns and leaves (20.1).",
        (),
        max_length=MOST_TURNING_POINTS,
    )
    entry_round: Whole = fact(
        "Enters in round",
        "The Air Round in which a flight plan enters the map, or 0 for none (20.1).",
        0,
        ge=0,
        le=AIR_ROUNDS,
        option="flight_plans",
    )
    bridge: Flag = fact(
        "At a bridge", "The interdiction is aimed at a bridge (20.2).", False, option="bombing_bridges"
    )
    slow: Flag = fact("Slow aircraft", "The aircraft is slow, so it cannot fly air control (5.3.3).", False)
    underlined_a: Flag = fact(
        "Underlined A",
        "Its A factor is underlined, which matters at night (14.4.2) and in cloud (14.4.4).",
        False,
    )
    underlined_b: Flag = fact(
        "Underlined B",
        "Its B factor is underlined, which matters at night (14.4.2) and in cloud (14.4.4).",
        False,
    )
    night: Flag = fact("Night", "It is a night turn (14.4.2).", False)
    fog: Flag = fact("Fog", "There is fog, in which no air mission flies (14.4.3.1).", False)
    clouds: Clouds = False
    remark: Reason | None = fact("Remark", "Any words to add to the written order.", None)

    def work_out(self, context: Context, working: Working) -> Ruling[OrderAnswer]:
        self._check_aircraft()
        self._check_mission(context.options)
        self._check_hexes(context.board.grid)
        working.say(*MISSIONS[self.mission])
        if self.mission == "AI" and context.options.air_reconnaissance and not self.bridge:
            working.say("21.4", "Its hex must be one that was reconnoitred last turn")
        parts = [f"{self.mission}{LOADS[self.load][0]}{'BR' * self.bridge} {self.unit}"]
        if self.route:
            parts += [f"Air Round {self.entry_round}"] * bool(self.entry_round)
            parts.append(f"Enter {' to '.join(self.route)} Exit")
            parts += [f"{name} {hex}" for name, hex in (("PT", self.hex), ("ST", self.secondary_hex)) if hex]
        elif self.hex:
            parts[0] += f"-{self.hex}"
        notation = "—".join(parts) + (f" ({self.remark})" if self.remark else "")
        return working.ruling(OrderAnswer(notation), notation)

    def _check_hexes(self, grid: Grid) -> None:
        flown = {grid.check(hex, "route") for hex in self.route}
        for one, other in pairwise(self.route):
            if not (row := row_between(grid, one, other)):
                raise BadInput("route", f"no straight row joins {one} and {other}, so list each turn (20.1)")
            flown |= row
        for field, hex in (("hex", self.hex), ("secondary_hex", self.secondary_hex)):
            if hex and grid.check(hex, field) not in flown and self.route:
                raise BadInput(field, f"{hex} is not on the route (20.1.2)")
            if hex and self.mission != "AI":
                raise BadInput(field, "only an interdiction order names a target hex (10.3.2)")
        if self.secondary_hex and not self.route:
            raise BadInput("secondary_hex", "a secondary target needs a route (20.1.2)")

    def _check_aircraft(self) -> None:
        if self.fog:
            raise BadInput("", GROUNDED)
        if self.slow and self.mission == "AC":
            raise BadInput("", "a slow aircraft cannot fly air control (5.3.3)")
        if self.night and not (self.underlined_a or self.underlined_b):
            raise BadInput("", "at night only an aircraft with an underlined factor flies (14.4.2.3)")
        letter, underlined = ("A", self.underlined_a) if self.mission == "AC" else ("B", self.underlined_b)
        if self.clouds and not underlined:
            raise BadInput("", f"in cloud this mission needs an underlined {letter} factor (14.4.4.1)")

    def _check_mission(self, options: Options) -> None:
        _, _, rule, carriers = LOADS[self.load]
        if self.mission not in (*missions(options), "RF"):
            raise BadInput(
                "", "close air support is DAS, AI or SEAD in the Advanced Game only, else CAS (11.5)"
            )
        if self.mission not in carriers:
            raise BadInput("", f"that load needs a mission of {' or '.join(carriers)} ({rule})")
        if self.bridge and self.mission != "AI":
            raise BadInput("", "a bridge is bombed under an interdiction order (20.2.1)")
        if self.bridge and self.load not in ("none", "standoff"):
            raise BadInput("", "that load replaces the air support combat that a bridge needs (20.2.2)")
        if self.mission == "AI" and not self.hex:
            raise BadInput("", "an interdiction order names its hex (10.3.2)")
        has_plan = self.route[1:] and self.entry_round and self.secondary_hex
        if self.mission == "AI" and options.flight_plans and not has_plan:
            raise BadInput("", "a flight plan gives its round, its route and a secondary target (20.1.4)")
