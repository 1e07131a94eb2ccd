"""A tour of one game in the pocket edition, which tries every kind of control on every page.

It also runs in the browser's Python, so it imports nothing that the pocket edition lacks.
"""

import json
import logging
import re
from base64 import b64decode
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from assistant.core.dice import CHANCE
from assistant.store.database import Database
from assistant.ui.dashboard import Dashboard
from assistant.ui.framework.work import Runner
from assistant.ui.play.visitor import Visitor
from assistant.ui.pocket.adapters import PocketAdapters
from assistant.ui.specs import find_spec
from tests.chance import seed_chance
from tests.dashboard_driver import Screen

TYPED = "", "1", "3", "12", "0833", "3:1", "Fulda"
# Words that belong to the main edition alone.
FOREIGN = re.compile(r"\bservers?\b|\bpip\b|\bterminal\b|data folder|assistant (serve|backups|import|read)\b")
TAPS_A_PAGE = 8


class PocketScreen(Screen):
    def __init__(self, database, game):
        self.outbox = []
        self.adapters = PocketAdapters(self.outbox, Runner())
        visitor = Visitor("pocket", in_pocket=True)
        self.dashboard = Dashboard(find_spec(game), database, self.adapters, None, visitor)

    @property
    def downloads(self):
        return [(each["download"], b64decode(each["base64"])) for each in self.outbox if "download" in each]

    def go(self, view, page=""):
        self.dashboard.receive({"do": ["frame", "show_view", view, page]})


def _action(control):
    return json.loads(control.attributes.get("data-type") or control.inherited("data-do"))


class _Tour(logging.Handler):
    def __init__(self, database, game):
        super().__init__(logging.ERROR)
        self.screen, self.random = PocketScreen(database, game), Random(CHANCE.random())
        self.faults, self.tried, self.places = [], Counter(), set()

    def emit(self, record):
        self.faults.append(self.format(record))

    def visit_every_page(self):
        page = self.screen.dashboard.page
        for name, tab in page.tabs.items():
            view = page.view_at(tab)
            for title in [*getattr(view, "_pages", ()), *getattr(view, "tools", ())] or [""]:
                self.screen.go(name, title)
                self.places.add(f"{name}/{title}")
                for _ in range(TAPS_A_PAGE):
                    self.use_a_control()
                    if page.view != name:
                        self.screen.go(name, title)

    def use_a_control(self, only=None):
        """Uses a control of the kind that has been tried least, in the open view or in a dialog over it."""
        screen, kinds = self.screen, {}
        if screen.dashboard.page.view == "map":
            grid = screen.dashboard.context.board.grid
            screen.tap_hex(self.random.choice(grid.within(grid.hexes[len(grid.hexes) // 2], 3)))
        self.faults += [found[0] for found in FOREIGN.finditer(screen.text("app"))]
        for each in screen.elements:
            is_control = each.tag in ("button", "option", "input", "textarea")
            if is_control and "disabled" not in each.attributes and _action(each)[0] != "frame":
                kinds.setdefault(".".join(_action(each)[:2]), []).append(each)
        if not kinds:
            return
        kind = only or min(kinds, key=lambda each: (self.tried[each], self.random.random()))
        self.tried[kind] += 1
        control = self.random.choice(kinds[kind])
        if control.attributes.get("type") == "file":
            name, data = self.random.choice([("empty.txt", b""), *screen.downloads[-2:]])
            screen.upload(control.parent.name, name, data)
        elif "data-type" in control.attributes:
            screen.send(control, control.attributes["data-type"], self.random.choice(TYPED))
        elif control.tag == "option":
            screen.send(control, control.inherited("data-do"), json.loads(control.attributes["value"]))
        else:
            screen.press(control)


def tour(game, attack):
    """Goes round in a new game with this attack in its log, and then in the practice game if there is one."""
    seed_chance()
    with TemporaryDirectory() as folder:
        visitor = _Tour(Database(Path(folder)), game)
        screen = visitor.screen
        logging.getLogger().addHandler(visitor)
        screen.tap("Games and settings", "Start", *attack)
        screen.go("games")
        visitor.use_a_control(only="games.export")  # so that the tour has a real file to import
        visitor.visit_every_page()
        if practice := screen.dashboard.spec.practice:
            visitor.screen = PocketScreen(Database(Path(folder, "practice")), game)
            visitor.screen.go("welcome", "Ways in")
            visitor.screen.press(next(e for e in visitor.screen.buttons() if practice.guided in e.text))
            visitor.visit_every_page()
        logging.getLogger().removeHandler(visitor)
    return {"faults": visitor.faults, "tried": sorted(visitor.tried), "places": sorted(visitor.places)}
