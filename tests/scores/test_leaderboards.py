from tests.support.cases import publish_data, teapot_data
from tests.support.scores import ALL_RIGHT, PERFECT, SHORTEST, TO_THE_PRINT, played, ranks, texts
from tests.support.table import soup

BOARD = "/host/cases/cold-teapot/"
SERIES = "/host/series/?name=Claire Harper"
BOX = {"format": 1, "slug": "box", "title": "A Box", "deck": 9}


def test_ties_go_to_earlier_answers_and_reading_on_costs_nothing(teapot_draft, host):
    played(teapot_draft, f"{SHORTEST}; draw 2; {ALL_RIGHT}; finish", team="Slow")
    played(teapot_draft, PERFECT, team="Stopped")
    played(teapot_draft, f"{SHORTEST}; {ALL_RIGHT}; draw 2; draw 8; draw 11; finish", team="Read on")
    played(teapot_draft, "answer 1 Voss; finish", team="Hasty")
    assert ranks(host.get(BOARD)) == [
        ("1", "Stopped", "15"),
        ("1", "Read on", "15"),
        ("3", "Slow", "15"),
        ("4", "Hasty", "5"),
    ]


def test_only_scored_games_are_listed_and_a_replay_takes_no_place(teapot_draft, host):
    played(teapot_draft, PERFECT, team="Testers", playtest=True)
    played(teapot_draft, PERFECT, team="Relaxed", relaxed=True, browser="same")
    played(teapot_draft, f"{SHORTEST}; {ALL_RIGHT}", team="Live")
    played(teapot_draft, PERFECT, team="Again", browser="same")
    played(teapot_draft, "answer 1 Voss; @Ann answer 1 Voss; @Ann answer 2 steam; finish", team="Fresh")
    assert ranks(host.get(BOARD)) == [("–", "Again", "15"), ("1", "Fresh", "5")]


def test_hints_overturned_verdicts_and_early_answers_are_marked(teapot_draft, host):
    moves = f"{TO_THE_PRINT}; hint 1; answer 1 Voss; compare 9 4; answer 2 razor; answer 3 hat; finish"
    played(teapot_draft, f"{moves}; judge 2 right")
    played(teapot_draft, PERFECT)
    marks = ["1 hint", "1 verdict overturned", "1 right before its evidence", "1 answer not judged"]
    assert texts(host.get(BOARD), ".mark") == texts(host.get("/host/"), ".mark") == marks


def test_undos_are_marked(host):
    played(publish_data(BOX), "draw 1; undo; draw 2; correct 2 3; finish")
    assert texts(host.get("/host/cases/box/"), ".mark") == ["2 undos"]


def rankings(host, path):
    links = soup(host.get(path)).select(".choices a")
    return [ranks(host.get(path + link["href"])) for link in links]


def test_editions_share_a_ranking_only_while_their_points_are_the_same(teapot_draft, host):
    played(teapot_draft, PERFECT, team="First")
    played(publish_data({**teapot_data(), "cover": "Reworded."}), "finish", team="Reworded")
    stricter = [{"up_to": 7, "points": 5}, {"up_to": 10, "points": 4}, {"points": 3}]
    played(publish_data({**teapot_data(), "thresholds": stricter}), PERFECT, team="Stricter")
    assert rankings(host, BOARD) == [
        [("1", "First", "15"), ("2", "Reworded", "0")],
        [("1", "Stricter", "15")],
    ]


def test_a_box_set_up_with_other_points_is_ranked_apart(host):
    box = publish_data(BOX)
    for team, points in (("Usual", "5,4,3"), ("Reworded", "5,4,3"), ("Generous", "50,4,3")):
        table = played(box, team=team)
        table.post("set-up", questions=f"Who, asks {team}?", limits="30,45", points=points)
        table.play("answer 1 Plum; finish; judge 1 right")
    assert rankings(host, "/host/cases/box/") == [
        [("1", "Usual", "5"), ("1", "Reworded", "5")],
        [("1", "Generous", "50")],
    ]


def test_a_team_stands_on_its_first_game_of_each_case(teapot_draft, host):
    sequel = publish_data({**teapot_data(), "slug": "sequel", "title": "The Sequel", "chapter": 2})
    french = publish_data(
        {**teapot_data(), "slug": "fr", "title": "La Théière", "translation_of": "cold-teapot"}
    )
    played(french, "answer 1 Voss; finish", team="Les Étoiles")
    played(teapot_draft, PERFECT, team="les etoiles")
    played(sequel, PERFECT, team="LES ÉTOILES")
    played(teapot_draft, PERFECT, team="Owls")
    played(teapot_draft, PERFECT)
    played(sequel, PERFECT, team="Bats")
    richer = publish_data({**teapot_data(), "thresholds": [{"points": 100}]})
    played(richer, PERFECT, team="Bats")
    page = host.get(SERIES)
    assert texts(page, ".chapter") == ["The Cold Teapot", "The Sequel"]
    assert texts(page, "tbody tr") == [
        "1 Les Étoiles 20 5 / 15 15 / 15 21",
        "2 Owls 15 15 / 15 – 21",
        "2 Bats 15 – 15 / 15 21",
    ]
    assert "1 game is left out" in texts(page, ".footnote")[0]


def test_scores_outlive_their_case(teapot_draft, host):
    played(teapot_draft, PERFECT, team="Owls")
    teapot_draft.delete()
    assert ranks(host.get(BOARD)) == ranks(host.get(SERIES)) == [("1", "Owls", "15")]
    assert texts(host.get("/host/cases/"), ".tiles h3") == ["The Cold Teapot"]
    assert texts(host.get(f"{BOARD}charts/"), "#spread tbody tr") == ["15 1"]


def test_unknown_cases_and_series_are_missing(teapot_draft, host):
    for path in ("cases/none/", "cases/none/charts/", "series/", "series/?name=None"):
        assert host.get(f"/host/{path}").status_code == 404
    assert "No scored game" in texts(host.get(BOARD), ".empty")[0]
