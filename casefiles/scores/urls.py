from django.urls import include, path

from casefiles.scores.views import (
    charts,
    debriefs,
    entering,
    events,
    finale,
    games,
    leaderboards,
    leagues,
    one_game,
    signing_in,
)

app_name = "scores"

host_patterns = [
    path("", games.games, name="games"),
    path("games.csv", games.export, {"kind": "csv"}, name="export_csv"),
    path("games.xlsx", games.export, {"kind": "xlsx"}, name="export_xlsx"),
    path("games/<uuid:game_id>/", one_game.game, name="game"),
    path("games/<uuid:game_id>/rename/", one_game.rename, name="rename"),
    path("games/<uuid:game_id>/archive/", one_game.archive, name="archive"),
    path("games/<uuid:game_id>/replay/", one_game.set_replay, name="set_replay"),
    path("games/<uuid:game_id>/rescue/", one_game.give_rescue_code, name="give_rescue_code"),
    path("games/<uuid:game_id>/delete/", one_game.delete, name="delete"),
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
    path("events/<int:event_id>/questions/", events.questions, name="event_questions"),
    path("events/<int:event_id>/marking/", finale.mark_answers, name="marking"),
    path("events/<int:event_id>/reveal/", finale.tell, name="reveal"),
    path("leagues/", leagues.all_leagues, name="leagues"),
    path("leagues/<int:league_id>/", leagues.league, name="league"),
    path("leagues/<int:league_id>/delete/", leagues.delete_league, name="delete_league"),
    path("leagues/teams/<int:team_id>/", leagues.team, name="league_team"),
    path("sign-in-again/", signing_in.sign_in_again, name="sign_in_again"),
]

urlpatterns = [
    path("host/", include(host_patterns)),
    path("table/<slug:token>/debrief/", debriefs.for_seat, name="debrief"),
    path("result/<uuid:game_id>/<slug:signature>/", debriefs.shared, name="shared"),
    path("events/<slug:key>/", entering.enter, name="enter"),
    path("events/<slug:key>/cover", entering.cover, name="event_cover"),
    path("events/<slug:key>/board/", entering.board, name="board"),
    path("events/<slug:key>/qr.svg", entering.entry_qr, name="event_qr"),
    path("events/<slug:key>/rescue/", entering.rescue, name="rescue"),
    path("events/<slug:key>/scenes/<int:scene>/picture", entering.scene_picture, name="scene_picture"),
    path("leagues/<slug:key>/", leagues.standings, name="standings"),
]
