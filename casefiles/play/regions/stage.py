"""The tracker, and the stage: the card just drawn, a comparison, or the ending."""

from casefiles.cases.faces import COLOUR_NAMES, markdown, seams
from casefiles.play.regions.cards import Hand, leads_by_target
from casefiles.play.regions.parts import Part, Region, Regions, part
from casefiles.play.regions.sheets import question_texts, ranking
from casefiles.play.snapshot import Snapshot
from casefiles.rules import scoring
from casefiles.rules.case import INTRODUCTION, PageKey
from casefiles.rules.leads import can_take
from casefiles.rules.visible import Lead, leads_on


def regions(game: Snapshot, hand: Hand) -> Regions:
    return {"tracker": {"count": _tracker(game)}, "news": _news(game), "stage": _stage(game, hand)}


def worth_range(game: Snapshot, box: int) -> str:
    """What a right answer earns in that box; a range where questions have points of their own."""
    each = {scoring.worth(game.case, number, box) for number in scoring.question_numbers(game.case)}
    # A draft under play-test may have no question yet.
    each = each or {game.case.thresholds[box - 1].points}
    return f"{min(each)}–{max(each)}" if len(each) > 1 else str(min(each))


def _tracker(game: Snapshot) -> Part:
    case, state = game.case, game.state
    if game.relaxed or state.finished:
        scored = game.solution_open and not game.relaxed and not game.individual
        total = (scoring.total(case, state), scoring.max_score(case)) if scored else None
        return part("tracker", count=state.count, over=state.finished, total=total)
    box = scoring.current_box(case, state)
    return part(
        "tracker",
        count=state.count,
        worth=worth_range(game, box),
        left=scoring.cards_left_in_box(case, state),
    )


def _news(game: Snapshot) -> Region:
    """One line on what the stage shows, for screen readers and for phones that are looking elsewhere."""
    showing = game.screen.showing
    faces = tuple(game.deck.face(key) for key in showing if game.may_read(key))
    card = showing[0] if isinstance(showing[0], int) else None
    return {"headline": part("news", card=card, faces=faces, unlocked=bool(game.screen.unlocked))}


def page_part(game: Snapshot, hand: Hand, key: PageKey, rereading: bool = False) -> Part:
    return part(
        "page",
        face=game.deck.face(key),
        leads=leads_on(game.case, game.state, key),
        questions=question_texts(game) if key == INTRODUCTION else (),
        pinned=key in game.pins,
        hand=hand,
        rereading=rereading,
    )


def envelope_part(game: Snapshot) -> Part:
    case, state = game.case, game.state
    blank = sum(not state.response(None, number).text for number in scoring.question_numbers(case))
    writers = [player.name for player in game.players if game.individual]
    numbers = scoring.question_numbers(case)
    unfinished = tuple(name for name in writers if not all(state.response(name, one).text for one in numbers))
    left = scoring.cards_left(case, state)
    return part("envelope", left=left, blank=0 if writers else blank, unfinished=unfinished, boxed=case.boxed)


def _stage(game: Snapshot, hand: Hand) -> Region:
    showing = game.screen.showing
    if game.state.finished:
        return _ending(game, hand)
    region = {}
    if unlocked := _unlocked(game):
        region["unlocked"] = part("unlocked", leads=unlocked, hand=hand)
    match showing:
        case (int(left), int(right)):
            region[f"pair-{left}-{right}"] = _pair(game, left, right)
        case (key,) if has_something_to_read(game, key):
            region[f"page-{key}"] = page_part(game, hand, key)
    return region


def has_something_to_read(game: Snapshot, key: PageKey) -> bool:
    """A box's pages are on paper, unless its author typed some in."""
    case = game.case
    return game.may_read(key) and bool(not case.boxed or case.pages[key].text or case.pages[key].image)


def _unlocked(game: Snapshot) -> tuple[Lead, ...]:
    numbers = [number for number in game.screen.unlocked if can_take(game.case, game.state, number)]
    if not numbers:
        return ()
    showing = leads_by_target(game)
    return tuple(showing[number] for number in numbers)


def _pair(game: Snapshot, left: int, right: int) -> Part:
    faces = (game.deck.face(left), game.deck.face(right))
    links = [link for link in game.case.links_between(left, right) if link.id in game.state.links]
    colours = [{stroke.colour for stroke in face.strokes} for face in faces]
    joins = tuple((COLOUR_NAMES[link.colour], markdown(link.conclusion)) for link in links)
    return part(
        "pair",
        faces=faces,
        joins=joins,
        seams=seams(*faces),
        near_miss=bool(colours[0] & colours[1]),
        language=game.case.language,
    )


def _ending(game: Snapshot, hand: Hand) -> Region:
    if not game.solution_open:
        return {"waiting": part("sealed")}
    case, state = game.case, game.state
    # The solution, or a page that a phone has sent since. The result stays beneath either.
    key = game.screen.showing[0]
    region = {f"page-{key}": page_part(game, hand, key)} if has_something_to_read(game, key) else {}
    places = ranking(game)
    total = places[0].total if places else scoring.total(case, state) or 0
    responses = [response for sheet in state.sheets.values() for response in sheet.values()]
    region["result"] = part(
        "result",
        relaxed=game.relaxed,
        boxed=case.boxed,
        total=total,
        most=scoring.max_score(case),
        rating=markdown(scoring.rating(case, total)),
        language=case.language,
        count=state.count,
        left=scoring.cards_left(case, state),
        unsure=sum(response.verdict == "unsure" for response in responses),
        ranking=places,
    )
    return region
