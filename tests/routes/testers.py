from uuid import uuid4

from tests.support.roles import AUTHOR, EVERYONE, SEATS, Rule, rows

ROUTES = {
    "play:testing": Rule(EVERYONE),
    **rows("play:", "comment closing_answer", SEATS, form={}),
    **rows("admin:cases_case_", "testers revoke clear_comments", AUTHOR),
    "admin:cases_case_mark_comment": Rule(AUTHOR, form={"done": "1"}),
}


def values(world):
    link = world.draft.invitations.create()
    comment = world.draft.comments.create(text="Too easy", count=1, game=uuid4(), seat=1)
    return {"invitation": link.secret, "invitation_id": link.pk, "comment_id": comment.pk}
