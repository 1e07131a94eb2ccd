"""Writes htpy's nodes out as HTML, several times as fast as htpy, since every tap waits for it."""

from collections.abc import Callable
from functools import lru_cache
from types import GeneratorType

from htpy import Element, Node, VoidElement, fragment
from markupsafe import Markup, escape


class _Tag(Element):
    """An element whose children are checked when they are written, and not also when they are given."""

    def __getitem__(self, children: Node) -> Element:  # type: ignore[override]
        return Element(self._name, self._attrs, children)


@lru_cache(maxsize=4096, typed=True)
def tag(element: Element, *classes: str, **attributes: str | bool | None) -> Element:
    """Returns what calling the element with these would, but escapes them only the first time."""
    made = element(*classes, **attributes)  # type: ignore[call-overload]
    return _Tag(made._name, made._attrs)


def markup(node: Node) -> Markup:
    """Returns the same HTML as htpy would. Only the commonest kinds of node are written here."""
    chunks: list[str] = []
    _write(node, chunks.append)
    return Markup("".join(chunks))


def _write(node: Node, add: Callable[[str], None]) -> None:
    if type(node) is Element:
        add(f"<{node._name}{node._attrs}>")
        _write(node._children, add)
        add(f"</{node._name}>")
    elif isinstance(node, str):
        add(node if isinstance(node, Markup) else escape(node))
    elif isinstance(node, (list, tuple, GeneratorType)):
        if isinstance(node, GeneratorType) and node.gi_frame is None:
            raise RuntimeError("a generator of nodes was drawn twice")
        for child in node:
            _write(child, add)
    elif type(node) is VoidElement:
        add(f"<{node._name}{node._attrs}>")
    elif type(node) is int:
        add(str(node))
    elif node is not None:
        add(str(fragment[node]))
