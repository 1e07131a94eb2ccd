"""The player aid, on the screen and for paper."""

from htpy import Node, p, span

from assistant.games import find_teaching
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, columns, group
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.learn.entries import figures_table
from assistant.ui.views.learn.printouts import aid_page


class AidPage(Part[StateT]):
    name = "aid"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._teaching = find_teaching(self.open_game.game)

    @action
    def aid(self, to_paper: bool) -> None:
        game = self.open_game.game
        page = aid_page(game.title, self._teaching.aid(self.real_context))
        self.page.print(page) if to_paper else self.page.download(f"{game.id}-aid.html", page)

    def render(self) -> Node:
        buttons = group(
            "Aid",
            button("Print the aid", do(self.aid, True), style="primary"),
            button("Save the aid", do(self.aid, False)),
        )
        cards = [
            card(
                "A player aid",
                p(".hint")["It prints on two pages, with your own charts and this game's options."],
                buttons,
            ),
            *(
                card(
                    each.title,
                    figures_table(each.figures),
                    p(".hint")[each.remark] if each.remark else None,
                    aside=span(".rule")[each.rule] if each.rule else None,
                )
                for each in self._teaching.aid(self.real_context)
            ),
        ]
        third = -(-len(cards) // 3)
        return columns(*(cards[at : at + third] for at in range(0, len(cards), third)))
