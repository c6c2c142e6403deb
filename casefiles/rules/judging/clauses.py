"""An answer cut into clauses, so that a "not" in a reason does not deny the answer itself."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from casefiles.rules.judging.vocabulary import Role, roles_of
from casefiles.rules.words import Word

_PAUSE = re.compile(r"[,;:.!?()\[\]–—]|\s-|-\s")
_OPENERS = (Role.AND, Role.BUT, Role.REASON, Role.CONNECTIVE, Role.EXCLUSION)
NEGATIONS = (Role.NEGATION, Role.EXCLUSION)
DETERMINERS = (Role.ARTICLE, Role.TITLE)


@dataclass(frozen=True)
class Sentence:
    words: list[Word]
    # The positions of words that belong to a listed phrase. They play no other role.
    named: Collection[int]
    language: str

    @cached_property
    def roles(self) -> list[Role | None]:
        return [
            None if at in self.named else role for at, role in enumerate(roles_of(self.words, self.language))
        ]

    @cached_property
    def clauses(self) -> list[range]:
        starts = [at for at in range(len(self.words)) if at == 0 or self._opens_clause(at)]
        return [range(start, end) for start, end in zip(starts, [*starts[1:], len(self.words)], strict=False)]

    def _opens_clause(self, at: int) -> bool:
        gap = self.words[at].gap
        abbreviated = self.roles[at - 1] is Role.TITLE or len(self.words[at - 1].plain) == 1
        return self.roles[at] in _OPENERS or bool(
            _PAUSE.search(gap.removeprefix(".") if abbreviated else gap)
        )

    def has(self, clause: range, *roles: Role) -> bool:
        return any(self.roles[at] in roles for at in clause)

    def names_something(self, clause: range) -> bool:
        return any(at in self.named for at in clause)

    def unlisted(self, clause: range) -> list[int]:
        """The words that mean something, and are on no list."""
        return [at for at in clause if at not in self.named and self.roles[at] in (None, Role.RELATION)]

    def next_thing(self, position: int) -> int | None:
        rest = range(position + 1, len(self.words))
        return next((at for at in rest if self.roles[at] not in DETERMINERS), None)
