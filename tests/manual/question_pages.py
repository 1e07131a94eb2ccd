"""The pages of docs/reference/questions, from the questions' own fields."""

import assistant
from assistant.api.description import (
    answer_rows,
    example,
    example_call,
    field_rows,
    purpose,
    python_name,
    to_do_first,
)
from assistant.games import TITLES, find_game

HEADINGS = ["| Field | Values | Default | Meaning |", "| --- | --- | --- | --- |"]


def pages():
    """The text of each game's page, by file name. What an earlier page describes is only linked to."""
    first_pages = {}
    return {f"{id}.md": "\n".join(_page(find_game(id), first_pages)) for id in TITLES}


def _page(game, first_pages):
    yield f"# The questions of {game.title}\n"
    yield (
        f"The game's id is `{game.id}`. See [how to put a question](../../developers/ask.md).\n"
        "`python -m tests.manual.reference_pages` writes this page from the questions' own fields.\n"
    )
    yield " · ".join(f"[`{each.name}`](#{each.name})" for each in game.questions) + "\n"
    yield "```pycon\n>>> import assistant\n\n```\n"
    for question in game.questions:
        yield f"## `{question.name}`\n\n{purpose(question)}\n"
        first = first_pages.setdefault(question, game)
        if first is game:
            yield from _table(field_rows(question))
            answers = (f"- `{name}`{note and ': '}{note}" for name, note in answer_rows(question))
            yield "The answer has:\n\n" + "\n".join(answers) + "\n"
        else:
            yield f"Its fields and answer are [those in {first.title}]({first.id}.md#{question.name}).\n"
        if call := example_call(game, question):
            yield from _example(game, question, ">>> " + "\n... ".join(call))
    if game.options:
        options = game.start.options
        rows = (row for row in field_rows(type(options)) if row.path in game.options)
        yield "## Options\n\nEvery question takes these, under `options`.\n"
        yield from _table(row._replace(default=repr(options.as_json()[row.path])) for row in rows)


def _example(game, question, call):
    try:
        shown = repr(assistant.ask(game.id, question.name, example(game, question)).headline)
    except assistant.BadInput as error:
        yield f"{to_do_first(game, question)} Until then:\n"
        shown = (
            f"Traceback (most recent call last):\n{type(error).__module__}.{type(error).__name__}: {error}"
        )
    yield f"```pycon\n{call}.headline\n{shown}\n\n```\n"


def _table(rows):
    yield from HEADINGS
    for row in rows:
        name = f"`{row.path}`" + (f" (`{python_name(row.path)}` in a method)" if row.path == "from" else "")
        default = "needed" if row.default is None else f"`{row.default}`"
        yield f"| {name} | {row.values} | {default} | {row.meaning} |"
    yield ""
