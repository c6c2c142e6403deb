"""Visitors print a published case, or download it, where its author allows that. Never the draft."""

from tempfile import TemporaryFile
from threading import BoundedSemaphore
from typing import Any

from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from casefiles.cases.picture_store import picture_response
from casefiles.cases.printing.views import printed
from casefiles.cases.transfer.exporting import StoredPictures
from casefiles.cases.transfer.uploads import uploads_folder
from casefiles.formats.bundle import write_zip
from casefiles.formats.problems import FileError
from casefiles.frame.errors import error_page
from casefiles.frame.limits import DOWNLOADS, PRINTOUTS
from casefiles.play.deck import Deck, deck_for, symbol_key
from casefiles.play.forms.take_home import TakeHomeForm
from casefiles.play.shelving import published_case

# These are made on the tables' threads, and must never take them all.
_makers = BoundedSemaphore(2)


@never_cache
def take_home(request: HttpRequest, slug: str, secret: str = "") -> HttpResponseBase:
    """Only a POST hands anything over, so that no link or search engine can skip the warning."""
    offered, edition = published_case(slug, secret)
    if not (offered.visitors_may_print or offered.visitors_may_download):
        raise Http404
    deck = deck_for(edition.digest)
    form = TakeHomeForm(
        request.POST if request.method == "POST" else None, offered=offered, has_cards=bool(deck.case.cards)
    )
    status = 200
    if form.is_valid():
        if response := _hand_over(request, deck, form):
            return response
        status = 429
    context = {"form": form, "offered": offered, "case": deck.case}
    return render(request, "play/take_home.html", context, status=status)


def _hand_over(request: HttpRequest, deck: Deck, form: TakeHomeForm) -> HttpResponseBase | None:
    """None if it must wait; the form then says why."""
    chosen = form.cleaned_data
    if not _makers.acquire(blocking=False):
        form.add_error(None, _("The server is busy with other copies. Try again in a minute."))
        return None
    try:
        if (DOWNLOADS if chosen["part"] == "zip" else PRINTOUTS).admit(request):
            return _zip(deck) if chosen["part"] == "zip" else _printout(request, deck, chosen)
    finally:
        _makers.release()
    form.add_error(None, _("Too many copies have gone to your address in the last hour. Try again later."))
    return None


def _printout(request: HttpRequest, deck: Deck, chosen: dict[str, Any]) -> HttpResponse:
    urls = {name: f"{request.path}pictures/{symbol_key(file)}" for name, file in deck.pictures.items()}
    return printed(request, deck.case, chosen["part"], urls, chosen, request.path)


def _zip(deck: Deck) -> HttpResponseBase:
    file = TemporaryFile(dir=uploads_folder())  # noqa: SIM115  (the response closes it)
    try:
        write_zip(deck.case, StoredPictures(deck.pictures), file)
    except FileError:
        file.close()
        explanation = _("One of its pictures cannot be packed. Tell whoever runs this site.")
        return error_page(409, _("This case cannot be downloaded"), explanation)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"{deck.case.slug}.zip")


@require_safe
def picture(request: HttpRequest, slug: str, picture: str, secret: str = "") -> HttpResponse:
    """Its address comes from its contents, so it is known only from a printout."""
    offered, edition = published_case(slug, secret)
    files = deck_for(edition.digest).pictures.values() if offered.visitors_may_print else ()
    file = next((file for file in files if symbol_key(file) == picture), None)
    if file is None:
        raise Http404
    return picture_response(request, file)
