"""Turns each rule number on a page into a key that explains it."""

import json
import re
from collections.abc import Callable
from html import escape, unescape

from assistant.core.reference import CITATION

_TAG = re.compile(r"(<[^>]*>)")
_OPAQUE = re.compile(r"</?(button|a|h2|label|select|summary|textarea|svg)[ >]")  # no key may stand inside one
_IN_TEXT = re.compile(rf"(\(?)({CITATION.pattern})([).,;:]*)")
_CHIP = '<span class="rule">'
_FIGURE = re.compile(r'<\w+ class="(?:figure|number|answer)\b')


def with_citations(html: str, is_known: Callable[[str], bool]) -> str:
    """`html` is htpy's, so every angle bracket in it belongs to a tag."""
    pieces, depth = _TAG.split(html), 0

    def cite(found: re.Match[str]) -> str:
        before, rule, after = found.groups()
        return (
            f'<span class="unbroken">{before}{_key(rule, rule, "cite")}{after}</span>'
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
            pieces[at : at + 3] = "", _key(rule, f"{_CHIP}{text}</span>", "cite chip"), ""
        elif "." in text:
            pieces[at + 1] = _IN_TEXT.sub(cite, text)
    return "".join(pieces)


def _key(rule: str, face: str, style: str) -> str:
    action = escape(json.dumps(["why", "open", rule]))
    name = escape(f"Why? Rule {rule}")
    return (
        f'<button class="{style}" type="button" data-do="{action}" aria-label="{name}"'
        f' style="--letters:{len(rule)}">{face}</button>'
    )
