"""One side in an attack: its strengths, the roster's units among them, and their losses."""

from collections.abc import Iterable
from typing import Literal

from htpy import Node, b, div, h3, p, small, span

from assistant.core.values import Value
from assistant.games.added.combat.question import MOST_UNITS
from assistant.games.added.combat.results import steps_owed
from assistant.games.added.counters import UnitChanged
from assistant.games.added.state import AddedUnit, State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.number_pad import number_pad
from assistant.ui.framework.parts import button, group, submit
from assistant.ui.framework.unit_list import ListedUnit, force_card
from assistant.ui.games.added.map.drawing import counter_drawer
from assistant.ui.games.added.map.paints import side_colours
from assistant.ui.play.attack_roll import AttackRoll
from assistant.ui.play.part import Part
from assistant.ui.play.question_form import QuestionForm
from assistant.ui.views.roster.roster_buttons import roster_buttons
from assistant.ui.views.roster.roster_list import ROSTER_ID, RosterList
from assistant.wargame.counters.pieces import Strength

ROLES = ("attackers", "defenders")


class _Fighting(Value):
    strength: Strength


class Force(RosterList):
    """The attacking or the defending units."""

    of_form: QuestionForm[State]
    typing_lasts = "step"
    _has_long_pad = per_game[bool](False)

    def __init__(self, form: QuestionForm[State], role: str) -> None:
        self.attacks = role == "attackers"
        super().__init__(
            form, role, "Attack" if self.attacks else "Defence", _Fighting, "strength", MOST_UNITS
        )

    @property
    def side(self) -> str:
        attacker: str = self.of_form["side"]
        return attacker if self.attacks else self.of_form.state.rules.enemy_of(attacker)

    def new_unit(self, fields: Inputs) -> Inputs:
        _Fighting.parse({"strength": fields.get("strength")})
        return fields

    @action
    def add_typed(self) -> None:
        self.add({"strength": self.typed_number("strength")})
        self.fill("strength")

    @action
    def lengthen_pad(self, is_long: bool) -> None:
        self._has_long_pad = is_long

    def fields_of(self, unit: AddedUnit) -> Inputs:
        return {"strength": unit.face.attack if self.attacks else unit.face.defense}

    def face(self, unit: ListedUnit) -> Node:
        return span[small[self.side[: 3 if self.side[4:] else 4].upper()], b[unit["strength"]]]

    def details(self, unit: ListedUnit) -> Node:
        """Draws nothing, since a wrong strength is removed and tapped again."""
        return None

    def card(self, earlier: Iterable[Inputs], aside: Node = None) -> Node:
        """Draws the force. While it is empty, it offers the stacks of the side's `earlier` attacks."""
        state, is_long = self.of_form.state, self._has_long_pad
        picked = self.taken
        other = self.field("strength", f"Any other {self.title.lower()}", digits=True)
        force = force_card(
            self.title,
            str(sum(unit["strength"] for unit in self.units)),
            [self.counters(), self.offers(each[self.input] for each in earlier)],
            roster_buttons(
                self.title,
                [unit for unit in state.position.roster if unit.side == self.side],
                lambda id: do(self.take, id, id not in picked),
                picked,
                counter_drawer(state.rules),
                lambda unit: unit.counter.name,
            ),
            self.editor(),
            number_pad(
                self.title,
                lambda each: do(self.add, {"strength": each}),
                do(self.lengthen_pad, not is_long),
                is_long,
            ),
            self.form("other", do(self.add_typed), other, submit("Add")) if is_long else None,
            aside=aside,
        )
        colour = side_colours(state.rules)[self.side]
        return div(".liveried", style=f"--livery:{colour}", data_key=self.input)[force]


class RosterLosses(Part[State]):
    """The buttons under a result that record what it did to the roster's units."""

    name = "roster losses"

    @action
    def lose(self, id: int, fate: Literal["degraded", "eliminated"]) -> None:
        self.open_game.record(UnitChanged.parse({"unit": id, "fate": fate}))

    def under(self, shown: AttackRoll[State], result: str) -> Node:
        """Draws what each side has lost since the attack, and a button for each loss that it may yet take."""
        before, now = shown.state.position.units, self.state.position.units
        recorded, buttons = [], []
        for role in ROLES:
            ids = (each.get(ROSTER_ID) for each in shown.items(role))
            units = [(before[id], now[id]) for id in ids if id in before and id in now]
            owed = steps_owed(shown.state.rules, result, role == "attackers")
            lost = sum(fought.steps - unit.steps for fought, unit in units)
            for fought, unit in units:
                if unit.steps < fought.steps:
                    recorded.append(
                        p[f"{fought} {'is eliminated' if unit.eliminated else 'has lost a step'}."]
                    )
                left = owed - lost if isinstance(owed, int) else unit.steps
                if unit.steps > 1 and left > 0 and owed != "all":
                    buttons.append(button(f"Flip {unit}", do(self.lose, unit.id, "degraded"), style="danger"))
                if 0 < unit.steps <= left:
                    eliminate = do(self.lose, unit.id, "eliminated")
                    buttons.append(button(f"Eliminate {unit}", eliminate, style="danger"))
        losses = group("Losses on the roster", buttons, style="chips")
        return [h3["Losses on the roster"], recorded, losses] if buttons or recorded else None
