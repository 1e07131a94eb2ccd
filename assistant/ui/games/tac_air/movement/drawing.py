"""Draws a Tac Air counter with its markers."""

from html import escape

from assistant.games.tac_air.counters import Kind, UnitInPlay

_COLOURS = {"pact": "#a8231b", "nato": "#1d4f91"}
_KINDS: dict[Kind, str] = {
    "armored": "ARM",
    "infantry": "INF",
    "recon": "REC",
    "anti_tank": "AT",
    "engineer": "ENG",
    "paratrooper": "PARA",
    "helicopter": "HELI",
    "artillery": "ART",
    "air_defense": "AD",
    "signal": "SIG",
    "headquarters": "HQ",
    "supply": "SUP",
}


def _text(text: str, y: int, size: int, fits: int) -> str:
    squeezed = ' textLength="58" lengthAdjust="spacingAndGlyphs"' if len(text) > fits else ""
    return f'<text y="{y}" font-size="{size}"{squeezed}>{escape(text)}</text>'


def _marker(text: str, x: int, colour: str) -> str:
    return (
        f'<circle cx="{x}" cy="-1" r="9" fill="{colour}" stroke="#20262b"/>'
        f'<text x="{x}" y="4" font-size="14" fill="#20262b">{text}</text>'
    )


def draw_counter(unit: UnitInPlay) -> str:
    """Draws the side that is up. The Pact's corners are square, and the non-moving side has a pale band.

    Disruption is a number on the right. On the left is D for depleted, F for fired or S for suppressed.
    """
    letter = "D" * unit.is_depleted or "F" * unit.has_fired or "S" * unit.suppressed
    return (
        f'<rect x="-32" y="-32" width="64" height="64" rx="{1 if unit.side == "pact" else 10}" '
        f'fill="{_COLOURS[unit.side]}" stroke="#20262b" stroke-width="2"/>'
        + '<path d="M-31 9h62v19h-62z" fill="#fff"/>' * unit.non_moving
        + '<g fill="#fff" text-anchor="middle" font-weight="700">'
        + _text(unit.counter.name, -16, 13, 7)
        + _text(_KINDS.get(unit.kind, ""), 3, 11, 4)
        + f'<g fill="{"#20262b" if unit.non_moving else "#fff"}">{_text(str(unit.face), 25, 18, 5)}</g>'
        + (_marker(letter, -22, "#ffb3a7" if unit.fired_marker else "#fff") if letter else "")
        + (_marker(str(unit.disruption), 22, "#ffdf4f") if unit.disruption else "")
        + "</g>"
    )
