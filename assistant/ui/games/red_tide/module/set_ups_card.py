"""A module's set-ups, and placing one in the saved game."""

from collections.abc import Sequence
from itertools import count

from htpy import Node, p

from assistant.boards.fit import Fit, hex_under, try_fit
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import counted, listed
from assistant.games.red_tide.setting_up.deployments import Deployed, deployed
from assistant.games.red_tide.state import State
from assistant.store.pictures.library import Pictures
from assistant.store.user_data.tray import SetUp, Spot, Tray, Trays
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import card, menu, submit
from assistant.ui.games.red_tide.module.box import EnteredCounters
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page


def _fit_first(boards: list[str]) -> str:
    return (
        f"To place the counters on {listed(boards)}, first import that board and line it up by tapping "
        "four hexes"
    )


def _by_title(tray: Tray) -> dict[str, SetUp]:
    """Returns the tray's set-ups by their names, with a number after any name that is repeated."""
    titled: dict[str, SetUp] = {}
    for set_up in tray.set_ups:
        titles = (f"{set_up.name} ({n})" if n > 1 else set_up.name for n in count(1))
        titled[next(title for title in titles if title not in titled)] = set_up
    return titled


class SetUpsCard(RedTidePart):
    name = "set-ups"

    def __init__(self, page: Page[State], trays: Trays) -> None:
        super().__init__(page)
        self._trays, self._pictures, self._title = trays, Pictures(self.open_game.database), ""

    @property
    def _chosen(self) -> SetUp | None:
        tray = self._trays.tray(self.context.board.id)
        titled = _by_title(tray) if tray else {}
        return titled.get(self._title) or next(iter(titled.values()), None)

    def _fits(self) -> dict[str, Fit]:
        """Returns the fit of each of the module's boards whose image lies under our grid, by its name."""
        board = self.context.board
        taps = {sheet.picture.id: sheet.taps for sheet in self._pictures.sheets(board.id)}
        tray = self._trays.tray(board.id)
        pictures = tray.pictures if tray else {}
        return {name: fit for name, id in pictures.items() if (fit := try_fit(board.grid, taps.get(id, {})))}

    def _located(self, spots: Sequence[Spot]) -> list[Hex | None]:
        """Returns each spot's hex.

        The owner's fit outranks the module's labels, since it may be corrected.
        """
        fits, grid = self._fits(), self.context.board.grid
        return [
            hex_under(grid, fits[spot.pixel[0]], spot.pixel[1:])
            if spot.pixel and spot.pixel[0] in fits
            else spot.hex
            for spot in spots
        ]

    def _unfitted(self, set_up: SetUp) -> list[str]:
        """Lists the boards on which the set-up has counters with no hex yet."""
        boards = {spot.pixel[0] for spot in set_up.spots if spot.pixel and not spot.hex}
        return sorted(boards - set(self._fits()))

    def hexes(self, key: str) -> list[Hex]:
        if not (set_up := self._chosen):
            return []
        return [*filter(None, self._located([spot for spot in set_up.spots if spot.counter == key]))]

    @action
    def pick(self, title: str) -> None:
        self._title = title

    @action
    def place(self) -> None:
        if not (set_up := self._chosen):
            return
        if self.state.practice:
            raise BadInput(
                "", "your own counters cannot be used in a practice game; start another game first"
            )
        entered = EnteredCounters(self.user_data, self._trays, self.context.board.id).entered()
        spots = [spot for spot in set_up.spots if spot.counter in entered]
        if not spots:
            raise BadInput("", "first enter the figures of this set-up's counters")
        hexes = self._located(spots)
        if not any(hexes) and (unfitted := self._unfitted(set_up)):
            raise BadInput("", _fit_first(unfitted))
        wanted = [
            Deployed(*entered[spot.counter], hex, spot.flipped)
            for spot, hex in zip(spots, hexes, strict=True)
        ]
        self.open_game.record(deployed(self.state, self.context, set_up.name, wanted))

    def card(self, tray: Tray) -> Node:
        if not (set_up := self._chosen):
            return card("Set-ups", p(".hint")["The module sets up no counter on this board."])
        entered = EnteredCounters(self.user_data, self._trays, self.context.board.id).entered()
        on_the_board = sum(bool(spot.hex or spot.pixel) for spot in set_up.spots)
        ready = sum(spot.counter in entered for spot in set_up.spots)
        about = (
            f"{counted(len(set_up.spots), 'counter')}, with {on_the_board} on the board. You have "
            "entered the figures of "
            f"{ready}{'' if ready == len(set_up.spots) else '; the rest are left out until you do'}."
        )
        unfitted = self._unfitted(set_up)
        titled = _by_title(tray)
        title = next(title for title, each in titled.items() if each == set_up)
        return card(
            "Set-ups",
            self.form(
                "place",
                do(self.place),
                menu("Set-up", dict(zip(titled, titled, strict=True)), title, choose(self.pick)),
                p(".hint")[about, f" {_fit_first(unfitted)}." if unfitted else None],
                submit("Place it in this game", "primary wide"),
            ),
        )
