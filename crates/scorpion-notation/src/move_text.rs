mod faces;
mod find;
mod read;
mod shown;
mod signs;
mod spot;

use alloc::format;
use alloc::string::ToString;
use core::fmt;
use core::str::FromStr;

use scorpion_core::{Card, ColumnId, IllegalMove, Move, View};

pub use self::faces::FaceError;
pub use self::find::find_moves;
pub(crate) use self::read::{Reader, Written};
use self::shown::Shown;
use self::spot::Spot;
use crate::input::{Holding, reading};
use crate::{Kind, ParseError, lines, scan};

/// A move as someone wrote it, before it is [resolved](MoveText::resolve) against a position.
///
/// | Intent | Also read |
/// |---|---|
/// | `6H-7H` | any case, `10H`, `6♥`; `>`, `->`, `→` or a dash for the hyphen; `6h 7h`, `6h on 7h` |
/// | `6H-3`, to whatever column 3 has | `6H-C` |
/// | `6H`, as if [tapped](View::tap) | |
/// | `5-1`, the only move from column 5 to column 1 | `5->1`, `E-A` |
/// | `9S (column 3)-TS`, the card with that [face](View::face_of) there | `9S (column 3, row 5)-TS` |
/// | `deal` | `reserve` |
///
/// Any of these may end in `=` and the cards that the move [shows](MoveText::shown), as in
/// `AD-2D=2C` and `deal=QH4D8D`. Marks such as `!?` and `{comments}` are read and dropped.
///
/// ```
/// use scorpion_core::{IllegalMove, Position, Rules};
/// use scorpion_notation::MoveText;
///
/// let position = Position::deal(3, Rules::SCORPION);
/// assert_eq!("4c-a".parse::<MoveText>()?.resolve(&position)?.to_string(), "4C-5C");
///
/// let well_formed: MoveText = "6H-7S".parse()?;
/// assert!(matches!(well_formed.resolve(&position), Err(IllegalMove::WrongSuit { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveText {
    pub(crate) intent: Intent,
    /// The places of the card and of its target.
    spots: [Option<Spot>; 2],
    shown: Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Intent {
    Exact(Move),
    ToColumn(Card, ColumnId),
    Alone(Card),
    Between(ColumnId, ColumnId),
}

impl MoveText {
    pub(crate) const fn unnamed(intent: Intent) -> Self {
        Self { intent, spots: [None; 2], shown: Shown::NONE }
    }

    /// The text with the real cards of the move that it means by faces.
    pub(crate) fn with_real_cards(self, view: &View) -> Result<Self, IllegalMove> {
        let mv = self.resolve_by_faces(view).map_err(|error| error.into_illegal(view))?;
        Ok(Self { shown: self.shown, ..mv.into() })
    }

    /// The cards that the move is said to turn up or deal, in the order of its events. Pass them to
    /// [`Knowledge::play`](scorpion_core::Knowledge::play) or [`FollowedGame::play`](scorpion_core::FollowedGame::play).
    ///
    /// ```
    /// let text: scorpion_notation::MoveText = "deal = qh 4d 8d".parse()?;
    /// assert_eq!(text.shown().len(), 3);
    /// assert_eq!(text.to_string(), "deal=QH4D8D");
    /// # Ok::<(), scorpion_notation::ParseError>(())
    /// ```
    pub fn shown(&self) -> &[Card] {
        self.shown.cards()
    }

    /// Whether its meaning depends on how the columns are numbered.
    pub(crate) fn names_column(&self) -> bool {
        self.spots != [None; 2] || matches!(self.intent, Intent::ToColumn(..) | Intent::Between(..))
    }

    /// The cards that it names as the one to move and as its target.
    pub fn cards(&self) -> impl Iterator<Item = Card> + use<> {
        let (card, target) = match self.intent {
            Intent::Exact(Move::OntoCard { card, target }) => (Some(card), Some(target)),
            Intent::Exact(mv) => (mv.card(), None),
            Intent::ToColumn(card, _) | Intent::Alone(card) => (Some(card), None),
            Intent::Between(..) => (None, None),
        };
        card.into_iter().chain(target)
    }

    /// The legal move that the text means in a view, a position or a game.
    ///
    /// It looks at the view alone, so it leaves the [named cards](MoveText::shown) to the caller.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks, or [`IllegalMove::Ambiguous`] if several cards match. A card
    /// that is not at the place that the text gives it is refused as not face up.
    pub fn resolve(self, view: &impl AsRef<View>) -> Result<Move, IllegalMove> {
        let view = view.as_ref();
        if self.spots != [None; 2] {
            return self.only_match(view, false).map_err(|error| error.into_illegal(view));
        }
        match self.intent {
            Intent::Exact(mv) => view.check(mv).map(|()| mv),
            Intent::ToColumn(card, column) => view.drop_on(card, column),
            Intent::Alone(card) => view.tap(card),
            Intent::Between(from, to) => view.move_between(from, to),
        }
    }
}

impl From<Move> for MoveText {
    fn from(mv: Move) -> Self {
        match mv {
            Move::ToEmpty { card, column } => Self::unnamed(Intent::ToColumn(card, column)),
            _ => Self::unnamed(Intent::Exact(mv)),
        }
    }
}

impl fmt::Display for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Lists are mostly made of these, which need no allocation.
        if let Intent::Exact(mv) = self.intent
            && *self == mv.into()
        {
            return mv.fmt(f);
        }
        let [card_spot, target_spot] =
            self.spots.map(|spot| spot.map(|spot| spot.to_string()).unwrap_or_default());
        let shown = self.shown;
        f.pad(&match self.intent {
            Intent::Exact(Move::OntoCard { card, target }) => {
                format!("{card}{card_spot}-{target}{target_spot}{shown}")
            }
            Intent::Exact(mv) => format!("{mv}{shown}"),
            Intent::ToColumn(card, column) => format!("{card}{card_spot}-{column}{shown}"),
            Intent::Alone(card) => format!("{card}{card_spot}{shown}"),
            Intent::Between(from, to) => format!("{from}-{to}{shown}"),
        })
    }
}

impl FromStr for MoveText {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        reading(text, Holding::Moves, |text| {
            let mut reader = Reader::new(lines::lines(text), true);
            let written = reader.next_move()?.ok_or(Kind::Move.at(scan::end(text)))?;
            reader.next_text()?.map_or(Ok(written.mv), |junk| Err(Kind::TrailingText.at(junk)))
        })
    }
}
