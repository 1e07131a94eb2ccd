"""Actions with several effects, rolls and choices, which are saved and undone as one."""
