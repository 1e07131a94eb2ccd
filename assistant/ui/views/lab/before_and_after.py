"""One attack under the printed rules, beside the same attack under house rules."""

from fractions import Fraction

from htpy import Node, p, table, tbody, td, th, thead, tr

from assistant.core.analysis import Lab, Prospect, results_of
from assistant.core.words import percent
from assistant.ui.framework.parts import card
from assistant.ui.views.lab.axes import AS_PRINTED
from assistant.ui.views.lab.page import is_chance, steps


def before_and_after(lab: Lab, before: Prospect, after: Prospect) -> Node:
    rows = [(lab.column, before.column or "none", after.column or "none", "")]
    for name, title in lab.measures.items():
        rows.append((title, *_figures(getattr(before, name), getattr(after, name), is_chance(name))))
    for result in results_of(before, after):
        old, new = (each.chances.get(result, Fraction(0)) for each in (before, after))
        rows.append((f"Result: {result}", *_figures(old, new, True)))
    head = tr[td, (th(".figure", scope="col")[each] for each in (AS_PRINTED, "House rules", "Change"))]
    body = (tr[th(scope="row")[title], (td(".figure")[each] for each in cells)] for title, *cells in rows)
    return card(
        "Before and after",
        table(".plain")[thead[head], tbody[body]],
        p(".hint")["The change in a chance is in percentage points."],
    )


def _figures(before: Fraction, after: Fraction, in_percent: bool) -> tuple[str, str, str]:
    shown = percent if in_percent else steps
    change = f"{'+' if after > before else '−'}{shown(abs(after - before))}" if after != before else "none"
    return shown(before), shown(after), change
