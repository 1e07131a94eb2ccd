"""Red Tide's rules for fleeing civilians."""
