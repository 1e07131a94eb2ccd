"""What Red Tide tells the computer players."""
