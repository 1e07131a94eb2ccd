"""Counters and hexes, drawn to look like the cardboard. The colours are ours, not the printed ones."""

from collections.abc import Collection

from htpy import Node, b, i, small, span

from assistant.games.red_tide.sides import NATIONS, Nation, Side, nation_name
from assistant.games.red_tide.terrain import features

SIDE_COLOURS: dict[Side, str] = {"pact": "#a8231b", "nato": "#1d4f91"}

INITIALS: dict[Nation, str] = {
    "soviet": "USSR", "east_german": "GDR", "polish": "POL", "czech": "CZ", "hungarian": "HUN",
    "us": "US", "uk": "UK", "west_german": "FRG", "french": "FR", "belgian": "BEL", "dutch": "NL",
    "canadian": "CAN", "danish": "DK", "austrian": "AUT", "italian": "IT",
}  # fmt: skip


def nation_choices(side: Side) -> dict[Nation, str]:
    return {nation: nation_name(nation) for nation in NATIONS[side]}


def counter_face(figure: int | str, nation: Nation, corner: Node = None) -> Node:
    return [i[corner] if corner else None, small[INITIALS[nation]], b[figure]]


def hex_face(terrain: Collection[str], road: bool, content: Node) -> Node:
    return span(class_=["hex", *features(terrain), {"road": road}])[span[content]]
