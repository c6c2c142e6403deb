"""The author's side of testing: making and revoking links, and working through the comments."""

from typing import NamedTuple

from django import forms
from django.contrib import messages
from django.db.models import Count, Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from casefiles.cases import models
from casefiles.cases.access import case_view
from casefiles.cases.admin.addresses import OWN_PAGE_MODELS, Addresses, tool_url
from casefiles.cases.admin.fields import TextField
from casefiles.cases.admin.tools import logged, tool_page
from casefiles.cases.models.testers import CLOSING_QUESTIONS
from casefiles.cases.receipts import Done, already_done, once
from casefiles.formats.limits import MAX_NAME
from casefiles.frame.addresses import public_address


class InvitationForm(forms.Form):
    name = TextField(
        label="Whom it is for",
        label_suffix="",
        max_length=MAX_NAME,
        required=False,
        help_text="Optional. It is shown beside their comments, and never to them.",
    )


class Topic(NamedTuple):
    name: str
    url: str = ""


def comments_on(row: Model) -> QuerySet[models.Comment]:
    """Those that belong beside the form for this row, the open ones first."""
    comments = models.Comment.objects.select_related("card", "document").order_by("done", "pk")
    if isinstance(row, models.Card | models.Document):
        return comments.filter(**{str(row._meta.model_name): row})
    if type(row) in OWN_PAGE_MODELS.values():
        return comments.filter(case=row.pk, page=row._meta.model_name)
    return comments.none()


def _by_topic(draft: models.Case) -> list[tuple[Topic, list[models.Comment]]]:
    urls = Addresses(draft).pages
    topics: dict[Topic, list[models.Comment]] = {Topic(str(one)): [] for one in CLOSING_QUESTIONS.values()}
    comments = draft.comments.select_related("card", "document")
    for one in sorted(comments, key=lambda one: (one.card.number if one.card else 0, one.page, one.done)):
        if one.question:
            topic = Topic(str(CLOSING_QUESTIONS[one.question]))
        elif one.card:
            topic = Topic(str(one.card), urls.get(one.card.number, ""))
        elif one.document:
            topic = Topic(str(one.document), urls.get(one.document.letter, ""))
        elif one.page in OWN_PAGE_MODELS:
            topic = Topic(f"The {one.page}", urls[one.page])
        else:
            topic = Topic("Pages that have been deleted" if one.page else "The whole case")
        topics.setdefault(topic, []).append(one)
    return [(topic, said) for topic, said in topics.items() if said]


def _logged(request: HttpRequest, draft: models.Case, message: str) -> Done:
    return logged(request, draft, message)._replace(address=tool_url("testers", draft))


@case_view
def testers(request: HttpRequest, draft: models.Case) -> HttpResponse:
    form = InvitationForm(request.POST if request.method == "POST" else None)

    def invite() -> Done:
        link = draft.invitations.create(name=form.cleaned_data["name"])
        return _logged(request, draft, f"You have made {link}. Copy it below.")

    if form.is_valid() and (done := once(request, draft, invite)):
        return done
    links = [
        (link, public_address(request, reverse("play:testing", args=[link.secret])))
        for link in draft.invitations.annotate(games=Count("trials")).order_by("pk")
    ]
    return tool_page(request, draft, "testers", "Testers", form=form, links=links, topics=_by_topic(draft))


@case_view
def revoke(request: HttpRequest, draft: models.Case, invitation_id: int) -> HttpResponse:
    if repeated := already_done(request):
        return repeated
    link = get_object_or_404(draft.invitations, pk=invitation_id)

    def delete() -> Done:
        draft.invitations.filter(pk=invitation_id).delete()
        return _logged(request, draft, f"You have revoked {link}. Its games are gone, and its comments stay.")

    if request.method == "POST" and (done := once(request, draft, delete)):
        return done
    return tool_page(request, draft, "revoke", f"Revoke {link}?", games=link.trials.count())


@case_view
def mark_comment(request: HttpRequest, draft: models.Case, comment_id: int) -> HttpResponse:
    """A script gets no page in answer, so that the form beside the comment is not left."""
    comment = get_object_or_404(draft.comments, pk=comment_id)
    if request.method == "POST":
        comment.done = request.POST.get("done") == "1"
        draft.comments.filter(pk=comment_id).update(done=comment.done)
    if request.accepts("text/html"):
        return redirect(f"{tool_url('testers', draft)}#comment-{comment_id}")
    return HttpResponse(status=204)


@case_view
def clear_comments(request: HttpRequest, draft: models.Case) -> HttpResponse:
    done = draft.comments.filter(done=True)
    if request.method != "POST":
        return tool_page(
            request, draft, "clear_comments", "Delete the finished comments?", count=done.count()
        )
    done.delete()
    messages.success(request, "The comments that were marked done have been deleted.")
    return redirect(tool_url("testers", draft))
