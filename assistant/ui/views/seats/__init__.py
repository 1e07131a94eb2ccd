"""The seats at a shared game, and the links that bring other devices to it."""
