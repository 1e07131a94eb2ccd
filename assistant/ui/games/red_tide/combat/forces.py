"""One side in an attack: its land units, its air units and its best leader."""

from htpy import Node, h3, span

from assistant.core.words import signed
from assistant.games.red_tide.combat.attack import MOST_UNITS, AirUnit, Attacker, Defender, check_package
from assistant.games.red_tide.sides import Nation, nation_name
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import variant_of
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.number_pad import number_pad
from assistant.ui.framework.parts import button, group, menu, submit
from assistant.ui.framework.unit_list import ListedUnit, UnitList, force_card
from assistant.ui.games.red_tide.counters import LIVERIES, counter_face, nation_choices, usual_nation
from assistant.ui.play.question_form import QuestionForm
from assistant.wargame.pact_and_nato import SIDES, Side

SHIFTS = (1, 2, 3, 4)  # those that have a button


class ForceList(UnitList):
    """The attacker's or the defender's land units, with that side's air units and leader."""

    of_form: QuestionForm[State]
    typing_lasts = "step"
    _has_long_pad = per_step[bool](False)

    def __init__(self, form: QuestionForm[State], attacks: bool) -> None:
        who = "attacker" if attacks else "defender"
        title, model, strength = (
            ("Attack", Attacker, "attack") if attacks else ("Defence", Defender, "defense")
        )
        super().__init__(form, f"{who}s", title, model, strength, MOST_UNITS)
        self.attacks, self._leaders, self._nation = attacks, f"{who}_leaders", f"{who}_nation"
        self.air = _AirUnits(self, f"{who}_air")

    @property
    def side(self) -> Side:
        side: Side = self.of_form["side"]
        return side if self.attacks else SIDES.enemy[side]

    @property
    def nation(self) -> Nation:
        """The nation of the next unit that is added."""
        nation: Nation | None = self.of_form[self._nation]
        return nation or usual_nation(self.side, variant_of(self.of_form.context.board))

    def new_unit(self, fields: Inputs) -> Inputs:
        unit = {"nation": self.nation, **fields}
        self.model.parse(unit)
        return unit

    @action
    def add_typed(self) -> None:
        self.add({self.strength: self.typed_number(self.strength)})
        self.fill(self.strength)

    @action
    def lengthen_pad(self, is_long: bool) -> None:
        self._has_long_pad = is_long

    def face(self, unit: ListedUnit) -> Node:
        return counter_face(unit[self.strength], unit["nation"], unit.get("support", 0))

    def label(self, unit: ListedUnit, place: int) -> str:
        return f"{nation_name(unit['nation'])} {unit[self.strength]}: change or remove"

    def details(self, unit: ListedUnit) -> Node:
        supports = {shift: str(shift or "none") for shift in (0, *SHIFTS)}
        return [
            menu("Nation", nation_choices(self.side), unit["nation"], choose(self.change, unit.id, "nation")),
            menu("Support shift", supports, unit.get("support", 0), choose(self.change, unit.id, "support")),
        ]

    def render(self) -> Node:
        initials = {nation: f"+{LIVERIES[nation].initials}" for nation in nation_choices(self.side)}
        nations = menu(
            f"{self.title}: nation of the next unit",
            initials,
            self.nation,
            self.of_form.setter(self._nation),
            bare=True,
        )
        is_long = self._has_long_pad
        other = self.field(self.strength, f"Any other {self.title.lower()}", digits=True)
        return force_card(
            self.title,
            sum(unit[self.strength] for unit in self.units),
            self.counters(),
            self.editor(),
            number_pad(
                self.title,
                lambda each: do(self.add, {self.strength: each}),
                do(self.lengthen_pad, not is_long),
                is_long,
            ),
            self.form("other", do(self.add_typed), other, submit("Add")) if is_long else None,
            style=self.side,
            aside=nations,
        )

    @property
    def leader(self) -> int | None:
        """The shift of the side's best leader, or None if it has none in the attack."""
        return max(self.of_form.items(self._leaders), default=None)

    def support(self, with_leader: bool) -> Node:
        """Draws the controls for the side's air units and, if asked, for its leader."""
        leaders = (
            button(
                shift,
                do(self.of_form.set, self._leaders, [] if self.leader == shift else [shift]),
                name=f"{self.title} leader {shift}",
                on=self.leader == shift,
            )
            for shift in SHIFTS
        )
        best = group(f"{self.title} leader", span(".caption")["Best leader"], leaders)
        return [h3[self.title], self.air.render(), best if with_leader else None]


class _AirUnits(UnitList):
    def __init__(self, force: ForceList, field: str) -> None:
        super().__init__(force.of_form, field, f"{force.title} air", AirUnit, "shift", MOST_UNITS)
        self._force = force

    def new_unit(self, fields: Inputs) -> Inputs:
        check_package(len(self.units) + 1, "air")
        return {"nation": self._force.nation, **fields}

    def face(self, unit: ListedUnit) -> Node:
        return counter_face(unit["shift"], unit["nation"], 0)

    def label(self, unit: ListedUnit, place: int) -> str:
        return f"{self.title} unit {place}, shift {unit['shift']}"

    def details(self, unit: ListedUnit) -> Node:
        nations = nation_choices(self._force.side)
        return menu("Nation of the air unit", nations, unit["nation"], choose(self.change, unit.id, "nation"))

    def render(self) -> Node:
        pad = (
            button(signed(shift), do(self.add, {"shift": shift}), name=f"{self.title} {shift}", repeats=True)
            for shift in SHIFTS
        )
        return self.form(
            "pad",
            None,
            group(self.title, span(".caption")["Add air"], pad),
            group(f"{self.title} units", self.counters(), style="chips") if self.units else None,
            self.editor(),
        )
