"""What Tac Air adds to the Turn view: its air rounds, its weather, who goes first and its replacements."""

from collections import Counter

from htpy import Node, h3, p, small, span

from assistant.core.words import counted, listed
from assistant.games.tac_air.air.air_movement import AIR_ROUNDS
from assistant.games.tac_air.battles.losses import RoutedRemoved, routed
from assistant.games.tac_air.setting_up.checklist import is_setting_up, may_enter
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.due import owes_surprise_roll
from assistant.games.tac_air.turn.events import FirstChosen, ReplacementDue
from assistant.games.tac_air.turn.initiative import Initiative
from assistant.games.tac_air.turn.replacements import DELAYS, Replaced
from assistant.games.tac_air.turn.sequence import (
    Phase,
    StepId,
    activity,
    phase_of,
    turn_name,
)
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, fold, group, switch
from assistant.ui.framework.tabs import SCORE
from assistant.ui.games.tac_air.air.flights_view import FlightsView
from assistant.ui.games.tac_air.facts_form import FactsForm
from assistant.ui.games.tac_air.tabs import (
    AIR_COMBAT_PAGE,
    AIR_DEFENCE_PAGE,
    ATTACK_TOOL,
    DISRUPTION_PAGE,
    FLIGHT_TOOL,
    FLIP_PAGE,
    MANEUVER_PAGE,
    PATH_PAGE,
    SET_UP_PAGE,
    SIGNAL_PAGE,
    SUPPORT_PAGE,
    SURPRISE_PAGE,
)
from assistant.ui.games.tac_air.turn.preparation_card import PreparationCard
from assistant.ui.games.tac_air.turn.weather_card import WeatherCard
from assistant.ui.play.part import Page
from assistant.ui.views.turn.turn_view import Links, TurnView
from assistant.wargame.pact_and_nato import SIDES, Side

# The calculators that each activity needs: a caption and a page.
_TOOLS = {
    "removal": (("Remove disruption", DISRUPTION_PAGE),),
    "reload": (("Check a unit", FLIP_PAGE),),
    "check": (("Check a unit", FLIP_PAGE),),
    "maneuver": (("Move a unit", PATH_PAGE), ("Fight", MANEUVER_PAGE), ("Attack on the map", ATTACK_TOOL)),
    "air": (
        ("Air defence", AIR_DEFENCE_PAGE),
        ("Air combat", AIR_COMBAT_PAGE),
        ("Support", SUPPORT_PAGE),
        ("Flight path", FLIGHT_TOOL),
    ),
    "signal": (("Jam", SIGNAL_PAGE),),
}


class TacAirTurn(TurnView[State]):
    onward_name = "Next step"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._weather, self._initiative = WeatherCard(page), FactsForm(page, Initiative, "Initiative")
        self._preparation = PreparationCard(page)

    @action
    def finish(self, turn: int, step: StepId, round: int) -> None:
        """Ends the game from its last step, and shows the score."""
        self.go_on(turn, step, round)
        if self.state.over:
            self.show(SCORE)

    @action
    def set_first(self, side: Side, phase: Phase) -> None:
        self.open_game.record(FirstChosen(side=side, phase=phase))

    @action
    def lose(self, side: Side, unit: Replaced) -> None:
        self.open_game.record(ReplacementDue.of(side, unit, self.state, self.context))

    def banner(self) -> tuple[Node, str, str]:
        state = self.state
        in_the_air = f"Air round {state.air_round} of {AIR_ROUNDS}"
        return (
            [state.turn, small[f"/{state.scenario.turns}"]],
            in_the_air if state.step == "air" else self.sequence.title(state, state.step),
            turn_name(state.turn) + (f" · {state.sky.words}" if state.options.time_and_weather else ""),
        )

    def onward(self) -> Node:
        if self.state.is_decided:
            return button("Result", do(self.finish, *self.state.when), style="primary")
        return super().onward()

    def listed_steps(self) -> list[StepId]:
        return self.sequence.steps_in(self.state.turn, self.state.options)

    def links(self) -> Links:
        step = self.state.step
        if activity(step) == "allocation":
            return {"Open the track": do(self.page.part(FlightsView).open, self.state.phasing)}
        if step == "record":
            return {"Count the score": SCORE.link}
        surprise = [("Roll for surprise", SURPRISE_PAGE)] * owes_surprise_roll(self.state)
        set_up = [("Set up the scenario", SET_UP_PAGE)] * is_setting_up(self.state)
        set_up += [("Bring on the arrivals", SET_UP_PAGE)] * bool(may_enter(self.state))
        return {text: page.link for text, page in (*set_up, *surprise, *_TOOLS.get(activity(step), ()))}

    def cards(self) -> Node:
        state = self.state
        return [
            self.due_card(
                self._air_rounds() if state.step == "air" else None,
                self._landings() if state.step in ("signal", "record") else None,
                self._rout() if state.step == "record" else None,
            ),
            self._preparation.render(),
            self._weather.render() if state.options.time_and_weather else None,
            self._order_of_play(),
        ]

    def _air_rounds(self) -> Node:
        turn, step, now = self.state.when
        rounds = (
            button(each, do(self.go, turn, step, each), name=f"Air round {each}", on=each == now)
            for each in range(1, AIR_ROUNDS + 1)
        )
        after = self.sequence.next_step(self.state)
        return [
            h3["Air round"],
            group("Air rounds", rounds, style="rounds"),
            after and button("End the Air Phase", do(self.go, *after)),
        ]

    def _landings(self) -> Node:
        return [
            button(f"Land the {name} aircraft", do(self.page.part(FlightsView).land, side), style="primary")
            for side, name in SIDES.labels.items()
            if any(each.box == "mission" for each in self.state.track(side))
        ]

    @action
    def remove_routed(self, units: list[int]) -> None:
        self.open_game.record(RoutedRemoved(units=tuple(units)))

    def _rout(self) -> Node:
        if not (units := routed(self.state)):
            return None
        return [
            p(".finding")[f"Routed: {listed(unit.counter.name for unit in units)}."],
            button(
                "Remove the routed units",
                do(self.remove_routed, [unit.id for unit in units]),
                style="primary",
            ),
        ]

    def _order_of_play(self) -> Node:
        state, step = self.state, self.state.step
        phase: Phase = phase_of(step) if state.options.phase_initiative else "day"
        if step != "initiative" and phase == "day":
            return None
        return card(
            "Who goes first",
            self._initiative.controls(),
            p(".finding")[self._initiative.ruling().headline],
            switch(
                "First side",
                {side: f"{name} first" for side, name in SIDES.labels.items()},
                state.first_in(step),
                lambda side: do(self.set_first, side, phase),
                sides=True,
            ),
            aside=span(".rule")["19.1.1"],
        )

    def standing_cards(self) -> Node:
        """Draws the replacements that are on their way, if that option is in use."""
        if not self.state.options.replacements:
            return None
        buttons = (
            button(f"{name} {unit}", do(self.lose, side, unit), style=side)
            for unit in DELAYS
            for side, name in SIDES.labels.items()
        )
        coming = (
            p[f"{turn_name(turn)}: {counted(count, f'{SIDES.labels[side]} {unit} unit')}"]
            for (turn, side, unit), count in sorted(Counter(self.state.returns).items())
            if turn >= self.state.turn
        )
        lost = fold("A unit is lost", group("Lost", buttons, style="halves"))
        return card("Replacements", coming, lost, aside=span(".rule")["13.0"])
