"""An attack by counters on the map, and all that their position says about it (8.3, 11.0 to 11.5)."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Note
from assistant.core.words import listed
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.combat.integrity import Integrity
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.movement.on_the_map import Duty
from assistant.games.iron_tide.movement.stacking import STACK, mixed
from assistant.games.iron_tide.movement.terrain import GROUNDS, SETTLEMENTS, Ground
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.wargame.counters.pieces import hexes_under
from assistant.wargame.permits import forbidden

Units = Sequence[UnitInPlay]
_NO_INTEGRITY = {("us", "28"), ("us", "78"), ("german", "272")}  # by nation and division (11.3)


def combat_units(state: State, hexes: Iterable[Hex]) -> list[UnitInPlay]:
    """Returns the units in these hexes, but for the commandos, who neither attack nor defend (16.4)."""
    return [unit for hex in hexes for unit in state.position.stack(hex) if unit.holds_ground]


def may_join(stack: Units, unit: UnitInPlay) -> bool:
    """Returns whether the unit can fight beside these others from its hex (8.3)."""
    is_second = unit.size == "regiment" and any(each.size == "regiment" for each in stack)
    return len(stack) < STACK and not is_second


def first_to_fight(units: Units) -> list[UnitInPlay]:
    """Returns as many of the units as can fight together from each hex, with its first regiment."""
    picked: list[UnitInPlay] = []
    for unit in sorted(units, key=lambda unit: unit.size != "regiment"):
        if may_join([each for each in picked if each.hex == unit.hex], unit):
            picked.append(unit)
    return sorted(picked, key=lambda unit: unit.id)


def are_mixed(units: Iterable[UnitInPlay], context: Context) -> bool:
    """Returns whether the units are of nations or armies that keep apart (17.3, 17.4)."""
    return mixed([unit.described for unit in units], context, "")[0]


@dataclass(frozen=True)
class Front:
    """The hexes that are attacked, in a game as it stands."""

    state: State
    context: Context
    targets: tuple[Hex, ...]

    def __post_init__(self) -> None:
        for hex in self.targets:
            if not combat_units(self.state, [self.context.board.grid.check(hex, "target")]):
                raise BadInput("target", f"no unit that can defend stands in {hex}")
        if len({unit.side for unit in self.defenders}) != 1:
            raise BadInput("target", "the attacked hexes must all be one side's")

    @property
    def defenders(self) -> list[UnitInPlay]:
        """Every unit in the attacked hexes, whether or not it adds to the defence."""
        return combat_units(self.state, self.targets)

    @property
    def side(self) -> Side:
        """The side that attacks."""
        return SIDES.enemy[self.defenders[0].side]

    def _around(self, hex: Hex | None) -> list[Hex]:
        return [*self.context.board.grid.neighbours(hex).values()] if hex else []

    @property
    def candidates(self) -> list[UnitInPlay]:
        """The units that touch every attacked hex (11.1)."""
        hexes = set.intersection(*({*self._around(hex)} for hex in self.targets))
        return [unit for unit in combat_units(self.state, sorted(hexes)) if unit.side == self.side]

    @property
    def overstacked(self) -> list[UnitInPlay]:
        """The defenders that retreated into a hex with no room, and so add nothing to it (8.2)."""
        stacks = (combat_units(self.state, [hex]) for hex in self.targets)
        return [
            unit
            for stack in stacks
            if stack[STACK:] and any(each.retreated_to != each.hex for each in stack)
            for unit in stack
            if unit.retreated_to == unit.hex
        ]

    @property
    def able_defenders(self) -> list[UnitInPlay]:
        idle = self.overstacked
        return [unit for unit in self.defenders if unit not in idle]

    def ground(self, hex: Hex) -> Ground | None:
        return next((each for each in GROUNDS if each in self.context.board.hexes[hex].terrain), None)

    def artillery(self, side: Side, supported: Units) -> list[UnitInPlay]:
        """Returns the side's artillery that can support these units (6.0, 11.5, 17.3, 18.0)."""
        if side == "allied" and self.state.turn == 1:
            return []
        grid, enemies = self.context.board.grid, {*self.state.position.enemy_hexes(side)}
        near = {
            hex for each in self.targets for hex in grid.within(each, printed.ARTILLERY_RANGE(self.context))
        }
        shares = all if side == self.side else any  # mixed defenders fight together, and attackers never do
        return [
            unit
            for unit in combat_units(self.state, sorted(near))
            if (unit.side, unit.counter.type) == (side, "artillery")
            and not (unit.has_attacked or (unit.in_reserve and side == self.side))
            and enemies.isdisjoint(self._around(unit.hex))
            and shares(not are_mixed([unit, each], self.context) for each in supported)
        ]

    def whole_divisions(self, units: Units) -> list[str]:
        """Returns those divisions of these attacking or defending units that have integrity (11.3)."""
        found: dict[str, None] = {}
        beside = {hex for target in self.targets for hex in self._around(target)}
        for unit in units:
            if not (unit.counter.chit and (name := unit.counter.division)):
                continue
            nation, defends = unit.counter.nationality, unit.side != self.side
            others = [
                each
                for each in self.state.position.units.values()
                if each.counter.chit and (each.counter.division, each.counter.nationality) == (name, nation)
                if each.id != unit.id
            ]
            close = {unit.hex, *self._around(unit.hex)}
            number = re.search("[0-9]+", name)
            ruling = Integrity(
                defending=defends,
                together=any(each.hex in close for each in others)
                if defends
                else all(each.hex in beside for each in others),
                incomplete=not others
                or any(each.degraded or not each.is_in_play for each in (unit, *others)),
                excluded=(nation, number and number[0]) in _NO_INTEGRITY,
            ).ask(self.context)
            if ruling.answer.allowed:
                found[name] = None
        return [*found]

    def attackers(self, ids: Iterable[int]) -> list[UnitInPlay]:
        """Returns these units, hex by hex. Raises `BadInput` if they cannot attack together."""
        ids = {*ids}
        units = [unit for unit in self.candidates if unit.id in ids]
        if not units or len(units) != len(ids):
            raise forbidden("11.1", f"the attackers must be enemy units that touch {listed(self.targets)}")
        if len(first_to_fight(units)) < len(units):
            raise forbidden("8.3", f"at most {STACK} units fight from a hex, and only one is a regiment")
        is_mixed, rule, text = mixed([unit.described for unit in units], self.context, "attack")
        if is_mixed:
            raise forbidden(rule, text)
        return units

    def fields(self, attackers: Units, defenders: Units, strengths: Mapping[int, int]) -> dict[str, Any]:
        """Returns the fields of an attack that follow from the map, which are all but its support.

        `strengths` are those read from chits, by the unit's id. Any other regiment has its box.
        """
        board, hexes = self.context.board, hexes_under(attackers)

        def described(unit: UnitInPlay) -> dict[str, Any]:
            known = {"strength": strengths[unit.id], "chit": None} if unit.id in strengths else {}
            return unit.described.as_json() | known | {"steps": None}

        def position(hex: Hex) -> str:
            if self.side == "allied" and "westwall" in board.hexes[hex].terrain:
                return "westwall"
            return "entrenchment" if hex in self.state.entrenchments else "open"

        return {
            "side": self.side,
            "turn": self.state.turn,
            "attackers": [[described(unit) for unit in attackers if unit.hex == hex] for hex in hexes],
            "defenders": [
                described(unit) | {"hex": at, "position": position(hex)}
                for at, hex in enumerate(self.targets, 1)
                for unit in defenders
                if unit.hex == hex
            ],
            "terrain": [*dict.fromkeys(filter(None, map(self.ground, self.targets)))],
            "town": any(
                board.cities_in(hex) or {*SETTLEMENTS} & {*board.hexes[hex].terrain} for hex in self.targets
            ),
            "across_river": all(
                board.hexside(hex, target).across for hex in hexes for target in self.targets
            ),
            "attacker_divisions": len(self.whole_divisions(attackers)),
            "defender_integrity": bool(self.whole_divisions(self.able_defenders)),
        }

    def owed(self, attackers: Units) -> list[UnitInPlay]:
        """Returns the other enemy units that someone must attack, once these units do (11.0)."""
        hexes, held = hexes_under(attackers), {*self.state.position.enemy_hexes(self.side)}
        duty = Duty(
            side=self.side,
            attackers=hexes,
            enemies=tuple(held.intersection(near for hex in hexes for near in self._around(hex))),
            sheltered=tuple(self.state.entrenchments.intersection(hexes)),
        ).ask(self.context)
        others = (hex for hex in duty.answer.must_attack if hex not in self.targets)
        return [unit for unit in combat_units(self.state, others) if not unit.was_attacked]

    def warnings(self, attackers: Units) -> list[Note]:
        """Returns each rule that the attack breaks, and that the players can overrule."""
        spent = [
            hex
            for hex in hexes_under(unit for unit in attackers if unit.size == "regiment")
            for other in combat_units(self.state, [hex])
            if other.size == "regiment" and other.has_attacked and other not in attackers
        ]
        faults = (
            ("11.0", "Has already attacked this turn", [unit for unit in attackers if unit.has_attacked]),
            ("11.0", "Was already attacked this turn", [u for u in self.able_defenders if u.was_attacked]),
            ("6.0", "In reserve, and so may not attack", [unit for unit in attackers if unit.in_reserve]),
            ("11.1", "Only one regiment attacks out of a hex, and one already has", spent),
        )
        notes = [Note(rule, f"{text}: {listed(found)}") for rule, text, found in faults if found]
        if self.state.stage != (self.side, "combat"):
            notes.insert(0, Note("11.0", f"This is not the {SIDES.labels[self.side]} Combat Phase"))
        return notes


def still_to_attack(state: State) -> tuple[Hex, ...]:
    """Returns the hexes that the phasing side's attacks so far oblige it to attack (11.0)."""
    units = (state.position.units.get(id) for id in sorted(state.today.must_attack))
    return hexes_under(
        unit for unit in units if unit and unit.side != state.stage.side and not unit.was_attacked
    )
