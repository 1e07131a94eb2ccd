"""The limit on the taps that fit a grid to a picture. It is apart from `fit`, which needs numpy."""

FEWEST_TAPS = 4  # a perspective has eight unknowns, and each tap gives two
