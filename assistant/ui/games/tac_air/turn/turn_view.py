"""The Turn view: where the game is, what is due, and the way to the next step."""

from collections import Counter

from htpy import Node, b, h3, p, small, span

from assistant.core.words import counted
from assistant.games.tac_air.air.air_movement import AIR_ROUNDS
from assistant.games.tac_air.sides import SIDE_NAMES, Side
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.due import due
from assistant.games.tac_air.turn.events import FirstChosen, ReplacementDue, Stepped
from assistant.games.tac_air.turn.initiative import Initiative
from assistant.games.tac_air.turn.replacements import DELAYS, Replaced
from assistant.games.tac_air.turn.sequence import (
    Phase,
    Place,
    StepId,
    activity,
    phase_of,
    steps_of,
    turn_name,
)
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import button, card, cited, columns, fold, group, switch, verdict
from assistant.ui.framework.tabs import SCORE, TURN
from assistant.ui.games.tac_air.air.flights_view import FlightsView
from assistant.ui.games.tac_air.facts_form import FactsForm
from assistant.ui.games.tac_air.tabs import (
    AIR_COMBAT_PAGE,
    AIR_DEFENCE_PAGE,
    DISRUPTION_PAGE,
    FLIP_PAGE,
    MANEUVER_PAGE,
    PATH_PAGE,
    SIGNAL_PAGE,
    SUPPORT_PAGE,
)
from assistant.ui.games.tac_air.turn.weather_card import WeatherCard
from assistant.ui.play.part import Page, View
from assistant.ui.views.sequence import sequence_card, turn_track

# The calculators that each activity needs: a caption and a page.
_TOOLS = {
    "removal": (("Remove disruption", DISRUPTION_PAGE),),
    "reload": (("Check a unit", FLIP_PAGE),),
    "check": (("Check a unit", FLIP_PAGE),),
    "maneuver": (("Move a unit", PATH_PAGE), ("Fight", MANEUVER_PAGE)),
    "air": (
        ("Air defence", AIR_DEFENCE_PAGE),
        ("Air combat", AIR_COMBAT_PAGE),
        ("Support", SUPPORT_PAGE),
    ),
    "signal": (("Jam", SIGNAL_PAGE),),
}


class TurnView(View[State]):
    tab = TURN

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._weather, self._initiative = WeatherCard(page), FactsForm(page, Initiative, "Initiative")

    @action
    def go(self, turn: int, step: StepId, air_round: int) -> None:
        if (turn, step, air_round) != self.state.place:
            self.open_game.record(Stepped(turn=turn, step=step, air_round=air_round))
            self.notices.message = None  # the page shows it

    @action
    def set_first(self, side: Side, phase: Phase) -> None:
        self.open_game.record(FirstChosen(side=side, phase=phase))

    @action
    def lose(self, side: Side, unit: Replaced) -> None:
        self.open_game.record(ReplacementDue.of(side, unit, self.state, self.context))

    def _to(self, place: Place) -> Action:
        return do(self.go, *place)

    def render(self) -> Node:
        state, options = self.state, self.state.options
        turn, step, air_round = state.place
        onward, steps = state.next_place(), steps_of(turn, options)
        title = f"Air round {air_round} of {AIR_ROUNDS}" if step == "air" else state.name_of(step)
        when = turn_name(turn) + (f" · {state.sky.words}" if options.time_and_weather else "")
        forward = (
            button("Next", self._to(onward), style="primary", name="Next step")
            if onward
            else button("Result", SCORE.link, style="primary")
        )
        sequence = sequence_card(
            [(state.name_of(each), state.side_in(each) or "") for each in steps],
            steps.index(step) + 1 if step in steps else 0,
            lambda number: self._to(Place(turn, steps[number - 1])),
        )
        turns = {each: str(each) for each in range(1, state.scenario.turns + 1)}
        return [
            verdict(
                [turn, small[f"/{state.scenario.turns}"]],
                b[title],
                when,
                style=state.side_in(step) or "",
                aside=forward,
            ),
            columns(
                [
                    self._due(),
                    self._weather.render() if options.time_and_weather else None,
                    self._order_of_play(),
                ],
                sequence,
                [turn_track(turns, turn, lambda each: self._to(state.start_of(each))), self._replacements()],
            ),
        ]

    def _due(self) -> Node:
        state = self.state
        turn, step, air_round = state.place
        flights = self.page.part(FlightsView)
        tools = [button(text, page.link) for text, page in _TOOLS.get(activity(step), ())]
        if activity(step) == "allocation" and (side := state.side_in(step)):
            tools = [button("Open the track", do(flights.open, side))]
        if step == "record":
            tools = [button("Count the score", SCORE.link)]
        rounds = (
            button(each, self._to(Place(turn, step, each)), name=f"Air round {each}", on=each == air_round)
            for each in range(1, AIR_ROUNDS + 1)
        )
        after = state.next_step()
        air = [
            h3["Air round"],
            group("Air rounds", rounds, style="rounds"),
            after and button("End the Air Phase", self._to(after)),
        ]
        flying = [side for side in SIDE_NAMES if any(each.box == "mission" for each in state.track(side))]
        landings = (
            button(f"Land the {SIDE_NAMES[side]} aircraft", do(flights.land, side), style="primary")
            for side in flying
        )
        return card(
            "Due now",
            cited(due(state), "orders"),
            group("Calculators", tools) if tools else None,
            air if step == "air" else None,
            landings if step in ("signal", "record") else None,
        )

    def _order_of_play(self) -> Node:
        state, step = self.state, self.state.place.step
        phase: Phase = phase_of(step) if state.options.phase_initiative else "day"
        if step != "initiative" and phase == "day":
            return None
        return card(
            "Who goes first",
            self._initiative.controls(),
            p(".finding")[self._initiative.ruling().headline],
            switch(
                "First side",
                {side: f"{name} first" for side, name in SIDE_NAMES.items()},
                state.first_in(step),
                lambda side: do(self.set_first, side, phase),
                sides=True,
            ),
            aside=span(".rule")["19.1.1"],
        )

    def _replacements(self) -> Node:
        if not self.state.options.replacements:
            return None
        buttons = (
            button(f"{name} {unit}", do(self.lose, side, unit), style=side)
            for unit in DELAYS
            for side, name in SIDE_NAMES.items()
        )
        coming = (
            p[f"{turn_name(turn)}: {counted(count, f'{SIDE_NAMES[side]} {unit} unit')}"]
            for (turn, side, unit), count in sorted(Counter(self.state.returns).items())
            if turn >= self.state.turn
        )
        lost = fold("A unit is lost", group("Lost", buttons, style="halves"))
        return card("Replacements", coming, lost, aside=span(".rule")["13.0"])
