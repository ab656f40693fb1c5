"""Scorpion solitaire: the rules, deals, notation, an exact solver, hints and reviews.

>>> import scorpion_solitaire as scorpion
>>> game = scorpion.Game.deal(3)
>>> game.play_moves(scorpion.solve(game).moves)
>>> print(game.status)
won

Columns are numbered from 1, and rules that are not given are `scorpion`. A search releases the GIL.
`max_nodes` and `max_memory` (in bytes) limit each of its solver's runs, and `cancel` is a function
that stops it by returning true. Ctrl-C stops a search on the main thread; on another, use `cancel`.
"""

from . import _native
from ._enums import (
    Blame,
    BuildRule,
    CautionKind,
    Color,
    ErrorCode,
    Grade,
    Interruption,
    Mark,
    Rank,
    ReasonKind,
    ReviewKind,
    Status,
    Suit,
    Verdict,
    WaitKind,
)
from ._errors import (
    IllegalMoveError,
    InputError,
    NotationWarning,
    ParseError,
    ScorpionError,
    SearchError,
    ShowError,
)
from ._events import Cleared, Dealt, Event, Moved, Restored, TurnedDown, TurnedUp, Undealt
from ._faults import Choice, Face, Fault
from ._native import (
    Card,
    DealId,
    FollowedGame,
    Game,
    Knowledge,
    Move,
    Position,
    Rules,
    Tally,
    View,
    caution,
    cautions,
    daily,
    fair_review,
    finish,
    grade,
    hint,
    is_rare,
    knot,
    mark_move,
    marks,
    next_winnable,
    pick,
    rank_moves,
    review,
    shortest,
    solve,
    survey,
)
from ._values import (
    Caution,
    Column,
    FairReview,
    ForgivingMove,
    Hint,
    Knot,
    Location,
    MarkedMove,
    RatedHint,
    Reason,
    Review,
    Safety,
    Share,
    ShortestLine,
    Solution,
    Wait,
)

__version__: str = _native.VERSION

__all__ = [
    "Blame",
    "BuildRule",
    "Card",
    "Caution",
    "CautionKind",
    "Choice",
    "Cleared",
    "Color",
    "Column",
    "DealId",
    "Dealt",
    "ErrorCode",
    "Event",
    "Face",
    "FairReview",
    "Fault",
    "FollowedGame",
    "ForgivingMove",
    "Game",
    "Grade",
    "Hint",
    "IllegalMoveError",
    "InputError",
    "Interruption",
    "Knot",
    "Knowledge",
    "Location",
    "Mark",
    "MarkedMove",
    "Move",
    "Moved",
    "NotationWarning",
    "ParseError",
    "Position",
    "Rank",
    "RatedHint",
    "Reason",
    "ReasonKind",
    "Restored",
    "Review",
    "ReviewKind",
    "Rules",
    "Safety",
    "ScorpionError",
    "SearchError",
    "Share",
    "ShortestLine",
    "ShowError",
    "Solution",
    "Status",
    "Suit",
    "Tally",
    "TurnedDown",
    "TurnedUp",
    "Undealt",
    "Verdict",
    "View",
    "Wait",
    "WaitKind",
    "caution",
    "cautions",
    "daily",
    "fair_review",
    "finish",
    "grade",
    "hint",
    "is_rare",
    "knot",
    "mark_move",
    "marks",
    "next_winnable",
    "pick",
    "rank_moves",
    "review",
    "shortest",
    "solve",
    "survey",
]

# Pickles and tracebacks then name the package, and none of its private modules.
for _name in __all__:
    if globals()[_name].__module__ != __name__:
        globals()[_name].__module__ = __name__
del _name
