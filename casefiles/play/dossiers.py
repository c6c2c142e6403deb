"""What the table writes about its suspects. Like notes, these are not moves."""

import secrets

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from casefiles.frame.limits import MAX_ADDED_PEOPLE, MAX_JOTTING_LENGTH
from casefiles.play.changes import Change
from casefiles.play.models import Dossier
from casefiles.play.notices import Declined
from casefiles.play.snapshot import DossierView, Snapshot
from casefiles.play.suspects import Suspect, added_people, find_suspect, may_add_people, suspects_of

TOPICS = {"motive": gettext_lazy("Motive"), "means": gettext_lazy("Means"), "alibi": gettext_lazy("Alibi")}
STAMPS = {"cleared": gettext_lazy("Cleared"), "prime": gettext_lazy("Prime suspect")}


def dossier_on(game: Snapshot, key: str) -> DossierView:
    return next((one for one in game.dossiers if one.key == key), DossierView(key))


def merged(seen: str, typed: str, saved: str) -> str:
    """`saved`, with the lines that turned `seen` into `typed`. Two versions of one line are both kept."""
    if saved == seen:
        return typed
    before, mine, lines = seen.splitlines(), typed.splitlines(), saved.splitlines()
    replaced = [line for line in before if line not in mine]
    kept = [line for line in lines if line not in replaced]
    new = [line for line in mine if line not in before and line not in kept]
    place = next((index for index, line in enumerate(lines) if line in replaced), len(kept))
    return "\n".join([*kept[:place], *new, *kept[place:]]).strip()


def jot(change: Change, key: str, topic: str, typed: str, seen: str) -> None:
    _on_the_list(change.now, key)
    saved = getattr(dossier_on(change.now, key), topic)
    text = typed if len(typed) > MAX_JOTTING_LENGTH else merged(seen, typed, saved)
    if len(text) > MAX_JOTTING_LENGTH:
        message = _("A motive, means or alibi can be %(limit)s characters long at most.")
        raise Declined(message % {"limit": MAX_JOTTING_LENGTH})
    if text != saved:
        _write(change, key, **{topic: text})


def stamp(change: Change, key: str, word: str) -> None:
    """An empty `word` takes the stamp off."""
    _on_the_list(change.now, key)
    _write(change, key, stamp=word)


def add_person(change: Change, name: str) -> None:
    game = change.now
    if not may_add_people(game):
        raise Declined(_("In this case, people join the list as you meet them."))
    if len(added_people(game)) >= MAX_ADDED_PEOPLE:
        message = _("The list is full at %(limit)s people. Remove one first.")
        raise Declined(message % {"limit": MAX_ADDED_PEOPLE})
    key = secrets.token_hex(8)
    _require_free(game, name, key)
    _write(change, key, name=name)


def rename_person(change: Change, key: str, name: str) -> None:
    _require_added(change.now, key)
    _require_free(change.now, name, key)
    _write(change, key, name=name)


def remove_person(change: Change, key: str) -> None:
    _require_added(change.now, key)
    Dossier.objects.filter(game=change.now.id, key=key).delete()


def _write(change: Change, key: str, **values: str) -> None:
    Dossier.objects.update_or_create(game_id=change.now.id, key=key, defaults=values)


def _on_the_list(game: Snapshot, key: str) -> Suspect:
    """Somebody not yet met gets the same answer as somebody who does not exist."""
    who = find_suspect(game, key)
    if who is None:
        raise Declined(_("That person is not on your list."))
    return who


def _require_added(game: Snapshot, key: str) -> None:
    if not _on_the_list(game, key).is_added:
        raise Declined(_("Only somebody whom you added can be renamed or removed."))


def _require_free(game: Snapshot, name: str, key: str) -> None:
    if any(one.name.casefold() == name.casefold() and one.key != key for one in suspects_of(game)):
        raise Declined(_("%(name)s is on the list already.") % {"name": name})
