"""Turns each rule number on a page into a button that explains it."""

import re
from collections.abc import Callable
from html import escape, unescape

from assistant.core.reference import CITATION
from assistant.ui.framework.actions import choose

# Most of a page's tags are in buttons, so a whole button is passed over as if it were one tag.
_TAG = re.compile(r"(<(?:button[ >][^<]*(?:<(?!/button>)[^<]*)*</button|[^>]*)>)")
_OPAQUE = re.compile(r"</?(a|h2|label|select|summary|textarea|svg)[ >]")  # others that may hold no button
_IN_TEXT = re.compile(rf"(\(?)({CITATION.pattern})([).,;:]*)")
_CHIP = '<span class="rule">'
_FIGURE = re.compile(r'<\w+ class="(?:figure|number|answer)\b')


def with_citations(html: str, is_known: Callable[[str], bool], explain: Callable[[str], None]) -> str:
    """Returns the HTML with a button, which calls the action `explain`, for each known rule number.

    The HTML must come from htpy, so that every angle bracket in it belongs to a tag.
    """
    pieces, depth = _TAG.split(html), 0

    def cite(found: re.Match[str]) -> str:
        before, rule, after = found.groups()
        return (
            f'<span class="unbroken">{before}{_button(rule, rule, "cite", explain)}{after}</span>'
            if is_known(rule)
            else found[0]
        )

    for at in range(1, len(pieces), 2):
        tag, text = pieces[at], pieces[at + 1]
        if _OPAQUE.match(tag):
            depth += -1 if tag[1] == "/" else 1
        if depth or not text or _FIGURE.match(tag):
            continue
        if tag == _CHIP and is_known(rule := unescape(text)):
            pieces[at : at + 3] = "", _button(rule, f"{_CHIP}{text}</span>", "cite chip", explain), ""
        elif "." in text:
            pieces[at + 1] = _IN_TEXT.sub(cite, text)
    return "".join(pieces)


def _button(rule: str, face: str, style: str, explain: Callable[[str], None]) -> str:
    action = escape(choose(explain, rule)["data-do"])
    name = escape(f"Why? Rule {rule}")
    return (
        f'<button class="{style}" type="button" data-do="{action}" aria-label="{name}"'
        f' style="--letters:{len(rule)}">{face}</button>'
    )
