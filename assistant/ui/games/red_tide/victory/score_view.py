"""The Score view: the cities, the tally and its ledger."""

from htpy import Node, b, div, h3, p, small

from assistant.boards.corrections import CityCorrection
from assistant.core.errors import BadInput
from assistant.core.words import capital, listed, number, plain
from assistant.games.red_tide import from_state
from assistant.games.red_tide.map.cities import CityRecord
from assistant.games.red_tide.map.countries import country_name
from assistant.games.red_tide.map.facts import check_site
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, is_south_alone
from assistant.games.red_tide.victory.simplified import TO_WIN
from assistant.ui.framework.actions import action, choose, do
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


class ScoreView(RedTideView):
    tab = SCORE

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
            each for each in records if wanted in plain(each.city.name) or wanted.zfill(4) == each.city.hex
        ]
        return sorted(found, key=lambda each: not plain(each.city.name).startswith(wanted))

    def render(self) -> Node:
        cities, other, roll = [self._missing(), self._cities()], self._other.render(), self._victory_roll
        if self.variant is SOUTH:
            ledger = None if is_south_alone(self.context) else self._ledger.render()
            return [self.verdict(), columns(cities, [roll.render(), other], [roll.chances(), ledger])]
        south = roll.chances() if SOUTH.board in self.state.boards else None
        return [self.verdict(), columns(cities, [other, self._progress(), south], self._ledger.render())]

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

    def _cities(self) -> Node:
        found = self._found()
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
            "Cities (practice values)" if self.state.practice else "Cities",
            self.form("find", do(self.open_first), self.field("city", "Find a city", hint="name or hex")),
            div(".scrolls.tall")[groups or p(".hint")["The board has no such city. Add it below."]],
            fold("Add a city", adding),
        )

    def _chip(self, record: CityRecord) -> Node:
        city = record.city
        changed = record.holder != ("pact" if record.scored.is_pact_city else "nato")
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
