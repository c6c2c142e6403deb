"""What an event puts on its tables: the waiting room, the clock, the host's message and the warning."""

from casefiles.play.regions.parts import Region, Regions, part
from casefiles.play.snapshot import Snapshot

# Nothing of the case is in these, so they are there before the start.
IN_THE_WAITING_ROOM = frozenset({"event", "invitation", "notes", "room", "signals", "tracker"})


def regions(game: Snapshot) -> Regions:
    briefing = game.briefing
    if briefing.archived:
        return {"event": {"set-aside": part("event/set_aside")}}
    region: Region = {}
    if briefing.message:
        region["host-message"] = part("event/message", message=briefing.message)
    if game.state.finished:
        return {"event": region}
    if briefing.collect_at:
        region["last-call"] = part("event/last_call", ends_at=briefing.collect_at)
    elif briefing.ends_at or briefing.seconds_left:
        region["event-clock"] = part("event/clock", clock=briefing)
    return {"event": region}


def stage(game: Snapshot) -> Regions:
    """What takes the stage's place while a table waits for its host."""
    briefing = game.briefing
    if briefing.waiting:
        return {
            "stage": {
                "waiting-room": part("event/waiting_room", event=briefing.name, team=game.team).one_off()
            }
        }
    if game.state.finished and game.sealed and briefing.host_marks:
        return {"stage": {"handed-in": part("event/handed_in", briefing=briefing)}}
    return {}


def held_back(game: Snapshot, regions: Regions) -> Regions:
    """Until the common start, no table gets to read anything."""
    if not game.briefing.waiting:
        return regions
    return {name: region if name in IN_THE_WAITING_ROOM else {} for name, region in regions.items()}


def own_held_back(game: Snapshot, own: Regions) -> Regions:
    """The same for what one screen asks to read. It can still be told things, and move to another device."""
    if not game.briefing.waiting:
        return own
    return {name: region if name == "notice" or "moving" in region else {} for name, region in own.items()}
