"""The form for an attack on the map: its counters, its roll, and each choice that its result calls for."""

from collections.abc import Callable
from typing import Any, ClassVar, Self, cast

from htpy import Node, b, p, section

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.combat_results import RESULTS
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.combat.resolution import resolve
from assistant.games.red_tide.compound import Battle
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, card, cited, fold, verdict
from assistant.ui.games.red_tide.combat import combat_display as display
from assistant.ui.games.red_tide.combat.attack_form import SUPPORT, AttackForm, inputs_of
from assistant.ui.games.red_tide.counters import piece_picture
from assistant.ui.games.red_tide.procedure_form import ProcedureForm, Walked
from assistant.ui.map.marks import Marks
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import refusal, working
from assistant.wargame.game import Context, Event
from assistant.wargame.pact_and_nato import SIDES


class BattleForm(AttackForm, ProcedureForm):
    """Its inputs are the target `hex`, the ids of the attacking `units`, and what no counter can say."""

    name, noun, title = "battle", "attack", "Attack"
    kept: ClassVar = ()
    draft_lasts = "board"  # a declaration outlasts a step that another device takes
    _chosen_here = per_step[str | None](None)  # the place that this device's last choice led to

    def __init__(self, page: Page[State], inputs: Callable[[], Node]) -> None:
        """`inputs` draws the controls that declare the attack."""
        super().__init__(page)
        self._inputs = inputs

    @property
    def context(self) -> Context[Any]:
        return super().context.at(self["hex"])

    @property
    def candidates(self) -> list[Unit]:
        """The units that could attack the target."""
        return map_attacks.possible_attackers(self.state, self.context, self["hex"]) if self["hex"] else []

    @property
    def attackers(self) -> list[Unit]:
        return [unit for unit in self.candidates if unit.id in self.items("units")]

    def aim(self, hex: Hex) -> None:
        """Starts a new draft against that hex."""
        defenders = self.state.position.land_units(hex) or self.state.position.stack(hex)
        self.clear()
        self.update(side=SIDES.enemy[defenders[0].side] if defenders else "pact", hex=hex)

    def combat(self, attackers: list[Unit]) -> Combat:
        """Returns the attack that these units would make, with no roll. Raises `BadInput`."""
        return map_attacks.combat_at(self.state, self.context, self["hex"], attackers, self.support())

    def walk(self, choices: tuple[str, ...]) -> Walked:
        """A logged attack keeps the terrain that it had, though the board is corrected later."""
        if isinstance(logged := self._entered, Battle):
            position = self.state.seen_on(self.context.at(logged.target).board).position
            combat, attackers = logged.combat, [position.unit(id) for id in logged.attackers]
        else:
            combat = self.combat(attackers := self.attackers)
        combat = Combat.parse(combat.as_json() | {"roll": self["roll"]})
        return resolve(self.state, self.context, self["hex"], attackers, combat, choices)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, Battle):
            return None
        inputs = {name: each for name, each in inputs_of(event.combat).items() if name in ("side", *SUPPORT)}
        rolls = {"roll": event.combat.roll, "choices": event.choices}
        return inputs | {"hex": event.target, "units": event.attackers}, rolls

    def reopen(self, number: int) -> bool:
        """Also brings the attack's map into view."""
        if is_open := super().reopen(number):
            self.open_game.look_at(self.context.board.id)
        return is_open

    @property
    def was_chosen_here(self) -> bool:
        """Whether the closed card is the latest action, and this device made its latest choice."""
        return self.is_rolled and self.is_latest and self._chosen_here == self.place

    def amend(self, corrects: bool, **rolls: object) -> None:
        super().amend(corrects, **rolls)
        self._chosen_here = self.place

    def choose_hex(self, hex: Hex) -> bool:
        """Takes the waiting decision's one option in that hex. Returns False if it has none there."""
        keys = [key for key, at in self._options().items() if at == hex]
        if len(keys) == 1:
            self.choose(self.place, keys[0])
        return len(keys) == 1

    def _options(self) -> dict[str, Hex]:
        """Returns the hex of each option of the waiting decision that has one, by the option's key."""
        shown = self.shown
        try:
            decision = shown.progress()[1] if shown.rolls else None
        except BadInput:
            return {}
        return {option.key: option.hex for option in decision.options if option.hex} if decision else {}

    @action
    def roll(self, face: int | None) -> None:
        """Resolves the attack with this roll, or with None makes the roll. A lone leader needs none."""
        is_fought = not self.is_rolled and self.attackers and self.combat(self.attackers).defenders
        if self.is_rolled or self.attackers:
            self.set_going(roll=DICE[self["side"]].or_rolled(face) if is_fought else None)

    @action
    def change_roll(self, place: str, face: int | None) -> None:
        """Corrects the attack's roll. The choices that followed the old roll go with it."""
        if place == self.place and face not in (None, self.shown["roll"]):
            self.amend(True, roll=face, choices=())

    def marks(self) -> Marks:
        """Rings the target and the attackers, and shades the hexes that can be tapped."""
        shown = self.shown
        marks = Marks(rings={shown["hex"]: "target"} if shown["hex"] else {})
        picked = {unit.hex for unit in self.attackers if unit.hex} if not self.is_rolled else set()
        others = [unit.hex for unit in self.candidates if unit.hex and unit.hex not in picked]
        marks.rings |= dict.fromkeys(sorted(picked), "picked")
        if choices := [*self._options().values()] or ([] if self.is_rolled else others):
            marks.shades["choice"] = choices
        return marks

    def draw(self, shown: Self) -> Node:
        cancel = None if self.is_correcting else button("Cancel", do(self.clear))
        try:
            if shown.rolls:
                return [self.result(self.onward()), self._inputs() if self.is_correcting else None]
            return self._odds(cancel) if self.attackers else self._inputs()
        except BadInput as error:
            return [refusal(error, cancel), working(error), self._inputs()]

    def _odds(self, cancel: Node) -> Node:
        combat = self.combat(attackers := self.attackers)
        ruling = combat.ask(self.context)
        dice = display.roll_buttons(
            self.variant, combat.side, ruling.answer, lambda face: do(self.roll, face), None
        )
        return [
            display.odds_verdict(ruling.answer, None, cancel),
            cited(map_attacks.attack_warnings(self.state, self.context, self["hex"], attackers), "warnings"),
            self._inputs(),
            card("Tap the roll", dice)
            if combat.defenders
            else button("Resolve it", do(self.roll, None), style="primary"),
            card(
                "Odds",
                display.ladder(ruling),
                display.working(ruling),
                display.chances_in_brief(ruling.answer),
            ),
        ]

    def result(self, onward: Node, shows_dice: bool = True) -> Node:
        """Draws the rolled attack's result, its effects so far, and the decision that it waits for."""
        shown, place = self.shown, self.place
        procedure, decision = shown.progress()
        battle, outcome = cast(Battle, procedure), shown.outcome(procedure)
        combat, answer = battle.combat, battle.combat.ask(shown.context).answer
        code = answer.result or "-"
        # The effects come last in the outcome, after the lines of the declaration and the ruling.
        declared = battle.but(parts=battle.parts[:2]).outcome(shown.state, shown.context).lines
        effects = [line for line in outcome.lines if line not in declared]
        dice = display.roll_buttons(
            shown.variant,
            combat.side,
            answer,
            lambda face: do(self.change_roll, place, face),
            combat.roll,
            "Attack roll" if battle.choices or (decision and decision.dice) else "Roll",
        )
        has_dice = combat.roll is not None and self.is_latest and (self.is_correcting or not battle.choices)
        result = RESULTS[code]
        return [
            verdict(
                display.code(code), b[result.name], outcome.headline.rpartition(":")[0], style=result.hurts
            ),
            section(class_=["card", "result", result.hurts], data_key=f"step {place}", data_reveal=True)[
                self.next_decision(decision, piece_picture),
                cited(effects, "orders") or (None if decision else p["Nothing changes on the map."]),
                self.ways_back(decision, shows_dice),
                onward,
                fold("The rule", cited(answer.instructions)),
            ],
            card("The attack's roll", dice) if has_dice and shows_dice else None,
        ]
