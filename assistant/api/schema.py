"""The JSON Schema of the requests that `assistant ask` answers."""

from typing import Any

from assistant.api.description import example
from assistant.core.errors import BadInput
from assistant.core.ruling import Question
from assistant.core.values import Value
from assistant.games import TITLES, find_game
from assistant.store.asking import owners_shelf
from assistant.wargame.game import Game, Options

Schema = dict[str, Any]
# pydantic leaves a limit under its own name when the limit follows a validator.
_KEYWORDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_FOR_FORMS = ("hint", "option")


def request_schema(game: str | None = None, question: str | None = None) -> Schema:
    """Returns the schema of a request for one question, for any of one game's, or for any at all."""
    if game is None:
        schema = {"title": "A request", "oneOf": [_of_game(each, None) for each in _every_game()]}
    else:
        schema = _of_game(owners_shelf().named(game), question)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _every_game() -> list[Game]:
    try:
        return owners_shelf().readable()
    except BadInput:  # the built-in games' schema needs no database
        return list(map(find_game, TITLES))


def _of_game(game: Game, name: str | None) -> Schema:
    questions = game.questions if name is None else (game.question(name),)
    options = _of_value(Options if game.rules_file else type(game.start.options))
    defaults = game.start.options.as_json()
    options["properties"] = {
        each: options["properties"][each] | {"default": defaults[each]} for each in game.options
    }
    properties = {
        "game": {"const": game.id},
        "question": {"enum": [question.name for question in questions]},
        "given": {"type": "object"},
        "options": options | {"description": "The players' choices among the rulebook's readings."},
        "house_rules": {
            "type": ["string", "object"],
            "description": "A kept set's name, or changes by chart.",
        },
    }
    schema = {"title": game.title, "type": "object", "additionalProperties": False}
    if name is None:
        cases = [_of_question(game, question) for question in questions]
        return {**schema, "properties": properties, "required": ["game", "question"], "oneOf": cases}
    case = _of_question(game, questions[0])
    return {**schema, **case, "properties": properties | case["properties"]}


def _of_question(game: Game, question: type[Question]) -> Schema:
    given = _of_value(question) | {"title": question.name}
    if (shown := example(game, question)) is not None:
        given["examples"] = [shown]
    return {
        "properties": {"question": {"const": question.name}, "given": given},
        "required": ["game", "question", *(["given"] if given.get("required") else [])],
    }


def _of_value(value: type[Value]) -> Schema:
    schema = value.model_json_schema()
    return _tidied(schema, schema.pop("$defs", {}))


def _tidied(schema: Schema, definitions: dict[str, Schema]) -> Schema:
    """Returns the schema with each reference written out, and with none but the standard's keywords."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]] | schema
    tidy: Schema = {}
    for keyword, value in schema.items():
        if keyword == "properties":
            tidy[keyword] = {name: _tidied(each, definitions) for name, each in value.items()}
        elif keyword == "items":
            tidy[keyword] = _tidied(value, definitions)
        elif keyword == "anyOf":
            tidy[keyword] = [_tidied(each, definitions) for each in value]
        elif keyword not in ("$ref", *_FOR_FORMS):
            tidy[_KEYWORDS.get(keyword, keyword)] = value
    return tidy
