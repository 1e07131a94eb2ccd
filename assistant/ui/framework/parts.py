"""The controls and cards that every view is drawn with. htpy escapes all text, so names stay text."""

import json
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, Protocol

from htpy import (
    Element,
    Node,
    b,
    details,
    dialog,
    div,
    fragment,
    h2,
    input,
    label,
    li,
    option,
    p,
    section,
    select,
    small,
    span,
    summary,
    ul,
)
from htpy import button as button_tag
from markupsafe import Markup

from assistant.core.dice import Dice
from assistant.core.reference import CITATION
from assistant.core.ruling import Ruling
from assistant.core.words import percent
from assistant.ui.framework.actions import Action
from assistant.ui.framework.markup import markup, tag
from assistant.ui.framework.tabs import CHARTS

_svg, _path = Element("svg"), Element("path")


class Cited(Protocol):
    @property
    def rule(self) -> str: ...
    @property
    def text(self) -> str: ...


@cache
def icon(path: str) -> Node:
    return Markup(_svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[_path(d=path)])


def button(
    content: Node,
    action: Action,
    *,
    style: str = "",
    name: str | None = None,
    on: bool | None = None,
    disabled: bool = False,
    repeats: bool = False,
) -> Node:
    """Draws a button. With `on` it is a toggle; `name` is what it is called when its face does not say.

    The second half of a double tap does nothing, unless the button `repeats`, as a strength or a hex does.
    """
    empty = _button_tag(tuple(action.items()), style, name, on, disabled, repeats)
    return _filled(empty, content) if isinstance(content, (str, int)) else empty[content]


@lru_cache(maxsize=4096, typed=True)  # by type, since text equals the markup that has the same characters
def _filled(empty: Element, content: str | int) -> Markup:
    return markup(empty[str(content) if isinstance(content, int) else content])


@lru_cache(maxsize=4096)
def _button_tag(
    action: tuple[tuple[str, str], ...],
    style: str,
    name: str | None,
    on: bool | None,
    disabled: bool,
    repeats: bool,
) -> Element:
    """Returns a button with no content. Most are the same at every tap, and are costly to escape."""
    return button_tag(
        dict(action),
        class_=["button", style],
        type="button",
        aria_label=name,
        aria_pressed=None if on is None else str(on).lower(),
        disabled=disabled,
        data_repeats=repeats,
    )


@lru_cache(maxsize=1024)
def _toggle_face(text: str, hint: str) -> Markup:
    return Markup(fragment[span[text], small[hint] if hint else None])


def toggle(text: str, action: Action, on: bool, hint: str = "", *, estimated: bool = False) -> Node:
    style = "toggle estimated" if estimated else "toggle"
    return button(_toggle_face(text, hint), action, style=style, name=text, on=on)


def submit(text: str, style: str = "") -> Node:
    return button_tag(class_=["button", style], type="submit")[text]


def menu(
    caption: str, choices: Mapping[Any, str], chosen: object, action: Action, *, bare: bool = False
) -> Node:
    options = (
        option(value=json.dumps(value), selected=value == chosen)[text] for value, text in choices.items()
    )
    box = select(action, aria_label=caption)[options]
    return box if bare else label(".field")[span[caption], box]


def group(name: str, *children: Node, style: str = "row") -> Node:
    return tag(div, class_=style, role="group", aria_label=name, data_key=name)[children]


def card(title: Node, *children: Node, style: str = "", aside: Node = None) -> Node:
    name = title if isinstance(title, str) else style
    heading = tag(div, ".heading")[h2[title], aside]
    return tag(section, class_=f"card {style}".strip(), data_key=name)[heading, children]


def needs_main_edition(doing: str, as_kit: bool = True) -> Node:
    """Says that the pocket edition cannot do something, such as "Reading a photo of the map"."""
    kit = " Export a kit there and open it here, under My copy, to bring in the results."
    where = " To install the main edition, ask whoever gave you this app's link for the project's README."
    need = f"{doing} needs the main edition, which runs on a computer."
    return p(".hint")[need, kit if as_kit else None, where]


def fold(title: str, *children: Node, aside: str = "", open: bool = False) -> Node:
    """Draws a folded section, for what is rarely needed. The browser remembers whether it is open."""
    rule = (
        div(".fold-rule")[span(".rule")[aside]] if CITATION.fullmatch(aside) else None
    )  # a rule number becomes a button, which cannot stand in the summary
    return tag(details, ".fold", data_key=title, open=open)[
        summary[tag(span, ".title")[title], small[aside] if aside else None],
        tag(div, ".inside")[children, rule],
    ]


