"""Careless players at two devices, and a referee who checks the log and the pages after each tap."""

import json
from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from assistant.ui.framework.tabs import LOG, TURN
from assistant.ui.play.roll_form import RollForm
from tests.dashboard_driver import Screen


class Logged(NamedTuple):
    """An entry of the log, as the players were shown it."""

    number: int
    entered: str
    outcome: object


def _has_style(element, *styles):
    return not set(element.attributes.get("class", "").split()).isdisjoint(styles)


def _is_die(button):
    return _has_style(button, "die", "roller")


def _action(control):
    return json.loads(control.inherited("data-do"))


def _kind(button):
    """Returns the button's action without the value that it gives, so that a row of buttons is one kind."""
    part, method, *arguments = _action(button)
    return part, method, *(arguments[:1] if method == "set" else ())


def _in_main(element):
    return element is not None and (element.tag == "main" or _in_main(element.parent))


class Sight:
    """What one device showed at one moment. On a slow link it is still tapped after the page has moved on."""

    def __init__(self, screen, changes):
        page, elements = screen.dashboard.page, screen.elements
        self.screen, self.changes = screen, changes
        self.replies = screen.dashboard.replies
        self.news = int(elements[0].attributes["data-news"])
        self.buttons = screen.buttons()
        self.content = [each for each in elements if _in_main(each.parent)]
        # Each button of a roll's form, with that form. A list of units acts for the form that it is in.
        self.owners = {}
        for button in filter(_in_main, self.buttons):
            part = page.parts.get(_action(button)[0])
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
        return [Logged(each.number, json.dumps(each.event.as_json()), each.outcome) for each in line]

    def look(self, screen):
        sight = Sight(screen, len(self.changed_by))
        for button, form in sight.owners.items():
            if not (_is_die(button) or form in sight.cards or form in sight.corrections):
                self.inputs.add(_kind(button))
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
        if len(new) != len(old) or not form:
            assert (new[:-1], changed) == (old, []), "a tap that adds an entry changed or dropped others"
            assert form not in before.corrections, "a correction was logged as a new entry"
            assert not (form in before.cards and _is_die(button)), "a closed card was logged again"
            self.counts["rolls" if form else "other entries"] += 1
        elif button.name == "Save the correction":
            assert set(changed) <= {before.corrections.get(form)}, "Save changed another entry"
            self.counts["corrections"] += 1
        else:
            assert form not in before.corrections, "a correction was logged before Save"
            assert _is_die(button) or _kind(button) not in self.inputs, "an input changed a logged roll"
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


