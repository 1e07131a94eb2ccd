"""The pages of the what-if lab that serve any game."""
