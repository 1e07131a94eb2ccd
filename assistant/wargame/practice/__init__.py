"""What practice games share: made-up charts and terrain, and the lessons of a coach."""
