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
        let view = *self;
        fmt::from_fn(move |f| match refusal {
            IllegalMove::SameColumn { card, column } => {
                let cards = view.column(column).face_up();
                let fits = |target: Card| view.rules.build().fits(card, target);
                let pair =
                    cards.array_windows().find(|&&[under, over]| over == card && fits(under));
                if let Some([under, _]) = pair {
                    write!(f, "{card} already lies on {under}")
                } else if let Some(target) = cards.iter().find(|&&target| fits(target)) {
                    write!(f, "{card} cannot go on {target}, which is in the same column")
                } else {
                    write!(f, "{card} is already in column {column}")
                }
            }
            _ => write!(f, "{refusal}"),
        })
    }
}
