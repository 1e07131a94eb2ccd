"""The Combat view: the odds as the units are tapped in, then the roll and what it means."""

from fractions import Fraction

from htpy import Node, b, div, p, small, table, tbody, td, th, thead, tr

from assistant.core.charts import MissingChart
from assistant.core.dice import D6, TWO_D6
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.core.words import columns as in_columns
from assistant.core.words import counted, percent
from assistant.games.iron_tide.combat.codes import NO_EFFECT
from assistant.games.iron_tide.combat.odds import RESULTS, lines
from assistant.games.iron_tide.combat.outlook import Outlook
from assistant.games.iron_tide.combat.resolution import Combat, CombatAnswer
from assistant.games.iron_tide.movement.terrain import GROUNDS
from assistant.games.iron_tide.rolls import air_arrives
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.units import SIDES
from assistant.ui.framework.actions import do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import (
    button,
    card,
    chance_rows,
    chart_offer,
    columns,
    dice_buttons,
    reasons,
    verdict,
)
from assistant.ui.framework.tabs import COMBAT
from assistant.ui.games.iron_tide.combat.attack_editor import AttackEditor
from assistant.ui.games.iron_tide.combat.chit_book import ChitBook
from assistant.ui.games.iron_tide.combat.combat_checks import AdvanceCheck, Cups, IntegrityCheck
from assistant.ui.games.iron_tide.combat.counter_sheet import CounterSheet
from assistant.ui.games.iron_tide.combat.result_card import ResultCard, tint
from assistant.ui.games.iron_tide.form import Clock
from assistant.ui.play.part import Page, View

Drawing = tuple[Node, Node, Node]  # the verdict, what to do next, and the chances
COLUMNS_SHOWN = 5


def _result_rows(chances: dict[str, Fraction]) -> Node:
    return chance_rows(
        {"No effect" if code == NO_EFFECT else code: chance for code, chance in chances.items()}
    )


