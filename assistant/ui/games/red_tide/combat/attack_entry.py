"""An attack as it is entered: its form, and each change that a tap can make to it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from typing import get_args

from assistant.core.errors import BadInput
from assistant.games.red_tide.combat.attack import MOST_UNITS, Air, Attacker, Defender, check_package
from assistant.games.red_tide.map import terrain
from assistant.games.red_tide.sides import Nation, Side
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action
from assistant.ui.games.red_tide.combat.attack_form import AttackForm, Condition, Piece, Role
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.terrain_chips import TerrainChips
from assistant.ui.play.part import Page


class AttackEntry(RedTidePart):
    name = "attack"

    def __init__(self, page: Page[State], keep: Callable[[AttackForm], None], chips: TerrainChips) -> None:
        """`keep` is shown each changed form first, and may refuse it."""
        super().__init__(page)
        self.entered, self._keep = AttackForm.cleared("pact", self.variant), keep
        self._terrain_chips = chips
        self._attacks = 0
        self._picked: tuple[Role, int] | None = None
        self._long_pads: set[Role] = set()

    @contextmanager
    def _changing(self) -> Iterator[AttackForm]:
        form = deepcopy(self.entered)
        yield form
        self._keep(form)
        self.entered = form

    @action
    def clear(self, side: Side) -> None:
        self.entered, self._picked = AttackForm.cleared(side, self.variant), None
        self._attacks += 1

    def load(self, form: AttackForm) -> None:
        self.entered, self._picked = form, None

    @action
    def set_side(self, side: Side) -> None:
        """Keeps the strengths and the ground, for a player who notices late."""
        if self.entered.is_settled:
            self.clear(side)
        if side == self.entered.side:
            return
        with self._changing() as form:
            fresh = AttackForm.cleared(side, self.variant)
            for role in get_args(Role):
                force = fresh.force(role)
                force.units = [replace(unit, nation=force.nation) for unit in form.force(role).units]
                force.air = [Piece(unit.figure, force.nation) for unit in form.force(role).air]
                force.leader = form.force(role).leader
            form.attack, form.defense = fresh.attack, fresh.defense
            form.conditions.discard("non_soviet")

    @action
    def add(self, role: Role, strength: int) -> None:
        """After the roll, a strength begins the next attack."""
        (Attacker if role == "attack" else Defender).parse({role: strength, "nation": "soviet"})
        if self.entered.is_settled:
            self.clear(self.entered.side)
        with self._changing() as form:
            force = form.force(role)
            if len(force.units) >= MOST_UNITS:
                raise BadInput("units", f"the limit is {MOST_UNITS} a side")
            force.units.append(Piece(strength, force.nation))
        self._picked = None

    @action
    def add_typed(self, role: Role) -> None:
        self.add(role, self.typed_number(role))
        self.fill(role)

    @action
    def extend_pad(self, role: Role) -> None:
        self._long_pads ^= {role}

    @action
    def pick(self, role: Role, position: int) -> None:
        self._picked = None if self._picked == (role, position) else (role, position)

    @action
    def remove(self, role: Role, position: int) -> None:
        with self._changing() as form:
            del form.force(role).units[position : position + 1]
        self._picked = None

    @action
    def set_nation(self, role: Role, nation: Nation) -> None:
        if self.entered.is_settled:
            self.clear(self.entered.side)
        self.entered.force(role).nation = nation

    @action
    def set_unit(self, role: Role, position: int, what: str, value: object) -> None:
        with self._changing() as form:
            for unit in form.force(role).units[position : position + 1]:
                setattr(unit, what, value)

    def set_air(self, attacking: Air, defending: Air) -> None:
        with self._changing() as form:
            form.attack.air, form.defense.air = [*map(Piece.of, attacking)], [*map(Piece.of, defending)]

    @action
    def toggle_mountain(self) -> None:
        with self._changing() as form:
            form.mountain = not form.mountain

    @action
    def add_air(self, role: Role, shift: int) -> None:
        with self._changing() as form:
            force = form.force(role)
            force.air.append(Piece(shift, force.nation))
            check_package(len(force.air), "air")

    @action
    def set_air_nation(self, role: Role, position: int, nation: Nation | None) -> None:
        """None takes the air unit out."""
        with self._changing() as form:
            air = form.force(role).air
            air[position : position + 1] = [
                Piece(unit.figure, nation) for unit in air[position:][:1] if nation
            ]

    @action
    def set_leader(self, role: Role, shift: int) -> None:
        with self._changing() as form:
            force = form.force(role)
            force.leader = None if force.leader == shift else shift

    @action
    def toggle_terrain(self, feature: terrain.Terrain) -> None:
        with self._changing() as form:
            form.terrain ^= {feature}

    @action
    def toggle_across(self, across: terrain.Across) -> None:
        with self._changing() as form:
            form.across = None if form.across == across else across

    @action
    def toggle_condition(self, condition: Condition) -> None:
        with self._changing() as form:
            form.conditions ^= {condition}

    @action
    def nudge(self, by: int) -> None:
        with self._changing() as form:
            form.other_shift += by
