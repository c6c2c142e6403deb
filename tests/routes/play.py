from tests.support.roles import AUTHOR, EVERYONE, NOBODY, SEATS, TABLES, Rule, rows

ROUTES = {
    **rows("play:", "shelf how_to_play case cover another_box join", EVERYONE),
    **rows("play:", "table read picture search confront", SEATS),
    **rows("play:", "envelope room_qr", TABLES),
    **rows("play:board_", "file pile remove_pile tie cut sticky turn", SEATS, form={}),
    "play:side_by_side": Rule(SEATS),
    "play:set_up_box": Rule(TABLES, game="boxed"),
    **rows("play:", "take wait compare show answer hint judge note delete_note pin", SEATS, form={}),
    **rows("play:", "ask show_card flag tally undo correct vote ready", SEATS, form={}),
    **rows(
        "play:",
        "finish room open_room close_room phones_draw individual",
        TABLES,
        form={"sure": "1", "close": "1"},
    ),
    **rows("play:", "add_player remove_player hand_over", TABLES, form={}),
    "play:symbol_picture": Rule(NOBODY, values={"symbol": "unseen"}),
    "play:tell": Rule(SEATS, form={}),
    "play:scene_picture": Rule(NOBODY, values={"scene": 9}),
    "play:playtest": Rule(AUTHOR),
}
