"""The Combat view of an added game: tap the strengths, read the column, tap the roll, read what to do."""

from collections import Counter
from functools import partial
from typing import Self

from htpy import Node, b, div, p, section, small, span

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.core.words import capital, counted, listed, signed
from assistant.games.added.combat.events import Attacked
from assistant.games.added.combat.names import spelled
from assistant.games.added.combat.odds import Odds, dice_for, margins, odds_of
from assistant.games.added.combat.question import Combat, CombatAnswer
from assistant.games.added.combat.results import hurts, in_words, steps_owed
from assistant.games.added.combat.steps import odds_in_words
from assistant.games.added.rules import Rules
from assistant.games.added.state import State
from assistant.ui.framework.actions import action
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import (
    button,
    card,
    cited,
    columns,
    verdict,
)
from assistant.ui.framework.tabs import COMBAT
from assistant.ui.games.added.combat.attack_form import AttackForm
from assistant.ui.games.added.combat.drawing import table_grid, with_room_for
from assistant.ui.games.added.combat.forces import ROLES, RosterLosses
from assistant.ui.games.added.combat.keypad import KeypadForm, first_keys
from assistant.ui.games.added.tabs import RULES
from assistant.ui.play import attack_roll
from assistant.ui.play.part import Page, View
from assistant.ui.views.combat.display import Chance, chances_card, code, ladder
from assistant.ui.views.roster.roster_list import ROSTER_ID
from assistant.wargame.game import Event


