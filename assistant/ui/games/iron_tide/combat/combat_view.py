"""The Combat view: the odds as the units are tapped in, then the roll and what it means."""

from fractions import Fraction
from typing import Self

from htpy import Node, b, div, p, small, table, tbody, td, th, thead, tr

from assistant.core.charts import MissingChart
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.core.words import counted, percent, shifted
from assistant.games.iron_tide.combat.codes import NO_EFFECT
from assistant.games.iron_tide.combat.odds import RESULTS, lines
from assistant.games.iron_tide.combat.outlook import Outlook
from assistant.games.iron_tide.combat.resolution import Combat, CombatAnswer
from assistant.games.iron_tide.movement.terrain import GROUNDS
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.state import State
from assistant.ui.framework.actions import do
from assistant.ui.framework.parts import (
    card,
    chance_rows,
    chart_offer,
    columns,
    reasons,
    verdict,
)
from assistant.ui.framework.tabs import COMBAT
from assistant.ui.games.iron_tide.battles.roster_losses import RosterLosses
from assistant.ui.games.iron_tide.combat.attack_form import ROLES, AttackForm
from assistant.ui.games.iron_tide.combat.combat_checks import AdvanceCheck, Cups, IntegrityCheck
from assistant.ui.games.iron_tide.combat.result_card import ResultCard, tint
from assistant.ui.play.attack_roll import modifier_hint
from assistant.ui.play.part import Page, View
from assistant.ui.play.question_form import refusal, way_to_chart

Drawing = tuple[Node, Node, Node, Node]  # the verdict, what to do next, the chances, and the dice
COLUMNS_SHOWN = 5


def _in_words(code: str) -> str:
    return "No effect" if code == NO_EFFECT else code


def _result_rows(chances: dict[str, Fraction]) -> Node:
    return chance_rows({_in_words(code): chance for code, chance in chances.items()})


class CombatView(View[State]):
    tab = COMBAT

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self.attack = AttackPage(page)

    def arrive(self) -> None:
        self.attack.chits.look(None)

    def render(self) -> Node:
        return self.attack.render()


