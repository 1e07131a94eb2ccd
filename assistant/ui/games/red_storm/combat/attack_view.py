"""The Attack view: two ratings and a roll."""

from typing import Any

from htpy import Node, b, div, p, section, small

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.core.words import number, percent
from assistant.games.red_storm import from_state
from assistant.games.red_storm.combat.attacks import RESULTS, Combat, Result, result_of
from assistant.games.red_storm.combat.events import Attacked
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import (
    button,
    card,
    chance_rows,
    cited,
    columns,
    dice_buttons,
    fold,
    group,
    reasons,
    verdict,
)
from assistant.ui.games.red_storm.combat.attack_checks import AttackChecks
from assistant.ui.games.red_storm.combat.attack_form import NEW_SPACE, AttackForm
from assistant.ui.games.red_storm.form import refusal, working
from assistant.ui.games.red_storm.tabs import ATTACK
from assistant.ui.play.part import Page, View

_FACES: dict[Result, tuple[str, str]] = {
    "eliminated": ("Elim", "best"),
    "hit_retreat_lose_asset": ("H+R+A", "best"),
    "hit_and_retreat": ("H+R", "good"),
    "hit_or_retreat": ("H/R", "fair"),
    "miss": ("miss", "none"),
}


class AttackView(View[State]):
    tab = ATTACK

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self.entered = AttackForm(page, "combat")
        self._checks = AttackChecks(page, self.entered)

    def catch_up(self) -> None:
        side = self.state.phasing or self.entered["side"]
        self.entered.follow_step(side=side, **NEW_SPACE)

    @property
    def _known(self) -> dict[str, object]:
        return {"pact_used_chemicals": self.state.chemicals if self.open_game.saved else None}

    @action
    def roll(self, face: int | None) -> None:
        form = self.entered
        rolls = (face,) if face else tuple(D10.or_rolled(None) for _ in range(2 if form["support"] else 1))
        combat = form.build(Combat, roll=rolls[0], second_roll=rolls[1] if rolls[1:] else None)
        form.keep(Attacked(combat=combat, spends_support=form.needs_marker))
        if not combat.pact_has_chemicals:
            self.notices.message = None  # the result is on the screen, and the East Germans stay
        form.rolls = rolls

    @action
    def attack_second(self) -> None:
        self.entered.turn_to_second()

    def render(self) -> Node:
        form, side = self.entered, self.entered["side"]
        left = from_state.playable_support(self.state, side, self.context)
        inputs = form.forces(f"{left} left" if self.open_game.saved else "2 dice")
        rare = section(".card.folded", data_key="rare")[fold("No retreat, other modifier", form.rarities())]
        others = [rare, self._checks.render()]
        if not form.is_ready:
            wanted = "the second unit's rating" if form["is_second"] else "both printed ratings"
            waiting = verdict("?", b[f"Tap {wanted}"], "Then any assets and terrain.", style="waiting")
            hint = card("Tap the roll", p(".hint")["The dice appear here, each with its result."])
            return [waiting, columns(inputs, hint, others)]
        ruling = form.ask(Combat, **self._known)
        if isinstance(ruling, BadInput):
            return [refusal(ruling), columns(inputs, card("Not allowed", working(ruling)), others)]
        before = form.build(Combat, roll=None, second_roll=None).ask(self.context)
        chances = {RESULTS[result]: chance for result, chance in ruling.answer.chances.items()}
        return [
            self._verdict(ruling),
            columns(
                inputs,
                [self._dice(ruling), self._result(ruling, before), card("The rating", reasons(before))],
                [card("Chances", chance_rows(chances)), others],
            ),
        ]

    def _verdict(self, ruling: Ruling[Any]) -> Node:
        answer, form = ruling.answer, self.entered
        odds = f"Rating {number(answer.modified_rating)} · {percent(answer.success)} to succeed"
        if self.open_game.saved and not self.state.chemicals and form.build(Combat).pact_has_chemicals:
            odds += " · costs the East Germans"
        first = (
            f"Roll {min(form.rolls)}: {RESULTS[answer.result].lower()}"
            if answer.result
            else "or less on the die"
        )
        if form["support"] and not answer.result:
            first = "or less, on either die"
        again = button(
            "Next" if answer.result else "Clear",
            do(form.clear, "side"),
            style="primary" * bool(answer.result),
        )
        return verdict(answer.needs, b[first], odds, style=form["side"], aside=again)

    def _dice(self, ruling: Ruling[Any]) -> Node:
        answer, rolls = ruling.answer, self.entered.rolls

        def under(face: int) -> Node:
            text, tint = _FACES[result_of(face, answer.modified_rating, answer.defender_rating)]
            return small(class_=tint)[text]

        buttons = dice_buttons("Roll", D10, lambda face: do(self.roll, face), min(rolls, default=None), under)
        aside = f"rolled {rolls[0]} and {rolls[1]}" if rolls[1:] else "H hit · R retreat · A asset"
        return card(
            "Tap the lower die" if self.entered["support"] else "Tap the roll", buttons, aside=small[aside]
        )

    def _result(self, ruling: Ruling[Any], before: Ruling[Any]) -> Node:
        result = ruling.answer.result
        if result is None:
            return None
        may_go_on = ruling.answer.defender_gone is not False
        may_have_second = may_go_on and not self.entered["is_second"]
        onward = group(
            "What next",
            button("Attack the second unit", do(self.attack_second)) if may_have_second else None,
            button("Next attack", do(self.entered.clear, "side"), style="primary"),
        )
        return section(class_=["card", "result", _FACES[result][1]], data_key="result", data_reveal=True)[
            div(".headline")[b[RESULTS[result]]],
            cited((step for step in ruling.steps if step not in before.steps), "orders"),
            cited((note for note in ruling.notes if note not in before.notes), "notes"),
            p(".hint")["If the space is now empty, armour behind the attacker may break through."]
            if may_go_on
            else None,
            onward,
        ]
