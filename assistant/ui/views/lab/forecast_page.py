"""The Lab's Forecast page: the computer plays the open game to its end many times."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from htpy import Element, Node, b, div, li, p, table, tbody, td, th, thead, tr, ul

from assistant.core.errors import BadInput
from assistant.core.words import capital, listed, number, percent
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import button, card, columns, fold, group, menu, verdict
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.lab.forecasting import forecast_of
from assistant.ui.views.log.chronicle import ScoreSummary
from assistant.ui.views.log.points import HEIGHT, WIDTH, Scale
from assistant.wargame.game import Context
from assistant.wargame.opponent.forecast import DRAW, UNDECIDED, Ending, Forecast, levels_for
from assistant.wargame.opponent.playing import LEVELS
from assistant.wargame.opponent.spread import Spread, wilson_interval

_svg, _path = Element("svg"), Element("path")
COUNTS = (10, 30, 100, 300, 1000)
USUAL_COUNT, USUAL_IN_POCKET = 100, 10
SEED = 0
MOST_CITIES = 8  # that are listed for a side before the rest are folded away
_ASSUMED = (
    "This is sampled, and only as good as its players. More games narrow only the doubt from the dice.",
    "The players leave out strikes, drops, chemicals and nuclear weapons.",
    "They use the game's own options and house rules, and finish an attack that is half done.",
    "The same position and players give the same games. The saved game never changes.",
)


class _Result(NamedTuple):
    forecast: Forecast
    position: str  # in words
    standing: ScoreSummary  # in that position
    endings: Sequence[Ending]


class ForecastPage(Part[StateT]):
    name = "lab forecast"

    def __init__(self, page: Page[StateT], standing: Callable[[StateT, Context[Any]], ScoreSummary]) -> None:
        super().__init__(page)
        self._standing, self._games = standing, USUAL_IN_POCKET if page.in_pocket else USUAL_COUNT
        self._levels = levels_for(self.game_as_played, None)
        self._result: _Result | None = None

    def _forecast(self) -> Forecast:
        return forecast_of(self.open_game.game, self.open_game.history, self.context, self._levels, SEED)

    @action
    def set_level(self, side: str, level: str) -> None:
        self._levels = levels_for(self.game_as_played, {**self._levels, side: level})

    @action
    def set_games(self, games: int) -> None:
        if games not in COUNTS:
            raise BadInput("games", f"must be {listed(COUNTS, 'or')}")
        self._games = games

    @action
    def start(self) -> None:
        forecast, games, state = self._forecast(), self._games, self.state
        saved, headline = self.open_game.saved, self.open_game.history[-1].headline
        when = "Game over" if state.over else state.sequence.describe(state, state.when)
        position = f"{saved.listing.name if saved else 'A new game'}. {when}. Last action: {headline}"
        standing = self._standing(state, forecast.context)

        def done(endings: Sequence[Ending]) -> None:
            self._result = _Result(forecast, position, standing, endings)

        play = partial(forecast.endings, games, None, may_start_workers=not self.page.in_pocket)
        self.page.work("Forecast", play, done)

    def render(self) -> Node:
        now, result, sides = self._forecast(), self._result, self.game_as_played.sides
        try:
            now.check()
            lacks = None
        except BadInput as error:
            lacks = sentence(error)
        assumed = card("What is assumed", ul(".hint")[(li[each] for each in _ASSUMED)])
        if not result:
            why = lacks or "The computer plays this position to its end, many times."
            headline = verdict("?", b["Who will win from here?"], why, style="waiting")
            return [headline, columns(self._settings(lacks), assumed)]
        is_stale = not now.has_position_of(result.forecast)
        first = [self._settings(lacks), _position(result, sides, is_stale), _chances(result, sides), assumed]
        return [_verdict(result, sides, is_stale), columns(first, _fan(result), _fallen(result, sides))]

    def _settings(self, lacks: str | None) -> Node:
        levels = {name: capital(name) for name in LEVELS}
        menus = [
            menu(f"Player for {title}", levels, self._levels[side], choose(self.set_level, side))
            for side, title in self.game_as_played.sides.items()
        ]
        counts = menu("Games", {each: f"{each:,}" for each in COUNTS}, self._games, choose(self.set_games))
        is_barred = bool(lacks or self.page.busy_with)
        return card(
            "Play it out",
            div(".controls")[menus, counts],
            p(".problem")[lacks] if lacks and self._result else None,
            group(
                "Forecast", button("Make the forecast", do(self.start), style="primary", disabled=is_barred)
            ),
        )


def _interval(count: int, games: int) -> str:
    return " to ".join(map(percent, wilson_interval(count, games)))


def _wins(result: _Result, sides: Mapping[str, str]) -> dict[str, int]:
    """Returns how many games had each outcome, by its words. A draw is listed only if there was one."""
    wins = Counter(each.winner for each in result.endings)
    draws = {words: wins[key] for key, words in ((DRAW, "A draw"), (UNDECIDED, "Undecided")) if wins[key]}
    return {f"{capital(title)} wins": wins[side] for side, title in sides.items()} | draws


def _verdict(result: _Result, sides: Mapping[str, str], is_stale: bool) -> Node:
    games, (outcome, count) = len(result.endings), max(_wins(result, sides).items(), key=lambda each: each[1])
    return verdict(
        percent(Fraction(count, games)),
        b[f"{outcome} in {count:,} of {games:,} games"],
        "This is of an earlier position" if is_stale else f"Sampled: the chance is {_interval(count, games)}",
        style="waiting" if is_stale else "",
    )


def _position(result: _Result, sides: Mapping[str, str], is_stale: bool) -> Node:
    players = listed(f"{level} for {sides[side]}" for side, level in result.forecast.levels.items())
    return card(
        "An earlier position" if is_stale else "The position",
        p["The game has changed since this forecast. Make it again."] if is_stale else None,
        p(".hint")[result.position],
        p(".hint")[f"Players: {players}."],
        style="warning" if is_stale else "",
    )


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Node:
    return table(".plain")[
        thead[tr[th(scope="col")[headings[0]], (th(".figure", scope="col")[each] for each in headings[1:])]],
        tbody[(tr[th(scope="row")[name], (td(".number")[each] for each in rest)] for name, *rest in rows)],
    ]


def _chance_table(heading: str, counts: Mapping[str, int], games: int) -> Node:
    rows = [
        (name, percent(Fraction(count, games)), _interval(count, games)) for name, count in counts.items()
    ]
    return _table((heading, "Games", "95% interval"), rows)


def _chances(result: _Result, sides: Mapping[str, str]) -> Node:
    return card("Each side's chance", _chance_table("Outcome", _wins(result, sides), len(result.endings)))


def _fallen(result: _Result, sides: Mapping[str, str]) -> Node:
    games, lists = len(result.endings), []
    for side, title in sides.items():
        falls = Counter(name for each in result.endings for name, to in each.fallen.items() if to == side)
        ranked, heading = sorted(falls.items(), key=lambda each: (-each[1], each[0])), f"To {title}"
        if ranked:
            lists.append(_chance_table(heading, dict(ranked[:MOST_CITIES]), games))
        if rest := dict(ranked[MOST_CITIES:]):
            lists.append(fold(f"{len(rest)} more to {title}", _chance_table(heading, rest, games)))
    hint = "A city counts if it ends the game in other hands than in this position."
    return card("How often each city falls", lists or p["None fell."], p(".hint")[hint])


def _fan(result: _Result) -> Node:
    standing, turns = result.standing, sorted({turn for each in result.endings for turn in each.by_turn})
    by_turn = {str(turn): Spread.of(each.points_after(turn) for each in result.endings) for turn in turns}
    spreads = [Spread.of([standing.points or 0]), *by_turn.values()]
    scale = Scale(["Now", *by_turn], [figure for each in spreads for figure in each], standing.target)
    low, lower, median, upper, high = (
        [f"{scale.x(at)} {scale.y(figure)}" for at, figure in enumerate(line)]
        for line in zip(*spreads, strict=True)
    )
    description = f"{standing.measure} after each turn, as in the figures listed"
    chart = _svg(".chart.plot.fan", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=description)[
        _path(".band", d=f"M{'L'.join([*low, *reversed(high)])}z"),
        _path(".band", d=f"M{'L'.join([*lower, *reversed(upper)])}z"),
        list(scale.shapes()),
        _path(".line", d=f"M{'L'.join(median)}"),
    ]
    rows = [
        (
            turn,
            number(each.median),
            *(f"{number(one)} to {number(other)}" for one, other in (each[1::2], each[::4])),
        )
        for turn, each in by_turn.items()
    ]
    return card(
        f"{standing.measure}, by turn",
        chart,
        p(".hint")[
            "The line is the median. The inner band holds half of the games, and the outer nine in ten."
        ],
        _table(("After turn", "Median", "Half", "Nine in ten"), rows),
    )
