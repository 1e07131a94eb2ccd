"""The Tables view of an added game: a roll on any table but the combat results table."""

from typing import Self

from htpy import Node, b, div, h2, p, section, small, span

from assistant.core.ruling import Ruling
from assistant.core.words import capital, signed
from assistant.games.added.combat.die_tables import Table, TableAnswer
from assistant.games.added.combat.events import TableRolled
from assistant.games.added.combat.names import spelled
from assistant.games.added.combat.question import MOST_FREE
from assistant.games.added.rules import DieTable
from assistant.games.added.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, chance_rows, columns, group, reasons, toggle, verdict
from assistant.ui.games.added.combat.drawing import table_grid, with_room_for
from assistant.ui.games.added.combat.keypad import KeypadForm
from assistant.ui.games.added.tabs import RULES, TABLES
from assistant.ui.play.part import View
from assistant.ui.views.combat.display import code
from assistant.wargame.game import Event


class TablesView(KeypadForm, View[State]):
    tab = TABLES
    kept = ("table",)

    @property
    def table(self) -> tuple[str, DieTable]:
        """The chosen table, or else the first, with its name."""
        tables = self.state.rules.tables
        name = spelled(self["table"] or "", tables)
        return (name, tables[name]) if name in tables else next(iter(tables.items()))

    def facts(self) -> Inputs:
        """Leaves out any column or modifier that the chosen table does not have."""
        name, chosen = self.table
        column = spelled(self["column"] or "", chosen.table.columns)
        modifiers = (spelled(each, chosen.modifiers) for each in self.items("modifiers"))
        return {
            **self.values,
            "table": name,
            "column": column if column in chosen.table.columns else chosen.table.columns[0],
            "modifiers": [each for each in modifiers if each in chosen.modifiers],
        }

    def event(self) -> Event:
        return TableRolled(table=self.build(Table))

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, TableRolled):
            return None
        return event.table.model_dump(exclude={"roll"}), {"roll": event.table.roll}

    @action
    def choose_table(self, name: str) -> None:
        self.update(table=name, column=None, modifiers=(), modifier=0)
        if self.is_correcting and self["roll"] not in self.table[1].dice.faces:
            self.enter(roll=None)

    @action
    def roll(self, face: int | None) -> None:
        self.enter(roll=self.shown.table[1].dice.or_rolled(face))

    def draw(self, shown: Self) -> Node:
        if not self.state.rules.tables:
            lacking = p(".hint")["The rules of this saved game have no table but the combat results table."]
            return columns(card("Tables", lacking, button("Add a table", RULES.page("Tables").link)))
        (name, chosen), roll = shown.table, shown["roll"]
        ruling = shown.build(Table).ask(shown.context)
        answer, dice = ruling.answer, chosen.dice
        total = None if roll is None else roll + answer.modifier
        grid = table_grid(chosen.table, chosen.table.columns.index(answer.column), total)
        faces = self.keypad(dice, self.roll, lambda face: small(".neither")[code(answer.results[face])])
        title = "Wrong die? Tap the right one" if self.is_rolled else f"Tap the roll of {dice.name}"
        modified = f"{signed(answer.modifier)} to the roll" if answer.modifier else None
        return with_room_for(
            dice,
            verdict(
                "?" if roll is None else roll,
                b[ruling.headline],
                modified,
                style="waiting" if roll is None else "",
                aside=self.clear_button(),
            ),
            columns(
                [self._result(ruling, roll), self._choices()],
                card("Chances", chance_rows(answer.chances)),
                card(capital(name), grid),
            ),
            div(".dice-bar", data_key="dice")[h2[title], self.form("roll", None, faces)],
        )

    def _choices(self) -> Node:
        tables, (name, chosen), column = self.state.rules.tables, self.table, self.facts()["column"]
        names = [toggle(capital(each), do(self.choose_table, each), each == name) for each in tables]
        headings = [
            toggle(each, do(self.set, "column", each), each == column) for each in chosen.table.columns
        ]
        modifiers = [
            self.member("modifiers", each, signed(added), capital(each))
            for each, added in chosen.modifiers.items()
        ]
        return [
            card("Table", group("Table", names, style="effects")) if names[1:] else None,
            card("Column", group("Column", headings, style="effects")) if headings[1:] else None,
            card(
                "Added to the roll",
                group("Modifiers", modifiers, style="effects") if modifiers else None,
                self.count("modifier", "Other modifier", range(-MOST_FREE, MOST_FREE + 1)),
            ),
        ]

    def _result(self, ruling: Ruling[TableAnswer], roll: int | None) -> Node:
        if (result := ruling.answer.result) is None:
            return None
        return section(".card.result.neither", data_key=f"result {roll}", data_reveal=True)[
            div(".headline")[span(".code")[code(result)]], reasons(ruling), self.onward()
        ]
