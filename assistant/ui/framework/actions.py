"""Actions: the methods that a tap may call, and the attributes that make a control call one."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
F = TypeVar("F", bound=Callable[..., None])
Action = dict[str, str]  # the HTML attributes that make an element call an action
_PLAIN = frozenset([str, int, bool, type(None)])  # two equal values of one of these types have the same JSON


def action(method: F) -> F:
    """Marks a method as one that the browser may call."""
    method.is_action = True  # type: ignore[attr-defined]
    return method


def do(method: Callable[P, None], *args: P.args, **kwargs: P.kwargs) -> Action:
    """Returns the attributes that make a control call this action with these arguments."""
    return choose(method, *args)


def choose(method: Callable[..., None], *args: object) -> Action:
    """Like `do`, for a control such as a menu, which adds the last arguments itself."""
    return named_action(method.__self__.name, method.__name__, *args)  # type: ignore[attr-defined]


def named_action(part: str, method: str, *args: object) -> Action:
    """Returns the attributes for an action that is given by name. Only the framework's own code uses this."""
    write = _remembered_json if _PLAIN.issuperset(map(type, args)) else _json
    return {"data-do": write(part, method, *args)}


def _json(*items: object) -> str:
    return json.dumps(items)


_remembered_json = lru_cache(maxsize=4096, typed=True)(_json)
