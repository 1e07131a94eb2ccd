"""The Score view: the cities, the tally and its ledger."""

from htpy import Node, b, div, h3, p, small

from assistant.boards.corrections import CityCorrection
from assistant.boards.local_names import names_of
from assistant.core.errors import BadInput
from assistant.core.words import capital, listed, number, plain
from assistant.games.red_tide import from_state
from assistant.games.red_tide.map.cities import CityRecord
from assistant.games.red_tide.map.countries import country_name
from assistant.games.red_tide.map.facts import check_site
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, is_south_alone
from assistant.games.red_tide.victory.events import CityChanged, CityCorrected
from assistant.games.red_tide.victory.front import near_the_front
from assistant.games.red_tide.victory.objectives import with_its_effects
from assistant.games.red_tide.victory.simplified import TO_WIN
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import (
    button,
    card,
    columns,
    fold,
    group,
    menu,
    reasons,
    submit,
    verdict,
)
from assistant.ui.framework.plots import PointsPlot
from assistant.ui.framework.tabs import SCORE
from assistant.ui.games.red_tide.counters import SIDE_COLOURS
from assistant.ui.games.red_tide.part import RedTideView
from assistant.ui.games.red_tide.victory.city_card import CityCard
from assistant.ui.games.red_tide.victory.other_points import OtherPoints
from assistant.ui.games.red_tide.victory.penalty_card import PenaltyCard
from assistant.ui.games.red_tide.victory.victory_roll_card import VictoryRollCard
from assistant.ui.play.part import Page
from assistant.ui.views.turn.ledger_card import LedgerCard
from assistant.wargame.pact_and_nato import SIDES

_ON_THE_FRONT, _ASKED_ABOUT = 10, 20  # how many of NATO's cities are offered first


