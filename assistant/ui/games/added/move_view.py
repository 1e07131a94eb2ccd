"""The Move view of an added game: tap the allowance, and then each hex's terrain."""

from collections.abc import Sequence
from typing import Any

from htpy import Node, b, p, small, span

from assistant.core.errors import BadInput
from assistant.core.words import capital, counted, mixed
from assistant.games.added.movement.costs import class_or_first, entering
from assistant.games.added.movement.paths import LONGEST_PATH, Move, MoveAnswer
from assistant.games.added.movement.stacking import limit_text
from assistant.games.added.rules import Terrain
from assistant.games.added.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.number_pad import number_pad
from assistant.ui.framework.parts import button, card, columns, group, reasons, submit, toggle, verdict
from assistant.ui.framework.tabs import MOVE
from assistant.ui.games.added.map.paints import palette_of
from assistant.ui.games.added.tabs import RULES
from assistant.ui.play.part import View
from assistant.ui.play.question_form import QuestionForm, refusal
from assistant.ui.play.runs import PathForm
from assistant.wargame.counters.pieces import MOST_ALLOWANCE


def _is_extra(terrain: Terrain) -> bool:
    """Whether it only adds to a hex, as a river does, and so is not a hex to enter by itself."""
    return not terrain.replaces and (terrain.hexside or any(cost.is_added for cost in terrain.cost.values()))


