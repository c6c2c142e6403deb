from django.urls import include, path

from casefiles.play.playtests import playtest
from casefiles.play.views import boxes, ending, inquiries, joining, moves, notebook, room, shelf, table

app_name = "play"

seat_patterns = [
    path("", table.table, name="table"),
    path("pages/<slug:page>/", table.read, name="read"),
    path("pages/<slug:page>/picture", table.picture, name="picture"),
    path("symbols/<slug:symbol>/picture", table.symbol_picture, name="symbol_picture"),
    path("search/", table.search, name="search"),
    path("envelope/", table.envelope, name="envelope"),
    path("room/<slug:code>.svg", table.room_qr, name="room_qr"),
    path("set-up/", boxes.set_up_box, name="set_up_box"),
    path("take/", moves.take, name="take"),
    path("wait/", moves.wait, name="wait"),
    path("compare/", moves.compare, name="compare"),
    path("ask/", inquiries.ask, name="ask"),
    path("confront/", inquiries.choose, name="confront"),
    path("confront/show/", inquiries.show_card, name="show_card"),
    path("show/", moves.show, name="show"),
    path("answer/", moves.answer, name="answer"),
    path("hint/", moves.hint, name="hint"),
    path("finish/", moves.finish, name="finish"),
    path("tell/", ending.tell, name="tell"),
    path("scenes/<int:scene>/picture", ending.scene_picture, name="scene_picture"),
    path("judge/", moves.judge, name="judge"),
    path("note/", notebook.note, name="note"),
    path("note/delete/", notebook.delete_note, name="delete_note"),
    path("pin/", notebook.pin, name="pin"),
    path("flag/", boxes.flag, name="flag"),
    path("tally/", boxes.tally, name="tally"),
    path("undo/", boxes.undo, name="undo"),
    path("correct/", boxes.correct, name="correct"),
    path("vote/", room.vote, name="vote"),
    path("ready/", room.ready, name="ready"),
    path("room/", room.by_field, name="room"),
    path("room/open/", room.open_room, name="open_room"),
    path("room/close/", room.close_room, name="close_room"),
    path("room/phones-draw/", room.phones_draw, name="phones_draw"),
    path("room/individual/", room.individual, name="individual"),
    path("players/add/", room.add_player, name="add_player"),
    path("players/remove/", room.remove_player, name="remove_player"),
    path("players/hand-over/", room.hand_over, name="hand_over"),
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
