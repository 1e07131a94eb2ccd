"""The pieces that a dashboard is made of: each draws itself as HTML and has actions that taps call."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, ParamSpec, Protocol, TypeVar

from htpy import Node, div, form, input, label, p, span, textarea
from panel.viewable import Viewable

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.files import Progress
from assistant.core.hexes import Hex, hex_number
from assistant.core.words import capital
from assistant.games.game import Table
from assistant.ui.sitting import Sitting, StateT
from assistant.ui.work import Work

P = ParamSpec("P")
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., None])
Action = dict[str, str]  # the attribute that makes an element call an action

LONGEST_TYPED = 5000


def action(method: F) -> F:
    """Marks a method as one that the browser may call."""
    method.is_action = True  # type: ignore[attr-defined]
    return method


def do(method: Callable[P, None], *args: P.args, **kwargs: P.kwargs) -> Action:
    return choose(method, *args)


def choose(method: Callable[..., None], *args: object) -> Action:
    """Like `do`, for a control that adds the last arguments itself."""
    return call(method.__self__.name, method.__name__, *args)  # type: ignore[attr-defined]


def call(part: str, method: str, *args: object) -> Action:
    """By name, for a part that the caller does not hold."""
    return {"data-do": json.dumps([part, method, *args])}


class Slotted(Protocol):
    """Widgets that show in a slot of the page."""

    pane: Viewable

    def renew(self) -> None:
        """Makes them again, for a page that has loaded again."""


@dataclass
class Page(Generic[StateT]):
    """What the parts of one dashboard share."""

    sitting: Sitting[StateT]
    download: Callable[[str, str | bytes], None]
    print: Callable[[str], None]  # a whole HTML document
    receive: Callable[[dict[str, Any]], None]  # for a widget, to call an action as a tap does
    in_notebook: bool
    query: Mapping[str, str]  # of the address that the page was opened with
    view: str = ""
    parts: dict[str, "Part[StateT]"] = field(default_factory=dict)
    problem: tuple[str, str] | None = None  # the form that it belongs to, and the sentence
    busy_with: Work | None = None

    def work(self, title: str, job: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        """Runs `job` behind a progress bar, and then `done` as an action, with what it returned."""
        if self.busy_with:
            raise BadInput("", f"wait for this to finish: {self.busy_with.title}")
        self.busy_with = Work(title, job, done)


class Part(Generic[StateT]):
    name: str

    def __init__(self, page: Page[StateT]) -> None:
        self.page, self.sitting = page, page.sitting
        self._typed: dict[str, str] = {}
        self._revisions: dict[str, int] = {}
        page.parts[self.name] = self

    @property
    def state(self) -> StateT:
        return self.sitting.state

    @property
    def table(self) -> Table[Any]:
        return self.sitting.table

    def render(self) -> Node:
        raise NotImplementedError

    def catch_up(self) -> None:
        """Called before drawing, to drop whatever an undo or another game has made stale."""

    def leave_game(self) -> None:
        """Called when another game is opened, to drop whatever belonged to the last."""

    def leave_board(self) -> None:
        """Called when the game's other map comes into view."""
        self.leave_game()

    def overlay(self) -> Node:
        """A dialog to show over whichever view is open."""
        return None

    def slots(self) -> Iterator[tuple[str, Slotted]]:
        """What its slots show, by slot name."""
        return iter(())

    @action
    def show(self, view: str) -> None:
        self.page.view, self.sitting.message = view, None
        if isinstance(part := self.page.parts.get(view), View):
            part.arrive()

    @action
    def type(self, name: str, text: str) -> None:
        self._typed[name] = text

    def typed(self, name: str) -> str:
        text = self._typed.get(name, "")
        if len(text) > LONGEST_TYPED:
            raise BadInput(name, f"the limit is {LONGEST_TYPED} characters")
        return text.strip()

    def searched(self, name: str) -> str:
        """A search box, which is read while drawing and so may not refuse."""
        return self._typed.get(name, "").strip()

    def typed_number(self, name: str) -> int:
        """As it is printed or typed: 7, (7), +7, or with any kind of minus sign."""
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

    def typed_hex(self, name: str) -> Hex:
        with in_field("hex"):
            return self.table.board.grid.read(self.typed(name))

    def typed_hexes(self, name: str, on_any_board: bool = False) -> list[Hex]:
        with in_field("hex"):
            typed = re.split(r"[\s,;.]+", self.typed(name).strip(",;. "))
            tables = (self.table.at(hex_number(each)) if on_any_board else self.table for each in typed)
            return [table.board.grid.read(each) for table, each in zip(tables, typed, strict=True)]

    def is_typed(self, name: str, hex: Hex | None) -> bool:
        """Whether the field names that hex, or is empty for None."""
        return self.typed(name).lstrip("0") == (hex or "").lstrip("0")

    def fill(self, name: str, value: object = None) -> None:
        """Sets a field, or empties it."""
        self._typed[name] = "" if value is None else str(value)
        self._revisions[name] = self._revisions.get(name, 0) + 1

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
        return label(".field.short" if digits else ".field", data_key=name)[span[caption], box]

    def text_box(self, name: str, caption: str, longest: int) -> Node:
        """For several lines, which are read with `lines`."""
        text = self.lines(name)
        box = textarea(self._typing(name, longest), value=text, rows=4, spellcheck="false")[text]
        return label(".field.wide", data_key=name)[span[caption], box]

    def lines(self, name: str) -> str:
        return self._typed.get(name, "")

    def _typing(self, name: str, longest: int) -> dict[str, str | int]:
        revision = self._revisions.get(name, 0)
        return {
            "data-type": choose(self.type, name)["data-do"],
            "data-revision": revision,
            "data-longest": longest + 1,
        }

    def form(self, name: str, submit: Action | None, *children: Node) -> Node:
        """Controls whose mistakes are told beside them. Enter calls `submit`."""
        name = f"{self.name}.{name}"
        problem = self.page.problem
        return form(submit or {}, data_form=name, data_key=name)[
            div(".controls")[children],
            p(".problem", role="alert", data_reveal=True)[problem[1]]
            if problem and problem[0] == name
            else None,
        ]


class View(Part[StateT]):
    """A part that fills the page. One with an icon has a tab."""

    title: ClassVar[str]
    icon: ClassVar[str] = ""  # an SVG path on a 24-unit square
    is_secondary: ClassVar[bool] = False  # on a phone, its tab is under More

    def arrive(self) -> None:
        """Called as it comes into view."""

    @property
    def open_page(self) -> str:
        """Which of its pages or tools is open. It is kept in the address, to outlast a restart."""
        return ""

    def turn_to(self, page: str) -> None:
        """Opens that one, if it has it."""


def sentence(error: BadInput) -> str:
    """For the screen, where a field is known by its last name and not by its path."""
    name = re.sub(r"\[\d+\]", "", error.field).rpartition(".")[2].replace("_", " ")
    text = capital(f"{name}: {error.problem}" if name else error.problem)
    return text if text.endswith((".", "?", "?)")) else text + "."
