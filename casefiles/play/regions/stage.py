"""The tracker, and the stage: the card just drawn, a comparison, or the ending."""

from casefiles.cases.faces import COLOUR_NAMES, prose, seams
from casefiles.play import narration
from casefiles.play.naming import named_face
from casefiles.play.regions import confronting, ending, testers
from casefiles.play.regions.leads import Hand, lead_parts, leads_by_target
from casefiles.play.regions.parts import Part, Region, Regions, part
from casefiles.play.regions.sheets import question_texts
from casefiles.play.snapshot import Snapshot
from casefiles.play.suspects import added_people
from casefiles.rules import scoring
from casefiles.rules.case import INTRODUCTION, SOLUTION, PageKey
from casefiles.rules.leads import can_take
from casefiles.rules.visible import Lead, leads_on


def common(game: Snapshot) -> Regions:
    return {"tracker": {"count": _tracker(game)}, "news": _news(game), "signals": _signals(game)}


def _signals(game: Snapshot) -> Region:
    """A screen gets the event `table:<name>` when one of these appears or its value changes."""
    # Where a host breaks the seal, that too puts something on the stage.
    values = {"staged": game.screen.turn + game.solution_open}
    if game.state.finished:
        values["ended"] = game.solution_open
    return {f"signal-{name}": part("signal", name=name, value=value) for name, value in values.items()}


def worth_range(game: Snapshot, box: int) -> str:
    """What a right answer earns in that box; a range where questions have points of their own."""
    each = {scoring.worth(game.case, number, box) for number in scoring.question_numbers(game.case)}
    # A draft under play-test may have no question yet.
    each = each or {game.case.thresholds[box - 1].points}
    return f"{min(each)}–{max(each)}" if len(each) > 1 else str(min(each))


def _tracker(game: Snapshot) -> Part:
    case, state = game.case, game.state
    if state.finished:
        return ending.tracker(game)
    if game.relaxed:
        return part("tracker/relaxed", count=len(state.drawn))
    left = scoring.cards_left_in_box(case, state)
    if left is not None and 0 < (undrawn := scoring.cards_left(case, state)) < left:
        left = undrawn
    worth = worth_range(game, scoring.current_box(case, state))
    return part("tracker/playing", count=state.count, worth=worth, left=left, misses=bool(state.misses))


def _news(game: Snapshot) -> Region:
    """One line on what the stage shows, for screen readers and for phones that are looking elsewhere."""
    showing = game.screen.showing
    faces = tuple(game.deck.face(key) for key in showing if game.may_read(key))
    card = showing[0] if isinstance(showing[0], int) else None
    return {"headline": part("news", card=card, faces=faces, unlocked=bool(game.screen.unlocked))}


def page_part(game: Snapshot, hand: Hand, key: PageKey, rereading: bool = False) -> Part:
    leads = leads_on(game.case, game.state, key)
    page = part(
        "page",
        face=named_face(game, key),
        questions=question_texts(game) if key == INTRODUCTION else (),
        pinned=key in game.pins,
        hand=hand,
        rereading=rereading,
        takes_comments=game.is_trial,
        confronts=hand.draws and game.case.offers_confronting and game.deck.face(key).kind == "person",
    ).one_off(when=added_people(game))
    hotspots = lead_parts(game, hand, (lead for lead in leads if lead.at), "hotspot")
    scenes = ending.scene_parts(game, narration.scenes_told(game)[1:]) if key == SOLUTION else ()
    return page.holding(leads=lead_parts(game, hand, leads), hotspots=hotspots, scenes=scenes)


def region(game: Snapshot, hand: Hand) -> Region:
    if game.state.finished and not game.solution_open:
        return {"waiting": part("sealed")}
    if game.solution_open:
        return _ending(game, hand)
    return _showing(game, hand)


def _ending(game: Snapshot, hand: Hand) -> Region:
    """A page that a phone has sent since the last step comes first."""
    on_solution = game.screen.showing == (SOLUTION,)
    if not narration.is_over(game):
        shown = ending.present_step(game, hand) if on_solution else _showing(game, hand)
        return shown | ending.controls(game, hand)
    result, page = testers.request_for_answers(game) | ending.result(game, hand), _showing(game, hand)
    return result | page if on_solution else page | result


def _showing(game: Snapshot, hand: Hand) -> Region:
    region = {}
    if unlocked := _unlocked(game):
        region["unlocked"] = part("unlocked").holding(leads=lead_parts(game, hand, unlocked))
    match game.screen.showing:
        case (int(person),) if (card := game.screen.laid_before) is not None:
            scene = confronting.scene(game, card, person).holding(unlocked=region.values())
            region = {f"confrontation-{card}-{person}": scene}
        case (int(left), int(right)):
            region[f"pair-{left}-{right}"] = _pair(game, left, right)
        case (key,) if game.may_read(key) and _has_something_to_show(game, key):
            region[f"page-{key}"] = page_part(game, hand, key)
    return region


def _has_something_to_show(game: Snapshot, key: PageKey) -> bool:
    return game.mode.shows(game.case.pages[key]) or (key == SOLUTION and bool(game.case.scenes))


def _unlocked(game: Snapshot) -> list[Lead]:
    numbers = [number for number in game.screen.unlocked if can_take(game.case, game.state, number)]
    return [leads_by_target(game)[number] for number in numbers]


def _pair(game: Snapshot, left: int, right: int) -> Part:
    faces = (game.deck.face(left), game.deck.face(right))
    links = [link for link in game.case.links_between(left, right) if link.id in game.state.links]
    colours = [{stroke.colour for stroke in face.strokes} for face in faces]
    if not colours[0] & colours[1]:
        return part("spread", faces=faces)
    joins = tuple((COLOUR_NAMES[link.colour], prose(game.case, link.conclusion)) for link in links)
    return part(
        "pair",
        faces=faces,
        joins=joins,
        seams=seams(*faces),
        language=game.case.language,
    )
