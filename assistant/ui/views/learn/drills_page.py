"""The drills: practice that follows the learner, or a seeded set that is the same for a whole class."""

from urllib.parse import urlencode

from htpy import Node, a, b, div, p, small, span, table, tbody, td, th, thead, tr

from assistant.core.dice import CHANCE
from assistant.core.errors import BadInput
from assistant.core.progress import LEVELS
from assistant.games import find_teaching
from assistant.store.seats import SPECTATOR
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import button, card, columns, fold, group, menu, submit
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.play.practice import PracticeOffer
from assistant.ui.views.lab.rules_choice import RulesChoice
from assistant.ui.views.learn.drill_card import DrillCard
from assistant.ui.views.learn.entries import in_brief
from assistant.ui.views.learn.printouts import worksheet
from assistant.wargame.teaching import MOST_SEED, Task, Teaching


class _DrillRules(RulesChoice[StateT]):
    name = "drill rules"


class DrillsPage(Part[StateT]):
    name = "drills"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._card, self._rules = DrillCard(page, "drill"), _DrillRules(page)
        self._teaching = find_teaching(self.game_as_played)
        self._kind: str | None = None
        self._has_begun = False
        self._seed: int | None = None
        self._set: list[Task] = []
        self._results: list[bool] = []  # whether each of the set's drills so far was right
        self._follow_link(
            page.query.get("seed", ""), page.query.get("topic", ""), page.query.get("house_rules", "")
        )

    def _follow_link(self, seed: str, topic: str, house_rules: str) -> None:
        if not seed:
            return
        self.fill("seed", seed[:20])
        try:
            self._kind = topic or None
            self._rules.pick_named(house_rules)
            self._teaching = self._teaching_under_menu()
            self.begin_set()
        except BadInput as error:
            self._kind = None
            self.notices.warn(f"The link's drills could not be opened: {error}")

    def _teaching_under_menu(self) -> Teaching:
        return find_teaching(self.game_as_played).under(self._rules.chosen)

    @action
    def set_kind(self, kind: str | None) -> None:
        self._kind = kind
        self.leave_set()

    @action
    def begin_set(self) -> None:
        seed = self._typed_seed()
        self._set, self._seed, self._results = self._teaching.seeded_set(seed, self._kind), seed, []
        self._card.ask(self._set[0])
        self._has_begun = True

    @action
    def leave_set(self) -> None:
        self._set, self._seed, self._results = [], None, []
        self._card.ask(self._teaching.next_task(self._card.learner.progress, self._kind, CHANCE))

    @action
    def next(self) -> None:
        self._has_begun = True
        if self._card.marking and self._set:
            self._results.append(self._card.marking.is_right)
            self._card.ask(next(iter(self._set[len(self._results) :]), None))
        elif self._card.marking:
            self.leave_set()

    @action
    def worksheet(self, to_paper: bool) -> None:
        seed, game = self._typed_seed(), self.open_game.game
        page = worksheet(game.title, self._name(seed), self._teaching.seeded_set(seed, self._kind))
        self.page.print(page) if to_paper else self.page.download(f"{game.id}-worksheet-{seed}.html", page)

    @action
    def start_again(self) -> None:
        self._card.learner.start_again()
        self.leave_set()

    def _typed_seed(self) -> int:
        if not self.typed("seed"):
            self.fill("seed", CHANCE.randrange(min(MOST_SEED, 10_000)))
        return self.typed_number("seed")

    def _name(self, seed: int | None) -> str:
        return f"set {seed}, {self._teaching.kinds[self._kind].title.lower() if self._kind else 'mixed'}"

    def render(self) -> Node:
        teaching = self._teaching_under_menu()
        if (teaching.game, teaching.house_rules) != (self._teaching.game, self._teaching.house_rules):
            self._teaching, self._set, self._card.task = teaching, [], None
            self._kind = self._kind if self._kind in teaching.kinds else None
        try:
            if not (self._card.task or self._set):
                self.leave_set()
        except BadInput as error:
            return div(".narrow")[card("A drill", self._rules.render(), p(".problem")[sentence(error)])]
        task = self._card.task
        rules = card("The rules at hand", map(in_brief, self._teaching.at_hand(task.kind))) if task else None
        return columns(
            [
                self.page.part(PracticeOffer).guided_button(),
                self._drill(),
                self.page.part(PracticeOffer).opposed_buttons(),
            ],
            rules,
            [self._progress(), self._teacher()],
        )

    def _drill(self) -> Node:
        task, done = self._card.task, len(self._results)
        if task is None:
            score = p(".finding", role="status")[
                b[f"{sum(self._results)} of {done} right"], f" in {self._name(self._seed)}."
            ]
            return card("The set is done", score, button("Practise on", do(self.leave_set), style="primary"))
        kinds: dict[str | None, str] = {None: "A mix of all topics"}
        kinds |= {name: kind.title for name, kind in self._teaching.kinds.items()}
        where = (
            f"Set {self._seed}: {done + 1} of {len(self._set)}"
            if self._set
            else f"Level {task.level} of {LEVELS}"
        )
        return card(
            "A drill",
            menu("Topic", kinds, self._kind, choose(self.set_kind), bare=True),
            self._rules.render(),
            self._card.draw(button("Next drill", do(self.next), style="primary"), reveal=self._has_begun),
            p(".hint")[self._teaching.about_drills],
            aside=small[f"{self._teaching.kinds[task.kind].title} · {where}"],
        )

    def _progress(self) -> Node:
        if self.seat.name == SPECTATOR:
            return card(
                "Your progress",
                p(".hint")[
                    "As a spectator you are told whether you are right, but your progress is not saved."
                ],
            )
        progress = self._card.learner.progress
        standings = {kind.title: progress.standing(name) for name, kind in self._teaching.kinds.items()}
        rows = (
            tr[
                th(scope="row")[title],
                td(".figure")[each.level],
                td(".figure")[f"{each.right} of {each.right + each.wrong}"],
            ]
            for title, each in standings.items()
        )
        head = tr[th["Topic"], th(".figure")["Level"], th(".figure")["Right"]]
        missed = [
            p(".hint")["You got these rules wrong, so their drills come up more often:"],
            div(".chips")[(span(".rule")[rule] for rule in progress.missed)],
        ]
        return card(
            "Your progress",
            table(".plain.progress")[thead[head], tbody[rows]],
            missed if progress.missed else None,
            fold("Start again", button("Forget my progress", do(self.start_again), style="danger"))
            if progress.kinds
            else None,
        )

    def _teacher(self) -> Node:
        query = {
            "game": self.open_game.game.id,
            "view": "learn",
            "seed": self._seed,
            "topic": self._kind or "",
        }
        if rules := self._teaching.house_rules:
            query["house_rules"] = rules.name
        link = a(".button", href=f"?{urlencode(query)}")["A link to this set"]
        return card(
            "A set for a class",
            p(".hint")[
                "The seed is any number that you choose. Everyone who uses the same seed and topic "
                "gets the same drills, the easiest first."
            ],
            self.form(
                "set",
                do(self.begin_set),
                self.field("seed", "Seed", digits=True, hint="any number"),
                submit("Start the set"),
                group(
                    "Worksheet",
                    button("Print the worksheet", do(self.worksheet, True)),
                    button("Save the worksheet", do(self.worksheet, False)),
                ),
            ),
            group(
                "This set",
                None if self.page.in_notebook else link,
                button("Leave the set", do(self.leave_set)),
            )
            if self._set
            else None,
        )
