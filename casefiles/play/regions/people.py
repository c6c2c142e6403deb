"""The players: their notes, the pause that waits for them, and the room."""

from django.conf import settings

from casefiles.play.forms.room import AddPlayerForm
from casefiles.play.regions.leads import hand_of
from casefiles.play.regions.parts import AnyRegion, Element, Listing, Part, Region, Regions, part, per_version
from casefiles.play.regions.stage import worth_range
from casefiles.play.snapshot import NoteView, SeatView, Snapshot
from casefiles.rules import scoring


def notes(game: Snapshot) -> AnyRegion:
    cards = {note.card for note in game.notes}
    titles = {card: game.deck.face(card).title for card in cards if card is not None and game.may_read(card)}
    return Listing(_note, titles, game.notes)


def _note(titles: dict[int, str], note: NoteView) -> Element:
    title = "" if note.card is None else titles.get(note.card, "")
    return Element(f"note-{note.key}", part("note", note=note, title=title).one_off())


def personal(game: Snapshot, seat: SeatView, room_code: str) -> Regions:
    """`room_code` is empty for a phone, and while the room is closed."""
    room = {"players": _players(game, seat.is_table)}
    if seat.is_table:
        joining = part("joining", code=room_code, expires=game.room_expires_at, address=settings.PUBLIC_URL)
        options = part(
            "options", phones_draw=game.phones_draw, individual=game.individual, over=game.state.finished
        )
        room = {
            "joining": joining.one_off(),
            **room,
            "add-player": part("add_player", form=AddPlayerForm),
            "options": options,
            "own-address": part("own_address", address=settings.PUBLIC_URL),
        }
    # Until the first draw, the way in shows beside the leads, where the group is looking.
    inviting = settings.PUBLIC_URL and room_code and not game.state.furthest
    return {
        "pause": _pause(game, seat),
        "room": room,
        "invitation": {"come-in": room["joining"]} if inviting else {},
    }


@per_version
def _players(game: Snapshot, is_table: bool) -> Part:
    players = tuple((player.id, player.name, player.has_phone, player.handed_over) for player in game.players)
    return part("players", players=players, is_table=is_table, team=game.team).one_off()


def _pause(game: Snapshot, seat: SeatView) -> Region:
    screen = game.screen
    if game.briefing.collect_at or not (screen.is_paused or screen.answering):
        return {}
    box = scoring.current_box(game.case, game.state)
    phones = [player for player in game.players if player.has_phone]
    waiting_for = tuple(player.name for player in phones if player.ready_to_leave_box != box)
    readiness = [part("readiness", waiting_for=waiting_for).one_off()] if phones else []
    if screen.answering and seat.is_table:
        return {"answering": part("answering").holding(readiness=readiness)} if phones else {}
    pause = part(
        "pause",
        card=screen.paused_on,
        confronting=screen.paused_confronting,
        count=game.state.count,
        box=box,
        worth=worth_range(game, box),
        next_worth=worth_range(game, box + 1),
        ready=seat.ready_to_leave_box == box,
        hand=hand_of(game, seat),
    )
    return {"threshold": pause.holding(readiness=readiness)}
