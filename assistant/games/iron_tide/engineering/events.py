"""What the engineers blow and build."""

from assistant.boards.corrections import HexsideCorrection
from assistant.core.errors import BadInput, quote
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Name
from assistant.games.iron_tide.engineering.engineers import PHASES, Building, Demolition
from assistant.games.iron_tide.movement.events import refusal, titled
from assistant.games.iron_tide.movement.terrain import BOARD, LEGEND
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.state import Site, State
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line

MOST_SITES = 40


class Blown(Event):
    kind = "demolition"
    is_roll = True

    attempt: Demolition

    def outcome(self, state: State, context: Context) -> Outcome:
        if not (ruling := self.attempt.ask(context)).answer.allowed:
            raise refusal(ruling)
        return titled(f"Demolition of a {self.attempt.target}", ruling)


class Worked(Event):
    """An engineer works for one Engineering Phase at a site, which the players name as they like."""

    kind = "construction"

    site: Name
    job: Building

    def outcome(self, state: State, context: Context) -> Outcome:
        site = state.sites.get(self.site)
        if site and (site.side, site.work) != (self.job.side, self.job.work):
            raise BadInput("site", f"other work is under way at {self.site}")
        if site and site.turn == state.turn:
            raise BadInput("", f"the engineer at {self.site} has had its one action this turn (13.0)")
        if not site and len(state.sites) >= MOST_SITES:
            raise BadInput("", f"the limit is {MOST_SITES} sites at once")
        ruling = self.job.but(
            phases_done=site.phases if site else 0, german_bridges=state.german_bridges
        ).ask(context)
        if not ruling.answer.allowed:
            raise refusal(ruling)
        return titled(self.site, ruling)

    def fold(self, state: State) -> State:
        sites, side, work = dict(state.sites), self.job.side, self.job.work
        phases = sites.pop(self.site).phases + 1 if self.site in sites else 1
        if phases < PHASES[work]:
            return state.but(sites={**state.sites, self.site: Site(side, work, phases, state.turn)})
        return state.but(
            sites=sites, german_bridges=state.german_bridges + ((side, work) == ("german", "bridge"))
        )


class Abandoned(Event):
    kind = "abandon"

    site: Name

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.site not in state.sites:
            raise BadInput("site", f"no work is under way at {quote(self.site)}")
        return one_line("13.0", f"The work at {self.site} ends unfinished")

    def fold(self, state: State) -> State:
        return state.but(sites={name: site for name, site in state.sites.items() if name != self.site})


class BridgeChanged(Event):
    """A bridge on the map is marked as standing or down, for this game alone."""

    kind = "bridge"

    hexes: tuple[Hex, Hex]
    standing: Flag

    @property
    def _change(self) -> HexsideCorrection:
        return HexsideCorrection(hexes=self.hexes, across="bridge" if self.standing else "river")

    def outcome(self, state: State, context: Context) -> Outcome:
        self._change.check(context.board, LEGEND)
        if context.board.hexside(*self.hexes).across not in ("river", "bridge"):
            raise BadInput("", "the map has no river there; paint it with the Terrain tool")
        return one_line(
            "13.1", f"The bridge at {'/'.join(self.hexes)} {'stands' if self.standing else 'is down'}"
        )

    def fold(self, state: State) -> State:
        return state.but(board_changes={BOARD: (*state.board_changes.get(BOARD, ()), self._change)})
