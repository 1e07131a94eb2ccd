"""A strike, or the fight for air support: declare it, read the chances, and fly it roll by roll."""

from collections.abc import Callable
from typing import cast

from htpy import Node, b, p, section

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.core.walk import Decision
from assistant.core.words import capital, counted, percent
from assistant.games.game import Outcome
from assistant.games.red_tide.air import missions, outlook
from assistant.games.red_tide.air.missions import Mission
from assistant.games.red_tide.air.sorties import fly
from assistant.games.red_tide.events.combat import Attacked
from assistant.games.red_tide.events.compound import Battle, Sortie
from assistant.games.red_tide.events.course import StepReached
from assistant.games.red_tide.nuclear.threshold import Armageddon, ArmageddonAnswer
from assistant.games.red_tide.sequence import phase
from assistant.games.red_tide.sides import ENEMY, SIDE_NAMES, Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import WEST, is_south_alone
from assistant.store.saved_game import Moment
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
from assistant.ui.red_tide.air.packages import CLOSER_BASES, NONE, SUPPORT, Errand, Packages
from assistant.ui.red_tide.counters import side_choices
from assistant.ui.red_tide.part import RedTidePart
from assistant.ui.view import Action, Page, action, choose, do, sentence


class MissionPage(RedTidePart):
    name = "mission"

    def __init__(
        self,
        page: Page[State],
        deliver: Callable[[Sortie], None],
        threshold: Callable[[Side], Armageddon] | None,
    ) -> None:
        """`deliver` takes the surviving support to its combat."""
        super().__init__(page)
        self.packages = Packages(page, "packages", self._errands)
        self._deliver, self._threshold = deliver, threshold
        self.over_combat = False
        self.leave_game()

    def leave_game(self) -> None:
        self._unsaved: Moment | None = None
        self._dismissed = 0
        self.begin(phase(self.state.step), None)

    def leave_board(self) -> None:
        self.begin(self.side, None)

    def begin(self, side: Side, hex: Hex | None) -> None:
        self.side, self._hex = side, hex
        self._closer: Side | None = None
        self._toggled: set[str] = set()
        self._flown_after: int | None = None  # the event before it took off
        self.packages.clear()
        self.fill("hex", hex)
        self.fill("letter")

    def catch_up(self) -> None:
        """The form outlives its mission only so that Undo can bring it back."""
        if self.sortie:
            return
        if self._flown_after not in (None, self.sitting.history[-1].number):
            self.begin(phase(self.state.step), None)
        self._flown_after, aircraft = None, self.state.position.aircraft
        for wing in self.packages.wings.values():
            wing[:] = [
                each
                for each in wing
                if each.unit is None or (each.unit in aircraft and aircraft[each.unit].hex)
            ]

    @property
    def _flight(self) -> Moment | None:
        """The mission being flown, or whose result is being read. A penalty may have followed it."""
        for moment in reversed(self.sitting.line):
            if isinstance(moment.event, Sortie):
                return moment if moment.event.unfinished or moment.number > self._dismissed else None
            if isinstance(moment.event, StepReached | Attacked | Battle):
                return None
        return None if self.sitting.saved else self._unsaved

    @property
    def sortie(self) -> Sortie | None:
        return cast(Sortie, flight.event) if (flight := self._flight) else None

    @property
    def _can_be_changed(self) -> bool:
        return not self.sitting.saved or self._flight is self.sitting.line[-1]

    def _errands(self, side: Side) -> dict[Errand, str]:
        if self.over_combat:
            return SUPPORT
        if side != self.side:
            return NONE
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
        if not self.is_typed("hex", self._hex):
            self.set_hex()
            self.sitting.say("The hex is set. Check the tasks, and fly.")
        elif not self.sortie:
            if self._needs_letter and self.sitting.saved and not self.typed("letter"):
                raise BadInput("", "give the factory's letter, so that its loss can be recorded (17.0)")
            before = self.sitting.history[-1].number
            self._keep(fly(self.state, self.table, self._mission())[0], None)
            self._flown_after = before

    @action
    def choose(self, chosen: str, made: int) -> None:
        """`made` is how many choices the screen showed, so that a stale page makes none."""
        if (sortie := self.sortie) and made == len(sortie.choices) and self._can_be_changed:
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
        if (flight := self._flight) and not flight.event.unfinished:
            self._unsaved, self._dismissed = None, flight.number
            self.begin(cast(Sortie, flight.event).mission.side, None)

    def _keep(self, sortie: Sortie, instead_of: int | None) -> None:
        if self.sitting.saved:
            self.sitting.record(sortie, instead_of)
            self.sitting.message = None
        else:
            self._unsaved = Moment(0, sortie, sortie.outcome(self.state, self.table), self.state)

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
        if flight := self._flight:
            return self._flying(cast(Sortie, flight.event), flight.outcome)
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
        is_nuclear = any(flyer.task == "nuclear" for flyer in mission.flyers)
        risk = self._threshold(self.side).ask(self.table) if is_nuclear and self._threshold else None
        chances = card("Chances", chance_rows(ruling.answer), self._armageddon(risk), reasons(ruling))
        warning = f"If it hits: {risk.headline}" if risk else self._violation(mission)
        go = key("Fly", do(self.take_off), style="primary", name="Fly the mission")
        return verdict(percent(chance), b[title], warning, aside=go), [
            packages,
            self._where(mission),
            chances,
        ]

    def _violation(self, mission: Mission) -> str | None:
        country = self._hex and self.table.board.hexes[self._hex].country
        is_neutral = country in self.variant.neutrals and country not in self.state.violated
        return "This violates the hex's neutrality." if mission.wings["pact"] and is_neutral else None

    def _armageddon(self, risk: Ruling[ArmageddonAnswer] | None) -> Node:
        if risk is None:
            return None
        hint = p(".hint")["With no saved game, this is for the turn and events that are set under Nuclear."]
        return [
            chance_rows({"Armageddon, if it hits": risk.answer.armageddon}),
            cited(risk.steps),
            None if self.sitting.saved else hint,
        ]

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
            self.field("letter", "Factory letter") if self._needs_letter else None,
            p(".hint")[f"Closer base: {CLOSER_BASES[mission.closer_base]}"]
            if mission and is_known
            else menu("Closer base (+1)", CLOSER_BASES, self._closer, choose(self.set_closer)),
            group("Conditions", toggles),
        )

    def _flying(self, sortie: Sortie, outcome: Outcome) -> tuple[Node, list[Node]]:
        decision = self._replay(sortie, sortie.choices)[1] if sortie.unfinished else None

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
        after = self.state if self.sitting.saved else sortie.fold(self.state)
        is_due = after.arsenals[sortie.mission.side].threshold_due and not decision
        now = section(".card.result.neither", data_key=f"step {len(sortie.choices)}", data_reveal=True)[
            decisions.decision_keys(decision, tap, lambda piece: None)
            if decision
            else p[b[support if sortie.mission.over_combat else outcome.headline]],
            key("Roll for the threshold", do(self.show, "nuclear"), style="danger") if is_due else None,
            group(
                "Onward",
                None if decision else onward,
                decisions.way_out_keys(sortie.choices, decision, tap) if self._can_be_changed else None,
                style="row wraps",
            ),
        ]
        title, _, ending = outcome.headline.partition(": ")
        return verdict("✈" if decision else "✓", b[title], capital(ending), style=sortie.mission.side), [
            now,
            card("So far", cited(outcome.lines, "orders")),
        ]
