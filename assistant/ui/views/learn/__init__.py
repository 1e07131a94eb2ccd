"""Teaching, for any game: the reference, the drills and what is printed."""
