"""The base of a game's form for an attack on the map, and the tool that turns taps into its inputs."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any, ClassVar, Protocol

from htpy import Node, p, section

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.walk import Decision
from assistant.core.words import capital
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, cited, group
from assistant.ui.map.attacks.procedure_form import ProcedureForm
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import PieceTool
from assistant.ui.play.entry import Entry
from assistant.ui.play.open_game import StateT
from assistant.wargame.game import Context, Event, Line


class StandIn(Protocol):
    """The computer, which makes the choices of the sides that it plays."""

    @property
    def is_playing(self) -> bool: ...

    def plays(self, decision: Decision) -> bool: ...

    def choice(self, decision: Decision, state: Any, context: Context[Any], begun: Event) -> str: ...

    def way_on(self) -> Node: ...


class MapBattle(ProcedureForm[StateT]):
    """Its inputs are the target `hex` and the ids of the attacking `units`.

    A subclass gives `candidates`, and `walk`, `read` and `draw`. Its button for the roll calls `set_going`.
    """

    name, noun, title = "battle", "attack", "Attack"
    kept: ClassVar = ()
    draft_lasts = "board"  # a declaration outlasts a step that another device takes
    stand_in: StandIn | None = None

    @property
    def candidates(self) -> Sequence[Any]:
        """The units that could attack the target."""
        raise NotImplementedError

    @property
    def attackers(self) -> list[Any]:
        return [unit for unit in self.candidates if unit.id in self.items("units")]

    @property
    def targets(self) -> list[Hex]:
        """The hexes that are attacked."""
        return [self["hex"]] if self["hex"] else []

    def aim(self, hex: Hex) -> None:
        """Starts a new draft against that hex."""
        self.clear()
        self.update(hex=hex)

    def picked_by_a_tap(self, stack: list[Any]) -> list[Any]:
        """Returns those of a hex's candidates that a tap on it adds to the attack."""
        return stack

    def tap(self, hex: Hex) -> None:
        """Takes a tap as the waiting decision's option, as a stack of attackers, or as the target."""
        if self.choose_hex(hex) or (self.is_busy and not self.is_correcting):
            return
        if here := [unit for unit in self.candidates if unit.hex == hex]:
            ids, picked = {unit.id for unit in here}, {*self.items("units")}
            added = {unit.id for unit in self.picked_by_a_tap(here)}
            self.update(units=sorted(picked - ids if picked & ids else picked | added))
        elif self.is_correcting:
            raise BadInput("", "first save or cancel the correction")
        elif hex == self["hex"]:
            self.clear()
        else:
            self.aim(hex)

    def choose_hex(self, hex: Hex) -> bool:
        """Takes the waiting decision's one option in that hex. Returns False if it has none there."""
        keys = [key for key, at in self._options().items() if at == hex]
        if len(keys) == 1:
            self.choose(self.place, keys[0])
        return len(keys) == 1

    def _options(self) -> dict[str, Hex]:
        """Returns the hex of each option of the waiting decision that has one, by the option's key."""
        shown = self.shown
        try:
            decision = shown.progress()[1] if shown.rolls else None
        except BadInput:
            return {}
        return {option.key: option.hex for option in decision.options if option.hex} if decision else {}

    def _logged(self, entry: Entry, corrects: bool) -> Entry:
        """Adds the computer's choices, except where one has just been taken back to be made by hand."""
        choices, card = tuple(entry.rolls.get("choices", ())), self._card
        is_taken_back = card and not corrects and len(choices) < len(card.rolls.get("choices", ()))
        if self.stand_in and not is_taken_back:
            form = self._holding(entry)
            begun, decision = form.walk(choices)
            while decision and self.stand_in.plays(decision):
                choices = (*choices, self.stand_in.choice(decision, form.state, form.context, begun))
                begun, decision = form.walk(choices)
                entry = replace(entry, rolls={**entry.rolls, "choices": choices})
        return super()._logged(entry, corrects)

    @action
    def leave_to_computer(self, place: str) -> None:
        shown = self.shown
        if self.stand_in and place == self.place and (decision := shown.progress()[1]):
            self.choose(
                place, self.stand_in.choice(decision, shown.state, shown.context, shown.progress()[0])
            )

    def next_decision(
        self, decision: Decision | None, picture: Callable[[Any], Node] = lambda _: None
    ) -> Node:
        """Also says what has been chosen for the computer's sides."""
        is_its_own = decision and self.stand_in and self.stand_in.plays(decision)
        leave = button("Let the computer choose", do(self.leave_to_computer, self.place), style="primary")
        return [
            leave if is_its_own else None,
            super().next_decision(decision, picture),
            cited(self._chosen(), "chosen"),
        ]

    def _chosen(self) -> list[Line]:
        """Returns a line for each question in the entry that was answered for a side of the computer's."""
        shown, sides = self.shown, self.open_game.game.sides
        answers: list[tuple[tuple[str, str], str]] = []
        if not (self.stand_in and self.stand_in.is_playing):
            return []
        with suppress(BadInput):  # the board may have been corrected since
            for at, key in enumerate(shown.choices):
                if (asked := shown.walk(shown.choices[:at])[1]) and self.stand_in.plays(asked):
                    told = f"{asked.prompt}. {capital(sides[asked.side])} chose: "
                    answers += (((asked.rule, told), each.text) for each in asked.options if each.key == key)
        return [
            Line(rule=rule, text=told + "; ".join(text for _, text in run))
            for (rule, told), run in groupby(answers, key=lambda answer: answer[0])
        ]

    @property
    def has_players_choices(self) -> bool:
        """Whether a person has entered anything since the attack's roll, which another roll would lose."""
        return len(self.shown.choices) > len(self._chosen())

    def onward(self, *more: Node) -> Node:
        """After the computer's attack, the way on is to its next order."""
        way_on = self.stand_in.way_on() if self.stand_in and self.is_rolled and not self.is_busy else None
        if way_on:
            return group("After the attack", self.correct_button(), way_on, style="row onward")
        return super().onward(*more)

    def marks(self) -> Marks:
        """Rings the target and the attackers, and shades the hexes that can be tapped."""
        marks = Marks(rings=dict.fromkeys(self.shown.targets, "target"))
        picked = {unit.hex for unit in self.attackers if unit.hex} if not self.is_rolled else set()
        others = [unit.hex for unit in self.candidates if unit.hex and unit.hex not in picked]
        marks.rings |= dict.fromkeys(sorted(picked), "picked")
        if choices := [*self._options().values()] or ([] if self.is_rolled else others):
            marks.shades["choice"] = choices
        return marks

    def steps_card(self, effects: Sequence[Line], picture: Callable[[Any], Node], style: str = "") -> Node:
        """Draws the decision that the attack waits for, its effects so far, and the ways back and onward."""
        decision = self.shown.progress()[1]
        return section(class_=["card", "result", style], data_key=f"step {self.place}", data_reveal=True)[
            self.next_decision(decision, picture),
            cited(effects, "orders") or (None if decision else p["Nothing changes on the map."]),
            self.ways_back(decision),
            self.onward(),
        ]


class BattleTool(PieceTool[StateT]):
    """The Attack tool: tap the defender, then the attackers, and roll. A subclass sets `battle`."""

    name, title = "attack tool", MapBattle.title
    battle: MapBattle[StateT]

    @property
    def is_in_use(self) -> bool:
        return self.battle["hex"] is not None

    @property
    def side(self) -> str | None:
        return next((unit.side for unit in self.battle.candidates), None)

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        self.battle.tap(hex)

    def attacker_buttons(self) -> Node:
        """Draws each unit that could attack as a button, which adds it to the attack or takes it out."""
        battle, ids = self.battle, self.battle.items("units")
        return self.counter_buttons(
            "Attackers", battle.candidates, lambda id: do(battle.set_member, "units", id, id not in ids), ids
        )

    def draw(self) -> tuple[Node, Marks]:
        return self.battle.render(), self.battle.marks()
