"""For hosts and finished tables: the debrief, leaderboards, charts, events and exports."""
