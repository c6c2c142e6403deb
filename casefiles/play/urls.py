from django.urls import include, path

from casefiles.play.playtests import playtest
from casefiles.play.views import actions, joining, shelf, table

app_name = "play"

seat_patterns = [
    path("", table.table, name="table"),
    path("pages/<slug:page>/", table.read, name="read"),
    path("pages/<slug:page>/picture", table.picture, name="picture"),
    path("search/", table.search, name="search"),
    path("envelope/", table.envelope, name="envelope"),
    path("room/<slug:code>.svg", table.room_qr, name="room_qr"),
    path("set-up/", table.set_up_box, name="set_up_box"),
    path("take/", actions.take, name="take"),
    path("wait/", actions.wait, name="wait"),
    path("compare/", actions.compare, name="compare"),
    path("show/", actions.show, name="show"),
    path("answer/", actions.answer, name="answer"),
    path("hint/", actions.hint, name="hint"),
    path("finish/", actions.finish, name="finish"),
    path("judge/", actions.judge, name="judge"),
    path("note/", actions.note, name="note"),
    path("note/delete/", actions.delete_note, name="delete_note"),
    path("pin/", actions.pin, name="pin"),
    path("flag/", actions.flag, name="flag"),
    path("tally/", actions.tally, name="tally"),
    path("undo/", actions.undo, name="undo"),
    path("correct/", actions.correct, name="correct"),
    path("vote/", actions.vote, name="vote"),
    path("ready/", actions.ready, name="ready"),
    path("room/", actions.room, name="room"),
]

urlpatterns = [
    path("table/<slug:token>/", include(seat_patterns)),
    path("", shelf.shelf, name="shelf"),
    path("how-to-play/", shelf.how_to_play, name="how_to_play"),
    path("cases/<slug:slug>/", shelf.case_page, name="case"),
    path("cases/<slug:slug>/cover", shelf.cover, name="cover"),
    path("cases/<slug:slug>/invitation/<slug:secret>/", shelf.case_page, name="case"),
    path("cases/<slug:slug>/invitation/<slug:secret>/cover", shelf.cover, name="cover"),
    path("another-box/", shelf.other_box, name="another_box"),
    path("admin/play-test/<int:case_id>/", playtest, name="playtest"),
    path("join/", joining.join, name="join"),
    path("join/<slug:code>/", joining.join, name="join"),
]
