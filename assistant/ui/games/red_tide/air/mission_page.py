"""A strike, or the fight for air support, flown roll by roll. Any device may give the next."""

from collections.abc import Callable
from typing import cast

from htpy import Node, b, p, section

from assistant.core.walk import Decision
from assistant.core.words import capital, counted
from assistant.games.red_tide.air.sorties import fly
from assistant.games.red_tide.combat.events import Attacked
from assistant.games.red_tide.compound import Battle, Sortie
from assistant.games.red_tide.nuclear.threshold import Armageddon
from assistant.games.red_tide.sides import Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.events import StepReached
from assistant.games.red_tide.turn.sequence import phase
from assistant.store.journal.moments import Moment
from assistant.ui.framework import decisions
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import (
    button,
    card,
    cited,
    group,
    verdict,
)
from assistant.ui.games.red_tide.air.mission_form import MissionForm
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.tabs import NUCLEAR
from assistant.ui.play.part import Page
from assistant.wargame.game import Outcome


class MissionPage(RedTidePart):
    name = "mission"

    def __init__(
        self,
        page: Page[State],
        deliver: Callable[[Sortie], None],
        threshold: Callable[[Side], Armageddon] | None,
    ) -> None:
        """`deliver` takes the surviving support to its combat."""
        super().__init__(page)
        self.declared, self._deliver = MissionForm(page, threshold), deliver
        self.leave_game()

    def leave_game(self) -> None:
        self._unsaved: Moment | None = None  # with the state that it took off in
        self._dismissed = 0

    def catch_up(self) -> None:
        """The form outlives its mission only so that Undo can bring it back."""
        form, history = self.declared, self.open_game.history
        if self.open_game.is_logging:
            self._unsaved = None
        if (sortie := self.sortie) and form.describes(sortie.mission):
            if form.flown_after is None:
                form.flown_after = history[-1 if self._unsaved else -2].number
            return
        if form.flown_after not in (None, history[-1].number):
            form.begin(phase(self.state.step), None)
        form.flown_after = None
        if not sortie:
            form.drop_the_grounded()

    @property
    def _flight(self) -> Moment | None:
        """The mission being flown, or whose result is being read. A penalty may have followed it."""
        if self._unsaved:
            return self._unsaved
        for moment in reversed(self.open_game.line):
            if isinstance(moment.event, Sortie):
                return moment if moment.event.unfinished or moment.number > self._dismissed else None
            if isinstance(moment.event, StepReached | Attacked | Battle):
                return None
        return None

    @property
    def sortie(self) -> Sortie | None:
        return cast(Sortie, flight.event) if (flight := self._flight) else None

    @property
    def _can_be_changed(self) -> bool:
        return bool(self._unsaved) or self._flight is self.open_game.line[-1]

    @action
    def take_off(self) -> None:
        if not self.sortie and (mission := self.declared.ready()):
            sortie, before = fly(self.state, self.context, mission)[0], self.open_game.history[-1].number
            if self.open_game.is_logging:
                self._record(sortie, None)
            else:
                self._suppose(sortie, self.state)
            self.declared.flown_after = before

    @action
    def choose(self, chosen: str, made: int) -> None:
        """`made` is how many choices the screen showed, so that a stale page makes none."""
        if (sortie := self.sortie) and made == len(sortie.choices) and self._can_be_changed:
            choices = decisions.after_choice(sortie.choices, chosen, self._replay(sortie, sortie.choices)[1])
            sortie = self._replay(sortie, choices)[0]
            if self._unsaved:
                self._suppose(sortie, self._unsaved.state)
            else:
                self._record(sortie, self.open_game.history[-1].number)

    @action
    def finish(self) -> None:
        sortie = self.sortie
        if sortie and sortie.finished:
            if sortie.mission.over_combat and not self.declared.is_begun:
                self._deliver(sortie)
            self.dismiss()

    def dismiss(self) -> None:
        """A mission that was being declared while another device flew its own is kept."""
        if (flight := self._flight) and not flight.event.unfinished:
            self._unsaved, self._dismissed = None, flight.number or self._dismissed
            if not self.declared.is_begun:
                self.declared.begin(cast(Sortie, flight.event).mission.side, None)

    def _record(self, sortie: Sortie, instead_of: int | None) -> None:
        self.open_game.record(sortie, instead_of)
        self.notices.message = None

    def _suppose(self, sortie: Sortie, before: State) -> None:
        self._unsaved = Moment(0, sortie, sortie.outcome(before, self.context), before)

    def _replay(self, sortie: Sortie, choices: tuple[str, ...]) -> tuple[Sortie, Decision | None]:
        state, context = (self._unsaved.state, self.context) if self._unsaved else self.open_game.before_last
        return fly(state, context, sortie.mission, choices)

    def draw(self) -> tuple[Node, list[Node]]:
        """Its verdict and its columns."""
        if flight := self._flight:
            return self._flying(cast(Sortie, flight.event), flight.outcome)
        return self.declared.draw(button("Fly", do(self.take_off), style="primary", name="Fly the mission"))

    def _flying(self, sortie: Sortie, outcome: Outcome) -> tuple[Node, list[Node]]:
        decision = self._replay(sortie, sortie.choices)[1] if sortie.unfinished else None

        def tap(chosen: str) -> Action:
            return do(self.choose, chosen, len(sortie.choices))

        support = (
            f"{counted(len(sortie.attacker_air), 'air unit')} for the attack, "
            f"and {len(sortie.defender_air)} for the defence"
        )
        onward = button(
            "Back to your mission"
            if self.declared.is_begun
            else "Take the support to the combat"
            if sortie.mission.over_combat
            else "Next mission",
            do(self.finish),
            style="primary",
        )
        after = sortie.fold(self._unsaved.state) if self._unsaved else self.state
        is_due = after.arsenals[sortie.mission.side].threshold_due and not decision
        now = section(".card.result.neither", data_key=f"step {len(sortie.choices)}", data_reveal=True)[
            decisions.decision_keys(decision, tap, lambda piece: None)
            if decision
            else p[b[support if sortie.mission.over_combat else outcome.headline]],
            button("Roll for the threshold", NUCLEAR.link, style="danger") if is_due else None,
            group(
                "Onward",
                None if decision else onward,
                decisions.way_out_keys(sortie.choices, decision, tap) if self._can_be_changed else None,
                style="row wraps",
            ),
        ]
        title, _, ending = outcome.headline.partition(": ")
        return verdict("✈" if decision else "✓", b[title], capital(ending), style=sortie.mission.side), [
            now,
            card("So far", cited(outcome.lines, "orders")),
        ]
