def test_the_counters_stand_on_the_map_before_a_game_is_saved(screen):
    assert [str(unit) for unit in screen.state.position.stack("0202")] == ["1st Tanks (8-5-6)"]
    screen.tap("Map", "Counters tool")
