"""The brushes of a palette, by the page of the tool that holds them."""

from typing import Literal, NamedTuple

from htpy import Node, b, span

from assistant.ui.map.paint.palette import Paint, Palette

BrushKind = Literal["ground", "feature", "accept", "road", "river", "spot", "sweep"]
ERASE = ""  # the word of a brush that traces a line away
WIDE: tuple[BrushKind, ...] = ("ground", "accept", "sweep")  # the brushes that have a size


class Brush(NamedTuple):
    kind: BrushKind
    word: str
    paint: Paint
    how: str

    @property
    def name(self) -> str:
        is_paint = self.word != ERASE
        return f"Paint {self.paint.title.lower()}" if is_paint else self.paint.title


ACCEPT = Brush(
    "accept", ERASE, Paint("Confirm an area", "#fff", "✓"), "Tap where the suggestions match your map."
)
_ERASER, _SWEEPER = Paint("Erase", "#fff", "✕"), Paint("Clear estimates", "#fff", "≈")


def brushes(palette: Palette, page: str, has_estimates: bool) -> list[Brush]:
    if page == "Terrain":
        return [
            *(
                Brush("ground", *each, "Tap each hex that has this terrain.")
                for each in palette.grounds.items()
            ),
            *(
                Brush("feature", *each, "Tap a hex to add it, and again to take it away.")
                for each in palette.features.items()
            ),
        ]
    if page == "Roads":
        lines = [
            Brush("road", "road", Paint("Road", "#9c4a2f", ""), "Tap where it starts, then each bend."),
            Brush("road", ERASE, _ERASER, "Trace the road to take away."),
        ]
    else:
        lines = [
            Brush("spot", word, paint, "Tap its hexside, and again to take it away.")
            if paint.stands_on
            else Brush("river", word, paint, "Tap the corner where it starts, then each bend.")
            for word, paint in palette.crossings.items()
        ]
        lines.append(Brush("river", ERASE, _ERASER, "Trace what to take away, from corner to corner."))
    sweeper = Brush(
        "sweep",
        ERASE,
        _SWEEPER,
        "Tap an area to clear its dotted lines, which are estimates. What you traced stays.",
    )
    return [*lines, sweeper] if has_estimates else lines


def face(paint: Paint, text: str = "") -> Node:
    swatch = b(".swatch", style=f"background:{paint.colour}", aria_hidden="true")[paint.sign]
    return [swatch, span[text or paint.title]]
