"""A combat's page: the differential in view, the die, and the result in words."""

from typing import Any, Self

from htpy import Node, b, div, p, small, span, table, tbody, td, th, thead, tr

from assistant.core.charts import Chart
from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.core.words import capital, signed
from assistant.games.tac_air import printed
from assistant.games.tac_air.air.air_defense import AirDefense, Depletion
from assistant.games.tac_air.air.air_support import bombing_factor
from assistant.games.tac_air.combat.resolution import CombatAnswer
from assistant.games.tac_air.combat.result_codes import NO_EFFECT, RESULT_KEY, meaning
from assistant.games.tac_air.combat.results_tables import TABLES, columns_of, table_by_face
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.movement.terrain import TERRAIN_CHART, defence_modifiers
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import (
    card,
    chance_rows,
    chart_offers,
    cited,
    columns,
    dice_buttons,
    verdict,
)
from assistant.ui.framework.unit_list import ListedUnit
from assistant.ui.games.tac_air.combat.carrying_out import CarryingOut
from assistant.ui.games.tac_air.combat.forces import UnitKind
from assistant.ui.play.attack_roll import Terrain, modifier_hint
from assistant.ui.play.question_form import refusal, way_to_chart
from assistant.wargame.figures import Throw, throw_of
from assistant.wargame.pact_and_nato import SIDES


def _brief(code: str | None) -> str | None:
    """Shortens a result's code to fit under a die's face."""
    return {"ELIMINATED": "ELIM", NO_EFFECT: "none"}.get(code or "", code)


class FightPage(CarryingOut):
    """One kind of combat, with its die."""

    noun = "combat"

    @property
    def is_certain(self) -> bool:
        ruling = self.ask(self.asked)
        return not isinstance(ruling, BadInput) and len(ruling.answer.chances) == 1

    @property
    def throw(self) -> Throw:
        """The dice of the attacking side, and their modifier."""
        return throw_of(self.context.chart(printed.DICE), SIDES.labels[self.attacking_side])

    @action
    def roll(self, face: int | None) -> None:
        rolls = self.roll_of(self.shown.throw.dice, face)
        self.enter(**rolls, **({} if rolls["roll"] == self.shown["roll"] else {"choices": None}))

    def question(self) -> TacAirQuestion | None:
        return self.build(self.asked) if self.is_whole else None

    def terrain_at(self, hex: Hex) -> Terrain | None:
        """Returns the owner's modifier for the hex, for each of the defenders that have been tapped."""
        facts, modifiers = (
            self.context.board.hexes.get(hex),
            defence_modifiers(self.context.chart(TERRAIN_CHART)),
        )
        known = [name for name in modifiers if facts and name.lower() in facts.terrain]
        if not (known and (defenders := self.sheltered_defenders)):
            return None
        modifier = modifiers[known[0]]
        units = [ListedUnit({**unit, "terrain_modifier": modifier}, unit.id) for unit in defenders]
        return Terrain(f"{known[0]} {signed(modifier)}", {"defenders": units})

    def draw(self, shown: Self) -> Node:
        if not shown.is_whole:
            lines = b["Tap each unit's factor, for both sides"], "Then tap a counter to mark it disrupted."
            return [
                verdict("?", *lines, style="waiting"),
                columns([self.trays(earlier=self.earlier), self._conditions()]),
                self.idle_dice(shown.throw.dice),
            ]
        ruling, clear = shown.ask(self.asked), self.clear_button()
        if isinstance(ruling, BadInput):
            return [
                refusal(ruling, clear),
                columns([self.trays(), way_to_chart(ruling), self._conditions()]),
                self.idle_dice(shown.throw.dice),
            ]
        answer = ruling.answer
        name, form = next((name, form) for name, form in TABLES.items() if form.id == answer.table)
        sums, _, rolled = ruling.headline.partition("; ")
        rolled = f"{rolled.partition(':')[0]}: no effect" if answer.result == NO_EFFECT else rolled
        where = f"Column {answer.column}" if answer.column else f"On Table {name} of your card"
        steps = (step for step in ruling.steps if step not in answer.effects)
        totals = None if self.is_rolled else (answer.attack, answer.defense)
        roll: int | None = shown["roll"]
        asking = self.from_the_card(shown.with_terrain(ruling))
        is_waiting = any(each.is_needed and not each.found for each in ruling.lookups)
        why = card("Working", cited(steps), cited(ruling.notes, "notes"))
        return [
            verdict(signed(answer.differential), b[sums], capital(rolled) or where, aside=clear),
            div(".fight")[
                columns(
                    [self.warnings(), self.trays(totals, self.earlier), self._conditions()],
                    [
                        asking if is_waiting else None,
                        self._result(ruling, roll, self.after_the_roll(shown), not is_waiting)
                        if shown.rolls
                        else None,
                        None if is_waiting else asking,
                        why,
                    ],
                    self._chances(ruling, self.context.chart(form), roll),
                )
            ],
            self._die(answer),
        ]

    def _conditions(self) -> Node:
        return self.conditions(self.place_and_note())

    def after_the_roll(self, shown: Self) -> Node:
        """Draws any rolls that follow the combat's own."""
        return None

    def _tint(self, code: str | None) -> str:
        """Returns the style of a result, which is named for who suffers by it."""
        harms = meaning(code, self.context.chart(RESULT_KEY)) if code else None
        return ("neither", "defender", "attacker", "both")[
            2 * bool(harms[0]) + bool(harms[1]) if harms else 0
        ]

    def _die(self, answer: CombatAnswer) -> Node:
        dice = self.shown.throw.dice
        codes = dict(zip(dice.faces, answer.results, strict=False))

        def under(face: int) -> Node:
            return small(class_=self._tint(code))[_brief(code)] if (code := codes.get(face)) else None

        buttons = self.dice(dice, lambda face: do(self.roll, face), under)
        return self.dice_bar(f"Tap the roll of {dice.name}", buttons)

    def _result(self, ruling: Ruling[CombatAnswer], roll: int | None, after: Node, reveals: bool) -> Node:
        """Draws the result, then any roll that is still to make, and last the way to the next combat."""
        answer, onward = ruling.answer, self.onward()
        how = f"Roll {roll}" if roll else "Every roll"
        beyond = [note for note in ruling.notes if note.rule == "7.1.4"]
        result = div(
            class_=["card", "result", self._tint(answer.result)],
            data_key=f"result {roll} {reveals}",
            data_reveal=reveals,
        )[
            div(".headline")[
                span(".code")[answer.result or "?"], b[f"{how} at {signed(answer.differential)}"]
            ],
            self.carried_out(answer.effects),
            cited(beyond, "notes") if beyond else None,
            None if after else onward,
        ]
        return [result, after, div(".card", data_key="onward")[onward] if after and onward else None]

    def _chances(self, ruling: Ruling[CombatAnswer], chart: Chart, rolled: int | None) -> Node:
        answer, entered = ruling.answer, columns_of(chart)
        by_face = table_by_face(chart, self.shown.throw)
        if not answer.chances:
            hint = "Each result is asked for when it is first rolled. You can also enter the table at once."
            return card(chart.form.title, p(".hint")[hint], chart_offers(ruling))
        head = tr[
            th["Roll"], (th(class_={"chosen": each.title == answer.column})[each.title] for each in entered)
        ]

        def row(roll: int) -> Node:
            cells = zip(by_face.rows[roll], (each.title == answer.column for each in entered), strict=True)
            return tr[
                th[roll],
                (
                    td(
                        class_=[
                            self._tint(code),
                            {"chosen": chosen, "rolled": chosen and roll == rolled},
                        ]
                    )[code]
                    for code, chosen in cells
                ),
            ]

        return [
            card("Chances", chance_rows(answer.chances), chart_offers(ruling)),
            card(
                chart.form.title,
                div(".slides")[table(".results")[thead[head], tbody[map(row, by_face.rows)]]],
                modifier_hint(self.shown.throw.modifier),
            ),
        ]


