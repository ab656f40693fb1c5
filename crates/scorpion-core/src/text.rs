//! Writes text: the one-line notation of positions, views and knowledge, and padding.

use core::fmt::{self, Display, Formatter};

use crate::{BuildRule, Card, ColumnId, Knowledge, Position, View};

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
        Knowledge::from(*self).fmt(f)
    }
}

impl Display for Knowledge {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let view = self.view();
        write_table(f, view, |id| names(self.face_down(id)), names(self.reserve()))?;
        if view.cleared_suits().next().is_some() {
            f.write_str(" cleared:")?;
        }
        match view.rules().build() {
            BuildRule::SameSuit => write_all(f, view.cleared_suits()),
            _ => write_all(f, view.cleared_cards()),
        }
    }
}

fn names(cards: &[Option<Card>]) -> impl Iterator<Item = &dyn Display> {
    cards.iter().map(|card| card.as_ref().map_or(&HIDDEN as &dyn Display, |card| card))
}

impl fmt::Debug for Knowledge {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Knowledge({self})")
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
