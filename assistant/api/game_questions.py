"""Asking a question of a loaded game, which fills in every field that it knows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.ruling import Ruling
from assistant.store.asking import context_for, explained, house_rules_for, owners_shelf
from assistant.wargame.filling import Fields, Filled
from assistant.wargame.game import Context, Game

if TYPE_CHECKING:
    from assistant.api.loaded_game import LoadedGame


def rules_of(game: "str | LoadedGame") -> Game:
    """Returns the rules of a loaded game, or of the game with this id or title."""
    return getattr(game, "_rules", None) or owners_shelf().named(str(game))


def named_fields(given: object, field: str) -> Fields:
    """Returns a copy of a mapping, or raises `BadInput` for anything else."""
    if not isinstance(given, Mapping):
        raise BadInput(field, f"must be an object with named fields, not {quote(given)}")
    return dict(given)


def context_of(game: "str | LoadedGame", options: object = None, house_rules: object = None) -> Context[Any]:
    """Returns a game's context, with these options over its own and these house rules instead of its own."""
    rules, chosen = rules_of(game), {} if options is None else named_fields(options, "options")
    if isinstance(game, str):
        return context_for(rules, chosen, house_rules)
    with in_field("options"):
        context = replace(game._context, options=rules.choose_options(chosen, game._context.options))
    return context if house_rules is None else rules.under(house_rules_for(rules, house_rules), context)


def filled_in(game: "str | LoadedGame", question: str, given: Fields, context: Context[Any]) -> Filled:
    """Returns a question's fields, and its context on the right map. A game's id fills in nothing."""
    rules = rules_of(game)
    if isinstance(game, str) or not rules.fill:
        return Filled(given, context)
    asked = rules.question(question)
    return rules.fill(asked, game._state, context, asked.respelled(given))


def answer_from(
    game: "LoadedGame", question: str, given: Fields, options: object, house_rules: object
) -> Ruling[Any]:
    rules, context = rules_of(game), context_of(game, options, house_rules)
    ruling = filled_in(game, question, given, context).answer(rules.question(question))
    return explained(ruling, rules, context.options.as_json())
