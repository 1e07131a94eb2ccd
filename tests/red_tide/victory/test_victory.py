"""Victory (3, 18 to 20) and the sequence of play (4)."""

import pytest

from assistant import BadInput, ask
from tests.red_tide.asking import WEST, rules, texts


def tally(*cities, options=None, **given):
    return ask(WEST, "victory", {"west_berlin_hexes_held": 2, "cities": cities, **given}, options=options)


def city(vp, **facts):
    return {"name": f"Town {vp}", "vp": vp, **facts}


@pytest.mark.parametrize(("held", "points"), [(0, -45), (1, -45), (2, 0)])
def test_the_tally_carries_minus_45_until_both_berlin_hexes_fall(held, points):
    assert tally(west_berlin_hexes_held=held).answer.points == points


@pytest.mark.parametrize(
    ("town", "points"),
    [
        ({"name": "Heidelberg", "vp": 7, "holder": "pact"}, 7),  # the example of 18.1
        (city(7, holder="nato"), 0),
        (city(7), 0),
        (city(7, holder="pact", nuked=True), 0),
        (city(7, holder="pact", ever_taken_by_nato=True), 7),
        (city(7, holder="pact", vacated=True), 7),
        (city(-6, holder="pact"), 0),
        (city(-6, holder="nato"), -6),
        (city(-6, holder="pact", ever_taken_by_nato=True), -6),
        (city(-6, nuked=True, ever_taken_by_nato=True), -6),
        (city(7, holder="pact", brought_forward=True), 0),
        (city(7, holder="nato", brought_forward=True), -7),
    ],
)
def test_a_city_scores_by_its_holder_and_its_history(town, points):
    assert tally(town).answer.points == points


def test_by_option_an_empty_city_does_not_score():
    assert (
        tally(city(7, holder="pact", vacated=True), options={"cities_must_be_occupied": True}).answer.points
        == 0
    )


def test_every_point_has_its_reason():
    ruling = tally(
        city(20, holder="pact"),
        factories=[{"letter": "K", "vp": 5}],
        civilian_rolls=[0, 4],
        pact_rebuilds=[6],
        nato_rebuilds=[5],
        adjustments=[{"points": -2, "reason": "miscounted"}],
        brought_forward=500,
    )
    assert [step.value for step in ruling.steps] == [0, 500, 20, 5, 0, -4, -6, 5, -2, None]
    assert ruling.answer.points == 518
    assert "miscounted" in texts(ruling.steps)


@pytest.mark.parametrize(
    ("points", "target", "leader", "to_go"),
    [(299, 300, "nato", 1), (300, 300, "pact", 0), (200, 200, "pact", 0)],
)
def test_the_pact_needs_the_target(points, target, leader, to_go):
    answer = tally(brought_forward=points, options={"victory_points": target}).answer
    assert (answer.leader, answer.points_to_go) == (leader, to_go)


@pytest.mark.parametrize(
    ("points", "facts", "leader"),
    [
        (290, {"holder": "pact"}, None),
        (300, {"holder": "pact"}, "pact"),
        (300, {"holder": "nato", "pact_city": True}, None),
        (290, {"holder": "nato", "pact_city": True}, "nato"),
    ],
)
def test_a_missing_value_is_named_and_never_counted_as_zero(points, facts, leader):
    ruling = tally(city(None, **facts), brought_forward=points)
    assert (ruling.answer.missing, ruling.answer.leader) == (("Town None",), leader)
    assert "without Town None" in ruling.headline


def test_a_city_cannot_count_twice():
    with pytest.raises(BadInput, match=r"cities\[1\].name: .* twice"):
        tally(city(7), city(7))


@pytest.mark.parametrize(
    ("held", "east_lost", "leader"),
    [(7, False, "nato"), (8, False, "draw"), (9, True, "draw"), (10, False, "pact"), (10, True, "draw")],
)
def test_the_simplified_victory_counts_orange_hexes(held, east_lost, leader):
    answer = ask(
        WEST, "simplified-victory", orange_hexes_held=held, nato_holds_east_german_city=east_lost
    ).answer
    assert answer.leader == leader


def step(turn, number, **given):
    return ask(WEST, "turn", turn=turn, step=number, **given).answer


@pytest.mark.parametrize(
    ("order", "middle"), [("move_first", "movement combat"), ("combat_first", "combat movement")]
)
def test_a_turn_has_ten_steps_in_natos_order(order, middle):
    steps = [step(3, number, nato_order=order) for number in range(1, 11)]
    expected = f"strike movement placement combat recovery strike {middle} flight recovery"
    assert [each.activity for each in steps] == expected.split()
    assert [each.phase for each in steps] == ["pact"] * 5 + ["nato"] * 5
    assert [(each.next_turn, each.next_step) for each in steps] == [(3, n) for n in range(2, 11)] + [(4, 1)]
    assert all(each.due for each in steps)


def test_the_game_ends_after_turn_16():
    last = step(16, 10)
    assert (last.next_turn, rules(last.due)[-1]) == (None, "4.1")


def test_step_8_needs_natos_choice():
    assert step(1, 7).activity == "choice"
    with pytest.raises(BadInput, match="nato_order"):
        step(1, 8)


def test_landings_and_the_dutch_are_due_on_turn_2_only():
    assert {"3.2", "13.0"} <= set(rules(step(2, 7, nato_order="move_first").due))
    assert not {"3.2", "13.0"} & set(rules(step(3, 7, nato_order="move_first").due))
    assert "stay out" in texts(step(2, 7, nato_order="move_first", nuclear_detonation=True).due)


@pytest.mark.parametrize(
    ("berlin", "said"), [(False, "Nobody rebuilds"), (True, "rebuild one degraded land unit, free")]
)
def test_under_the_simplified_victory_rebuilds_wait_for_berlin(berlin, said):
    assert said in texts(step(4, 5, pact_holds_berlin=berlin, options={"simplified_victory": True}).due)
