use core::fmt;

use scorpion_core::{Card, Knowledge, Layout, Names, Position, Sentence, View};

/// A table with one column to a line, as someone copies it. Any hidden card may be `XX`.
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
pub struct Board {
    knowledge: Knowledge,
    position: Option<Position>,
}

impl Board {
    /// What the player sees.
    pub const fn view(&self) -> &View {
        self.knowledge.view()
    }

    /// The view, with every hidden card that the board names.
    pub const fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// The position, if the board has at most one `XX`. A last unknown card is no secret.
    pub const fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// The position, if the board has no `XX`.
    pub(crate) fn whole(&self) -> Option<Position> {
        self.position.filter(|_| self.knowledge.unknown_cards().is_empty())
    }
}

impl From<Knowledge> for Board {
    fn from(knowledge: Knowledge) -> Self {
        Self { knowledge, position: knowledge.to_position() }
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Knowledge::revealing(&position).into()
    }
}

impl From<View> for Board {
    fn from(view: View) -> Self {
        Knowledge::from(view).into()
    }
}

/// All the lines, each with its line end.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}

/// With each card named by its [face](scorpion_core::BuildRule::face), it can still be read back.
impl Sentence for Board {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        let layout = Layout::from(&self.knowledge);
        for (number, column) in (1..).zip(&layout.columns) {
            write!(f, "{number}:")?;
            let names_any = column.face_down.iter().any(Option::is_some);
            write_hidden(f, &column.face_down, names_any, names)?;
            column.face_up.iter().try_for_each(|card| write!(f, " {}", names.of(card)))?;
            writeln!(f, "{}", if column.face_up.is_empty() { " _" } else { "" })?;
        }
        f.write_str(if layout.reserve.is_empty() { "reserve: _" } else { "reserve:" })?;
        write_hidden(f, &layout.reserve, false, names)?;
        writeln!(f, "\nrules: {}", layout.rules)?;
        match layout.cleared_cards {
            _ if self.view().cleared_cards().is_empty() => Ok(()),
            // Nothing else tells the cards of a mixed run from the hidden ones.
            Some(cards) if self.whole().is_none() || !names.are_real() => {
                f.write_str("cleared:")?;
                cards.iter().try_for_each(|card| write!(f, " {}", names.of(&card)))?;
                writeln!(f)
            }
            _ => {
                f.write_str("cleared: ")?;
                self.view().cleared_suits().try_for_each(|suit| write!(f, "{suit}"))?;
                writeln!(f)
            }
        }
    }
}

fn write_hidden(
    f: &mut fmt::Formatter<'_>,
    cards: &[Option<Card>],
    bracketed: bool,
    names: Names<'_>,
) -> fmt::Result {
    for (place, card) in cards.iter().enumerate() {
        f.write_str(if bracketed && place == 0 { " (" } else { " " })?;
        match card {
            Some(card) => write!(f, "{}", names.of(card))?,
            None => f.write_str("XX")?,
        }
    }
    f.write_str(if bracketed && !cards.is_empty() { ")" } else { "" })
}
