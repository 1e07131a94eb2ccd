"""Counters and hexes, drawn to look like the cardboard. The colours are ours, not the printed ones."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple

from htpy import Node, b, i, small, span
from markupsafe import Markup

from assistant.core.words import capital
from assistant.games.red_tide.map.counters import Counter, Kind, Size, Unit
from assistant.games.red_tide.map.terrain import features
from assistant.games.red_tide.sides import NATIONS, Nation, nation_name
from assistant.games.red_tide.variants import SOUTH, Variant
from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import button
from assistant.wargame.pact_and_nato import SIDES, Side

SIDE_COLOURS: dict[Side, str] = {"pact": "#a8231b", "nato": "#1d4f91"}
_DARK = "#20262b"


class Livery(NamedTuple):
    initials: str
    stock: str
    print: str = "#fff"


LIVERIES: dict[Nation, Livery] = {
    "soviet": Livery("USSR", SIDE_COLOURS["pact"]),
    "east_german": Livery("GDR", "#6b4a3e"),
    "polish": Livery("POL", "#b2446b"),
    "czech": Livery("CZ", "#a9561a"),
    "hungarian": Livery("HUN", "#7a3d73"),
    "us": Livery("US", SIDE_COLOURS["nato"]),
    "uk": Livery("UK", "#d2b57f", _DARK),
    "west_german": Livery("FRG", "#4d5f66"),
    "french": Livery("FR", "#2f74c0"),
    "belgian": Livery("BEL", "#30302e"),
    "dutch": Livery("NL", "#ee9a3c", _DARK),
    "canadian": Livery("CAN", "#23706b"),
    "danish": Livery("DK", "#d9c6e6", _DARK),
    "austrian": Livery("AUT", "#e4e1d8", _DARK),
    "italian": Livery("IT", "#4b7a2f"),
}

_SIZES: dict[Size, str] = {
    "company": "I",
    "battalion": "II",
    "regiment": "III",
    "brigade": "X",
    "division": "XX",
}
_CROSS, _TRACK = "M-15-16l30 20m0-20l-30 20", "M-6-11h12a5 5 0 0 1 0 10h-12a5 5 0 0 1 0-10"
_ICONS: dict[Kind, str] = {
    "armor": _TRACK,
    "mechanized": _CROSS + _TRACK,
    "motorized": _CROSS + "M0-16v20",
    "infantry": _CROSS,
    "recon": "M15-16l-30 20",
    "artillery": "M-2-6a2 2 0 1 0 4 0a2 2 0 1 0-4 0m1 0h2",
    "anti_tank": "M-15 4l15-20 15 20",
    "engineer": "M-8-2v-8h16v8M0-10v8",
    "special_forces": "M-9-1l18-10M9-1l-18-10M5-12l4 1-1 4M-5-12l-4 1 1 4",
    "mountain": _CROSS + "M-5 4l5-6 5 6",
    "airborne": _CROSS + "M-7 3q3-6 7 0q4-6 7 0",
    "airmobile": "M-9-14l9 8 9-8M0-6v10",
    "marine": "M0-14v15M-4-10h8M-8-4q8 10 16 0",
    "leader": "M0-15l5 16-13-10h16l-13 10z",
}


def nation_choices(side: Side) -> dict[Nation, str]:
    return {nation: nation_name(nation) for nation in NATIONS[side]}


def nation_buttons(
    title: str, side: Side, usual: Nation, chosen: Nation, tap: Callable[[Nation], Action], above: str = ""
) -> list[Node]:
    """Draws a button in each of the side's nations' colours, the usual nation first.

    `above` is written over the initials on every button.
    """
    return [
        button(
            [small[above] if above else None, LIVERIES[nation].initials],
            tap(nation) | {"style": f"--stock:{LIVERIES[nation].stock};--print:{LIVERIES[nation].print}"},
            name=f"{title}: {nation_name(nation)}",
            on=nation == chosen,
        )
        for nation in sorted(NATIONS[side], key=lambda nation: nation != usual)
    ]


def usual_nation(side: Side, variant: Variant) -> Nation:
    return "italian" if (side, variant) == ("nato", SOUTH) else NATIONS[side][0]


def side_choices(verb: str = "") -> dict[Side, str]:
    return {side: f"{capital(name)} {verb}".strip() for side, name in SIDES.names.items()}


def counter_face(figure: Node, nation: Nation, corner: int) -> Node:
    """Draws a counter for the calculator, which knows only one strength and a support shift."""
    livery = LIVERIES[nation]
    face = [i[corner] if corner else None, small[livery.initials], b[figure]]
    return span(style=f"background:{livery.stock};color:{livery.print}")[face]


@lru_cache(maxsize=4096)
def counter_svg(counter: Counter, degraded: bool) -> str:
    """Returns a counter as SVG, 64 units square about the origin.

    A Pact unit's icon is yellow (2.2), and a degraded unit's is unfilled (2.4).
    """
    livery, face = LIVERIES[counter.nation], (degraded and counter.back) or counter.front
    fill, ink = (
        ("none", livery.print) if degraded else ("#ffd940" if counter.side == "pact" else "#fff", _DARK)
    )
    is_leader = counter.kind == "leader"
    figures = f"MP {face.movement}" if is_leader else str(face)
    # The sides differ in shape as well as in colour: the Pact's corners are square.
    return (
        f'<rect x="-32" y="-32" width="64" height="64" rx="{1 if counter.side == "pact" else 10}" '
        f'fill="{livery.stock}" stroke="{_DARK}" stroke-width="2"/>'
        + ('<path d="M-31 8h62v17h-62z" fill="#fff" opacity=".28"/>' if degraded else "")
        + f'<path d="M-15-16h30v20h-30z" fill="{fill}" stroke="{ink}" stroke-width="1.6"/>'
        f'<path d="{_ICONS[counter.kind]}" fill="none" stroke="{ink}" stroke-width="1.8"/>'
        f'<g fill="{livery.print}" text-anchor="middle" font-weight="700">'
        f'<text y="-20" font-size="10">{livery.initials} {"" if is_leader else _SIZES[counter.size]}</text>'
        f'<text y="23" font-size="{17 if len(figures) < 7 else 14}">{figures}</text>'
        + (f'<text x="-23" y="-2" font-size="15">{face.support}</text>' if face.support else "")
        + "</g>"
    )


def counter_picture(unit: Unit) -> Node:
    return Markup(
        f'<svg viewBox="-33 -33 66 66" aria-hidden="true">{counter_svg(unit.counter, unit.degraded)}</svg>'
    )


def piece_picture(piece: object) -> Node:
    """Draws a land unit's counter, or nothing for any other piece."""
    return span(".piece")[counter_picture(piece)] if isinstance(piece, Unit) else None


def hex_face(terrain: Collection[str], road: bool, content: Node) -> Node:
    return span(class_=["hex", *features(terrain), {"road": road}])[span[content]]
