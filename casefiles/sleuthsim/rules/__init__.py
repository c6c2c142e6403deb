"""Sleuthsim's rules, free of Django. Comments cite the numbered rules in docs/sleuthsim.md.

`game.open_case` deals a case, `game.play` takes a choice, and `view.see` says what the player may know.
"""
