# Written from Rust's enums by `UPDATE_EXPECT=1 cargo test -p scorpion-python`.

from enum import Enum, IntEnum

from ._native import Card


class _Word(str, Enum):
    """An enum whose members equal their words, and print as them."""

    def __str__(self) -> str:
        return str(self.value)


class Rank(IntEnum):
    """A rank, from the Ace to the King."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @classmethod
    def _missing_(cls, value: object) -> "Rank | None":
        return Card(value, Suit.CLUBS).rank if isinstance(value, str) else None


class Suit(_Word):
    """A suit, whose value is its letter."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def color(self) -> "Color":
        """The colour of the suit."""
        return Card(Rank.ACE, self).color

    @property
    def symbol(self) -> str:
        """One of ♣, ♦, ♥ and ♠."""
        return "♣♦♥♠"[list(Suit).index(self)]

    @classmethod
    def _missing_(cls, value: object) -> "Suit | None":
        return Card(Rank.ACE, value).suit if isinstance(value, str) else None


class Color(_Word):
    """The colour of a suit."""

    BLACK = "black"
    RED = "red"


class BuildRule(_Word):
    """Which cards one rank higher fit."""

    SAME_SUIT = "same-suit"
    SAME_COLOR = "same-color"
    ANY_SUIT = "any-suit"
    ALTERNATE_COLOR = "alternate-color"


class Status(_Word):
    """Whether a game is over."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Standing(_Word):
    """How a game stands for its player."""

    PLAYING = "playing"
    STUCK = "stuck"
    FORMALITY = "formality"
    WON = "won"


class Verdict(_Word):
    """Whether a game can be won."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Interruption(_Word):
    """Why a search stopped early."""

    NODE_LIMIT = "node-limit"
    MEMORY_LIMIT = "memory-limit"
    CANCELLED = "cancelled"


class Grade(_Word):
    """How hard a winnable deal is for a fixed model player. Grades sort from easy to expert."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    def _steps_above(self, other: str) -> int:
        grades: list[str] = list(Grade)
        if other not in grades:
            raise TypeError(f"a grade is ordered only among grades, and {other!r} is none")
        return grades.index(self) - grades.index(other)

    def __lt__(self, other: str) -> bool:
        return self._steps_above(other) < 0

    def __le__(self, other: str) -> bool:
        return self._steps_above(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._steps_above(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._steps_above(other) >= 0


class Blame(_Word):
    """Whether a losing move was the player's fault."""

    MISTAKE = "mistake"
    BAD_LUCK = "bad-luck"


class Mark(_Word):
    """How good a move was."""

    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    RISKY = "risky"
    MISTAKE = "mistake"
    BAD_LUCK = "bad-luck"
    TOO_LATE = "too-late"


class ReviewKind(_Word):
    """Whether a game was thrown away."""

    NEVER_WINNABLE = "never-winnable"
    STILL_WINNABLE = "still-winnable"
    THROWN_AWAY = "thrown-away"
    UNKNOWN = "unknown"


class ReasonKind(_Word):
    """What a move achieves."""

    IDLE = "idle"
    BREAKS_RUN = "breaks-run"
    WINS = "wins"
    CLEARS_RUN = "clears-run"
    TURNS_UP = "turns-up"
    EMPTIES_COLUMN = "empties-column"
    UNCOVERS = "uncovers"
    BUILDS_RUN = "builds-run"
    STARTS_COLUMN = "starts-column"
    DEALS_EARLY = "deals-early"
    DEALS_LAST = "deals-last"
    CLEARS_MIXED_RUN = "clears-mixed-run"
    SHIFTS_RUN = "shifts-run"
    MAKES_WAY = "makes-way"
    LEADS_NOWHERE = "leads-nowhere"
    OTHER = "other"


class CautionKind(_Word):
    """A classic mistake."""

    EARLY_DEAL = "early-deal"
    BURIES_RUN = "buries-run"
    IDLE_KING = "idle-king"
    NEGLECTS_FACE_DOWN = "neglects-face-down"
    OTHER = "other"


class WaitKind(_Word):
    """What holds a card of a knot."""

    FACE_DOWN = "face-down"
    TARGET_COVERED = "target-covered"
    TARGET_ON_TOP = "target-on-top"
    TARGET_SHARED = "target-shared"
    EMPTY_COLUMN = "empty-column"
    NO_COLUMN_EMPTIES = "no-column-empties"
    OTHER = "other"


class ErrorCode(_Word):
    """The cause of a failure, the same in every language."""

    NOT_FACE_UP = "not-face-up"
    WRONG_SUIT = "wrong-suit"
    WRONG_RANK = "wrong-rank"
    TARGET_NOT_FACE_UP = "target-not-face-up"
    TARGET_COVERED = "target-covered"
    SAME_COLUMN = "same-column"
    COLUMN_NOT_EMPTY = "column-not-empty"
    ONLY_KING = "only-king"
    NO_EMPTY_COLUMN = "no-empty-column"
    RESERVE_ALREADY_DEALT = "reserve-already-dealt"
    RESERVE_TOO_EARLY = "reserve-too-early"
    ALREADY_WON = "already-won"
    TOO_MANY_MOVES = "too-many-moves"
    COLORS_DIFFER = "colors-differ"
    COLORS_MATCH = "colors-match"
    NO_TARGET = "no-target"
    AMBIGUOUS = "ambiguous"
    NO_CARD_FITS = "no-card-fits"
    NOT_THERE = "not-there"
    BAD_ARGUMENT = "bad-argument"
    BAD_CARD = "bad-card"
    BAD_COLUMN = "bad-column"
    BAD_DEAL_ID = "bad-deal-id"
    BAD_RULES = "bad-rules"
    BAD_TEXT = "bad-text"
    NEWER_VERSION = "newer-version"
    TOO_LARGE = "too-large"
    HIDDEN_CARDS = "hidden-cards"
    BAD_DEAL_RANGE = "bad-deal-range"
    BAD_DECK = "bad-deck"
    BAD_LAYOUT = "bad-layout"
    BAD_EXTRA = "bad-extra"
    BAD_EVENTS = "bad-events"
    BAD_SECRET = "bad-secret"
    BAD_DATE = "bad-date"
    BAD_GRADE = "bad-grade"
    UNNAMED_CARD = "unnamed-card"
    CANNOT_BE_THERE = "cannot-be-there"
    NOT_SHOWN = "not-shown"
    GAME_CHANGED = "game-changed"
    UNWINNABLE = "unwinnable"
    NODE_LIMIT = "node-limit"
    MEMORY_LIMIT = "memory-limit"
    CANCELLED = "cancelled"
    SERIES_ENDED = "series-ended"
    GRADE_TOO_RARE = "grade-too-rare"
    INTERNAL = "internal"
