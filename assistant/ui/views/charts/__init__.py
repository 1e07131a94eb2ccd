"""The charts that the owner enters from the printed game."""
