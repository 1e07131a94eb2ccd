"""The Players view: the seats, and the links that bring other devices to the game."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from htpy import Node, b, code, div, img, li, p, small, span, ul

from assistant.core.errors import BadInput
from assistant.core.words import capital
from assistant.store.links import Role
from assistant.store.refusing import refusing_changes
from assistant.store.seats import SHARED, SPECTATOR
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, columns, fold, needs_main_edition, sheet
from assistant.ui.framework.tabs import SEATS
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, View


class SeatsView(View[StateT]):
    tab = SEATS

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._visitor = self.seat.visitor
        self._is_watching = False

    @action
    def sit(self, seat: str) -> None:
        with refusing_changes("this link is for spectators" if self._visitor.role == "spectator" else ""):
            self.seat.take(seat)

    @action
    def free(self, side: str) -> None:
        self.seat.check_is_host()
        with refusing_changes(""):
            self.seat.seats.free(side)

    @action
    def share(self) -> None:
        self.seat.check_is_host()
        if self._visitor.share:
            self._visitor = replace(self._visitor, links=self._visitor.share(self._visitor.device))
            self.notices.say("Sharing has begun. Each player scans the code, on the same Wi-Fi.")

    @action
    def renew(self) -> None:
        self.seat.check_is_host()
        if self._visitor.links:
            self._visitor.links.file.renew("player", "spectator")
            self.notices.say(
                "The old links are dead. The players keep their seats when they scan the new code."
            )

    @action
    def just_watch(self) -> None:
        """Closes the offer of a seat. It works on a full disk too, since a device with no seat watches."""
        self._is_watching = True
        with suppress(BadInput):
            self.sit(SPECTATOR)

    @property
    def _is_welcoming(self) -> bool:
        return not (self.seat.is_chosen or self._is_watching or self.open_game.database.damage)

    def overlay(self) -> Node:
        if not self._is_welcoming:
            return None
        return sheet("Take a seat", do(self.just_watch), self.form("welcome", None, self._seats()))

    def render(self) -> Node:
        if self._visitor.role == "spectator":
            return div(".narrow")[card("Seats", p["This link is for spectators, who can change nothing."])]
        seats = None if self._is_welcoming else self.form("seats", None, self._seats())
        return columns(self._links(), card("Seats", seats), self._notes())

    def _seats(self) -> Node:
        open_game = self.open_game
        own, shared = "The log names it beside your actions", "One device for both sides"
        if open_game.game.has_secrets:
            own = "Its secrets show on this device alone"
            shared = "For both sides, without the secrets of a side that is seated"
        seats = {
            **{side: (capital(name), own) for side, name in open_game.game.sides.items()},
            SHARED: ("Shared screen", shared),
            SPECTATOR: ("Spectator", "Sees the game, and changes nothing"),
        }
        return [self._seat(seat, *words) for seat, words in seats.items()]

    def _seat(self, seat: str, title: str, hint: str) -> Node:
        is_mine = seat == self.seat.name and self.seat.is_chosen
        is_taken = not is_mine and seat in self.seat.seated
        words = span[b[title], small["Another device has it" if is_taken else hint]]
        may_free = is_taken and self._visitor.is_host
        return div(".seat", data_key=seat)[
            button(
                words, do(self.sit, seat), style="check", name=f"Seat: {title}", on=is_mine, disabled=is_taken
            ),
            button("Free it", do(self.free, seat), name=f"Free the seat: {title}") if may_free else None,
        ]

    def _notes(self) -> Node:
        notes = [
            li[f"{datetime.fromisoformat(at).astimezone():%d %b, %H:%M}: {text}"]
            for at, text in reversed(self.seat.seats.seating.notes)
        ]
        return card("Changes of seat", ul(".hint")[notes]) if notes else None

    def _links(self) -> Node:
        if self.page.in_pocket:
            return card(
                "Other devices",
                needs_main_edition("Playing one game on several devices", as_kit=False),
                p(".hint")["Here the players share this device, and hand it over for each side's secrets."]
                if self.open_game.game.has_secrets
                else None,
            )
        if not self._visitor.links and self._visitor.share:
            caveat = "It is plain HTTP, so use it on a network that you trust. It ends when you quit."
            return card(
                "Other devices",
                p["Phones on the same Wi-Fi can join this game, by scanning a code with a secret link."],
                button("Start sharing on this network", do(self.share), style="primary"),
                p(".hint")[caveat],
            )
        if not self._visitor.links:
            command = code["assistant serve --share"]
            return card("Other devices", p["To bring phones to this game, start it with ", command, "."])
        renew = button("Renew the links", do(self.renew), style="wide") if self._visitor.is_host else None
        return card(
            "Join this game",
            self._link("player"),
            p(".hint")[
                "Anyone with the link can play. It is plain HTTP, so use it on a network that you trust."
            ],
            fold("A link for spectators", self._link("spectator")),
            renew,
        )

    def _link(self, role: Role) -> Node:
        import segno  # which the pocket edition lacks

        assert self._visitor.links
        link = f"{self._visitor.links[role]}&game={self.open_game.game.id}"
        picture = segno.make(link).svg_data_uri(light="#fff", omitsize=True)
        return div(".link", data_key=role)[
            img(src=picture, alt=f"The QR code of the {role}s' link"), code[link]
        ]
