"""One side in an attack: its land units, its air units and its best leader."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from htpy import Node, b, fragment, small, span
from markupsafe import Markup

from assistant.core.words import signed
from assistant.games.red_tide.combat.attack import MOST_UNITS, AirUnit, Attacker, Defender, check_package
from assistant.games.red_tide.sides import NATIONS, Nation, nation_name
from assistant.games.red_tide.variants import variant_of
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.number_pad import number_pad
from assistant.ui.framework.parts import button, group, icon, submit
from assistant.ui.framework.unit_list import ListedUnit, UnitList, force_card
from assistant.ui.games.red_tide.counters import LIVERIES, counter_face, nation_buttons, usual_nation
from assistant.ui.views.roster.roster_list import ROSTER_ID
from assistant.wargame.pact_and_nato import SIDES, Side

if TYPE_CHECKING:
    from assistant.ui.games.red_tide.combat.attack_form import AttackForm

SHIFTS = (1, 2, 3, 4)  # those that have a key on the long pad
USUAL_SUPPORT, USUAL_AIR, USUAL_LEADERS = SHIFTS[:2], SHIFTS[:3], SHIFTS[:2]  # and on the short one
_PLANE = "M12 1l2 8 9 6v2l-9-3v5l3 3v1l-5-1-5 1v-1l3-3v-5l-9 3v-2l9-6z"


def as_asked(unit: Inputs) -> Inputs:
    """Returns a listed unit's fields as a question takes them."""
    return {name: each for name, each in unit.items() if name != ROSTER_ID}


@cache
def _key_face(kind: str, shift: int) -> Markup:
    return Markup(fragment[small[kind] if kind else None, span[signed(shift)]])


class _NationalUnits(UnitList):
    """Land or air units, each of a nation. Only one counter in the whole form is open at a time."""

    of_form: "AttackForm"

    @action
    def pick(self, id: int | None) -> None:
        for force in (self.of_form.attack, self.of_form.defense):
            for each in (force, force.air):
                UnitList.pick(each, id if each is self else None)
            if self.of_form[force.next_input]:
                self.of_form.set(force.next_input, None)

    def describe(self, unit: Inputs) -> str:
        return f"{nation_name(unit['nation'])} {unit[self.strength]}"

    def details(self, unit: ListedUnit) -> Node:
        """Draws nothing, since the force's own keys change the open counter."""
        return None