class CarelessPlayers:
    """Two devices at one saved game. The player at one of them taps, until they change device."""

    def __init__(self, database, game, seed, faults):
        """`faults` returns whatever the dashboards have logged as a fault."""
        self.random, self.faults = Random(f"{game} {seed}"), faults
        laptop = Screen(database, game)
        laptop.tap("Games and settings", "Start")
        self.screens = laptop, Screen(database, game, device="phone")
        self.screen = laptop
        self.referee = Referee(self.screens)
        self.counts = self.referee.counts
        self.story = []  # every tap so far, to explain a failure
        self.sights = {screen: [self.referee.look(screen)] for screen in self.screens}
        found = laptop.dashboard.page.find(RollForm)
        self.places = list(dict.fromkeys(tab.page(form.title) for tab, form in found))
        for screen in self.screens:
            self.go(self.places[0], screen)

    @property
    def sight(self):
        return self.sights[self.screen][-1]

    def play_a_round(self):
        """Makes a roll before each kind of slip, in a random order, with stray taps in between."""
        slips = [
            self.correct_the_card,
            self.correct_from_the_log,
            self.undo,
            self.tap_a_stale_page,
            self.race_the_other_device,
            self.change_device,
            self.glance_at_another_view,
            self.change_side,
            self.go_on_a_step,
        ]
        for slip in self.random.sample(slips, len(slips)):
            if self.random.random() < 0.4:
                self.go(self.random.choice(self.places))
            self.make_a_roll()
            for whim in self.random.sample([slip, slip, self.tap_anything, self.tap_anything], 3):
                whim()

    # Taps

    def go(self, place, screen=None):
        screen = screen or self.screen
        self.story.append(f"{self.screens.index(screen)}: go to {place.link['data-do']}")
        screen.dashboard.receive({"do": json.loads(place.link["data-do"])})
        self._check_pages(screen)

    def tap(self, buttons, sight=None):
        """Taps one of the buttons, if there are any, and now and then taps it twice."""
        if not buttons:
            return
        sight, button = sight or self.sight, self.random.choice(buttons)
        message = {"do": _action(button), "form": button.inherited("data-form"), "seen": sight.news}
        if "data-repeats" not in button.attributes:
            message["shown"] = sight.replies
        for is_repeat in (False, True)[: 1 + (self.random.random() < 0.15)]:
            how = "again" if is_repeat else "" if sight is self.sight else "stale"
            self.story.append(f"{self.screens.index(self.screen)}: {button.name} {message['do']} {how}")
            self.counts[how or "taps"] += 1
            self.screen.dashboard.receive(message)
            self.screen.finish_work()
            self.referee.judge(sight, self.sight, button, is_repeat and "shown" in message)
            self._check_pages(self.screen)

    def _check_pages(self, tapped):
        for screen in self.screens:
            dashboard = screen.dashboard
            if is_behind := dashboard.revision != dashboard.open_game.database.revision:
                dashboard.keep_up()
            assert self.faults() == []
            if is_behind or screen is tapped:
                self.sights[screen] = [*self.sights[screen][-2:], self.referee.check_page(screen)]

    # Whims

    def make_a_roll(self):
        """Rolls in the view that is open, or if it offers no dice, in the game's first form."""
        if not self._fill_in_until_dice():
            self.go(self.places[0])
            self._fill_in_until_dice()
        self.tap(self.sight.dice)

    def _fill_in_until_dice(self):
        """Taps a number in each row of the form, the longest rows first. Returns whether dice are offered."""
        self.tap([each for each in self.sight.owners if each.name.startswith(("Next", "Same again"))])
        rows = Counter(_kind(each) for each in self.sight.owners if each.name[-1:].isdigit())
        for row, _ in rows.most_common(4):
            if not self.sight.dice:
                self.tap([each for each in self.sight.owners if _kind(each) == row][1:8])
        return bool(self.sight.dice)

    def tap_anything(self):
        """Taps a die, or any other button of a roll's form: a forgotten unit, say, under a closed card."""
        sight, chance = self.sight, self.random.random()
        if sight.corrections and chance < 0.5:
            self.tap(sight.named("Save the correction") or sight.named("Close", "Cancel"))
        elif sight.dice and chance < 0.4:
            self.tap(sight.dice)
        else:
            self._tap_any_kind(sight.owners)

    def _tap_any_kind(self, buttons):
        """Taps a button, with the same chance for each kind of action however many buttons it has."""
        kinds = {}
        for button in buttons:
            kinds.setdefault(_kind(button), []).append(button)
        self.tap(self.random.choice(list(kinds.values())) if kinds else [])

    def correct_the_card(self):
        self._correct(self.sight.named("Correct this"))

    def correct_from_the_log(self):
        self.go(LOG)
        self._correct(self.sight.named("Correct: "))

    def _correct(self, openers):
        """Opens a roll again, changes an input or a die, and most often saves it."""
        if openers:
            self.tap(openers)
            leaving = self.sight.named("Save", "Cancel", "Close")
            self._tap_any_kind([each for each in self.sight.owners if each not in leaving])
            self.tap(self.sight.named("Save the correction") if self.random.random() < 0.7 else [])

    def undo(self):
        for name in self.random.choice([["Undo"], ["Undo", "Redo"], ["Undo", "Undo", "Redo"], ["Redo"]]):
            self.tap(self.sight.named(name))

    def tap_a_stale_page(self):
        """Taps what the device showed a few answers ago, as a slow link lets a player do."""
        sight = self.random.choice(self.sights[self.screen][:-1])
        others = [*sight.owners, *sight.named("Undo", "Next")]
        self.tap(sight.dice if sight.dice and self.random.random() < 0.5 else others, sight)

    def race_the_other_device(self):
        """Taps a die on a page that has not yet shown the other device's roll."""
        self._fill_in_until_dice()
        unaware = self.sight
        self.change_device()
        self.make_a_roll()
        self.screen = unaware.screen
        self.tap(unaware.dice, unaware)

    def change_device(self):
        """Takes up the other device, and most often turns it to the same view."""
        place = self._place()
        self.screen = self.screens[self.screen is self.screens[0]]
        if self.random.random() < 0.7 and self._place() != place:
            self.go(place)

    def _place(self):
        page = self.screen.dashboard.page
        tab = page.tabs[page.view]
        return tab.page(page.view_at(tab).open_page)

    def glance_at_another_view(self):
        place = self._place()
        self.go(self.random.choice(self.places))
        self.go(place)

    def change_side(self):
        self.tap([each for each in self.sight.owners if {"side", "set_side"} & set(_kind(each))])

    def go_on_a_step(self):
        place = self._place()
        self.go(TURN)
        self.tap(self.sight.named("Next", "Move first", "Attack first"))
        self.go(place)
