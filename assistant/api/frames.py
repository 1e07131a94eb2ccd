"""A game's line of play as DataFrames, whose columns and types are the same for every game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from pandas import DataFrame

from assistant.ui.views.log.chronicle import PlayedGame
from assistant.ui.views.log.records import AttackRecord

_TEXT, _WHOLE = "string", "Int64"  # either may be missing
_LOG = {"side": _TEXT, "kind": _TEXT, "headline": _TEXT, "dice": "object", "points": "int64"}
_LEDGER = {"rule": _TEXT, "text": _TEXT, "points": "int64"}
_SCORE = {
    "turn": "int64",
    "period": _TEXT,
    **dict.fromkeys(("points", "change", "enemy_points"), _WHOLE),
    **dict.fromkeys(("measure", "headline"), _TEXT),
}
_UNITS = {
    "id": _WHOLE,
    **dict.fromkeys(("side", "nation", "name", "kind", "status", "hex"), _TEXT),
    **dict.fromkeys(("attack", "defense", "movement"), _WHOLE),
    "is_reduced": "bool",
    "hits": _WHOLE,
    "assets": _TEXT,
}
_CITIES = {
    **dict.fromkeys(("name", "hex", "country"), _TEXT),
    "points": _WHOLE,
    "holder": _TEXT,
    **dict.fromkeys(("is_captured", "is_nuked"), "bool"),
}
_COMBATS = {
    **dict.fromkeys(("side", "kind", "place"), _TEXT),
    **dict.fromkeys(("attack", "defense", "shift"), _WHOLE),
    "column": _TEXT,
    "chances": "object",
    "roll": _WHOLE,
    "result": _TEXT,
    **dict.fromkeys(("chance", "luck"), "float64"),
    "headline": _TEXT,
}


def frame(columns: Mapping[str, str], rows: Iterable[Sequence[Any]]) -> DataFrame:
    """Returns the rows under these columns, each with its type, even if there are no rows."""
    return DataFrame(list(rows), columns=list(columns), dtype=object).astype(dict(columns))


def log(game: PlayedGame[Any]) -> DataFrame:
    records = game.chronicle.records

    def rows() -> Iterator[Sequence[Any]]:
        for action, moment in enumerate(game.line, 1):
            event, state, headline = moment.event, moment.state, moment.headline
            seat = moment.seat if moment.seat in game.game.sides else None
            side = records.side(event, state) or seat or state.phasing
            points = moment.outcome.points if moment.may_score else 0
            yield (
                action,
                state.turn,
                state.step,
                side,
                event.kind,
                headline,
                records.dice(event, headline),
                points,
            )

    return frame(_when(game) | _LOG, rows())


def ledger(game: PlayedGame[Any]) -> DataFrame:
    rows = (
        (action, moment.state.turn, moment.state.step, line.rule, line.text, line.points)
        for action, moment in enumerate(game.line, 1)
        if moment.may_score
        for line in moment.outcome.lines
        if line.points is not None
    )
    lines = frame(_when(game) | _LEDGER, rows)
    return lines.assign(tally=lines["points"].cumsum())


def score(game: PlayedGame[Any]) -> DataFrame:
    ends = {moment.state.turn: moment for moment in game.line}
    before, rows = game.standing(game.line[0]), []
    for turn, moment in sorted(ends.items()):
        now = game.standing(moment)
        is_comparable = now.measure == before.measure
        change = (
            now.points - before.points
            if now.points is not None and before.points is not None and is_comparable
            else None
        )
        enemy = next(iter([*now.figures.values()][1:]), None)
        rows.append(
            (turn, game.chronicle.period(moment.state), now.points, change, enemy, now.measure, now.headline)
        )
        before = now
    return frame(_SCORE, rows)


def units(game: PlayedGame[Any]) -> DataFrame:
    return _of_records(_UNITS, game.chronicle.records.units(game.line[-1].state))


def cities(game: PlayedGame[Any]) -> DataFrame:
    last = game.line[-1]
    return _of_records(_CITIES, game.chronicle.records.cities(last.state, game.context(last)))


def combats(game: PlayedGame[Any]) -> DataFrame:
    rows = []
    for action, played in game.actions(for_attacks=True):
        if attack := game.chronicle.records.as_logged(played):
            chances = {result: float(chance) for result, chance in attack.chances.items()}
            when = {"action": action, "turn": played.before.turn, "step": played.before.step}
            odds = {"chances": chances, "chance": chances.get(attack.result), "luck": _luck(attack, chances)}
            rows.append(attack._asdict() | when | odds | {"headline": played.outcome.headline})
    columns = _when(game) | _COMBATS
    return frame(columns, ([row[name] for name in columns] for row in rows))


def _luck(attack: AttackRecord, chances: Mapping[Any, float]) -> float | None:
    """Returns the percent chance of a worse result plus half that of an equal one, if the roll mattered."""
    ranks = {result: attack.rank(result) for result in chances}
    if attack.result not in ranks or None in ranks.values() or len(set(ranks.values())) == 1:
        return None
    came = ranks[attack.result]
    return 50 * sum(chances[result] * ((rank < came) + (rank <= came)) for result, rank in ranks.items())


def _when(game: PlayedGame[Any]) -> dict[str, str]:
    """Returns the columns that say when an action was taken. A game's steps have numbers or else names."""
    return {
        "action": "int64",
        "turn": "int64",
        "step": "string" if isinstance(game.game.start.step, str) else "int64",
    }


def _of_records(columns: Mapping[str, str], records: Iterable[object]) -> DataFrame:
    return frame(columns, ([getattr(record, name) for name in columns] for record in records))
