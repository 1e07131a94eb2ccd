"""Pages to print: the aid, and a worksheet with its answers. Each is one self-contained HTML file."""

from collections.abc import Sequence
from pathlib import Path

from htpy import Node, b, body, div, h1, h2, head, html, li, meta, ol, p, section, small, span, style, title
from markupsafe import Markup

from assistant.core.drills import Amount, Drill
from assistant.core.reference import Section
from assistant.ui.views.learn.drill_card import situation
from assistant.ui.views.learn.entries import figures_table
from assistant.wargame.teaching import Task

_CSS = Path(__file__).parents[2] / "static" / "print.css"


def _document(name: str, *content: Node) -> str:
    css = style[Markup(_CSS.read_text(encoding="utf-8"))]
    return str(html(lang="en")[head[meta(charset="utf-8"), title[name], css], body[content]])


def aid_page(game: str, sections: Sequence[Section]) -> str:
    parts = (
        section[
            h2[each.title, small[each.rule]],
            figures_table(each.figures),
            p[each.remark] if each.remark else None,
        ]
        for each in sections
    )
    heading = h1[game, small["An unofficial player aid, from Tabletop Assistant"]]
    return _document(f"{game}: player aid", heading, div(".aid")[parts])


def worksheet(game: str, name: str, tasks: Sequence[Task]) -> str:
    def question(drill: Drill) -> Node:
        choices = (
            "Answer: " + "_" * 14
            if isinstance(drill.form, Amount)
            else (span[each] for each in drill.form.choices)
        )
        return li[situation(drill), p[b[drill.prompt]], p(".choices")[choices]]

    def solution(drill: Drill) -> Node:
        return li[
            b[f"Answer: {drill.answer}"],
            (p[small[step.rule], f" {step.text}"] for step in drill.working.steps),
        ]

    made_up = "The units, towns and values are made up."
    return _document(
        f"{game}: {name}",
        h1[f"{game}: {name}", small[f"Name: {'_' * 24} {made_up}"]],
        ol[(question(task.drill) for task in tasks)],
        h1(".key")[f"The key to {name}"],
        ol[(solution(task.drill) for task in tasks)],
    )
