"""From each kind of upload to what is offered to its author."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import IO, NamedTuple

from django.contrib.auth.models import User
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict

from casefiles.cases.importing import draft_to_write, free_slug, may_replace, own_pictures, propose_bundle
from casefiles.cases.models import Case
from casefiles.cases.transfer.changes import Change, changes_between, summary_of
from casefiles.cases.transfer.choices import MendsForm, PagesForm
from casefiles.cases.transfer.manuscripts import Overlay, slug_meant_by
from casefiles.cases.transfer.photos import clean_photos, propose_photos, sent_pictures
from casefiles.cases.transfer.proposals import Basis, Proposal
from casefiles.cases.transfer.sheets import plan_sheet
from casefiles.cases.transfer.uploads import Upload
from casefiles.formats.bundle import no_pictures, read_stream
from casefiles.formats.card_sheet import read_cells
from casefiles.formats.limits import MAX_TEXT_FILE_BYTES
from casefiles.formats.manuscript.forms import Form, form_of
from casefiles.formats.problems import FileError
from casefiles.formats.tray import Tray

CASE_SUFFIXES = (".yaml", ".yml", ".zip", "case")


class Sent(NamedTuple):
    upload: Upload
    user: User
    tray: Tray
    # What the author chose on the preview, once there has been one.
    choices: QueryDict | None


@dataclass
class Offer:
    proposal: Proposal
    # What to say once it is done.
    news: str
    # Whether it is shown first even if it replaces nothing.
    needs_a_look: bool
    # What the author may still choose.
    form: MendsForm | PagesForm | None = None
    may_be_separate: bool = False
    # In place of the count of changes.
    own_summary: str = ""
    # The sheet's row for each place.
    rows: dict[str, int] = field(default_factory=dict)

    @cached_property
    def changes(self) -> list[Change]:
        return changes_between(self.proposal.basis.content, self.proposal.content)

    @property
    def summary(self) -> str:
        return self.own_summary or summary_of(self.changes)

    @property
    def is_open(self) -> bool:
        """Whether there is anything to agree to."""
        return bool(self.changes or (self.form and self.form.fields))

    @property
    def overwritten(self) -> list[Change]:
        if isinstance(self.form, PagesForm):
            # All else that photos change, such as a box's size, is told before they are sent.
            return [change for change in self.changes if any(edit.before.file for edit in change.edits)]
        return [change for change in self.changes if change.overwrites]

    @property
    def fingerprint(self) -> str:
        """Of what the author agrees to lose."""
        return sha256(ascii(self.overwritten).encode()).hexdigest()[:16]


def offer_case(sent: Sent, draft: Case | None) -> Offer:
    slug, apart = sent.upload.options.get("slug", ""), "separate" in (sent.choices or ())
    with sent.upload.opened("file") as [file]:
        if form := form_of(file.name or "", _stream(file)):
            return _offer_manuscript(sent, form, file, draft, slug, apart)
        if draft:
            raise FileError("this is no manuscript; its name should end in .docx or .md")
        bundle = read_stream(_stream(file), spares=own_pictures(sent.user), tray=sent.tray)
    if bundle.reading.case is None and not (file.name or "").lower().endswith(CASE_SUFFIXES):
        raise FileError("this is no case; a manuscript's name should end in .docx or .md")
    if apart and bundle.reading.case:
        slug = free_slug(slug or bundle.reading.case.slug)
    proposal = propose_bundle(bundle, user=sent.user, slug=slug)
    return Offer(proposal, _imported(proposal), needs_a_look=False, may_be_separate=True)


def _offer_manuscript(
    sent: Sent, form: Form, file: UploadedFile, draft: Case | None, slug: str, apart: bool
) -> Offer:
    manuscript = form.read(_stream(file))
    if not (draft or slug):
        slug = slug_meant_by(manuscript.title, sent.user)
        # A writer has not chosen this address, so it is no fault of hers if somebody else has it.
        apart |= any(not may_replace(one, sent.user) for one in Case.objects.filter(slug=slug))
    slug = free_slug(slug) if apart and not draft else slug
    overlay = Overlay(manuscript, form, Basis.of(draft or draft_to_write(slug, sent.user)), slug)
    mends = MendsForm(overlay.strays, sent.choices)
    proposal = overlay.propose(no_pictures, sent.tray, mends.chosen())
    return Offer(proposal, _imported(proposal), needs_a_look=True, form=mends, may_be_separate=draft is None)


def _imported(proposal: Proposal) -> str:
    return f"Imported “{proposal.case.title}” as a draft."


def _stream(file: UploadedFile) -> IO[bytes]:
    assert file.file
    return file.file


def offer_sheet(sent: Sent, draft: Case | None) -> Offer:
    assert draft
    with sent.upload.opened("sheet") as [sheet], sent.upload.opened("pictures") as pictures:
        grid = read_cells(sheet.read(MAX_TEXT_FILE_BYTES + 1))
        plan = plan_sheet(draft, grid, sent_pictures(pictures), sent.tray)
    assert plan.proposal
    rows = {f"Card {change.card.number}": change.row for change in plan.changes}
    return Offer(plan.proposal, plan.summary, needs_a_look=True, own_summary=plan.summary, rows=rows)


def offer_photos(sent: Sent, draft: Case | None) -> Offer:
    assert draft
    with sent.upload.opened("photos") as files:
        photos, faults = clean_photos(files, sent.tray)
    basis = Basis.of(draft)
    assert basis.content
    pages = PagesForm(photos, basis.content.case, sent.choices)
    placed = pages.chosen()
    proposal = propose_photos(basis, placed, sent.user, unlist=not sent.upload.options.get("public"))
    notes = [
        *(f"Left out: {fault}." for fault in faults),
        *(f"The picture {photo.name}: {note}." for photo in photos for note in photo.notes),
    ]
    news = [f"Pictures placed: {len(placed)}."]
    if proposal.basis.draft.pk != draft.pk:
        news.append("They went into this copy of your own, and the box stays on the shelf.")
    if draft.deck is not None and proposal.case.deck is None:
        news.append("Add the leads to the introduction and the cards, and it can be played on screen.")
    if proposal.unlists or proposal.basis.draft.unlisted:
        news.append("The case is unlisted.")
    proposal = replace(proposal, arriving=sent.tray, notes=tuple(notes))
    summary = f"Pictures to place: {len(placed)}."
    return Offer(proposal, " ".join(news), bool(faults) or pages.has_guesses, pages, own_summary=summary)


OFFERS: dict[str, Callable[[Sent, Case | None], Offer]] = {
    "import_case": offer_case,
    "manuscript": offer_case,
    "card_sheet": offer_sheet,
    "photos": offer_photos,
}
