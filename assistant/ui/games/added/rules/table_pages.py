"""The pages of the Rules view on which a table is brought in or mended."""

from htpy import Node, div, table, tbody, td, th, thead, tr

from assistant.core.errors import BadInput, quote
from assistant.core.words import plain
from assistant.games.added.state import State
from assistant.games.added.tables import RollTable
from assistant.games.added.writing import Fields, put
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, group
from assistant.ui.games.added.adding.table_intake import TableIntake
from assistant.ui.games.added.rules.keys import Section
from assistant.ui.games.added.rules.pages import RulesPage
from assistant.ui.play.part import Page


class _TablePage(RulesPage):
    """Shows a table's intake in place of its cards, while one is being changed."""

    is_combat = False

    def __init__(self, page: Page[State], title: str) -> None:
        super().__init__(page, title)
        self._intake = TableIntake(page, f"{self.name}, table", self.is_combat)
        self._changing: str | None = None  # the table's name, which is empty for a new one
        self._began: Fields = {}  # the table as the file had it
        self._first_dice = ""  # its dice, or the first side's

    def _path(self, name: str) -> tuple[str, ...]:
        return ("combat",) if self.is_combat else ("tables", name)

    def _written(self, name: str) -> Fields:
        fields = self.file.fields()
        found: Fields = fields["combat"] if self.is_combat else fields.get("tables", {}).get(name, {})
        return found

    @action
    def begin(self, name: str) -> None:
        self.seat.check_is_host()
        self._changing, self._began = name, self._written(name)
        self.fill("name")
        if not self._began:
            self._intake.begin()
            return
        read, dice = RollTable.read(self._began["table"]), self._began["dice"]
        self._first_dice = next(iter(dice.values())) if isinstance(dice, dict) else dice
        self._intake.begin(
            [("roll", *read.columns), *read.written], self._first_dice, self._began.get("method", "odds")
        )

    @action
    def cancel(self) -> None:
        self._changing = None

    @action
    def keep(self) -> None:
        fields, name = self.file.fields(), self._changing or " ".join(self.typed("name").split())
        if not name:
            raise BadInput("", "give the table a name")
        if not self._began and plain(name) in map(plain, self.file.rules.tables):
            raise BadInput("", f"you have a table {quote(name)} already")
        if self._written(name).get("table") != self._began.get("table"):
            raise BadInput("", "this table has been changed elsewhere. Cancel, and open it again")
        given = self._intake.checked()
        if self._began and given["dice"] == self._first_dice:
            del given["dice"]  # so each side keeps its own
        if given.get("method") == self._began.get("method", "odds"):
            del given["method"]
        for key, value in given.items():
            put(fields, (*self._path(name), key), value)
        self.file.change(fields, f"{'Changed' if self._began else 'Added'}: the {name} table")
        self._changing = None

    def render(self) -> Node:
        if self._changing is None or not self.file.may_change:
            return super().render()
        buttons = button("Cancel", do(self.cancel)), button("Keep the table", do(self.keep), style="primary")
        return card(
            f"The {self._changing or 'new'} table",
            None if self._changing else div(".controls")[self.field("name", "Name", hint="weather")],
            self._intake.render(),
            self.form("keep", None, group("Keep", buttons)),
        )


class CombatPage(_TablePage):
    is_combat = True

    def card(self, section: Section, entries: list[Fields]) -> Node:
        read = self.file.rules.combat.table
        head = tr[(th(scope="col")[each] for each in ("Roll", *read.columns))]
        rows = (tr[th(scope="row")[roll], (td[each] for each in cells)] for roll, *cells in read.written)
        drawn = div(".slides.wide", tabindex=0)[table(".chart")[thead[head], tbody[rows]]]
        change = button("Change the table", do(self.begin, "combat")) if self.file.may_change else None
        return [super().card(section, entries), card("The combat table", drawn, change)]


class TablesPage(_TablePage):
    def more_buttons(self, section: Section, entries: list[Fields], at: int) -> Node:
        name = section.called(entries[at])
        return button("Cells", do(self.begin, name), name=f"Change the cells of {name}")

    def adding(self, section: Section, entries: list[Fields]) -> Node:
        return button("Add a table", do(self.begin, ""))
