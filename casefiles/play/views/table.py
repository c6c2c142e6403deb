"""What a seat can GET."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from casefiles.cases.picture_store import picture_response
from casefiles.frame.addresses import public_address, qr_response
from casefiles.frame.middleware import browser_of
from casefiles.play.access import sitting_for
from casefiles.play.deck import page_key, symbol_key
from casefiles.play.regions import cards, ending, stage
from casefiles.play.regions.leads import hand_of
from casefiles.play.regions.recap import story_so_far
from casefiles.play.rooms import open_code
from casefiles.play.views.replies import is_htmx, reply
from casefiles.play.visits import come_back
from casefiles.rules.visible import lead_groups


@require_safe
def table(request: HttpRequest, token: str) -> HttpResponse:
    """With htmx, this is also how a screen polls and catches up."""
    sitting = sitting_for(token)
    if not is_htmx(request) and come_back(browser_of(request), sitting):
        return reply(request, sitting, {"reader": story_so_far(sitting.game, sitting.seat)})
    return reply(request, sitting, {})


@require_safe
def read(request: HttpRequest, token: str, page: str) -> HttpResponse:
    """Show a page on this screen alone."""
    sitting = sitting_for(token)
    game, key = sitting.game, page_key(page)
    if not game.may_read(key):
        raise Http404
    reading = stage.page_part(game, hand_of(game, sitting.seat), key, rereading=True)
    return reply(request, sitting, {"reader": {f"reading-{key}": reading}})


@require_safe
def picture(request: HttpRequest, token: str, page: str) -> HttpResponse:
    game, key = sitting_for(token).game, page_key(page)
    file = game.deck.picture_file(key) if game.may_read(key) else None
    if file is None:
        raise Http404
    return picture_response(request, file)


@require_safe
def symbol_picture(request: HttpRequest, token: str, symbol: str) -> HttpResponse:
    """Once the table has seen that symbol, on a card or in a lock's progress."""
    game = sitting_for(token).game
    case = game.case
    seen = {name for card in case.cards if game.may_read(card.number) for name in card.symbols}
    leads = (lead for group in lead_groups(case, game.state) for lead in group.leads)
    seen |= {wanted.symbol for lead in leads for wanted in lead.progress}
    for one in case.symbols:
        if one.name in seen and (file := game.deck.pictures.get(one.image)) and symbol_key(file) == symbol:
            return picture_response(request, file)
    raise Http404


@require_safe
def search(request: HttpRequest, token: str) -> HttpResponse:
    sitting = sitting_for(token)
    words, kind = request.GET.get("q", "")[:200].strip(), request.GET.get("kind", "")
    return reply(
        request,
        sitting,
        {"found": cards.search(sitting.game, words, kind) if words or kind else {}},
        tab="cards",
    )


@require_safe
def envelope(request: HttpRequest, token: str) -> HttpResponse:
    sitting = sitting_for(token, table_only=True)
    return reply(request, sitting, {"reader": ending.envelope(sitting.game)})


@require_safe
@never_cache
def room_qr(request: HttpRequest, token: str, code: str) -> HttpResponse:
    if code != open_code(sitting_for(token, table_only=True).game):
        raise Http404
    return qr_response(public_address(request, reverse("play:join", args=[code])))
