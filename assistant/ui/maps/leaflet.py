"""An ipyleaflet map of pictures. One unit of latitude is one hex, so a hex is 2 ** zoom pixels across."""

from collections.abc import Callable, Sequence
from typing import Any

from assistant.core.hexes import Grid
from assistant.ui.maps import svg

FARTHEST, USUAL, NEAREST = 3.0, 5.5, 7.5


def leaflet_bounds(grid: Grid) -> tuple[tuple[float, float], tuple[float, float]]:
    west, south, east, north = svg.bounds(grid)
    return (south, west), (north, east)


def leaflet_map(
    grid: Grid,
    pictures: Sequence[str],
    centre: tuple[float, float],
    tapped: Callable[[float, float], None],
    in_notebook: bool = False,
) -> Any:
    """`centre`, and what `tapped` gets, are east and north. In a notebook the wheel scrolls the page."""
    zooms = {"zoom": USUAL, "min_zoom": FARTHEST, "max_zoom": NEAREST}
    return plain_map(pictures, leaflet_bounds(grid), tapped, in_notebook, center=centre[::-1], **zooms)


def plain_map(
    pictures: Sequence[str],
    corners: tuple[tuple[float, float], tuple[float, float]],
    tapped: Callable[[float, float], None],
    in_notebook: bool = False,
    **view: Any,
) -> Any:
    """In any units."""
    from ipyleaflet import ImageOverlay, Map, projections  # slow to import

    def interaction(**event: Any) -> None:
        if event.get("type") == "click":  # it is told of every move of the mouse
            north, east = event["coordinates"]
            tapped(east, north)

    leaflet = Map(
        layers=[ImageOverlay(url=picture, bounds=corners) for picture in pictures],
        crs=projections.Simple,
        zoom_snap=0.5,
        scroll_wheel_zoom=not in_notebook,
        double_click_zoom=False,  # a second tap confirms
        zoom_control=in_notebook,
        attribution_control=False,
        layout={"width": "100%", "height": "440px" if in_notebook else "100%", "margin": "0"},
        **view,
    )
    leaflet.on_interaction(interaction)
    return leaflet
