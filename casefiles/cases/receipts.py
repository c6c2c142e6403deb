"""Acting on a form once, however many times its button is clicked."""

import json
from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256
from typing import NamedTuple

from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from casefiles.cases.models import Case, Receipt

KEPT = timedelta(minutes=2)
# Each showing of a page has a token of its own, so equal forms come from the same showing.
TOKEN = "csrfmiddlewaretoken"


class Done(NamedTuple):
    message: str
    address: str


def already_done(request: HttpRequest) -> HttpResponse | None:
    """The answer that this very form has had before, if any."""
    if TOKEN not in request.POST:
        return None
    receipt = Receipt.objects.filter(digest=_digest(request), created_at__gt=timezone.now() - KEPT).first()
    return _answer(request, Done(receipt.message, receipt.address)) if receipt else None


def once(request: HttpRequest, draft: Case, write: Callable[[], Done | None]) -> HttpResponse | None:
    """Run `write` with the draft locked. It returns None if it changed nothing, and so does this."""
    with transaction.atomic():
        # A new case has no row to lock, so its author's stands in.
        rows = Case.objects.filter(pk=draft.pk) if draft.pk else User.objects.filter(pk=request.user.pk or 0)
        list(rows.select_for_update().values("pk"))
        if repeated := already_done(request):
            return repeated
        if (done := write()) is None:
            return None
        Receipt.objects.filter(created_at__lte=timezone.now() - KEPT).delete()
        Receipt.objects.update_or_create(digest=_digest(request), defaults=done._asdict())
    return _answer(request, done)


def _answer(request: HttpRequest, done: Done) -> HttpResponse:
    messages.success(request, done.message)
    return redirect(done.address)


def _digest(request: HttpRequest) -> str:
    # Save and "Save and stay" send the same form.
    fields = sorted(one for one in request.POST.lists() if not one[0].startswith("_"))
    files = [(name, file.name, file.size) for name, sent in request.FILES.lists() for file in sent]
    return sha256(json.dumps([request.user.pk, request.get_full_path(), fields, files]).encode()).hexdigest()
