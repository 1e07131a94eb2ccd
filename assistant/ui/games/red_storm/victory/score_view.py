"""The Score view: the count of cities, and how long the game may last."""

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.games.red_storm import from_state
from assistant.games.red_storm.combat.support import MOST_IN_A_POOL
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.events import CitiesCounted
from assistant.games.red_storm.victory.cities import (
    BONUS,
    PRIZES,
    STARTING_CITIES,
    AirborneCity,
    Prize,
    Victory,
)
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import (
    button,
    card,
    chance_rows,
    columns,
    fold,
    group,
    reasons,
    stepper,
    submit,
    verdict,
)
from assistant.ui.framework.tabs import SCORE
from assistant.ui.games.red_storm.inputs import CheckForm
from assistant.ui.play.part import Page, View
from assistant.ui.play.question_form import finding
from assistant.wargame.pact_and_nato import SIDES, Side

_COUNTS = {"cities": "cities", "bonus": "bonus taken"}
_CUT_OFF = {"cut_off": "cities cut off", "cut_off_bonus": "bonus cut off"}
_PRIZES: dict[Prize, str] = {
    "city": "A city",
    "enemy_bonus": "Enemy bonus city",
    "own_bonus": "Own bonus city back",
}


def _field(side: Side, name: str) -> str:
    return f"{SIDES.titles[side].split()[-1]} {(_COUNTS | _CUT_OFF)[name]}"


class ScoreView(View[State]):
    tab = SCORE

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._airborne = CheckForm(page, "airborne city", lambda: {"path": 1})

    @action
    def count(self) -> None:
        def typed(side: Side, name: str) -> int:
            field = _field(side, name)
            count = 0 if name == "bonus" and not self.typed(field) else self.typed_number(field)
            if not 0 <= count <= MOST_IN_A_POOL:
                raise BadInput(field, f"must be from 0 to {MOST_IN_A_POOL}, not {count}")
            return count

        counts = {side: {name: typed(side, name) for name in _COUNTS} for side in SIDES}
        self.open_game.record(CitiesCounted(cities=Victory.parse(counts)))

    def _total(self, side: Side) -> int:
        """Returns how many cities the side holds, with its bonus cities."""
        held = self._cities.held(side)
        return held.cities + held.bonus

    @action
    def capture(self, side: Side, prize: Prize, held: int) -> None:
        """Records a capture, if the side still has the `held` cities that the screen showed."""
        if held != self._total(side):
            return
        why = f"{SIDES.titles[side]} takes {PRIZES[prize]}"
        self.open_game.record(CitiesCounted(cities=self._cities.after_capture(side, prize), why=why))

    @action
    def correct(self, side: Side, name: str, count: int) -> None:
        counts = self._cities.as_json()
        counts[side][name] = count
        self.open_game.record(CitiesCounted(cities=Victory.parse(counts)))

    @action
    def remember(self) -> None:
        self.open_game.remember(STARTING_CITIES, self._cities.as_json())
        self.notices.say("Every new game will start from this count")

    @property
    def _cities(self) -> Victory:
        if self.state.cities is None:
            raise BadInput("", "count the cities first")
        return self.state.cities

    def render(self) -> Node:
        state = self.state
        if state.cities is None:
            head = verdict(
                "?", b["Count each side's cities"], "They are printed on your map.", style="waiting"
            )
            return [head, columns(self._first_count(), self._airborne_card(), self._length())]
        ruling = state.cities.ask(self.context)
        answer = ruling.answer
        figure = [span(".tally.pact")[answer.pact], small[" to "], span(".tally.nato")[answer.nato]]
        says = (
            "A draw"
            if answer.leader == "draw"
            else f"{SIDES.titles[answer.leader]} {'wins' if state.over else 'leads'}"
        )
        head = verdict(figure, b[says], None if state.over else "if the game ends now", style=answer.leader)
        count = card(
            "The count",
            reasons(ruling),
            fold(
                "Correct the count",
                self._steppers(_COUNTS),
                None
                if self.state.practice
                else button("Start every game from this count", do(self.remember)),
            ),
        )
        return [head, columns([map(self._captures, SIDES), count], self._airborne_card(), self._length())]

    def _first_count(self) -> Node:
        fields = (
            div(".row")[(self.field(_field(side, name), _field(side, name), digits=True) for name in _COUNTS)]
            for side in SIDES
        )
        hint = f"An enemy bonus city is worth {BONUS}, so leave it out of the first figure."
        return card(
            "Cities held",
            p(".hint")[hint],
            self.form("count", do(self.count), fields, submit("Count them", "primary wide")),
        )

    def _captures(self, side: Side) -> Node:
        buttons = (
            button(
                text,
                do(self.capture, side, prize, self._total(side)),
                style="capture",
                name=f"{SIDES.titles[side]} takes {PRIZES[prize]}",
            )
            for prize, text in _PRIZES.items()
        )
        theirs = self._cities.held(SIDES.enemy[side])
        hint = f"If it is one where {SIDES.names[SIDES.enemy[side]]} was cut off, lower that count first."
        return card(
            f"{SIDES.titles[side]} takes",
            group(f"Captures by {SIDES.names[side]}", buttons, style="thirds"),
            p(".hint")[hint] if theirs.cut_off or theirs.cut_off_bonus else None,
            style=f"force {side}",
        )

    def _steppers(self, names: dict[str, str]) -> Node:
        def row(side: Side, name: str) -> Node:
            def tap(count: int) -> Action:
                return do(self.correct, side, name, count)

            return stepper(_field(side, name), getattr(self._cities.held(side), name), range(100), tap)

        return [row(side, name) for side in SIDES for name in names]

    def _airborne_card(self) -> Node:
        form = self._airborne
        check = [
            group(
                "The city",
                form.flag("relieved", "A land unit reached it"),
                form.flag("blocked", "No open path"),
            ),
            form.count("path", "Spaces to a friend", range(1, 10)),
            finding(form.ask(AirborneCity, path=None if form["blocked"] else form["path"])),
        ]
        return card(
            "Cities that airborne units took",
            fold("Does one count?", check),
            fold("Those that do not", self._steppers(_CUT_OFF)) if self.state.cities else None,
        )

    def _length(self) -> Node:
        state = self.state
        if state.over:
            return None
        ruling = from_state.game_end(state).ask(self.context)
        chances = {f"After turn {turn}": chance for turn, chance in ruling.answer.chances.items()}
        return card("When the game ends", chance_rows(chances), reasons(ruling))
