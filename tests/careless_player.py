"""Careless players at two devices, who tap, type and slip in a seeded order."""

import json
from collections import Counter
from random import Random

from assistant.ui.framework.tabs import LOG, MAP, SCORE, TURN
from assistant.ui.play.roll_form import RollForm
from tests.careless_referee import Referee, action_of, is_inside, kind_of
from tests.dashboard_driver import Screen

# What the players type. A field may well refuse the first two kinds too, as when it wants a hex.
NUMBERS = "1", "2", "3", "7", "12", "(4)", " 5 "
NAMES = "Bastogne", "Hamburg", "1st Guards", "A", "Würzburg", "<b>3 & 4</b>"
MISTAKES = "", " ", "0", "-1", "2.5", "999999999", "9" * 30, "9999", "²", "?", "word " * 200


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
        page = laptop.dashboard.page
        self.other_places = [tab for tab in (TURN, SCORE) if tab.name in page.tabs]
        self.map_tools = list(page.view_at(MAP).tools) if MAP.name in page.tabs else []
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
            self.type_in_a_form,
            self.type_in_another_view,
            self.use_the_map,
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
        message = {"do": action_of(button), "form": button.inherited("data-form"), "seen": sight.news}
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

    def type(self, field, text):
        self.story.append(f"{self.screens.index(self.screen)}: type {text[:40]!r} in {field.parent.name}")
        self.counts["typed"] += 1
        self.screen.send(field, field.attributes["data-type"], text)
        self.referee.judge_typing(self.screen)
        self._check_pages(self.screen)

    def press_enter(self, field):
        if action := field.inherited("data-do"):
            self.story.append(f"{self.screens.index(self.screen)}: Enter {action}")
            self.screen.send(field, action)
            self.referee.judge_addition(self.screen, "typed entries")
            self._check_pages(self.screen)

    def tap_the_map(self, point):
        self.story.append(f"{self.screens.index(self.screen)}: tap the map at {point}")
        self.counts["map taps"] += 1
        self.screen.adapters.map.tapped(*point)
        self.screen.finish_work()
        self.referee.judge_addition(self.screen, "map entries")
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
        rows = Counter(kind_of(each) for each in self.sight.owners if each.name[-1:].isdigit())
        for row, _ in rows.most_common(4):
            if not self.sight.dice:
                self.tap([each for each in self.sight.owners if kind_of(each) == row][1:8])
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
            kinds.setdefault(kind_of(button), []).append(button)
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
        self.tap([each for each in self.sight.owners if {"side", "set_side"} & set(kind_of(each))])

    def type_in_a_form(self):
        """Fills in the fields of one form in the open view, with some mistakes, and most often enters it."""
        if not (fields := self.sight.fields):
            return
        form = self.random.choice(fields).inherited("data-form")
        fields = [each for each in fields if each.inherited("data-form") == form][:4]
        for field in fields:
            self.type(field, self._text_for(field))
        if self.random.random() < 0.8:
            self.press_enter(fields[-1])

    def _text_for(self, field):
        if self.random.random() < 0.3:
            return self.random.choice(MISTAKES + NAMES)
        if self.map_tools and "hex" in field.parent.name.lower():
            return self.random.choice(self.screen.dashboard.context.board.grid.hexes)
        return self.random.choice(NUMBERS if "inputmode" in field.attributes else NAMES)

    def type_in_another_view(self):
        place = self._place()
        self.go(self.random.choice([*self.other_places, *self.other_places, *self.places]))
        self.type_in_a_form()
        self.type_in_a_form()
        self.go(place)

    def use_the_map(self):
        """Opens a map tool, and taps hexes and the tool's controls by turns. Some taps miss the board."""
        if not self.map_tools:
            return
        place = self._place()
        self.go(MAP.page(self.random.choice(self.map_tools)))
        for _ in range(4):
            east, north = self.screen.adapters.map.centre
            spread = 200 if self.random.random() < 0.1 else 1.5  # in hex widths
            self.tap_the_map([each + self.random.uniform(-spread, spread) for each in (east, north)])
            self.random.choice([self.type_in_a_form, self._tap_the_map_panel, self._tap_the_map_panel])()
        self.go(place)

    def _tap_the_map_panel(self):
        self._tap_any_kind([each for each in self.sight.buttons if is_inside(each, "map-panel")])

    def go_on_a_step(self):
        place = self._place()
        self.go(TURN)
        self.tap(self.sight.named("Next", "Move first", "Attack first"))
        self.go(place)
