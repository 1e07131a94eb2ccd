"""What a `RollForm` holds once dice are rolled, and how a corrected entry differs from the first."""

from dataclasses import dataclass, field
from typing import Any

from assistant.ui.framework.form import Inputs
from assistant.wargame.game import Context, Event, Game

Changes = tuple[list[str], Inputs]  # the names of the values that are as they were, and the other values


@dataclass(frozen=True)
class Entry:
    """Inputs, and the dice that were rolled for them."""

    inputs: Inputs
    rolls: Inputs  # the dice, and any choice that followed them
    event: Event | None = None
    number: int | None = None  # the event's number in the journal, if it is logged
    is_own: bool = True  # False if it was read from the journal, and not entered in this form
    rolled_at: tuple[int, int] | None = None  # the page's `_activity` just after its last die
    rolled_in: Context[Any] | None = field(default=None, compare=False)

    def as_rolled(self, game: Game, context: Context[Any]) -> Context[Any]:
        """Returns the context with the house rules that this entry was rolled under, if it is not logged."""
        if self.number or not self.rolled_in or self.rolled_in.house_rules == context.house_rules:
            return context
        return game.under_if_possible(self.rolled_in.house_rules, context)

    def is_carried_on_by(self, rolls: Inputs) -> bool:
        """Returns whether those dice only add to the entry's own, and correct none of them."""
        return all(_carries_on(self.rolls.get(name), each) for name, each in rolls.items())

    def differs_from(self, original: "Entry | None") -> bool:
        """Returns whether this correction has anything to log. Without an event, it always has."""
        return not (
            original and self.event and (self.inputs, self.rolls) == (original.inputs, original.rolls)
        )

    def changes_from(self, inputs: Inputs, rolls: Inputs) -> tuple[Changes, Changes]:
        """Returns what `changed` needs to make this entry from one with those inputs and dice."""
        return _changes(inputs, self.inputs), _changes(rolls, self.rolls)

    def changed(self, inputs: Changes, rolls: Changes) -> "Entry":
        """Returns a correction of this entry, which has no event until it is saved."""
        return Entry(_changed(self.inputs, inputs), _changed(self.rolls, rolls), number=self.number)


def _changes(old: Inputs, new: Inputs) -> Changes:
    same = [name for name, each in new.items() if name in old and old[name] == each]
    return same, {name: each for name, each in new.items() if name not in same}


def _changed(old: Inputs, changes: Changes) -> Inputs:
    same, different = changes
    return {**{name: old[name] for name in same}, **different}


def _carries_on(old: object, new: object) -> bool:
    """Whether `new` only adds to `old`: there was none, it is the same, or it is a longer run of dice."""
    if isinstance(old, tuple) and isinstance(new, tuple):
        return len(new) >= len(old) and all(map(_carries_on, old, new))
    return old is None or old == new
