"""The quick writer of HTML agrees with htpy."""

import pytest
from htpy import b, div, fragment, html, input, li, ul
from markupsafe import Markup

from assistant.ui.framework.actions import named_action
from assistant.ui.framework.markup import markup, tag
from assistant.ui.framework.parts import button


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


def test_a_remembered_tag_is_what_htpy_makes_and_keeps_no_children():
    for text in ("<", "&"):
        assert markup(tag(div, ".card", title='"')[text]) == str(div(".card", title='"')[text])
    with pytest.raises(TypeError, match="not a valid child"):
        markup(tag(div)[b"bytes"])


def test_a_remembered_button_keeps_text_apart_from_equal_markup():
    assert "><b></button>" in markup(button(Markup("<b>"), {}))
    assert ">&lt;b&gt;</button>" in markup(button("<b>", {}))


def test_a_remembered_action_keeps_equal_arguments_apart():
    written = [named_action("a", "b", each)["data-do"] for each in (1, True, (1,), (True,))]
    assert written == [f'["a", "b", {each}]' for each in ("1", "true", "[1]", "[true]")]
