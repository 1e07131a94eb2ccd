"""Reads counters from photos, or from a module's pictures, into a review."""

from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO

from PIL import Image

from assistant.core.errors import BadInput
from assistant.importers.pictured.review import CounterDraft, CounterReview, ReadBack
from assistant.importers.pictures import open_picture
from assistant.importers.reading.counters.read_counter import ReadCounter
from assistant.importers.vassal.faces import SIDE
from assistant.store.pictures.library import Pictures
from assistant.store.user_data.tray import TrayCounter

_BACKS = " back.png"  # the reader pairs two pictures by their names
_FRONTS = " front.png"


def _read(pictures: dict[str, Image.Image]) -> list[ReadCounter]:
    from assistant.importers.reading.counters import reader  # it needs the extra "read"

    return reader.read_counters(pictures)


def _png(side: ReadCounter) -> bytes:
    small = side.picture.copy()
    small.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    small.save(png := BytesIO(), "PNG", compress_level=1)
    return png.getvalue()


def _draft(front: ReadCounter, png: bytes, back: ReadBack | None, back_doubt: str) -> CounterDraft:
    cells = {"front": front.face_text, "hex": front.hex, "turn": str(front.turn or "")}
    doubt = front.doubt or (back_doubt and f"Its back: {back_doubt}")
    return CounterDraft(png, cells, front.colour, back, doubt, is_dropped=not front.face)


def from_photos(photos: Sequence[tuple[Image.Image, Image.Image | None]]) -> CounterReview:
    """Reads photos of fronts, each with any photo of the same counters' backs. Markers begin dropped."""
    named: dict[str, Image.Image] = {}
    for number, (fronts, backs) in enumerate(photos):
        named |= {f"{number}{_FRONTS}": fronts} | ({f"{number}{_BACKS}": backs} if backs else {})
    drafts, spare = [], []
    for each in _read(named):
        if each.file.endswith(_BACKS):
            spare.append(ReadBack(_png(each), each.face_text, each.colour))
            continue
        back = ReadBack(_png(each.back), each.back.face_text, each.back.colour) if each.back else None
        doubt = each.back.doubt if each.back else ""
        if not back and each.face and each.file.replace(_FRONTS, _BACKS) in named:
            doubt = "None was found."
        drafts.append(_draft(each, _png(each), back, doubt))
    return CounterReview.of(drafts, spare)


def from_module(pictures: Pictures, counters: Sequence[TrayCounter]) -> CounterReview:
    """Reads the pictures of a module's counters, which the module has paired already."""
    pngs = {}
    for number, counter in enumerate(counters):
        for ending, id in ((_FRONTS, counter.front), (_BACKS, counter.back)):
            with suppress(BadInput):  # it has no such picture, or the file is gone
                pngs[f"{number}{ending}"] = pictures.small(id or "")
    if not pngs:
        raise BadInput("", "the module's pictures are missing; import it again")
    read = _read({name: open_picture(png) for name, png in pngs.items()})
    sides = {side.file: side for each in read for side in (each, each.back) if side}
    drafts = []
    for number, counter in enumerate(counters):
        if front := sides.get(f"{number}{_FRONTS}"):
            side = sides.get(f"{number}{_BACKS}")
            back = ReadBack(pngs[side.file], side.face_text, side.colour) if side else None
            draft = _draft(front, pngs[front.file], back, side.doubt if side and side.face else "")
            draft.key, draft.cells["name"] = counter.key, counter.name
            drafts.append(draft)
    return CounterReview.of(drafts)
