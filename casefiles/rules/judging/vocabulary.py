"""The small words that give an answer its shape, in English, French and German."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cache

from casefiles.rules.words import Word, fold, split_words


class Role(Enum):
    NEGATION = auto()
    # A negation of what follows it alone.
    EXCLUSION = auto()
    HEDGE = auto()
    OR = auto()
    AND = auto()
    BUT = auto()
    # Opens a clause that explains what came before.
    REASON = auto()
    # Opens any other clause.
    CONNECTIVE = auto()
    ARTICLE = auto()
    TITLE = auto()
    PERSON = auto()
    AUXILIARY = auto()
    OF = auto()
    RELATION = auto()
    # "So that he would not find out" denies nothing.
    DISCOVERY = auto()
    # Names nothing by itself.
    EMPTY = auto()


_ENGLISH = {
    Role.NEGATION: "not no nope never neither nor none nobody nothing except innocent framed cleared wrong "
    "other_than apart_from anyone_but anybody_but anything_but anywhere_but everyone_but everybody_but "
    "all_but red_herring ruled_out",
    Role.EXCLUSION: "without rather_than instead_of",
    Role.HEDGE: "maybe perhaps possibly probably unless unsure dunno either could_be could_have may_be "
    "may_have might",
    Role.OR: "or /",
    Role.AND: "and plus & + as_well_as along_with together_with helped_by",
    Role.BUT: "but however although though",
    Role.REASON: "because cos coz since who whom whose",
    Role.CONNECTIVE: "so which that when while whilst after before until where then otherwise as if",
    Role.ARTICLE: "the a an his her their its",
    Role.TITLE: "mr mrs miss ms dr doctor sir lady lord prof professor captain colonel hon st",
    Role.PERSON: "he she they him them we i",
    Role.AUXILIARY: "is was are were be been being has had have do does did would will can could it",
    Role.OF: "of",
    Role.RELATION: "sister brother wife husband son daughter mother father twin cousin niece nephew aunt "
    "uncle friend lover maid servant assistant student pupil landlady accomplice",
    Role.DISCOVERY: "find_out discover notice realise realize learn see reveal expose would_know",
    Role.EMPTY: "to in on at by for from with about around also too both together this there here what "
    "think thought believe know sure idea say guess really actually all guilty killer murderer culprit done "
    "kill killed way or_so or_something or_thereabouts or_other more_or_less give_or_take no_doubt "
    "without_doubt without_a_doubt none_other_than",
}
_FRENCH = {
    Role.NEGATION: "pas non ni jamais sauf rien aucun aucune innocent innocente",
    Role.EXCLUSION: "sans plutôt_que plutôt_qu au_lieu",
    Role.HEDGE: "peut_être pourrait_être probablement possiblement sans_doute à_moins",
    Role.OR: "ou soit_le soit_la /",
    Role.AND: "et & + ainsi_que ainsi_qu",
    Role.BUT: "mais pourtant",
    Role.REASON: "car parce puisque qui dont",
    Role.CONNECTIVE: "que qu quand lorsque donc alors afin puis après avant sinon où",
    Role.ARTICLE: "le la les l un une son sa ses leur leurs",
    Role.TITLE: "m mme mlle monsieur madame mademoiselle dr docteur mr miss",
    Role.PERSON: "il elle ils elles lui on nous je j",
    Role.AUXILIARY: "est était sont étaient être soit a avait ont avaient été fait faire fasse faisait ne n "
    "se s",
    Role.OF: "de du d des",
    Role.RELATION: "sœur frère femme épouse mari fils fille mère père neveu nièce tante oncle ami amie",
    Role.DISCOVERY: "découvre découvrir apprenne remarque révèle",
    Role.EMPTY: "c ce ça cela en y au aux par pour avec dans sur vers aussi ensemble pense pensons crois "
    "sais sûr coupable tué tout sans_aucun_doute ou_presque",
}
_GERMAN = {
    Role.NEGATION: "nicht nichts nein kein keine keiner keinen keinem keines nie niemals niemand weder "
    "außer unschuldig",
    Role.EXCLUSION: "ohne statt anstatt",
    Role.HEDGE: "entweder vielleicht eventuell evtl wahrscheinlich vermutlich möglicherweise könnte",
    Role.OR: "oder /",
    Role.AND: "und sowie & + zusammen_mit",
    Role.BUT: "aber sondern jedoch obwohl",
    Role.REASON: "weil denn",
    Role.CONNECTIVE: "dass damit als wenn während nachdem bevor sonst dann deshalb",
    Role.ARTICLE: "der die das den dem ein eine einem einer einen sein seine seinen seiner ihr ihre ihren "
    "ihrer",
    Role.TITLE: "herr fräulein dr doktor prof mr miss",
    Role.PERSON: "er sie ihn ihm wir ich",
    Role.AUXILIARY: "ist war sind waren hat hatte haben wird wurde werden es zu mehr",
    Role.OF: "des von vom",
    Role.RELATION: "schwester bruder ehefrau ehemann frau mann sohn tochter mutter vater nichte neffe onkel "
    "tante freund freundin",
    Role.DISCOVERY: "entdeckt merkt bemerkt erfährt herausfindet",
    Role.EMPTY: "in im an am auf aus mit für um gegen auch beide zusammen glaube glauben denke weiß sicher "
    "ahnung schuldig täter täterin getan gewesen doch oder_so ohne_zweifel",
}
# Groups slip into their own language. These mean nothing else in the other two.
_ANYWHERE = {
    Role.NEGATION: "not pas nicht kein keine",
    Role.HEDGE: "maybe peut_être vielleicht",
    Role.OR: "ou oder",
}
_TABLES = {"en": _ENGLISH, "fr": _FRENCH, "de": _GERMAN}
# For a caller that does not say which of the three it is.
ANY_LANGUAGE = ""
LANGUAGES = frozenset({*_TABLES, ANY_LANGUAGE})
_LONGEST_ENTRY = 3


@cache
def _vocabulary(language: str) -> Mapping[tuple[str, ...], Role]:
    if language not in LANGUAGES:
        return {}
    tables = [_TABLES[language]] if language else _TABLES.values()
    entries = [
        (entry, role)
        for role in reversed(Role)
        for table in (*tables, _ANYWHERE)
        for entry in table.get(role, "").split()
    ]
    # People leave accents out, but "konnte" is a word of its own. In a clash, the first role wins.
    bare = [(fold(entry), role) for entry, role in entries if entry != "könnte"]
    return {tuple(word.typed for word in split_words(entry)): role for entry, role in bare + entries}


def roles_of(words: list[Word], language: str) -> list[Role | None]:
    """For each word; None where it names something. The last words of an entry such as "or so" are EMPTY."""
    vocabulary = _vocabulary(language)
    roles: list[Role | None] = []
    while len(roles) < len(words):
        for length in range(_LONGEST_ENTRY, 0, -1):
            run = words[len(roles) : len(roles) + length]
            if role := vocabulary.get(tuple(word.typed for word in run)):
                roles += [role, *[Role.EMPTY] * (len(run) - 1)]
                break
        else:
            roles.append(None)
    return roles
