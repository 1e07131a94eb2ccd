"""The form for an action that moves counters, and may stop for further rolls and choices.

An attack on the map, an air mission and a drop are each logged as one event. Every later choice carries that
event on, so one Undo takes back all of it. While it is unfinished it shows on every device, and any draft
waits behind it. A side with a seat makes its rolls and choices only at its own device.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from htpy import Node, div, p, span

from assistant.core.errors import BadInput
from assistant.core.walk import BY_HAND, Decision
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.decisions import decision_buttons, decision_dice, decision_heading
from assistant.ui.framework.parts import button, fold, group
from assistant.ui.play.entry import Entry
from assistant.ui.play.open_game import StateT
from assistant.ui.play.roll_form import RollForm
from assistant.wargame.game import Event, Outcome
from assistant.wargame.procedures.changes import touched
from assistant.wargame.procedures.compound import Procedure

Walked = tuple[Procedure, Decision | None]  # a procedure as far as it has gone, and what it waits for


def _touched(before: Any, after: Any, attackers: bool = False) -> set[int | str]:
    return touched(before.position, after.position, attackers)


class ProcedureForm(RollForm[StateT]):
    """A subclass gives `walk` in place of `event`. The choices are entered as a run, named `choices`."""

    def walk(self, choices: tuple[str, ...]) -> Walked:
        """Replays the procedure from the inputs and these choices. Raises `BadInput` if it is not allowed."""
        raise NotImplementedError

    def event(self) -> Event:
        return self.walk(self.choices)[0]

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(self.rolls.get("choices", ()))

    @property
    def _entered(self) -> Procedure | None:
        """The event of the entry that is read, unless a correction has changed its inputs or its dice."""
        event = entry.event if (entry := self._entry) else None
        return event if isinstance(event, Procedure) else None

    def progress(self) -> Walked:
        """Returns the entry as far as it has gone. One that is finished is not judged by the rules again."""
        entered = self._entered
        return (entered, None) if entered and entered.finished else self.walk(self.choices)

    def outcome(self, procedure: Procedure) -> Outcome:
        """Returns what the log says of the procedure, or would say."""
        logged = self.open_game.logged(self.number) if self.number and self._entered else None
        return logged[0].outcome if logged else procedure.outcome(self.state, self.context)

    @property
    def is_busy(self) -> bool:
        """Whether the closed card's procedure waits for a roll or a choice."""
        return bool((card := self._card) and card.event and card.event.unfinished)

    @property
    def is_latest(self) -> bool:
        """Whether nothing has been logged after the entry that is shown."""
        return self.shown.number in (None, self.open_game.history[-1].number)

    @property
    def _lock(self) -> str:
        """The reason why the entry that is shown can no longer be changed, or an empty string if it can."""
        logged = None if self.is_latest else self.open_game.logged(self.shown.number or 0)
        if not logged or not _touched(logged[1], logged[0].state):
            return ""
        return (
            f"This {self.noun} moved or hit counters, and the later actions rest on it. "
            "Undo them to correct it."
        )

    # Following the other devices

    def _is_anothers(self, decision: Decision) -> bool:
        """Returns whether the decision must be made at another device, where its side is seated."""
        return decision.side in self.seat.seated - self.seat.sees

    @property
    def _card(self) -> Entry | None:
        card, last = super()._card, self.open_game.history[-1]
        if last.event.unfinished and not (card and card.number in (None, last.number)):
            card = self._rolled = self._as_logged(last.number) or card
        return card

    def _show_if_free(self, number: int) -> None:
        """Also shows a procedure that needed a choice in front of a draft, and keeps the draft."""
        begun_here = self.read(self._undone.event) if self._undone and self._undone.event else None
        super()._show_if_free(number)
        if not self._rolled and (entry := self._as_logged(number)) and entry.rolls["choices"]:
            self._rolled = entry
        elif (card := self._rolled) and begun_here and card.inputs == begun_here[0]:
            self._rolled = replace(card, is_own=True)  # another device carried it on; Undo returns its draft

    # What the players can do

    def set_going(self, **rolls: object) -> None:
        """Logs the draft, or begins a correction's choices again. A second tap does nothing."""
        if self.is_rolled:
            self.open_game.news.check_was_seen()
        else:
            self.enter(choices=(), **rolls)

    def enter(self, **rolls: object) -> None:
        """Takes dice. A correction is then worked out afresh, and no longer shows the logged result."""
        super().enter(**rolls)
        self._revise()

    def update(self, **inputs: object) -> None:
        """A correction loses its choices when an input changes, since they were made for something else."""
        if self.is_correcting and self._lock:
            raise BadInput("", self._lock)
        super().update(**inputs)
        self._revise(**{"choices": ()} if self.rolls else {})

    def _revise(self, **rolls: object) -> None:
        """Changes the dice of the entry that is being corrected, if any, and forgets its logged event."""
        if entry := self._correcting:
            self._correcting = replace(entry, rolls={**entry.rolls, **rolls}, event=None)

    def amend(self, corrects: bool, **rolls: object) -> None:
        """Changes the dice or the choices of the entry that is shown, whichever device began it."""
        if self.is_correcting:
            self._revise(**rolls)
        elif (card := self._card) and (changed := {**card.rolls, **rolls}) != card.rolls:
            self._rolled = self._logged(replace(card, rolls=changed), corrects)

    def _logged(self, entry: Entry, corrects: bool) -> Entry:
        if entry.number and self._lock:
            raise BadInput("", self._lock)
        return super()._logged(entry, corrects)

    @action
    def save(self) -> None:
        """Saves the correction, unless it lacks a roll that the entry had, or upsets the later actions."""
        if self.is_correcting and self.number and (logged := self.open_game.logged(self.number)):
            (moment, before), (procedure, decision) = logged, self.progress()
            is_passed_on = decision and self.is_latest and self._is_anothers(decision)
            if decision and not (moment.event.unfinished or is_passed_on):
                raise BadInput("", f"before you save, finish the corrected {self.noun}. {decision.prompt}")
            since = _touched(moment.state, self.open_game.state, attackers=True)
            if not self._lock and since & _touched(before, procedure.fold(before)):
                problem = f"the corrected {self.noun} would move or hit counters that later actions rest on"
                raise BadInput("", f"{problem}. Undo those actions first")
        super().save()

    @property
    def place(self) -> str:
        """Names the entry that is shown and the decision that it has reached. A stale tap names another."""
        shown = self.shown
        return f"{shown.number} {shown['roll']} {len(shown.choices)}" if shown.rolls else ""

    @action
    def choose(self, place: str, key: str | None) -> None:
        """Takes an option of the decision at `place`, or with None, rolls its dice."""
        shown = self.shown
        if place == self.place and (decision := shown.progress()[1]):
            if key != BY_HAND and self._is_anothers(decision):
                self.seat.check_sees(decision.side)
            key = key or (str(decision.dice.or_rolled(None)) if decision.dice else "")
            if key == BY_HAND or any(option.key == key for option in decision.options):
                self.amend(False, choices=(*shown.choices, key))

    @action
    def take_back(self, place: str) -> None:
        """Takes back the last roll or choice."""
        if place == self.place:
            self.amend(False, choices=self.shown.choices[:-1])

    @action
    def change_last_roll(self, place: str, face: str | None) -> None:
        if place == self.place and face:
            self.amend(True, choices=(*self.shown.choices[:-1], face))

    @action
    def dismiss(self) -> None:
        """Closes the card of a finished procedure, and keeps any draft that waited behind it."""
        if not self.is_busy:
            self._rolled = None

    # Drawing

    def next_decision(
        self, decision: Decision | None, picture: Callable[[Any], Node] = lambda _: None
    ) -> Node:
        if decision is None:
            return None
        if self._is_anothers(decision):
            first = " Save the correction to pass it to them." * (self.is_correcting and self.is_latest)
            return [decision_heading(decision), p(".hint")[f"That is done at their own device.{first}"]]
        place = self.place
        again = f"A change clears the rolls and choices that follow it. Finish the {self.noun}, then save."
        return [
            p(".hint")[again] if self.is_correcting else None,
            decision_buttons(decision, lambda key: do(self.choose, place, key), picture),
        ]

    def ways_back(self, decision: Decision | None, shows_dice: bool = True) -> Node:
        """Draws the last die, so that another face corrects it, and the buttons that go back or stop."""
        choices, place = self.shown.choices, self.place
        if not (self.is_latest or (self.is_correcting and not self._lock)):
            return None
        back = button("Take back the last roll or choice", do(self.take_back, place), style="quiet link")
        stop = button("We will do the rest by hand", do(self.choose, place, BY_HAND), style="quiet link")
        buttons = [back if choices else None, stop if decision else None]
        dice = self._last_die("Last roll" if decision else "Roll") if shows_dice else None
        return [
            fold("Change the last roll", dice) if dice and decision else dice,
            group("Other ways", buttons, style="row wraps") if choices or decision else None,
        ]

    def _last_die(self, name: str) -> Node:
        shown, place = self.shown, self.place
        if not (shown.choices and shown.choices[-1].isdecimal()):
            return None
        try:
            decision = shown.walk(shown.choices[:-1])[1]
        except BadInput:  # the board has been corrected since, and no longer allows the procedure
            return None
        if decision is None:
            return None
        return decision_dice(
            name, decision, lambda face: do(self.change_last_roll, place, face), int(shown.choices[-1])
        )

    def onward(self, *more: Node) -> Node:
        if self.is_busy and not self.is_correcting:
            return button("Correct", do(self.correct), style="quiet link", name=f"Correct this {self.noun}")
        if self.is_rolled and not self.is_empty:
            return button(f"Back to your {self.noun}", do(self.dismiss), style="primary")
        return super().onward(*more)

    def _correction_bar(self) -> Node:
        if not (lock := self._lock):
            return super()._correction_bar()
        return div(".correction-bar", role="group", aria_label="Correction", data_key="correction")[
            span[lock], button("Close", do(self.cancel))
        ]
