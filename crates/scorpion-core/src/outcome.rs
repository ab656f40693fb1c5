//! How a game stands: its status and its score.

use core::fmt;

use crate::{CardSet, Column, ColumnId, RUN, Rank, View};

/// What a finished run adds to the score of its built cards, whether it is cleared or kept.
pub(crate) const RUN_BONUS: usize = 4;
const FACE_DOWN_PENALTY: usize = 3;
/// What a game scores before its cards count, which brings a win to 100.
const BASE_SCORE: usize = 36;

/// Whether a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Status {
    /// The reserve or a move is left. That does not mean that the game can be won.
    Playing,
    /// All four runs are finished.
    Won,
    /// The reserve is dealt, and no move but [idle](View::is_idle) ones is left.
    Lost,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        })
    }
}

/// # Outcome
impl View {
    /// Whether the game is won, lost or still going.
    pub fn status(&self) -> Status {
        if self.reserve_len() > 0 {
            return Status::Playing;
        }
        if self.is_won() {
            return Status::Won;
        }
        let moves = self.card_moves();
        let not_idle = moves.onto_card | (moves.to_empty - self.column_heads());
        if not_idle.is_empty() { Status::Lost } else { Status::Playing }
    }

    /// The score, from 0 to 100 for a win.
    ///
    /// It is 36, less 3 per face-down card in the columns, plus 1 per card that lies on a face-up
    /// card that it fits, 16 per cleared run, and 4 per column that is exactly one finished run.
    pub fn score(&self) -> u32 {
        let cleared_runs = self.cleared_suits().count();
        let built = self.built_cards().len() + (RUN - 1) * cleared_runs;
        let bonus = RUN_BONUS * (cleared_runs + self.kept_runs().count());
        let face_down: usize = self.columns().map(Column::face_down).sum();
        (BASE_SCORE + built + bonus - FACE_DOWN_PENALTY * face_down) as u32
    }

    /// The columns that are one finished run each, which takes `+keep-runs`.
    pub fn kept_runs(&self) -> impl Iterator<Item = ColumnId> + Clone {
        self.columns().filter(|column| column.is_one_run(self.rules.build())).map(Column::id)
    }

    #[inline]
    pub(crate) fn is_won(&self) -> bool {
        // Every move asks this, so the columns are read only once they all end in Aces.
        let only_aces = (self.tableau.exposed() - CardSet::of_rank(Rank::Ace)).is_empty();
        only_aces && self.has_only_finished_runs()
    }

    /// Where runs are cleared, this leaves an empty table.
    #[cold]
    fn has_only_finished_runs(&self) -> bool {
        let mut columns = self.columns().filter(|column| !column.is_empty());
        self.reserve_len() == 0 && columns.all(|column| column.is_one_run(self.rules.build()))
    }
}
