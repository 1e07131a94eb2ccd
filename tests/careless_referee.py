"""The careless players' referee, who checks the log and the pages after each tap."""

import json
from collections import Counter, defaultdict
from typing import NamedTuple

from assistant.games.red_tide.civilians.events import FrontChanged
from assistant.ui.play.roll_form import RollForm


class Logged(NamedTuple):
    """An entry of the log, as the players were shown it."""

    number: int
    entered: str
    outcome: object
    is_front: bool


def _redraws_the_front(old, new):
    """Whether only the Pact's leading hexes changed. A run of such changes shares the log's last entry."""
    return len(old) == len(new) and old[:-1] == new[:-1] and old[-1].is_front and new[-1].is_front


def _has_style(element, *styles):
    return not set(element.attributes.get("class", "").split()).isdisjoint(styles)


def _is_die(button):
    return _has_style(button, "die", "roller")


def action_of(control):
    return json.loads(control.inherited("data-do"))


def kind_of(button):
    """Returns the button's action without the value that it gives, so that a row of buttons is one kind."""
    part, method, *arguments = action_of(button)
    return part, method, *(arguments[:1] if method == "set" else ())


def _in_main(element):
    return element is not None and (element.tag == "main" or _in_main(element.parent))


def is_inside(element, style):
    return element is not None and (_has_style(element, style) or is_inside(element.parent, style))


class Sight:
    """What one device showed at one moment. On a slow link it is still tapped after the page has moved on."""

    def __init__(self, screen, changes):
        page, elements = screen.dashboard.page, screen.elements
        self.screen, self.changes = screen, changes
        self.replies = screen.dashboard.replies
        self.news = int(elements[0].attributes["data-news"])
        self.buttons = screen.buttons()
        self.content = [each for each in elements if _in_main(each.parent)]
        self.fields = [each for each in self.content if "data-type" in each.attributes]
        # Each button of a roll's form, with that form. A list of units acts for the form that it is in.
        self.owners = {}
        for button in filter(_in_main, self.buttons):
            part = page.parts.get(action_of(button)[0])
            if isinstance(form := getattr(part, "of_form", part), RollForm):
                self.owners[button] = form
        self.dice = list(filter(_is_die, self.owners))
        forms = dict.fromkeys(self.owners.values())
        self.cards = {form: form.shown.number for form in forms if form.is_rolled}
        self.corrections = {form: form.number for form in forms if form.is_correcting}

    def named(self, *beginnings):
        return [each for each in self.buttons if each.name.startswith(beginnings)]


class Referee:
    """Keeps its own copy of the log, with its own Undo and Redo, and allows each tap only its due effect."""

    def __init__(self, screens):
        self.screens = screens
        self.log = self._read(screens[0])
        self.earlier, self.undone = [], []  # the logs that Undo and Redo would bring back
        self.changed_by = []  # the device that made each change
        self.inputs = set()  # the actions that a draft has offered, other than its dice
        # By form, the entries that a die made while it stayed a draft, as Iron Tide's air roll does.
        self.early_dice = defaultdict(set)
        self.counts = Counter()

    def _read(self, screen):
        line = screen.dashboard.open_game.saved.line
        return [
            Logged(
                each.number,
                json.dumps(each.event.as_json()),
                each.outcome,
                isinstance(each.event, FrontChanged),
            )
            for each in line
        ]

    def look(self, screen):
        sight = Sight(screen, len(self.changed_by))
        for button, form in sight.owners.items():
            if not (_is_die(button) or form in sight.cards or form in sight.corrections):
                self.inputs.add(kind_of(button))
        return sight

    def judge(self, sight, before, button, is_repeat):
        """Checks a tap on a button of `sight`. `before` is the device's newest page when it was tapped."""
        old, new = self.log, self._read(sight.screen)
        if new == old:
            return
        assert not is_repeat, "the second half of a double tap changed the log"
        assert set(self.changed_by[sight.changes :]) <= {sight.screen}, "it overrode an action not yet seen"
        if button.name == "Undo":
            self._go_back_to(new, self.earlier, self.undone, "undos")
        elif button.name == "Redo":
            self._go_back_to(new, self.undone, self.earlier, "redos")
        else:
            form = sight.owners.get(button)
            self._judge_entry(old, new, before, button, form)
            if form and _is_die(button) and not form.is_rolled:
                self.early_dice[form] |= {each.number for each in new if each not in old}
            self.earlier.append(old)
            self.undone.clear()
        self.log = new
        self.changed_by.append(sight.screen)

    def judge_typing(self, screen):
        assert self._read(screen) == self.log, "typing changed the log before anything was entered"

    def judge_addition(self, screen, count):
        """Checks Enter in a field, or a tap on the map. Either may add an entry, but must change no other."""
        if (new := self._read(screen)) != self.log:
            is_addition = new[:-1] == self.log or _redraws_the_front(self.log, new)
            assert is_addition, "it changed or dropped an entry, or added several"
            self.earlier.append(self.log)
            self.undone.clear()
            self.log = new
            self.changed_by.append(screen)
            self.counts[count] += 1

    def _go_back_to(self, new, source, other, count):
        """Checks an Undo or a Redo. One Undo may take back all the dice and choices of one entry."""
        assert new in source, "Undo or Redo made a log that there never was"
        passed = [self.log]
        while (log := source.pop()) != new:
            passed.append(log)
        assert len({len(log) for log in passed}) == 1, "Undo or Redo passed over a whole entry"
        other.append(self.log)
        self.counts[count] += 1

    def _judge_entry(self, old, new, before, button, form):
        changed = [was.number for was, now in zip(old, new, strict=False) if was[1:] != now[1:]]
        if not form and _redraws_the_front(old, new):
            self.counts["other entries"] += 1
        elif len(new) != len(old) or not form:
            assert (new[:-1], changed) == (old, []), "a tap that adds an entry changed or dropped others"
            assert form not in before.corrections, "a correction was logged as a new entry"
            assert not (form in before.cards and _is_die(button)), "a closed card was logged again"
            self.counts["rolls" if form else "other entries"] += 1
        elif button.name == "Save the correction":
            assert set(changed) <= {before.corrections.get(form)}, "Save changed another entry"
            self.counts["corrections"] += 1
        else:
            assert form not in before.corrections, "a correction was logged before Save"
            assert _is_die(button) or kind_of(button) not in self.inputs, "an input changed a logged roll"
            in_hand = {before.cards[form]} if form in before.cards else self.early_dice[form]
            assert set(changed) <= in_hand, "it changed an entry that was not on the card"
            self.counts["further dice"] += 1

    def check_page(self, screen):
        """Checks that the device has the referee's log, shows only logged results, and has its controls."""
        sight, logged = self.look(screen), {each.number: each for each in self.log}
        assert self._read(screen) == self.log, "the devices have different logs"
        assert any(each.tag == "button" for each in sight.content), "the view has lost its controls"
        for form, number in sight.cards.items():
            assert number in logged, f"{form.name} shows a roll that is not in the log"
            shown = form.shown
            outcome = shown.event().outcome(shown.state, shown.context)
            assert outcome == logged[number].outcome, f"{form.name} shows another result than the log"
        return sight
