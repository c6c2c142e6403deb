"""A manuscript as a proposal for a draft: which draft it is for, and what becomes of its pictures."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from hashlib import sha256
from urllib.parse import unquote

from django.contrib.auth.models import User
from django.utils.text import slugify

from casefiles.cases import models
from casefiles.cases.importing import may_replace
from casefiles.cases.picture_store import stored_name
from casefiles.cases.transfer.pictured import name_for, with_pages
from casefiles.cases.transfer.proposals import Basis, Proposal
from casefiles.formats import limits
from casefiles.formats.bundle import PictureSource, find_picture
from casefiles.formats.manuscript.forms import Form
from casefiles.formats.manuscript.leads import Stray, comparable_title
from casefiles.formats.manuscript.merging import Merged, merge
from casefiles.formats.manuscript.outline import Illustration, Manuscript, one_line, scene_key
from casefiles.formats.pictures import Picture, clean_picture
from casefiles.formats.problems import FileError
from casefiles.formats.tray import Tray
from casefiles.rules.case import LATEST_FORMAT, Case, Page, PageKey
from casefiles.rules.stored import plain_path
from casefiles.rules.words import fold


def slug_for(title: str) -> str:
    """A title in another script gives nothing that an address may hold."""
    return slugify(fold(title))[:90].strip("-") or f"case-{sha256(title.encode()).hexdigest()[:8]}"


def slug_meant_by(title: str, user: User | None) -> str:
    """That of the case with this title, so that an export finds its way back. Else one made of the title."""
    wanted, made = comparable_title(title), slug_for(title)
    titled = [
        pk for pk, one in models.Case.objects.values_list("pk", "title") if comparable_title(one) == wanted
    ]
    drafts = list(models.Case.objects.filter(pk__in=titled).order_by("slug"))
    # On the command line, another author's case is found too, to say in whose name it can be replaced.
    drafts = [one for one in drafts if may_replace(one, user)] or ([] if user else drafts)
    slugs = [one.slug for one in drafts if one.title == title] or [one.slug for one in drafts]
    if len(slugs) > 1:
        advice = "upload it from the page of the one that you mean" if user else "choose one with --slug"
        raise FileError(f"several cases are called “{title}” ({', '.join(slugs)}); {advice}")
    return slugs[0] if slugs else made


class Overlay:
    """A manuscript laid over one draft."""

    def __init__(self, manuscript: Manuscript, form: Form, basis: Basis, slug: str) -> None:
        self.manuscript, self.basis = manuscript, basis
        self.case = basis.content.case if basis.content else Case(slug=slug, title="-", format=LATEST_FORMAT)
        self.exported = form.exported(self.case)

    @cached_property
    def unmended(self) -> Merged:
        return merge(self.manuscript, self.case, self.exported)

    @property
    def strays(self) -> list[Stray]:
        return self.unmended.strays

    def propose(
        self, beside: PictureSource, tray: Tray, mends: Mapping[str, PageKey | None] | None = None
    ) -> Proposal:
        merged = merge(self.manuscript, self.case, self.exported, mends) if mends else self.unmended
        pages: dict[PageKey, Page] = {
            **merged.case.pages,
            **{scene_key(number): one for number, one in enumerate(merged.case.scenes, 2)},
        }
        shown = {key: one.picture for key, one in merged.sections.items() if one.picture and key in pages}
        sources = {one.source: None for one in shown.values() if self._is_arriving(one.source, beside)}
        tray.fill({source: partial(self._cleaned, source, beside) for source in sources})
        files, notes = dict(self.basis.pictures), [*self.manuscript.notes, *merged.notes]
        for key, picture in shown.items():
            pages[key], remarks = self._illustrated(key, pages[key], picture, tray, files)
            notes += [f"The picture under “{merged.sections[key].heading}”: {one}." for one in remarks]
        return Proposal(self.basis, with_pages(merged.case, pages), files, tray, tuple(notes))

    def _is_arriving(self, source: str, beside: PictureSource) -> bool:
        """Whether there is a picture to read and clean, and not just the name of one that the draft has."""
        if source not in self.basis.pictures:
            return bool(source)
        with suppress(FileError):
            return beside(source) is not None
        return False

    def _cleaned(self, source: str, beside: PictureSource) -> Picture:
        if (content := self.manuscript.embedded.get(source)) is None:
            if "://" in source:
                raise FileError("it is on the web; save it beside the manuscript")
            return find_picture(source, beside, lambda name: beside(unquote(name)))
        digest = sha256(content).hexdigest()
        # One that went out with an export comes back as it is, though cleaning may have changed since.
        known = next((file for file in self.basis.pictures.values() if digest in file), None)
        return Picture(content, known.rpartition(".")[2]) if known else clean_picture(content)

    def _illustrated(
        self, key: PageKey, page: Page, picture: Illustration, tray: Tray, files: dict[str, str]
    ) -> tuple[Page, tuple[str, ...]]:
        source = picture.source
        if source in tray.faults:
            return page, (f"it is left out, since {tray.faults[source]}",)
        if not (source or page.image):
            return page, ("it only stands in for a drawing, which is not in this case",)
        name = source or page.image
        if source in tray:
            file = stored_name(tray.content_names[source])
            if files.get(page.image) == file:
                name = page.image
            elif source in self.manuscript.embedded or len(source) > limits.MAX_NAME:
                name = name_for(key, file, files)
            name = plain_path(name)
            files[name] = file
        is_same = files[name] == self.basis.pictures.get(page.image)
        keeps_alt = picture.alt == one_line(page.alt) or (is_same and not picture.alt)
        alt = page.alt if keeps_alt else picture.alt[: limits.MAX_TEXT]
        return replace(page, image=name, alt=alt), tray.notes.get(source, ())
