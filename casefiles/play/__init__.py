"""For groups: games, seats, moves, the table and live updates."""
