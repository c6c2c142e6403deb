from django.urls import include, path

from casefiles.scores.views import charts, debriefs, events, games, leaderboards

app_name = "scores"

host_patterns = [
    path("", games.games, name="games"),
    path("games.csv", games.export, {"kind": "csv"}, name="export_csv"),
    path("games.xlsx", games.export, {"kind": "xlsx"}, name="export_xlsx"),
    path("games/<uuid:game_id>/", games.game, name="game"),
    path("games/<uuid:game_id>/rename/", games.rename, name="rename"),
    path("games/<uuid:game_id>/archive/", games.archive, name="archive"),
    path("games/<uuid:game_id>/delete/", games.delete, name="delete"),
    path("games/<uuid:game_id>/debrief/", debriefs.for_host, name="host_debrief"),
    path("games/<uuid:game_id>/overturn/", debriefs.overturn, name="overturn"),
    path("cases/", leaderboards.cases, name="cases"),
    path("cases/<slug:slug>/", leaderboards.leaderboard, name="leaderboard"),
    path("cases/<slug:slug>/charts/", charts.case_charts, name="case_charts"),
    path("cases/<slug:slug>/accept/<int:question_id>/", charts.accept, name="accept"),
    path("series/", leaderboards.series, name="series"),
    path("events/", events.all_events, name="events"),
    path("events/<int:event_id>/", events.event, name="event"),
    path("events/<int:event_id>/run/", events.run_event, name="run_event"),
    path("events/<int:event_id>/delete/", events.delete_event, name="delete_event"),
]

urlpatterns = [
    path("host/", include(host_patterns)),
    path("table/<slug:token>/debrief/", debriefs.for_seat, name="debrief"),
    path("result/<uuid:game_id>/<slug:signature>/", debriefs.shared, name="shared"),
    path("events/<slug:key>/", events.enter, name="enter"),
    path("events/<slug:key>/cover", events.cover, name="event_cover"),
    path("events/<slug:key>/board/", events.board, name="board"),
    path("events/<slug:key>/qr.svg", events.entry_qr, name="event_qr"),
]
