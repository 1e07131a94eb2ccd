"""The one form for anything that ends in dice. It is always in one of three states.

- **Draft**: the players are tapping in the inputs. Nothing is in the journal.
- **Rolled**: a closed card shows the roll and what to do. The inputs under it are those of a new, empty
  draft, so the next tap on one begins the next entry and leaves this one alone.
- **Correcting**: a rolled entry is open again, until Save supersedes it in the journal or Cancel leaves it.
"""

from bisect import bisect_left
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import Any, ClassVar, Self

from htpy import Node, div, p

from assistant.core.dice import Dice
from assistant.core.errors import BadInput
from assistant.store.journal.moments import Moment, Rewriting
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_game, per_step
from assistant.ui.framework.parts import button, correction_bar, dice_buttons, group
from assistant.ui.play.entry import Changes, Entry
from assistant.ui.play.open_game import StateT
from assistant.ui.play.question_form import QuestionForm
from assistant.wargame.game import Context, Event


class RollForm(QuestionForm[StateT]):
    """A subclass gives `event` and `read`, which go between the form and the journal, and `draw`."""

    title = ""  # of its page, if its view has several
    noun: ClassVar[str] = "roll"  # for the buttons: "Next attack"
    starts_a_game: ClassVar[bool] = False  # whether its roll is worth a saved game, if none is open

    _rolled = per_step[Entry | None](None)
    _undone = per_step[Entry | None](None)  # an entry of this form's that Redo would bring back
    _correcting = per_game[Entry | None](None)
    _original = per_game[Entry | None](None)  # the entry that is being corrected, as it was opened
    _last_seen = per_step[Moment | None](None)  # the journal's head when this form last looked
    _begun = per_step[int](0)  # counts the entries begun by a button, each of which scrolls to the top
    _frozen: Entry | None = None  # set only on the copies that `shown` makes

    def event(self) -> Event:
        """Returns the event that logs the inputs and the dice so far. Raises `BadInput` if they make none."""
        raise NotImplementedError

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        """Returns the inputs and the dice of a logged event, or None if it is not one of this form's."""
        raise NotImplementedError

    def draw(self, shown: Self) -> Node:
        """Draws the controls from `self`, and the answer, the dice and the result from `shown`."""
        raise NotImplementedError

    @property
    def is_certain(self) -> bool:
        """Whether every face of the "roll" gives the same outcome, so that it is logged with no die."""
        return False

    @property
    def has_dice_to_roll(self) -> bool:
        """Whether the dice so far call for another. Until it is rolled, no input begins the next entry."""
        return False

    # What the form holds

    @property
    def is_rolled(self) -> bool:
        return bool(self._card) and not self.is_correcting

    @property
    def is_begun(self) -> bool:
        """Whether the draft holds something that the players entered, and that Redo would not bring back."""
        is_undone = self._undone is not None and self.draft is self._undone.inputs
        return not is_undone and any(each for name, each in self.draft.items() if name not in self.kept)

    @property
    def is_correcting(self) -> bool:
        self._follow_journal()
        return self._correcting is not None

    @property
    def shown(self) -> Self:
        """The form as its answer is read: a read-only copy with the closed card's entry, or else itself."""
        return self._holding(card) if not self.is_correcting and (card := self._card) else self

    def _holding(self, entry: Entry) -> Self:
        form = copy(self)
        form._frozen = entry
        return form

    @property
    def _card(self) -> Entry | None:
        """The closed card's entry. A page that is looking back has none from after that time."""
        self._follow_journal()
        card = self._rolled
        return None if card and card.number and not self.open_game.stands(card.number) else card

    @property
    def _entry(self) -> Entry | None:
        """The entry that `values` reads, or None while that is the draft."""
        self._follow_journal()
        return self._frozen or self._correcting

    @property
    def values(self) -> Inputs:
        return {**self.start(), **entry.inputs, **entry.rolls} if (entry := self._entry) else super().values

    @property
    def rolls(self) -> Inputs:
        """The dice and choices that have been entered, by name. A draft has none."""
        return entry.rolls if (entry := self._entry) else {}

    @property
    def number(self) -> int | None:
        """The number in the journal of the entry that is read, or None if it is not logged."""
        return entry.number if (entry := self._entry) else None

    @property
    def state(self) -> StateT:
        """The game as it stood before the entry, so that a roll is never read against its own effects."""
        logged = self.open_game.logged(self.number) if self.number else None
        return logged[1] if logged else self.open_game.state

    @property
    def context(self) -> Context[Any]:
        context = self.open_game.context_in(self.state) if self.number else self.open_game.context
        return entry.as_rolled(self.open_game.game, context) if (entry := self._entry) else context

    # Following Undo, Redo and the other devices

    def _follow_journal(self) -> None:
        """Brings the card and the correction into line with the journal, whenever its head has moved."""
        saved, before = self.open_game.saved, self._last_seen
        if not saved or saved.head is before:
            return
        head = self._last_seen = saved.head
        if self._correcting and (original := self._original) and original.number:
            logged = self.open_game.logged(original.number)
            if not logged or logged[0].event.as_json() != (original.event and original.event.as_json()):
                self._correcting = None
                self.notices.warn(
                    f"That {self.noun} has been changed or undone, so its correction was closed."
                )
        if (card := self._rolled) and card.number:
            self._rolled = self._as_logged(card.number, card) or self._carried_on(card)
            if not self._rolled and card.is_own:
                self._undone, self.draft = card, card.inputs
        elif self.open_game.is_logging:
            self._rolled = None  # it was rolled before the game began
        is_news = before is None or head.number > before.number
        if is_news and not (isinstance(head, Rewriting) and head.new[1:]):
            self._show_if_free(saved.line[-1].number)

    def _carried_on(self, card: Entry) -> Entry | None:
        """Returns the entry that took the card's place when another device added a die, if there is one."""
        line = self.open_game.saved.line if self.open_game.saved else []
        at = bisect_left(line, card.number or 0, key=lambda moment: moment.number)
        entry = self._as_logged(line[at].number, card) if at < len(line) else None
        before = self.read(card.event) if card.event else None
        return entry if entry and before and entry.inputs == before[0] else None

    def _show_if_free(self, number: int) -> None:
        """Shows a roll that Redo or another device has logged, unless the players are entering another."""
        undone = self._undone
        is_untouched = undone is not None and self.draft is undone.inputs
        if (self.is_empty or is_untouched) and not (self._rolled and self._rolled.number == number):
            is_redone = undone and undone.number == number
            if entry := self._as_logged(number, undone if is_redone else None):
                self._close_on(entry)

    def _as_logged(self, number: int, known: Entry | None = None) -> Entry | None:
        """Returns that event as an entry of this form, or None if it is not one or has been undone."""
        if not (logged := self.open_game.logged(number)):
            return None
        event = logged[0].event
        if known and known.event == event:
            return known
        found = self.read(event)
        return found and Entry(
            *found, event, number, bool(known and known.is_own), known.rolled_at if known else None
        )

    def _close_on(self, entry: Entry) -> None:
        self._rolled, self._undone = entry, None
        self.draft = {name: entry.inputs[name] for name in self.kept if name in entry.inputs}

    @property
    def card_number(self) -> int | None:
        return self.shown.number if self.is_rolled else None

    # What the players can do

    def update(self, **inputs: object) -> None:
        """Changes the draft or the entry that is being corrected. Choosing another side empties it first."""
        is_other_side = inputs.get("side", self["side"]) != self["side"]
        if entry := self._correcting:
            entry = replace(entry, inputs={}, rolls={}) if is_other_side else entry
            self._correcting = replace(entry, inputs={**entry.inputs, **inputs})
            return
        if (card := self._card) and card.is_own and card.number and self.shown.has_dice_to_roll:
            raise BadInput("", f"this {self.noun} still has dice to roll. Roll them, or tap Correct or Undo")
        if is_other_side:
            if self.is_begun:
                self.notices.say(f"Your unfinished {self.noun} was cleared, since it was the other side's.")
            self.clear()
        self._rolled = None
        super().update(**inputs)

    @action
    def clear(self) -> None:
        """Closes the card, and empties the draft."""
        if not self.is_correcting:
            self._rolled, self._begun = None, self._begun + 1
            super().clear()

    def enter(self, **rolls: object) -> None:
        """Takes dice or choices, and logs the entry. None takes one out.

        The first closes the card. A further one joins the same entry, and another face for a die that
        is already there corrects it, but only straight after the roll.
        """
        card = self._card
        entry = self._correcting or card or Entry(self.values, {})
        entered = replace(
            entry, rolls={name: each for name, each in {**entry.rolls, **rolls}.items() if each is not None}
        )
        if self._correcting:
            self._correcting = entered
            return
        corrects = not entry.is_carried_on_by(rolls)
        if corrects and entry.number and entry.rolled_at != self._activity:
            raise BadInput("", f"this {self.noun} is already logged. To change it, tap Correct")
        self._close_on(self._logged(entered, corrects))

    def roll_of(self, dice: Dice, face: int | None) -> dict[str, Any]:
        """Returns what to `enter` for a tapped face. None rolls the dice, unless the result is certain."""
        if face is None and self.shown.is_certain:
            return {"roll": None, "needs_no_roll": True}
        return {"roll": dice.or_rolled(face)}

    def _logged(self, entry: Entry, corrects: bool) -> Entry:
        """Writes the entry to the journal, if rolls are being logged, and returns it as it then stands."""
        event, number, game = (form := self._holding(entry)).event(), entry.number, self.open_game
        starts_a_game = self.starts_a_game and not (game.saved or game.database.refusal)
        if event != entry.event and (number or game.is_logging or starts_a_game):
            number = self.write(event, number, corrects and bool(number))
        return replace(entry, event=event, number=number, rolled_at=self._activity, rolled_in=form.context)

    def write(self, event: Event, number: int | None, corrects: bool) -> int | None:
        """Logs the event, and returns its number. It corrects or carries on the entry `number`, if any."""
        game, had_game = self.open_game, bool(self.open_game.saved)
        moment = game.supersede(number, event) if number and corrects else game.record(event, number)
        self._last_seen = game.saved.head if game.saved else None
        if had_game and not corrects:
            self.notices.message = None  # the card shows the result
        return moment.number

    def log_again(self) -> bool:
        if self._correcting:
            self._correcting = replace(self._correcting, event=None)  # so that Save logs it
        elif self._card and self._card.number:
            self._rolled = self._logged(replace(self._card, event=None), corrects=False)
        return bool(self.card_number)

    @action
    def same_again(self) -> None:
        """Begins a new draft with the closed card's inputs."""
        if self.is_rolled and (card := self._rolled):
            self._rolled, self.draft, self._begun = None, card.inputs, self._begun + 1

    @action
    def correct(self) -> None:
        """Opens the closed card's entry again."""
        if (card := self._card) and not self.is_correcting:
            self._correcting = self._original = card
            self._begun += 1

    def reopen(self, number: int) -> bool:
        """Opens a logged entry to be read or corrected. Returns False if it is not one of this form's."""
        card = self._card
        if entry := self._as_logged(number, card if card and card.number == number else None):
            if not self.is_changed:
                self._correcting = self._original = entry
            elif self.number != number:
                self.notices.warn(f"First save or cancel the correction of this {self.noun}.")
        return bool(entry)

    @property
    def is_changed(self) -> bool:
        """Whether the entry that is being corrected differs from what was opened."""
        return self._correcting is not None and self._correcting.differs_from(self._original)

    @action
    def save(self) -> None:
        """Puts the corrected entry in the place of the first."""
        if not (self.is_correcting and (entry := self._correcting)):
            return
        if not self.is_changed:
            self.cancel()
            return
        was_certain = self._original is not None and self._holding(self._original).is_certain
        if not entry.rolls or (was_certain and self["roll"] is None and not self.is_certain):
            raise BadInput("", "tap the roll first")
        entry, self._correcting = self._logged(replace(entry, is_own=True), corrects=True), None
        if self._rolled and self._rolled.number == entry.number:
            self._rolled = entry
        elif entry.number and self.open_game.saved:
            self.notices.say(self.open_game.saved.head.outcome.headline)

    @action
    def cancel(self) -> None:
        self._correcting = None

    # Outlasting a restart

    @property
    def unsaved_correction(self) -> dict[str, Any] | None:
        """The open correction as the plain arguments of `resume_correction`, or None if there is none."""
        entry, original = self._correcting, self._original
        if not (entry and original and (event := original.event) and (logged := self.read(event))):
            return None
        changes = entry.changes_from(*logged) if self.is_changed else None
        return {"number": entry.number, "kind": event.kind, "given": event.as_json(), "changes": changes}

    def resume_correction(
        self, number: int | None, kind: str, given: Inputs, changes: tuple[Changes, Changes] | None
    ) -> None:
        """Opens a correction again as it was left, unless its entry has since been changed or undone."""
        self._follow_journal()
        if number:
            original = self._as_logged(number)
        else:
            event = self.open_game.game.event(kind).parse(given)
            original = self._rolled = (found := self.read(event)) and Entry(*found, event)
        if original and original.event and original.event.as_json() == given:
            self._original, self._correcting = original, original.changed(*changes) if changes else original

    # Drawing

    def render(self) -> Node:
        bar = self._correction_bar() if self.is_correcting else None
        return div(class_=["roll-form", {"correcting": bool(bar)}], data_key=self.name)[
            div(data_key=f"top {self._begun}", data_reveal=True) if self._begun else None,
            self.draw(self.shown),
            bar,
        ]

    def _correction_bar(self) -> Node:
        save = None if self.number and self.open_game.refusal else do(self.save)
        is_earlier = self.context.house_rules != self.open_game.context.house_rules
        title = "Correcting under the earlier rules" if is_earlier else f"Correcting this {self.noun}"
        return correction_bar(title if save else f"A logged {self.noun}", do(self.cancel), save)

    def clear_button(self, name: str = "Clear") -> Node:
        """Draws the button that empties the draft. A closed card and a correction have none."""
        return None if self.is_rolled or self.is_correcting else button("Clear", do(self.clear), name=name)

    def correct_button(self) -> Node:
        """Draws the button that opens the closed card's entry again. A draft and a correction have none."""
        name = f"Correct this {self.noun}"
        return button("Correct", do(self.correct), name=name) if self.is_rolled else None

    def onward(self, *more: Node) -> Node:
        """Draws the closed card's buttons, after any of the game's own."""
        if not self.is_rolled:
            return None
        return group(
            f"After the {self.noun}",
            more,
            self.correct_button(),
            button("Same again", do(self.same_again)),
            button(f"Next {self.noun}", do(self.clear), style="primary"),
            style="row onward",
        )

    def dice(
        self,
        dice: Dice,
        tap: Callable[[int | None], Action],
        under: Callable[[int], Node] = lambda face: None,
        name: str = "roll",
        caption: str = "Roll",
    ) -> Node:
        """Draws the faces of the die `name`, with the rolled one marked. A certain result has one button."""
        shown = self.shown
        if name == "roll" and shown["roll"] is None and shown.is_certain:
            record = f"{caption}: record the result"
            return [
                p(".hint")["Every roll gives the same result, so no die is rolled."],
                None if shown.rolls else button("Record the result", tap(None), style="primary", name=record),
            ]
        return dice_buttons(caption, dice, tap, shown.rolls.get(name), under)

    def roll_title(self, usual: str) -> str:
        """Returns the heading over the dice, which asks for no roll if the result is certain."""
        return "No roll is needed" if self.shown["roll"] is None and self.shown.is_certain else usual
