"""An SVG of a module may link to the module's other pictures. They are copied into it before it is drawn."""

import posixpath
from base64 import b64encode
from functools import cache
from urllib.parse import unquote
from xml.etree.ElementTree import ParseError, tostring

from defusedxml.ElementTree import fromstring

from assistant.core.errors import BadInput
from assistant.importers.archive import MB
from assistant.importers.drawings import MEGABYTES
from assistant.importers.pictures import thumbnail
from assistant.importers.vassal.archive import ModuleArchive

MOST_LINKED = 50
_EMBEDDABLE = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif"}
_CONVERTED_SIDE = 1024  # in pixels, for a linked picture of any other kind


def is_drawing(entry: str) -> bool:
    return entry.lower().endswith(".svg")


def read_with_links(archive: ModuleArchive, entry: str, largest: int) -> bytes:
    """Reads a picture of the module. In an SVG, each link to another of its pictures becomes that picture."""
    data = archive.read(entry, largest)
    if not is_drawing(entry):
        return data

    @cache
    def embedded(linked: str) -> str:
        if embedded.cache_info().currsize >= MOST_LINKED:
            raise BadInput("", f"the limit is {MOST_LINKED} linked pictures in an SVG")
        picture = archive.read(linked, largest)
        kind = next((kind for mark, kind in _EMBEDDABLE.items() if picture.startswith(mark)), None)
        picture = picture if kind else thumbnail(picture, _CONVERTED_SIDE)
        return f"data:image/{kind or 'png'};base64,{b64encode(picture).decode()}"

    try:
        root = fromstring(data)
    except (ParseError, LookupError, ValueError):
        return data  # drawing it will say what is wrong
    added = 0
    for element in root.iter():
        for name, link in element.items():
            if name.rpartition("}")[2] != "href":
                continue
            linked = posixpath.normpath(posixpath.join(posixpath.dirname(entry), unquote(link.strip())))
            if linked != entry and linked in archive:
                element.set(name, embedded(linked))
                if (added := added + len(embedded(linked))) > MEGABYTES * MB:
                    raise BadInput("", f"the limit for an SVG is {MEGABYTES} MB, with its linked pictures")
    try:
        return tostring(root, encoding="utf-8") if added else data
    except RecursionError:
        return data
