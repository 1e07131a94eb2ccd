"""The form for a strike, or for the fight for air support: the packages, the chances, and each roll."""

from collections.abc import Callable
from typing import ClassVar, Self, cast

from htpy import Node, b, p, section

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.core.words import capital, counted, percent
from assistant.games.red_tide.air import missions, outlook
from assistant.games.red_tide.air.missions import Mission
from assistant.games.red_tide.air.sorties import fly
from assistant.games.red_tide.compound import Sortie
from assistant.games.red_tide.nuclear.threshold import Armageddon, ArmageddonAnswer
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import activity
from assistant.games.red_tide.variants import WEST, is_south_alone
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import (
    button,
    card,
    chance_rows,
    cited,
    columns,
    group,
    reasons,
    submit,
    toggle,
    verdict,
)
from assistant.ui.games.red_tide.air.computers_answer import computers_support
from assistant.ui.games.red_tide.air.packages import CLOSER_BASES, Errand, PackagesForm
from assistant.ui.games.red_tide.air.target_form import TargetForm
from assistant.ui.games.red_tide.tabs import NUCLEAR
from assistant.ui.map.attacks.procedure_form import Walked
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import way_to_chart
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import SIDES, Side


class MissionForm(PackagesForm, TargetForm):
    name = noun = "mission"
    title = "Strike"
    kept: ClassVar = ("side", "over_combat")

    def __init__(
        self,
        page: Page[State],
        deliver: Callable[[Sortie], None],
        threshold: Callable[[Side], Armageddon] | None,
    ) -> None:
        """`deliver` takes the surviving support to its combat. `threshold` gives a nuclear strike's risk."""
        super().__init__(page)
        self._deliver, self._threshold = deliver, threshold

    def start(self) -> Inputs:
        state = self.open_game.state
        return {**super().start(), "over_combat": activity(state.step, state.nato_order) == "combat"}

    def errands(self, side: Side) -> dict[Errand, str] | None:
        if self["over_combat"]:
            return super().errands(side)
        if side != self["side"]:
            return None
        errands, hex = dict[Errand, str](), self["hex"]
        facts = self.context.board.hexes[hex] if hex else None
        if not facts or facts.airfield:
            errands["airbase", None] = "Strike the airfield"
        for other in missions.bridges_at(self.context, hex) if hex else [None]:
            errands["bridge", other] = f"Strike the bridge{f' to {other}' if other else ''}"
        if not facts or facts.factory or self.variant is WEST:
            errands["munitions", None] = "Strike the factory"
        return errands if is_south_alone(self.context) else errands | {("nuclear", None): "Nuclear strike"}

    def aim(self, hex: Hex | None) -> None:
        super().aim(hex)
        self.update(ignore_sam=None, in_east_germany=None)

    def update(self, **inputs: object) -> None:
        """When the computer defends, it answers each change of the hex or of the attacker's air units."""
        super().update(**inputs)
        side = self["side"]
        is_asked = self["over_combat"] and not self.rolls and inputs.keys() & {"hex", "over_combat", side}
        if is_asked and (support := computers_support(self, side, self["hex"])):
            answer = support.best_answer[bool(self.wings[side])]
            super().update(**{SIDES.enemy[side]: [flyer.as_json() for flyer in answer]})

    @property
    def _ignores_sam(self) -> bool:
        """Whether SAM hits are ignored: as the players have said, or else as the game has it."""
        if self["ignore_sam"] is None:
            return missions.sam_is_ignored(self.state, self.context, self["side"], self["hex"])
        return bool(self["ignore_sam"])

    @property
    def _needs_letter(self) -> bool:
        """Whether a factory is struck that the board does not name."""
        is_marked = self["hex"] and self.context.board.hexes[self["hex"]].factory
        return not is_marked and any(flyer.task == "munitions" for flyer in self.wings[self["side"]])

    def mission(self) -> Mission:
        wings, side = self.wings, self["side"]
        mission = self.build(
            Mission,
            board=self.variant.board,
            flyers=wings[side],
            enemies=wings[SIDES.enemy[side]],
            ignore_sam=self._ignores_sam,
            factory=self["factory"] if self._needs_letter else None,
        )
        distances = missions.base_distances(mission, self.state, self.context)
        return mission if distances is None else mission.but(closer_base=missions.closer_side(distances))

    def walk(self, choices: tuple[str, ...]) -> Walked:
        return fly(self.state, self.context, self.mission(), choices)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, Sortie):
            return None
        inputs = event.mission.model_dump(exclude={"flyers", "enemies"})
        for side, wing in event.mission.wings.items():
            inputs[side] = [flyer.as_json() for flyer in wing]
        return inputs, {"choices": event.choices}

    @action
    def set_letter(self) -> None:
        self.update(factory=self.typed_letter("letter") if self.typed("letter") else None)

    @action
    def take_off(self) -> None:
        if self.takes_typed_hex("Check the tasks, and fly."):
            return
        if not self.is_rolled:
            if self._needs_letter:
                self.set_letter()
                if self.open_game.is_logging and not self["factory"]:
                    raise BadInput("", "give the factory's letter, so that its loss can be recorded (17.0)")
            self.update(board=self.variant.board)
        self.set_going()

    @action
    def deliver(self, place: str) -> None:
        """Takes the surviving support to its combat, and closes the card."""
        if place == self.place and self.is_rolled and not self.is_busy:
            self._deliver(cast(Sortie, self.shown.progress()[0]))
            self.clear()

    def draw(self, shown: Self) -> Node:
        try:
            return self._flight(shown) if shown.rolls else self._outlook()
        except BadInput as error:
            refused = verdict("✕", b["It cannot be flown"], sentence(error), style="bad")
            return [refused, columns([way_to_chart(error), self._packages()], self._where())]

    def _outlook(self) -> Node:
        mission = self.mission()
        if not any(mission.wings.values()):
            limit = "Each side may fly two fixed-wing units and two helicopters."
            waiting = verdict("?", b["Add the air units"], limit, style="waiting")
            return [waiting, columns(self._packages(), self._where())]
        mission.check(self.state, self.context)
        ruling = outlook.mission_outlook(mission, self.context)
        title, chance = next(iter(ruling.answer.items()))
        is_nuclear = any(flyer.task == "nuclear" for flyer in mission.flyers)
        risk = self._threshold(mission.side).ask(self.context) if is_nuclear and self._threshold else None
        chances = card("Chances", chance_rows(ruling.answer), self._armageddon(risk), reasons(ruling))
        warning = f"If it hits: {risk.headline}" if risk else self._violation(mission)
        if not chance and mission.enemies and all(flyer.task != "fight" for flyer in mission.flyers):
            warning = warning or "With no escort, it cannot beat the enemy's fighters."
        go = button("Fly", do(self.take_off), style="primary", name="Fly the mission")
        return [
            verdict(percent(chance), b[f"chance that {title.replace('The ', 'the ', 1)}"], warning, aside=go),
            cited(mission.warnings(self.state, self.context), "warnings"),
            columns(self._packages(), self._where(), chances),
        ]

    def _flight(self, shown: Self) -> Node:
        procedure, decision = shown.progress()
        sortie, outcome = cast(Sortie, procedure), shown.outcome(procedure)
        is_support, side = sortie.mission.over_combat, sortie.mission.side
        support = (
            f"The attack has the support of {counted(len(sortie.attacker_air), 'air unit')}, "
            f"and the defence of {len(sortie.defender_air)}"
        )
        deliver = button("Take the support to the combat", do(self.deliver, self.place), style="primary wide")
        after = self.open_game.state if shown.number else sortie.fold(shown.state)
        is_due = after.arsenals[side].threshold_due and not decision
        now = section(".card.result.neither", data_key=f"step {len(sortie.choices)}", data_reveal=True)[
            self.next_decision(decision) or p[b[support if is_support else outcome.headline]],
            button("Roll for the threshold", NUCLEAR.link, style="danger") if is_due else None,
            deliver if is_support and not decision and self.is_rolled and self.is_empty else None,
            self.ways_back(decision),
            self.onward(),
        ]
        title, _, ending = outcome.headline.partition(": ")
        has_inputs = self.is_correcting or not (decision or is_support)
        return [
            verdict("✈" if decision else "✓", b[title], capital(ending), style=side),
            columns(
                now,
                card("So far" if decision else "What happened", cited(outcome.lines, "orders")),
                *([[self._packages(), self._where()]] if has_inputs else []),
            ),
        ]

    def _packages(self) -> Node:
        side = self["side"]
        ours, theirs = (
            ("attacking air", "defending air") if self["over_combat"] else ("package", "interceptors")
        )
        return [
            self.side_buttons("Phase", "attacks" if self["over_combat"] else "strikes"),
            [
                self.packages[each].card(f"{SIDES.titles[each]}'s {role}")
                for each, role in ((side, ours), (SIDES.enemy[side], theirs))
            ],
        ]

    def _violation(self, mission: Mission) -> str | None:
        country = mission.hex and self.context.board.hexes[mission.hex].country
        is_neutral = country in self.variant.neutrals and country not in self.state.violated
        return "This mission invades a neutral country." if mission.wings["pact"] and is_neutral else None

    def _armageddon(self, risk: Ruling[ArmageddonAnswer] | None) -> Node:
        if risk is None:
            return None
        hint = p(".hint")["With no saved game, this is for the turn and events that are set under Nuclear."]
        return [
            chance_rows({"Armageddon, if it hits": risk.answer.armageddon}),
            cited(risk.steps),
            None if self.open_game.saved else hint,
        ]

    def _closer_base(self) -> Node:
        """Draws whose base is closer if the tracked bases settle it, and otherwise asks."""
        try:
            mission = self.mission()
        except BadInput:
            return None
        distances = missions.base_distances(mission, self.state, self.context)
        if all(mission.wings.values()) and distances is not None:
            return p(".hint")[f"{CLOSER_BASES[mission.closer_base]} base is closer to the hex."]
        return self.closer_base_buttons() if all(mission.wings.values()) else None

    def _where(self) -> Node:
        is_west, ignores = self.variant is WEST, self._ignores_sam
        why = "once factory K is lost" if is_west else "over a friendly hex"
        sam = toggle("Ignore SAM hits", do(self.set, "ignore_sam", not ignores), ignores, why)
        east = self.flag("in_east_germany", "In East Germany", "NATO sends only US and UK")
        self.fill_stored("letter", self["factory"])
        letter = self.field("letter", "Factory letter"), submit("Set the letter")
        return card(
            "The hex",
            self.hex_field(),
            self.form("letter", do(self.set_letter), letter) if self._needs_letter else None,
            self._closer_base(),
            group(
                "Conditions",
                None if self["over_combat"] else sam,
                east if is_west and not self["hex"] else None,
            ),
        )
