"""What Iron Tide adds to the Turn view: its dates, its weather and its air points."""

from htpy import Node, p, small, span

from assistant.games.iron_tide.state import Mission, State
from assistant.games.iron_tide.turn.dates import date
from assistant.games.iron_tide.turn.events import MISSIONS, AirGiven, WeatherGiven
from assistant.games.iron_tide.turn.record import MOST_AIR, TURN_RECORD, recorded_clear
from assistant.games.iron_tide.turn.sequence import Phase
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, chart_offers, stepper, switch
from assistant.ui.framework.tabs import COMBAT
from assistant.ui.games.iron_tide.pieces.supply_list import SupplyList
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
from assistant.ui.games.iron_tide.victory.unscored_places import UnscoredPlaces
from assistant.ui.play.part import Page
from assistant.ui.views.turn.turn_view import Links, TurnView

_WEATHER = {True: "Clear", False: "Not clear"}
_HELP: dict[Phase, Links] = {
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


class IronTideTurn(TurnView[State]):
    onward_name = "Next"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._fuel, self._build = page.part(SupplyView).fuel, page.part(UnitsView).build
        self._unscored = page.part(UnscoredPlaces)

    @action
    def set_weather(self, clear: bool) -> None:
        """Sets the turn's weather. The turn record keeps it, unless that would overwrite the owner's."""
        state = self.state
        recorded = recorded_clear(self.context, state.turn)
        with self.open_game.one_action():
            self.open_game.record(WeatherGiven(clear=clear))
            if recorded in (None, state.today.clear) and recorded != clear and not state.practice:
                self.user_data.charts.enter(TURN_RECORD, {(date(state.turn), "Weather"): _WEATHER[clear]})

    @action
    def set_air(self, mission: Mission, points: int) -> None:
        self.open_game.record(AirGiven.setting(mission, points, self.state, self.context))
        self.notices.message = None

    def _air(self, mission: Mission) -> int:
        return self.state.air_points(mission, self.context) or 0

    def banner(self) -> tuple[Node, str, str]:
        state = self.state
        of_all = f"Turn {state.turn} of {self.sequence.last_turn(state)}"
        return span(".date")[date(state.turn)], state.stage.title, of_all

    def links(self) -> Links:
        return _HELP[self.state.stage.phase]

    def cards(self) -> Node:
        state = self.state
        roll = button("Roll for the fuel shortage", FUEL_PAGE.link, style="primary")
        return [
            self.due_card(
                chart_offers(state.due.ask(self.context)),
                roll if state.owes_fuel_roll(self.context) else None,
            ),
            self.page.part(SupplyList).render()
            if state.stage.phase == "supply" and state.position.units
            else None,
            self._unscored.render(),
            self._fuel.depot_roll.render(),
            self._build.sites() if state.stage.phase == "engineering" and state.sites else None,
            self._weather(),
        ]

    def ending(self) -> str:
        return self.state.standing(self.context).headline

    def result(self) -> Node:
        liege = p(".advice")["The Germans hold Liege, which ends the game (4.27)."]
        return [liege if self.state.holds_liege else None, self._unscored.render(), super().result()]

    def turn_face(self, turn: int) -> Node:
        given = self.state.turns[turn].clear if turn in self.state.turns else None
        is_clear = recorded_clear(self.context, turn) if given is None else given
        return [span[date(turn)], small["clear" if is_clear else None]]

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
                _WEATHER,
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
