//! A knot in words: a short first sentence, and then the detail.

use core::fmt;

use scorpion_core::{Card, Names, Sentence};

use super::wait::Listed;
use super::{Knot, Wait};

/// A longer list is not read out: the waits name each card anyway.
const MOST_CARDS_LISTED: usize = 6;
/// With so many, the first sentence has about 100 characters.
const WAITS_IN_SUMMARY: usize = 2;

impl Knot {
    /// The first sentence alone: which cards wait, and the first links of their chain, for the
    /// player to check on the table. It has about 100 characters.
    pub fn summary(&self) -> impl Sentence + fmt::Display {
        Summary(self)
    }

    /// The waits of the summary, and the others. The targets of one card stay together.
    pub fn split_waits(&self) -> (&[Wait], &[Wait]) {
        let mut count = 0;
        for clause in self.waits.chunk_by(are_one_clause) {
            if count == 0 || count + clause.len() <= WAITS_IN_SUMMARY {
                count += clause.len();
            } else {
                break;
            }
        }
        self.waits.split_at(count)
    }

    fn write_waits(
        &self,
        f: &mut fmt::Formatter<'_>,
        names: Names<'_>,
        mut lead: &str,
        waits: &[Wait],
    ) -> fmt::Result {
        for clause in waits.chunk_by(are_one_clause) {
            for (place, wait) in clause.iter().enumerate() {
                let Wait::TargetCovered { card, target, cover } = *wait else {
                    write!(f, "{lead} {}", names.of(wait))?;
                    continue;
                };
                if place == 0 {
                    write!(f, "{lead} {} needs {}, ", names.of(&card), names.of(&target))?;
                } else {
                    write!(f, ", or {}, ", names.of(&target))?;
                }
                self.write_cover(f, names, card, cover)?;
            }
            lead = ";";
        }
        Ok(())
    }

    /// A cover that is not in the knot lies on a card that it fits, and has no other to go to.
    fn write_cover(
        &self,
        f: &mut fmt::Formatter<'_>,
        names: Names<'_>,
        card: Card,
        cover: Card,
    ) -> fmt::Result {
        if cover == card {
            f.write_str("which lies under it")
        } else if self.cards().contains(cover) {
            write!(f, "which lies under {}", names.of(&cover))
        } else {
            write!(f, "which {} has taken", names.of(&cover))
        }
    }
}

fn are_one_clause(one: &Wait, other: &Wait) -> bool {
    matches!((one, other), (Wait::TargetCovered { .. }, Wait::TargetCovered { .. }))
        && one.cards() == other.cards()
}

struct Summary<'a>(&'a Knot);

impl Sentence for Summary<'_> {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match self.0.cards() {
            cards if cards.len() == 1 => {
                write!(f, "{} can never move", names.of(&Listed(cards)))?;
            }
            cards if cards.len() <= MOST_CARDS_LISTED => {
                write!(f, "{} wait for each other", names.of(&Listed(cards)))?;
            }
            cards => write!(f, "{} cards wait for each other", cards.len())?,
        }
        self.0.write_waits(f, names, ":", self.0.split_waits().0)
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}

impl Sentence for Knot {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        self.summary().write(f, names)?;
        self.write_waits(f, names, ". Also,", self.split_waits().1)
    }
}

impl fmt::Display for Knot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}
