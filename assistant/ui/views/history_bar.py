"""The bar over every view while a page is looking back, in a what-if or practising, and its actions."""

from htpy import Node, b, div, section, small, span

from assistant.core.errors import BadInput
from assistant.store.refusing import refusing_changes
from assistant.store.seats import SPECTATOR
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, group, icon
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part
from assistant.ui.play.past import Past

_STEPS = {
    "Earlier turn": ("Turn", "m11 6-6 6 6 6M19 6l-6 6 6 6", Past.earlier_turn),
    "Earlier action": ("Action", "m15 6-6 6 6 6", Past.earlier),
    "Later action": ("Action", "m9 6 6 6-6 6", Past.later),
    "Later turn": ("Turn", "m13 6 6 6-6 6M5 6l6 6-6 6", Past.later_turn),
}


class HistoryBar(Part[StateT]):
    name = "history"

    @property
    def address(self) -> dict[str, str]:
        """The values in the address that bring the page back to the same place after a restart."""
        past, what_if = self.open_game.past, self.open_game.what_if
        return {"what_if": str(what_if or ""), "at": str(past.line[-1].number if past else "")}

    def follow_address(self) -> None:
        what_if, at = (_number(self.page.query.get(name, "")) for name in ("what_if", "at"))
        try:
            if what_if:
                self.open_game.open_what_if(what_if)
            if at and self.open_game.stands(at):
                self.look_back(at)
        except BadInput as error:
            self.notices.warn(f"This is the main game, since {error}.")

    @action
    def look_back(self, number: int, to_start_of_turn: bool = False) -> None:
        if not self.open_game.stands(number):
            raise BadInput("", "that action has been undone")
        with self.open_game.looking_back() as past:
            past.go_to(number)
            if to_start_of_turn:
                past.start_of_turn()

    @action
    def step(self, name: str) -> None:
        with self.open_game.looking_back() as past:
            _STEPS[name][-1](past)

    @action
    def back_to_now(self) -> None:
        self.open_game.back_to_now()

    @action
    def branch(self) -> None:
        open_game = self.open_game
        if not open_game.saved:
            raise BadInput("", "a what-if begins from a saved game")
        line = (open_game.past or open_game.saved).line
        name = f"Branch at turn {line[-1].state.turn} of {open_game.saved.listing.name}"
        with refusing_changes(open_game.seat.refusal):  # looking back is no bar to this
            id = open_game.what_ifs.branch(open_game.saved.id, line, name)
        self.open(id)

    @action
    def open(self, id: int) -> None:
        def open() -> None:
            self.open_game.open_what_if(id)
            self.notices.say("This what-if is open on this page alone. The main game is unchanged.")

        self.open_game.check_is_what_if(id)
        self.page.when_folded(id, open)

    @action
    def back_to_shared_game(self) -> None:
        if self.open_game.what_if or self.open_game.in_use.private:
            self.open_game.close()

    def branch_button(self, face: str) -> Node:
        if self.seat.name == SPECTATOR:
            return None
        return button(face, do(self.branch), name="What if, from here")

    def render(self) -> Node:
        if past := self.open_game.past:
            return self._looking_back(past)
        if self.open_game.what_if:
            return self._away("What-if", "On this page alone")
        if self.open_game.is_practice and self.open_game.in_use.private and self.open_game.in_use.shared:
            return self._away("Practice game", "On this device alone")
        return None

    def _away(self, what: str, where: str) -> Node:
        """Draws the bar of a page that has left the shared game, with the way back."""
        words = div(".where")[b[f"A {what.lower()}"], span[where]]
        back = button("Back to the main game", do(self.back_to_shared_game), style="primary")
        return section(".history-bar.what-if", aria_label=what, data_key="history")[words, back]

    def _looking_back(self, past: Past) -> Node:
        saved = self.open_game.saved
        news = " · play has gone on" if saved and saved.line[-1].number != past.end else ""
        steps = (
            button(
                [icon(path), small[face]],
                do(self.step, name),
                style="toggle",
                name=name,
                disabled=not (past.has_earlier if name.startswith("Earlier") else past.has_later),
                repeats=True,
            )
            for name, (face, path, _) in _STEPS.items()
        )
        now = button("Now", do(self.back_to_now), style="primary", name="Back to now")
        return section(".history-bar", aria_label="Looking back", data_key="history")[
            div(".where", role="status")[
                b[f"Looking back · {len(past.line)} of {past.length}{news}"],
                span[past.line[-1].outcome.headline],
            ],
            group("Steps", steps, self.branch_button("What if"), now),
        ]


def _number(text: str) -> int:
    """Reads a whole number from the address, or returns 0 if the text is not one."""
    return int(text) if text.isdecimal() and len(text) < 10 else 0