class ForceList(_NationalUnits):
    """The attacker's or the defender's land units, with that side's air units and leader.

    A new counter takes the nation of the force's first. The keys for nations and support change the
    current counter, which is the open one, or else the newest. To give a nation before its strength,
    the players ring the empty place of the next counter.
    """

    typing_lasts = "step"
    printed = ("nation", "support")
    _has_long_pad = per_step[bool](False)

    def __init__(self, form: "AttackForm", attacks: bool) -> None:
        who = "attacker" if attacks else "defender"
        title, model, strength = (
            ("Attack", Attacker, "attack") if attacks else ("Defence", Defender, "defense")
        )
        super().__init__(form, f"{who}s", title, model, strength, MOST_UNITS)
        self.attacks, self.leaders_input, self._nation = attacks, f"{who}_leaders", f"{who}_nation"
        self.next_input = f"{who}_next_nation"  # has a value only while the next counter's place is ringed
        self.air = _AirUnits(self, f"{who}_air")

    @property
    def side(self) -> Side:
        side: Side = self.of_form["side"]
        return side if self.attacks else SIDES.enemy[side]

    @property
    def nation(self) -> Nation:
        """The nation of the next counter that is added."""
        units = self.units or self.air.units
        nation: Nation | None = units[0]["nation"] if units else self.of_form[self._nation]
        return self._ringed_next or nation or self._usual_nation

    @property
    def _ringed_next(self) -> Nation | None:
        """The nation of the next counter, if its place is ringed."""
        nation: Nation | None = self.of_form[self.next_input]
        return nation

    @property
    def _usual_nation(self) -> Nation:
        return usual_nation(self.side, variant_of(self.of_form.context.board))

    @property
    def current(self) -> tuple[UnitList, ListedUnit] | None:
        """The open counter, or else the newest, with its list. There is none while the next is ringed."""
        if self._ringed_next:
            return None
        counters = [(each, unit) for each in (self.air, self) for unit in each.units]
        opened = [(each, unit) for each in (self, self.air) if (unit := each.picked)]
        return max(reversed(opened or counters), key=lambda found: max(found[1].id, 0), default=None)

    @property
    def recency(self) -> tuple[bool, int]:
        """A key that is greater for the force that the players touched last."""
        current = self.current
        is_open = bool(self.picked or self.air.picked or self._ringed_next)
        return is_open, max(current[1].id, 0) if current else 0

    @property
    def leader(self) -> int | None:
        """The shift of the side's best leader, or None if it has none in the attack."""
        return max(self.of_form.items(self.leaders_input), default=None)

    def new_unit(self, fields: Inputs) -> Inputs:
        unit = {"nation": self.nation, **fields}
        self.model.parse(as_asked(unit))
        return unit

    @action
    def add_typed(self) -> None:
        self.add({self.strength: self.typed_number(self.strength)})
        self.fill(self.strength)

    @action
    def lengthen_pad(self, is_long: bool) -> None:
        self._has_long_pad = is_long

    @action
    def ring_next(self, is_ringed: bool) -> None:
        """Turns the nation keys to the counter that will be added next, or back to the newest."""
        self.pick(None)
        if is_ringed:
            self.of_form.set(self.next_input, self.nation)

    @action
    def set_nation(self, nation: Nation) -> None:
        """Gives the current counter this nation, or if there is none, the next to be added."""
        if nation not in NATIONS[self.side]:
            return  # the sides were swapped before the tap arrived
        if current := self.current:
            current[0].edit(current[1].id, {"nation": nation})
        else:
            self.of_form.set(self.next_input if self._ringed_next else self._nation, nation)

    @action
    def set_support(self, shift: int) -> None:
        """Gives the open land unit, or else the newest, this support shift."""
        if unit := self._supporter:
            self.edit(unit.id, {"support": shift})

    @property
    def _supporter(self) -> ListedUnit | None:
        return self.picked or next(reversed(self.units), None)

    def face(self, unit: ListedUnit) -> Node:
        return counter_face(unit[self.strength], unit["nation"], unit.get("support", 0))

    def label(self, unit: ListedUnit, place: int) -> str:
        return f"{self.describe(unit)}: change or remove"

    def describe(self, unit: Inputs) -> str:
        return super().describe(unit) + (f" with support {unit['support']}" if unit.get("support") else "")

    def caption(self, units: Sequence[Inputs]) -> str:
        return ", ".join(dict.fromkeys(LIVERIES[unit["nation"]].initials for unit in units)) + " again"

    def card(self, earlier: Iterable[Inputs], is_latest: bool, aside: Node = None) -> Node:
        """Draws the force. While it is empty, it offers the stacks of the side's `earlier` attacks."""
        is_long = self._has_long_pad
        other = self.field(self.strength, f"Any other {self.title.lower()}", digits=True) if is_long else None
        return force_card(
            self.title,
            str(sum(unit[self.strength] for unit in self.units)),
            [self._counters(), self._next_place(), self.offers(each.get(self.input, ()) for each in earlier)],
            self.more_units(),
            self._nations(is_latest),
            self.editor(),
            self.air.editor(),
            number_pad(
                self.title,
                lambda each: do(self.add, {self.strength: each}),
                do(self.lengthen_pad, not is_long),
                is_long,
            ),
            self.form("other", do(self.add_typed), other, submit("Add")) if is_long else None,
            group(f"{self.title} shifts", self._shifts(is_long), style="pad shifts" + " long" * is_long),
            style=self.side,
            aside=aside,
        )

    def more_units(self) -> Node:
        """Draws any other way to add units, above the keys."""
        return None

    def air_only(self) -> Node:
        """Draws only the controls for the side's air units, for an attack whose land units are on the map."""
        return [
            group(self.air.title, span(".caption")[self.air.title], self._air_keys(SHIFTS)),
            [group(f"{self.air.title} units", self._counters(), style="chips"), self._nations(True)]
            if self.air.units
            else None,
            self.air.editor(),
        ]

    def _counters(self) -> Node:
        current = self.current

        def is_current(units: UnitList, unit: ListedUnit) -> bool:
            return bool(current and current[0] is units and current[1].id == unit.id)

        return [
            units.counter(unit, place, style + " current" * is_current(units, unit))
            for units, style in ((self, "counter"), (self.air, "counter air"))
            for place, unit in enumerate(units.units, 1)
        ]

    def _next_place(self) -> Node:
        """Draws an empty place after the counters, which names the nation of the next one."""
        if not (self.units or self.air.units):
            return None
        is_ringed = bool(self._ringed_next)
        return button(
            [small["next is"], LIVERIES[self.nation].initials],
            do(self.ring_next, not is_ringed),
            style="next-place",
            name=f"{self.title}: the next counter is {nation_name(self.nation)}",
            on=is_ringed,
        )

    def _nations(self, is_latest: bool) -> Node:
        """Draws the nation keys. Each names the counter that it will change, as in "8 is GDR"."""
        chosen, subject = self.nation, "next"
        if current := self.current:
            units, unit = current
            chosen, subject = unit["nation"], str(unit[self.strength]) if units is self else "air"
        buttons = nation_buttons(
            self.title,
            self.side,
            self._usual_nation,
            chosen,
            lambda each: do(self.set_nation, each),
            f"{subject} is",
        )
        style = "nations" if is_latest else "nations idle"
        return group(f"{self.title}: nation of the ringed counter", buttons, style=style)

    def _shifts(self, is_long: bool) -> Node:
        supporter, leader = self._supporter, self.leader
        support = supporter.get("support", 0) if supporter else 0

        def key(kind: str, shift: int, tap: Action, on: bool, disabled: bool = False) -> Node:
            name = f"{self.title} {kind.lower()} {shift}"
            return button(_key_face(kind, shift), tap, name=name, on=on, disabled=disabled)

        return [
            [
                key(
                    "Support",
                    each,
                    do(self.set_support, each * (each != support)),
                    each == support,
                    not supporter,
                )
                for each in (SHIFTS if is_long else USUAL_SUPPORT)
            ],
            self._air_keys(SHIFTS if is_long else USUAL_AIR, "Air"),
            [
                key(
                    "Leader",
                    each,
                    do(self.of_form.set, self.leaders_input, [each] * (each != leader)),
                    each == leader,
                )
                for each in (SHIFTS if is_long else USUAL_LEADERS)
            ],
        ]

    def _air_keys(self, shifts: Iterable[int], caption: str = "") -> Node:
        return [
            button(
                _key_face(caption, shift),
                do(self.air.add, {"shift": shift}),
                name=f"{self.air.title} {shift}",
                repeats=True,
            )
            for shift in shifts
        ]


