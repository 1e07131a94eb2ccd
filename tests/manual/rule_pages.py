"""The pages of docs/reference/rules, from each game's reference, options and charts."""

import re

from assistant.core.words import listed
from assistant.games import TITLES, find_game, find_teaching, package_of
from tests.manual.rulebooks import CONTENTS, whole_rule

MOST_LISTED = 10  # rows of a chart that the owner enters


def pages():
    """The text of each game's page, by file name."""
    return {f"{id}.md": "\n".join(_page(find_game(id))) for id in TITLES}


def explained(id):
    """The entries of the game's reference that explain each rule of its book. Some rules have none."""
    entries = find_teaching(id).usual_reference.entries
    return {rule: [each for each in entries if rule in _rules_of(each)] for rule in CONTENTS[id]}


def _rules_of(entry):
    return {*map(whole_rule, (entry.rule, *entry.covers))}


def _page(game):
    yield f"# The rules of {game.title}\n"
    yield "`python -m tests.manual.reference_pages` writes this page from the game's code.\n"
    if game.id in CONTENTS:
        yield from _rules(game)
    else:
        books = (f"[{TITLES[id]}]({id}.md)" for id in game.boards)
        yield f"Each map is played by its own book: {listed(books)}.\n"
    yield (
        "## Options\n\nChoose these in **Games and settings**, or give them by name as `options` in a "
        "[question](../../developers/ask.md).\n"
    )
    yield from _unless_earlier(game, ("Option", "What it does", "Default"), _options)
    yield (
        "## What a house rule can change\n\nA [house rule](../../players/charts.md#house-rules) may change "
        "any cell of these charts, and no other figure.\n"
    )
    yield from _unless_earlier(game, ("Chart", "Title", "Rows", "Columns"), _charts)


def _rules(game):
    yield (
        "The assistant applies each rule below, apart from what its row leaves to you. The last column says "
        "how it is read where the book is unclear. "
        "**Learn ▸ Rules** has each in brief, with an example. A rule about counters needs them on the map, "
        "and one that reads a chart that is not in the book needs [your chart](../../players/charts.md).\n"
    )
    entries = find_teaching(game.id).usual_reference.entries
    yield from _table(("Rule", "Applied", "How it is read"), (_rule(game, each) for each in entries))
    others = [rule for rule, found in explained(game.id).items() if not found]
    yield f"The rest of the book is headings, background and lists of parts: {listed(others)}.\n"


def _rule(game, entry):
    subject = f"**{entry.rule}**" + (f" {entry.title}" if entry.title != entry.rule else "")
    others = _rules_of(entry) - {whole_rule(entry.rule)}
    if also := [rule for rule in CONTENTS[game.id] if rule in others]:
        subject += f" (also {', '.join(also)})"
    options = game.start.options.citing(entry.rule, *entry.covers)
    read = [ruling for ruling in entry.rulings if not ruling.startswith("An option. ")]
    if names := [f"`{name}`" for name in options if name in game.options]:
        read.append(f"[Option{'s' * (len(names) > 1)}](#options): {', '.join(names)}.")
    return subject, " ".join(entry.remarks) or "Yes", " ".join(read)


def _options(game):
    options = game.start.options
    for name in game.options:
        field = type(options).model_fields[name]
        yield f"`{name}`", f"{field.title}. {field.description}", options.shown(name)


def _charts(game):
    for name, form in game.figures.items():
        is_entered = form in game.charts and (
            len(form.rows) > MOST_LISTED or "#1" in (*form.rows, *form.columns)
        )
        cells = ("As you enter them", "") if is_entered else map(_headings, (form.rows, tuple(form.columns)))
        yield f"`{name}`", f"{form.title} ({form.rule})", *cells


def _headings(names):
    if len(names) > 2 and all(re.fullmatch(r"[\d:]+", name) for name in names):
        return f"{names[0]} to {names[-1]}"
    return "; ".join(names)


def _unless_earlier(game, headings, rows_of):
    """A table of the game's rows. Those that an earlier game of its system has too are only named."""
    rows, ids = list(rows_of(game)), list(TITLES)
    for id in ids[: ids.index(game.id)]:
        if package_of(id) == package_of(game.id):
            theirs = list(rows_of(find_game(id)))
            if same := [row[0] for row in rows if row in theirs]:
                yield f"As in [{TITLES[id]}]({id}.md): {', '.join(same)}.\n"
            rows = [row for row in rows if row not in theirs]
    if rows:
        yield from _table(headings, rows)


def _table(headings, rows):
    for row in (headings, ["---"] * len(headings), *rows):
        yield f"| {' | '.join(row)} |".replace("|  |", "| |")
    yield ""
