"""The player aid, on the screen and for paper."""

from htpy import Node, p, span

from assistant.games import find_teaching
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, columns, group
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part
from assistant.ui.views.learn.entries import figures_table
from assistant.ui.views.learn.printouts import aid_page
from assistant.wargame.teaching import Teaching


class AidPage(Part[StateT]):
    name = "aid"

    @property
    def _teaching(self) -> Teaching:
        return find_teaching(self.game_as_played)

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
                p(".hint")[self._teaching.about_aid],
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
