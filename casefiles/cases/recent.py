"""What has lately been worked out from a draft, since a large case is slow to read and to show."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

from casefiles.cases.content import Content
from casefiles.cases.draft_reader import read_draft, revision
from casefiles.cases.models import Case

Made = TypeVar("Made")


class Recent(Generic[Made]):
    """Each value is made once, however many requests ask for it at the same moment."""

    def __init__(self, most: int) -> None:
        self._values: LRUCache[Hashable, Made] = LRUCache(most)
        self._making = Lock()

    def get(self, key: Hashable, make: Callable[[], Made]) -> Made:
        with self._making:
            if key not in self._values:
                self._values[key] = make()
            return self._values[key]


class _SavedMeanwhile(Exception):
    pass


_contents: Recent[Content] = Recent(2)


def current_content(draft: Case) -> Content:
    """As `read_draft`, but read again only when the draft has changed."""
    seen = revision(draft)

    def read() -> Content:
        content = read_draft(Case.objects.get(pk=draft.pk))
        if revision(draft) != seen:
            raise _SavedMeanwhile
        return content

    try:
        return _contents.get(seen, read)
    except _SavedMeanwhile:
        return current_content(draft)
