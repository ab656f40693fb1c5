mod cleared;
mod error;
mod settle;

use alloc::vec;
use alloc::vec::Vec;

pub(crate) use cleared::names_of_runs;
pub use error::LayoutError;

use crate::tableau::Tableau;
use crate::{COLUMNS, Card, CardSet, ColumnId, Knowledge, Position, RUN, Rules, Suit, View};

/// Cards on a table, not yet checked: the way to build a [`Position`] or a [`View`] by hand.
///
/// A hidden card is `None` where it is not known.
///
/// ```
/// use scorpion_core::{Card, Layout, LayoutError, Rank, Rules, Suit};
///
/// // An endgame: only the hearts are left, from Queen to Ace beside their King.
/// let mut hearts = Rank::ALL.map(|rank| Card::new(rank, Suit::Hearts)).to_vec();
/// hearts.reverse();
/// let mut layout = Layout::new(Rules::SCORPION);
/// layout.columns[0].face_up = hearts.split_off(1);
/// assert!(matches!(layout.to_position(), Err(LayoutError::WrongCards { .. })));
///
/// layout.columns[1].face_up = hearts;
/// assert_eq!(layout.to_position()?.view().cleared_suits().count(), 3);
/// # Ok::<(), LayoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Layout {
    /// The rules to check against and to play by.
    pub rules: Rules,
    /// The columns, from the left.
    pub columns: Vec<ColumnLayout>,
    /// The reserve, in the order that it is dealt. Empty once it is.
    pub reserve: Vec<Option<Card>>,
    /// The cleared runs by the suits of their Kings, or `None` to infer them from the cards that
    /// are absent.
    pub cleared: Option<Vec<Suit>>,
    /// The cards of those runs, under a [`BuildRule`](crate::BuildRule) that mixes suits. `None`
    /// infers them, which is possible if all hidden cards are known.
    pub cleared_cards: Option<CardSet>,
}

/// One column of a [`Layout`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct ColumnLayout {
    /// The face-down cards, from the most buried.
    pub face_down: Vec<Option<Card>>,
    /// The face-up cards that lie on them, ending with the exposed one.
    pub face_up: Vec<Card>,
}

impl Layout {
    /// An empty table, with as many columns as the rules have.
    pub fn new(rules: Rules) -> Self {
        let columns = vec![ColumnLayout::default(); COLUMNS];
        Self { rules, columns, reserve: Vec::new(), cleared: None, cleared_cards: None }
    }

    /// Checks the layout, all of whose cards must be known.
    ///
    /// # Errors
    ///
    /// Those of [`Layout::to_view`], and [`LayoutError::UnknownCards`].
    pub fn to_position(&self) -> Result<Position, LayoutError> {
        let view = self.to_view()?;
        if self.hidden().any(|card| card.is_none()) {
            return Err(LayoutError::UnknownCards);
        }
        Ok(Position::assemble(&view, self.hidden().flatten()))
    }

    /// Checks the layout, and keeps whichever hidden cards it names.
    ///
    /// # Errors
    ///
    /// Those of [`Layout::to_view`].
    pub fn to_knowledge(&self) -> Result<Knowledge, LayoutError> {
        Ok(Knowledge::assemble(&self.to_view()?, self.hidden()))
    }

    /// Checks the layout, and forgets whichever hidden cards it names.
    ///
    /// # Errors
    ///
    /// If the cards are not one deck less whole cleared runs, or lie as the rules never leave
    /// them. Whether a deal could lead to the layout is not asked.
    pub fn to_view(&self) -> Result<View, LayoutError> {
        self.to_unsettled_view(|id, column| column.check_settled(id, self.rules))
    }

