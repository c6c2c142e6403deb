"""What an import would make of a draft, and making it so in a way that can be undone."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from django.db import transaction

from casefiles.cases.content import CaseRefused, Content
from casefiles.cases.draft_reader import read_draft, revision
from casefiles.cases.draft_writer import Rewrite
from casefiles.cases.editions import freeze
from casefiles.cases.models import Case, Edition
from casefiles.cases.picture_store import store_picture, stored_name
from casefiles.cases.stories import settle_story
from casefiles.formats.pictures import Picture
from casefiles.formats.problems import Problem
from casefiles.rules import case as rules


class EditedMeanwhile(CaseRefused):
    def __init__(self) -> None:
        message = "The case was edited while the file was being read."
        super().__init__([Problem("error", "invalid", message, "Try again.")])


@dataclass(frozen=True)
class Basis:
    """A draft as it was when a file was laid over it. One that is not saved yet has no content."""

    draft: Case
    content: Content | None = None
    revision: str = ""
    # Those that no page uses as well.
    pictures: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, draft: Case) -> "Basis":
        if draft.pk is None:
            return cls(draft)
        if not draft.story:
            # Else taking the snapshot would do it, and look like somebody's edit.
            settle_story(draft)
        seen = revision(draft)
        draft.refresh_from_db()
        return cls(draft, read_draft(draft), seen, dict(draft.pictures.values_list("name", "file")))


@dataclass(frozen=True)
class Proposal:
    basis: Basis
    case: rules.Case
    # The file that each picture which comes with it is, or will be, stored as.
    files: Mapping[str, str] = field(default_factory=dict)
    # Those that are still to be stored.
    arriving: Mapping[str, Picture] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    unlists: bool = False

    @property
    def content(self) -> Content:
        files = {**self.basis.pictures, **self.files}
        case = replace(
            self.case,
            cards=tuple(sorted(self.case.cards, key=lambda card: card.number)),
            documents=tuple(sorted(self.case.documents, key=lambda document: document.letter)),
        )
        return Content(case, {name: files[name] for name in case.picture_names if name in files})

    def carry_out(self) -> Edition | None:
        """Gives the snapshot that undoes it, if anything was changed. Only rows are written in the lock."""
        draft, before, after = self.basis.draft, self.basis.content, self.content
        wanted = set(after.pictures.values())
        for picture in self.arriving.values():
            if stored_name(picture.content_name) in wanted:
                store_picture(picture)
        if before == after and (draft.unlisted or not self.unlists):
            return None
        snapshot = freeze(replace(before, pictures=self.basis.pictures), draft) if before else None
        rewrite = Rewrite(draft, replace(after, pictures={**self.basis.pictures, **after.pictures}))
        with transaction.atomic():
            if before:
                draft.refresh_from_db(from_queryset=Case.objects.select_for_update())
                is_stale = revision(draft) != self.basis.revision
            else:
                is_stale = Case.objects.filter(slug=after.case.slug).exists()
            if is_stale:
                raise EditedMeanwhile
            draft.unlisted |= self.unlists
            rewrite.save()
        return snapshot
