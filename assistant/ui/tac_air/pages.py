"""A view with a page for each of its calculators."""

from collections.abc import Sequence

from htpy import Node, div

from assistant.games.tac_air.state import State
from assistant.ui.parts import tabs
from assistant.ui.tac_air.calculator import Form
from assistant.ui.view import Page, View, action, do


class PagedView(View[State]):
    def __init__(self, page: Page[State], forms: Sequence[Form]) -> None:
        super().__init__(page)
        self._forms, self._tab = forms, forms[0].title

    @action
    def use(self, tab: str) -> None:
        self._tab = tab
        self.show(self.name)

    def render(self) -> Node:
        forms = {form.title: form for form in self._forms if form.is_offered}
        form = forms.get(self._tab) or self._forms[0]
        pages = tabs(f"{self.title} pages", forms, form.title, lambda tab: do(self.use, tab))
        return [div(".pages")[pages] if len(forms) > 1 else None, div(data_key=form.name)[form.render()]]
