"""The pocket edition's map pane, whose other end is `pocket/web/map.js`."""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import Any

from assistant.ui.play.map_pane import Backdrop, Bounds, MapPane, Point, Zooms


class PocketPane(MapPane):
    """Sends the page what has changed. It sends nothing until it is first shown, so Leaflet is not loaded."""

    def __init__(self, zooms: Zooms, send: Callable[[dict[str, Any]], None]) -> None:
        super().__init__(zooms)
        self._send = send
        self._is_shown = False
        self._looks = 0  # how many times the page has been told where to look
        self._decoded: Backdrop | None = None  # the last one whose sheets the page was sent
        self._faces: set[str] = set()  # the names of those that the page has
        self.face_url = self._send_face

    def show(self, bounds: Bounds, drawings: Sequence[str], backdrop: Backdrop | None = None) -> None:
        changes: dict[str, Any] = {}
        if not self._is_shown:
            changes |= {"zooms": self.zooms._asdict(), "look": self._next_look(self.centre, self.zoom)}
        if not self._is_shown or bounds != self.bounds:
            changes["bounds"] = bounds
        if list(drawings) != list(self.drawings):
            sent = dict(enumerate(self.drawings))
            changes["drawings"] = [None if each == sent.get(at) else each for at, each in enumerate(drawings)]
        if backdrop != self.backdrop:
            changes["backdrop"] = {"isShown": bool(backdrop), "sheets": self._new_sheets(backdrop)}
        super().show(bounds, drawings, backdrop)
        self._is_shown = True
        if changes:
            self._send(changes)

    def _new_sheets(self, backdrop: Backdrop | None) -> list[dict[str, Any]] | None:
        """Describes the backdrop's sheets, unless the page has them already."""
        if not backdrop or backdrop == self._decoded:
            return None
        self._decoded = backdrop
        return [
            {
                "file": {"attached": str(sheet.file)},
                "width": sheet.picture.width,
                "height": sheet.picture.height,
                "matrix": sheet.fit.matrix,
                "tapped": sheet.tapped,
            }
            for sheet in backdrop.sheets()
        ]

    def _send_face(self, png: bytes, side: int) -> str:
        """Sends the page a counter's picture to shrink, and returns what stands for it in drawings."""
        name = f"face:{sha256(png).hexdigest()[:16]}"
        if name not in self._faces:
            self._faces.add(name)
            self._send({"face": {"name": name, "png": b64encode(png).decode(), "side": side}})
        return name

    def look(self, centre: Point | None = None, zoom: float | None = None) -> None:
        super().look(centre, zoom)
        if self._is_shown:
            self._send({"look": self._next_look(centre, None if zoom is None else self.zoom)})

    def _next_look(self, centre: Point | None, zoom: float | None) -> dict[str, Any]:
        self._looks += 1
        return {"number": self._looks, "centre": centre, "zoom": zoom}

    def receive(self, message: Mapping[str, Any]) -> None:
        """Carries out a tap, or keeps up with the player's own panning and zooming."""
        if "tapped" in message:
            self.tapped(*message["tapped"])
            return
        if message["looks"] == self._looks:  # or else the page has been told to look elsewhere since
            self.centre, self.zoom = tuple(message["centre"]), message["zoom"]
        before, self.size = self.size, tuple(message["size"])
        if before is None:
            self.measured()
