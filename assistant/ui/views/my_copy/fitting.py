"""A sheet while its hexes are being tapped, and what its taps say so far."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from assistant.boards.corrections import MOST_LETTERED
from assistant.boards.fit import CLOSE, FEWEST_TAPS, Fit, Point, fit_grid, suspects, try_fit
from assistant.core.errors import BadInput
from assistant.core.hexes import Grid, Hex
from assistant.core.words import capital, counted, listed
from assistant.store.pictures.library import Picture

if TYPE_CHECKING:  # it needs the extra "read"
    from assistant.importers.reading.maps.fitting import FoundGrid


@dataclass
class FitDraft:
    """A picture that is being fitted, with the hexes tapped on it so far."""

    name: str
    picture: Picture
    taps: dict[Hex, Point] = field(default_factory=dict)
    replaces: str | None = None  # the name of the sheet that is being fitted again
    spot: Point | None = None  # a tap that is waiting for its number
    changing: Hex | None = None  # the tap whose place it will take
    found: "FoundGrid | None" = None  # the fit that the printed numbers propose
    unread: str = ""  # why they propose none


@dataclass(frozen=True)
class FitVerdict:
    """What the taps say so far, and what to do next."""

    title: str
    advice: str
    fit: Fit | None = None
    is_bad: bool = False
    doubted: dict[Hex, Hex | None] = field(default_factory=dict)  # each with its likely number
    better_grid: Grid | None = None


def in_hexes(error: float) -> str:
    return f"{error:.2f} hex" if error < 10 else f"{error:.0f} hexes"


def judge(grid: Grid, taps: dict[Hex, Point], stagger_is_open: bool) -> FitVerdict:
    if len(taps) < FEWEST_TAPS:
        return FitVerdict(
            f"Tap {counted(FEWEST_TAPS - len(taps), 'more hex', 'more hexes')}"
            if taps
            else "Tap a hex's centre",
            "Zoom in, and choose four hexes whose numbers you can read, one near each corner of the picture.",
        )
    try:
        fit, fault = fit_grid(grid, taps), ""
    except BadInput as error:
        fit, fault = None, f"{capital(error.problem)}."
    if fit and len(taps) == FEWEST_TAPS:
        advice = "Four taps always fit exactly, even wrong ones. Tap a fifth, near the middle, to check them."
        return FitVerdict("Fitted, but not checked", advice, fit)
    title = f"Worst error: {in_hexes(fit.worst)}" if fit else "These taps do not fit"
    if stagger_is_open and (better := _better_stagger(grid, taps, fit)):
        advice = (
            "Your map seems to have the other stagger: its hexes are offset the opposite way from this "
            f"grid's. That way, the taps fit within {in_hexes(better[1].worst)}."
        )
        return FitVerdict(title, advice, fit, is_bad=True, better_grid=better[0])
    if doubted := suspects(grid, taps):
        return FitVerdict(title, _blame(doubted), fit, is_bad=True, doubted=doubted)
    if not fit:
        return FitVerdict(title, fault, is_bad=True)
    if fit.worst >= CLOSE:
        advice = (
            "Check each number. If the paper is folded or curled, flatten it, or photograph it in "
            "several parts."
        )
        return FitVerdict(title, advice, fit, is_bad=True)
    advice = "The taps agree. Check that the drawn grid follows the printed one out to the edges."
    if stagger_is_open and not _tells_the_stagger(grid, taps):
        advice = (
            "The taps agree. To check the stagger too (which columns of hexes sit higher), tap a hex in "
            "the column next to one that you tapped."
        )
    return FitVerdict(title, advice, fit)


def other_numbering(grid: Grid) -> Grid:
    """Returns the grid with lettered columns in place of numbered ones, or the other way about."""
    if grid.numbering == "lettered":
        return replace(grid, numbering="column_row")
    return replace(grid, numbering="lettered", columns=(1, min(grid.columns[1], MOST_LETTERED)))


def _other_stagger(grid: Grid) -> Grid:
    return replace(grid, raised="even" if grid.raised == "odd" else "odd")


def _better_stagger(grid: Grid, taps: dict[Hex, Point], fit: Fit | None) -> tuple[Grid, Fit] | None:
    rival = try_fit(other := _other_stagger(grid), taps)
    if (
        rival
        and len(taps) > FEWEST_TAPS
        and rival.worst < CLOSE / 2
        and (not fit or fit.worst > rival.worst + CLOSE / 2)
    ):
        return other, rival
    return None


def _tells_the_stagger(grid: Grid, taps: dict[Hex, Point]) -> bool:
    rival = try_fit(_other_stagger(grid), taps)
    return not rival or rival.worst >= CLOSE / 2


def _blame(doubted: dict[Hex, Hex | None]) -> str:
    if len(doubted) > 1:
        return (
            f"The number typed for {listed(doubted, 'or')} is probably wrong. One more tap should show which."
        )
    ((hex, seems),) = doubted.items()
    return f"{hex} is probably mistyped: the other taps " + (
        f"say that it is {seems}." if seems else "agree without it."
    )


def proposed_changes(before: Grid, found: "FoundGrid") -> list[str]:
    """Returns a sentence for each thing that the owner should know before accepting a proposed fit."""
    after = found.grid
    told = {
        "No printed hexsides were found, so each hex is centred on its number.": not found.is_centred,
        "This map counts its hexes from the opposite edge, so its printed numbers differ from the grid's. "
        "Check that it is this game's map.": found.is_reversed,
        "The grid will count its hexes from the same edges as your map.": after.signs != before.signs,
        "The grid will take your map's stagger, which is the other one.": after.raised != before.raised,
        f"The grid will run from {after.hexes[0]} to {after.hexes[-1]}, where it now runs from "
        f"{before.hexes[0]} to {before.hexes[-1]}.": after.hexes != before.hexes,
    }
    return [sentence for sentence, applies in told.items() if applies]
