"""Setting up a Tac Air scenario on the map."""
