from django.urls import path

from casefiles.play.board import views

board_patterns = [
    path("board/file/", views.file, name="board_file"),
    path("board/pile/", views.pile, name="board_pile"),
    path("board/remove-pile/", views.remove_pile, name="board_remove_pile"),
    path("board/tie/", views.tie, name="board_tie"),
    path("board/cut/", views.cut, name="board_cut"),
    path("board/sticky/", views.sticky, name="board_sticky"),
    path("board/turn/", views.turn, name="board_turn"),
    path("side-by-side/", views.side_by_side, name="side_by_side"),
]
