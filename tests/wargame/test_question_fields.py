"""Every field of every game's questions has the words that a form or a reader needs."""

from typing import get_args

import pytest
from pydantic import BaseModel

from assistant.games import TITLES, find_game


def models_in(annotation, found):
    """Adds to `found` every model that the annotation names, at any depth."""
    if annotation in found:
        return
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        found.append(annotation)
        inner = [field.annotation for field in annotation.model_fields.values()]
    else:
        inner = get_args(annotation)
    for each in inner:
        models_in(each, found)


@pytest.mark.parametrize("game", TITLES)
def test_every_field_has_a_title_and_a_description(game):
    models = []
    for question in find_game(game).questions:
        models_in(question, models)
    assert models
    assert [
        f"{model.__module__}.{model.__name__}.{name}"
        for model in models
        for name, field in model.model_fields.items()
        if not (field.title and field.description)
    ] == []
