"""The values that the compiled module returns. Their fields are keywords, so more can be added."""

from dataclasses import dataclass, field, fields
from typing import TypedDict

from ._enums import (
    Blame,
    CautionKind,
    Interruption,
    Mark,
    ReasonKind,
    ReviewKind,
    Suit,
    Verdict,
    WaitKind,
)
from ._events import Event
from ._native import Card, Move


@dataclass(frozen=True, kw_only=True)
class Column:
    """One column as the player sees it."""

    number: int
    """From 1 on the left."""
    face_down: int
    """How many face-down cards lie under the others."""
    face_up: tuple[Card, ...]
    """From the most buried card to the exposed one."""

    @property
    def exposed(self) -> Card | None:
        """The card that others can go onto, unless the column is empty."""
        return self.face_up[-1] if self.face_up else None

    def __len__(self) -> int:
        return self.face_down + len(self.face_up)


@dataclass(frozen=True, kw_only=True)
class Location:
    """Where a face-up card lies."""

    column: int
    row: int
    """How many cards lie under it, face-down ones included."""


@dataclass(frozen=True, kw_only=True)
class FoundMove:
    """A move that a text mentions in `text[start:end]`."""

    move: str
    """Its notation, for any call that takes a move. What `6H-3` means depends on the table."""
    start: int
    end: int


@dataclass(frozen=True, kw_only=True, repr=False)
class _Worded:
    """A value whose `str` is its words. Its `repr` has only the fields that apply."""

    text: str = field(compare=False)
    """The words, in English. They may change between releases."""
    parts: tuple[str | Card, ...] = field(default=(), compare=False)
    """The words, with their cards set apart."""

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        values = ((each.name, getattr(self, each.name)) for each in fields(self) if each.compare)
        shown = ", ".join(f"{name}={value!r}" for name, value in values if value is not None)
        return f"{type(self).__name__}({shown}, text={self.text!r})"


@dataclass(frozen=True, kw_only=True)
class Solution:
    """Whether a player who sees every card can win."""

    verdict: Verdict
    """`UNWINNABLE` is a proof; `UNKNOWN` means that the search stopped early."""
    moves: tuple[Move, ...]
    """A winning line, or nothing."""
    nodes: int
    """How many positions the search visited."""
    interruption: Interruption | None
    """Why the verdict is unknown, if it is."""


@dataclass(frozen=True, kw_only=True)
class ShortestLine(Solution):
    """The shortest winning line that was found."""

    proved: bool
    """Whether it is proved that no line is shorter."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Wait(_Worded):
    """What holds some cards of a knot."""

    kind: WaitKind
    cards: frozenset[Card]
    """The cards that wait: one, but for `TARGET_SHARED` and `NO_COLUMN_EMPTIES`."""
    target: Card | None = None
    """The card that they need to go onto."""
    cover: Card | None = None
    """The card that lies on them, or on their target."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Knot(_Worded):
    """A few cards that wait for each other, so that the game is lost. It names hidden cards."""

    cards: frozenset[Card]
    waits: tuple[Wait, ...]
    """What each waits for, in the order of the sentence."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Reason(_Worded):
    """What a move achieves, in words that follow the move."""

    kind: ReasonKind
    card: Card | None = None
    """The card that `UNCOVERS` frees, or the King of `CLEARS_MIXED_RUN`."""
    next_card: Card | None = None
    """The card that can then go onto the uncovered one."""
    column: int | None = None
    """The column of `TURNS_UP` or `EMPTIES_COLUMN`."""
    suit: Suit | None = None
    """The suit of `CLEARS_RUN`."""
    length: int | None = None
    """The length of the run of `BUILDS_RUN`."""


@dataclass(frozen=True, kw_only=True)
class Hint:
    """A move to suggest."""

    move: Move
    reason: Reason
    interruption: Interruption | None
    """What cut the thinking short of its effort, if anything did."""

    def __str__(self) -> str:
        return f"{self.move} {self.reason}"


@dataclass(frozen=True, kw_only=True)
class Safety:
    """How often a move keeps the game winnable, in a sample of the winnable hidden orders."""

    share: float | None
    """The share of the sample that is proved to stay winnable, if there is a sample."""
    sample_size: int
    kept: int
    """How many orders are proved winnable after the move."""
    lost: int
    """How many are proved lost."""
    undecided: int
    """How many a search left undecided."""
    left_out: int
    """How many are not in the sample, as they were undecided before the move."""
    exact: bool
    """Whether the share is no estimate: every order was tried and decided."""


@dataclass(frozen=True, kw_only=True)
class RatedHint(Hint):
    """A legal move, what it does, and how safe it is."""

    useful: bool
    """Whether the move makes progress, and so can be a hint."""
    safety: Safety


@dataclass(frozen=True, kw_only=True, repr=False)
class Caution(_Worded):
    """A classic mistake. The move is legal, and now and then the best."""

    kind: CautionKind
    instead: Move | None = None
    """What to play instead, for `EARLY_DEAL` and `NEGLECTS_FACE_DOWN`."""
    column: int | None = None
    """The column that `NEGLECTS_FACE_DOWN` neglects."""
    length: int | None = None
    """The length of the run of `BURIES_RUN`."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Review(_Worded):
    """Where a game was lost."""

    kind: ReviewKind
    number: int | None = None
    """Which move threw the game away, from 1."""
    played: Move | None = None
    """That move."""
    better: Move | None = None
    """A move that would have kept the game winnable."""
    interruption: Interruption | None = None
    """Why the kind is `UNKNOWN`, if it is."""


@dataclass(frozen=True, kw_only=True, repr=False)
class FairReview(_Worded):
    """A review that tells a mistake from bad luck, by what the player could see."""

    outcome: Review
    """Where the game was lost. After a mistake, its better move is one that the view showed."""
    blame: Blame | None = None
    """Whose fault that was, if a move threw the game away."""
    lost_by: int | None = None
    """The fewest moves after which the game is proved lost: 0 if it never was winnable."""
    played_safety: Safety | None = None
    """The safety of the move that threw the game away, if a card was unknown then."""
    better_safety: Safety | None = None
    """The safety of the better move, likewise."""


@dataclass(frozen=True, kw_only=True)
class MarkedMove:
    """A move of a game, and how good it was."""

    move: Move
    mark: Mark
    better: Move | None
    """What to play instead of a risky move, or of the one that lost the game."""


@dataclass(frozen=True, kw_only=True)
class ForgivingMove:
    """What happened in a move, and whether it was forgiven."""

    events: tuple[Event, ...]
    forgiven: bool
    """Whether unseen cards changed places to keep the game winnable. Tell the player if so."""


@dataclass(frozen=True, kw_only=True)
class Share:
    """A share from 0 to 1, with its 95% interval."""

    estimate: float
    low: float
    high: float


class SurveyRow(TypedDict):
    """The answer for one deal, as a `dict` of plain values. Later releases may add keys."""

    deal: int | str
    """The deal's number, or a text such as `pysol:123`."""
    verdict: str
    """The word of a `Verdict`."""
    nodes: int
    """How many positions the solver visited."""
    grade: str | None
    """The word of a `Grade`, if that was the question and the deal has one."""
    won_by_hints: bool | None
    """Whether the hints won, if that was the question."""
    interruption: str | None
    """The word of an `Interruption`, if the verdict is unknown."""
