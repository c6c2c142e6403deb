"""A story: what a case shares with its translations, such as its place on the shelf and its scores."""

import secrets

from django.db.models import Q

from casefiles.cases.access import editable_cases
from casefiles.cases.models import Case, DeletedCase, Edition


def original_of(draft: Case) -> Case | None:
    return Case.objects.filter(own_story=draft.story).first() if draft.is_translation else None


def readable_original(draft: Case) -> Case | None:
    """The link outlasts a translator's leave to work on the original, but the sight of its draft does not."""
    original = original_of(draft)
    return original if original and _may_translate(draft, original) else None


def why_unlinked(draft: Case, slug: str) -> str:
    """What keeps `draft` from being a translation of the case with that slug; empty if nothing does."""
    original = Case.objects.filter(slug=slug).first()
    if original is None:
        return f"No case here has the short name “{slug}”."
    if original.pk == draft.pk or (draft.own_story and original.story == draft.own_story):
        return "A case cannot be a translation of itself, or of its own translation."
    if not _may_translate(draft, original):
        return f"“{slug}” is another author’s case. Ask them to make this case’s owner a co-author of it."
    return ""


def _may_translate(draft: Case, original: Case) -> bool:
    """A translator reads all of the original, and takes its place on the shelf in one language."""
    if original.bundled_files or original.owner_id == draft.owner_id:
        return True
    return draft.owner is not None and editable_cases(draft.owner).filter(pk=original.pk).exists()


def settle_story(draft: Case) -> None:
    """Bring the story of a saved draft in step with its `translation_of`, and its translations with it."""
    draft.own_story = draft.own_story or _new_story(draft)
    if not draft.translation_of:
        draft.story = draft.own_story
    elif not why_unlinked(draft, draft.translation_of):
        named = Case.objects.get(slug=draft.translation_of)
        if not named.story:
            named.own_story = named.story = _new_story(named)
            named.save(update_fields=["own_story", "story"])
        draft.story = named.story
    # A link that has been made outlasts the original's slug, and the original itself.
    draft.story = draft.story or draft.own_story
    if original := original_of(draft):
        draft.translation_of = original.slug
    names = {name: getattr(draft, name) for name in ("own_story", "story", "translation_of")}
    Case.objects.filter(pk=draft.pk).update(**names)
    translations = Case.objects.filter(story=draft.own_story).exclude(pk=draft.pk)
    translations.update(story=draft.story, translation_of=original.slug if original else draft.slug)


def _new_story(draft: Case) -> str:
    """The slug, unless another story began under it. A deleted case that comes back takes up its own."""
    if not draft.bundled_files and (former := _former_story(draft)):
        return former
    earlier = Edition.objects.filter(story=draft.slug, is_translation=False).exclude(case=draft)
    left_behind = Case.objects.filter(story=draft.slug).exclude(owner=draft.owner_id)
    is_unused = not (earlier.exists() or left_behind.exists())
    if (is_unused or draft.bundled_files) and not Case.objects.filter(own_story=draft.slug).exists():
        return draft.slug
    return f"{draft.slug[:90]}-{secrets.token_hex(4)}"


def _former_story(draft: Case) -> str | None:
    """That of its owner's deleted case with this slug and title. Administrators get ownerless ones too."""
    whose = Q(owner=draft.owner_id)
    if draft.owner and draft.owner.has_perm("cases.edit_all_cases"):
        whose |= Q(owner=None)
    titled = Edition.objects.filter(title=draft.title, is_translation=False).values("story")
    named = Q(slug=draft.slug) | Q(story=draft.slug)
    deleted = DeletedCase.objects.filter(whose, named, story__in=titled)
    free = deleted.exclude(story__in=Case.objects.values("own_story"))
    return free.order_by("pk").values_list("story", flat=True).last()
