"""Proving a case: its problems, and the fewest cards that solve it."""
