"""The form that declares an attack: both forces, the terrain, the conditions, the air and the leaders."""

from collections.abc import Sequence
from typing import Any, ClassVar

from htpy import Node, b, div, small, span

from assistant.core.words import capital, columns, counted, signed
from assistant.games.red_tide.combat.attack import Air, Attack
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.combat.shift_figures import Shifts, shift_figures
from assistant.games.red_tide.map.counters import MOST_SHIFT
from assistant.games.red_tide.map.facts import defensive_terrain
from assistant.games.red_tide.map.terrain import features, terrain_chart
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, fold, group
from assistant.ui.framework.tabs import AIR
from assistant.ui.games.red_tide.combat.forces import ForceList, as_asked
from assistant.ui.games.red_tide.counters import side_choices
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.terrain_chips import CROSSING_NAMES, TerrainChips
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import QuestionForm
from assistant.wargame.pact_and_nato import SIDES

CONDITIONS = ("surrounded", "mixed_nations", "non_soviet", "chemical")
SUPPORT = ("attacker_air", "defender_air", "other_shift", *CONDITIONS)  # what no counter on the map can say


def _hint(shift: int) -> str:
    """Returns a column shift in the few letters that fit on a button."""
    return f"shift {signed(shift)}" if shift else "no shift"


def inputs_of(attack: Attack) -> dict[str, Any]:
    """Returns the inputs that declare that attack."""
    inputs = attack.model_dump(
        mode="json", by_alias=True, include=set(Attack.model_fields), exclude_defaults=True
    )
    for name in ("across", "mountain"):
        if len(given := {unit.get(name) for unit in inputs["attackers"]}) == 1:
            inputs[name] = given.pop()
            for unit in inputs["attackers"]:
                unit.pop(name, None)
    return inputs | {"terrain": list(features(attack.terrain))}


