"""The Turn and Score views, which serve every game."""
