"""What a page opens on, when its address leaves out the game or the view."""

from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import parse_qsl, unquote

from assistant.core.errors import BadInput
from assistant.store.user_data.user_data import UserData
from assistant.ui.framework.tabs import WELCOME
from assistant.ui.play.visitor import Visitor
from assistant.ui.specs import FIRST_GAME, UNREAD

PLACE_COOKIE = "assistant-place"  # link.js keeps the device's last game, view and page in it
_LAST_GAME = "game on the table"


def completed(
    query: Mapping[str, str], cookies: Mapping[str, str], visitor: Visitor, user_data: UserData
) -> dict[str, str]:
    """Returns the address's query with a game that exists, and notes that game as the one on the table.

    With neither a game nor a view, a device opens where it left off, and a new one on the first screen.
    A guest is never asked: it comes to the game that is on the table.
    """
    last, titles = user_data.recall("", _LAST_GAME), user_data.shelf.titles()
    last = last if last in titles else FIRST_GAME
    if not query.keys() & {"game", "view"}:
        left_off = dict(parse_qsl(unquote(cookies.get(PLACE_COOKIE, ""))))
        if left_off.get("game") in (titles if visitor.is_host else [last]):
            query = {**left_off, **query}
        elif visitor.is_host:
            query = {**query, "view": WELCOME.name}
    game = query["game"] if query.get("game") in titles else last
    try:
        if user_data.shelf.text(game):
            user_data.shelf.game(game)
    except BadInput:
        return {**query, "game": FIRST_GAME, UNREAD: game}
    if game != last and visitor.role != "spectator":
        with suppress(BadInput):  # a read-only folder must not keep the calculator shut
            user_data.remember("", _LAST_GAME, game)
    return {**query, "game": game}
