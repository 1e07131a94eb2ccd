"""The bar over every view while a page is looking back or in a what-if, and the actions of both."""

from htpy import Node, b, div, section, small, span

from assistant.core.errors import BadInput
from assistant.store.refusing import refusing_changes
from assistant.store.seats import SPECTATOR
from assistant.ui.history.past import Past
from assistant.ui.parts import group, icon, key
from assistant.ui.sitting import StateT
from assistant.ui.view import Part, action, do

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
        """What brings the page back to the same place after a restart."""
        past, what_if = self.sitting.past, self.sitting.what_if
        return {"what_if": str(what_if or ""), "at": str(past.line[-1].number if past else "")}

    def follow_address(self) -> None:
        what_if, at = (_number(self.page.query.get(name, "")) for name in ("what_if", "at"))
        try:
            if what_if:
                self.sitting.open_what_if(what_if)
            if at and self.sitting.stands(at):
                self.look_back(at)
        except BadInput as error:
            self.sitting.warn(f"This is the table's game, since {error}.")

    @action
    def look_back(self, number: int, to_start_of_turn: bool = False) -> None:
        if not self.sitting.stands(number):
            raise BadInput("", "that action has been undone")
        with self.sitting.looking_back() as past:
            past.go_to(number)
            if to_start_of_turn:
                past.start_of_turn()

    @action
    def step(self, name: str) -> None:
        with self.sitting.looking_back() as past:
            _STEPS[name][-1](past)

    @action
    def back_to_now(self) -> None:
        self.sitting.back_to_now()

    @action
    def branch(self) -> None:
        sitting = self.sitting
        if not sitting.saved:
            raise BadInput("", "a what-if begins from a saved game")
        line = (sitting.past or sitting.saved).line
        name = f"Branch at turn {line[-1].state.turn} of {sitting.saved.listing.name}"
        with refusing_changes(sitting.seat_refusal):  # looking back is no bar to this
            id = sitting.what_ifs.branch(sitting.saved.id, [moment.number for moment in line], name)
        self.open(id)

    @action
    def open(self, id: int) -> None:
        self.sitting.open_what_if(id)
        self.sitting.say("This what-if is open on this page alone. The table's game is unchanged.")

    @action
    def back_to_the_table(self) -> None:
        self.sitting.leave_what_if()

    def branch_key(self, face: str) -> Node:
        if self.sitting.seat == SPECTATOR:
            return None
        return key(face, do(self.branch), name="What if, from here")

    def render(self) -> Node:
        if past := self.sitting.past:
            return self._looking_back(past)
        if self.sitting.what_if:
            words = div(".where")[b["A what-if"], span["On this page alone"]]
            back = key("Back to the table", do(self.back_to_the_table), style="primary")
            return section(".history-bar.what-if", aria_label="What-if", data_key="history")[words, back]
        return None

    def _looking_back(self, past: Past) -> Node:
        saved = self.sitting.saved
        news = " · play has gone on" if saved and saved.line[-1].number != past.end else ""
        steps = (
            key(
                [icon(path), small[face]],
                do(self.step, name),
                style="toggle",
                name=name,
                disabled=not (past.has_earlier if name.startswith("Earlier") else past.has_later),
            )
            for name, (face, path, _) in _STEPS.items()
        )
        now = key("Now", do(self.back_to_now), style="primary", name="Back to now")
        return section(".history-bar", aria_label="Looking back", data_key="history")[
            div(".where", role="status")[
                b[f"Looking back · {len(past.line)} of {past.length}{news}"],
                span[past.line[-1].outcome.headline],
            ],
            group("Steps", steps, self.branch_key("What if"), now),
        ]


def _number(text: str) -> int:
    """0 for anything else."""
    return int(text) if text.isdecimal() and len(text) < 10 else 0
