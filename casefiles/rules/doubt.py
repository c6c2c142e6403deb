"""What makes an answer doubtful, in English, French and German. Words are listed without accents."""

from casefiles.rules.words import Word


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEGATIONS = _words(
    "not no never neither nor none nobody without except cannot isnt wasnt didnt doesnt dont cant couldnt "
    "wouldnt arent werent hasnt hadnt but rather instead innocent plutot statt anstatt ne pas non ni "
    "jamais sans sauf aucun aucune nicht nein kein keine keiner keinen keinem keines nie niemals niemand "
    "weder ohne ausser unschuldig"
)
HEDGES = _words(
    "or / either could may maybe perhaps possibly probably might unless unsure ou soit peut pourrait "
    "probablement possiblement konnte oder entweder vielleicht eventuell wahrscheinlich vermutlich "
    "moglicherweise"
)
CONJUNCTIONS = _words("and plus et und sowie & +")
FILLERS = _words(
    "the a an his her their its also then mr mrs miss ms dr doctor sir lady lord professor captain colonel "
    "le la les l un une son sa ses leur m mme mlle monsieur madame mademoiselle "
    "der die das den dem ein eine einem einer sein seine ihr ihre herr frau fraulein"
)
CONTRACTED = _words("it he she that there who what here let")
OF = _words("of de du d des von vom der")
RELATIONS = _words(
    "sister brother wife husband son daughter mother father twin cousin niece nephew aunt uncle friend lover "
    "maid servant assistant soeur frere femme epouse mari fils fille mere pere neveu tante oncle ami amie "
    "schwester bruder ehefrau ehemann frau mann sohn tochter mutter vater nichte neffe onkel freund freundin"
)


def is_negated(words: list[Word], named: set[int]) -> bool:
    """`named` holds the positions of words that belong to a listed phrase, which never count as doubt."""
    for position, word in enumerate(words):
        contraction = word.plain == "t" and word.attached and words[position - 1].plain.endswith("n")
        elision = word.plain == "n" and position + 1 < len(words) and words[position + 1].attached
        if position not in named and (word.plain in NEGATIONS or contraction or elision):
            return True
    return False


def is_doubtful(words: list[Word], accepted: dict[int, range]) -> bool:
    """`accepted` gives, for each word of an accepted phrase, the positions of that whole phrase."""

    def next_thing(position: int) -> int | None:
        rest = range(position + 1, len(words))
        return next((i for i in rest if i in accepted or words[i].plain not in FILLERS), None)

    def leads_elsewhere(position: int) -> bool:
        thing = next_thing(position)
        return thing is not None and thing not in accepted

    if is_negated(words, set(accepted)):
        return True
    clause_start = 0
    for position, word in enumerate(words):
        ends_phrase = position not in accepted or position == accepted[position][-1]
        if word.possessive and ends_phrase and word.plain not in CONTRACTED and leads_elsewhere(position):
            return True
        if position in accepted:
            continue
        if word.plain in HEDGES and word.typed != "où":
            return True
        if word.plain in CONJUNCTIONS:
            if leads_elsewhere(position) or accepted.keys().isdisjoint(range(clause_start, position)):
                return True
            clause_start = position
        if word.plain in RELATIONS:
            # "Fuchsias Schwester" and "the sister of Fuchsia" are possessives without an apostrophe.
            after_owner = position - 1 in accepted and words[position - 1].plain.endswith("s")
            before_of = position + 1 < len(words) and words[position + 1].plain in OF
            if after_owner or (before_of and next_thing(position + 1) in accepted):
                return True
    return False
