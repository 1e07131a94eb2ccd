"""The quick writer of HTML agrees with htpy."""

import pytest
from htpy import b, div, fragment, html, input, li, ul
from markupsafe import Markup

from assistant.ui.framework.markup import markup


def every_kind_of_node():
    return div(".card", title='"<&>')[
        "<script>'&",
        Markup("<i>kept</i>"),
        [0, 7, None, True, False, ("", b["<"])],
        ul[(li[each] for each in "<>")],
        map(str, range(2)),
        input(value="<"),
        fragment["&", b["x"]],
        lambda: "<late>",
        html[div],
    ]


def test_it_writes_what_htpy_writes():
    assert markup(every_kind_of_node()) == str(every_kind_of_node())


def test_a_generator_that_is_drawn_twice_is_a_fault_and_not_a_gap():
    node = ul[(li[each] for each in "ab")]
    markup(node)
    with pytest.raises(RuntimeError, match="twice"):
        markup(node)
