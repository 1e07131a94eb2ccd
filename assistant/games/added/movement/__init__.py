"""Movement: costs, zones of control and stacking."""
