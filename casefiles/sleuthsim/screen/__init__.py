"""Turns a player’s `View` into what the templates draw. Only `board` is handed the state."""
