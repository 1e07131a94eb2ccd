"""A newcomer's first screen: which game is on the table, and then three ways in."""

from htpy import Node, a, b, div, h1, p, small, span

from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import button, card
from assistant.ui.framework.tabs import ADD_GAME, GAMES, LEARN, TURN, WELCOME
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import View
from assistant.ui.play.practice import PracticeOffer

_WHICH_GAME, _WAYS_IN = "Game", "Ways in"


class WelcomeView(View[StateT]):
    tab = WELCOME
    _asking = _WHICH_GAME

    @property
    def open_page(self) -> str:
        return self._asking

    def turn_to(self, page: str) -> None:
        self._asking = _WAYS_IN if page == _WAYS_IN else _WHICH_GAME

    @action
    def keep_score(self) -> None:
        """Goes to the game that is under way, or else to the card that starts one."""
        self.show(TURN if self.open_game.saved else GAMES)

    def render(self) -> Node:
        return div(".narrow.welcome")[
            h1["Tabletop Assistant"],
            p["A companion to keep beside your paper wargame. You roll the dice, and it does the sums."],
            self._ways_in() if self._asking == _WAYS_IN else self._games(),
        ]

    def _games(self) -> Node:
        links = (
            a(".button.choice.tall", href=f"?game={id}&view={WELCOME.name}&page={_WAYS_IN}")[title]
            for id, title in self.user_data.shelf.titles().items()
        )
        add = _way(
            ADD_GAME.title, "Any other hex game, from its combat table", ADD_GAME.page(WELCOME.name).link
        )
        return card("Which game are you playing?", links, add if self.seat.visitor.is_host else None)

    def _ways_in(self) -> Node:
        saved = self.open_game.saved
        score = (
            f"Carry on with {saved.listing.name}" if saved else "Start a saved game, or join one under way"
        )
        return card(
            self.open_game.game.title,
            _way(
                "Just calculate",
                "Odds and moves, with nothing to set up",
                next(iter(self.page.builders)).link,
            ),
            _way("Keep score", score, do(self.keep_score)),
            _way("Learn the game", "Drills, and the rules with worked examples", LEARN.link),
            self.page.part(PracticeOffer).newcomers_buttons(),
            p(".hint")["You can change your mind at any time. Next time, it opens where you left off."],
            button("Choose another game", WELCOME.page(_WHICH_GAME).link, style="quiet"),
        )


def _way(title: str, hint: str, tap: Action) -> Node:
    return button(span(".about")[b[title], small[hint]], tap, style="choice tall", name=title)
