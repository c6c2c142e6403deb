from casefiles.play.models.events import Event
from casefiles.play.models.games import Game, Move, Note, Pin, Seat, Tally, Visit
from casefiles.play.models.results import Miss, Result

__all__ = ["Event", "Game", "Miss", "Move", "Note", "Pin", "Result", "Seat", "Tally", "Visit"]
