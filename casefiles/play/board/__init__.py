"""The shared board: every page read so far, in the piles that the players have made."""