    /// Makes every check but those of how a column ends, which it leaves to `check_end`.
    fn to_unsettled_view(
        &self,
        check_end: impl Fn(ColumnId, &ColumnLayout) -> Result<(), LayoutError>,
    ) -> Result<View, LayoutError> {
        if self.columns.len() != COLUMNS {
            return Err(LayoutError::ColumnCount { found: self.columns.len(), expected: COLUMNS });
        }
        let cleared = self.account_for_cards();
        // A fault of the cards comes first, as it lists them all. But a miscount is better told
        // by the column or the reserve that causes it.
        if let Err(error @ LayoutError::WrongCards { .. }) = cleared {
            return Err(error);
        }
        let (found, expected) = (self.reserve.len(), self.rules.reserve_columns().len());
        if ![0, expected].contains(&found) {
            return Err(LayoutError::ReserveSize { found, expected });
        }
        for (id, column) in ColumnId::all().zip(&self.columns) {
            let (found, allowed) = (column.face_down.len(), self.rules.face_down_dealt(id));
            if found > allowed {
                return Err(LayoutError::TooManyFaceDown { column: id, found, allowed });
            }
            check_end(id, column)?;
        }
        Ok(View {
            cleared: cleared?,
            tableau: Tableau::new(
                self.columns
                    .iter()
                    .map(|column| (column.face_down.len(), column.face_up.iter().copied())),
            ),
            has_reserve: !self.reserve.is_empty(),
            rules: self.rules,
        })
    }

    pub(crate) fn hidden(&self) -> impl Iterator<Item = Option<Card>> {
        self.columns.iter().flat_map(|column| &column.face_down).chain(&self.reserve).copied()
    }

    /// Checks that each card is in one place, and returns the cleared ones.
    fn account_for_cards(&self) -> Result<CardSet, LayoutError> {
        let face_up = self.columns.iter().flat_map(|column| &column.face_up).copied();
        let mut named = CardSet::EMPTY;
        let doubled: CardSet =
            face_up.chain(self.hidden().flatten()).filter(|&card| !named.insert(card)).collect();
        let unknown = self.hidden().filter(Option::is_none).count();

        let cleared = self.find_cleared(named, unknown)?;
        let unnamed = !named - cleared;
        if !doubled.is_empty() || (unknown == 0 && !unnamed.is_empty()) {
            // Behind unknown cards, there is no telling which of the unnamed ones are missing.
            let missing = if unknown == 0 { unnamed } else { CardSet::EMPTY };
            Err(LayoutError::WrongCards { doubled, missing })
        } else if unnamed.len() != unknown {
            Err(LayoutError::HiddenCount { unknown, unnamed })
        } else {
            Ok(cleared)
        }
    }
}

impl ColumnLayout {
    fn check_settled(&self, column: ColumnId, rules: Rules) -> Result<(), LayoutError> {
        match self.face_up.last() {
            None if !self.face_down.is_empty() => Err(LayoutError::EndsFaceDown { column }),
            Some(_) if !rules.keep_runs() && rules.build().ends_in_finished_run(&self.face_up) => {
                let king = self.face_up[self.face_up.len() - RUN];
                Err(LayoutError::UnclearedRun { column, suit: king.suit() })
            }
            _ => Ok(()),
        }
    }
}

/// The layout with every hidden card unknown.
impl From<&View> for Layout {
    fn from(view: &View) -> Self {
        let columns = view.columns().map(|column| ColumnLayout {
            face_down: vec![None; column.face_down()],
            face_up: column.face_up().to_vec(),
        });
        let mut layout = Self {
            rules: view.rules(),
            columns: columns.collect(),
            reserve: vec![None; view.reserve_len()],
            cleared: None,
            cleared_cards: None,
        };
        layout.state_cleared(view.cleared_cards());
        layout
    }
}

/// The layout with the known hidden cards named.
impl From<&Knowledge> for Layout {
    fn from(knowledge: &Knowledge) -> Self {
        let mut layout = Self::from(knowledge.view());
        for (id, column) in ColumnId::all().zip(&mut layout.columns) {
            column.face_down = knowledge.face_down(id).into();
        }
        layout.reserve = knowledge.reserve().into();
        layout
    }
}

/// The layout with every hidden card named.
impl From<&Position> for Layout {
    fn from(position: &Position) -> Self {
        Self::from(&Knowledge::revealing(position))
    }
}
