"""Sleuthsim: an endless solo mystery. docs/sleuthsim.md has the rules."""
