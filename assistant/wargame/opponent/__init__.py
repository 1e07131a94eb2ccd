"""The computer players. They know no rule: a game's `Situation` tells them what is legal."""
