"""Scorpion solitaire: the rules, deals, notation, an exact solver, hints and reviews.

>>> import scorpion_solitaire as scorpion
>>> game = scorpion.Game.deal(3)
>>> game.play_moves(scorpion.solve(game).moves)
>>> print(game.status)
won

Columns are numbered from 1, and rules that are not given are `scorpion`. A search releases the GIL.
`max_nodes` and `max_memory` (in bytes) limit each of its solver's runs, and 0 means the default.
Ctrl-C stops a search on the main thread. On any, so does the function `cancel` by returning true.
"""

import typing as _typing

from . import _native
from ._enums import Blame as Blame
from ._enums import BuildRule as BuildRule
from ._enums import CautionKind as CautionKind
from ._enums import Color as Color
from ._enums import ErrorCode as ErrorCode
from ._enums import Grade as Grade
from ._enums import Interruption as Interruption
from ._enums import Mark as Mark
from ._enums import Rank as Rank
from ._enums import ReasonKind as ReasonKind
from ._enums import ReviewKind as ReviewKind
from ._enums import Standing as Standing
from ._enums import Status as Status
from ._enums import Suit as Suit
from ._enums import Verdict as Verdict
from ._enums import WaitKind as WaitKind
from ._errors import IllegalMoveError as IllegalMoveError
from ._errors import InputError as InputError
from ._errors import NotationWarning as NotationWarning
from ._errors import ParseError as ParseError
from ._errors import ScorpionError as ScorpionError
from ._errors import SearchError as SearchError
from ._errors import ShowError as ShowError
from ._events import Cleared as Cleared
from ._events import Dealt as Dealt
from ._events import Event as Event
from ._events import Moved as Moved
from ._events import Restored as Restored
from ._events import TurnedDown as TurnedDown
from ._events import TurnedUp as TurnedUp
from ._events import Undealt as Undealt
from ._faults import Choice as Choice
from ._faults import Face as Face
from ._faults import Fault as Fault
from ._native import Card as Card
from ._native import DealId as DealId
from ._native import FollowedGame as FollowedGame
from ._native import Game as Game
from ._native import Knowledge as Knowledge
from ._native import Move as Move
from ._native import Position as Position
from ._native import Rules as Rules
from ._native import Tally as Tally
from ._native import View as View
from ._native import caution as caution
from ._native import cautions as cautions
from ._native import daily as daily
from ._native import fair_review as fair_review
from ._native import find_moves as find_moves
from ._native import finish as finish
from ._native import grade as grade
from ._native import hint as hint
from ._native import is_rare as is_rare
from ._native import knot as knot
from ._native import mark_move as mark_move
from ._native import marks as marks
from ._native import next_winnable as next_winnable
from ._native import pick as pick
from ._native import rank_moves as rank_moves
from ._native import review as review
from ._native import shortest as shortest
from ._native import solve as solve
from ._native import survey as survey
from ._native import survey_each as survey_each
from ._native import verdict as verdict
from ._native import why_lost as why_lost
from ._values import Caution as Caution
from ._values import Column as Column
from ._values import FairReview as FairReview
from ._values import ForgivingMove as ForgivingMove
from ._values import FoundMove as FoundMove
from ._values import Hint as Hint
from ._values import Knot as Knot
from ._values import Location as Location
from ._values import MarkedMove as MarkedMove
from ._values import RatedHint as RatedHint
from ._values import Reason as Reason
from ._values import Review as Review
from ._values import Safety as Safety
from ._values import Share as Share
from ._values import ShortestLine as ShortestLine
from ._values import Solution as Solution
from ._values import SurveyRow as SurveyRow
from ._values import Wait as Wait

__version__: str = _native.VERSION

# A type checker cannot work this list out, and takes each `as` above for an export.
if not _typing.TYPE_CHECKING:
    __all__ = sorted(name for name in globals() if not name.startswith("_"))

    # Pickles and tracebacks then name the package, and none of its private modules.
    for _name in __all__:
        if globals()[_name].__module__ != __name__:
            globals()[_name].__module__ = __name__
    del _name
