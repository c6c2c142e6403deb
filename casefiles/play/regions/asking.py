"""Above the leads: the box for asking, the words tried, and the way to a confrontation."""

from casefiles.play.forms.moves import AskForm
from casefiles.play.regions.leads import Hand
from casefiles.play.regions.parts import Region, part
from casefiles.play.snapshot import Snapshot
from casefiles.rules.visible import confrontable

WORDS_LISTED = 60


def region(game: Snapshot, hand: Hand) -> Region:
    case, state = game.case, game.state
    parts: Region = {}
    if state.finished:
        return parts
    if case.offers_asking:
        parts["ask"] = part("asking", form=AskForm)
    if state.asked:
        parts["asked"] = part("asked", words=state.asked[-WORDS_LISTED:]).one_off()
    if case.offers_confronting:
        parts["confront"] = part(
            "confronting/offer", anybody=bool(confrontable(case, state)), draws=hand.draws
        )
    return parts
