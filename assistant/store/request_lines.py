"""JSON Lines in and out: one reply for each request, whatever is wrong with it."""

import io
from collections.abc import Iterator
from typing import Any

from assistant.core.errors import BadInput
from assistant.core.files import decode, encoding_of, parse_json
from assistant.store.asking import answer

LONGEST_LINE = 2**20


def replies(stream: io.BufferedReader) -> Iterator[dict[str, Any]]:
    """Yields the reply to each request as soon as its line is read. Blank lines are skipped."""
    encoding = encoding_of(stream.peek())
    wide = encoding.lower().startswith(("utf-16", "utf-32"))
    # Latin-1 passes bytes through, so that each line can have its own encoding and its length is in bytes.
    text = io.TextIOWrapper(stream, encoding=encoding if wide else "latin-1", errors="replace")
    while line := text.readline(LONGEST_LINE + 1):
        if len(line.removesuffix("\n")) > LONGEST_LINE:
            yield {"error": f"the limit for a line is {LONGEST_LINE:,} bytes"}
            while line and not line.endswith("\n"):
                line = text.readline(LONGEST_LINE)
            continue
        try:
            request = (line if wide else decode(line.encode("latin-1"))).strip()
            if request:
                yield answer(parse_json(request)).as_json()
        except BadInput as error:
            yield {"error": str(error)}
