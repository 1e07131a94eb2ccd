"""Calling a function again whenever one of its controls changes."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any

from ipywidgets import HTML, Box, Layout, ValueWidget, Widget, interactive

from assistant.core.errors import BadInput


def problem(error: BadInput) -> str:
    return f'<p style="color:var(--jp-error-color1,#9c1c14)"><b>{escape(str(error))}</b></p>'


class Controls:
    """A set of controls, each given as a list, a (least, most) pair, a bool or a widget."""

    def __init__(self, given: Mapping[str, Any], show: Callable[..., str]) -> None:
        """Calls `show` with the controls' values at each change, and puts its HTML under the picture."""
        self._show, self._widgets = show, {name: _control(name, each) for name, each in given.items()}
        self.box = Box(list(self._widgets.values()), layout=Layout(flex_flow="row wrap"))
        self.caption = HTML()
        for widget in self._widgets.values():
            widget.observe(lambda change: self.update(), "value")

    def update(self) -> None:
        try:
            self.caption.value = self._show(**{name: widget.value for name, widget in self._widgets.items()})
        except BadInput as error:
            self.caption.value = problem(error)


def _control(name: str, given: Any) -> Widget:
    widget = given if isinstance(given, ValueWidget) else interactive.widget_from_abbrev(given)
    if widget is None:
        raise BadInput(name, "must be a list, a (least, most) pair, a bool or a widget")
    widget.description = widget.description or name.replace("_", " ")
    widget.style.description_width = "initial"
    return widget
