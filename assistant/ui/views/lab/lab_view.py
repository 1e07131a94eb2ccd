"""The Lab view: an attack form, and beside it a page for each study."""

from contextlib import suppress
from typing import Any

from htpy import Node, div

from assistant.core.charts import MissingChart
from assistant.core.errors import BadInput
from assistant.core.ruling import Question
from assistant.ui.framework.actions import action
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import chart_offer, columns, verdict
from assistant.ui.framework.tabs import LAB
from assistant.ui.play.open_game import StateT
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page, Part
from assistant.ui.views.lab.compare import Compare
from assistant.ui.views.lab.page import LabPage
from assistant.ui.views.lab.rules_choice import RulesChoice
from assistant.ui.views.lab.sweep import Sweep
from assistant.wargame.game import Context


class LabView(PagedView[StateT]):
    """The base of each game's Lab view, whose subclass supplies the attack form."""

    tab = LAB

    def __init__(
        self, page: Page[StateT], *more: LabPage[StateT], forecast: Part[StateT] | None = None
    ) -> None:
        pages = [Compare(page, self.describe), Sweep(page), *more]
        self._studies = {each.title: each for each in pages}
        super().__init__(page, {**self._studies, **({"Forecast": forecast} if forecast else {})})
        self._rules, self._reveals = page.part(RulesChoice), False

    def attack(self) -> Question | None:
        """Returns the lab's `prospect` question, or None while the form is unfinished."""
        raise NotImplementedError

    def describe(self, attack: Any, context: Context[Any]) -> str:
        """Returns one line about an attack, to tell it from the other pinned attacks."""
        raise NotImplementedError

    def editor(self) -> Node:
        raise NotImplementedError

    def assumptions(self) -> Node:
        """Draws what the figures assume where a player has a choice."""
        raise NotImplementedError

    @action
    def use(self, tab: str) -> None:
        """Opens a study, and scrolls to it if the form is finished: on a phone it is below the form."""
        super().use(tab)
        self._reveals = False
        with suppress(BadInput):
            self._reveals = self.attack() is not None

    def under_tabs(self, tab: str) -> Node:
        if tab not in self._studies:  # the forecast has no use for the attack form
            return self._pages[tab].render()
        cards: Node
        try:
            headline, cards = self._studies[tab].draw(self.attack())
        except MissingChart as error:
            headline, cards = verdict("?", sentence(error), style="waiting"), chart_offer(error.chart)
        except BadInput as error:
            headline, cards = verdict("✕", sentence(error), style="bad"), None
        study = div(".column", data_key=tab, data_reveal=self._reveals)[self._rules.render(), cards]
        return [headline, div(".lab")[columns(self.editor(), study, self.assumptions())]]
