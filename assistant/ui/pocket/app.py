"""The program that the pocket edition's worker runs: a message from the page in, and its answers out."""

import json
from collections.abc import Mapping
from pathlib import Path

from assistant.store.user_data.shelf import Shelf
from assistant.store.user_data.user_data import UserData
from assistant.ui.dashboard import Dashboard
from assistant.ui.first_page import completed
from assistant.ui.play.visitor import Visitor
from assistant.ui.pocket.adapters import Outbox, PocketAdapters
from assistant.ui.pocket.keeping import Keeping, with_storage_card
from assistant.ui.pocket.long_jobs import NOT_COUNTED, InlineRunner
from assistant.ui.specs import find_spec


class Pocket:
    """One page's dashboard, on a data folder that the worker keeps in the browser's storage."""

    def __init__(self, folder: str) -> None:
        self._outbox: Outbox = []
        self._runner = InlineRunner()
        self._keeping = Keeping(Path(folder), self._outbox)
        self._database = self._keeping.database

    def answer(self, text: str) -> str:
        """Carries out one message, and returns the list of messages for the page. Both are JSON."""
        message = json.loads(text)
        if "open" in message:
            self._open(message["open"], message["cookie"])
            self._keeping.attach(self._dashboard, message.get("release") or "unknown")
        elif "ticket" in message:
            self._runner.take_ticket(message["ticket"])
        elif self._runner.is_overtaken(message):
            self._dashboard.refuse(NOT_COUNTED)
        elif "storage" in message:
            self._keeping.receive(*message["storage"])
        elif "map" in message:
            self._adapters.map.receive(message["map"])
        else:
            self._dashboard.receive(message)
        if "storage" not in message:
            self._keeping.ask_for_persistence()
        answers = json.dumps(self._outbox)
        self._outbox.clear()
        return answers

    def _open(self, query: Mapping[str, str], cookie: str) -> None:
        visitor = Visitor("pocket", in_pocket=True)
        # Other sites on the host set cookies too, and `SimpleCookie` fails on some that browsers allow.
        cookies = dict(each.partition("=")[::2] for each in cookie.split("; "))
        query = completed(query, cookies, visitor, UserData(self._database))
        spec = with_storage_card(find_spec(Shelf(self._database).game(query["game"])))
        self._outbox.append({"styles": spec.styles.read_text(encoding="utf-8") if spec.styles else ""})
        self._outbox.append({"has_secrets": spec.game.has_secrets})
        self._adapters = PocketAdapters(self._outbox, self._runner)
        self._dashboard = Dashboard(spec, self._database, self._adapters, query, visitor)
