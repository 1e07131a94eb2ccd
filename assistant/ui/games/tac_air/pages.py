"""A view with a page for each of its calculators that the options offer."""

from collections.abc import Sequence

from assistant.games.tac_air.state import State
from assistant.ui.games.tac_air.facts_form import FactsForm
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page


class FormsView(PagedView[State]):
    def __init__(self, page: Page[State], forms: Sequence[FactsForm]) -> None:
        self._forms = {form.title: form for form in forms}
        super().__init__(page, self._forms)

    def is_offered(self, tab: str) -> bool:
        return self._forms[tab].is_offered
