"""What the terminal says of a shared table."""

import sys
from collections.abc import Iterator, Sequence
from io import StringIO

import segno

from assistant.ui.play.visitor import Links


def invitation(links: Links, for_host: str, addresses: Sequence[str]) -> Iterator[str]:
    """Yields the lines to print: the players' QR code, the other links, and any advice."""
    has_blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(links["player"]).terminal(code := StringIO(), compact=has_blocks)
    yield code.getvalue()
    yield "Anyone with that link can play. It is plain HTTP, so share it only on a network that you trust."
    yield f"For spectators: {links['spectator']}"
    yield f"For you alone, as the host: {for_host}"
    if not addresses:
        yield "This machine is on no network, so no other device can reach it."
    elif addresses[1:]:
        yield f"If a phone cannot reach it, try --host with {' or '.join(addresses[1:])}."
