"""The sealed orders and notes, and those that were revealed."""

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.words import capital
from assistant.games.tac_air.air.events import Revealed, Sealed
from assistant.games.tac_air.state import Paper, State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, fold, submit
from assistant.ui.play.part import Part
from assistant.wargame.pact_and_nato import SIDES, Side

MOST_EARLIER = 60


class PapersCard(Part[State]):
    name = "papers"
    typing_lasts = "step"
    shows_secrets = True

    def wipe(self) -> None:
        for side in SIDES:
            self.fill(f"{side} note")

    @action
    def reveal(self, paper: int) -> None:
        self.open_game.record(Revealed(paper=paper))

    @action
    def seal(self, side: Side) -> None:
        if not (text := self.typed(f"{side} note")):
            raise BadInput("", "write the note first")
        self.open_game.record(Sealed.parse({"side": side, "text": text}))
        self.wipe()

    def draw(self, side: Side) -> Node:
        """Draws a side's papers. Revealed notes and orders of past turns are folded away."""
        now, earlier = list[Node](), list[Node]()
        for at, paper in enumerate(self.state.papers):
            if paper.side == side:
                is_live = paper.turn == self.state.turn or not (paper.unit or paper.is_revealed)
                (now if is_live else earlier).append(self._paper(at, paper))
        note = self.form(
            "note",
            do(self.seal, side),
            self.field(f"{side} note", "Note", hint="a gun's special shell"),
            submit("Seal the note"),
        )
        is_own = side in self.seat.sees
        empty = "Tap a unit in the Ready box to write its order." if is_own else "None is sealed this turn."
        return card(
            f"{SIDES.labels[side]} orders",
            now or p(".hint")[empty],
            fold("Write a secret note", note) if is_own else None,
            fold("Earlier turns", earlier[: -MOST_EARLIER - 1 : -1], aside=str(len(earlier)))
            if earlier
            else None,
            aside=span(".rule")["9.6"],
        )

    def _paper(self, at: int, paper: Paper) -> Node:
        about = small[f"{capital(paper.label)}, turn {paper.turn}"]
        if paper.is_revealed:
            return div(".option.paper", data_key=at)[span[b[paper.text], about]]
        if paper.text is None:
            word = "Withheld from this copy" if paper.side in self.seat.sees else "Sealed"
            return div(".option.paper.sealed", data_key=at)[span[b[word], about]]
        # A shared screen is handed over, so it shows a paper not even to its writer.
        text = f"Sealed: {paper.text}" if self.seat.side else "Sealed"
        reveal = button("Reveal", do(self.reveal, at), name=f"Reveal the {paper.label}")
        return div(".option.paper.sealed", data_key=at)[span[b[text], about], reveal]
