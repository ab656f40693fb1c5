use core::fmt;

use crate::{Card, IllegalMove, View};

impl View {
    /// A refusal of this view in words for the player. It says more than the `Display` of
    /// [`IllegalMove`] where the table shows more.
    ///
    /// ```
    /// use scorpion_core::{Position, Rules};
    ///
    /// let view = *Position::deal(3, Rules::SCORPION).view();
    /// let refusal = view.tap("QH".parse()?).unwrap_err();
    /// let words = view.explain(refusal).to_string();
    /// assert_eq!(words, "QH cannot go on KH, which is in the same column");
    /// # Ok::<(), scorpion_core::ParseCardError>(())
    /// ```
    pub fn explain(&self, refusal: IllegalMove) -> impl fmt::Display + use<> {
        Explanation { view: *self, refusal }
    }
}

struct Explanation {
    view: View,
    refusal: IllegalMove,
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.refusal == IllegalMove::ReserveAlreadyDealt && self.view.rules.no_reserve() {
            return f.write_str("there is no reserve under +no-reserve");
        }
        let IllegalMove::SameColumn { card, column } = self.refusal else {
            return write!(f, "{}", self.refusal);
        };
        let cards = self.view.column(column).face_up();
        let fits = |target: Card| self.view.rules.build().fits(card, target);
        if let Some([under, _]) = cards.windows(2).find(|pair| pair[1] == card && fits(pair[0])) {
            write!(f, "{card} already lies on {under}")
        } else if let Some(target) = cards.iter().find(|&&target| fits(target)) {
            write!(f, "{card} cannot go on {target}, which is in the same column")
        } else {
            write!(f, "{card} is already in column {column}")
        }
    }
}
