"""The form that declares an attack: both forces, the terrain, the conditions, the air and the leaders."""

from typing import Any, ClassVar

from htpy import Node, b, div, small, span

from assistant.core.words import capital, columns
from assistant.games.red_tide.combat import column_shifts
from assistant.games.red_tide.combat.attack import Air, Attack
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.map.counters import MOST_SHIFT
from assistant.games.red_tide.map.facts import defensive_terrain
from assistant.games.red_tide.map.terrain import features, terrain_chart
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, fold, group, switch
from assistant.ui.games.red_tide.combat.forces import ForceList
from assistant.ui.games.red_tide.counters import side_choices
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.terrain_chips import CROSSING_NAMES, TerrainChips
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import QuestionForm

CONDITIONS = ("surrounded", "mixed_nations", "non_soviet", "chemical")
SUPPORT = ("attacker_air", "defender_air", "other_shift", *CONDITIONS)  # what no counter on the map can say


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
        attackers = [{**unit, **for_all} for unit in self.items("attackers")]
        return {
            **self.values,
            "attackers": attackers,
            "defenders": self.items("defenders"),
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
        sides = switch(
            "Attacker",
            side_choices("attacks"),
            self["side"],
            lambda side: do(self.set_side, side),
            sides=True,
        )
        return [
            sides,
            self.attack.render(),
            self.defense.render(),
            div(".card", data_key="ground")[self._ground(), self._rare(leaders=True)],
        ]

    def extras(self) -> Node:
        """Draws only the controls for what no counter on the map can say."""
        return [
            self.flag("chemical", "Chemicals", columns(column_shifts.CHEMICAL)),
            self._rare(leaders=False),
        ]

    def _ground(self) -> Node:
        chart, hex = terrain_chart(self.context), self.terrain_hex
        terrain = (
            self.member("terrain", each, columns(chart.shifts[each]), capital(each))
            for each in chart.features
        )
        crossings = (
            self.either("across", each, CROSSING_NAMES[each], columns(chart.shifts[each]))
            for each in chart.crossings
        )
        conditions = [
            self.flag("surrounded", "Surrounded", columns(column_shifts.SURROUNDED)),
            self.flag("mixed_nations", "Mixed nations", "attacking"),
            self.flag("chemical", "Chemicals", columns(column_shifts.CHEMICAL)),
            *([self.flag("non_soviet", "Non-Soviet", "defending")] if self["side"] == "nato" else []),
        ]
        is_peak = "peak" in self.facts()["terrain"]
        return [
            self.page.part(TerrainChips).for_hex(hex) if hex else group("Terrain", terrain),
            self.flag("mountain", "A mountain unit attacks", "1 less for the peak") if is_peak else None,
            group("Every attacker is across", crossings),
            group("Conditions", conditions, style="halves" if len(conditions) == 4 else "row"),
            small(".hint")["A river counts only if every attacker is across."] if self["across"] else None,
        ]

    def _rare(self, leaders: bool) -> Node:
        forces, shift = (self.attack, self.defense), self["other_shift"] or 0
        in_use = sum(len(force.air.units) + (force.leader is not None) for force in forces) + bool(shift)
        other = group(
            "Other shift",
            span(".caption")["Other shift"],
            button("◀", do(self.nudge, -1), name="Other shift left", repeats=True),
            b(".reading")[columns(shift)],
            button("▶", do(self.nudge, 1), name="Other shift right", repeats=True),
        )
        return fold(
            "Air, leaders, other shift" if leaders else "Air, other shift",
            (force.support(leaders) for force in forces),
            button("Fight for the air first", do(self.fight_for_the_air))
            if self.offers_interception
            else None,
            other,
            aside=f"{in_use} in use" if in_use else "",
        )

    @action
    def nudge(self, by: int) -> None:
        """Moves the other shift, as far as its limit."""
        shift = (self["other_shift"] or 0) + by
        self.update(other_shift=max(-MOST_SHIFT, min(MOST_SHIFT, shift)))
