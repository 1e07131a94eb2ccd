"""The Panel dashboards: shared parts, and one folder to a game. They hold no rules."""
