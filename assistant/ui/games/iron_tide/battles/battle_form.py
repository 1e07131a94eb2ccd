"""The form for an attack on the map: its orders, and then each roll and choice."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, cast

from htpy import Node, b

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.walk import Decision
from assistant.core.words import listed, shifted
from assistant.games.iron_tide.battles.declaration import Front, may_join
from assistant.games.iron_tide.battles.events import Battle, Orders
from assistant.games.iron_tide.battles.fighting import fight, kept_answer
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.state import State
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.decisions import decision_heading
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, fold, group, menu, reasons, verdict
from assistant.ui.games.iron_tide.combat.result_card import tint
from assistant.ui.map.attacks.battle import MapBattle
from assistant.ui.map.attacks.procedure_form import Walked
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import refusal, way_to_chart
from assistant.wargame.game import Event

ON_THE_PAD = 12  # any greater strength is in a menu


class BattleForm(MapBattle[State]):
    """Its further inputs are the other hexes that are `also` attacked, and the fields of `Orders`."""

    def __init__(self, page: Page[State], inputs: Callable[[], Node], picture: Callable[[Any], Node]) -> None:
        """`inputs` draws the controls that declare the attack, and `picture` draws a unit's counter."""
        super().__init__(page)
        self._inputs, self._picture = inputs, picture

    @property
    def targets(self) -> list[Hex]:
        return [self["hex"], *self.items("also")] if self["hex"] else []

    @property
    def front(self) -> Front | None:
        """The attacked hexes, or None unless they hold defenders."""
        with suppress(BadInput):
            return Front(self.state, self.context, tuple(self.targets))
        return None

    @property
    def candidates(self) -> list[UnitInPlay]:
        return front.candidates if (front := self.front) else []

    def picked_by_a_tap(self, stack: list[UnitInPlay]) -> list[UnitInPlay]:
        picked: list[UnitInPlay] = []
        for unit in [unit for unit in stack if not (unit.has_attacked or unit.in_reserve)] or stack:
            picked += [unit] * may_join(picked, unit)
        return picked

    @action
    def toggle_attacker(self, id: int) -> None:
        """Takes the unit in or out. A regiment takes the place of another from its hex (8.3)."""
        if unit := next((each for each in self.candidates if each.id == id), None):
            others = [each for each in self.attackers if each != unit]
            kept = [each.id for each in others if each.hex != unit.hex or may_join([each], unit)]
            self.update(units=kept if unit in self.attackers else [*kept, id])

    @property
    def guns(self) -> list[UnitInPlay]:
        """The artillery that could support the attackers."""
        front = self.front
        return front.artillery(front.side, self.attackers) if front else []

    @property
    def orders(self) -> Orders:
        return self.build(
            Orders,
            targets=self.targets,
            units=[unit.id for unit in self.attackers],
            artillery=[unit.id for unit in self.guns if unit.id in self.items("artillery")],
        )

    def walk(self, choices: tuple[str, ...]) -> Walked:
        return fight(self.state, self.context, self.orders, choices)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, Battle):
            return None
        inputs = event.orders.as_json()
        hex, *also = inputs.pop("targets")
        return inputs | {"hex": hex, "also": also}, {"choices": event.choices}

    @action
    def declare(self) -> None:
        self.set_going()

    def _kept(self, decision: Decision | None) -> str | None:
        """Returns the option that this seat's kept chit gives. A what-if that others can open has none."""
        return (
            None if not decision or self.open_game.is_overheard else kept_answer(self.shown.state, decision)
        )

    @action
    def reveal(self, place: str) -> None:
        """Answers the decision from the kept chit, which no button names in case the opponent is looking."""
        if place == self.place and (key := self._kept(self.shown.progress()[1])):
            self.choose(place, key)

    @action
    def carry_on(self) -> None:
        """Logs the attack again, now that the table has the result that it was waiting for."""
        self.log_again()

    def next_decision(
        self, decision: Decision | None, picture: Callable[[Any], Node] = lambda _: None
    ) -> Node:
        place = self.place
        if decision is None:
            is_behind = self.is_busy and not self.is_correcting
            return button("Carry out the result", do(self.carry_on), style="primary") if is_behind else None
        if self._is_anothers(decision):
            return super().next_decision(decision, picture)
        heading = decision_heading(decision)
        reveal = None
        if self._kept(decision):
            reveal = button("Read the kept chit", do(self.reveal, place), style="primary wide")
        if not (decision.options and decision.options[0].key.startswith("strength")):
            return [super().next_decision(decision, picture), reveal]
        pad = (
            button(each.text, do(self.choose, place, each.key), name=f"Strength {each.text}")
            for each in decision.options[:ON_THE_PAD]
        )
        more = {None: "More"} | {each.key: each.text for each in decision.options[ON_THE_PAD:]}
        numbers = [
            group("Strength", pad, style="pad"),
            menu("A greater strength", more, None, choose(self.choose, place)),
        ]
        return [heading, reveal, fold("The cardboard says otherwise", numbers) if reveal else numbers]

    def draw(self, shown: Self) -> Node:
        try:
            if shown.rolls:
                return [self._progress(shown), self._inputs() if self.is_correcting else None]
            return self._inputs()
        except BadInput as error:
            back = self.ways_back(None, shows_dice=False) if shown.rolls else None
            return [refusal(error, self.clear_button("Cancel")), way_to_chart(error), back]

    def _progress(self, shown: Self) -> Node:
        battle = cast(Battle, shown.progress()[0])
        lines = shown.outcome(battle).lines
        title = f"{SIDES.labels[battle.side]} attack on {listed(battle.orders.targets)}"
        if not (fought := battle.fought):
            return [verdict("?", b[title], style=battle.side), self.steps_card(lines, self._picture)]
        ruling = fought.combat.ask(shown.context)
        answer, sums = ruling.answer, {step.text for step in ruling.steps}
        odds = f"{answer.attack} to {answer.defense}, {shifted(answer.shift)}: {answer.odds}"
        odds += f", roll {fought.combat.roll}" if fought.combat.roll else ""
        effects = [line for line in lines if line.text not in sums]
        steps = self.steps_card(effects, self._picture, tint(answer.result) if answer.result else "")
        asking = self.from_the_card(ruling)
        return [
            verdict(answer.result or "?", b[title], odds, style=battle.side),
            [steps, asking] if answer.result else [asking, steps],
            card("Odds", reasons(ruling)),
        ]
