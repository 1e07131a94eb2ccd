"""An attack as it is declared, and what the rules forbid of it (8.3, 11.0, 11.1)."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.values import Flag, Value, Whole
from assistant.games.iron_tide.movement.stacking import STACK, mixed
from assistant.games.iron_tide.movement.terrain import GROUNDS, Ground
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.turn.dates import Turn
from assistant.games.iron_tide.units import ARMIES, NATIONS, Count, Defender, Unit
from assistant.wargame.permits import forbidden

Cover = Literal["town", "city", "entrenchment", "westwall"]
Stack = Annotated[tuple[Unit, ...], Field(min_length=1, max_length=12)]
SIDES_OF_A_HEX = 6


class Attack(Value):
    side: Side = fact("Side", "The side that attacks.")
    turn: Turn
    attackers: tuple[Stack, ...] = fact(
        "Attackers",
        "The attacking units, in a list for each hex that they attack from.",
        min_length=1,
        max_length=12,
    )
    defenders: tuple[Defender, ...] = fact("Defenders", "The defending units.", min_length=1, max_length=18)
    terrain: tuple[Ground, ...] = fact(
        "Terrain",
        "The terrain of each defending hex. The best for the defender is used (11.23).",
        (),
        max_length=len(GROUNDS),
    )
    position: Cover | None = fact(
        "Position", "The town, city, entrenchment or Westwall that the defender is in.", None
    )
    town: Flag = fact("Town", "The defender is in a town, as well as in any fortified position.", False)
    across_river: Flag = fact("River", "Every attacker is across a river from the defender (11.21).", False)
    attacker_divisions: Count = fact(
        "Whole divisions", "The attacking divisions that have divisional integrity (11.3).", 0
    )
    defender_integrity: Flag = fact(
        "Defending division", "A defending division has divisional integrity (11.3).", False
    )
    attacker_artillery: Count = fact(
        "Attacking artillery", "The artillery units that support the attack (11.5).", 0
    )
    defender_artillery: Count = fact(
        "Defending artillery", "The artillery units that support the defence (11.5).", 0
    )
    attacker_air_arrived: Flag = fact(
        "Attacking air arrived", "The attacker's air point has arrived (11.6).", False
    )
    defender_air_arrived: Flag = fact(
        "Defending air arrived", "The defender's air point has arrived (11.6).", False
    )
    other_shift: Whole = fact(
        "Other shift",
        "Any shift of your own, in columns. A positive one helps the attacker.",
        0,
        ge=-20,
        le=20,
    )

    @property
    def attacking(self) -> list[Unit]:
        return [unit for stack in self.attackers for unit in stack]

    @property
    def defending_stacks(self) -> list[list[Defender]]:
        hexes = sorted({unit.hex for unit in self.defenders})
        return [[unit for unit in self.defenders if unit.hex == hex] for hex in hexes]

    def position_of(self, unit: Defender) -> str | None:
        """Returns the position of a defender's hex: one given for a unit in it, or else the attack's."""
        given = (each.position for each in self.defenders if each.hex == unit.hex)
        return next(filter(None, given), self.position)

    def fortifies(self, unit: Defender) -> bool:
        """Returns whether a defender is in an entrenchment, or is a German in the Westwall (11.22)."""
        position = self.position_of(unit)
        return position == "entrenchment" or (position == "westwall" and self.side == "allied")

    @property
    def is_fortified(self) -> bool:
        return any(map(self.fortifies, self.defenders))

    def check(self, context: Context) -> None:
        forces: tuple[tuple[str, Side, Sequence[Sequence[Unit]]], ...] = (
            ("attackers", self.side, self.attackers),
            ("defenders", SIDES.enemy[self.side], self.defending_stacks),
        )
        for field, side, stacks in forces:
            for stack in stacks:
                for fault in _faults(stack, side):
                    raise BadInput(field, fault)
        if any(len({unit.position for unit in stack} - {None}) > 1 for stack in self.defending_stacks):
            raise BadInput("defenders", "the units in one hex cannot be in different positions (11.22)")
        is_mixed, rule, text = mixed(self.attacking, context, "attack")
        if is_mixed:
            raise forbidden(rule, text)
        # Two hexes have at most two neighbours in common, and three or more have at most one.
        most = {1: SIDES_OF_A_HEX, 2: 2}.get(len(self.defending_stacks), 1)
        if len(self.attackers) > most:
            raise BadInput(
                "attackers", f"each hex must touch every defender, and only {most} can here (11.1)"
            )


def _faults(stack: Sequence[Unit], side: Side) -> Iterator[str]:
    if len(stack) > STACK:
        yield f"at most {STACK} units fight from one hex (8.3)"
    if sum(unit.is_regiment for unit in stack) > 1:
        yield "only one regiment fights from a hex (8.3)"
    for unit in stack:
        if unit.type == "commando":
            yield "commandos neither attack nor defend (16.4)"
        if (unit.strength is None) == (unit.chit is None):
            yield "give each unit either its strength or its undrawn chit"
        if unit.chit and (unit.type == "artillery" or unit.size not in (None, "regiment")):
            yield "only a regiment or brigade draws a chit (9.0)"
        if unit.nation not in (None, *NATIONS[side]) or unit.army not in (None, *ARMIES[side]):
            yield f"they are {SIDES.labels[side]}, and one of these units is of the other side"
