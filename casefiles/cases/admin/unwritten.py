"""The pages that leads have made, and that still wait for their words."""

from django.db.models import Model, QuerySet

from casefiles.cases.models import Card, Case, Document


def next_unwritten(draft: Case, after: Model) -> Card | Document | None:
    """Cards by number and then documents, going round from `after`. A picture alone counts as written."""
    cards = draft.cards.filter(text="", picture=None)
    documents = draft.documents.filter(text="", picture=None)
    turns: list[QuerySet[Card] | QuerySet[Document]]
    if isinstance(after, Card):
        turns = [cards.filter(number__gt=after.number), documents, cards.exclude(pk=after.pk)]
    elif isinstance(after, Document):
        turns = [documents.filter(letter__gt=after.letter), cards, documents.exclude(pk=after.pk)]
    else:
        turns = [cards, documents]
    return next(filter(None, (rows.first() for rows in turns)), None)