class CombatView(AttackForm, KeypadForm, attack_roll.AttackRoll[State], View[State]):
    tab = COMBAT

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._losses = RosterLosses(page)

    def question(self) -> Combat | None:
        return self.build(Combat) if all(map(self.items, ROLES)) else None

    def event(self) -> Event:
        if not (combat := self.question()):
            raise BadInput("roll", "first tap the strengths of both sides")
        ids = [unit.get(ROSTER_ID) for role in ROLES for unit in self.items(role)]
        event = Attacked.parse({"combat": combat, "roster": ids if any(ids) else ()} | self.remarks)
        event.outcome(self.state, self.context)  # refuses a forbidden attack, even with no game to log it in
        return event

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, Attacked):
            return None
        combat, ids = event.combat, iter(event.roster)
        units = {
            role: [
                {"strength": each} | ({ROSTER_ID: id} if (id := next(ids, None)) else {})
                for each in getattr(combat, role)
            ]
            for role in ROLES
        }
        rules, counts = self.open_game.state.rules, Counter[str]()
        for name, count in combat.conditions.items():
            counts[spelled(name, rules.conditions)] += count
        given = {
            "side": combat.side and spelled(combat.side, rules.sides),
            "terrain": [spelled(name, rules.terrain) for name in combat.terrain],
            "conditions": dict(counts),
            "shift": combat.shift,
            "modifier": combat.modifier,
        }
        inputs = units | {name: each for name, each in given.items() if each} | event.remarks
        return inputs, {"roll": combat.roll}

    def terrain_at(self, hex: Hex) -> attack_roll.Terrain | None:
        names = [name for name in self.context.board.hexes[hex].terrain if name in self.rules.terrain]
        return attack_roll.Terrain(capital(listed(names)), {"terrain": names}) if names else None

    @action
    def roll(self, face: int | None) -> None:
        self.enter(roll=dice_for(self.shown.rules, self.shown["side"]).or_rolled(face))

    @action
    def same_again(self) -> None:
        super().same_again()
        for force in self._forces:
            force.follow_roster()

    def draw(self, shown: Self) -> Node:
        rules, question, roll = shown.rules, shown.question(), shown["roll"]
        table, dice = rules.combat.table, dice_for(rules, shown["side"])
        if question:
            ruling, situation = question.ask(shown.context), question.situation(rules)
            totals = sum(question.attackers), sum(question.defenders)
            odds = odds_of(rules, *totals, situation)
            more, wasted = margins(rules, *totals, situation)
            gain = "More points gain nothing"
            if more:
                better = table.columns[odds_of(rules, totals[0] + more, totals[1], situation).column]
                gain = f"{counted(more, 'more point')} for {better}"
            advice = f"{gain} · {wasted or 'none'} wasted" if odds.allowed else gain
            head, working = self._verdict(shown, ruling, odds, advice), _working(rules, ruling, odds)
        else:
            wanted = b[f"Tap each {'defending' if self['attackers'] else 'attacking'} unit's strength"]
            clear = self.clear_button("Clear the attack")
            head = verdict("?", wanted, f"{capital(self['side'])} attacks.", style="waiting", aside=clear)
            working = [
                div(".sideways")[ladder(table.columns, None, None, ())],
                p(".hint")["Each step shows here."],
            ]
        answer = ruling.answer if question and odds.allowed else None
        total = roll + answer.modifier if answer and roll is not None else None
        grid = table_grid(table, odds.column if answer else None, total, partial(hurts, rules))
        return with_room_for(
            dice,
            head,
            columns(
                self.strengths_and_terrain(self.earlier),
                [self._result(shown, answer), self.conditions(self.place_and_note()), card("Odds", working)],
                [_chances(rules, answer) if answer else None, card("Combat Results Table", grid)],
            ),
            self._dice(shown, answer) if answer else self.idle_dice(first_keys(dice)),
        )

    def _verdict(self, shown: Self, ruling: Ruling[CombatAnswer], odds: Odds, advice: str) -> Node:
        answer, clear = ruling.answer, self.clear_button("Clear the attack")
        if not answer.allowed:
            return verdict("✕", b[ruling.headline], advice, style="bad", aside=clear)
        said = odds_in_words(shown.rules, odds)
        said += f", {abs(answer.shift)} {'right' if answer.shift > 0 else 'left'}" * bool(answer.shift)
        said += f", roll {signed(answer.modifier)}" * bool(answer.modifier)
        rolled = None
        if answer.result is not None:
            rolled = b[
                f"Roll {shown['roll']}: ",
                " ".join(in_words(shown.rules, answer.result)) or code(answer.result),
            ]
        return verdict(answer.column, b[said], rolled or advice, aside=clear)

    def _dice(self, shown: Self, answer: CombatAnswer) -> Node:
        def under(face: int) -> Node:
            return small(class_=hurts(shown.rules, answer.results[face]))[code(answer.results[face])]

        dice = dice_for(shown.rules, shown["side"])
        faces = self.keypad(dice, self.roll, under)
        return self.dice_bar(f"Tap the roll of {dice.name}", self.form("roll", None, faces))

    def _result(self, shown: Self, answer: CombatAnswer | None) -> Node:
        if not answer or (result := answer.result) is None:
            return None
        unsaid = [
            p(".hint")["The rules do not say what this result means, so read it on the game's card."],
            button("Say what it means", RULES.page("Results").link),
        ]
        style = ["card", "result", hurts(shown.rules, result)]
        return section(class_=style, data_key=f"result {shown['roll']}", data_reveal=True)[
            div(".headline")[span(".code")[code(result)], b[f"Roll {shown['roll']} at {answer.column}"]],
            cited(answer.instructions, "orders") or unsaid,
            self._losses.under(shown, result) if self.is_rolled else None,
            self.onward(),
        ]


def _working(rules: Rules, ruling: Ruling[CombatAnswer], odds: Odds) -> Node:
    """Draws the steps in their order, with the shifts as arrows under the ladder of columns."""
    steps = [step for step in ruling.steps if step not in ruling.answer.instructions]
    shifts = [] if odds.short else [step for step in steps if step.value is not None]  # arrows need a base
    first = steps.index(shifts[0]) if shifts else len(steps)
    base, final = None if odds.short else odds.base, odds.column if odds.allowed else None
    return [
        cited(steps[:first]),
        div(".sideways")[ladder(rules.combat.table.columns, base, final, shifts)],
        cited(steps[first + len(shifts) :]),
        cited(ruling.notes, "notes"),
    ]


def _chances(rules: Rules, answer: CombatAnswer) -> Node:
    chances = tuple(
        Chance(result, " ".join(in_words(rules, result)), hurts(rules, result), chance)
        for result, chance in answer.chances.items()
    )
    # A result with only a text may well hurt someone, so it cannot be summed under "no effect".
    is_known = all(
        each.result == "-" or steps_owed(rules, each.result, attacks=False) is not None for each in chances
    )
    return chances_card(chances, by_sufferer=is_known)
