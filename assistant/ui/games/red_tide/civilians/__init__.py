"""Red Tide's views for fleeing civilians."""