def warned_roll(warning: str | None, dice: Node) -> Node:
    """Draws the dice, or if there is a warning, the warning with the dice folded away under it."""
    return [p(".finding.bad")[warning], fold("Roll anyway", dice)] if warning else dice


def sheet(title: str, close: Action, *children: Node) -> Node:
    """Draws a dialog over the view."""
    heading = div(".heading")[h2[title], button("✕", close, style="quiet", name="Close")]
    return dialog(data_dismiss=close["data-do"], data_key=title, aria_label=title)[
        div(".sheet")[heading, children]
    ]


def correction_bar(title: str, cancel: Action, save: Action | None) -> Node:
    """Draws the bar under an entry that is open again. Without `save`, it can only be read."""
    return div(".correction-bar", role="group", aria_label="Correction", data_key="correction")[
        span[b[title]],
        button("Cancel" if save else "Close", cancel),
        button("Save", save, style="primary", name="Save the correction") if save else None,
    ]


def columns(*contents: Node) -> Node:
    """Lays the contents side by side where there is room, and one under another where there is not."""
    return tag(div, ".columns")[(tag(div, ".column")[content] for content in contents)]


def verdict(figure: Node, *lines: Node, style: str = "", aside: Node = None) -> Node:
    """Draws the answer in brief, which stays in view."""
    return div(class_=["verdict", style], data_key="verdict")[
        tag(div, ".says", role="status")[
            tag(div, ".answer")[figure], tag(div, ".lines")[(div[line] for line in lines if line)]
        ],
        aside,
    ]


def cited(lines: Iterable[Cited], style: str = "") -> Node:
    items = [li[tag(span, ".rule")[line.rule], span[line.text]] for line in lines]
    return ul(class_=["cited", style])[items] if items else None


def reasons(ruling: Ruling[Any], without: Iterable[Cited] = ()) -> Node:
    shown = list(without)
    return [
        cited(step for step in ruling.steps if step not in shown),
        cited(ruling.notes, "notes"),
        chart_offers(ruling),
    ]


def chart_offers(ruling: Ruling[Any]) -> Node:
    return [chart_offer(id) for id in ruling.needs]


def chart_offer(id: str) -> Node:
    return button("Enter the missing chart", CHARTS.page(id).link, style="primary")


def switch(
    name: str, choices: Mapping[Any, str], chosen: object, tap: Callable[[Any], Action], sides: bool = False
) -> Node:
    """Draws a row of buttons, one of which is chosen. With `sides`, each takes its side's colour."""
    buttons = (
        button(text, tap(value), style=value if sides else "", on=value == chosen)
        for value, text in choices.items()
    )
    return group(name, buttons, style="row switch")


def tabs(name: str, titles: Iterable[str], chosen: str, tap: Callable[[str], Action]) -> Node:
    return group(
        name,
        (button(title, tap(title), name=f"{title} page", on=title == chosen) for title in titles),
        style="tools",
    )


def stepper(caption: str, value: int, values: range, tap: Callable[[int], Action]) -> Node:
    return group(
        caption,
        span(".caption")[caption],
        button("−", tap(value - 1), name=f"{caption}: fewer", disabled=value - 1 not in values, repeats=True),
        b(".reading")[value],
        button("+", tap(value + 1), name=f"{caption}: more", disabled=value + 1 not in values, repeats=True),
        style="row stepper",
    )


def chance_rows(chances: Mapping[str, Fraction]) -> Node:
    """Draws a bar for each chance, with its percentage and its exact fraction."""
    rows = (
        div(style=f"--share:{float(chance):.1%}")[
            span[name], small[str(chance) if 1 < chance.denominator < 10**6 else None], b[percent(chance)]
        ]
        for name, chance in chances.items()
    )
    return div(".chances")[rows]


def dice_buttons(
    name: str,
    dice: Dice,
    tap: Callable[[int | None], Action],
    rolled: int | None = None,
    under: Callable[[int], Node] = lambda face: None,
    last: Node = None,
) -> Node:
    """Draws a button for each face of the dice, and `last` or one that taps None to have them rolled."""
    faces = (
        button([span[face], under(face)], tap(face), style="die", name=f"{name} {face}", on=face == rolled)
        for face in dice.faces
    )
    roller = button("Roll for us", tap(None), style="quiet roller")
    return group(name, faces, last or (roller if rolled is None else None), style="dice")


def file_button(text: str, action: Action, largest: int) -> Node:
    """Draws a file chooser, whose action gets an `Upload`. A file over `largest` bytes is not sent."""
    return label(".button.file")[text, input(action, type="file", data_largest=largest)]