class _AirUnits(_NationalUnits):
    printed = ("nation", "helicopter")

    def __init__(self, force: ForceList, field: str) -> None:
        super().__init__(force.of_form, field, f"{force.title} air", AirUnit, "shift", MOST_UNITS)
        self._force = force

    def new_unit(self, fields: Inputs) -> Inputs:
        check_package(len(self.units) + 1, "air")
        return {"nation": self._force.nation, **fields}

    def face(self, unit: ListedUnit) -> Node:
        return counter_face([icon(_PLANE), str(unit["shift"])], unit["nation"], 0)

    def label(self, unit: ListedUnit, place: int) -> str:
        return f"{self.title} unit {place}, shift {unit['shift']}"

    def used_before(self, earlier: Iterable[Inputs]) -> list[Node]:
        """Draws a button for each air unit that this side has flown in the `earlier` attacks, in any role."""
        flown = (
            unit
            for each in earlier
            for role in ("attacker_air", "defender_air")
            for unit in each.get(role, ())
        )
        ours = ([unit] for unit in flown if unit["nation"] in NATIONS[self._force.side])
        return [
            button(
                [small[f"{LIVERIES[unit['nation']].initials} air again"], b[signed(unit["shift"])]],
                do(self.add, unit),
                style="again",
                name=f"{self.title}: use {self.describe(unit)} again",
            )
            for (unit,) in self.distinct(ours)
        ]
