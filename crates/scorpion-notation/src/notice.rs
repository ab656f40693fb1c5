use core::fmt;

/// Something that a reader had to assume, and that its writer may not have meant.
///
/// [`Document::parse_with_notices`](crate::Document::parse_with_notices) returns these. `Display`
/// says what was assumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notice {
    /// A board marks no card as face down, so nothing confirms that its lines are its columns.
    NothingFaceDown,
    /// A grid marks no card as face down, though no run is cleared yet.
    NothingFaceDownInGrid,
    /// Each short row of a grid starts at the left, as it would if empty cells were lost.
    ShortRows,
    /// The cards in lower case lie where face-down cards do, and are read as such.
    LowerCaseIsFaceDown,
    /// The cards are in both cases, in a pattern that marks no face-down cards.
    LowerCaseIsFaceUp,
    /// The lines of a board could as well be its rows, and are read as columns.
    LinesAreColumns,
}

impl Notice {
    /// What to write if the assumption is wrong, in words.
    pub const fn help(self) -> &'static str {
        match self {
            Self::NothingFaceDown => {
                "face-down cards stand in brackets or are `XX`; \
                 rows have the line `1 2 3 4 5 6 7` above them, and no numbers of their own"
            }
            Self::NothingFaceDownInGrid | Self::LowerCaseIsFaceUp => {
                "face-down cards stand in brackets or are `XX`"
            }
            Self::ShortRows => "write `_` for each empty cell",
            Self::LowerCaseIsFaceDown => "if they are face up, write all cards in one case",
            Self::LinesAreColumns => {
                "rows have the line `1 2 3 4 5 6 7` above them, and no numbers of their own"
            }
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NothingFaceDown => "no card is face down, and each line is read as a column",
            Self::NothingFaceDownInGrid => "no card is face down, and each line is read as a row",
            Self::ShortRows => "the cards of short rows are read as those of the leftmost columns",
            Self::LowerCaseIsFaceDown => "the cards in lower case are read as face down",
            Self::LowerCaseIsFaceUp => "the cards in lower case are read as face up",
            Self::LinesAreColumns => "each line is read as a column, though it could be a row",
        })
    }
}
