"""Spreadsheets of cities, counters and terrain. A chart's sheet goes in beside its grid, in Charts."""

from htpy import Node, b, div, li, p, ul

from assistant.core.words import capital, listed
from assistant.importers.sheets.kinds import ListKind, kinds_of, reader
from assistant.importers.sheets.values import shown
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, columns, switch
from assistant.ui.framework.tabs import CHARTS
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.my_copy.sheet_intake import SheetIntake, Subject

_ESTIMATES = (
    "An empty cell changes nothing. Our estimates stand in a column that is never read: "
    "copy one across to confirm it."
)
_HINTS: dict[ListKind, str] = {
    "cities": f"The template lists the board's cities. {_ESTIMATES}",
    "counters": (
        "The template lists the counters that you have. Importing it never adds a counter twice, and "
        "never removes one."
    ),
    "terrain": f"The template lists every hex. {_ESTIMATES}",
}


class SheetsPage(Part[StateT]):
    name = "sheets"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._kinds = kinds_of(self.open_game.game)
        self._kind: ListKind = next(iter(self._kinds), "cities")
        self._intake = SheetIntake(page, "list sheet", self._subject)

    def _subject(self) -> Subject:
        game, user_data = self.open_game.game, self.user_data
        kind = reader(game, self._kind)
        return Subject(
            f"{game.id}-{self._kind}",
            capital(self._kind),
            lambda: kind.template(game, user_data),
            lambda sheets: kind.propose(game, user_data, sheets),
        )

    @action
    def use(self, kind: ListKind) -> None:
        if kind in self._kinds and kind != self._kind:
            self._kind = kind
            self._intake.start_over()

    def render(self) -> Node:
        if not self._kinds:
            return div(".narrow")[self._charts()]
        choices = {kind: capital(kind) for kind in self._kinds}
        start = card(
            "Start from a template",
            switch("The sheet holds", choices, self._kind, lambda kind: do(self.use, kind)),
            ul(".headings")[(li[b[heading], f" {about}"] for heading, about in self._columns().items())],
            self._intake.templates(),
            p(".hint")[_HINTS[self._kind]],
        )
        bring = card(
            f"Bring in your {self._kind}",
            self._intake.entrances(),
            self._intake.undo_button(),
            p(".hint")[
                "You see what would change before anything is saved.",
                " What you import is used in your own games, but not in this practice game."
                if self.open_game.is_practice
                else None,
            ],
        )
        return columns(start, bring, [self._intake.render(), self._charts()])

    def _columns(self) -> dict[str, str]:
        legends, hexes = self.open_game.game.legends.values(), self.context.board.grid.hexes
        terrain = dict.fromkeys(shown(word) for legend in legends for word in legend.terrain)
        crossings = dict.fromkeys(shown(word) for legend in legends for word in legend.crossings)
        hex = f"as printed, such as {hexes[len(hexes) // 3]}"
        match self._kind:
            case "cities":
                return {
                    "name": "a city's name, whether or not it is on the board yet",
                    "hex": hex,
                    "vp": "the city's victory points; leave it empty if you do not know them",
                }
            case "terrain":
                return {
                    "hex": hex,
                    "terrain": f"{listed(terrain, 'or')}; join several with +",
                    "to": "a neighbouring hex, if the row is about the hexside between the two",
                    "road": "yes or no",
                    "across": listed([*crossings, "none"], "or"),
                }
        counter_list = self.open_game.game.counter_list
        return dict(counter_list.hints) if counter_list else {}

    def _charts(self) -> Node:
        if not self.open_game.game.charts:
            return None
        return card(
            "Charts",
            p(".hint")[
                "Charts are imported in the Charts view. Open one there to get its template, load a "
                "file or paste its cells."
            ],
            button("Go to the charts", CHARTS.link, style="wide"),
        )
