from casefiles.play.models import Event, Game, League
from tests.support.cases import SQUARE, publish_data, teapot_data
from tests.support.roles import AUTHOR, EVERYONE, HOST, SEATS, Rule, rows

# World's own event is open and empty. These routes need one in another state.
BOXED = {"event_id": 901}
REVEALING = {"event_id": 902, "key": "revealing", "scene": 0}
LEAGUE = {"key": "league"}

ROUTES = {
    "scores:debrief": Rule(SEATS, game="finished"),
    **rows("scores:", "shared enter event_cover board event_qr rescue", EVERYONE),
    **rows("scores:", "games export_csv export_xlsx game delete cases leaderboard", HOST),
    **rows("scores:", "events event delete_event marking leagues league league_team delete_league", HOST),
    "scores:series": Rule(HOST, query="name=Claire+Harper"),
    "scores:host_debrief": Rule(HOST, form={"spoilers": ""}),
    **rows("scores:", "rename archive run_event", HOST, form={"team": "Renamed", "close": ""}),
    **rows("scores:", "set_replay give_rescue_code", HOST, form={}),
    "scores:event_questions": Rule(HOST, values=BOXED),
    "scores:reveal": Rule(HOST, form={"slide": 1}, values=REVEALING),
    "scores:scene_picture": Rule(EVERYONE, values=REVEALING),
    "scores:standings": Rule(EVERYONE, values=LEAGUE),
    # Without a form to send on, it leads to the hosts' front page.
    "scores:sign_in_again": Rule(HOST),
    "scores:overturn": Rule(HOST, form={"question": 1, "verdict": "wrong", "reason": "They peeked."}),
    "scores:case_charts": Rule(AUTHOR | HOST),
    "scores:accept": Rule(AUTHOR, form={"phrase": "the tall man"}),
}


def values(world):
    box = world.seats["boxed"]["own table"].game.edition
    Event.objects.create(pk=BOXED["event_id"], name="Boxed", edition=box)
    data = teapot_data() | {"slug": "pictured"}
    data["solution"] = {"text": data["solution"], "image": "square.svg", "alt": "A square"}
    pictured = publish_data(data, {"square.svg": SQUARE}).published
    told = {"key": REVEALING["key"], "revealing": True, "declared_at": pictured.created_at}
    Event.objects.create(pk=REVEALING["event_id"], name="Told", edition=pictured, **told)
    Game.objects.filter(pk=world.values["game_id"]).update(event=world.values["event_id"])
    league = League.objects.create(name="Winter", **LEAGUE)
    return {"league_id": league.pk, "team_id": league.teams.create(name="Owls", code="ACDEFHJK").pk}
