"""What an author can still choose on a preview."""

from collections import Counter
from collections.abc import Iterator
from hashlib import sha256

from django import forms
from django.http import QueryDict

from casefiles.cases.transfer.photos import Photo
from casefiles.cases.transfer.refusal import FilesRefused
from casefiles.formats.manuscript.leads import Stray
from casefiles.formats.manuscript.outline import section_under
from casefiles.formats.photo_names import page_named_by, proposed_pages
from casefiles.rules.case import Case, PageKey

NEAREST, NEW = "nearest", "new"


class MendsForm(forms.Form):
    """For each target that no page has: the page with the nearest title, or a new one."""

    layout = "transfer/mends.html"

    def __init__(self, strays: list[Stray], data: QueryDict | None) -> None:
        super().__init__(data)
        if hopeless := [str(stray) for stray in strays if not _ways(stray)]:
            raise FilesRefused(hopeless)
        self.strays: dict[str, list[Stray]] = {}
        for stray in strays:
            name = f"lead-{sha256(stray.lead.target.encode()).hexdigest()[:12]}"
            self.strays.setdefault(name, []).append(stray)
            ways = _ways(self.strays[name][0])
            self.fields[name] = forms.ChoiceField(
                choices=list(ways.items()), initial=next(iter(ways)), required=False, widget=forms.RadioSelect
            )

    def groups(self) -> Iterator[tuple[list[Stray], forms.BoundField]]:
        return ((strays, self[name]) for name, strays in self.strays.items())

    def chosen(self) -> dict[str, PageKey | None]:
        answers = self.cleaned_data if self.is_valid() else {}
        return {
            stray.lead.target: None if (answers.get(name) or self[name].initial) == NEW else stray.nearest
            for name, (stray, *_) in self.strays.items()
        }


def _ways(stray: Stray) -> dict[str, str]:
    """The likelier one first."""
    if stray.is_ambiguous or not stray.lead.target:
        return {}
    key = section_under(stray.lead.target).key
    can_be_added = not isinstance(key, str) or len(key) == 1
    new = {NEW: f"Add an empty page “{stray.lead.target}”, to write later"} if can_be_added else {}
    nearest = {} if stray.nearest is None else {NEAREST: f"Point it to “{stray.nearest_title}”"}
    return nearest | new if stray.is_close else new | nearest


class PagesForm(forms.Form):
    """The page for each photo."""

    layout = "transfer/pages.html"

    def __init__(self, photos: list[Photo], case: Case, data: QueryDict | None) -> None:
        super().__init__(data)
        self.photos = {f"page-{photo.key}": photo for photo in photos}
        self.proposed = dict(
            zip(self.photos, proposed_pages([one.name for one in photos], case), strict=True)
        )
        self.has_guesses = any(
            page_named_by(one.name) != self.proposed[name] for name, one in self.photos.items()
        )
        for name, photo in self.photos.items():
            self.fields[name] = forms.CharField(
                label=photo.name, initial=self.proposed[name], required=False, max_length=20
            )

    def tiles(self) -> Iterator[tuple[Photo, forms.BoundField]]:
        return ((photo, self[name]) for name, photo in self.photos.items())

    def clean(self) -> dict[str, PageKey]:
        typed = {name: text for name, text in self.cleaned_data.items() if text}
        pages = {name: page_named_by(f"{text}.jpg") for name, text in typed.items()}
        uses = Counter(pages.values())
        for name, page in pages.items():
            if page is None:
                self.add_error(name, "Type a number, a letter, cover, introduction or solution.")
            elif uses[page] > 1:
                self.add_error(name, "Another photo is for this page too.")
        if not typed:
            self.add_error(None, "No photo has a page.")
        return {name: page for name, page in pages.items() if page is not None}

    def chosen(self) -> dict[PageKey, str]:
        """The stored file for each page."""
        pages = self.cleaned_data if self.is_valid() else {} if self.is_bound else self.proposed
        return {page: self.photos[name].file for name, page in pages.items() if page is not None}
