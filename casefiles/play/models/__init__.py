from casefiles.play.models.events import Event
from casefiles.play.models.games import Game, Move, Note, Pin, Seat, Tally, Visit
from casefiles.play.models.results import Miss, Result
from casefiles.play.models.suspects import Dossier

__all__ = ["Dossier", "Event", "Game", "Miss", "Move", "Note", "Pin", "Result", "Seat", "Tally", "Visit"]