class AttackForm(QuestionForm[State], RedTidePart):
    """Its inputs are an attack's fields, with `across` and `mountain` for all of the attackers at once.

    With a `hex`, the terrain is the board's.
    """

    force_kind: ClassVar[type[ForceList]] = ForceList
    offers_interception: ClassVar[bool] = True

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self.attack, self.defense = self.force_kind(self, attacks=True), self.force_kind(self, attacks=False)

    def start(self) -> Inputs:
        return {"side": self.open_game.state.phasing}

    @action
    def set_side(self, side: str) -> None:
        """Empties the form for the other side, since every unit in it is of one side's nations."""
        if side != self["side"]:
            self.clear()
            self.update(side=side)

    @action
    def fight_for_the_air(self) -> None:
        from assistant.ui.games.red_tide.air.air_view import AirView  # loaded only when it is needed

        self.page.part(AirView).support(self)

    def collect_support(self) -> None:
        """Takes the survivors of the fight for the air that it asked for, if the players left them in Air."""
        if AIR.name in self.page.parts:
            from assistant.ui.games.red_tide.air.air_view import AirView

            self.page.part(AirView).hand_over(self)

    def set_air(self, attacking: Air, defending: Air) -> None:
        ours, theirs = ([unit.as_json() for unit in air] for air in (attacking, defending))
        self.update(attacker_air=ours, defender_air=theirs)

    @property
    def terrain_hex(self) -> str | None:
        """The hex whose terrain the attack takes from the board, if there is one."""
        hex: str | None = self["hex"]
        return hex if hex in self.context.board.grid else None

    def facts(self) -> Inputs:
        hex, for_all = self.terrain_hex, {name: self[name] for name in ("across", "mountain") if self[name]}
        terrain = {*defensive_terrain(self.context.board, hex)} - {"sea"} if hex else self.items("terrain")
        attackers = [{**as_asked(unit), **for_all} for unit in self.items("attackers")]
        return {
            **self.values,
            "attackers": attackers,
            "defenders": [as_asked(unit) for unit in self.items("defenders")],
            "terrain": sorted(terrain),
        }

    def question(self) -> Combat | None:
        """Returns the attack, or None until both sides have something in it."""
        is_whole = self["attackers"] and (self["defenders"] or self["defender_leaders"])
        return self.build(Combat) if is_whole else None

    def support(self) -> dict[str, object]:
        """Returns the fields for the air, the conditions and the other shift."""
        return {name: self[name] for name in SUPPORT if self[name]}

    def editor(self) -> Node:
        """Draws all the controls."""
        return [self.forces(), self.conditions()]

    def forces(self, earlier: Sequence[Inputs] = ()) -> Node:
        """Draws the terrain and both forces. An empty force offers its stacks in the `earlier` attacks."""
        other = SIDES.enemy[self["side"]]
        swap = button(
            "Swap sides", do(self.set_side, other), style="swap", name=side_choices("attacks")[other]
        )
        ours = [each for each in earlier if each["side"] == self["side"]]
        is_defence_latest = self.defense.recency > self.attack.recency
        return [
            self._ground(),
            self.attack.card(ours, not is_defence_latest),
            self.defense.card(ours, is_defence_latest, swap),
        ]

    def conditions(self, earlier: Sequence[Inputs] = (), *folds: Node) -> Node:
        """Draws the conditions, the air units of the `earlier` attacks, the other shift, and any `folds`."""
        flown = [each for force in (self.attack, self.defense) for each in force.air.used_before(earlier)]
        return div(".card", data_key="conditions")[
            self._condition_keys(),
            group("Air used before", flown, style="chips") if flown else None,
            self._interception(),
            self._other_shift(),
            folds,
        ]

    def extras(self) -> Node:
        """Draws only the controls for what no counter on the map can say."""
        return [
            self.flag("chemical", "Chemicals", _hint(self._shifts.chemical)),
            self.attack.air_only(),
            self.defense.air_only(),
            self._interception(),
            self._other_shift(),
        ]

    @property
    def _shifts(self) -> Shifts:
        return shift_figures(self.context)

    def _ground(self) -> Node:
        chart, hex = terrain_chart(self.context), self.terrain_hex
        terrain = [
            self.member("terrain", each, _hint(chart.shifts[each]), capital(each)) for each in chart.features
        ]
        crossings = (
            self.either("across", each, CROSSING_NAMES[each], _hint(chart.shifts[each]))
            for each in chart.crossings
        )
        return [
            div(".card", data_key="hex")[self.page.part(TerrainChips).for_hex(hex)] if hex else None,
            group(
                "Terrain, and what every attacker is across",
                None if hex else terrain,
                crossings,
                style="ground-keys",
            ),
        ]

    def _condition_keys(self) -> Node:
        conditions = [
            self.flag("surrounded", "Surrounded", _hint(self._shifts.surrounded)),
            self.flag("mixed_nations", "Mixed nations", "attacking"),
            self.flag("chemical", "Chemicals", _hint(self._shifts.chemical)),
            *([self.flag("non_soviet", "Non-Soviet", "defending")] if self["side"] == "nato" else []),
        ]
        is_peak = "peak" in self.facts()["terrain"]
        return [
            self.flag(
                "mountain",
                "A mountain unit attacks",
                f"The peak shifts {counted(self._shifts.mountain_unit, 'column')} less",
            )
            if is_peak
            else None,
            group("Conditions", conditions, style="halves" if len(conditions) == 4 else "row"),
            small(".hint")["A river counts only if every attacker is across."] if self["across"] else None,
        ]

    def _interception(self) -> Node:
        return (
            button("Fight for the air first", do(self.fight_for_the_air))
            if self.offers_interception and AIR in self.page.builders
            else None
        )

    def _other_shift(self) -> Node:
        shift = self["other_shift"] or 0
        other = group(
            "Other shift",
            span(".caption")["Shift"],
            button("◀", do(self.nudge, -1), name="Other shift left", repeats=True),
            b(".reading")[columns(shift)],
            button("▶", do(self.nudge, 1), name="Other shift right", repeats=True),
        )
        return fold("A shift of your own", other, aside=_hint(shift) if shift else "")

    @action
    def nudge(self, by: int) -> None:
        """Moves the other shift, as far as its limit."""
        shift = (self["other_shift"] or 0) + by
        self.update(other_shift=max(-MOST_SHIFT, min(MOST_SHIFT, shift)))
