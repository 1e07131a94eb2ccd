"""A server's open pages. Each is shown the others' actions, and keeps its place while its device sleeps."""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from bokeh.document import Document
from panel.io.state import set_curdoc, state

from assistant.core.errors import BadInput
from assistant.store.database import Database
from assistant.store.journal.game_in_use import GameInUse
from assistant.store.journal.journals import Journals
from assistant.store.journal.moments import Moments, is_worth_folding_aside, share_moments
from assistant.store.user_data.shelf import Shelf
from assistant.store.user_data.user_data import UserData
from assistant.ui.adapters.screen import PanelScreen
from assistant.ui.adapters.threads import Threads
from assistant.ui.adapters.widgets import Widgets
from assistant.ui.dashboard import Dashboard
from assistant.ui.drafts import DraftFiles
from assistant.ui.framework.work import Work
from assistant.ui.play.visitor import Visitor
from assistant.ui.server.files import Files
from assistant.ui.specs import find_spec

MOST_ASLEEP = 16
_GLANCE = 0.04  # seconds between looks at the database
_TURN = 0.004  # seconds after each page, in which a tap may come first


@dataclass
class _Place:
    """One browser tab's dashboard, which outlasts each load of its page."""

    dashboard: Dashboard[Any]
    widgets: Widgets
    document: Document | None = None  # None until its page has loaded, and after it has gone
    is_due: bool = False
    replies_saved: int = 0  # the dashboard's count of replies when its drafts were last saved


class OpenPages:
    def __init__(self, database: Database, loop: asyncio.AbstractEventLoop | None = None) -> None:
        self._database = database
        self.files = Files()
        self._runner = Threads(loop)
        self._drafts = DraftFiles(database.path.parent)
        share_moments(database)
        self._places: dict[str, _Place] = {}  # by tab, the latest last
        self._folding: dict[int, asyncio.Future[Moments]] = {}  # by saved game
        self._folded: Moments | None = None  # held from `prepare` until `enter` has given it to a page

    async def prepare(self, game: str, visitor: Visitor) -> None:
        """Folds aside the long game that a page is about to open, so that `enter` holds up no other page."""
        journals, in_use = Journals(self._database), GameInUse(UserData(self._database), game, visitor.device)
        with suppress(BadInput):  # the page will tell of it
            id = in_use.private or in_use.shared
            if not (id and is_worth_folding_aside(journals, id)):
                return
            if id not in self._folding:
                work = Work("Opening the game", lambda _: Moments.unshared(journals, id), self._runner)
                self._folding[id] = asyncio.wrap_future(work.result)
                self._folding[id].add_done_callback(lambda _: self._folding.pop(id))
            self._folded = await asyncio.shield(self._folding[id])
            self._folded.share()

    def enter(self, game: str, visitor: Visitor, query: Mapping[str, str], document: Document) -> PanelScreen:
        """Returns the screen for a page load. A tab that comes back finds its dashboard as it left it."""
        tab = query.get("tab", "")
        kept = self._places.get(tab)
        if kept and (kept.dashboard.open_game.seat.visitor, kept.dashboard.open_game.game.id) == (
            visitor,
            game,
        ):
            del self._places[tab]  # so that it becomes the latest
            place = self._places[tab] = _Place(kept.dashboard, kept.widgets)
            place.widgets.renew()
            place.dashboard.move_to(place.widgets.screen)
        else:
            spec = find_spec(Shelf(self._database).game(game))
            widgets = Widgets(
                spec.styles, runner=self._runner, address_of=partial(self.files.address, visitor)
            )
            dashboard = Dashboard(spec, self._database, widgets, query, visitor)
            if kept or not self._drafts.restore(tab, dashboard):
                tab = secrets.token_hex(8)
            place = self._places[tab] = _Place(dashboard, widgets)
        place.widgets.screen.tab, self._folded = tab, None

        def arrive() -> None:  # a widget that is changed any earlier is never drawn
            place.document = document

        def leave(context: object) -> None:
            place.document = None
            if self._places.get(tab) is place and not place.dashboard.was_used:
                del self._places[tab]
            asleep = [each for each, at in self._places.items() if not at.document and at.dashboard.was_used]
            for each in asleep[:-MOST_ASLEEP]:
                del self._places[each]

        state.onload(arrive)
        document.on_session_destroyed(leave)
        return place.widgets.screen

    async def watch(self, also: Callable[[], None]) -> None:
        """Updates the pages whenever the database changes, for ever, and calls `also` at each look."""
        while True:
            await asyncio.sleep(_GLANCE)
            also()
            self._save_drafts()
            with suppress(BadInput):  # the next tap will tell of it
                await self._update_pages()

    def _save_drafts(self) -> None:
        for tab, place in self._places.items():
            if place.replies_saved != place.dashboard.replies:
                place.replies_saved = place.dashboard.replies
                self._drafts.save(tab, place.dashboard)

    async def _update_pages(self) -> None:
        revision = self._database.revision
        for place in list(self._places.values()):
            if place.document and not place.is_due and place.dashboard.revision != revision:
                await self._update(place, place.document)
                await asyncio.sleep(_TURN)

    async def _update(self, place: _Place, document: Document) -> None:
        done = asyncio.Event()

        def update() -> None:
            try:
                with set_curdoc(document):
                    if place.widgets.screen is screen:
                        place.dashboard.keep_up()
            finally:
                place.is_due = False
                done.set()

        place.is_due, screen = True, place.widgets.screen
        document.add_next_tick_callback(update)
        with suppress(TimeoutError):  # a phone that is asleep must not hold up the rest
            await asyncio.wait_for(done.wait(), 0.1)
