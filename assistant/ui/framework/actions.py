"""Actions: the methods that a tap may call, and the attributes that make a control call one."""

import json
from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
F = TypeVar("F", bound=Callable[..., None])
Action = dict[str, str]  # the HTML attributes that make an element call an action


def action(method: F) -> F:
    """Marks a method as one that the browser may call."""
    method.is_action = True  # type: ignore[attr-defined]
    return method


def do(method: Callable[P, None], *args: P.args, **kwargs: P.kwargs) -> Action:
    """Returns the attributes that make a control call this action with these arguments."""
    return choose(method, *args)


def choose(method: Callable[..., None], *args: object) -> Action:
    """Like `do`, for a control such as a menu, which adds the last arguments itself."""
    return call(method.__self__.name, method.__name__, *args)  # type: ignore[attr-defined]


def call(part: str, method: str, *args: object) -> Action:
    """By name, for a part that the caller does not hold."""
    return {"data-do": json.dumps([part, method, *args])}
