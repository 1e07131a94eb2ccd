"""Outcomes, rulings and states as plain lines, which name no class and are the same in every run."""

import json
from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass
from fractions import Fraction
from hashlib import sha256

from pydantic import BaseModel

WIDEST_STATE_LINE = 200
LONGEST_ANSWER = 1500


def outcome_lines(outcome):
    """The headline of an action, and each line of its log with its rule and any points."""
    yield outcome.headline
    for line in outcome.lines:
        yield f"[{line.rule}] {line.text}" + ("" if line.points is None else f" (points {line.points:+})")


def standing(state):
    """The turn, the step and the points, and whether the game is over."""
    air_round = f", round {state.round}" if state.step == "air" else ""
    over = ", over" if state.over else ""
    return f"= turn {state.turn}, step {state.step}{air_round}, points {state.points}{over}"


def data_line(label, value, longest=LONGEST_ANSWER):
    """The value as JSON after its label. The tail of a very long value is replaced by its digest."""
    text = _text(_plain(value))
    if len(text) > longest:
        text = f"{text[:longest]}… ({len(text)} characters, digest {sha256(text.encode()).hexdigest()[:12]})"
    return f"{label}: {text}"


def reply_lines(reply):
    """The whole JSON reply to a question."""
    yield reply["headline"]
    yield data_line("answer", reply["answer"])
    for step in reply["steps"]:
        yield f"[{step['rule']}] {step['text']}" + (f" (value {step['value']})" if "value" in step else "")
    for note in reply["notes"]:
        yield f"note [{note['rule']}] {note['text']}"
    if "needs" in reply:
        yield f"needs: {', '.join(reply['needs'])}"


def state_lines(state):
    """One line for each field, in order of name. A field too long for a line is split into its parts."""
    for name, value in sorted(_plain(state).items()):
        yield from _split(name, value)


def _split(path, value):
    text = _text(value)
    if len(text) <= WIDEST_STATE_LINE or not isinstance(value, dict | list):
        yield f"{path}: {text}"
        return
    for key, part in sorted(value.items()) if isinstance(value, dict) else enumerate(value):
        yield from _split(f"{path}.{key}", part)


def _text(value):
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def _plain(value):
    """The value as JSON data. A record loses its empty fields, so that adding one changes nothing."""
    if is_dataclass(value):
        return _record((each.name, getattr(value, each.name)) for each in fields(value))
    match value:
        case BaseModel():
            return _record((name, getattr(value, name)) for name in type(value).model_fields)
        case Mapping():
            return {_key(key): _plain(item) for key, item in value.items()}
        case Set():
            return sorted(map(_plain, value), key=_text)
        case tuple() if hasattr(value, "_fields"):
            return _record(zip(value._fields, value, strict=True))
        case tuple() | list():
            return [_plain(item) for item in value]
        case Fraction():
            return str(value)
        case float():
            return round(value, 9)
    return value


def _record(items):
    plain = {name: _plain(value) for name, value in items}
    return {name: item for name, item in plain.items() if item is not False and item not in (None, [], {})}


def _key(key):
    return "/".join(map(_key, key)) if isinstance(key, tuple) else str(key)
