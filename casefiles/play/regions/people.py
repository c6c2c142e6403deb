"""The players: their notes, their votes, the pause that waits for them, and the room."""

from django.conf import settings

from casefiles.play.deck import page_key
from casefiles.play.regions.cards import hand_of, leads_by_target
from casefiles.play.regions.parts import Region, Regions, part
from casefiles.play.regions.stage import worth_range
from casefiles.play.rooms import open_code
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.rules import scoring
from casefiles.rules.case import PageKey
from casefiles.rules.leads import can_take
from casefiles.rules.visible import Lead


def notes(game: Snapshot) -> Regions:
    def title(card: int | None) -> str:
        return game.deck.face(card).title if card is not None and game.may_read(card) else ""

    return {
        "notes": {f"note-{note.key}": part("note", note=note, title=title(note.card)) for note in game.notes}
    }


def regions(game: Snapshot, seat: SeatView) -> Regions:
    room = _room(game, seat)
    # Until the first draw, the way in shows beside the leads, where the group is looking.
    inviting = seat.is_table and settings.PUBLIC_URL and open_code(game) and not game.state.furthest
    invitation = {"come-in": room["joining"]} if inviting else {}
    return {"pause": _pause(game, seat), "votes": _votes(game, seat), "room": room, "invitation": invitation}


def _pause(game: Snapshot, seat: SeatView) -> Region:
    if game.screen.paused_on is None:
        return {}
    box = scoring.current_box(game.case, game.state)
    phones = [player for player in game.players if player.has_phone]
    pause = part(
        "pause",
        card=game.screen.paused_on,
        count=game.state.count,
        box=box,
        worth=worth_range(game, box),
        next_worth=worth_range(game, box + 1),
        has_phones=bool(phones),
        waiting_for=tuple(player.name for player in phones if player.ready_to_leave_box != box),
        ready=seat.ready_to_leave_box == box,
        hand=hand_of(game, seat),
    )
    return {"threshold": pause}


def _votes(game: Snapshot, seat: SeatView) -> Region:
    voters: dict[PageKey, list[str]] = {}
    for player in game.players:
        if player.vote and player.voted_at_count == game.state.count and not game.state.finished:
            voters.setdefault(page_key(player.vote), []).append(player.name)
    if not voters:
        return {}
    showing = leads_by_target(game)
    votes = tuple(
        (showing.get(key) or Lead("draw" if isinstance(key, int) else "open", key, "", "open"), tuple(names))
        for key, names in sorted(voters.items(), key=lambda item: -len(item[1]))
        if can_take(game.case, game.state, key)
    )
    return {"ballot": part("votes", votes=votes, hand=hand_of(game, seat))} if votes else {}


def _room(game: Snapshot, seat: SeatView) -> Region:
    players = tuple((player.id, player.name, player.has_phone) for player in game.players)
    region = {"players": part("players", players=players, is_table=seat.is_table, team=game.team)}
    if not seat.is_table:
        return region
    joining = part("joining", code=open_code(game), expires=game.room_expires_at, address=settings.PUBLIC_URL)
    options = part(
        "options", phones_draw=game.phones_draw, individual=game.individual, over=game.state.finished
    )
    return {"joining": joining, **region, "options": options}
