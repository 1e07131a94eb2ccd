"""Terrain suggested from the picture. It lives on this page alone until the owner confirms it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from htpy import Node, div, p, small

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import counted, listed
from assistant.store.pictures.library import Pictures
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, group, needs_main_edition
from assistant.ui.map.marks import Marks
from assistant.ui.map.paint import strokes
from assistant.ui.map.paint.brushes import face
from assistant.ui.map.paint.palette import Palette
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part

if TYPE_CHECKING:  # these need numpy and Pillow, so they are loaded when a picture is read
    from assistant.importers.hex_colours import HexColours
    from assistant.importers.suggestions import Suggestion

ENOUGH_MARKS = 3


class Suggester(Part[StateT]):
    name = "suggestions"

    def __init__(self, page: Page[StateT], palette: Callable[[], Palette]) -> None:
        super().__init__(page)
        self._palette, self._pictures = palette, Pictures(self.open_game.database)
        self._colours: HexColours | None = None
        self._read_from: object = None
        self._found: tuple[object, dict[Hex, Suggestion]] = None, {}
        self._is_asking = False  # whether it asks about the doubtful hexes, one after another
        self._skipped: set[Hex] = set()

    @property
    def is_on(self) -> bool:
        return self._colours is not None and self._read_from == self._source

    @property
    def _source(self) -> object:
        """The board and pictures that the colours are read from.

        It is None with no picture, and in practice.
        """
        board = self.context.board
        with suppress(BadInput):  # the brushes must still work, and the Photo page tells why
            if not self.open_game.is_practice and (sheets := self._pictures.sheets(board.id)):
                return board.id, board.grid, sheets
        return None

    @property
    def _marked(self) -> dict[Hex, str]:
        """The ground of each hex that the owner painted, with those painted one at a time first."""
        user_data, id = self.user_data, self.context.board.id
        sizes, hexes = user_data.marked(id), user_data.board(id).hexes
        latest_first = (hex for hex in reversed(list(sizes)) if hex in hexes)
        grounds = {
            hex: self._palette().ground_of(hexes[hex].terrain)
            for hex in sorted(latest_first, key=sizes.__getitem__)
        }
        return {hex: ground for hex, ground in grounds.items() if ground}

    @property
    def _suggestions(self) -> dict[Hex, Suggestion]:
        board = self.context.board
        if not (self._colours and self.is_on):
            return {}
        if self._found[0] != (board, self._colours):
            from assistant.importers.suggestions import Suggestion, suggest

            marked, found = self._marked, {}
            known = {*marked.values()}
            for hex, each in suggest(self._colours, marked).items():
                facts = board.hexes[hex]
                # With no coast marked, say, the picture cannot overrule an estimate that a hex is coastal.
                estimate = self._palette().ground_of(facts.terrain)
                if "terrain" not in facts.confirmed:
                    found[hex] = Suggestion(estimate, 0) if estimate and estimate not in known else each
            self._found = (board, self._colours), found
        return self._found[1]

    @action
    def start(self) -> None:
        from assistant.importers.hex_colours import read_colours

        board, pictures, source = self.context.board, self._pictures, self._source

        def keep(colours: HexColours) -> None:
            self._colours, self._read_from, self._is_asking = colours, source, False

        self.page.work(
            "Reading the picture",
            lambda progress: read_colours(pictures, board.id, board.grid, progress),
            keep,
        )

    @action
    def stop(self) -> None:
        self._colours = None

    @action
    def ask(self, is_asking: bool) -> None:
        self._is_asking, self._skipped = is_asking, set()

    @action
    def skip(self, hex: Hex) -> None:
        self._skipped.add(hex)

    @action
    def answer(self, hex: Hex, ground: str) -> None:
        self.open_game.correct(*strokes.grounds(self.context.board, self._palette(), {hex: ground}))
        self.notices.say(f"{hex} is {self._palette().grounds[ground].title.lower()}")

    @action
    def confirm_sure(self, ground: str | None) -> None:
        found = self._suggestions.items()
        self.confirm(hex for hex, each in found if each.is_sure and ground in (None, each.terrain))

    def confirm(self, hexes: Iterable[Hex]) -> None:
        """Paints the suggested terrain in these hexes, as one step to undo."""
        found = self._suggestions
        if given := {hex: found[hex].terrain for hex in hexes if hex in found}:
            self.open_game.correct(*strokes.grounds(self.context.board, self._palette(), given))
            self.notices.say(f"Confirmed {counted(len(given), 'hex', 'hexes')}")

    def draw(self, marks: Marks) -> tuple[Node, Node]:
        """Adds the suggestions to the marks.

        Returns the question about a doubtful hex, if any, and the card.
        """
        if not self.is_on:
            return None, self._offer()
        found, grounds = self._suggestions, self._palette().grounds
        for hex, each in found.items():
            marks.suggested.setdefault(grounds[each.terrain], []).append(hex)
        marks.doubtful = [hex for hex, each in found.items() if not each.is_sure]
        waiting = (hex for hex in marks.doubtful if self._is_asking and hex not in self._skipped)
        if asked := min(waiting, key=lambda hex: found[hex].confidence, default=None):
            marks.rings[asked], marks.focus = "picked", asked
            marks.doubtful.remove(asked)  # so that the picture shows
            marks.suggested[grounds[found[asked].terrain]].remove(asked)
        return self._question(asked) if asked else None, self._card()

    def _offer(self) -> Node:
        if self.open_game.is_practice:
            return None
        if self.page.in_pocket:
            return needs_main_edition("Suggesting terrain from a picture of your map")
        if self._source is None:
            return p(".hint")[
                "Add a picture of your map in My copy, and the assistant can suggest the terrain "
                "from a few hexes that you paint."
            ]
        return card(
            "Suggestions",
            p(".hint")[
                f"Paint {ENOUGH_MARKS} or more hexes of each terrain, well apart. The assistant then "
                "suggests the others from the picture's colours."
            ],
            button("Suggest the rest", do(self.start), style="primary"),
        )

    def _question(self, hex: Hex) -> Node:
        likely = self._suggestions[hex].terrain
        buttons = (
            button(
                face(paint),
                do(self.answer, hex, ground),
                name=f"It is {paint.title.lower()}",
                style="estimated" if ground == likely else "",
            )
            for ground, paint in self._palette().grounds.items()
        )
        question = card(
            f"Is {hex} {self._palette().grounds[likely].title.lower()}?",
            group("Answers", buttons, button("Skip", do(self.skip, hex)), style="chips"),
            aside=button("Stop asking", do(self.ask, False), style="quiet link"),
        )
        return div(data_key="question", data_reveal=True)[question]

    def _card(self) -> Node:
        found, grounds = self._suggestions, self._palette().grounds
        sure = Counter(each.terrain for each in found.values() if each.is_sure)
        doubts, marked = len(found) - sure.total(), Counter(self._marked.values())
        few = [paint.title.lower() for ground, paint in grounds.items() if marked[ground] < ENOUGH_MARKS]
        by_terrain = (
            button(
                face(paint, f"{paint.title} {sure[ground]}"),
                do(self.confirm_sure, ground),
                name=f"Confirm the sure {paint.title.lower()}",
                style="estimated",
            )
            for ground, paint in grounds.items()
            if sure[ground]
        )
        if found:
            about = (
                "Each disc is a suggested terrain, which is not used until you confirm it. A question "
                "mark means that the suggestion is doubtful."
            )
        elif self._colours and self.user_data.marked(self.context.board.id).keys() >= {*self._colours.hexes}:
            about = "Every hex under the picture is confirmed."
        else:
            about = "Paint hexes of at least two terrains, where the picture lies."
        return card(
            "Suggestions",
            p(".hint")[about],
            p(".hint")[f"If your map has these terrains, paint more hexes of them: {listed(few)}."]
            if few and found
            else None,
            button(
                f"Look at the {counted(doubts, 'doubtful hex', 'doubtful hexes')}",
                do(self.ask, True),
                style="primary",
            )
            if doubts and not self._is_asking
            else None,
            [
                button(f"Confirm {counted(sure.total(), 'sure suggestion')}", do(self.confirm_sure, None)),
                small(".hint")["Or confirm the sure suggestions of one terrain:"],
                group("Confirm by terrain", by_terrain, style="chips"),
            ]
            if sure
            else None,
            aside=button("Hide", do(self.stop), style="quiet link", name="Hide the suggestions"),
        )
