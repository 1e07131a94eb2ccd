"""South's rolls in the Turn view: variable reinforcements (3.2), a delay (17.0) and victory (18.0)."""

from typing import Self

from htpy import Node, div, p, small

from assistant.core.dice import D6
from assistant.games.red_tide import from_state
from assistant.games.red_tide.compound import ArrivalRolled, DelayRolled
from assistant.games.red_tide.map.counters import Piece
from assistant.games.red_tide.turn.events import Ended
from assistant.games.red_tide.turn.sequence import NATO_CHOOSES
from assistant.games.red_tide.turn.variable_arrival import VariableArrival, arrival_rolled, may_roll
from assistant.games.red_tide.variants import SOUTH
from assistant.games.red_tide.victory import penalties
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import card, chance_rows, dice_buttons
from assistant.ui.framework.tabs import TURN
from assistant.ui.games.red_tide.short_roll import ShortRoll
from assistant.wargame.game import Event


class ArrivalRoll(ShortRoll):
    """The roll for one unit marked (?), at the start of its side's movement."""

    name = noun = "arrival roll"

    @property
    def _piece(self) -> Piece | None:
        """The unit that was rolled for, or else the next that may roll. None if the game tracks none."""
        return self.state.position.pieces.get(self["unit"]) if self.rolls else self._waiting

    @property
    def _waiting(self) -> Piece | None:
        """The next unit that may roll, as the game now stands."""
        state = self.open_game.state
        pieces = state.position.pieces.values()
        return next(
            (each for each in pieces if each.side == state.phasing and may_roll(each, state.turn)), None
        )

    @property
    def is_certain(self) -> bool:
        return VariableArrival(turn=self.state.turn).ask(self.context).answer.chance in (0, 1)

    def event(self) -> Event:
        return arrival_rolled(self.state, self.context, self._piece, self["roll"])

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        return ({}, {"unit": event.unit, "roll": event.roll}) if isinstance(event, ArrivalRolled) else None

    @action
    def roll(self, id: int | None, face: int | None) -> None:
        piece = self.shown._piece
        if id == (piece.id if piece else None):
            self.enter(unit=id, **self.roll_of(D6, face))

    @action
    def roll_next(self, id: int | None, face: int | None) -> None:
        """Rolls for the next tracked unit, which the screen showed with this id."""
        self.begin_one_of_several(bool(self._waiting and self._waiting.id == id))
        self.roll(id, face)

    def draw(self, shown: Self) -> Node:
        state, piece = shown.state, shown._piece
        is_time = state.turn > 1 and (shown.doing == "movement" or state.step == NATO_CHOOSES)
        if SOUTH.board not in state.boards or not is_time:
            return None
        question = VariableArrival(turn=state.turn)
        following = self._waiting if self.is_rolled and shown.number and shown["roll"] else None

        def fate(face: int) -> Node:
            return small["arrives" if question.but(roll=face).ask(self.context).answer.arrives else "waits"]

        roll = self.roll_next if piece and not shown.rolls else self.roll
        dice = self.dice(
            D6,
            lambda face: do(roll, piece.id if piece else None, face),
            fate,
            caption="Last roll" if following else "Arrival roll",
        )
        untracked = "Roll once for each unit marked (?) that has not yet arrived."
        hint, result = f"Roll for the {piece}." if piece else untracked, self.result()
        if following:
            hint = f"Now roll for the next unit, the {following}."
            result = self.result_of_one_of_several(f"the {piece or 'last unit'}", dice)
            dice = dice_buttons(
                "Arrival roll", D6, lambda face: do(self.roll_next, following.id, face), None, fate
            )
        chance = chance_rows({"It may arrive": question.ask(self.context).answer.chance})
        return card("Variable reinforcements", p(".hint")[hint], chance, dice, result)


class DelayRoll(ShortRoll):
    """The roll that delays an Italian reinforcement, which is the penalty of factory Q."""

    name = noun = "delay roll"

    def start(self) -> Inputs:
        waiting = penalties.candidates(self.open_game.state, penalties.DELAY_FACTORY)
        return {"unit": waiting[0].id if waiting else None}

    def event(self) -> Event:
        piece = self.state.position.pieces.get(self["unit"])
        return penalties.paid(self.state, self.context, penalties.DELAY_FACTORY, piece, self["roll"])

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        return ({"unit": event.unit}, {"roll": event.roll}) if isinstance(event, DelayRolled) else None

    @action
    def roll(self, face: int | None) -> None:
        """Enters the roll, and says its result, since the dialog that asked for it closes."""
        self.enter(roll=penalties.DELAY.or_rolled(face))
        if self.is_rolled and self.page.view != TURN.name:
            self.notices.say(self.shown.headline())

    def asking(self) -> Node:
        """Draws the choice of a reinforcement, until it is rolled for, and the dice."""
        pieces = [] if self.is_rolled else penalties.candidates(self.state, penalties.DELAY_FACTORY)
        choices = {each.id: f"{each}, due on turn {each.due_on}" for each in pieces}
        return [
            self.listed("unit", "The reinforcement", choices) if choices else None,
            self.dice(penalties.DELAY, lambda face: do(self.roll, face), caption="Highest die"),
        ]

    def draw(self, shown: Self) -> Node:
        if not shown.rolls:
            return None
        return card("The delay for factory Q", self.asking(), self.result(has_next=False))


class LastRoll(ShortRoll):
    """The Pact's victory roll, which ends the game."""

    name, noun = "last roll", "victory roll"

    @property
    def is_certain(self) -> bool:
        return from_state.certain_winner(self.state, self.context) is not None

    def event(self) -> Event:
        return Ended(roll=self["roll"])

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        return ({}, {"roll": event.roll}) if isinstance(event, Ended) and event.roll else None

    @action
    def roll(self, face: int | None) -> None:
        self.enter(**self.roll_of(D6, face))

    def draw(self, shown: Self) -> Node:
        if not (shown.rolls or self.state.awaits_victory_roll):
            return None
        dice = self.dice(D6, lambda face: do(self.roll, face), caption="Victory roll")
        return div(data_key="last roll", data_reveal=True)[
            card(self.roll_title("Tap the Pact's victory roll"), dice, self.result(has_next=False))
        ]
