"""The after-action report: one HTML file, with no script, that asks for nothing else."""

from datetime import date
from pathlib import Path
from typing import Any

from htpy import (
    Node,
    b,
    body,
    div,
    h1,
    h2,
    h3,
    head,
    header,
    html,
    li,
    main,
    meta,
    ol,
    p,
    section,
    small,
    span,
)
from htpy import style as stylesheet
from htpy import title as document_title
from markupsafe import Markup

from assistant.core.files import ReportProgress
from assistant.core.words import capital, counted
from assistant.store.journal.moments import Moment
from assistant.ui.framework.parts import cited
from assistant.ui.framework.transfers import file_stem
from assistant.ui.views.log.chronicle import PlayedGame, tinted
from assistant.ui.views.log.luck import luck_section, rolls_section
from assistant.ui.views.log.maps import maps_section
from assistant.ui.views.log.points import ledger_section, points_section
from assistant.wargame.turn import StepReached

_STYLES = [Path(__file__).parents[2] / "static" / name for name in ("report.css", "chart.css")]
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def report_name(name: str) -> str:
    """Returns the name of the file for the report of a saved game with this name."""
    return f"{file_stem(name)}-report.html"


def report(record: PlayedGame[Any], progress: ReportProgress) -> str:
    parts = {
        "the result": _result,
        "the points": points_section,
        "the ledger": ledger_section,
        "the luck": luck_section,
        "the maps": maps_section,
        "the rolls": rolls_section,
        "the log": _log,
    }
    sections = []
    for done, (name, part) in enumerate(parts.items()):
        progress(done / len(parts), name)
        sections.append(part(record))
    today = date.today()
    about = [
        record.game.title,
        *([f"practice, with {record.line[-1].state.made_up}"] if record.line[-1].state.practice else []),
        counted(len(record.line), "action"),
        f"written on {today.day} {today:%B %Y}",
    ]
    return str(
        html(lang="en")[
            head[
                meta(charset="utf-8"),
                meta(http_equiv="Content-Security-Policy", content=_POLICY),
                meta(name="viewport", content="width=device-width, initial-scale=1"),
                document_title[f"{record.name}: after-action report"],
                stylesheet[(Markup(each.read_text(encoding="utf-8")) for each in _STYLES)],
            ],
            body[
                header[p(".kind")["After-action report"], h1[record.name], p[" · ".join(about)]],
                main[sections],
            ],
        ]
    )


def _result(record: PlayedGame[Any]) -> Node:
    standing = record.standing(record.line[-1])
    return section(".result")[
        h2["The result" if standing.is_final else f"The standing: {record.turns[-1].name}"],
        p(".headline")[capital(standing.headline)],
        None if standing.is_final else p(".hint")["As if the game ended here."],
        cited(standing.steps),
    ]


def _log(record: PlayedGame[Any]) -> Node:
    """Draws the actions of each turn. A bare change of step only captions the action that follows it."""
    turns: list[Node] = []
    number = 0
    for turn in record.turns:
        actions, step = [], None
        for moment in turn.moments:
            number += 1
            if number > 1 and _is_bare_step(moment):
                step = moment.outcome.headline
            else:
                actions.append(li(value=number)[_action(record, moment, step)])
                step = None
        turns += h3[turn.name], ol[actions] if actions else p(".hint")["Nothing was logged."]
    return section(".log")[h2["The log"], turns]


def _is_bare_step(moment: Moment) -> bool:
    """Returns whether the action only went to another step, and had no effect to tell of."""
    outcome = moment.outcome
    return isinstance(moment.event, StepReached) and all(
        line.text == outcome.headline for line in outcome.lines
    )


def _action(record: PlayedGame[Any], moment: Moment, step: str | None) -> Node:
    outcome, seat = moment.outcome, record.game.sides.get(moment.seat)
    tint = tinted(moment.seat or "", record.chronicle.colours, "seat")
    return [
        small(".hint")[step] if step else None,
        div[span(tint)[capital(seat)] if seat else None, b[outcome.headline]],
        cited(line for line in outcome.lines if line.text != outcome.headline),
    ]
