"""A question, and the ruling that answers it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from fractions import Fraction
from functools import wraps
from html import escape
from typing import Any, ClassVar, Generic, TypeVar

from assistant.core.charts import Lookup
from assistant.core.errors import BadInput
from assistant.core.values import Typed

A = TypeVar("A", covariant=True)
T = TypeVar("T")
N = TypeVar("N", int, Fraction)
Readings = Callable[[], Iterable[Lookup]]


@dataclass(frozen=True)
class Step:
    """One line of the working. Its `value` is what it adds to the ruling's sum, if it adds anything."""

    rule: str
    text: str
    value: int | Fraction | None = None


@dataclass(frozen=True)
class Note:
    """A disputed reading or an unconfirmed fact that the answer leans on."""

    rule: str
    text: str


@dataclass(frozen=True)
class Ruling(Generic[A]):
    """An answer, the steps that led to it, and the notes on it. `headline` is the answer in a few words."""

    answer: A
    headline: str
    steps: tuple[Step, ...]
    notes: tuple[Note, ...]
    needs: tuple[str, ...] = ()  # the missing charts that left the answer incomplete
    # gives a rule's explanation as HTML
    explain: Callable[[str], str] | None = field(default=None, compare=False, repr=False)
    # Makes what it read, or could not, in the owner's charts. Only a page that asks for cells calls these.
    readings: tuple[Readings, ...] = field(default=(), compare=False, repr=False)

    @property
    def lookups(self) -> list[Lookup]:
        """What it read, or could not, in the owner's charts."""
        return list({each.key: each for make in self.readings for each in make()}.values())

    def as_json(self) -> dict[str, Any]:
        """Returns the reply that `assistant ask` prints."""
        names = ("answer", "headline", "steps", "notes", *(["needs"] if self.needs else []))
        return {name: _plain(getattr(self, name)) for name in names}

    def __str__(self) -> str:
        width = max([6, *(len(step.rule) for step in self.steps)])
        steps = (f"  {step.rule:<{width}} {step.text}" for step in self.steps)
        notes = (f"  Note{note.rule and ' on '}{note.rule}: {note.text}" for note in self.notes)
        return "\n".join([self.headline, *steps, *notes])

    def _repr_html_(self) -> str:
        cell = 'style="text-align:left;vertical-align:top"'
        rows = [(step.rule, escape(step.text)) for step in self.steps]
        rows += [(note.rule, f"<em>Note: {escape(note.text)}</em>") for note in self.notes]
        body = "".join(f"<tr><td {cell}>{self._cited(rule, text)}</td></tr>" for rule, text in rows)
        headline = f'<p style="font-size:1.3em;font-weight:700">{escape(self.headline)}</p>'
        # The classes keep MathJax away from dollar signs in the names that players type.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore">{headline}'
            f'<table style="margin-left:0;table-layout:auto">{body}</table></div>'
        )

    def _cited(self, rule: str, text: str) -> str:
        """Returns one line of the working as HTML, which opens its rule's explanation if it has one."""
        line = f'<b style="display:inline-block;min-width:3.5em">{escape(rule)}</b> {text}'
        if not (why := self.explain and self.explain(rule)):
            return line
        entry = f'<div style="max-width:46em;padding:.5em 1.2em">{why}</div>'
        return f'<details><summary style="cursor:pointer">{line}</summary>{entry}</details>'


