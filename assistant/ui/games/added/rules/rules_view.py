"""The Rules view, and its page for the rules file as a whole."""

from htpy import Node, a, div, p, small

from assistant.core.errors import BadInput
from assistant.games.added.reading import LARGEST, TOO_LARGE, text_of
from assistant.games.added.state import State
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, file_button, fold
from assistant.ui.framework.tabs import GAMES
from assistant.ui.framework.transfers import Upload
from assistant.ui.games.added.rules.changed_rules import ChangedRules
from assistant.ui.games.added.rules.other_grid import OtherGrid
from assistant.ui.games.added.rules.pages import ResultsPage, RulesPage, TurnPage
from assistant.ui.games.added.rules.rules_file import RulesFile
from assistant.ui.games.added.rules.sections import pages_of
from assistant.ui.games.added.rules.table_pages import CombatPage, TablesPage
from assistant.ui.games.added.tabs import RULES
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page
from assistant.ui.specs import FIRST_GAME


class FilePage(RulesPage):
    @action
    def export(self) -> None:
        self.page.download(f"{self.open_game.game.id}.toml", self.file.text)

    @action
    def replace(self, upload: Upload) -> None:
        self.seat.check_is_host()
        with upload.importing(BadInput("", TOO_LARGE)) as path:
            self.file.replace(text_of(path.read_bytes()), f"Replaced: the rules, from {upload.name}")

    @action
    def remove(self) -> None:
        self.seat.check_is_host()
        self.user_data.shelf.remove(self.open_game.game.id)

    def render(self) -> Node:
        export = button("Export the rules file", do(self.export))
        hint = p(".hint")["It is plain text, which any editor can change, and which you can pass on."]
        if not self.file.may_change:
            return [super().render(), card("The rules file", hint, export)]
        chooser = file_button("Replace it from an edited file", choose(self.replace), LARGEST)
        removing = fold(
            "Remove this game",
            p["It leaves the list of games. Its saved games, map and counters are kept, and return with it."],
            button(f"Remove {self.file.rules.title}", do(self.remove), style="danger"),
        )
        return [
            super().render(),
            card("The rules file", hint, export, self.form("file", None, chooser), removing),
        ]


_SPECIAL = {
    "Combat": CombatPage,
    "Results": ResultsPage,
    "Turn": TurnPage,
    "Tables": TablesPage,
    "File": FilePage,
}


class RulesView(PagedView[State]):
    tab = RULES

    def __init__(self, page: Page[State]) -> None:
        titles = pages_of(page.open_game.state.rules)
        super().__init__(page, {title: _SPECIAL.get(title, RulesPage)(page, title) for title in titles})
        self._file = page.part(RulesFile)

    @action
    def put_back(self) -> None:
        self.seat.check_is_host()
        shelf = self.user_data.shelf
        if text := shelf.removed().get(self.open_game.game.id):
            self.notices.say(f"{shelf.add(text).title} is back in the list of games")

    def render(self) -> Node:
        if self.user_data.shelf.text(self.open_game.game.id):
            return div(".rules-view")[super().render()]
        back = button("Put it back", do(self.put_back)) if self._file.may_change else None
        others = (
            None
            if self.page.in_notebook
            else a(".button.primary", href=f"?game={FIRST_GAME}&view={GAMES.name}")["Choose another game"]
        )
        return div(".narrow")[card(f"{self.open_game.game.title} is removed", back, others)]

    def under_tabs(self, tab: str) -> Node:
        file, top = self._file, None
        if not file.may_change:
            top = p(".hint")[
                "Only the host can change the rules."
                if not self.seat.visitor.is_host
                else f"Nothing can be changed here: {self.open_game.refusal}."
            ]
        grids = self.page.part(OtherGrid).render() if tab in ("Map", "File") else None
        undo = None
        if file.may_change and (told := file.last_change):
            undo = div(".option.last-change")[
                small(role="status")[told], button("Take it back", do(file.take_back))
            ]
        return [
            self.page.part(ChangedRules).render(),
            div(".narrow", data_key=tab)[top, grids, self._pages[tab].render()],
            undo,
        ]
