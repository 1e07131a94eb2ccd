"""The Move view: a path, space by space, and breakdowns."""

from typing import Any

from htpy import Node, b, div, small, span

from assistant.core.errors import BadInput
from assistant.core.words import counted
from assistant.games.red_storm.movement.breakdowns import ARMOUR, GROUPS, INFANTRY, Breakdown
from assistant.games.red_storm.movement.paths import LONGEST_PATH, Move, Space
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, columns, group, reasons, stepper, verdict
from assistant.ui.framework.tabs import MOVE
from assistant.ui.framework.unit_list import ListedUnit
from assistant.ui.games.red_storm.inputs import HITS, CheckForm, DetailedList
from assistant.ui.play.part import Page, View
from assistant.ui.play.question_form import finding, refusal
from assistant.ui.play.runs import last_run, run_pad

_SPACES: dict[str, dict[str, Any]] = {
    "Open": {},
    "Over a river": {"across": "minor_river"},
    "Beside enemy": {"beside_enemy": True},
}
_MARKS = {
    "beside_enemy": "Beside the enemy",
    "enemy_city": "Enemy city",
    "interdicted": "Interdicted",
    "enemy": "Enemy unit",
}
_FORCES = {"pact": "Pact", "us": "US", "west_german": "West German", "other_nato": "Other NATO"}


class MoveView(View[State]):
    tab = MOVE

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._move = CheckForm(page, "path", lambda: {"path": ()})
        self._path = DetailedList(self._move, "path", "Space", Space, LONGEST_PATH)
        self._breakdown = CheckForm(page, "breakdown", lambda: {"force": "pact", "rating": INFANTRY})

    @action
    def set_run(self, length: int) -> None:
        """Makes the run of like spaces at the end of the path this long."""
        if not (spaces := self._path.units):
            return
        more = length - last_run(spaces)
        for space in spaces[len(spaces) + more :]:
            self._path.remove(space.id)
        for _ in range(more):
            self._path.add(dict(spaces[-1]))

    def render(self) -> Node:
        form, ruling = self._move, self._move.ask(Move)
        if isinstance(ruling, BadInput):
            return refusal(ruling, button("New move", do(form.clear), style="narrow"))
        answer, path = ruling.answer, self._path.units
        falls_short = answer.spaces_entered < len(path)
        said = f"It stops after {counted(answer.spaces_entered, 'space')}" if falls_short else "It gets there"
        head = verdict(
            [answer.spent, small[f" of {answer.allowance}"]],
            b[said if path else "Add each space of the path"],
            ruling.steps[-1].text if answer.excess else None,
            None if falls_short else form.build(Move).onward(self.context),
            style="bad" if falls_short else "",
            aside=button("New move", do(form.clear), style="narrow"),
        )
        unit = group(
            "The unit",
            form.flag("starts_beside_enemy", "Starts beside the enemy"),
            form.flag("engineer", "Engineers"),
        )
        adders = (
            button(f"+ {text}", do(self._path.add, space), repeats=True, disabled=len(path) == LONGEST_PATH)
            for text, space in _SPACES.items()
        )
        spaces = (self._space(at, space, at < answer.spaces_entered) for at, space in enumerate(path))
        route = card(
            "The path",
            unit,
            group("Spaces to add", adders, style="thirds"),
            run_pad(path, LONGEST_PATH, lambda length: do(self.set_run, length), "spaces"),
            div(".route")[spaces if path else small["No spaces yet"]],
            self._details(),
        )
        return [head, columns(route, card("Why", reasons(ruling)), self._breakdown_card())]

    def _space(self, at: int, space: ListedUnit, is_reached: bool) -> Node:
        marks = [mark for mark in ("across", *_MARKS) if space.get(mark)]
        caption = (
            "no"
            if not is_reached
            else "city"
            if "enemy_city" in marks
            else "front"
            if "beside_enemy" in marks
            else ""
        )
        return button(
            [span[at + 1], small[caption]],
            do(self._path.pick, space.id),
            style=" ".join(["space", *marks, "" if is_reached else "unreached"]),
            name=f"Space {at + 1}",
            on=space is self._path.picked,
        )

    def _details(self) -> Node:
        path = self._path
        if (space := path.picked) is None:
            return None
        river = space.get("across")
        return [
            group(
                "This space",
                button(
                    "River",
                    do(path.change, space.id, "across", None if river else "minor_river"),
                    style="toggle",
                    on=bool(river),
                ),
                (path.flag(space, mark, text) for mark, text in _MARKS.items()),
                button("Remove", do(path.remove, space.id), style="quiet"),
                style="thirds",
            ),
            stepper(
                "Friends there",
                space.get("friends", 0),
                range(5),
                lambda count: do(path.change, space.id, "friends", count),
            ),
        ]

    def _breakdown_card(self) -> Node:
        form = self._breakdown
        return card(
            "Break down a division",
            form.one_of("rating", {INFANTRY: f"Infantry {INFANTRY}", ARMOUR: f"Armour {ARMOUR}"}, "Division"),
            div(".snug")[form.one_of("force", _FORCES, "Whose")],
            form.count("hits", "Its hits", HITS),
            form.count("groups_in_use", "Groups in use", range(max(GROUPS.values()) + 1)),
            finding(form.ask(Breakdown, armour=form["rating"] == ARMOUR)),
        )
