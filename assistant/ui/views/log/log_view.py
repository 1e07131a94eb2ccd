"""The log: every action of the open game, the newest first, and the way to its past and its report."""

from itertools import groupby

from htpy import Node, details, div, p, small, span, summary

from assistant.core.errors import BadInput
from assistant.core.words import capital
from assistant.store.journal.moments import Moment
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import button, card, cited, fold, icon
from assistant.ui.framework.tabs import GAMES, LOG, TabPage
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, View
from assistant.ui.play.roll_form import RollForm
from assistant.ui.views.history_bar import HistoryBar
from assistant.ui.views.log.chronicle import PLAIN_CHRONICLE, Chronicle, PlayedGame
from assistant.ui.views.log.report import report, report_name
from assistant.ui.views.turn.review import AttackReview

AT_A_TIME = 100
_LOOK_BACK = icon("M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4l3 2")


class LogView(View[StateT]):
    tab = LOG
    _reviewed = per_game("")  # the turn whose attacks are under review

    def __init__(self, page: Page[StateT], chronicle: Chronicle[StateT] = PLAIN_CHRONICLE) -> None:
        super().__init__(page)
        self._chronicle = chronicle
        self._shown = AT_A_TIME

    @property
    def _bar(self) -> HistoryBar[StateT]:
        return self.page.part(HistoryBar)

    @action
    def adopt_what_if(self, id: int) -> None:
        from assistant.ui.views.games.games_view import GamesView  # loaded only when needed

        self.page.part(GamesView).resume(id)

    @action
    def review_attacks(self, period: str) -> None:
        self._reviewed = period

    @action
    def show_older(self) -> None:
        self._shown += AT_A_TIME

    @action
    def reopen(self, number: int) -> None:
        """Opens a logged roll in the form that made it."""
        for tab, form in self.page.find(RollForm):
            if form.reopen(number):
                message = self.notices.message
                self.show(TabPage(tab, form.title))
                self.notices.message = message if message and message.is_problem else None
                return
        raise BadInput("", "that roll cannot be opened. Undo it, and enter it again")

    @action
    def write_report(self) -> None:
        open_game = self.open_game
        if not open_game.saved:
            raise BadInput("", "a report is of a saved game")
        name, line = open_game.saved.listing.name, open_game.line[:]
        self.page.work(
            "Writing the report",
            lambda progress: report(
                PlayedGame(open_game.game, name, list(line), open_game.user_data, self._chronicle), progress
            ),
            lambda document: self.page.download(report_name(name), document),
        )

    def render(self) -> Node:
        line = self.open_game.line
        if not line:
            empty = p(".hint")[
                "The log belongs to a saved game. Start one, and every roll and point is kept here."
            ]
            start = button("Start a game", GAMES.link, style="primary")
            return div(".narrow")[card("Log", empty, start, self._what_ifs())]
        newest = reversed(line[-self._shown :])
        periods = groupby(newest, lambda moment: self._chronicle.period(moment.state))
        return div(".narrow")[
            self._review(line[max(0, len(line) - 2)]),
            (self._period(period, list(moments)) for period, moments in periods),
            button("Show older", do(self.show_older)) if len(line) > self._shown else None,
        ]

    def _review(self, before_last: Moment) -> Node:
        open_game = self.open_game
        looking = [
            button("Step back", do(self._bar.look_back, before_last.number)),
            self._bar.branch_button("What if"),
        ]
        report_button = button(
            "Report up to here" if open_game.past else "Report",
            do(self.write_report),
            name="After-action report",
        )
        return card(
            "Review",
            div(".row.review")[None if open_game.past else looking, report_button],
            button("Make this the main game", do(self.adopt_what_if, open_game.what_if))
            if open_game.what_if and not open_game.past
            else None,
            self._what_ifs(),
        )

    def _what_ifs(self) -> Node:
        rows = [
            div(".option", data_key=each.id)[
                span[each.name], button("Open", do(self._bar.open, each.id), name=f"Open {each.name}")
            ]
            for each in self.open_game.what_ifs.listings
            if each.id != self.open_game.what_if
        ]
        return fold("What-ifs", rows, aside=str(len(rows))) if rows else None

    def _period(self, period: str, moments: list[Moment]) -> Node:
        look = do(self._bar.look_back, moments[-1].number, True)
        start = button("See its start", look, style="quiet link", name=f"Look back to the start of {period}")
        return card(
            period, self._attacks(period, moments), map(self._moment, moments), style="log", aside=start
        )

    def _attacks(self, period: str, moments: list[Moment]) -> Node:
        """Draws the button that opens the review of a turn's attacks, and the review while it is open."""
        review, is_open = self.page.part(AttackReview), period == self._reviewed
        if not review.has_attacks(moments):
            return None
        tap = do(self.review_attacks, "" if is_open else period)
        return [
            button("Review its attacks", tap, name=f"Review the attacks of {period}", on=is_open),
            review.of_turn_with(moments[0].number) if is_open else None,
        ]

    def _correct_button(self, moment: Moment) -> Node:
        if not moment.event.is_roll:
            return None
        verb = "Open" if self.open_game.refusal else "Correct"
        return button(
            verb,
            do(self.reopen, moment.number),
            style="quiet link",
            name=f"{verb}: {moment.outcome.headline}",
        )

    def _moment(self, moment: Moment) -> Node:
        outcome, seat = moment.outcome, self.open_game.news.whose(moment)
        lines = [line for line in outcome.lines if line.text != outcome.headline]
        words = [span(class_=["seat", moment.seat])[capital(seat)] if seat else None, outcome.headline]
        words.append(small[" (corrected)"] if moment.is_corrected else None)
        look = do(self._bar.look_back, moment.number)
        return div(".logged", data_key=moment.number)[
            details(".moment")[summary[span[words]], cited(lines)] if lines else div(".moment")[words],
            self._correct_button(moment),
            button(_LOOK_BACK, look, style="quiet", name=f"Look back to: {outcome.headline}"),
        ]
