"""Drives a dashboard through its HTML, with no browser."""

import json
from base64 import b64encode
from html.parser import HTMLParser

from assistant.store.user_data.shelf import Shelf
from assistant.ui.dashboard import Dashboard
from assistant.ui.play.visitor import Visitor
from assistant.ui.specs import find_spec
from tests.plain_adapters import PlainAdapters

VOID = {"input", "br", "img"}


class Element:
    def __init__(self, tag, attributes, parent):
        self.tag, self.attributes, self.parent, self.text = tag, dict(attributes), parent, ""

    def inherited(self, attribute):
        return self.attributes.get(attribute) or (self.parent and self.parent.inherited(attribute))

    @property
    def name(self):
        return self.attributes.get("aria-label") or " ".join(self.text.split())


class Elements(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.all, self.current = [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.all.append(Element(tag, attributes, self.current))
        if tag not in VOID:
            self.current = self.all[-1]

    def handle_endtag(self, tag):
        self.current = self.current.parent

    def handle_data(self, text):
        element = self.current
        gap = "" if element and element.attributes.get("class") in ("unbroken", "cite") else " "
        while element and "aria-hidden" not in element.attributes:
            element.text += text + gap
            element = element.parent


class Screen:
    _parsed = ("", ())

    def __init__(self, database, game="red-tide-west", device="laptop", role="host", query=None):
        self.adapters = PlainAdapters()
        self.dashboard = Dashboard(
            find_spec(Shelf(database).game(game)), database, self.adapters, query, Visitor(device, role)
        )
        self.downloads = self.adapters.screen.downloads

    @property
    def state(self):
        return self.dashboard.state

    def views(self):
        """Returns every view by name, which builds them all."""
        page = self.dashboard.page
        return {name: page.view_at(tab) for name, tab in page.tabs.items()}

    @property
    def elements(self):
        if self._parsed[0] != (html := self.dashboard.screen.html):
            self._parsed = html, Elements(html).all
        return self._parsed[1]

    def send(self, element, action, *more):
        self.dashboard.receive({"do": [*json.loads(action), *more], "form": element.inherited("data-form")})
        self.finish_work()

    def finish_work(self):
        while work := self.dashboard.page.busy_with:
            work.result.exception(timeout=60)
            self.dashboard.receive({"poll": True})

    def upload(self, label, name, data):
        chooser = self.field(label)
        data = data.encode() if isinstance(data, str) else data
        fits = len(data) <= int(chooser.attributes["data-largest"])
        file = {
            "id": 1,
            "name": name,
            "size": len(data),
            "fits": fits,
            "piece": b64encode(data).decode() * fits,
        }
        action = json.loads(chooser.attributes["data-do"])
        self.dashboard.receive({"do": action, "form": chooser.inherited("data-form"), "file": file})
        self.finish_work()

    def buttons(self):
        return [each for each in self.elements if each.tag == "button" and "disabled" not in each.attributes]

    def press(self, button):
        self.send(button, button.inherited("data-do"))

    def button(self, name):
        found = [button for button in self.buttons() if button.name == name]
        assert found, f"no {name!r} among {[button.name for button in self.buttons()]}"
        return found[-1] if found[-1].inherited("data-dismiss") else found[0]

    def tap(self, *names):
        for name in names:
            self.press(self.button(name))

    def double_tap(self, name):
        """Taps a button twice, as on a slow link: the second tap leaves before the first is answered."""
        button = self.button(name)
        tap = {"do": json.loads(button.inherited("data-do")), "form": button.inherited("data-form")}
        if "data-repeats" not in button.attributes:
            tap["shown"] = self.dashboard.replies
        self.dashboard.receive(tap)
        self.dashboard.receive(tap)
        self.finish_work()

    def tap_hex(self, *hexes, toward=None):
        """Taps each hex as the map pane would: at its centre, or on its side toward another."""
        grid = self.dashboard.open_game.context.board.grid
        for hex in hexes:
            point = (
                0.55 * near + 0.45 * far
                for near, far in zip(grid.centre(hex), grid.centre(toward or hex), strict=True)
            )
            self.dashboard.receive({"do": ["map", "tap_at", *point]})

    def field(self, label):
        fields = (each for each in self.elements if each.tag in ("input", "textarea"))
        return [each for each in fields if each.parent.name == f"{label} {each.name}".strip()][-1]

    def type(self, label, text):
        field = self.field(label)
        self.send(field, field.attributes["data-type"], text)

    def submit(self, label):
        """Presses Enter in that field."""
        self.send(field := self.field(label), field.inherited("data-do"))

    def choose(self, label, text):
        (option,) = (
            each
            for each in self.elements
            if each.tag == "option" and (each.parent.name, each.name) == (label, text)
        )
        self.send(option.parent, option.parent.attributes["data-do"], json.loads(option.attributes["value"]))

    def text(self, style):
        """Returns the text of every element with that class."""
        return " ".join(
            each.name for each in self.elements if style in each.attributes.get("class", "").split()
        )
