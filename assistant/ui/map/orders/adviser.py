"""Advise me: the strong player's plan for the player's own side, as a what-if that is never saved."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from htpy import Node, b, div, p, small, span, table, td, th, tr

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import counted, percent
from assistant.store.journal.opponents import Opponent
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, card, group
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page
from assistant.ui.play.practice import PracticeOffer
from assistant.wargame.counters.piece_events import HasPosition
from assistant.wargame.game import Context

if TYPE_CHECKING:
    from assistant.wargame.opponent.advice import Advice, Advised

_LIMITS = (
    "This is the strong computer player's plan, which is not always the best. It plans moves and attacks "
    "alone, and the odds are those before any attack is rolled."
)


class _Given(NamedTuple):
    """Advice, with the game that it was given for."""

    advice: "Advice"
    state: Any
    context: Context[Any]

    @property
    def orders(self) -> list["Advised"]:
        return [*self.advice.moves, *self.advice.attacks]


class Adviser(MapTool[StateT]):
    """While its advice is open, it takes the place of the map's tools."""

    name, title = "adviser", "Advice"
    _given = per_step[_Given | None](None)
    _at = per_step(0)  # the order in view

    def __init__(self, page: Page[StateT], declare: Callable[[Hex, tuple[int, ...]], None]) -> None:
        """`declare` opens the Attack tool on a hex, with these attackers picked."""
        super().__init__(page)
        self._declare = declare

    @property
    def is_offered(self) -> bool:
        """Whether the step is this player's own, with counters on the map and nothing half done."""
        open_game, state = self.open_game, self.state
        if not open_game.game.situation or open_game.refusal or state.over or not state.phasing:
            return False
        if Opponent.of(open_game.saved, self.user_data).has_the_step(state):
            return False
        is_busy = open_game.history[-1].event.unfinished or self.page.part(PracticeOffer).is_coached
        if is_busy or not cast(HasPosition, state).position.stacks:
            return False
        return self.seat.side in (None, state.phasing)

    @property
    def _open(self) -> _Given | None:
        """The advice, until the game changes. An Undo does not bring it back."""
        given = self._given
        is_fresh = given and self.is_offered and (given.state, given.context) == (self.state, self.context)
        self._given = given if is_fresh else None
        return self._given

    @property
    def is_in_use(self) -> bool:
        return bool(self._open)

    @property
    def shown_state(self) -> Any:
        """The game as the map should show it: with the advice followed up to the order in view."""
        given = self._open
        return given.orders[self._at].shown if given and given.orders else self.state

    def offer(self) -> Node:
        if not self.is_offered or self.is_in_use:
            return None
        return div(".map-advise", data_key="advise")[button("Advise me", do(self.ask))]

    @action
    def ask(self) -> None:
        from assistant.wargame.opponent.advice import advise  # a calculator does not need it

        if not self.is_offered:
            raise BadInput("", "advice is for your own step, with the counters on the map")
        game, state, context = self.open_game.game, self.state, self.context

        def show(advice: "Advice") -> None:
            self._given, self._at, self.notices.message = _Given(advice, state, context), 0, None
            if not self._open:
                raise BadInput("", "the game has changed, so ask for advice again")

        self.page.work("Planning", lambda _: advise(game, state, context, state.phasing), show)

    @action
    def look_at(self, at: int) -> None:
        if given := self._open:
            self._at = max(0, min(at, len(given.orders) - 1))

    @action
    def step(self, by: int) -> None:
        self.look_at(self._at + by)

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        """Goes to the next order that involves the hex."""
        orders = given.orders if (given := self._open) else []
        for at in (*range(self._at + 1, len(orders)), *range(self._at)):
            if hex in _marks(orders[at]).rings:
                self._at = at
                return

    @action
    def close(self) -> None:
        self._given = None

    @action
    def follow(self) -> None:
        """Makes the moves in the real game, or declares the attack in view. It rolls nothing."""
        from assistant.wargame.opponent.situation import Attack, Move

        if not (given := self._open) or not _may_follow(given.advice):
            raise BadInput("", "the game has changed since that advice, so nothing was done")
        if isinstance(attack := given.orders[self._at].order.action, Attack) and given.advice.may_attack_now:
            self._declare(attack.target, attack.units)
            odds = given.orders[self._at].odds
            proviso = f" It is {odds.column} {odds.proviso}." if odds and odds.proviso else ""
            self.notices.say(f"The attack is declared, and the roll is yours.{proviso}")
        else:
            with self.open_game.database.transaction():
                for each in given.advice.moves:
                    assert each.event
                    self.open_game.record(each.event)
            made = counted(sum(isinstance(each.order.action, Move) for each in given.advice.moves), "move")
            then = " In the combat step, Advise me declares the attacks." if given.advice.attacks else ""
            self.notices.say(f"You made {made}, which the Log lists.{then}")
        self._given = None

    def draw(self) -> tuple[Node, Marks]:
        from assistant.ui.map.orders.order_tool import order_words

        given = self._open
        assert given, "it is drawn only while its advice is open"
        advice, orders = given.advice, given.orders
        back = button("Back to my game", do(self.close))
        duty = card("First, in your own game", order_words(advice.duty)) if advice.duty else None
        if not orders:
            nothing = prompt(
                "No move or attack to advise", "It sees none worth making in the rest of this phase."
            )
            return [nothing, duty, back], Marks()
        words = "Declare this attack" if advice.may_attack_now else "Follow the advice"
        follow = button(words, do(self.follow), style="primary") if _may_follow(advice) else None
        shown = orders[self._at]
        return [
            self._bar(len(orders)),
            div(".card.advised", data_key="order")[order_words(shown.order), _odds(shown)],
            duty,
            self._attacks(advice),
            p(".hint")[_LIMITS],
            group("Advice", back, follow, style="row advice-ways"),
        ], _marks(shown)

    def _bar(self, count: int) -> Node:
        at = self._at
        return div(".step-bar.advice-bar", data_key="advice")[
            span(".about")[b[f"Order {at + 1} of {count}"], small["A what-if: your game is unchanged"]],
            button("‹", do(self.step, -1), name="Earlier order", disabled=not at, repeats=True),
            button("›", do(self.step, 1), name="Next order", disabled=at == count - 1, repeats=True),
        ]

    def _attacks(self, advice: "Advice") -> Node:
        buttons = [
            button(
                f"{_marks(each).focus}: {each.odds.column}, clears it {percent(each.odds.cleared)}",
                do(self.look_at, at),
                on=at == self._at,
            )
            for at, each in enumerate(advice.attacks, len(advice.moves))
            if each.odds
        ]
        later = (
            None
            if advice.may_attack_now
            else p(".hint")["You make them in the combat step, with your own dice."]
        )
        return card("The attacks", [buttons, later] if buttons else p["It prepares no attack."])


def _may_follow(advice: "Advice") -> bool:
    return advice.may_attack_now or bool(advice.moves and not advice.duty)


def _marks(advised: "Advised") -> Marks:
    from assistant.ui.map.orders.order_tool import order_marks

    return order_marks(advised.order, advised.situation)


def _odds(advised: "Advised") -> Node:
    if not (odds := advised.odds):
        return None
    rows = {
        "Column": odds.column,
        "Clears the hex": percent(odds.cleared),
        "Defender's expected loss": f"{odds.defender_steps:.2f} steps",
        "Attacker's expected loss": f"{odds.attacker_steps:.2f} steps",
    }
    return table(".plain")[[tr[th(scope="row")[title], td(".figure")[cell]] for title, cell in rows.items()]]
