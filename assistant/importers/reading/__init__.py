"""Reading the printed game from pictures: its charts, its map and its counters."""
