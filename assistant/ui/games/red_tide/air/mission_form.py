"""A strike, or the fight for air support, as it is declared: the packages, the hex and the chances."""

from collections.abc import Callable

from htpy import Node, b, p

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.core.words import capital, percent
from assistant.games.red_tide.air import missions, outlook
from assistant.games.red_tide.air.missions import Mission
from assistant.games.red_tide.nuclear.threshold import Armageddon, ArmageddonAnswer
from assistant.games.red_tide.sides import ENEMY, SIDE_NAMES, Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import phase
from assistant.games.red_tide.variants import WEST, is_south_alone
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import (
    card,
    chance_rows,
    cited,
    group,
    menu,
    reasons,
    submit,
    switch,
    toggle,
    verdict,
)
from assistant.ui.games.red_tide.air.packages import CLOSER_BASES, NONE, SUPPORT, Errand, Packages
from assistant.ui.games.red_tide.counters import side_choices
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page


class MissionForm(RedTidePart):
    name = "mission form"

    def __init__(self, page: Page[State], threshold: Callable[[Side], Armageddon] | None) -> None:
        super().__init__(page)
        self.packages, self._threshold = Packages(page, "packages", self._errands), threshold
        self.over_combat = False
        self.leave_game()

    def leave_game(self) -> None:
        self.begin(phase(self.state.step), None)

    def leave_board(self) -> None:
        self.begin(self.side, None)

    def begin(self, side: Side, hex: Hex | None) -> None:
        self.side, self._hex = side, hex
        self._closer: Side | None = None
        self._toggled: set[str] = set()
        self.flown_after: int | None = None  # the event before it took off
        self.packages.clear()
        self.fill("hex", hex)
        self.fill("letter")

    @property
    def is_begun(self) -> bool:
        """And not yet flown."""
        return self.flown_after is None and bool(any(self.packages.wings.values()) or self.searched("hex"))

    def describes(self, mission: Mission) -> bool:
        wings = self.packages.wings
        return self._hex == mission.hex and all([*mission.wings[side]] == wings[side] for side in wings)

    def drop_the_grounded(self) -> None:
        aircraft = self.state.position.aircraft
        for wing in self.packages.wings.values():
            wing[:] = [
                each
                for each in wing
                if each.unit is None or (each.unit in aircraft and aircraft[each.unit].hex)
            ]

    def _errands(self, side: Side) -> dict[Errand, str]:
        if self.over_combat:
            return SUPPORT
        if side != self.side:
            return NONE
        errands: dict[Errand, str] = {}
        facts = self.context.board.hexes[self._hex] if self._hex else None
        if not facts or facts.airfield:
            errands["airbase", None] = "Strike the airfield"
        for other in missions.bridges_at(self.context, self._hex) if self._hex else [None]:
            errands["bridge", other] = f"Strike the bridge{f' to {other}' if other else ''}"
        if not facts or facts.factory or self.variant is WEST:
            errands["munitions", None] = "Strike the factory"
        return errands if is_south_alone(self.context) else errands | {("nuclear", None): "Nuclear strike"}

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

    def ready(self) -> Mission | None:
        """None if a hex was typed and not set, since that may change the tasks."""
        if not self.is_typed("hex", self._hex):
            self.set_hex()
            self.notices.say("The hex is set. Check the tasks, and fly.")
            return None
        if self._needs_letter and self.open_game.is_logging and not self.typed("letter"):
            raise BadInput("", "give the factory's letter, so that its loss can be recorded (17.0)")
        return self.mission()

    def mission(self) -> Mission:
        wings, state, context = self.packages.wings, self.state, self.context
        given = {
            "side": self.side,
            "board": self.variant.board,
            "hex": self._hex,
            "over_combat": self.over_combat,
            "flyers": wings[self.side],
            "enemies": wings[ENEMY[self.side]],
            "ignore_sam": missions.sam_is_ignored(state, context, self.side, self._hex)
            != ("sam" in self._toggled),
            "in_east_germany": "east" in self._toggled,
            "factory": self.typed_letter("letter")
            if self._needs_letter and self.searched("letter")
            else None,
        }
        mission = Mission.parse(given)
        distances = missions.base_distances(mission, state, context)
        return mission.but(closer_base=self._closer if distances is None else missions.closer_side(distances))

    @property
    def _needs_letter(self) -> bool:
        is_marked = self._hex and self.context.board.hexes[self._hex].factory
        return not is_marked and any(flyer.task == "munitions" for flyer in self.packages.wings[self.side])

    def draw(self, go: Node) -> tuple[Node, list[Node]]:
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
            mission = self.mission()
            if not any(mission.wings.values()):
                return verdict(
                    "?", b["Add the air units"], "Two fixed-wing and two helicopters a side.", style="waiting"
                ), [packages, self._where(mission)]
            mission.check(self.state, self.context)
        except BadInput as error:
            return verdict("✕", b["It cannot be flown"], sentence(error), style="bad"), [
                [p(".problem")[sentence(error)], packages],
                self._where(mission),
            ]
        ruling = outlook.mission_outlook(mission, self.context)
        title, chance = next(iter(ruling.answer.items()))
        is_nuclear = any(flyer.task == "nuclear" for flyer in mission.flyers)
        risk = self._threshold(self.side).ask(self.context) if is_nuclear and self._threshold else None
        chances = card("Chances", chance_rows(ruling.answer), self._armageddon(risk), reasons(ruling))
        warning = f"If it hits: {risk.headline}" if risk else self._violation(mission)
        if not chance and mission.enemies and all(flyer.task != "fight" for flyer in mission.flyers):
            warning = warning or "No unit in the package is set to fight."
        return verdict(percent(chance), b[title], warning, aside=go), [
            packages,
            self._where(mission),
            chances,
        ]

    def _violation(self, mission: Mission) -> str | None:
        country = self._hex and self.context.board.hexes[self._hex].country
        is_neutral = country in self.variant.neutrals and country not in self.state.violated
        return "This violates the hex's neutrality." if mission.wings["pact"] and is_neutral else None

    def _armageddon(self, risk: Ruling[ArmageddonAnswer] | None) -> Node:
        if risk is None:
            return None
        hint = p(".hint")["With no saved game, this is for the turn and events that are set under Nuclear."]
        return [
            chance_rows({"Armageddon, if it hits": risk.answer.armageddon}),
            cited(risk.steps),
            None if self.open_game.saved else hint,
        ]

    def _where(self, mission: Mission | None) -> Node:
        is_known = (
            mission
            and all(mission.wings.values())
            and missions.base_distances(mission, self.state, self.context) is not None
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
