"""Runs the inputs of a recording, and writes it out again with what the program shows today."""

import json
from pathlib import Path

from pydantic import TypeAdapter

import assistant
from assistant.boards.corrections import Correction, corrected
from assistant.core.charts import Chart
from assistant.games import TITLES, find_game
from assistant.games.added.game import game_from
from assistant.games.added.reading import example_text
from assistant.wargame.game import Context
from tests.playthroughs.procedures import PROCEDURES
from tests.playthroughs.rendering import data_line, outcome_lines, reply_lines, standing, state_lines

FOLDER = Path(__file__).parent
INPUT, OUTPUT = "> ", "    "
_CORRECTIONS = TypeAdapter(tuple[Correction, ...])


def recordings(game="*"):
    """The files of one game, or of all."""
    return sorted(FOLDER.glob(f"{game}/*.txt"))


def replay(game, recorded):
    """The recording, with its inputs and comments kept and every indented line made anew."""
    player, lines = Player(game), []
    for line in recorded.splitlines():
        if not line.startswith(OUTPUT):
            lines.append(line)
        if line.startswith(INPUT):
            shown = (part for each in player.enter(line) for part in each.splitlines())
            lines += (f"{OUTPUT}{part}".rstrip() for part in shown if part.strip())
    return "\n".join(lines) + "\n"


class Player:
    """Enters a recording's inputs into one game, and keeps the state that they lead to."""

    def __init__(self, game):
        self.game = find_game(game) if game in TITLES else game_from(example_text())
        self._reset()

    def enter(self, line):
        """The lines that one input shows, or the sentence that refuses it."""
        verb, _, rest = line.removeprefix(INPUT).partition(" ")
        try:
            match verb:
                case "do" | "run" | "ask" | "chart" | "paint":
                    name, _, data = rest.partition(" ")
                    return list(getattr(self, f"_{verb}")(name, json.loads(data)))
                case "options":
                    self.options = json.loads(rest)
                case "reset":
                    self._reset()
                case "state":
                    return list(state_lines(self.state))
                case _:
                    raise ValueError(f"a recording has no such input: {line}")
        except assistant.BadInput as refusal:
            return [f"refused: {refusal}"]
        return []

    @property
    def context(self):
        """The boards, options and charts under which the next input is ruled on."""
        key = (self.painted, self.state.board_changes)
        if key != self._boards_key:
            self._boards_key, self._boards = key, {id: self._board(id) for id in self.game.boards}
        options = self.state.options if self.started else self.game.choose_options(self.options)
        return Context(self._boards, options, self.state.made_up_charts or self.charts)

    def _board(self, id):
        board = self.game.printed_board(id)
        for layer in (self.painted.get(id), self.state.board_changes.get(id)):
            board = corrected(board, layer) if layer else board
        return board

    def _reset(self):
        self.state, self.started = self.game.start, False
        self.options, self.charts, self.painted = {}, {}, {}
        self._boards_key = self._boards = None

    def _chart(self, id, cells):
        form = next(form for form in self.game.charts if form.id == id)
        self.charts = {**self.charts, id: Chart(form, {(row, column): text for row, column, text in cells})}
        return ()

    def _paint(self, board, corrections):
        self.painted = {**self.painted, board: _CORRECTIONS.validate_python(corrections)}
        return ()

    def _do(self, kind, payload):
        if self.game.rules_file and kind == "start":  # a recording need not repeat the rules file
            payload = {"options": self.game.start.options, **payload}
        return self.record(self.game.event(kind).parse(payload))

    def _run(self, procedure, given):
        shown, event = PROCEDURES[procedure](self.state, self.context, **given)
        parts = [data_line(f"+ {part['kind']}", part["given"]) for part in event.as_json()["parts"]]
        return [*shown, *parts, *self.record(event)]

    def record(self, event):
        """Applies an event to the game, and returns the lines that it shows."""
        outcome = event.outcome(self.state, self.context)
        self.state, self.started = self.game.after(self.state, event, outcome), True
        return [*outcome_lines(outcome), standing(self.state)]

    def _ask(self, question, given):
        if self.started or self.charts or self.painted or self.game.rules_file:
            ruling = self.game.question(question).parse(given).ask(self.context)
        else:
            ruling = assistant.ask(self.game.id, question, given, options=self.options)
        return reply_lines(ruling.as_json())
