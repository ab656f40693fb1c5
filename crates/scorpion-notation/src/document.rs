mod form;
mod read;

use alloc::vec::Vec;
use core::str::FromStr;

use scorpion_core::{DealId, FollowedGame, Game, Knowledge, LayoutError, Position, Rules, View};

pub use self::form::has_remarks;
use self::read::read;
use crate::input::{Holding, reading};
use crate::{Board, FollowedRecord, Kind, Notice, ParseError, Record, scan};

/// Any text that holds a game, told apart by its form.
///
/// ```
/// use scorpion_core::Rules;
/// use scorpion_notation::Document;
///
/// let (document, _) = Document::parse_with_notices("#3", Rules::WASP)?;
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
    /// A position on one line, with `XX` for every hidden card.
    View(View),
    /// A board, a grid or a deck, or one line that names some hidden cards and not others.
    Board(Board),
    /// A saved game.
    Record(Record),
    /// A saved game on another table.
    Followed(FollowedRecord),
}

impl Document {
    /// Reads as `FromStr` does, with the rules to use where the text names none, and also tells what
    /// had to be assumed. A frontend that takes text from people should show them that.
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
        reading(text, Holding::Game, |text| read(text, rules.into()))
    }

    /// What the player sees where the document ends.
    pub fn view(&self) -> View {
        match self {
            Self::Deal { id, rules } => *Position::deal(*id, *rules).view(),
            Self::Position(position) => *position.view(),
            Self::View(view) => *view,
            Self::Board(board) => *board.view(),
            Self::Record(record) => *record.game().view(),
            Self::Followed(record) => *record.game().view(),
        }
    }

    /// What a hint may use where the document ends.
    ///
    /// A text with an `XX` says what its writer knows, so the hidden cards that it names are known.
    /// A deal or a whole position gives none away. A record gives what its game remembers.
    ///
    /// ```
    /// use scorpion_core::{Position, Rules};
    /// use scorpion_notation::Document;
    ///
    /// let whole = Position::deal(3, Rules::SCORPION).to_string();
    /// assert!(whole.parse::<Document>()?.knowledge().known_cards().is_empty());
    ///
    /// let partly: Document = whole.replace("TCQC2S", "XXXXXX").parse()?;
    /// assert_eq!(partly.knowledge().known_cards().len(), 12);
    /// # Ok::<(), scorpion_notation::ParseError>(())
    /// ```
    pub fn knowledge(&self) -> Knowledge {
        match self {
            Self::Board(board) if board.whole().is_none() => *board.knowledge(),
            Self::Record(record) => record.game().knowledge(),
            Self::Followed(record) => *record.game().knowledge(),
            _ => self.view().into(),
        }
    }

    /// The document as a game to play on or to solve.
    ///
    /// # Errors
    ///
    /// [`LayoutError::UnknownCards`], if more than one card is unknown.
    pub fn into_record(self) -> Result<Record, LayoutError> {
        let start = match self {
            Self::Record(record) => return Ok(record),
            Self::Deal { id, rules } => return Ok(Game::deal(id, rules).into()),
            Self::Followed(FollowedRecord { game, extras }) => {
                return Ok(Record {
                    game: game.to_game().ok_or(LayoutError::UnknownCards)?,
                    extras,
                });
            }
            Self::Position(position) => Some(position),
            Self::View(view) => Board::from(view).position().copied(),
            Self::Board(board) => board.position().copied(),
        };
        Ok(Game::from_position(start.ok_or(LayoutError::UnknownCards)?).into())
    }

    /// The document as a game on another table, which knows every card that the document tells.
    /// For a deal, a whole position or an ordinary record, that is all of them.
    pub fn into_followed(self) -> FollowedRecord {
        let start = match self {
            Self::Followed(record) => return record,
            Self::Record(Record { game, extras }) => {
                return FollowedRecord { game: FollowedGame::revealing(game), extras };
            }
            Self::Deal { id, rules } => Knowledge::revealing(&Position::deal(id, rules)),
            Self::Position(position) => Knowledge::revealing(&position),
            Self::View(view) => view.into(),
            Self::Board(board) => *board.knowledge(),
        };
        FollowedGame::new(start).into()
    }

    fn into_board(self) -> Result<Board, Kind> {
        match self {
            Self::Board(board) => Ok(board),
            Self::Position(position) => Ok(position.into()),
            Self::View(view) => Ok(view.into()),
            _ => Err(Kind::NotATable),
        }
    }
}

impl FromStr for Document {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_with_notices(text, None).map(|(document, _)| document)
    }
}

/// Reads a board, a grid, a deck, or the one-line form of a position or a view.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        expecting(text, Document::into_board)
    }
}

impl FromStr for Record {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        expecting(text, |document| match document {
            Document::Record(_) | Document::Followed(_) => {
                document.into_record().map_err(Kind::Layout)
            }
            _ => Err(Kind::NotARecord),
        })
    }
}

/// Reads any record, as [`Document::into_followed`] takes it.
impl FromStr for FollowedRecord {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        expecting(text, |document| match document {
            Document::Record(_) | Document::Followed(_) => Ok(document.into_followed()),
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
/// If the text has a fault, has more than one `XX`, or is another form.
pub fn parse_position(text: &str) -> Result<Position, ParseError> {
    expecting(text, |document| {
        let position = document.into_board()?.position().copied();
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

/// Reads what a player knows, on one line or as a board: the view, and every hidden card that the
/// text names, even if it names them all.
///
/// ```
/// use scorpion_core::{Position, Rules};
///
/// let text = Position::deal(3, Rules::SCORPION).to_string().replace("KD4H", "XXXX");
/// let knowledge = scorpion_notation::parse_knowledge(&text)?;
/// assert_eq!(knowledge.unknown_cards().len(), 2);
/// assert_eq!(knowledge.to_string(), text);
/// # Ok::<(), scorpion_notation::ParseError>(())
/// ```
///
/// # Errors
///
/// If the text has a fault, or is another form.
pub fn parse_knowledge(text: &str) -> Result<Knowledge, ParseError> {
    text.parse().map(|board: Board| *board.knowledge())
}

/// Reads a document, and blames all of it if `pick` does not find the form that it wants.
fn expecting<T>(
    text: &str,
    pick: impl FnOnce(Document) -> Result<T, Kind>,
) -> Result<T, ParseError> {
    reading(text, Holding::Game, |text| {
        pick(read(text, None)?.0).map_err(|kind| kind.at(scan::trim(text)))
    })
}