class AttackPage(AttackForm):
    """Lays out an attack's controls with its odds, its dice and its result."""

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._result, self._cups = ResultCard(self), Cups(page)
        self._losses = RosterLosses(self)
        self._checks = IntegrityCheck(page), AdvanceCheck(page)

    def draw(self, shown: Self) -> Node:
        clear, totals = self.clear_button(), None
        drawing: Drawing
        try:
            if (question := shown.question()) is None:
                lines = b[f"{SIDES.labels[self['side']]} attack"], "Tap each unit's strength, for both sides."
                drawing = verdict("?", *lines, style="waiting", aside=clear), None, None, None
            elif isinstance(question, Combat):
                ruling = question.ask(shown.context)
                drawing = self._combat(shown, question, ruling, clear)
                totals = None if self.is_rolled else (ruling.answer.attack, ruling.answer.defense)
            else:
                drawing = self._outlook(question, clear)
        except MissingChart as error:
            about = "Tap a counter and give the strength that it drew, or enter your chits for the chances."
            chits = card("Chits", p[about], chart_offer(error.chart))
            drawing = verdict("?", b["Chits to draw"], style="waiting", aside=clear), chits, None, None
        except BadInput as error:
            drawing = refusal(error, clear), way_to_chart(error), None, None
        headline, doing, chances, dice = drawing
        checks = div(".card.folded", data_key="checks")[
            [each.folded() for each in self._checks], self._cups.render()
        ]
        return [
            headline,
            columns(
                self.forces(totals, self.earlier),
                [
                    self.ground(),
                    self._air_dice(),
                    doing,
                    self.rarities(self.place_and_note(), self.chits.render()),
                    self.unit_chits.render(),
                ],
                [chances, checks],
            ),
            self._air_bar() or dice or self.idle_dice(shown.throw.dice),
        ]

    def _combat(self, shown: Self, combat: Combat, ruling: Ruling[CombatAnswer], clear: Node) -> Drawing:
        answer, rolled = ruling.answer, combat.roll
        code = (answer.result or shown["reading"]) if shown.rolls else None
        line = (
            f"On the table's {GROUNDS[answer.line]} line"
            if answer.line
            else "The result is asked for after the roll"
        )
        if answer.result and not rolled:
            line = f"Whatever the roll: {_in_words(answer.result)}"
        headline = verdict(
            answer.odds,
            b[f"{answer.attack} to {answer.defense} is {answer.base_odds}, {shifted(answer.shift)}"],
            f"Roll {rolled}: {_in_words(code)}" if rolled and code else line,
            style=combat.side,
            aside=clear,
        )

        def under(face: int) -> Node:
            result = answer.results.get(face)
            return result and small(class_=tint(result))["none" if result == NO_EFFECT else result]

        dice = self.dice(shown.throw.dice, lambda face: do(self.roll, face), under)
        onward, asking = self.onward(), self.from_the_card(ruling)
        doing = (
            [self._result.draw(code, combat, [self._losses.draw(code), onward]), asking]
            if code
            else [asking, onward, div(data_key="rolled", data_reveal=True) if self.is_rolled else None]
        )
        is_at_the_top = (
            answer.line and answer.odds == lines(self.context.chart(RESULTS))[answer.line].odds[-1]
        )
        more = p(".advice")[f"{counted(answer.points_to_next_odds, 'more point')} would raise the odds."]
        chances = (
            card(
                "Chances",
                _result_rows(answer.chances),
                shown._table(answer, rolled),
                modifier_hint(shown.throw.modifier),
            )
            if answer.chances
            else None
        )
        odds = card("Odds", None if is_at_the_top else more, reasons(ruling))
        return (
            headline,
            doing,
            [odds, chances],
            self.dice_bar(f"Tap the roll of {shown.throw.dice.name}", dice),
        )

    def _table(self, answer: CombatAnswer, rolled: int | None) -> Node:
        """Draws the columns of the results table around the attack's own, with a row for each roll."""
        chart = self.context.chart(RESULTS)
        line = next(line for line in lines(chart).values() if line.ground == answer.line)
        chosen, by_face = line.odds.index(answer.odds), line.by_face(self.throw)
        first = max(0, min(chosen - COLUMNS_SHOWN // 2, len(line.odds) - COLUMNS_SHOWN))
        shown = {at: by_face.column(at) for at in range(len(line.odds))[first : first + COLUMNS_SHOWN]}

        def cell(at: int, roll: int) -> Node:
            code, marks = (
                shown[at].get(roll, ""),
                {"chosen": at == chosen, "rolled": (at, roll) == (chosen, rolled)},
            )
            return td(class_=[code and tint(code), marks])[code]

        return table(".results")[
            thead[tr[th["Roll"], (th(class_={"chosen": at == chosen})[line.odds[at]] for at in shown)]],
            tbody[(tr[th[roll], (cell(at, roll) for at in shown)] for roll in by_face.rows)],
        ]

    def _outlook(self, outlook: Outlook, clear: Node) -> Drawing:
        ruling = outlook.ask(self.context)
        odds, chances = ruling.answer.odds, ruling.answer.chances
        likeliest = max(odds, key=odds.__getitem__)
        headline = verdict(
            likeliest,
            b[f"{percent(odds[likeliest])} likely, of {ruling.headline}"],
            "Roll for the air" if any(map(self.awaits_air, ROLES)) else "Tap a counter as its chit is drawn",
            style=outlook.side,
            aside=clear,
        )
        doing = card("Chances of each odds", chance_rows(odds))
        return (
            headline,
            doing,
            [card("Chances", _result_rows(chances)) if chances else None, card("Odds", reasons(ruling))],
            None,
        )

    @property
    def _next_to_fly(self) -> str | None:
        """The role whose air roll is the next to be made, if there is one."""
        return next(filter(self.awaits_air, ROLES), None) if self.is_whole else None

    def _air_bar(self) -> Node:
        """Draws the next air roll's die at the foot of the screen, where the combat roll will follow it."""
        if not (role := self._next_to_fly):
            return None
        side = self.side_of(role)
        title = " · ".join(filter(None, (f"Tap the {SIDES.labels[side]} air roll", self.air.points(side))))
        return self.dice_bar(title, self.air.faces(side, lambda face: do(self.roll_air, role, face)))

    def _air_dice(self) -> Node:
        """Draws a die for each other side that has committed air, or else any that another page waits for."""
        flying = [role for role in ROLES if self.is_whole and self[f"{role}_air"]]
        return [self._air_die(role) for role in flying] or self.air.render()

    def _air_die(self, role: str) -> Node:
        side = self.side_of(role)
        if role == self._next_to_fly or side in self.rolls.get("arrived", ()):
            return None  # that roll is at the foot of the screen, or is an entry of its own
        return self.air.die(side, lambda face: do(self.roll_air, role, face), self.air_rolls.get(side))
