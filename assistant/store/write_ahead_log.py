"""Checks SQLite's write-ahead log, since SQLite drops all that follows a bad frame and says nothing.

The layout is in section 4 of https://sqlite.org/fileformat2.html.
"""

import struct
from pathlib import Path

_HEADER, _FRAME_HEADER = 32, 24
_BYTE_ORDERS = {b"\x37\x7f\x06\x82": "<", b"\x37\x7f\x06\x83": ">"}


def has_lost_actions(path: Path) -> bool:
    """Returns whether the log has a bad frame with later transactions behind it, which SQLite would drop.

    A bad last transaction is no loss: a killed program leaves one, and it was never shown.
    """
    try:
        log = path.read_bytes()
        if not _is_broken(log):
            return False
        with path.open("rb") as again:  # another program may have begun it afresh while it was read
            return again.read(len(log)) == log
    except FileNotFoundError:
        return False


def _is_broken(log: bytes) -> bool:
    if len(log) <= _HEADER:
        return False
    order, before = _BYTE_ORDERS.get(log[:4]), log[24:_HEADER]
    if not order or _checksum(log[:24], bytes(8), order) != before:
        return True
    size = _FRAME_HEADER + int.from_bytes(log[8:12])
    has_failed = follows_commit = False
    for start in range(_HEADER, len(log) - size + 1, size):
        frame = log[start : start + size]
        stored = frame[16:_FRAME_HEADER]
        is_current = frame[8:16] == log[16:24]
        is_good = is_current and _checksum(frame[:8] + frame[_FRAME_HEADER:], before, order) == stored
        if is_good and has_failed and follows_commit:
            return True
        has_failed, follows_commit, before = has_failed or not is_good, any(frame[4:8]), stored
    return False


def _checksum(data: bytes, before: bytes, order: str) -> bytes:
    first, second = struct.unpack(">II", before)
    for even, odd in struct.iter_unpack(f"{order}II", data):
        first = (first + even + second) & 0xFFFFFFFF
        second = (second + odd + first) & 0xFFFFFFFF
    return struct.pack(">II", first, second)
