"""An ipyleaflet map of pictures. One unit of latitude is one hex, so a hex is 2 ** zoom pixels across."""

from collections.abc import Callable, Sequence
from typing import Any

from ipywidgets import Box, Layout
from panel.pane import IPyWidget
from panel.viewable import Viewable

from assistant.core.hexes import Grid
from assistant.ui.map.tiles import leaflet_bounds
from assistant.ui.play.adapters import Corners

FARTHEST, USUAL, NEAREST = 3.0, 5.5, 7.5


def map_box() -> tuple[Box, Viewable]:
    """To hold a map that is built later: widgets in a pane that is added later never hear of a change."""
    box = Box(layout=Layout(width="100%", height="100%", overflow="hidden"))
    return box, IPyWidget(box, sizing_mode="stretch_both", margin=0)


def leaflet_map(
    grid: Grid,
    pictures: Sequence[str],
    centre: tuple[float, float],
    tapped: Callable[[float, float], None],
    in_notebook: bool = False,
    beneath: Sequence[Any] = (),
    zoom: float = USUAL,
) -> Any:
    """`centre`, and what `tapped` gets, are east and north. In a notebook the wheel scrolls the page."""
    zooms = {"zoom": zoom, "min_zoom": FARTHEST, "max_zoom": NEAREST, "zoom_snap": 0.5}
    return plain_map(
        pictures, leaflet_bounds(grid), tapped, in_notebook, beneath, center=centre[::-1], **zooms
    )


def plain_map(
    pictures: Sequence[str],
    corners: Corners,
    tapped: Callable[[float, float], None],
    in_notebook: bool = False,
    beneath: Sequence[Any] = (),
    **view: Any,
) -> Any:
    """In any units. Give it all that it is to show: a change in the action that builds it is never sent."""
    from ipyleaflet import ImageOverlay, Map, projections  # slow to import

    def interaction(**event: Any) -> None:
        if event.get("type") == "click":  # it is told of every move of the mouse
            north, east = event["coordinates"]
            tapped(east, north)

    leaflet = Map(
        layers=[*(ImageOverlay(url=picture, bounds=corners) for picture in pictures), *beneath],
        crs=projections.Simple,
        scroll_wheel_zoom=not in_notebook,
        double_click_zoom=False,  # a second tap confirms
        zoom_control=in_notebook,
        attribution_control=False,
        layout={"width": "100%", "height": "440px" if in_notebook else "100%", "margin": "0"},
        **view,
    )
    leaflet.on_interaction(interaction)
    return leaflet


def redraw(leaflet: Any, pictures: Sequence[str], corners: Corners, beneath: Sequence[Any]) -> None:
    """Only what has changed is sent."""
    overlays = leaflet.layers[: len(pictures)]
    for layer, picture in zip(overlays, pictures, strict=True):
        with layer.hold_sync():
            layer.url, layer.bounds = picture, corners
    leaflet.layers = (*overlays, *beneath)
