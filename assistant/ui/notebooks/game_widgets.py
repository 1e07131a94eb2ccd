"""The combat calculator, the map and the score as Panel widgets, each with a `value` to observe."""

from contextlib import suppress
from typing import Any, NamedTuple, cast

import panel as pn
import param
from panel.custom import PyComponent
from panel.viewable import Viewable
from panel.widgets import WidgetBase

from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.store.asking import explained
from assistant.ui.adapters.widgets import Widgets
from assistant.ui.framework.tabs import MAP, SCORE, Tab
from assistant.ui.map.picking_map import PickingMap
from assistant.ui.notebooks.lone_view import Builder, LoneView, Subject
from assistant.ui.play.attack_roll import AttackRoll


class Attack(NamedTuple):
    """An attack in the calculator: the name and the fields of its question, and its ruling."""

    question: str
    given: dict[str, Any]
    ruling: Ruling[Any]


class _ViewWidget(PyComponent, WidgetBase):
    """Shows a lone view, and keeps `value` in step with it."""

    value: Any = param.Parameter(constant=True)

    def __init__(self, subject: Subject, tab: Tab, builder: Builder, has_undo: bool = False) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if pn.state.curdoc and pn.state.curdoc.session_context:
            pn.extension("ipywidgets")
        else:
            pn.extension(inline=True)  # otherwise a notebook fetches Panel's scripts from the internet
        self._adapters = Widgets(subject.spec.styles, in_notebook=True, has_photo=False)
        self._lone = LoneView(subject, self._adapters, tab, builder, has_undo)
        self._lone.drawn = self._follow

    def _read(self) -> Any:
        """Returns the value that the view now shows."""
        raise NotImplementedError

    def _follow(self) -> None:
        if (value := self._read()) != self.value:
            with param.edit_constant(self):
                self.value = value

    def __panel__(self) -> Viewable:
        return self._adapters.screen


class CombatCalculator(_ViewWidget):
    """The dashboard's form for an attack. Its `value` is an `Attack`, or None until the form holds one."""

    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, *next(iter(subject.spec.builders.items())))
        self._forms = {form.title: form for _, form in self._lone.page.find(AttackRoll)}
        for form in self._forms.values():
            if form.is_rolled:  # it shows the game's last attack
                form.clear()
                self._lone.draw()

    def _read(self) -> Attack | None:
        shown = self._forms[self._lone.view.open_page].shown
        with suppress(BadInput):  # the form says what is wrong
            if question := shown.question():
                context = shown.context
                ruling = explained(question.ask(context), self._lone.spec.game, context.options.as_json())
                return Attack(question.name, question.as_json(), ruling)
        return None


class GameMap(_ViewWidget):
    """The board and its counters. Its `value` is the number of the hex that was last tapped, or None."""

    value: Any = param.Parameter(constant=False)

    def __init__(self, subject: Subject) -> None:
        if not (spec := subject.spec.map):
            raise BadInput("game", f"{subject.spec.game.title} has no map")
        super().__init__(subject, MAP, lambda page: PickingMap(page, spec))
        self._pick = cast(PickingMap, self._lone.view).pick
        self.param.watch(self._go_to, "value")

    def _read(self) -> str | None:
        return self._pick.hex

    def __setattr__(self, name: str, given: Any) -> None:
        """Refuses a `value` that is no hex of the game, before any observer hears of it."""
        if name == "value" and given is not None:
            given = self._lone.context.at(str(given).strip().zfill(4)).board.grid.read(given, "value")
        super().__setattr__(name, given)

    def _go_to(self, change: Any) -> None:
        if change.new != self._pick.hex:
            self._pick.go_to(change.new)
            self._lone.draw()


class Score(_ViewWidget):
    """The dashboard's Score view. Its `value` is the points, or None until they are counted."""

    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, SCORE, subject.spec.builders[SCORE], has_undo=True)
        self._follow()

    def _read(self) -> int | None:
        lone = self._lone
        return lone.spec.chronicle.standing(lone.state, lone.context).points
