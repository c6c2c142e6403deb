from casefiles.play.models.board import Board
from casefiles.play.models.events import Event, Rescue
from casefiles.play.models.games import Game, Move, Note, Pin, Seat, Tally, Visit
from casefiles.play.models.leagues import League, LeagueTeam
from casefiles.play.models.results import Miss, Result
from casefiles.play.models.suspects import Dossier
from casefiles.play.models.trials import Trial

__all__ = [
    "Board",
    "Dossier",
    "Event",
    "Game",
    "League",
    "LeagueTeam",
    "Miss",
    "Move",
    "Note",
    "Pin",
    "Rescue",
    "Result",
    "Seat",
    "Tally",
    "Trial",
    "Visit",
]
