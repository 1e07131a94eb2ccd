"""The open game as one page sees it, and the bases of the parts that show it or add to it."""
