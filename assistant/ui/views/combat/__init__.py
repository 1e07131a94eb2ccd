"""What the Combat views of games with a results table share."""
