"""A 60-megapixel scan: its import, in a fresh process, and then panning and zooming over it in Chromium."""

import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

from assistant.boards.board import Board
from assistant.boards.file import shipped_board
from assistant.store.database import Database
from assistant.store.pictures.library import MapSheet, Picture, Pictures
from bench.images.printed_map import BRIGHT, SCALE, printed
from bench.report import report
from tests.browser.driver import LAPTOP, PHONE, Player, Server, launch

PIXELS, SECONDS, MEGABYTES = 60_000_000, 20, 1000

# The child's own high-water mark: on Linux, ru_maxrss would count the parent that it was forked from.
_PEAK = """
import re, resource
from pathlib import Path
status = Path("/proc/self/status")
if status.exists():
    print(1024 * int(re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1]))
else:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
_IMPORT = """
import sys
from pathlib import Path
from assistant.importers.pictures import import_picture
from assistant.store.database import Database
from assistant.store.pictures.library import Pictures
pictures = Pictures(Database(Path(sys.argv[2])))
print(import_picture(pictures, Path(sys.argv[1]), lambda share, words: None).model_dump_json())
"""
_DECODE = "import sys; from PIL import Image; Image.open(sys.argv[1]).load()"

# From the end of the next click or drag to the last tile that it brought, once no more have come for a while.
_WATCH = """(map) => {
    window.tiled = new Promise((done) => document.addEventListener("pointerdown", () => {
        let start, last, count = 0
        document.addEventListener("pointerup", () => start = performance.now(), {once: true, capture: true})
        const loaded = ({target}) => target.matches(".leaflet-tile") && (last = performance.now(), count++)
        map.addEventListener("load", loaded, true)
        const timer = setInterval(() => {
            const waiting = map.querySelector(".leaflet-tile:not(.leaflet-tile-loaded)")
            if (!start || (waiting && performance.now() - start < 30000)) return
            if (performance.now() - Math.max(start, last ?? 0) < 1000) return
            clearInterval(timer)
            map.removeEventListener("load", loaded, true)
            done({count, time: Math.max(0, (last ?? start) - start), failed: Boolean(waiting)})
        }, 50)
    }, {once: true, capture: true}))
}"""


def scan(board: Board, grain: int = 6) -> tuple[Image.Image, dict[str, tuple[float, float]]]:
    """Makes a large, grainy scan of the printed board, and returns the taps on its corner hexes."""
    random = np.random.default_rng(1)
    sheet, grid = printed(board, BRIGHT, random), board.grid
    zoom = math.sqrt(PIXELS / math.prod(sheet.image.size))
    image = sheet.image.resize((math.ceil(sheet.image.width * zoom), math.ceil(sheet.image.height * zoom)))
    for top in range(0, image.height, 500):
        strip = np.asarray(image.crop((0, top, image.width, top + 500)), dtype=np.int16)
        grainy = strip + random.integers(-grain, grain + 1, strip.shape, dtype=np.int16)
        image.paste(Image.fromarray(grainy.clip(0, 255).astype(np.uint8)), (0, top))
    rows = grid.rows[1] - grid.rows[0]
    centres = {grid.hexes[index]: grid.centre(grid.hexes[index]) for index in (0, rows, -1 - rows, -1)}
    scale = SCALE * zoom
    return image, {
        hex: ((east - sheet.west) * scale, (sheet.north - north) * scale)
        for hex, (east, north) in centres.items()
    }


def fresh(program: str, *arguments: Path) -> tuple[float, float, list[str]]:
    """Runs a process. Returns its seconds from start to exit, its peak in megabytes, and what it printed."""
    start = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-c", program + _PEAK, *arguments], text=True)
    *lines, peak = output.splitlines()
    return time.perf_counter() - start, int(peak) / 1e6, lines


def timed_import(file: Path, home: Path) -> Picture:
    seconds, peak, lines = fresh(_IMPORT, file, home)
    least_seconds, least_peak, _ = fresh(_DECODE, file)
    picture = Picture.model_validate_json(lines[0])
    what = f"Import a {picture.width * picture.height / 1e6:.0f}-megapixel {file.suffix[1:].upper()}"
    verdict = "met" if seconds < SECONDS and peak < MEGABYTES else "MISSED"
    print(
        f"{f'{what} of {file.stat().st_size / 1e6:.0f} MB':<52} {seconds:.1f} s, peak {peak:.0f} MB  "
        f"(Pillow, decoding only: {least_seconds:.1f} s, {least_peak:.0f} MB)  "
        f"target {SECONDS} s and {MEGABYTES} MB: {verdict}",
        flush=True,
    )
    return picture


def tile_times(player: Player, moves: Sequence[str | tuple[int, int]]) -> list[float]:
    """Times each move, which is a button or a drag. One that needs no new tile is not counted."""
    page, times = player.page, []
    frame = page.locator(".map-slot").bounding_box()
    for move in moves:
        page.locator(".map-slot .leaflet-container").evaluate(_WATCH)
        if isinstance(move, str):
            player.button(move).click()
        else:
            x, y = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2
            across, down = 0.3 * frame["width"] * move[0], 0.3 * frame["height"] * move[1]
            page.mouse.move(x + across, y + down)
            page.mouse.down()
            page.mouse.move(x - across, y - down, steps=4)
            page.wait_for_timeout(100)  # held still, so that it does not glide on
            page.mouse.up()
        tiled = page.evaluate("window.tiled")
        assert not tiled["failed"], "a tile never came"
        times += [tiled["time"]] if tiled["count"] else []
    return times


def browse(home: Path) -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for size in (PHONE, LAPTOP):
            server = Server(home)  # anew, so that no tile is ready
            try:
                player = Player(browser, size).open(f"{server.url}?view=map")
                player.page.locator(".leaflet-tile-loaded").first.wait_for()
                zooms = tile_times(player, ["Zoom out"] * 4 + ["Zoom in"] * 8)
                pans = tile_times(player, [(0, 1)] * 5 + [(1, 0)] * 5)
            finally:
                server.stop()
            report(f"Zoom to the last new tile, {size[0]} px", zooms)
            report(f"Pan to the last new tile, {size[0]} px", pans)
            print(f"{'Requests outside this machine':<52} {len(player.outside)}", flush=True)
            player.context.close()


def run() -> None:
    board = shipped_board("red-tide-west")
    with tempfile.TemporaryDirectory() as folder:
        home, (image, taps) = Path(folder), scan(board)
        image.save(home / "map.jpeg", quality=92)
        image.save(home / "map.png", compress_level=1)
        del image
        timed_import(home / "map.png", home)
        picture = timed_import(home / "map.jpeg", home)
        Pictures(database := Database(home)).lay(board.id, MapSheet(name="Scan", picture=picture, taps=taps))
        database.close()
        browse(home)


if __name__ == "__main__":
    run()
