"""What the players have tapped in for one attack, and the question that it makes."""

from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal, get_args

from assistant.core.hexes import Hex
from assistant.games.red_tide.combat.attack import AirUnit, Attack, Attacker, Defender
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.map.terrain import Across, Terrain, features
from assistant.games.red_tide.sides import ENEMY, Nation, Side
from assistant.games.red_tide.variants import Variant
from assistant.ui.games.red_tide.counters import usual_nation

Role = Literal["attack", "defense"]
Condition = Literal["surrounded", "mixed_nations", "non_soviet", "chemical"]


@dataclass
class Piece:
    """A land unit and its strength, or an air unit and its shift."""

    figure: int
    nation: Nation
    support: int = 0
    more: dict[str, Any] = field(default_factory=dict)  # any other fields of its part of the question
    serial: int = field(default_factory=count().__next__)

    @classmethod
    def of(cls, unit: Attacker | Defender | AirUnit) -> "Piece":
        given = unit.as_json()
        figure = next(given.pop(name) for name in ("attack", "defense", "shift") if name in given)
        return cls(figure, given.pop("nation"), given.pop("support", 0), given)


@dataclass
class Force:
    side: Side
    nation: Nation  # of the next piece
    units: list[Piece] = field(default_factory=list)
    air: list[Piece] = field(default_factory=list)
    leader: int | None = None

    @classmethod
    def of(cls, side: Side, variant: Variant) -> "Force":
        return cls(side, usual_nation(side, variant))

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
    mountain: bool = False  # any attacker is
    other_shift: int = 0
    roll: int | None = None
    fierce_roll: int | None = None
    sam_rolls: dict[Side, int] = field(default_factory=dict)
    is_settled: bool = False  # rolled, or against a lone leader, resolved
    logged: int | None = None  # the event that holds it

    @classmethod
    def cleared(cls, side: Side, variant: Variant) -> "AttackForm":
        return cls(Force.of(side, variant), Force.of(ENEMY[side], variant))

    @classmethod
    def of(cls, attack: Attack, variant: Variant) -> "AttackForm":
        form = cls.cleared(attack.side, variant)
        form.attack.units, form.defense.units = (
            [*map(Piece.of, attack.attackers)],
            [*map(Piece.of, attack.defenders)],
        )
        form.attack.air, form.defense.air = (
            [*map(Piece.of, attack.attacker_air)],
            [*map(Piece.of, attack.defender_air)],
        )
        form.attack.leader = max(attack.attacker_leaders, default=None)
        form.defense.leader = max(attack.defender_leaders, default=None)
        form.terrain, form.other_shift = {*features(attack.terrain)}, attack.other_shift
        form.conditions = {each for each in get_args(Condition) if getattr(attack, each)}
        if len(crossings := {unit.across for unit in attack.attackers}) == 1:
            form.across = crossings.pop()
            for unit in form.attack.units:
                del unit.more["across"]
        return form

    @property
    def side(self) -> Side:
        return self.attack.side

    def force(self, role: Role) -> Force:
        return self.attack if role == "attack" else self.defense

    def question(self) -> Combat | None:
        """None until both sides have something in the fight."""
        if not (self.attack.units and (self.defense.units or self.defense.leader is not None)):
            return None
        for_all = {name: value for name in ("across", "mountain") if (value := getattr(self, name))}
        given: dict[str, object] = {
            "side": self.side,
            "attackers": [
                {"attack": unit.figure, "nation": unit.nation, "support": unit.support} | unit.more | for_all
                for unit in self.attack.units
            ],
            "defenders": [
                {"defense": unit.figure, "nation": unit.nation, "support": unit.support} | unit.more
                for unit in self.defense.units
            ],
            "terrain": sorted(self.terrain),
            "roll": self.roll,
            "fierce_roll": self.fierce_roll,
            "sam_rolls": self.sam_rolls if len(self.sam_rolls) == 2 else None,
        }
        for who, force in (("attacker", self.attack), ("defender", self.defense)):
            given[f"{who}_leaders"] = [] if force.leader is None else [force.leader]
        return Combat.parse(given | self.support())

    def support(self) -> dict[str, object]:
        """The air, the conditions and the other shift."""
        given: dict[str, object] = {"other_shift": self.other_shift}
        for who, force in (("attacker", self.attack), ("defender", self.defense)):
            given[f"{who}_air"] = [
                {"shift": unit.figure, "nation": unit.nation} | unit.more for unit in force.air
            ]
        return given | dict.fromkeys(self.conditions, True)