@dataclass
class Working:
    """Gathers a ruling's steps. A rule does its sums through `add`, so they cannot drift from the text."""

    numbers: Mapping[str, str] = field(default_factory=dict)  # renumbers rules, for a second rulebook
    steps: list[Step] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    needs: list[str] = field(default_factory=list)
    readings: list[Readings] = field(default_factory=list)

    def reads(self, lookups: Readings) -> None:
        """Notes what the rule reads in the owner's charts, so that a page can ask for what is missing."""
        self.readings.append(lookups)

    def say(self, rule: str, text: str) -> None:
        self.steps.append(Step(self.numbers.get(rule, rule), text))

    def add(self, rule: str, text: str, value: N) -> N:
        self.steps.append(Step(self.numbers.get(rule, rule), text, value))
        return value

    def note(self, rule: str, text: str) -> None:
        if (note := Note(self.numbers.get(rule, rule), text)) not in self.notes:
            self.notes.append(note)

    def include(self, ruling: Ruling[Any]) -> None:
        """Adds the steps, notes and missing charts of another ruling that this one rests on."""
        self.steps += ruling.steps
        self.notes += (note for note in ruling.notes if note not in self.notes)
        self.needs += ruling.needs
        self.readings += ruling.readings

    @property
    def total(self) -> int | Fraction:
        return sum(step.value for step in self.steps if step.value is not None)

    def ruling(self, answer: T, headline: str) -> Ruling[T]:
        needs = tuple(dict.fromkeys(self.needs))
        return Ruling(
            answer, headline, tuple(self.steps), tuple(self.notes), needs, None, tuple(self.readings)
        )


class Question(Typed):
    """Something that a game can be asked. `name` is what scripts call it."""

    name: ClassVar[str]

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if "ask" in vars(cls):
            cls.ask = _marking_house_rules(cls.ask)  # type: ignore[method-assign,assignment]

    def ask(self, context: Any) -> Ruling[Any]:
        """Returns the ruling on this question in the given context, or raises `BadInput`."""
        raise NotImplementedError


HOUSE_RULE = "house rule"
_Ask = Callable[[Question, Any], Ruling[Any]]


def as_house_rule(text: str) -> str:
    """Returns the text with "house rule" after it, unless it says so already."""
    return text if HOUSE_RULE in text else f"{text} ({HOUSE_RULE})"


def marked(text: str, printed: Iterable[str]) -> str:
    """Returns a step's text, which says "house rule" unless the printed rules give the same step."""
    return text if text in printed else as_house_rule(text)


def _marking_house_rules(ask: _Ask) -> _Ask:
    """Wraps a question's `ask`, so that each step that house rules change says so.

    The question is asked again by the printed rules, and the two are compared, so no rule can forget to.
    """

    @wraps(ask)
    def marking(question: Question, context: Any) -> Ruling[Any]:
        ruling = ask(question, context)
        if not getattr(context, "house_rules", None):
            return ruling
        printed = _as_printed(ask, question, context.as_printed)
        texts = {step.text for step in printed.steps}
        steps = [replace(step, text=marked(step.text, texts)) for step in ruling.steps]
        if ruling.answer != printed.answer and not any(HOUSE_RULE in step.text for step in steps):
            rule = steps[-1].rule if steps else "-"
            steps.append(Step(rule, f"The answer follows a {HOUSE_RULE} of {context.house_rules.name}"))
        return replace(ruling, steps=tuple(steps))

    return marking


def _as_printed(ask: _Ask, question: Question, context: Any) -> Ruling[Any]:
    """Asks by the printed rules, leaving out what they refuse, such as a roll that their dice cannot show."""
    try:
        return ask(question, context)
    except BadInput as error:
        refused = type(question).model_fields.get(error.field)
        if refused and refused.default is None and getattr(question, error.field) is not None:
            return _as_printed(ask, question.model_copy(update={error.field: None}), context)
        return Ruling(None, "", (), ())


def _plain(value: object) -> Any:
    match value:
        case Fraction():
            return value.numerator if value.denominator == 1 else str(value)
        case Step(value=None):
            return {"rule": value.rule, "text": value.text}
        case Mapping():
            return {key: _plain(item) for key, item in value.items()}
        case list() | tuple():
            return [_plain(item) for item in value]
    if is_dataclass(value):
        return {each.name: _plain(getattr(value, each.name)) for each in fields(value)}
    return value
