"""A component: a piece of a page that draws itself as HTML, and keeps the text typed into its fields."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar

from htpy import Node, div, form, input, label, p, span, textarea

from assistant.core.errors import BadInput, quote
from assistant.core.files import ReportProgress
from assistant.core.words import capital
from assistant.ui.framework.actions import Action, action, choose
from assistant.ui.framework.lifetimes import TYPED, Lifetime, Memory
from assistant.ui.framework.markup import tag
from assistant.ui.framework.plots import Plotter
from assistant.ui.framework.screen import Receiver, Screen
from assistant.ui.framework.work import Runner, Work

T = TypeVar("T")

LONGEST_TYPED = 5000


@dataclass(kw_only=True)
class Window:
    """What the components in one browser tab share."""

    screen: Screen
    plot: Plotter
    runner: Runner
    receive: Receiver  # lets a map pane call an action, as a tap does
    in_notebook: bool
    query: Mapping[str, str]  # the query of the address that the page was opened with
    view: str = ""  # the name of the open view
    parts: dict[str, Any] = field(default_factory=dict)  # every component, by name
    problem: tuple[str, str] | None = None  # the name of a form, and what is wrong in it
    busy_with: Work[Any] | None = None
    after_work: Callable[[Any], None] | None = None  # the action that takes the result of `busy_with`
    memory: Memory = field(default_factory=Memory)

    def download(self, name: str, content: str | bytes) -> None:
        """Has the browser save a file."""
        self.screen.download(name, content)

    def print(self, document: str) -> None:
        """Has the browser print a whole HTML document."""
        self.screen.print(document)

    def work(self, title: str, job: Callable[[ReportProgress], T], done: Callable[[T], None]) -> None:
        """Runs `job` behind a progress bar, and then `done` as an action, with what it returned."""
        if self.busy_with:
            raise BadInput("", f"wait for this to finish, or cancel it: {self.busy_with.title}")
        work = Work(title, job, self.runner)
        if not work.is_cancelled:  # as it can be already, if the runner runs it to its end at once
            self.busy_with, self.after_work = work, done


class Component:
    """A piece of a page. A tap finds it by its `name`, which no other on the page has."""

    name: str
    typing_lasts: ClassVar[Lifetime] = "page"  # how long the text in its fields is kept
    shows_secrets: ClassVar[bool] = False  # whether what is entered in it is a secret, shown with no cover

    def __init__(self, page: Window) -> None:
        self.page = page
        self._revisions: dict[str, int] = {}
        page.parts[self.name] = self

    @property
    def _typed(self) -> dict[str, str]:
        typed: dict[str, str] = self.page.memory.values(self.typing_lasts).setdefault((self.name, TYPED), {})
        return typed

    def render(self) -> Node:
        """Returns the component's HTML."""
        raise NotImplementedError

    def overlay(self) -> Node:
        """Returns a dialog to show over whichever view is open, or None."""
        return None

    @action
    def type(self, name: str, text: str) -> None:
        self._typed[name] = text

    def typed(self, name: str) -> str:
        text = self._typed.get(name, "")
        if len(text) > LONGEST_TYPED:
            raise BadInput(name, f"the limit is {LONGEST_TYPED} characters")
        return text.strip()

    def searched(self, name: str) -> str:
        """Returns a search box's text. It is read while drawing, so it is never refused as too long."""
        return self._typed.get(name, "").strip()

    def typed_number(self, name: str) -> int:
        """Reads a field as a whole number: 7, (7), +7, or with any kind of minus sign."""
        text = self.typed(name)
        if not text:
            raise BadInput(name, "enter a number")
        found = re.fullmatch(r"\(?\s*([-+−–]?)\s*([0-9]{1,9})\s*\)?", text)
        if not found:
            raise BadInput(name, f"must be a whole number, not {quote(text)}")
        return int(found[2]) if found[1] in ("", "+") else -int(found[2])

    def typed_letter(self, name: str) -> str:
        letter = self.typed(name).upper()
        if not (len(letter) == 1 and letter.isascii() and letter.isalpha()):
            raise BadInput(name, f"enter one letter, not {quote(letter)}")
        return letter

    def fill(self, name: str, value: object = None) -> None:
        """Sets a field, or empties it."""
        self._typed[name] = "" if value is None else str(value)
        self._revisions[name] = self._revisions.get(name, 0) + 1

    def fill_stored(self, name: str, value: object) -> None:
        """Sets a field to a stored value if that is new or has changed, and otherwise keeps what is typed.

        Call it while drawing the field, which then follows an undo or another device's change.
        """
        seen = self.page.memory.values(self.typing_lasts).setdefault((self, "stored"), {})
        if name not in seen or seen[name] != value:
            seen[name] = value
            self.fill(name, value)

    def field(
        self, name: str, caption: str, *, digits: bool = False, hint: str = "", focus: bool = False
    ) -> Node:
        box = input(
            self._typing(name, LONGEST_TYPED),
            type="text",
            value=self._typed.get(name, ""),
            inputmode="decimal" if digits else None,
            placeholder=hint or None,
            autocomplete="off",
            autofocus=focus,
        )
        return tag(label, ".field.short" if digits else ".field", data_key=name)[span[caption], box]

    def text_box(self, name: str, caption: str, longest: int) -> Node:
        """Draws a field for several lines of text, which `lines` returns."""
        text = self.lines(name)
        box = textarea(self._typing(name, longest), value=text, rows=4, spellcheck="false")[text]
        return label(".field.wide", data_key=name)[span[caption], box]

    def lines(self, name: str) -> str:
        return self._typed.get(name, "")

    def _typing(self, name: str, longest: int) -> dict[str, str | int]:
        revision = self._revisions.get(name, 0) + self.page.memory.generation(self.typing_lasts)
        return {
            "data-type": choose(self.type, name)["data-do"],
            "data-revision": revision,
            "data-longest": longest + 1,
        }

    def form(self, name: str, submit: Action | None, *children: Node) -> Node:
        """Groups controls, so that a mistake in one is told beside them. Enter calls `submit`."""
        name = f"{self.name}.{name}"
        problem = self.page.problem
        return form(submit or {}, data_form=name, data_key=name)[
            tag(div, ".controls")[children],
            p(".problem", role="alert", data_reveal=True)[problem[1]]
            if problem and problem[0] == name
            else None,
        ]


def sentence(error: BadInput) -> str:
    """Returns the error as a sentence for the screen, with the field's own name in place of its path."""
    name = re.sub(r"\[\d+\]", "", error.field).rpartition(".")[2].replace("_", " ")
    text = capital(f"{name}: {error.problem}" if name else error.problem)
    return text if text.endswith((".", "?", "?)")) else text + "."
