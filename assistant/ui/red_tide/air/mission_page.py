"""A strike, or the fight for air support: declare it, read the chances, and fly it roll by roll."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import cast

from htpy import Node, b, p, section

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.walk import Decision
from assistant.core.words import capital, counted, percent
from assistant.games.red_tide import from_state
from assistant.games.red_tide.air import missions, outlook
from assistant.games.red_tide.air.missions import Mission
from assistant.games.red_tide.air.sorties import fly
from assistant.games.red_tide.events.compound import Sortie
from assistant.games.red_tide.sequence import phase
from assistant.games.red_tide.sides import ENEMY, SIDE_NAMES, Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import WEST, is_south_alone
from assistant.ui import decisions
from assistant.ui.parts import (
    card,
    chance_rows,
    cited,
    group,
    key,
    menu,
    reasons,
    submit,
    switch,
    toggle,
    verdict,
)
from assistant.ui.red_tide.air.packages import CLOSER_BASES, SUPPORT, Errand, Packages
from assistant.ui.red_tide.counters import side_choices
from assistant.ui.red_tide.part import RedTidePart
from assistant.ui.view import Action, Page, action, choose, do, sentence


class MissionPage(RedTidePart):
    name = "mission"

    def __init__(self, page: Page[State], deliver: Callable[[Sortie], None]) -> None:
        """`deliver` takes the surviving support to its combat."""
        super().__init__(page)
        self.packages, self._deliver = Packages(page, "packages", self._errands), deliver
        self.over_combat = False
        self.leave_game()

    def leave_game(self) -> None:
        self._unsaved: Sortie | None = None
        self._dismissed: int | None = None
        self.begin(phase(self.state.step), None)

    def begin(self, side: Side, hex: Hex | None) -> None:
        self.side, self._hex = side, hex
        self._closer: Side | None = None
        self._toggled: set[str] = set()
        self.packages.clear()
        self.fill("hex", hex)
        self.fill("letter")

    def catch_up(self) -> None:
        """Air units that have flown are no longer at their bases."""
        aircraft = self.state.position.aircraft
        for wing in self.packages.wings.values() if not self.sortie else ():
            wing[:] = [
                each
                for each in wing
                if each.unit is None or (each.unit in aircraft and aircraft[each.unit].hex)
            ]

    @property
    def sortie(self) -> Sortie | None:
        """The one that is being flown, or whose result is being read."""
        last = self.sitting.history[-1]
        is_shown = isinstance(last.event, Sortie) and (
            last.number != self._dismissed or not last.event.finished
        )
        return cast(Sortie, last.event) if is_shown else None if self.sitting.saved else self._unsaved

    def _errands(self, side: Side) -> dict[Errand, str]:
        if self.over_combat:
            return SUPPORT
        if side != self.side:
            return {}
        errands: dict[Errand, str] = {}
        facts = self.table.board.hexes[self._hex] if self._hex else None
        if not facts or facts.airfield:
            errands["airbase", None] = "Strike the airfield"
        for other in missions.bridges_at(self.table, self._hex) if self._hex else [None]:
            errands["bridge", other] = f"Strike the bridge{f' to {other}' if other else ''}"
        if not facts or facts.factory or self.variant is WEST:
            errands["munitions", None] = "Strike the factory"
        return errands if is_south_alone(self.table) else errands | {("nuclear", None): "Nuclear strike"}

    @action
    def set_side(self, side: Side) -> None:
        self.side = side

    @action
    def set_hex(self) -> None:
        self._hex = self.typed_hex("hex") if self.typed("hex") else None
        self._toggled = set()

    @action
    def set_closer(self, side: Side | None) -> None:
        self._closer = side

    @action
    def toggle(self, what: str) -> None:
        self._toggled ^= {what}

    @action
    def take_off(self) -> None:
        if self.typed("hex").zfill(4) != (self._hex or "0000"):
            self.set_hex()
            self.sitting.say("The hex is set. Check the tasks, and fly.")
        elif not self.sortie:
            self._keep(fly(self.state, self.table, self._mission())[0], None)

    @action
    def choose(self, chosen: str, made: int) -> None:
        """`made` is how many choices the screen showed, so that a double tap makes only one."""
        if (sortie := self.sortie) and made == len(sortie.choices):
            choices = decisions.after_choice(sortie.choices, chosen, self._replay(sortie, sortie.choices)[1])
            self._keep(self._replay(sortie, choices)[0], self.sitting.history[-1].number)

    @action
    def finish(self) -> None:
        sortie = self.sortie
        if sortie and sortie.finished:
            if sortie.mission.over_combat:
                self._deliver(sortie)
            self.dismiss()

    def dismiss(self) -> None:
        if (sortie := self.sortie) and sortie.finished:
            self._unsaved, self._dismissed = None, self.sitting.history[-1].number
            self.begin(sortie.mission.side, None)

    def _keep(self, sortie: Sortie, instead_of: int | None) -> None:
        if self.sitting.saved:
            self.sitting.record(sortie, instead_of)
            self.sitting.message = None
        else:
            self._unsaved = sortie

    def _replay(self, sortie: Sortie, choices: tuple[str, ...]) -> tuple[Sortie, Decision | None]:
        state, table = self.sitting.before_last if self.sitting.saved else (self.state, self.table)
        return fly(state, table, sortie.mission, choices)

    def _mission(self) -> Mission:
        wings, state, table = self.packages.wings, self.state, self.table
        given = {
            "side": self.side,
            "board": self.variant.board,
            "hex": self._hex,
            "over_combat": self.over_combat,
            "flyers": wings[self.side],
            "enemies": wings[ENEMY[self.side]],
            "ignore_sam": missions.sam_is_ignored(state, table, self.side, self._hex)
            != ("sam" in self._toggled),
            "in_east_germany": "east" in self._toggled,
            "factory": self.typed_letter("letter")
            if self._needs_letter and self.searched("letter")
            else None,
        }
        mission = Mission.parse(given)
        distances = missions.base_distances(mission, state, table)
        return mission.but(closer_base=self._closer if distances is None else missions.closer_side(distances))

    @property
    def _needs_letter(self) -> bool:
        is_marked = self._hex and self.table.board.hexes[self._hex].factory
        return not is_marked and any(flyer.task == "munitions" for flyer in self.packages.wings[self.side])

    def draw(self) -> tuple[Node, list[Node]]:
        """Its verdict and its columns."""
        if sortie := self.sortie:
            return self._flying(sortie)
        us, them = capital(SIDE_NAMES[self.side]), capital(SIDE_NAMES[ENEMY[self.side]])
        verb = "attacks" if self.over_combat else "strikes"
        packages = [
            switch("Phase", side_choices(verb), self.side, lambda side: do(self.set_side, side), sides=True),
            self.packages.card(self.side, f"{us}'s {'attacking air' if self.over_combat else 'package'}"),
            self.packages.card(
                ENEMY[self.side], f"{them}'s {'defending air' if self.over_combat else 'interceptors'}"
            ),
        ]
        mission = None
        try:
            mission = self._mission()
            if not any(mission.wings.values()):
                return verdict(
                    "?", b["Add the air units"], "Two fixed-wing and two helicopters a side.", style="waiting"
                ), [packages, self._where(mission)]
            mission.check(self.state, self.table)
        except BadInput as error:
            return verdict("✕", b["It cannot be flown"], sentence(error), style="bad"), [
                [p(".problem")[sentence(error)], packages],
                self._where(mission),
            ]
        ruling = outlook.mission_outlook(mission, self.table)
        title, chance = next(iter(ruling.answer.items()))
        chances = card("Chances", chance_rows(ruling.answer), self._armageddon(mission), reasons(ruling))
        warning = next(self._risks(mission), None)
        go = key("Fly", do(self.take_off), style="primary", name="Fly the mission")
        return verdict(percent(chance), b[title], warning, aside=go), [
            packages,
            self._where(mission),
            chances,
        ]

    def _risks(self, mission: Mission) -> Iterator[str]:
        if any(flyer.task == "nuclear" for flyer in mission.flyers):
            chance: Fraction = (
                from_state.armageddon(self.state, self.side, 1).ask(self.table).answer.armageddon
            )
            yield f"If it hits: {percent(chance)} Armageddon"
        country = self._hex and self.table.board.hexes[self._hex].country
        if mission.wings["pact"] and country in self.variant.neutrals and country not in self.state.violated:
            yield "This violates the hex's neutrality."

    def _armageddon(self, mission: Mission) -> Node:
        if all(flyer.task != "nuclear" for flyer in mission.flyers):
            return None
        ruling = from_state.armageddon(self.state, self.side, 1).ask(self.table)
        return [chance_rows({"Armageddon, if it hits": ruling.answer.armageddon}), cited(ruling.steps)]

    def _where(self, mission: Mission | None) -> Node:
        is_known = (
            mission
            and all(mission.wings.values())
            and missions.base_distances(mission, self.state, self.table) is not None
        )
        toggles = [
            None
            if self.over_combat
            else toggle(
                "Ignore SAM hits",
                do(self.toggle, "sam"),
                bool(mission and mission.ignore_sam),
                "factory K is lost" if self.variant is WEST else "a friendly hex",
            ),
            toggle("In East Germany", do(self.toggle, "east"), "east" in self._toggled, "US and UK only")
            if self.variant is WEST and not self._hex
            else None,
        ]
        hex = self.field("hex", "Hex", digits=True, hint="optional")
        return card(
            "Where",
            self.form("hex", do(self.set_hex), hex, submit("Set the hex")),
            self.field("letter", "Factory letter", hint="optional") if self._needs_letter else None,
            p(".hint")[f"Closer base: {CLOSER_BASES[mission.closer_base]}"]
            if mission and is_known
            else menu("Closer base (+1)", CLOSER_BASES, self._closer, choose(self.set_closer)),
            group("Conditions", toggles),
        )

    def _flying(self, sortie: Sortie) -> tuple[Node, list[Node]]:
        replayed, decision = self._replay(sortie, sortie.choices)
        outcome = (
            self.sitting.history[-1].outcome
            if self.sitting.saved
            else replayed.outcome(self.state, self.table)
        )

        def tap(chosen: str) -> Action:
            return do(self.choose, chosen, len(sortie.choices))

        support = (
            f"{counted(len(sortie.attacker_air), 'air unit')} for the attack, "
            f"and {len(sortie.defender_air)} for the defence"
        )
        onward = key(
            "Take the support to the combat" if sortie.mission.over_combat else "Next mission",
            do(self.finish),
            style="primary",
        )
        is_due = self.state.arsenals[sortie.mission.side].threshold_due and not decision
        now = section(".card.result.neither", data_key=f"step {len(sortie.choices)}", data_reveal=True)[
            decisions.decision_keys(decision, tap, lambda piece: None)
            if decision
            else p[b[support if sortie.mission.over_combat else outcome.headline]],
            key("Roll for the threshold", do(self.show, "nuclear"), style="danger") if is_due else None,
            group(
                "Onward",
                None if decision else onward,
                decisions.way_out_keys(sortie.choices, decision, tap),
                style="row wraps",
            ),
        ]
        title, _, ending = outcome.headline.partition(": ")
        return verdict("✈" if decision else "✓", b[title], capital(ending), style=sortie.mission.side), [
            now,
            card("So far", cited(outcome.lines, "orders")),
        ]
