"""The set pieces: the opening spread, the companion's card, the Denouement and the ending."""

from collections.abc import Mapping, Sequence

from ..cards import Action, Slot, Tarot
from ..chance import Die
from ..content import CARDS, HOUSE, TEACHERS
from ..events import Event, Exchange
from ..hexes import Area
from ..state import MOVES_PER_DAY, Closed, State
from .talking import score
from .words import counted, listed, named, rolled, the_thing, thing, trust_words


def case_title(victim: Tarot, crime: Tarot) -> str:
    return f"{CARDS[crime].crime}: {CARDS[victim].victim}"


def opening(state: State) -> list[Event]:
    victim, crime, teacher = CARDS[state.victim], CARDS[state.crime], TEACHERS[state.teacher]
    deadline = ("tonight", "tomorrow night", "on the third night")[state.days - 1]
    return [
        Event(
            "opening",
            f"{HOUSE} is a school for detectives, and its rooms never wake up where they went to sleep. "
            "This morning nobody is talking about that. At last there has been a real crime.",
            title="The opening spread",
        ),
        Event("opening", victim.as_victim, f"The victim is {victim.name}.", cards=(state.victim,)),
        Event(
            "opening",
            crime.as_crime.format(victim=victim.victim),
            f"The crime is {crime.name}.",
            cards=(state.crime,),
        ),
        Event(
            "opening",
            f"{teacher.name}, who teaches {teacher.subject}, gives the case to you. {teacher.briefing} "
            f"Your Denouement is due by eight {deadline}.",
        ),
        _companion(state, "You will not be alone."),
    ]


def new_day(state: State) -> Event:
    lead = f"Day {state.day}. The house has shuffled itself in the night, and everyone has new secrets."
    return _companion(state, lead, title="A new morning")


def _companion(state: State, lead: str, title: str = "") -> Event:
    friend = CARDS[state.companion]
    text = f"{lead} {friend.house}, {friend.role}, has offered to help today. {friend.detail}"
    return Event("opening", text, f"Your companion is {friend.name}.", title, cards=(state.companion,))


def crime_scene(state: State, die: Die) -> Event:
    area = state.here.area
    where = f"{'in' if area is Area.GROUNDS else 'on'} the {area.label.lower()}"
    reason = f"{rolled([die])} for the area of the crime scene."
    return Event("scene", f"The trail begins {where}.", reason, dice=(die,))


def offer(state: State, card: Tarot) -> Event:
    who = thing(state.companion)
    text = (
        f"Over the last of the toast, {who} cuts a tarot deck and slides you one card, sideways.",
        f"The luncheon gong is sounding when {who} catches your sleeve and holds out another card.",
        f"The lamps are being lit. {who} is waiting in the shadows with one last card.",
    )[state.round - 1]
    return Event(
        "offer", text, f"Round {state.round} opens with {named(card)}.", "The companion’s card", cards=(card,)
    )


def upright(state: State, card: Tarot, cost: Action | None) -> Event:
    price = f"It costs {named(cost)}." if cost else "It will cost the next action card that you earn."
    return Event(
        "reading",
        f"You read {named(card)} upright, and take {thing(state.companion)} into your confidence. "
        f"‘{CARDS[card].upright}’",
        f"You now have {trust_words(state.trust)}. {price}",
    )


def inverted(state: State, card: Tarot, gained: Sequence[Action]) -> Event:
    prize = f"You gain {named(gained[0])}." if gained else "Your pack has no card of that suit to give."
    return Event(
        "reading",
        f"You read {named(card)} inverted, and keep your thoughts from {thing(state.companion)}. "
        f"‘{CARDS[card].inverted}’",
        f"You now have {trust_words(state.trust)}. {prize}",
        actions=tuple(gained),
    )


def dusk(state: State) -> Event:
    cause, reason = "The clock strikes eight.", f"All {MOVES_PER_DAY} moves are spent."
    if state.moves < MOVES_PER_DAY:
        cause, reason = "The house has nothing more to show you.", "The primary deck is exhausted."
    teacher = TEACHERS[state.teacher].name
    text = f"{cause} On the bench outside {teacher}’s study, you put your notes in order."
    return Event("dusk", text, reason, title="The day’s end")


def speech(victim: Tarot, slots: Mapping[Slot, Tarot]) -> list[str]:
    """A complete Denouement as it is spoken: one paragraph for each slot."""
    culprit = CARDS[slots[Slot.PERPETRATOR]]
    motive, method, feasibility, drama = (
        CARDS[slots[slot]].argument.format(who=culprit.house) for slot in tuple(Slot)[1:]
    )
    return [
        f"We all know what happened to {CARDS[victim].victim}. The person who did it is in this room, "
        f"and it is {culprit.house}, {culprit.role}.",
        f"Why? Consider {the_thing(slots[Slot.MOTIVE])}. {motive}",
        f"How? {method}",
        f"Impossible, you say? {feasibility}",
        drama,
    ]


def denouement(state: State) -> list[Event]:
    spoken = [
        Event(
            "speech", f"‘{words}’", f"{slot.title()}: {named(state.slots[slot])}.", cards=(state.slots[slot],)
        )
        for slot, words in zip(Slot, speech(state.victim, state.slots), strict=True)
    ]
    gathering = "The whole household has been sent for. You wait until the last chair stops creaking."
    return [
        Event("denouement", gathering, title="The Denouement"),
        *spoken,
        Event(
            "challenge", TEACHERS[state.teacher].challenge, "You must win all three exchanges of a debate."
        ),
    ]


def unfinished(state: State) -> Event:
    empty = [slot.title() for slot in Slot if slot not in state.slots]
    reason = "The four clues do not share a number"
    if empty:
        reason = f"{listed(empty)} {'is' if len(empty) == 1 else 'are'} empty"
    held = [the_thing(state.slots[slot]) for slot in Slot if slot in state.slots]
    notes = (
        f"You have {listed(held)}, but they will not make one story." if held else "Your notebook is bare."
    )
    text = f"{notes} {TEACHERS[state.teacher].dismissal}"
    return Event("unfinished", text, f"{reason}, so there is no debate.", success=False)


def defence(state: State, exchanges: tuple[Exchange, ...], won: bool) -> Event:
    teacher = TEACHERS[state.teacher]
    text = "Three objections come, and you have an answer for each." if won else teacher.rebuke
    reason = f"{score(exchanges)}. The Teacher yields only to all three."
    return Event("defence", text, reason, exchanges=exchanges, success=won)


def ending(state: State, closed: Closed) -> Event:
    victim = CARDS[state.victim].victim
    if closed.outcome == "solved":
        culprit = state.slots[Slot.PERPETRATOR]
        text = f"{CARDS[culprit].confession} {TEACHERS[state.teacher].praise}"
        reason = f"Solved in {counted(state.day, 'day')}."
        return Event("ending", text, reason, title="Case solved", cards=(culprit,), success=True)
    text = f"The affair of {victim} is tied in black tape and carried up to the Cold Archive."
    if closed.outcome == "outargued":
        text += f" On the stairs, {thing(state.slots[Slot.PERPETRATOR])} wishes you a very good night."
    text += " Somewhere behind you the rooms are already moving, and tomorrow there will be another crime."
    return Event("ending", text, "No days remain.", title="Case unsolved", success=False)
