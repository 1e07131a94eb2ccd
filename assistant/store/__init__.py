"""What is kept between sittings: the journals of games, and what the owner has entered."""
