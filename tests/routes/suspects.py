from tests.support.roles import NOBODY, SEATS, TABLES, Rule, rows

ROUTES = {
    "play:suspect": Rule(NOBODY, values={"who": "unmet"}),
    **rows("play:", "jot stamp add_person rename_person remove_person", SEATS, form={}),
    **rows("play:", "recap forget", SEATS),
    **rows("play:", "moving table_qr", TABLES),
}
