"""The Learn view: the drills, the reference and the printable aid."""

from collections.abc import Callable

from htpy import Node, div, p, span

from assistant.games import find_teaching
from assistant.ui.learn.drills_page import DrillsPage
from assistant.ui.learn.entries import figures_table
from assistant.ui.learn.printouts import aid_page
from assistant.ui.parts import card, columns, group, key, tabs
from assistant.ui.sitting import StateT
from assistant.ui.view import Page, View, action, do


class LearnView(View[StateT]):
    name = "learn"
    title = "Learn"
    icon = "M12 6c-2-1.5-5-2-9-1.500v14c4-.5 7 0 9 1.500 2-1.500 5-2 9-1.500v-14c-4-.5-7 0-9 1.500v14"
    is_secondary = True

    def __init__(self, page: Page[StateT], first_game: Callable[[], Node] = lambda: None) -> None:
        """`first_game` draws the key to the guided game, if there is one."""
        super().__init__(page)
        self._teaching, self._first_game = find_teaching(self.sitting.game.id), first_game
        self._drills, self._tab = DrillsPage(page), "Drills"

    @action
    def use(self, tab: str) -> None:
        self._tab = tab

    @action
    def aid(self, to_paper: bool) -> None:
        game = self.sitting.game
        page = aid_page(game.title, self._teaching.aid(self.table))
        self.page.print(page) if to_paper else self.page.download(f"{game.id}-aid.html", page)

    def render(self) -> Node:
        pages = {"Drills": self._drills_page, "Rules": self.page.parts["why"].render, "Aid": self._aid_page}
        return [
            tabs("Learn pages", pages, self._tab, lambda tab: do(self.use, tab)),
            div(data_key=self._tab)[pages[self._tab]()],
        ]

    def _drills_page(self) -> Node:
        drill, *others = self._drills.cards()
        return columns([self._first_game(), drill], *others)

    def _aid_page(self) -> Node:
        keys = group(
            "Aid",
            key("Print the aid", do(self.aid, True), style="primary"),
            key("Save the aid", do(self.aid, False)),
        )
        cards = [
            card(
                "A player aid",
                p(".hint")["It prints on two pages, with your own charts and this table's options."],
                keys,
            ),
            *(
                card(
                    each.title,
                    figures_table(each.figures),
                    p(".hint")[each.remark] if each.remark else None,
                    aside=span(".rule")[each.rule] if each.rule else None,
                )
                for each in self._teaching.aid(self.table)
            ),
        ]
        third = -(-len(cards) // 3)
        return columns(*(cards[at : at + third] for at in range(0, len(cards), third)))
