mod form;
mod read;

use alloc::vec::Vec;
use core::str::FromStr;

use scorpion_core::{DealId, Game, LayoutError, Position, Rules, View};

pub use self::form::has_remarks;
use self::read::read;
use crate::input::reading;
use crate::{Board, Notice, ParseError, ParseErrorKind as Kind, Record, scan};

/// Any text that holds a game, told apart by its form.
///
/// ```
/// use scorpion_core::Rules;
/// use scorpion_notation::Document;
///
/// let document = Document::parse_with_rules("#3", Rules::WASP)?;
/// assert_eq!(document, Document::Deal { id: 3.into(), rules: Rules::WASP });
///
/// let view_only: Document = document.view().to_string().parse()?;
/// assert!(matches!(view_only, Document::View(_)));
/// assert!(view_only.into_record().is_err());
/// # Ok::<(), scorpion_notation::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Document {
    /// A deal id.
    Deal {
        /// The id.
        id: DealId,
        /// The rules that the caller gave, or the default.
        rules: Rules,
    },
    /// A position on one line.
    Position(Position),
    /// A position on one line, with at least one `XX`.
    View(View),
    /// A position or a view as a board, a grid or a deck.
    Board(Board),
    /// A saved game.
    Record(Record),
}

impl Document {
    /// Reads as `FromStr` does, with the rules to use where the text names none.
    ///
    /// # Errors
    ///
    /// If the text has a fault, or names other rules.
    pub fn parse_with_rules(
        text: &str,
        rules: impl Into<Option<Rules>>,
    ) -> Result<Self, ParseError> {
        Self::parse_with_notices(text, rules).map(|(document, _)| document)
    }

    /// Reads as [`Document::parse_with_rules`] does, and also tells what had to be assumed. A
    /// frontend that takes text from people should show them that.
    ///
    /// ```
    /// use scorpion_core::{Position, Rules};
    /// use scorpion_notation::{Board, Document, Notice};
    ///
    /// let board = Board::from(Position::deal(3, Rules::SCORPION)).to_string();
    /// assert_eq!(Document::parse_with_notices(&board, None)?.1, []);
    ///
    /// let (_, notices) = Document::parse_with_notices(&board.replace(['(', ')'], ""), None)?;
    /// assert_eq!(notices, [Notice::NothingFaceDown]);
    /// # Ok::<(), scorpion_notation::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text has a fault, or names other rules.
    pub fn parse_with_notices(
        text: &str,
        rules: impl Into<Option<Rules>>,
    ) -> Result<(Self, Vec<Notice>), ParseError> {
        reading(text, |text| read(text, rules.into()))
    }

    /// What the player sees where the document ends.
    pub fn view(&self) -> View {
        match self {
            Self::Deal { id, rules } => *Position::deal(*id, *rules).view(),
            Self::Position(position) => *position.view(),
            Self::View(view) => *view,
            Self::Board(board) => *board.view(),
            Self::Record(record) => *record.game().view(),
        }
    }

    /// The document as a game to play on or to solve.
    ///
    /// # Errors
    ///
    /// [`LayoutError::UnknownCards`], if it is a view or a board with `XX`.
    pub fn into_record(self) -> Result<Record, LayoutError> {
        let start = match self {
            Self::Record(record) => return Ok(record),
            Self::Deal { id, rules } => return Ok(Game::deal(id, rules).into()),
            Self::Position(position) => Some(position),
            Self::View(view) => Board::from(view).position().copied(),
            Self::Board(board) => board.position().copied(),
        };
        Ok(Game::from_position(start.ok_or(LayoutError::UnknownCards)?).into())
    }
}

impl FromStr for Document {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_with_rules(text, None)
    }
}

/// Reads a board, a grid, a deck, or the one-line form of a position or a view.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        expecting(text, |document| into_board(&document))
    }
}

impl FromStr for Record {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        expecting(text, |document| match document {
            Document::Record(record) => Ok(record),
            _ => Err(Kind::NotARecord),
        })
    }
}

/// Reads a position, on one line or as a board.
///
/// ```
/// use scorpion_core::{Position, Rules};
///
/// let position = Position::deal(3, Rules::WASP);
/// assert_eq!(scorpion_notation::parse_position(&position.to_string()), Ok(position));
/// ```
///
/// # Errors
///
/// If the text has a fault, has an `XX`, or is another form.
pub fn parse_position(text: &str) -> Result<Position, ParseError> {
    expecting(text, |document| {
        let position = into_board(&document)?.position().copied();
        position.ok_or(Kind::Layout(LayoutError::UnknownCards))
    })
}

/// Reads a view, on one line or as a board. Hidden cards that the text names are forgotten.
///
/// # Errors
///
/// If the text has a fault, or is another form.
pub fn parse_view(text: &str) -> Result<View, ParseError> {
    text.parse().map(|board: Board| *board.view())
}

fn into_board(document: &Document) -> Result<Board, Kind> {
    match *document {
        Document::Board(board) => Ok(board),
        Document::Position(position) => Ok(position.into()),
        Document::View(view) => Ok(view.into()),
        _ => Err(Kind::NotATable),
    }
}

/// Reads a document, and blames all of it if `pick` does not find the form that it wants.
fn expecting<T>(
    text: &str,
    pick: impl FnOnce(Document) -> Result<T, Kind>,
) -> Result<T, ParseError> {
    reading(text, |text| pick(read(text, None)?.0).map_err(|kind| kind.at(scan::trim(text))))
}
