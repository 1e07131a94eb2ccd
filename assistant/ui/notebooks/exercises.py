"""Exercises that check themselves."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from html import escape
from itertools import count
from numbers import Real
from typing import Any

from ipywidgets import HTML, Button, HBox, Layout, Text, VBox

from assistant.core.drills import Amount, Drill, OneOf, Sketch, amount
from assistant.core.errors import BadInput, quote
from assistant.core.house_rules import HouseRules
from assistant.core.ruling import Ruling
from assistant.core.words import capital, listed
from assistant.games import find_teaching
from assistant.store.asking import explained, house_rules_for, owners_shelf
from assistant.ui.map.sketch import sketch_picture, sketch_words

LARGEST = 9999


class _Sheet:
    def __init__(self, mark: Callable[[str], str]) -> None:
        """`mark` turns what is typed into HTML, or raises `BadInput` with a hint."""
        self._mark = mark
        self.question, self.reply = (
            HTML(layout=Layout(max_width="48em")),
            HTML(layout=Layout(max_width="48em")),
        )
        self.answer, check = (
            Text(placeholder="Your answer", continuous_update=False),
            Button(description="Check"),
        )
        self.answer.observe(lambda change: self._check() if change["new"] else None, "value")
        check.on_click(lambda button: self._check())
        self.keys = HBox([self.answer, check], layout=Layout(flex_flow="row wrap"))
        self.box = VBox(
            [self.question, self.keys, self.reply],
            layout=Layout(border_left="4px solid #f2c14e", padding="0 1em"),
        )

    def _check(self) -> None:
        try:
            self.reply.value = self._mark(self.answer.value)
        except BadInput as hint:
            self.reply.value = _said(f"{capital(hint.problem)}. That try is not counted.")


def _said(text: str, bold: bool = False) -> str:
    return f'<p style="margin:.3em 0;line-height:1.4;font-weight:{700 if bold else 400}">{escape(text)}</p>'


def _picture(sketch: Sketch) -> str:
    return f'<img src="{sketch_picture(sketch)}" alt="{escape(sketch_words(sketch))}" style="height:280px">'


def _working(ruling: Ruling[object]) -> str:
    return f'<div style="line-height:1.5">{ruling._repr_html_()}</div>'


def drill(
    game: str,
    kind: str,
    /,
    *,
    level: int = 1,
    seed: int = 0,
    house_rules: HouseRules | str | Mapping[str, Any] | None = None,
) -> VBox:
    """Sets the dashboard's drills of one kind, one after another. No progress is kept.

    `house_rules` is a set that `assistant.house_rules` returned, a kept set's name, or changes by chart.
    """
    teaching, numbers = find_teaching(owners_shelf().named(game)), count()
    teaching = teaching.under(house_rules_for(teaching.game, house_rules))
    current: Drill

    def mark(typed: str) -> str:
        marking = current.mark(typed)
        said = (
            f"✓ Right: {current.answer}"
            if marking.is_right
            else f"✕ Not {marking.given}, but {current.answer}."
        )
        slip = _said(f"{marking.slip.text} ({marking.slip.rule})") if marking.slip else ""
        return _said(said, bold=True) + slip + _working(explained(current.working, teaching.game))

    def another() -> None:
        nonlocal current
        current = teaching.task(kind, level, (seed, next(numbers))).drill
        sketch, form = current.sketch, current.form
        picture = _picture(sketch) if sketch else ""
        choices = "" if isinstance(form, Amount) else _said(listed(form.choices, "or"))
        sheet.question.value = (
            "".join(map(_said, current.facts)) + picture + _said(current.prompt, bold=True) + choices
        )
        sheet.answer.value = sheet.reply.value = ""

    sheet, onward = _Sheet(mark), Button(description="Another")
    onward.on_click(lambda button: another())
    sheet.keys.children += (onward,)
    another()
    return sheet.box


def exercise(
    prompt: str, answer: int | Fraction | str, /, *, choices: Sequence[str] = (), hint: str = ""
) -> VBox:
    """Returns a widget that sets your own question. The answer is a number, or one of `choices`."""
    is_amount = (
        isinstance(answer, Real)
        and not isinstance(answer, bool)
        and 2 * answer % 1 == 0
        and abs(answer) <= LARGEST
    )
    if not (answer in choices if choices else is_amount):
        raise BadInput("answer", f"must be a whole number, a half or one of the choices, not {quote(answer)}")
    form = OneOf(tuple(choices)) if choices else Amount(-LARGEST, LARGEST)
    right = str(answer) if choices else amount(Fraction(float(answer)))

    def mark(typed: str) -> str:
        given = form.read(typed)
        return (
            _said(f"✓ Right: {right}", bold=True)
            if given == right
            else _said(f"✕ Not {given}.", bold=True) + _said(hint)
        )

    sheet = _Sheet(mark)
    sheet.question.value = _said(prompt, bold=True) + _said(listed(choices, "or"))
    return sheet.box
