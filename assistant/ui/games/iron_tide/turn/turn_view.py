"""The Turn view: the phase and what is due in it, the sequence of play and the dated track."""

from htpy import Node, b, p, small, span

from assistant.games.iron_tide.state import Mission, State
from assistant.games.iron_tide.turn.dates import LAST_TURN, date
from assistant.games.iron_tide.turn.events import MISSIONS, AirGiven, Ended, StepReached, WeatherGiven
from assistant.games.iron_tide.turn.sequence import MOST_AIR, STAGES, Phase, recorded_clear
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import button, card, columns, group, reasons, stepper, switch, verdict
from assistant.ui.framework.tabs import COMBAT, TURN
from assistant.ui.games.iron_tide.supply.supply_view import SupplyView
from assistant.ui.games.iron_tide.tabs import (
    BLOW_PAGE,
    BUILD_PAGE,
    BY_AIR_PAGE,
    ENTER_PAGE,
    FUEL_PAGE,
    PATH_PAGE,
    REPLACE_PAGE,
    RESERVE_PAGE,
    SPECIAL_PAGE,
    TRACE_PAGE,
)
from assistant.ui.games.iron_tide.turn.units_view import UnitsView
from assistant.ui.play.part import Page, View
from assistant.ui.views.sequence import sequence_card, turn_track

_HELP: dict[Phase, dict[str, Action]] = {
    "air": {},
    "supply": {
        "Check a unit": TRACE_PAGE.link,
        "Resupply by air": BY_AIR_PAGE.link,
    },
    "replacement": {"Replace a unit": REPLACE_PAGE.link},
    "movement": {
        "Cost a move": PATH_PAGE.link,
        "Place a reserve": RESERVE_PAGE.link,
        "Reinforcements": ENTER_PAGE.link,
        "Special rolls": SPECIAL_PAGE.link,
    },
    "combat": {"Resolve an attack": COMBAT.link},
    "reserve": {"Cost a move": PATH_PAGE.link},
    "engineering": {"Demolition": BLOW_PAGE.link, "Building": BUILD_PAGE.link},
}


class TurnView(View[State]):
    tab = TURN

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._fuel, self._build = page.part(SupplyView).fuel, page.part(UnitsView).build

    @action
    def onward(self, turn: int, step: int) -> None:
        if (turn, step) != (self.state.turn, self.state.step) or self.state.over:
            return  # another page has moved on
        due = self.state.due.ask(self.context).answer
        if due.next_turn and due.next_step and not (due.next_step == 1 and self.state.holds_liege):
            self.go(due.next_turn, due.next_step)
        else:
            self.open_game.record(Ended())

    @action
    def go(self, turn: int, step: int) -> None:
        had_game = self.open_game.saved
        self.open_game.record(StepReached(turn=turn, step=step))
        if had_game:
            self.notices.message = None  # the phase is on the screen

    @action
    def set_weather(self, clear: bool) -> None:
        self.open_game.record(WeatherGiven(clear=clear))

    @action
    def set_air(self, mission: Mission, points: int) -> None:
        """A point for resupply comes from combat support, and goes back to it."""
        given = {mission: points}
        if mission == "resupply" and self.state.air_points("allied", self.context) is not None:
            more = points - self._air(mission)
            given["allied"] = max(0, min(MOST_AIR, self._air("allied") - more))
        self.open_game.record(AirGiven(points=given))
        self.notices.message = None

    def _air(self, mission: Mission) -> int:
        return self.state.air_points(mission, self.context) or 0

    def render(self) -> Node:
        state = self.state
        steps = sequence_card(
            [(stage.title, stage.side) for stage in STAGES],
            state.step,
            lambda step: do(self.go, state.turn, step),
        )
        track = turn_track(
            {turn: self._face(turn) for turn in range(1, LAST_TURN[state.scenario] + 1)},
            state.turn,
            lambda turn: do(self.go, turn, 1),
        )
        if state.over:
            ending = state.victory.ask(self.context)
            liege = (
                p(".advice")["The Germans hold Liege, which ends the game (4.27)."]
                if state.holds_liege
                else None
            )
            return [
                verdict("End", b[ending.headline]),
                columns(card("The result", liege, reasons(ending)), steps, track),
            ]
        ruling, stage = state.due.ask(self.context), state.stage
        onward = button("Next", do(self.onward, state.turn, state.step), style="primary")
        helps = [button(text, tap) for text, tap in _HELP[stage.phase].items()]
        due = card(
            "Due now",
            reasons(ruling),
            self._fuel_roll(),
            group("Help", helps, style="chips") if helps else None,
        )
        sites = self._build.sites() if stage.phase == "engineering" and state.sites else None
        return [
            verdict(
                span(".date")[date(state.turn)],
                b[stage.title],
                f"Turn {state.turn} of {LAST_TURN[state.scenario]}",
                style=stage.side,
                aside=onward,
            ),
            columns([due, self._fuel.placing(), sites, self._weather()], steps, track),
        ]

    def _face(self, turn: int) -> Node:
        given = self.state.turns[turn].clear if turn in self.state.turns else None
        is_clear = recorded_clear(self.context, turn) if given is None else given
        return [span[date(turn)], small["clear" if is_clear else None]]

    def _fuel_roll(self) -> Node:
        state = self.state
        if (
            state.stage != ("german", "supply")
            or state.today.fuel_rolled
            or not state.fuel.ask(self.context).answer.rolls
        ):
            return None
        return button("Roll for the fuel shortage", FUEL_PAGE.link, style="primary")

    def _weather(self) -> Node:
        state = self.state
        spent = ", ".join(
            f"{title} {state.today.flown.count(mission)}"
            for mission, title in MISSIONS.items()
            if mission in state.today.flown
        )
        is_unknown = any(state.air_points(mission, self.context) is None for mission in MISSIONS)
        return card(
            "Weather and air points",
            switch(
                "Weather",
                {True: "Clear", False: "Not clear"},
                state.is_clear(self.context),
                lambda clear: do(self.set_weather, clear),
            ),
            [self._air_stepper(mission) for mission in MISSIONS],
            p(".hint")[f"Spent: {spent}."] if spent else None,
            p(".hint")["Until you set a figure, its points are not limited."] if is_unknown else None,
        )

    def _air_stepper(self, mission: Mission) -> Node:
        return stepper(
            MISSIONS[mission],
            self._air(mission),
            range(MOST_AIR + 1),
            lambda points: do(self.set_air, mission, points),
        )
