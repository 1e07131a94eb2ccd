"""The player aid, on the screen and for paper."""

from htpy import Node, p, span

from assistant.games import find_teaching
from assistant.ui.learn.entries import figures_table
from assistant.ui.learn.printouts import aid_page
from assistant.ui.parts import card, columns, group, key
from assistant.ui.sitting import StateT
from assistant.ui.view import Page, Part, action, do


class AidPage(Part[StateT]):
    name = "aid"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._teaching = find_teaching(self.sitting.game.id)

    @action
    def aid(self, to_paper: bool) -> None:
        game = self.sitting.game
        page = aid_page(game.title, self._teaching.aid(self.table))
        self.page.print(page) if to_paper else self.page.download(f"{game.id}-aid.html", page)

    def render(self) -> Node:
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
