"""The owner's pictures of the printed map."""
