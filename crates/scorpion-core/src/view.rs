use crate::layout::names_of_runs;
use crate::tableau::Tableau;
use crate::{Card, CardSet, Column, ColumnId, RESERVE, Rules, Suit};

/// What the player sees: the face-up cards, and how many others lie where.
///
/// A view has no room for a face-down or reserve card, so nothing derived from it can leak one.
/// It answers every question about the rules; only playing a move takes a
/// [`Position`](crate::Position). Its `Display` is the one-line notation, with `XX` for hidden
/// cards.
///
/// A view is safe to send to a client if the deck cannot be guessed. A small or date-based deal
/// number is found from it by trying them all, so deal such games with
/// [`deck_from_secret`](crate::deck_from_secret).
///
/// ```
/// use scorpion_core::{Position, Rules};
///
/// let view = *Position::deal(3, Rules::SCORPION).view();
/// assert!(view.to_string().starts_with("XXXXXX:AD3H4D5C/"));
/// assert_eq!(view.movable_cards().to_string(), "4C 8C AH 5H 8S TS");
/// assert_eq!(view.hidden_cards().len(), 15);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) tableau: Tableau,
    pub(crate) has_reserve: bool,
    pub(crate) cleared: CardSet,
    pub(crate) rules: Rules,
}

/// Where a card is, as far as the player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Location {
    /// Face up in a column.
    FaceUp {
        /// The column.
        column: ColumnId,
        /// How many cards lie under it, face-down ones included.
        row: usize,
    },
    /// Face down or in the reserve.
    Hidden,
    /// Off the table, with its whole run.
    Cleared,
}

/// # The table
impl View {
    /// The rules of the game.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The columns, from the left.
    #[inline]
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item = Column<'_>> + ExactSizeIterator + Clone {
        ColumnId::all().map(|id| self.column(id))
    }

    /// One column.
    #[inline]
    pub fn column(&self, id: ColumnId) -> Column<'_> {
        Column {
            id,
            face_down: self.tableau.face_down_count(id),
            face_up: self.tableau.face_up(id),
        }
    }

    /// The number of cards in the reserve, 0 once it is dealt.
    #[inline]
    pub const fn reserve_len(&self) -> usize {
        if self.has_reserve { RESERVE } else { 0 }
    }

    /// The runs that have left the table, each by the suit of its King, in the order of
    /// [`Suit::ALL`].
    pub fn cleared_suits(&self) -> impl Iterator<Item = Suit> + Clone + use<> {
        names_of_runs(self.cleared)
    }

    /// The cards that have left the table.
    #[inline]
    pub const fn cleared_cards(&self) -> CardSet {
        self.cleared
    }

    /// The cards that lie on a face-up card that they [fit](crate::BuildRule::fits).
    pub fn built_cards(&self) -> CardSet {
        let built = self.pairs().filter(|&[under, card]| self.rules.build().fits(card, under));
        built.map(|[_, card]| card).collect()
    }

    /// Each face-up card with the card that lies on it.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = [Card; 2]> {
        self.columns().flat_map(|column| column.face_up().windows(2).map(|pair| [pair[0], pair[1]]))
    }

    /// The cards that lie face up in the columns.
    #[inline]
    pub fn face_up_cards(&self) -> CardSet {
        self.tableau.all_cards()
    }

    /// The cards that are face down or in the reserve: all that are neither face up nor cleared.
    pub fn hidden_cards(&self) -> CardSet {
        !self.face_up_cards() - self.cleared
    }

    /// The cards that are face up or cleared.
    #[inline]
    pub(crate) fn shown_cards(&self) -> CardSet {
        self.face_up_cards() | self.cleared
    }

    /// Where a card is.
    pub fn locate(&self, card: Card) -> Location {
        match self.tableau.column_of(card).map(|id| self.column(id)) {
            Some(column) => {
                let under = column.face_up.iter().take_while(|&&other| other != card).count();
                Location::FaceUp { column: column.id, row: column.face_down + under }
            }
            None if self.cleared.contains(card) => Location::Cleared,
            None => Location::Hidden,
        }
    }
}

impl AsRef<Self> for View {
    fn as_ref(&self) -> &Self {
        self
    }
}
