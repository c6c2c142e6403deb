from tests.support.roles import AUTHOR, EVERYONE, HOST, SEATS, Rule, rows

ROUTES = {
    "scores:debrief": Rule(SEATS, game="finished"),
    **rows("scores:", "shared enter event_cover board event_qr", EVERYONE),
    **rows("scores:", "games export_csv export_xlsx game delete cases leaderboard", HOST),
    **rows("scores:", "events event delete_event", HOST),
    "scores:series": Rule(HOST, query="name=Claire+Harper"),
    "scores:host_debrief": Rule(HOST, form={"spoilers": ""}),
    **rows("scores:", "rename archive run_event", HOST, form={"team": "Renamed", "close": ""}),
    "scores:overturn": Rule(HOST, form={"question": 1, "verdict": "wrong", "reason": "They peeked."}),
    "scores:case_charts": Rule(AUTHOR | HOST),
    "scores:accept": Rule(AUTHOR, form={"phrase": "the tall man"}),
}
