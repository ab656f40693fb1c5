use alloc::vec::Vec;
use core::str::FromStr;

use scorpion_core::{DealId, Game, LayoutError, Position, Rules, View};

use crate::error::{Parsed, reading};
use crate::fields::{self, Field};
use crate::move_list::read_list;
use crate::scan::{self, is_space, strip_keyword};
use crate::table::starts_with_card;
use crate::{Board, ParseError, ParseErrorKind as Kind, Record, board, lines, one_line, record};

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
    /// A position or a view, with a line for each column.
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

pub(crate) fn into_board(document: &Document) -> Result<Board, Kind> {
    match *document {
        Document::Board(board) => Ok(board),
        Document::Position(position) => Ok(position.into()),
        Document::View(view) => Ok(view.into()),
        _ => Err(Kind::NotATable),
    }
}

/// Reads a document, and blames all of it if `pick` does not find the form that it wants.
pub(crate) fn expecting<T>(
    text: &str,
    pick: impl FnOnce(Document) -> Result<T, Kind>,
) -> Result<T, ParseError> {
    reading(text, |text| pick(read(text, None)?).map_err(|kind| kind.at(scan::trim(text))))
}

fn read(text: &str, rules: Option<Rules>) -> Parsed<'_, Document> {
    if let Some(at) = text.find('\0') {
        return Err(Kind::Binary.at(&text[at..=at]));
    }
    let lines: Vec<_> = lines::lines(text).collect();
    let (title, body) = lines.split_at(lines::title_lines(&lines));
    let document = read_body(text, body, rules).map_err(|fault| {
        let numbers = lines.iter().find(|line| is_picture_heading(line));
        numbers.map_or(fault, |line| Kind::Picture.at(line))
    })?;

    // Dropping a title that is meant as a part of the game would silently give another game.
    let other_rules = || {
        let mut named = title.iter().filter_map(|line| Some((line, named_rules(line)?)));
        let (line, named) = named.find(|&(_, named)| named != document.view().rules())?;
        // The text names no rules of its own exactly if it can also be read under others.
        (rules.is_none() && read_body(text, body, Some(named)).is_ok()).then_some(line)
    };
    match title.iter().find(|line| lists_moves(line)).or_else(other_rules) {
        Some(line) => Err(Kind::AmbiguousTitle.at(line)),
        None => Ok(document),
    }
}

/// Whether a line is the column numbers above a picture of the table.
fn is_picture_heading(line: &str) -> bool {
    line.chars().filter(|&letter| !is_space(letter)).eq("1234567".chars())
        && line.contains(is_space)
}

fn lists_moves(line: &str) -> bool {
    Field::parse(line).is_ok_and(|field| {
        (field.is("moves") || field.is("undone"))
            && read_list([field.value], Game::MAX_MOVES).is_ok_and(|list| !list.is_empty())
    })
}

fn named_rules(line: &str) -> Option<Rules> {
    strip_keyword(line, "rules").unwrap_or(line).trim_start_matches([' ', ':', '=']).parse().ok()
}

/// Reads the `lines` of `text` that are below its title.
fn read_body<'a>(text: &'a str, lines: &[&'a str], rules: Option<Rules>) -> Parsed<'a, Document> {
    let (Some(&first), Some(&last)) = (lines.first(), lines.last()) else {
        return Err(Kind::Empty.at(&text[..0]));
    };
    let whole = &text[scan::offset(text, first)..scan::offset(text, scan::end(last))];
    let has_key = |wanted: fn(Field<'_>) -> bool| {
        lines.iter().any(|line| Field::parse(line).is_ok_and(wanted))
    };

    if lines::record_version(first).is_some() || has_key(record::is_record_key) {
        return record::read(whole, lines, rules).map(Document::Record);
    }
    if has_key(board::is_board_key) {
        return board::read(whole, lines, rules).map(Document::Board);
    }
    let document = if is_one_line_table(first) {
        let board = one_line::read(first, rules)?;
        board.position().copied().map_or(Document::View(*board.view()), Document::Position)
    } else if is_deal_id(first) {
        Document::Deal { id: read_deal_id(first)?, rules: rules.unwrap_or_default() }
    } else if first.contains(':') {
        // Keys, but none that starts a game: the record's reader names what is wrong with them.
        return record::read(whole, lines, rules).map(Document::Record);
    } else {
        return Err(Kind::Unrecognized.at(first));
    };
    lines.get(1).map_or(Ok(document), |junk| Err(Kind::TrailingText.at(junk)))
}

/// Whether a line is meant as a position or a view, though it may have faults.
fn is_one_line_table(line: &str) -> bool {
    let slashes = line.matches('/').count();
    slashes >= 6 || slashes > 0 && (starts_with_card(line) || line.starts_with("_/"))
}

/// Whether a line is meant as a deal id, though it may have faults.
fn is_deal_id(line: &str) -> bool {
    let id = line.trim_start_matches('#');
    strip_keyword(id, "pysol").is_some()
        || id.starts_with(|letter: char| letter.is_ascii_digit()) && !starts_with_card(id)
}

fn read_deal_id(line: &str) -> Parsed<'_, DealId> {
    fields::deal_id(line).map_err(|fault| match scan::until(line, is_space) {
        (id, junk) if fields::deal_id(id).is_ok() => Kind::TrailingText.at(scan::trim(junk)),
        _ => fault,
    })
}
