"""The controls that declare an attack: strengths, terrain, conditions, air and leaders."""

from htpy import Node, b, div, h3, small, span

from assistant.core.words import capital, columns, signed
from assistant.games.red_tide.combat import column_shifts
from assistant.games.red_tide.map import terrain
from assistant.games.red_tide.sides import nation_name
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.number_pad import number_pad
from assistant.ui.framework.parts import button, fold, group, menu, submit, switch, toggle
from assistant.ui.games.red_tide.combat.attack_entry import AttackEntry
from assistant.ui.games.red_tide.combat.attack_form import Condition, Force, Piece, Role
from assistant.ui.games.red_tide.counters import LIVERIES, counter_face, nation_choices, side_choices
from assistant.ui.games.red_tide.terrain_chips import CROSSING_NAMES

ROLES: dict[Role, str] = {"attack": "Attack", "defense": "Defence"}
SHIFT_KEYS = (1, 2, 3, 4)


class AttackEditor(AttackEntry):
    def render(self) -> Node:
        sides = switch(
            "Attacker",
            side_choices("attacks"),
            self.entered.side,
            lambda side: do(self.set_side, side),
            sides=True,
        )
        return [
            # A new key for each attack brings the top of the form back into view.
            div(data_key=self._attacks, data_reveal=True)[sides],
            (self._force(role) for role in ROLES),
            div(".card", data_key="ground")[self._ground(), self._rare(leaders=True)],
        ]

    def extras(self) -> Node:
        """Only what no counter on the map can say."""
        on = "chemical" in self.entered.conditions
        return [
            toggle("Chemicals", do(self.toggle_condition, "chemical"), on, columns(column_shifts.CHEMICAL)),
            self._rare(leaders=False),
        ]

    def _force(self, role: Role) -> Node:
        force, title = self.entered.force(role), ROLES[role]
        counters = [
            button(
                counter_face(unit.figure, unit.nation, unit.support),
                do(self.pick, role, position),
                style="counter",
                name=f"{nation_name(unit.nation)} {unit.figure}: change or remove",
                on=self._picked == (role, position),
            )
            for position, unit in enumerate(force.units)
        ]
        initials = {nation: f"+{LIVERIES[nation].initials}" for nation in nation_choices(force.side)}
        nation = menu(
            f"{title}: nation of the next unit",
            initials,
            force.nation,
            choose(self.set_nation, role),
            bare=True,
        )
        long = role in self._long_pads
        typed = self.form(
            role,
            do(self.add_typed, role),
            self.field(role, f"Any other {title.lower()}", digits=True),
            submit("Add"),
        )
        return div(class_=["card", "force", force.side], data_key=role)[
            div(".tray")[div(".sum")[small[title], b[force.total]], div(".counters")[div[counters]], nation],
            self._unit_editor(role, force),
            number_pad(title, lambda strength: do(self.add, role, strength), do(self.extend_pad, role), long),
            typed if long else None,
        ]

    def _unit_editor(self, role: Role, force: Force) -> Node:
        if not self._picked or self._picked[0] != role:
            return None
        position = self._picked[1]
        unit = force.units[position]
        supports = {shift: str(shift or "none") for shift in (0, *SHIFT_KEYS)}
        return div(".editor", data_key="editor")[
            menu(
                "Nation",
                nation_choices(force.side),
                unit.nation,
                choose(self.set_unit, role, position, "nation"),
            ),
            menu("Support shift", supports, unit.support, choose(self.set_unit, role, position, "support")),
            self._details(role, position, unit),
            button("Remove", do(self.remove, role, position), style="danger"),
        ]

    def _details(self, role: Role, position: int, unit: Piece) -> Node:
        """More controls for one unit."""
        return None

    @action
    def fight_for_the_air(self) -> None:
        from assistant.ui.games.red_tide.air.air_view import AirView  # loaded only when needed

        self.page.part(AirView).support(self)

    def _interception(self) -> Node:
        fight = do(self.fight_for_the_air)
        return None if self.entered.is_settled else button("Fight for the air first", fight)

    def _ground(self) -> Node:
        form = self.entered
        chart = terrain.terrain_chart(self.context)
        crossings = {across: chart.shifts[across] for across in chart.crossings}
        features = (
            toggle(
                capital(feature),
                do(self.toggle_terrain, feature),
                feature in form.terrain,
                columns(chart.shifts[feature]),
            )
            for feature in chart.features
        )
        conditions: dict[Condition, tuple[str, str]] = {
            "surrounded": ("Surrounded", columns(column_shifts.SURROUNDED)),
            "mixed_nations": ("Mixed nations", "attacking"),
            "chemical": ("Chemicals", columns(column_shifts.CHEMICAL)),
        }
        if form.side == "nato":
            conditions["non_soviet"] = ("Non-Soviet", "defending")
        return [
            self._terrain_chips.for_hex(form.hex) if form.hex else group("Terrain", features),
            toggle("A mountain unit attacks", do(self.toggle_mountain), form.mountain, "1 less for the peak")
            if "peak" in form.terrain
            else None,
            group(
                "Every attacker is across",
                (
                    toggle(
                        CROSSING_NAMES[across],
                        do(self.toggle_across, across),
                        across == form.across,
                        columns(shift),
                    )
                    for across, shift in crossings.items()
                ),
            ),
            group(
                "Conditions",
                (
                    toggle(text, do(self.toggle_condition, condition), condition in form.conditions, hint)
                    for condition, (text, hint) in conditions.items()
                ),
                style="halves" if len(conditions) == 4 else "row",
            ),
            small(".hint")["A river counts only if every attacker is across."] if form.across else None,
        ]

    def _rare(self, leaders: bool) -> Node:
        form = self.entered
        forces = (form.attack, form.defense)
        in_use = sum(len(force.air) + (force.leader is not None) for force in forces) + bool(form.other_shift)
        other = group(
            "Other shift",
            span(".caption")["Other shift"],
            button("◀", do(self.nudge, -1), name="Other shift left"),
            b(".reading")[columns(form.other_shift)],
            button("▶", do(self.nudge, 1), name="Other shift right"),
        )
        return fold(
            "Air, leaders, other shift" if leaders else "Air, other shift",
            (self._support(role, leaders) for role in ROLES),
            self._interception(),
            other,
            aside=f"{in_use} in use" if in_use else "",
        )

    def _support(self, role: Role, with_leader: bool) -> Node:
        force, title = self.entered.force(role), ROLES[role]
        air = (
            button(signed(shift), do(self.add_air, role, shift), name=f"{title} air {shift}")
            for shift in SHIFT_KEYS
        )
        flying = (
            menu(
                f"{title} air unit {position + 1}, shift {unit.figure}",
                {**nation_choices(force.side), None: "Take it out"},
                unit.nation,
                choose(self.set_air_nation, role, position),
            )
            for position, unit in enumerate(force.air)
        )
        leaders = (
            button(
                shift,
                do(self.set_leader, role, shift),
                name=f"{title} leader {shift}",
                on=force.leader == shift,
            )
            for shift in SHIFT_KEYS
        )
        return [
            h3[title],
            self.form(f"{role} air", None, group(f"{title} air", span(".caption")["Add air"], air), flying),
            group(f"{title} leader", span(".caption")["Best leader"], leaders) if with_leader else None,
        ]
