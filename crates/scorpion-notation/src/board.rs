use alloc::vec;
use core::fmt;
use core::str::FromStr;

use scorpion_core::{Card, ColumnId, Layout, LayoutError, Position, Rules, View};

use crate::error::Parsed;
use crate::fields::{self, Field};
use crate::table::Table;
use crate::{ParseError, ParseErrorKind as Kind, document, scan};

/// A position or a view with one column to a line, as someone copies it from a table.
///
/// ```
/// use scorpion_core::{Position, Rules};
/// use scorpion_notation::Board;
///
/// let position = Position::deal(3, Rules::SCORPION);
/// let text = Board::from(position).to_string();
/// assert!(text.starts_with("1: (KD 4H JH) AD 3H 4D 5C\n"));
/// assert_eq!(text.parse::<Board>()?.position(), Some(&position));
///
/// assert!(Board::from(*position.view()).to_string().starts_with("1: XX XX XX AD"));
/// # Ok::<(), scorpion_notation::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(Cards);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Cards {
    All(Position),
    Visible(View),
}

impl Board {
    /// What the player sees.
    pub const fn view(&self) -> &View {
        match &self.0 {
            Cards::All(position) => position.view(),
            Cards::Visible(view) => view,
        }
    }

    /// The position, if the board has no `XX`.
    pub const fn position(&self) -> Option<&Position> {
        match &self.0 {
            Cards::All(position) => Some(position),
            Cards::Visible(_) => None,
        }
    }

    pub(crate) fn from_layout(layout: &Layout) -> Result<Self, LayoutError> {
        match layout.to_position() {
            Err(LayoutError::UnknownCards) => layout.to_view().map(Self::from),
            position => position.map(Self::from),
        }
    }

    pub(crate) fn to_layout(self) -> Layout {
        self.position().map_or_else(|| self.view().into(), Layout::from)
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self(Cards::All(position))
    }
}

impl From<View> for Board {
    fn from(view: View) -> Self {
        // A view that hides nothing is written, and so read, as a position.
        Position::from_view(&view, &[]).map_or(Self(Cards::Visible(view)), Self::from)
    }
}

/// All the lines, each with its line end.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = self.to_layout();
        for (number, column) in (1..).zip(&layout.columns) {
            write!(f, "{number}:")?;
            write_hidden(f, &column.face_down, self.position().is_some())?;
            column.face_up.iter().try_for_each(|card| write!(f, " {card}"))?;
            writeln!(f, "{}", if column.face_up.is_empty() { " _" } else { "" })?;
        }
        f.write_str(if layout.reserve.is_empty() { "reserve: _" } else { "reserve:" })?;
        write_hidden(f, &layout.reserve, false)?;
        writeln!(f, "\nrules: {}", layout.rules)?;
        if self.view().cleared_suits().next().is_some() {
            f.write_str("cleared: ")?;
            self.view().cleared_suits().try_for_each(|suit| write!(f, "{suit}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

fn write_hidden(
    f: &mut fmt::Formatter<'_>,
    cards: &[Option<Card>],
    bracketed: bool,
) -> fmt::Result {
    for (place, card) in cards.iter().enumerate() {
        f.write_str(if bracketed && place == 0 { " (" } else { " " })?;
        match card {
            Some(card) => write!(f, "{card}")?,
            None => f.write_str("XX")?,
        }
    }
    f.write_str(if bracketed && !cards.is_empty() { ")" } else { "" })
}

/// Reads a board, or the one-line form of a position or a view.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        document::expecting(text, |document| document::into_board(&document))
    }
}

pub(crate) fn is_board_key(field: Field<'_>) -> bool {
    fields::column(field.key).is_some() || field.is("reserve")
}

/// Reads the `lines` of a board, which together make up `whole`.
pub(crate) fn read<'a>(
    whole: &'a str,
    lines: &[&'a str],
    rules: Option<Rules>,
) -> Parsed<'a, Board> {
    let mut columns = vec![None; Layout::new(rules.unwrap_or_default()).columns.len()];
    let (mut reserve, mut named_rules, mut cleared) = (None, None, None);
    for line in lines {
        let field = Field::parse(line)?;
        field.store(match fields::column(field.key) {
            Some(column) => &mut columns[column.index()],
            None if field.is("reserve") => &mut reserve,
            None if field.is("rules") => &mut named_rules,
            None if field.is("cleared") => &mut cleared,
            None => return Err(Kind::UnknownKey.at(field.key)),
        })?;
    }

    let mut table = Table::new(whole);
    for (id, column) in (0..).map_while(ColumnId::from_index).zip(columns) {
        table.add_column(column.ok_or(Kind::MissingColumn(id).at(scan::end(whole)))?.value)?;
    }
    table.set_reserve(reserve.ok_or(Kind::MissingReserve.at(scan::end(whole)))?.value)?;
    if let Some(cleared) = cleared {
        table.set_cleared(cleared.value)?;
    }
    table.finish(fields::rules(named_rules.map(|field| field.value), rules)?)
}
