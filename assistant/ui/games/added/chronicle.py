"""What an added game brings to its log, its report and its DataFrames."""

from collections.abc import Iterator

from assistant.core.words import capital
from assistant.games.added.combat import luck
from assistant.games.added.state import AddedContext, State
from assistant.games.added.victory import holder
from assistant.ui.games.added.map.drawing import counter_drawer, pieces_picture
from assistant.ui.games.added.map.map_view import map_spec
from assistant.ui.games.added.map.paints import side_colours
from assistant.ui.play.part import Page
from assistant.ui.views.log.chronicle import Atlas, Chronicle, Scene, ScoreSummary
from assistant.ui.views.log.log_view import LogView
from assistant.ui.views.log.records import AttackRecord, CityFacts, Records, UnitRecord, status_of
from assistant.wargame.game import Event, Game
from assistant.wargame.luck import Played

_CAPTION = "A place's label has its holder's colour. A turn that left the map as it was is not shown."


class AddedRecords(Records):
    def dice(self, event: Event, headline: str) -> tuple[int, ...]:
        return super().dice(luck.attack_in(event) or event, headline)  # a battle holds its roll twice

    def side(self, event: Event, state: State) -> str | None:
        return super().side(luck.attack_in(event) or event, state)

    def attack(self, played: Played[State, AddedContext]) -> AttackRecord | None:
        if not (event := luck.attack_in(played.event)):
            return None
        combat = event.combat
        answer, rules = combat.ask(played.context).answer, played.before.rules
        return AttackRecord(
            side=luck.attacker(combat, played),
            kind=combat.name,
            place=event.place,
            attack=sum(combat.attackers),  # as printed, since terrain can leave a fraction
            defense=sum(combat.defenders),
            shift=answer.shift,
            column=answer.column,
            chances=answer.chances,
            roll=combat.roll,
            result=answer.result,
            rank=lambda code: luck.rank_of(rules, code),
        )

    def units(self, state: State) -> Iterator[UnitRecord]:
        for unit in state.position.units.values():
            counter, face = unit.counter, unit.face
            yield UnitRecord(
                unit.id,
                unit.side,
                counter.name,
                counter.movement_class or "unit",
                status_of(unit),
                hex=unit.hex,
                attack=face.attack,
                defense=face.defense,
                movement=face.movement,
                is_reduced=unit.degraded,
            )

    def cities(self, state: State, context: AddedContext) -> Iterator[CityFacts]:
        """Yields the places that are worth points."""
        for place in state.rules.victory.places:
            side = holder(place, state.taken)
            yield CityFacts(place.name, place.hex, None, place.points, side, side != place.held_by)


def _standing(state: State, context: AddedContext) -> ScoreSummary:
    ruling, side = state.standing(), state.rules.scoring_side
    wins = (
        each.least for each in state.rules.victory.levels if each.winner == side and each.least is not None
    )
    measure, figures = f"Points for {capital(side)}", {side: ruling.answer.points}
    return ScoreSummary(ruling.headline, state.over, ruling.steps, measure, figures, min(wins, default=None))


def _scene(state: State, context: AddedContext) -> Scene:
    """Shows the counters and the places, unless no counter is on the map and the file describes none."""
    rules = state.rules
    places = [place.hex for place in rules.victory.places if place.hex and rules.map]
    hexes = [hex for hex in (*state.position.stacks, *places) if hex in context.board.grid]
    return Scene([pieces_picture(state, context, counter_drawer(rules))], hexes)


def chronicle(game: Game) -> Chronicle[State]:
    assert isinstance(game.start, State)
    return Chronicle(
        period=lambda state: f"Turn {state.turn}",
        standing=_standing,
        rolls=luck.rolls,
        about_rolls=luck.NOT_RECORDED,
        atlas=Atlas(map_spec(game).board_picture, _scene, _CAPTION),
        records=AddedRecords(),
        colours=side_colours(game.start.rules),
    )


def log_view(page: Page[State]) -> LogView[State]:
    return LogView(page, chronicle(page.open_game.game))
