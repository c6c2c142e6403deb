"""Bringing a case file in as a draft, all or nothing."""

from dataclasses import replace
from itertools import chain, count
from typing import Any

from casefiles.cases.content import CaseRefused, Content
from casefiles.cases.editions import publish
from casefiles.cases.models import Case
from casefiles.cases.picture_store import read_picture, store_picture, stored_name
from casefiles.cases.transfer.proposals import Basis, Proposal
from casefiles.checker import faults
from casefiles.checker.report import check_case, check_reading
from casefiles.formats.archive import comparable
from casefiles.formats.bundle import Bundle, PictureSource, Spares, no_pictures
from casefiles.formats.case_yaml import Reading
from casefiles.formats.problems import Problem
from casefiles.rules import case as rules


class SlugTaken(CaseRefused):
    def __init__(self, draft: Case) -> None:
        message = f"The slug '{draft.slug}' belongs to another author's case."
        super().__init__([Problem("error", "duplicate", message, "Give this one another slug.")])
        self.draft = draft


def may_replace(draft: Case, user: Any) -> bool:
    """`user` is None on the command line. Being allowed to edit every case is no leave to overwrite one."""
    if user is None:
        return draft.owner_id is None
    if not user.has_perm("cases.change_case"):
        return False
    if draft.owner_id == user.pk or draft.editors.filter(pk=user.pk).exists():
        return True
    return draft.owner_id is None and user.has_perm("cases.edit_all_cases")


def stored_pictures(draft: Case) -> PictureSource:
    files = dict(draft.pictures.values_list("name", "file"))
    alike = {comparable(name): file for name, file in files.items()}

    def read(name: str) -> bytes | None:
        file = files.get(name) or alike.get(comparable(name))
        try:
            return read_picture(file) if file else None
        except FileNotFoundError:
            return None

    return read


def own_pictures(user: Any) -> Spares:
    """Lets a YAML export, which carries no pictures, come back in to the draft that has them."""

    def spares(slug: str) -> PictureSource:
        draft = Case.objects.filter(slug=slug).first()
        return stored_pictures(draft) if draft and may_replace(draft, user) else no_pictures

    return spares


def accept_bundle(bundle: Bundle, complete: bool) -> Content:
    """Raises CaseRefused for errors; unless `complete`, only for those that a draft cannot hold."""
    case = _accepted(bundle.reading, complete)
    return Content(case, {name: store_picture(picture) for name, picture in bundle.pictures.items()})


def _accepted(reading: Reading, complete: bool) -> rules.Case:
    errors = check_reading(reading, time_limit=None).errors
    if reading.case is None or reading.problems or not _fits_rows(reading.case) or (complete and errors):
        raise CaseRefused(errors)
    return reading.case


def _fits_rows(case: rules.Case) -> bool:
    """Whatever a draft can be in the admin must come back in from its export."""
    # A symbol is a name and not a row, so a lock can wait for one that no card shows yet.
    cards = tuple(
        replace(card, unlock=card.unlock and replace(card.unlock, symbols=())) for card in case.cards
    )
    if any(faults.duplicates(case)) or any(faults.missing_targets(replace(case, cards=cards))):
        return False
    # Rows keep thresholds sorted, which would hide that a file had them out of order.
    limits = [float("inf") if one.up_to is None else one.up_to for one in case.thresholds]
    return limits == sorted(limits)


def propose_bundle(bundle: Bundle, complete: bool = False, user: Any = None, slug: str = "") -> Proposal:
    """For the draft with the bundle's slug, or with `slug`. A new one belongs to `user`."""
    slug = slug or (bundle.reading.case.slug if bundle.reading.case else "")
    draft = draft_to_write(slug, user)
    case = replace(_accepted(bundle.reading, complete), slug=slug)
    files: dict[str, str] = {}
    notes: list[str] = []
    for name, picture in bundle.pictures.items():
        files[name] = stored_name(picture.content_name)
        notes += [f"The picture {name}: {note}." for note in picture.notes]
    return Proposal(Basis.of(draft), case, files, bundle.pictures, tuple(notes))


def import_bundle(bundle: Bundle, and_publish: bool = False, user: Any = None, slug: str = "") -> Case:
    """Create or replace a draft. One that is replaced leaves a snapshot."""
    proposal = propose_bundle(bundle, and_publish, user, slug)
    report = check_case(proposal.case) if and_publish else None
    if report and not report.ok:
        raise CaseRefused(report.errors)
    proposal.carry_out()
    if and_publish:
        publish(proposal.basis.draft, report=report)
    return proposal.basis.draft


def draft_to_write(slug: str, user: Any) -> Case:
    draft = Case.objects.filter(slug=slug).first()
    if draft and not may_replace(draft, user):
        raise SlugTaken(draft)
    return draft or Case(owner=user)


def free_slug(slug: str) -> str:
    """This one, or else with a number after it."""
    taken = set(Case.objects.filter(slug__startswith=slug[:90]).values_list("slug", flat=True))
    return next(one for one in chain([slug], (f"{slug[:90]}-{n}" for n in count(2))) if one not in taken)