class ScoreView(RedTideView):
    tab = SCORE
    _was_asked = per_game(False)  # whether the players have given a joined game's fallen cities

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._card, self._other = page.part(CityCard), page.part(OtherPoints)
        self._penalties, self._victory_roll = page.part(PenaltyCard), page.part(VictoryRollCard)
        self._country: str | None = None  # a new city's country, if it differs from its hex's
        self._ledger = LedgerCard(page)

    @action
    def open(self, name: str) -> None:
        self._card.open(name)
        self.fill("city")

    @action
    def open_first(self) -> None:
        if found := self._found():
            self.open(found[0].city.name)

    @action
    def set_country(self, country: str | None) -> None:
        self._country = country

    @action
    def add_city(self) -> None:
        board = self.context.board
        check_site(board, hex := self.typed_hex("hex"))
        country = self._country or board.hexes[hex].country
        correction = CityCorrection.parse({"name": self.typed("name"), "hex": hex, "country": country})
        if known := board.find_city(correction.name):
            raise BadInput("name", f"the board has {known.name} already, in {known.hex}; tap it to move it")
        self.open_game.correct(correction)
        self.fill("name")
        self.fill("hex")

    def _found(self) -> list[CityRecord]:
        wanted = plain(self.searched("city"))
        records = self.state.all_cities(self.context)
        found = [
            each
            for each in records
            if any(wanted in name for name in names_of(each.city.name)) or wanted.zfill(4) == each.city.hex
        ]
        return sorted(found, key=lambda each: not plain(each.city.name).startswith(wanted))

    @action
    def mark_fallen(self, name: str) -> None:
        """Records that the Pact had taken the city before the game was joined."""
        if (record := self.state.find_city(name, self.context)) and record.holder == "nato":
            fall = CityChanged(city=record.city, change="pact", before_joining=True)
            self.open_game.record(with_its_effects(self.state, self.context, fall))

    @action
    def stop_asking(self) -> None:
        self._was_asked = True

    @action
    def rescore(self, name: str) -> None:
        """Scores the city in this game at the points that the owner's board now has."""
        for city in from_state.corrected_since(self.state, self.context):
            if city.name == name:
                self.open_game.record(CityCorrected(city=city))

    def render(self) -> Node:
        found, board = self._found(), self.context.board
        is_asking = self.state.joined and not (self._was_asked or self.state.over) and self._is_as_joined
        count = _ASKED_ABOUT if is_asking else _ON_THE_FRONT
        first = found if self.searched("city") else near_the_front(self.state, board, found, count)
        names = {each.city.name for each in first if not (is_asking and each.holder == "nato")}
        front = [self._corrected(), self._missing(), self._fallen(first) if is_asking else self._front(first)]
        ledger = None if is_south_alone(self.context) else self._ledger.render()
        rest = self._others([each for each in found if each.city.name not in names])
        other, roll = self._other.render(), self._victory_roll
        if self.variant is SOUTH:
            return [self.verdict(), columns([front, roll.render()], [roll.chances(), ledger], [other, rest])]
        south = roll.chances() if SOUTH.board in self.state.boards else None
        return [self.verdict(), columns([front, ledger], [other, rest], [self._progress(), south])]

    @property
    def _is_as_joined(self) -> bool:
        """Whether the game is still in the step that it was joined in."""
        return bool(self.open_game.history[0].state.when == self.state.when)

    def verdict(self) -> Node:
        if self.variant is SOUTH:
            return self._victory_roll.verdict()
        state = self.state
        ruling = from_state.winner(state, self.context)
        leader = capital(ruling.headline.rpartition(": ")[2])
        if state.options.simplified_victory:
            held = from_state.simplified_victory(state).orange_hexes_held
            return verdict([held, small[f"/{TO_WIN}"]], b["Orange hexes owned by the Pact"], leader)
        standing, target = from_state.standing(state).answer, state.options.victory_points
        distance = (
            f"{standing.points_to_go} short of {target}" if standing.points_to_go else f"{target} reached"
        )
        figure = [number(standing.points), small[" ± ?"] if standing.missing else None]
        return verdict(figure, b[distance], leader)

    def _missing(self) -> Node:
        missing, factories = (
            from_state.cities_lacking_points(self.state),
            None in self.state.factories.values(),
        )
        if not (missing or factories) or self.state.options.simplified_victory:
            return None
        buttons = (button(name, do(self.open, name), name=f"Enter the points of {name}") for name in missing)
        return card(
            "The tally lacks these points",
            group(
                "Missing points",
                buttons,
                button("Factories", do(self._penalties.open)) if factories else None,
                style="chips",
            ),
            style="warning",
        )

    def _corrected(self) -> Node:
        cities = from_state.corrected_since(self.state, self.context)
        scored = {city.name: number(self.state.record(city).city.vp or 0) for city in cities}
        buttons = [
            button(
                f"Score {city.name} at {number(city.vp or 0)}, not {scored[city.name]}",
                do(self.rescore, city.name),
                style="wide",
            )
            for city in cities
        ]
        hint = p(".hint")["Your board has been corrected since this game scored them."]
        return card("Cities with corrected points", hint, buttons, style="warning") if cities else None

    def _finder(self) -> Node:
        return self.form("find", do(self.open_first), self.field("city", "Find a city", hint="name or hex"))

    def _fallen(self, records: list[CityRecord]) -> Node:
        """Draws a joined game's first question, in which one tap marks a city as the Pact's."""
        chips = (
            button(
                name := each.city.name, do(self.mark_fallen, name), style="city", name=f"{name} had fallen"
            )
            if each.holder == "nato" and not each.nuked
            else self._chip(each)
            for each in records
        )
        return card(
            "Which cities has the Pact taken?",
            p(".hint")["Tap each one that fell before you joined. The tally stays as you entered it."],
            group("Fallen cities", chips, style="chips"),
            self._finder(),
            button("That is all of them", do(self.stop_asking), style="primary wide"),
        )

    def _front(self, records: list[CityRecord]) -> Node:
        title = "Cities found" if self.searched("city") else "Cities near the front"
        return card(
            "Cities (practice values)" if self.state.practice else "Cities",
            self._finder(),
            h3[title],
            group(title, map(self._chip, records), style="chips")
            if records
            else p(".hint")["The board has no such city. Add it under Other cities."],
        )

    def _others(self, found: list[CityRecord]) -> Node:
        first = ("west_berlin", *self.variant.homelands)
        countries = dict.fromkeys((*first, *sorted(record.city.country for record in found)))
        groups = [
            [h3[country_name(country)], group(country_name(country), map(self._chip, records), style="chips")]
            for country in countries
            if (records := [record for record in found if record.city.country == country])
        ]
        lands = sorted({city.country for city in self.context.board.cities} - {"west_berlin"})
        names: dict[str | None, str] = {
            None: "That of its hex",
            **{country: country_name(country) for country in lands},
        }
        adding = self.form(
            "add",
            do(self.add_city),
            self.field("name", "City name"),
            self.field("hex", "Its hex", digits=True),
            menu("Country", names, self._country, choose(self.set_country)),
            submit("Add the city"),
        )
        return card(
            "Other cities", div(".scrolls.tall")[groups] if groups else None, fold("Add a city", adding)
        )

    def _chip(self, record: CityRecord) -> Node:
        city = record.city
        changed = record.is_captured
        status = "nuked" if record.nuked else SIDES.labels[record.holder] if changed else ""
        marks = [status, "" if city.vp is None else number(city.vp), "orange" if city.orange else ""]
        colour = "nuked" if record.nuked else record.holder if changed else ""
        style = f"city {colour} {'orange' if city.orange else ''}"
        about = " · ".join(mark for mark in marks if mark)
        return button(
            [city.name, small[about] if about else None],
            do(self.open, city.name),
            style=style,
            name=city.name,
        )

    def _progress(self) -> Node:
        state = self.state
        if state.options.simplified_victory:
            orange = [record.city.name for record in state.all_cities(self.context) if record.city.orange]
            hint = f"Marked orange: {listed(orange) or 'none'}. Mark more under Correct this city."
            return card(
                "Simplified victory", reasons(from_state.winner(state, self.context)), p(".hint")[hint]
            )
        tallies = self._ledger.ledger.tallies
        plot = PointsPlot(
            {turn: tallies[turn] for turn in sorted(tallies) if turn <= state.turn},
            state.options.victory_points,
            state.options.last_turn,
            SIDE_COLOURS["pact"],
        )
        return card(
            "Points by turn",
            self.page.plot(plot, "The tally after each turn, as in the ledger"),
            reasons(from_state.standing(state)),
        )
