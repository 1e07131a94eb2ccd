"""What an added game tells the computer players."""
