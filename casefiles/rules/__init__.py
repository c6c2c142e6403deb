"""The clue-card game, with no web and no storage in it. Rule numbers refer to docs/rules.md."""
