"""What the players have tapped in for one attack, and the question that it makes."""

from dataclasses import dataclass, field
from typing import Literal

from assistant.core.hexes import Hex
from assistant.games.red_tide.combat import Combat
from assistant.games.red_tide.sides import ENEMY, NATIONS, Nation, Side
from assistant.games.red_tide.terrain import Across, Terrain

Role = Literal["attack", "defense"]
Condition = Literal["surrounded", "mixed_nations", "non_soviet", "chemical"]


@dataclass
class Piece:
    """A land unit and its strength, or an air unit and its shift."""

    figure: int
    nation: Nation
    support: int = 0


@dataclass
class Force:
    side: Side
    nation: Nation  # of the next piece
    units: list[Piece] = field(default_factory=list)
    air: list[Piece] = field(default_factory=list)
    leader: int | None = None

    @classmethod
    def of(cls, side: Side) -> "Force":
        return cls(side, NATIONS[side][0])

    @property
    def total(self) -> int:
        return sum(unit.figure for unit in self.units)


@dataclass
class AttackForm:
    attack: Force
    defense: Force
    hex: Hex | None = None  # if the terrain comes from the board
    terrain: set[Terrain] = field(default_factory=set)
    across: Across | None = None
    conditions: set[Condition] = field(default_factory=set)
    other_shift: int = 0
    roll: int | None = None
    fierce_roll: int | None = None
    is_settled: bool = False  # rolled, or against a lone leader, resolved
    logged: int | None = None  # the event that holds it

    @classmethod
    def cleared(cls, side: Side) -> "AttackForm":
        return cls(Force.of(side), Force.of(ENEMY[side]))

    @property
    def side(self) -> Side:
        return self.attack.side

    def force(self, role: Role) -> Force:
        return self.attack if role == "attack" else self.defense

    def question(self) -> Combat | None:
        """None until both sides have something in the fight."""
        if not (self.attack.units and (self.defense.units or self.defense.leader is not None)):
            return None
        given: dict[str, object] = {
            "side": self.side,
            "attackers": [
                {"attack": unit.figure, "nation": unit.nation, "support": unit.support, "across": self.across}
                for unit in self.attack.units
            ],
            "defenders": [
                {"defense": unit.figure, "nation": unit.nation, "support": unit.support}
                for unit in self.defense.units
            ],
            "terrain": sorted(self.terrain),
            "roll": self.roll,
            "fierce_roll": self.fierce_roll,
        }
        for who, force in (("attacker", self.attack), ("defender", self.defense)):
            given[f"{who}_leaders"] = [] if force.leader is None else [force.leader]
        return Combat.parse(given | self.support())

    def support(self) -> dict[str, object]:
        """The air, the conditions and the other shift."""
        given: dict[str, object] = {"other_shift": self.other_shift}
        for who, force in (("attacker", self.attack), ("defender", self.defense)):
            given[f"{who}_air"] = [{"shift": unit.figure, "nation": unit.nation} for unit in force.air]
        return given | dict.fromkeys(self.conditions, True)