class MoveView(PathForm, QuestionForm[State], View[State]):
    """Each hex of its `path` has `terrain`, a list of names, and may have `zone`."""

    tab = MOVE
    longest_path = LONGEST_PATH
    kept = ("allowance", "class", "long_pad")

    def start(self) -> Inputs:
        return {"allowance": 4}

    @property
    def _class(self) -> str:
        return class_or_first(self.state.rules, self["class"])

    @property
    def _picked(self) -> int:
        """The place in the path of the hex that is open to change: the one tapped, or else the last."""
        last = len(self.path) - 1
        return last if self["picked"] is None else min(self["picked"], last)

    def update(self, **inputs: object) -> None:
        is_resized = "path" in inputs and len(inputs["path"]) != len(self.path)  # type: ignore[arg-type]
        super().update(**inputs, **({"picked": None} if is_resized else {}))

    @action
    def use_typed_allowance(self) -> None:
        typed = self.typed("allowance").strip()
        if not (typed.isascii() and typed.isdigit() and len(typed) <= len(str(MOST_ALLOWANCE))):
            raise BadInput("allowance", f"must be a whole number from 0 to {MOST_ALLOWANCE}")
        self.set("allowance", int(typed))

    def _move(self) -> Move:
        has_zones = self.state.rules.zones.kind != "none"
        return Move.parse(
            {
                "allowance": self["allowance"],
                "class": self._class or None,
                "path": [hex["terrain"] for hex in self.path],
                "zones": [count for count, hex in enumerate(self.path, 1) if has_zones and hex.get("zone")],
                "starts_in_zone": has_zones and bool(self["starts_in_zone"]),
            }
        )

    def render(self) -> Node:
        clear = button("New move", do(self.clear), style="narrow")
        try:
            ruling = self._move().ask(self.context)
        except BadInput as error:  # such as for terrain that the rules have lost since it was tapped
            return refusal(error, clear)
        answer, rules = ruling.answer, self.state.rules
        figure = [mixed(answer.spent), small[f"/{self['allowance']}"]]
        if self.path:
            said = f"{counted(answer.hexes_entered, 'hex', 'hexes')} entered, {mixed(answer.left)} unspent"
            style = "bad" if answer.hexes_entered < len(self.path) else ""
            head = verdict(figure, b[said], answer.stopped, style=style, aside=clear)
        else:
            head = verdict(figure, b["Tap the allowance, then each hex"], style="waiting")
        limit = p(".hint")[f"{limit_text(rules)}."] if rules.stacking.limit is not None else None
        costs = card("What each hex costs", reasons(ruling), limit)
        return [head, columns([self._unit(), self._hexes(answer)], [self._picked_hex(), costs])]

    def _unit(self) -> Node:
        rules, is_long = self.state.rules, bool(self["long_pad"])
        classes = {each: capital(each) for each in rules.movement.classes}
        typed = self.field("allowance", "Any other allowance", digits=True)
        kinds = [
            toggle(title, do(self.set, "class", name), name == self._class) for name, title in classes.items()
        ]
        zone = self.flag("starts_in_zone", "Starts in a zone") if rules.zones.kind != "none" else None
        return card(
            "Movement allowance",
            number_pad(
                "Allowance",
                lambda points: do(self.set, "allowance", points),
                do(self.set, "long_pad", not is_long),
                is_long,
                self["allowance"],
            ),
            self.form("allowance", do(self.use_typed_allowance), typed, submit("Use this allowance"))
            if is_long
            else None,
            group("The unit", kinds, zone, style="chips") if kinds or zone else None,
        )

    def _face(self, names: Sequence[str], content: str) -> Node:
        rules = self.state.rules
        paints = palette_of(rules).grounds
        colour = next((f"--ground:{paints[name].colour}" for name in names if name in paints), None)
        is_road = any(rules.terrain[name].replaces for name in names)
        return span(class_=["hex", {"road": is_road}], style=colour)[span[content]]

    def _hexes(self, answer: MoveAnswer) -> Node:
        rules = self.state.rules
        kinds = {name: [name] for name, each in rules.terrain.items() if not _is_extra(each)}
        if all(rules.terrain[name].replaces for name in kinds):
            kinds = {"a hex": [], **kinds}

        def adder(title: str, names: list[str]) -> Node:
            entry = entering(rules, self._class, tuple(names))
            face = [self._face(names, "✕" if entry.bar else mixed(entry.points)), small[capital(title)]]
            tap = do(self.enter, {"terrain": names})
            return button(face, tap, style="terrain", name=f"Enter {title}", repeats=True)

        back = button("⌫", do(self.take_back), style="quiet", name="Take the last hex back", repeats=True)
        path = [self._step(at, hex, answer) for at, hex in enumerate(self.path)]
        lacking = [
            p(".hint")["The rules give no terrain a cost yet, so each hex costs 1."],
            button("Enter the terrain", RULES.page("Terrain").link),
        ]
        return card(
            "The next hex that it enters",
            group("Next hex", (adder(*each) for each in kinds.items()), style="terrains named"),
            self.run_pad(),
            group("Path", path, back, style="path named") if path else None,
            None if any(each.cost for each in rules.terrain.values()) else lacking,
        )

    def _step(self, at: int, hex: dict[str, Any], answer: MoveAnswer) -> Node:
        is_reached = at < answer.hexes_entered
        total = mixed(answer.running_totals[at]) if is_reached else "✕"
        marks = [*hex["terrain"], *(["zone"] if hex.get("zone") else [])]
        return button(
            [self._face(hex["terrain"], total), small[" ".join(marks)]],
            do(self.set, "picked", at),
            style="terrain" if is_reached else "terrain unreached",
            name=f"Hex {at + 1}: {f'{total} spent' if is_reached else 'not reached'}",
            on=at == self._picked,
        )

    def _picked_hex(self) -> Node:
        rules, at = self.state.rules, self._picked
        if not self.path or not (rules.terrain or rules.zones.kind != "none"):
            return None
        names, in_zone = self.path[at]["terrain"], bool(self.path[at].get("zone"))

        def toggles(are_extra: bool) -> list[Node]:
            return [
                toggle(capital(name), do(self.mark, "terrain", changed, at), name in names)
                for name, each in rules.terrain.items()
                if _is_extra(each) == are_extra
                for changed in [[one for one in names if one != name] if name in names else [*names, name]]
            ]

        extras, grounds = toggles(True), toggles(False)
        if rules.zones.kind != "none":
            extras.append(toggle("Enemy zone", do(self.mark, "zone", not in_zone, at), in_zone))
        return card(
            f"More about hex {at + 1}",
            group("On the way in", extras, style="chips") if extras else None,
            group("Its terrain", grounds, style="chips") if grounds else None,
        )
