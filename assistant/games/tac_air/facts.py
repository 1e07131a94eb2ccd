"""The base of Tac Air's questions, and the limits and types that their fields share."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, ClassVar

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.fields import option_of
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Value, Whole
from assistant.games.tac_air.options import Context, Options

ADVANCED = "advanced"
MOST_FACTOR, MOST_MODIFIER, MOST_RANGE = 99, 9, 99

Factor = Annotated[Whole, Field(ge=0, le=MOST_FACTOR)]
Roll = Annotated[Whole, Field(ge=1, le=6)]


def in_play(options: Options, model: type[Value], names: Iterable[str]) -> list[str]:
    """Returns those of the names that are fields of the model, and that the options use."""
    fields = model.model_fields
    return [name for name in names if name in fields and options.uses(option_of(fields[name]))]


def _advanced_facts(value: Value) -> Iterator[str]:
    for name, field in type(value).model_fields.items():
        given = getattr(value, name)
        if option_of(field) == ADVANCED and given != field.default:
            yield name
        for at, each in enumerate(given if isinstance(given, tuple) else ()):
            if isinstance(each, Value):
                yield from (f"{name}[{at}].{inner}" for inner in _advanced_facts(each))


class TacAirQuestion(Question):
    """The base of Tac Air's questions, which refuses an Advanced fact in the Basic Game.

    A fact of an optional rule applies whenever it is given.
    """

    option: ClassVar[str] = ""  # the option that the whole question belongs to

    def ask(self, context: Context) -> Ruling[Any]:
        if not context.options.advanced:
            field = "" if self.option == ADVANCED else next(_advanced_facts(self), None)
            if field is not None:
                raise BadInput(field, "this belongs to the Advanced Game, and the Basic is in force (9.0)")
        return self.work_out(context, Working())

    def work_out(self, context: Context, working: Working) -> Ruling[Any]:
        raise NotImplementedError