class CombatView(View[State]):
    tab = COMBAT

    def __init__(self, page: Page[State]) -> None:
        editor = AttackEditor(page, page.part(Clock))
        super().__init__(page)
        self.editor, clock = editor, editor.clock
        self._result, self._cups = ResultCard(page, clock), Cups(page, clock)
        self._checks = IntegrityCheck(page, clock), AdvanceCheck(page, clock)
        self._chits = ChitBook(page, editor)
        CounterSheet(page, "attacking counter", editor.attackers, self._chits.begin)
        CounterSheet(page, "defending counter", editor.defenders, self._chits.begin)
        editor.on_change = self._result.reset

    def arrive(self) -> None:
        self._chits.look(None)

    def render(self) -> Node:
        editor, totals = self.editor, None
        clear = button("Clear", do(editor.clear))
        drawing: Drawing
        try:
            question = editor.question()
            if isinstance(question, Combat):
                ruling = question.ask(self.context)
                drawing, totals = (
                    self._combat(question, ruling, clear),
                    (ruling.answer.attack, ruling.answer.defense),
                )
            elif question:
                drawing = self._outlook(question, clear)
            else:
                lines = b[f"{SIDES[editor.side]} attack"], "Tap in both sides' strengths."
                drawing = verdict("?", *lines, style="waiting", aside=clear), None, None
        except MissingChart as error:
            about = p[
                "Tap a counter and give the strength that it drew, or enter your chits to see the chances."
            ]
            drawing = (
                verdict("?", b["Chits to draw"], style="waiting", aside=clear),
                [self._air_rolls(), card("Chits", about, chart_offer(error.chart))],
                None,
            )
        except BadInput as error:
            drawing = (
                verdict("✕", sentence(error), style="bad", aside=clear),
                p(".problem")[sentence(error)],
                None,
            )
        headline, doing, chances = drawing
        checks = div(".card.folded", data_key="checks")[
            [each.folded() for each in self._checks], self._cups.render()
        ]
        return [
            headline,
            columns(
                editor.draw(totals),
                [editor.ground(), doing, editor.rarities(self._chits.render())],
                [chances, checks],
            ),
        ]

    def _combat(self, combat: Combat, ruling: Ruling[CombatAnswer], clear: Node) -> Drawing:
        answer, rolled = ruling.answer, combat.roll
        code = answer.result or self._result.from_the_card
        line = f"{GROUNDS[answer.line]} line" if answer.line else "Read it on your card"
        headline = verdict(
            answer.odds,
            b[f"{answer.attack} to {answer.defense} is {answer.base_odds}, {in_columns(answer.shift)}"],
            f"Roll {rolled}: {code}" if rolled and code else line,
            style=combat.side,
            aside=clear,
        )

        def under(face: int) -> Node:
            return (
                small(class_=tint(answer.results[face]))[answer.results[face]]
                if face in answer.results
                else None
            )

        dice = dice_buttons("Roll", TWO_D6, lambda face: do(self.editor.roll, face), rolled, under)
        onward = button("Next attack", do(self.editor.clear), style="primary")
        is_read_by_hand = not answer.result and (rolled or not answer.results)
        reader = div(data_key=f"reader {rolled}", data_reveal=bool(rolled))[
            card("The result on your card", self._result.reader())
        ]
        doing = [
            card("Tap the roll", dice, aside=small["two dice"])
            if answer.results or self.open_game.saved
            else None,
            reader if is_read_by_hand else None,
            self._result.draw(code, combat, onward, bool(answer.result)) if code else None,
        ]
        is_at_the_top = (
            answer.line and answer.odds == lines(self.context.chart(RESULTS))[answer.line].odds[-1]
        )
        more = p(".advice")[f"{counted(answer.points_to_next_odds, 'more point')} would raise the odds."]
        chances = (
            card("Chances", _result_rows(answer.chances), self._table(answer, rolled))
            if answer.chances
            else None
        )
        return headline, doing, [card("Odds", None if is_at_the_top else more, reasons(ruling)), chances]

    def _table(self, answer: CombatAnswer, rolled: int | None) -> Node:
        """The columns around the attack's."""
        chart = self.context.chart(RESULTS)
        line = next(line for line in lines(chart).values() if line.ground == answer.line)
        chosen = line.odds.index(answer.odds)
        first = max(0, min(chosen - COLUMNS_SHOWN // 2, len(line.odds) - COLUMNS_SHOWN))
        shown = {at: line.table.column(at) for at in range(len(line.odds))[first : first + COLUMNS_SHOWN]}

        def cell(at: int, roll: int) -> Node:
            code, marks = (
                shown[at].get(roll, ""),
                {"chosen": at == chosen, "rolled": (at, roll) == (chosen, rolled)},
            )
            return td(class_=[code and tint(code), marks])[code]

        return table(".results")[
            thead[tr[th["Roll"], (th(class_={"chosen": at == chosen})[line.odds[at]] for at in shown)]],
            tbody[(tr[th[roll], (cell(at, roll) for at in shown)] for roll in TWO_D6.faces)],
        ]

    def _outlook(self, outlook: Outlook, clear: Node) -> Drawing:
        ruling = outlook.ask(self.context)
        odds, chances = ruling.answer.odds, ruling.answer.chances
        likeliest = max(odds, key=odds.__getitem__)
        pending = self._air_rolls()
        headline = verdict(
            likeliest,
            b[f"{percent(odds[likeliest])} likely, of {ruling.headline}"],
            "Roll for the air" if pending else "Tap a counter as its chit is drawn",
            style=outlook.side,
            aside=clear,
        )
        doing = [pending, card("Chances of each odds", chance_rows(odds))]
        return (
            headline,
            doing,
            [card("Chances", _result_rows(chances)) if chances else None, card("Odds", reasons(ruling))],
        )

    def _air_rolls(self) -> list[Node]:
        return [self._air_roll(who) for who in ("attacker", "defender") if self.editor[f"{who}_air"]]

    def _air_roll(self, who: str) -> Node:
        side = self.editor.side_of(who)
        left = self.state.air_left(side, self.context) if self.open_game.saved else None

        def under(face: int) -> Node:
            return small["arrives" if air_arrives(face) else "fails"]

        buttons = dice_buttons(
            f"{SIDES[side]} air roll", D6, lambda face: do(self.editor.roll_air, who, face), under=under
        )
        return card(
            f"{SIDES[side]} air",
            buttons,
            aside=None if left is None else small[f"{counted(left, 'point')} left"],
        )
