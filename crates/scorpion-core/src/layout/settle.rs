//! Turns up and clears what a frontend's own move leaves behind.

use super::{Layout, LayoutError};
use crate::{ColumnId, Events, Knowledge};

impl Layout {
    /// Does what the rules do after every move: clears each finished run that a column ends in, and
    /// turns up each face-down card that is uncovered. It gives the events, from the left.
    ///
    /// This is for a frontend with a move of its own, such as a shuffle: change the layout, settle
    /// it, and go on from [`to_position`](Layout::to_position).
    ///
    /// ```
    /// use scorpion_core::{Layout, Position, Rules};
    ///
    /// let mut layout = Layout::from(&Position::deal(3, Rules::SCORPION));
    /// let pile = std::mem::take(&mut layout.columns[0].face_up);
    /// layout.columns[6].face_up.extend(pile);
    /// assert_eq!(layout.settle()?[0].to_string(), "JH turns up in column 1");
    /// assert!(layout.to_position().is_ok());
    /// # Ok::<(), scorpion_core::LayoutError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Layout::to_view`] that settling does not mend, and
    /// [`EndsFaceDown`](LayoutError::EndsFaceDown) if a card that must turn up is unknown. The layout
    /// is then unchanged.
    pub fn settle(&mut self) -> Result<Events, LayoutError> {
        let view = self.to_unsettled_view(|_, _| Ok(()))?;
        let mut position = Knowledge::assemble(&view, self.hidden()).any_position();
        let events = position.settle_all();

        let mut settled = Self::from(position.view());
        let columns = ColumnId::all().zip(&mut settled.columns).zip(&self.columns);
        for ((column, after), before) in columns {
            let (still_down, turned_up) = before.face_down.split_at(after.face_down.len());
            if turned_up.contains(&None) {
                return Err(LayoutError::EndsFaceDown { column });
            }
            after.face_down = still_down.to_vec();
        }
        settled.reserve.clone_from(&self.reserve);
        *self = settled;
        Ok(events)
    }
}
