"""A game's questions as methods, with the signatures and docstrings that Tab and `?` show."""

from collections.abc import Callable
from functools import cache, reduce
from inspect import Parameter, Signature
from operator import or_
from types import GenericAlias, UnionType
from typing import Annotated, Any, ClassVar, Union, get_args, get_origin

from assistant.api.description import default_of, description, python_name, typed_fields
from assistant.core.errors import BadInput
from assistant.core.ruling import Question, Ruling
from assistant.core.values import Value, did_you_mean
from assistant.store.asking import answer, owners_shelf
from assistant.wargame.game import Game

_SETTINGS = ("options", "house_rules")


class HasQuestions:
    """The base of an object that is given a method for each of a game's questions."""

    # Tab reads the signature of a method that is not in the source only if the class has `__getattr__`.
    def __getattr__(self, name: str) -> Callable[..., Ruling[Any]]:
        if hasattr(type(self), name):  # a property failed, so let its own error show
            object.__getattribute__(self, name)
        near = did_you_mean(name, (each for each in dir(self) if not each.startswith("_")))
        raise AttributeError(f"this game has no question or attribute {name!r}{near}")


class Rules(HasQuestions):
    """One game's questions, as methods. Each takes its fields as keywords, and returns a `Ruling`."""

    _game: ClassVar[Game]

    def _ask(self, question: str, given: dict[str, Any], **settings: Any) -> Ruling[Any]:
        return answer({"game": self._game.id, "question": question, "given": given, **settings})

    def __repr__(self) -> str:
        names = ", ".join(python_name(question.name) for question in self._game.questions)
        return f"<The questions of {self._game.title}: {names}>"


def questions_of(game: str) -> Rules:
    """Returns the object whose methods are the game's questions. Raises `BadInput`."""
    return _rules(owners_shelf().named(game))


@cache
def _rules(game: Game) -> Rules:
    members = {"_game": game, "__doc__": Rules.__doc__, **question_methods(game, in_play=False)}
    rules: Rules = type("Rules", (Rules,), members)()
    return rules


@cache
def question_methods(game: Game, *, in_play: bool) -> dict[str, Callable[..., Ruling[Any]]]:
    """Returns each question's function by name, to be a method of `Rules` or, if `in_play`, of a loaded game.

    A loaded game may supply any field, so its methods need none.
    """
    return {python_name(each.name): _method(game, each, in_play) for each in game.questions}


def _method(game: Game, question: type[Question], in_play: bool) -> Callable[..., Ruling[Any]]:
    def method(self: Any, /, **fields: Any) -> Ruling[Any]:
        settings = {name: fields.pop(name, None) for name in _SETTINGS}
        given = {name: value for name, value in fields.items() if not (in_play and value is ...)}
        for word in ("from", "class"):  # which Python keeps for itself
            if f"{word}_" in given:
                if word in given:
                    raise BadInput(word, f"this is given twice, as {word} and as {word}_")
                given[word] = given.pop(f"{word}_")
        ruling: Ruling[Any] = (self.ask if in_play else self._ask)(question.name, given, **settings)
        return ruling

    parameters = [Parameter("self", Parameter.POSITIONAL_ONLY)]
    for name in game.pointers.get(question.name, ()) if in_play else ():
        parameters.append(Parameter(python_name(name), Parameter.KEYWORD_ONLY, default=...))
    for name, field in typed_fields(question).items():
        default = ... if in_play else Parameter.empty if field.is_required() else default_of(field)
        shown = _plain_type(field.annotation)
        parameters.append(
            Parameter(python_name(name), Parameter.KEYWORD_ONLY, default=default, annotation=shown)
        )
    parameters += [Parameter(name, Parameter.KEYWORD_ONLY, default=None) for name in _SETTINGS]
    method.__signature__ = Signature(parameters, return_annotation=Ruling)  # type: ignore[attr-defined]
    method.__name__ = method.__qualname__ = python_name(question.name)
    method.__doc__ = description(game, question, in_play=in_play)
    return method


def _plain_type(annotation: Any) -> Any:
    """Returns the type of the plain data that a caller writes for a field."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _plain_type(inner[0])
    if origin in (Union, UnionType):
        return reduce(or_, map(_plain_type, inner))
    if origin is tuple:
        return GenericAlias(list, _plain_type(inner[0]))
    return dict if isinstance(annotation, type) and issubclass(annotation, Value) else annotation
