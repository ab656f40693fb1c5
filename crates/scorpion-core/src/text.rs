//! Writes text: the one-line notation of positions and views, and padding.

use core::fmt::{self, Display, Formatter};
use core::iter;

use crate::{BuildRule, ColumnId, Position, View};

const HIDDEN: &str = "XX";

/// Writes text of several parts, and honours a width such as `{:>8}` if there is one.
pub(crate) fn pad(f: &mut Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_some() { f.pad(&alloc::fmt::format(text)) } else { f.write_fmt(text) }
}

fn write_all(f: &mut Formatter<'_>, items: impl IntoIterator<Item: Display>) -> fmt::Result {
    items.into_iter().try_for_each(|item| write!(f, "{item}"))
}

fn write_table<Hidden: IntoIterator<Item: Display>>(
    f: &mut Formatter<'_>,
    view: &View,
    face_down: impl Fn(ColumnId) -> Hidden,
    reserve: Hidden,
) -> fmt::Result {
    for column in view.columns() {
        f.write_str(if column.id().index() == 0 { "" } else { "/" })?;
        write_all(f, face_down(column.id()))?;
        f.write_str(if column.face_down() == 0 { "" } else { ":" })?;
        write_all(f, column.face_up())?;
        f.write_str(if column.is_empty() { "_" } else { "" })?;
    }
    f.write_str(if view.reserve_len() == 0 { " _" } else { " " })?;
    write_all(f, reserve)?;
    write!(f, " {}", view.rules())
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_table(f, self.view(), |column| self.peek_face_down(column), self.peek_reserve())
    }
}

impl Display for View {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let hidden = |count| iter::repeat_n(HIDDEN, count);
        write_table(f, self, |id| hidden(self.column(id).face_down()), hidden(self.reserve_len()))?;
        if self.cleared_suits().next().is_some() {
            f.write_str(" cleared:")?;
        }
        match self.rules().build() {
            BuildRule::SameSuit => write_all(f, self.cleared_suits()),
            _ => write_all(f, self.cleared_cards()),
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "View({self})")
    }
}
