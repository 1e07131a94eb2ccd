"""The Combat view: declare the attack, read the column, tap the roll, read what to do."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from htpy import Node, b, div, h3, section, small, span

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import capital
from assistant.games.red_tide.air.events import AircraftLost
from assistant.games.red_tide.combat.combat_results import RESULTS
from assistant.games.red_tide.combat.events import Attacked
from assistant.games.red_tide.combat.question import CombatAnswer
from assistant.games.red_tide.map.facts import defensive_terrain
from assistant.games.red_tide.sides import DICE, SIDE_NAMES, Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import phase
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.component import Slotted
from assistant.ui.framework.parts import button, card, cited, columns, dice_buttons, fold, slot, verdict
from assistant.ui.framework.plots import ChancesChart
from assistant.ui.framework.tabs import COMBAT
from assistant.ui.games.red_tide.combat import combat_display as display
from assistant.ui.games.red_tide.combat.attack_editor import AttackEditor
from assistant.ui.games.red_tide.combat.attack_form import AttackForm, Force
from assistant.ui.games.red_tide.part import RedTideView
from assistant.ui.games.red_tide.tabs import CIVILIANS
from assistant.ui.games.red_tide.terrain_chips import TerrainChips
from assistant.ui.play.part import Page


class CombatView(RedTideView):
    tab = COMBAT

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self.editor = AttackEditor(page, self._keep, page.part(TerrainChips))
        self._chart = ChancesChart()
        self._undone: tuple[AttackForm, AttackForm] | None = None  # as it was rolled, and as Undo left it

    @property
    def _form(self) -> AttackForm:
        return self.editor.entered

    def slots(self) -> Iterator[tuple[str, Slotted]]:
        yield "chances", self._chart

    def arrive(self) -> None:
        state, form = self.state, self._form
        is_free = form.is_settled or not (form.attack.units or form.defense.units or form.hex)
        if self.doing in ("combat", "either") and phase(state.step) != form.side and is_free:
            self.editor.clear(phase(state.step))

    def leave_game(self) -> None:
        self.editor.clear("pact")

    def catch_up(self) -> None:
        form = self._form
        if form.logged and not self.open_game.stands(form.logged):
            self.editor.entered = replace(
                form, roll=None, fierce_roll=None, sam_rolls={}, is_settled=False, logged=None
            )
            self._undone = form, self.editor.entered
        elif self._undone and self._undone[1] is form and self.open_game.stands(self._undone[0].logged or 0):
            self.editor.entered, self._undone = self._undone[0], None
        if (
            form.hex
            and (terrain := {*defensive_terrain(self.context.board, form.hex)} - {"sea"}) != form.terrain
        ):
            with suppress(BadInput):  # another device's action may bar the correction for now
                self._settle(replace(self._form, terrain=terrain))

    @action
    def attack_hex(self, hex: Hex) -> None:
        """With its terrain from the board."""
        self.editor.clear(phase(self.state.step))
        self._form.hex = hex
        self.show(self.tab)

    @action
    def roll(self, face: int | None) -> None:
        """None rolls for the players. A second tap corrects the first."""
        roll = DICE[self._form.side].or_rolled(face)
        if self._form.question() is None:
            raise BadInput("roll", "first tap the strengths of both sides")
        self._settle(replace(self._form, roll=roll, fierce_roll=None, sam_rolls={}, is_settled=True))

    @action
    def roll_hits(self, face: int | None) -> None:
        self._settle(replace(self._form, fierce_roll=D6.or_rolled(face)))

    @action
    def roll_sam(self, side: Side, face: int | None) -> None:
        roll = DICE[side].or_rolled(face)
        self._settle(replace(self._form, sam_rolls={**self._form.sam_rolls, side: roll}))

    @action
    def lose_aircraft(self, id: int) -> None:
        self.open_game.record(
            AircraftLost(counter=self.state.position.air_unit(id).counter, unit=id, rule="10.7")
        )

    @action
    def resolve(self) -> None:
        """A lone leader has no roll to log him by."""
        self._settle(replace(self._form, is_settled=True))

    def _settle(self, form: AttackForm) -> None:
        self._keep(form)
        self.editor.entered = form

    def _keep(self, form: AttackForm) -> None:
        """Once an attack is settled, each change to it corrects the log."""
        question = form.question()
        if question is None or not form.is_settled:
            if form.is_settled:
                raise BadInput("", "this attack has been rolled; tap Next attack, or Undo the roll")
            return
        result = question.but(fierce_roll=None, sam_rolls=None).ask(self.context).answer.result
        if result != "FC":
            form.fierce_roll, question = None, question.but(fierce_roll=None)
        if result != "[S]":
            form.sam_rolls, question = {}, question.but(sam_rolls=None)
        if self.open_game.is_logging:
            last = self.open_game.line[-1]
            again = form.logged is not None and (
                last.number != form.logged or getattr(last.event, "again", False)
            )
            form.logged = self.open_game.record(
                Attacked(board=self.variant.board, combat=question, again=again), instead_of=form.logged
            ).number
            self.notices.message = None  # the result is on the screen already

    def render(self) -> Node:
        question = self._form.question()
        ruling = question.ask(self.context) if question else None
        answer = ruling.answer if ruling else None
        column = answer.column if answer else None
        return [
            self._verdict(answer),
            columns(
                self.editor.render(),
                [
                    self._dice(answer),
                    self._result(answer),
                    card("Odds", display.ladder(ruling), display.working(ruling)),
                ],
                [
                    self._chances(answer),
                    display.table_card(self.variant, self._form.side, column, self._form.roll),
                ],
            ),
        ]

    def _verdict(self, answer: CombatAnswer | None) -> Node:
        clear = button("Clear", do(self.editor.clear, self._form.side), name="Clear the attack")
        if answer is None:
            wanted = "the defenders" if self._form.attack.units else "the attackers"
            return verdict(
                "?:?",
                b[f"Tap in {wanted}"],
                "One tap for each unit's strength.",
                style="waiting",
                aside=clear,
            )
        return display.odds_verdict(answer, self._form.roll, clear)

    def _dice(self, answer: CombatAnswer | None) -> Node:
        if answer and answer.column is None:
            return None
        buttons = display.roll_keys(
            self.variant, self._form.side, answer, lambda face: do(self.roll, face), self._form.roll
        )
        return card("Tap the roll", self.form("roll", None, buttons), aside=small[DICE[self._form.side].name])

    def _result(self, answer: CombatAnswer | None) -> Node:
        if not (answer and answer.result):
            return None
        result = RESULTS[answer.result]
        hits = dice_buttons(
            "Hits",
            D6,
            lambda face: do(self.roll_hits, face),
            self._form.fierce_roll,
        )
        onward = button("Next attack", do(self.editor.clear, self._form.side), style="primary")
        return section(
            class_=["card", "result", result.hurts], data_key=f"result {self._form.roll}", data_reveal=True
        )[
            div(".headline")[span(".code")[display.code(answer.result)], b[result.name]],
            cited(answer.instructions, "orders"),
            hits if answer.result == "FC" else None,
            self._sam(answer) if answer.result == "[S]" else None,
            div(".row")[
                onward if self._form.is_settled else button("Resolve it", do(self.resolve), style="primary"),
                button("Place the exodus", CIVILIANS.link) if self.flight.exodus == "due" else None,
            ],
            small(".hint")["Logged. A changed roll or toggle corrects it."] if self._form.logged else None,
        ]

    def _sam(self, answer: CombatAnswer) -> Node:
        forces, aircraft = (self._form.attack, self._form.defense), self.state.position.aircraft
        if not any(force.air for force in forces):
            return None

        def controls(force: Force) -> Node:
            side, name = force.side, f"{capital(SIDE_NAMES[force.side])}'s SAM roll"
            tracked = [aircraft[id] for unit in force.air if (id := unit.more.get("unit") or 0) in aircraft]
            owes = side in answer.sam_losses and not any(each.eliminated for each in tracked)
            return [
                h3[name],
                dice_buttons(
                    name,
                    DICE[side],
                    lambda face: do(self.roll_sam, side, face),
                    self._form.sam_rolls.get(side),
                ),
                [
                    button(f"Lose {each}", do(self.lose_aircraft, each.id), style="danger")
                    for each in tracked
                    if owes
                ],
            ]

        return [controls(force) for force in forces]

    def _chances(self, answer: CombatAnswer | None) -> Node:
        if answer is None:
            return None
        results = list(answer.chances)
        self._chart.show(
            [display.code(result) for result in results],
            [float(chance) for chance in answer.chances.values()],
            [display.COLOURS[RESULTS[result].hurts] for result in results],
        )
        return card(
            "Chances",
            slot("chances", "The chance of each result, as listed under Exact chances"),
            display.chances_in_brief(answer),
            fold("Exact chances", display.exact_chances(answer)),
        )