class SupportPage(FightPage):
    """Air support, in which a joint helicopter changes the factor that the aircraft use (20.3)."""

    def letter(self, kind: UnitKind) -> str:
        if kind.field != "attackers":
            return kind.label
        return bombing_factor(bool(self.facts().get("joint_helicopters")), self.options)


class AirDefensePage(FightPage):
    """Air defence fire, with each firing unit's depletion roll."""

    @property
    def has_dice_to_roll(self) -> bool:
        rolls = zip(self.build(AirDefense).attackers, self._depletion_rolls(self), strict=True)
        return any(roll is None and not unit.integral for unit, roll in rolls)

    def update(self, **inputs: Any) -> None:
        """Changes some inputs. In a correction, each firing unit keeps its own depletion roll."""
        units = self.lists["attackers"]
        rolls = dict(zip((unit.id for unit in units.units), self.items("depletion_rolls"), strict=False))
        super().update(**inputs)
        if rolls:
            self.enter(depletion_rolls=tuple(rolls.get(unit.id) for unit in units.units))

    @action
    def deplete(self, place: int, face: int | None) -> None:
        """Enters the depletion roll of one firing unit of the rolled combat. `place` counts from 0."""
        shown = self.shown
        if shown.rolls:
            rolls = self._depletion_rolls(shown)
            rolls[place] = D6.or_rolled(face)
            self.enter(depletion_rolls=tuple(rolls))

    def _depletion_rolls(self, shown: Self) -> list[int | None]:
        """Returns a roll or None for each firing unit."""
        units = len(shown.items("attackers"))
        return [*shown.items("depletion_rolls"), *[None] * units][:units]

    def after_the_roll(self, shown: Self) -> Node:
        rolls = zip(shown.build(AirDefense).attackers, self._depletion_rolls(shown), strict=True)
        return [
            self._depletion(at, unit.a, roll) for at, (unit, roll) in enumerate(rolls) if not unit.integral
        ]

    def _depletion(self, at: int, a: int, roll: int | None) -> Node:
        ruling = Depletion(a=a, roll=roll).ask(self.context)
        buttons = dice_buttons(f"Depletion {at + 1} roll", D6, lambda face: do(self.deplete, at, face), roll)
        return card(
            f"Depletion of unit {at + 1}",
            div(data_key="dice", data_reveal=at == 0)[buttons],
            p(class_=["finding", {"bad": ruling.answer.depleted}])[ruling.headline],
            aside=span(".rule")["7.2.5"],
        )
