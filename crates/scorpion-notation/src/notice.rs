use core::fmt;

/// Something that a reader had to assume, and that its writer may not have meant.
///
/// [`Document::parse_with_notices`](crate::Document::parse_with_notices) returns these. `Display`
/// says what was assumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "strum", derive(strum::VariantNames))]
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
    /// The lines of a board are read as its rows only because of where its face-down cards lie.
    LinesAreRows,
    /// 52 cards are dealt row by row, and no face-down marks confirm that order.
    DeckDealtByRows,
    /// A title is dropped, and it mentions a deal or a move, or the text below it names no rules.
    TitleDropped,
    /// As [`Notice::TitleDropped`], above a deal number, which may be another program's.
    TitleAboveDealNumber,
    /// A table is written as its rules draw it, and each twin is given a real card. A frontend
    /// should draw and name its cards by their [faces](scorpion_core::BuildRule::face).
    ReadAsFaces,
    /// What a record says that its player has seen is cut short, or is about another game. The game
    /// remembers afresh.
    MemoryDamaged,
    /// A comment starts with moves. They are not played.
    MovesInComment,
    /// The labels of a board start at 0, whereas moves count the columns from 1.
    ColumnsFromZero,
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
            Self::LinesAreRows => {
                "start columns with `Column 1:`, or put the line `1 2 3 4 5 6 7` above rows \
                 that have no numbers"
            }
            Self::DeckDealtByRows => {
                "if they are listed column by column, write the lines `1:` to `7:` and `reserve:`"
            }
            Self::TitleDropped => {
                "name the rules, as in `rules: scorpion`, or start the title with `# `"
            }
            Self::TitleAboveDealNumber => {
                "to play another program's game, write its cards as a board; \
                 for our own deal, start the title with `# `"
            }
            Self::ReadAsFaces => "to choose the real cards, write each of the 52 once",
            Self::MovesInComment => "to play them, remove the `#` before them",
            Self::ColumnsFromZero => "in a move, add 1 to the number of each column",
            Self::MemoryDamaged => "to keep it, restore the `x-seen` lines from a whole copy",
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
            Self::LinesAreRows => "each line is read as a row, to fit the face-down cards",
            Self::DeckDealtByRows => "the 52 cards are dealt row by row",
            Self::TitleDropped => "the title is ignored, and so has no say in the rules",
            Self::TitleAboveDealNumber => {
                "the title is ignored, and the number is read as one of our deals; \
                 other programs' numbers give other cards"
            }
            Self::ReadAsFaces => "the cards are read as faces, and each is given a real suit",
            Self::MovesInComment => "the moves after a `#` are a comment, and are not played",
            Self::ColumnsFromZero => "the column that is labelled 0 is read as column 1",
            Self::MemoryDamaged => {
                "the record's memory of seen cards is damaged, so the game remembers afresh"
            }
        })
    }
}
