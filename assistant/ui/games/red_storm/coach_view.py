"""The Coach view, in which the guided turn is played."""

from htpy import Node, div, p, table, tbody, td, th, tr

from assistant.games.red_storm.air.events import SectorDecided, Struck
from assistant.games.red_storm.roster import stocks
from assistant.games.red_storm.state import State
from assistant.games.red_storm.teaching.coach import lesson
from assistant.ui.framework.parts import button, card
from assistant.ui.framework.tabs import LEARN
from assistant.ui.games.red_storm.roster.picking import status
from assistant.ui.games.red_storm.tabs import COACH
from assistant.ui.play.part import Page, View
from assistant.ui.play.practice import PracticeOffer
from assistant.ui.views.learn.coach import Coach
from assistant.wargame.pact_and_nato import SIDES, Side


class _Coach(Coach[State]):
    rules_taught = dict.fromkeys(("deployment", "ratings", "moves"), 2)

    def carry_out(self, face: int | None) -> None:
        """Records the lesson's deed or roll. A further die joins the entry of its fight or its strike."""
        last, roll = self.open_game.history[-1], self.lesson.roll
        if roll and isinstance(last.event, SectorDecided | Struck):
            event = roll.event(roll.dice.check(roll.dice.or_rolled(face), "roll", "the dice"))
            is_same = (event.kind, getattr(event, "sector", None)) == (last.event.kind, last.event.sector)
            self.open_game.record(event, last.number if is_same else None)
        else:
            super().carry_out(face)


class CoachView(View[State]):
    tab = COACH

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._coach = _Coach(page, lesson)

    def render(self) -> Node:
        if not self.state.practice:
            about = (
                "The guided turn is a game of its own, on made-up ratings and tables. Yours is left as it is."
            )
            return div(".narrow")[card("The coach", p[about], self.page.part(PracticeOffer).guided_button())]
        return div(".narrow")[
            p(".hint")["Practice: the ratings, the ground and the loss tables are made up."],
            self._coach.render() if self.state.turn == 1 else self._ending(),
            map(self._forces, SIDES),
        ]

    def _ending(self) -> Node:
        said = (
            "That is how a turn is played. A game lasts 9 to 11 of them, and whoever then holds more cities "
            "wins. You can play on with these units in the other views."
        )
        return card(
            "The coach", p[said], button("Go to the drills", LEARN.link, style="primary"), style="coach"
        )

    def _forces(self, side: Side) -> Node:
        """Draws the side's roster in brief, so that the learner sees what each roll does to it."""
        units = (unit for unit in self.state.position.units.values() if unit.side == side)
        rows = [(str(u), "eliminated" if u.eliminated else status(u)) for u in units if not u.is_unnamed]
        rated = (kind for kind in stocks.air_force(self.state, side) if kind.rating)
        rows += [(kind.name, f"{kind.printed} · {kind.numbers}") for kind in rated]
        body = tbody[(tr[th(scope="row")[name], td[facts]] for name, facts in rows)]
        return card(f"{SIDES.titles[side]}'s made-up units", table(".plain")[body], style=side)
