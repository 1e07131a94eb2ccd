"""What a game teaches with: its reference, its drills and its printable aid."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from random import Random
from typing import Any, NamedTuple

from assistant.core.charts import Chart
from assistant.core.drills import Drill
from assistant.core.errors import BadInput, quote
from assistant.core.house_rules import Change, HouseRules
from assistant.core.progress import LEVELS, Progress
from assistant.core.reference import Reference, RuleEntry, Section
from assistant.core.ruling import HOUSE_RULE
from assistant.core.values import Value
from assistant.core.words import listed
from assistant.wargame.game import Context, Game

MOST_SEED = 999_999
IN_A_SET = 12
CANDIDATES = 16
_Aid = Callable[[Context[Any]], Sequence[Section]]
_Entries = Callable[[Context[Any]], Reference]


class DrillKind(NamedTuple):
    title: str
    rules: tuple[str, ...]  # the rules that a learner should have at hand
    make: Callable[[Random, int, Context[Any]], Drill]  # makes a drill at the given level


class Task(NamedTuple):
    kind: str
    level: int
    drill: Drill


@dataclass(frozen=True, eq=False)
class Teaching:
    game: Game
    kinds: Mapping[str, DrillKind]
    aid: _Aid
    entries: _Entries
    house_rules: HouseRules | None = None  # those that the drills follow
    about_drills: str = "The units, towns and values are made up, and the drills use the default options."
    about_aid: str = "It prints on two pages, with your own charts and this game's options."

    def under(self, house_rules: HouseRules | None) -> "Teaching":
        """Returns this teaching with drills that follow these house rules."""
        return self if house_rules == self.house_rules else _under(self, house_rules)

    @cached_property
    def context(self) -> Context[Any]:
        """The context for drills: shipped boards and default options, so a seed gives all the same drills.

        It has none of the owner's charts, and so leaves out any house rule that makes no sense without them.
        """
        printed = Context(
            {id: self.game.printed_board(id) for id in self.game.boards}, self.game.start.options
        )
        if not (rules := self.house_rules):
            return printed
        fitting = list[Change]()
        for chart in dict.fromkeys(each.chart for each in rules.changes):
            changes = tuple(each for each in rules.changes if each.chart == chart)
            is_owners = self.game.figures.get(chart) in self.game.charts
            if not is_owners or self.game.under_if_possible(rules.but(changes=changes), printed).house_rules:
                fitting += changes
        return self.game.under(rules.but(changes=tuple(fitting)), printed)

    def reference(self, context: Context[Any]) -> Reference:
        """Returns the reference under the context's options, charts and house rules.

        It uses the shipped boards, whose places the examples name.
        """
        return _reference(
            self, context.options, tuple(context.as_printed.charts.items()), context.house_rules
        )

    @cached_property
    def usual_reference(self) -> Reference:
        return self.entries(self.context)

    @cached_property
    def explained(self) -> set[str]:
        """The rule numbers that the reference has an entry for."""
        usual = self.usual_reference
        return {rule for entry in (*usual.entries, *usual.borrowed) for rule in (entry.rule, *entry.covers)}

    def at_hand(self, kind: str) -> list[RuleEntry]:
        """Returns the entries for a kind of drill. In a game with two books they are the first book's."""
        entries = (entry for rule in self.kinds[kind].rules for entry in self.usual_reference.about(rule))
        return [entry for entry in entries if not entry.book or entry.context.board is self.context.board]

    def task(self, kind: str, level: int, seed: object) -> Task:
        if not isinstance(kind, str) or kind not in self.kinds:
            raise BadInput("kind", f"must be {listed(map(repr, self.kinds), 'or')}, not {quote(kind)}")
        if type(level) is not int or not 1 <= level <= LEVELS:
            raise BadInput("level", f"must be a whole number from 1 to {LEVELS}, not {quote(level)}")
        drill = self.kinds[kind].make(Random(f"{kind} {level} {seed}"), level, self.context)
        if rules := self.context.house_rules:
            drill = replace(drill, facts=(f"The house rules “{rules.name}” are in force.", *drill.facts))
        return Task(kind, level, drill)

    def seeded_set(self, seed: int, kind: str | None = None) -> list[Task]:
        """Returns a seed's set of drills, in rising difficulty. With no kind, it takes each kind in turn."""
        if type(seed) is not int or not 0 <= seed <= MOST_SEED:
            raise BadInput("seed", f"must be a whole number from 0 to {MOST_SEED}, not {quote(seed)}")
        kinds, tasks = [kind] if kind else list(self.kinds), list[Task]()
        for at in range(IN_A_SET):
            tries = (
                self.task(kinds[at % len(kinds)], 1 + at * LEVELS // IN_A_SET, (seed, at, again))
                for again in range(CANDIDATES)
            )
            asked = [task.drill.question for task in tasks]
            tasks.append(
                next((task for task in tries if task.drill.question not in asked), None) or tasks[-1]
            )
        return tasks

    def next_task(self, progress: Progress, kind: str | None, random: Random) -> Task:
        """Returns a random drill at the learner's level, favouring those on rules that were missed."""
        kinds = [kind] if kind else list(self.kinds)
        tasks = [
            self.task(each, progress.standing(each).level, random.random())
            for each in kinds * (CANDIDATES // len(kinds))
        ]
        return random.choices(tasks, [progress.weight(task.drill.rules) for task in tasks])[0]


def marking_sections(aid: _Aid) -> _Aid:
    """Wraps a game's aid, so that the title of each section that house rules change says so."""

    def marked(context: Context[Any]) -> Sequence[Section]:
        sections = aid(context)
        printed = aid(context.as_printed) if context.house_rules else sections
        return [
            each if each in printed else replace(each, title=f"{each.title} ({HOUSE_RULE})")
            for each in sections
        ]

    return marked


def marking_entries(reference: _Entries) -> _Entries:
    """Wraps a game's reference, so that each entry whose text or figures house rules change says so."""

    def marked(context: Context[Any]) -> Reference:
        played = reference(context)
        if not context.house_rules:
            return played
        printed = {(each.text, each.figures) for each in reference(context.as_printed).entries}
        said = f"A {HOUSE_RULE} changes this."
        entries = (
            each if (each.text, each.figures) in printed else replace(each, rulings=(said, *each.rulings))
            for each in played.entries
        )
        return replace(played, entries=tuple(entries))

    return marked


@lru_cache(maxsize=8)
def _under(teaching: Teaching, house_rules: HouseRules | None) -> Teaching:
    return replace(teaching, house_rules=house_rules)


@lru_cache(maxsize=8)
def _reference(
    teaching: Teaching, options: Value, charts: tuple[tuple[str, Chart], ...], house_rules: HouseRules | None
) -> Reference:
    return teaching.entries(
        teaching.game.under(house_rules, Context(teaching.context.boards, options, dict(charts)))
    )
