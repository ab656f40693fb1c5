//! Names the cards that make a position lost. `docs/knots.md` has the argument.

mod obstacles;
mod wait;

use alloc::vec::Vec;
use core::fmt;

use scorpion_core::{BuildRule, Card, CardSet, Names, Position, Sentence};
pub use wait::Wait;

use self::obstacles::Obstacles;

/// A longer list is not read out: the waits name each card anyway.
const MOST_CARDS_LISTED: usize = 6;

/// A few cards that wait for each other, so that the game cannot be won.
///
/// `Display` gives a sentence that a player can check on the table. Like the solver, a knot sees
/// and names hidden cards.
///
/// ```
/// use scorpion_core::{Position, Rules};
/// use scorpion_solver::Knot;
///
/// let knot = Knot::find(&Position::deal(2, Rules::SCORPION)).unwrap();
/// assert_eq!(knot.cards().to_string(), "9D QD 2S JS");
/// println!("{knot}"); // ...: 9D needs TD, which lies under 2S; 2S lies face down under QD; ...
/// assert_eq!(Knot::find(&Position::deal(3, Rules::SCORPION)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Knot {
    waits: Vec<Wait>,
}

impl Knot {
    /// A knot of the position from which no card can be left out, if it has one.
    ///
    /// A knot proves the position lost, and finding it takes no search. `None` proves nothing:
    /// some positions are lost only because each order of their moves fails in its own way.
    pub fn find(position: &Position) -> Option<Self> {
        let obstacles = Obstacles::new(position);
        let never_first = smallest_knot(&obstacles, Obstacles::cannot_be_first);
        let counts_back = obstacles.build != BuildRule::SameSuit && !obstacles.empty_takes_any;
        let never_last = counts_back.then(|| smallest_knot(&obstacles, Obstacles::cannot_be_last));
        let knots = [never_first, never_last.flatten()];
        knots.into_iter().flatten().min_by_key(|knot| knot.waits.len())
    }

    /// The cards that wait. They cannot all leave their places, as a win needs them to.
    pub fn cards(&self) -> CardSet {
        self.waits.iter().flat_map(|wait| wait.cards()).collect()
    }

    /// What each card waits for, in the order of the sentence.
    pub fn waits(&self) -> &[Wait] {
        &self.waits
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

/// Tells whether a card is held, given that a set of cards is, and passes on the reasons.
type Test<'a> = fn(&Obstacles<'a>, Card, CardSet, &mut dyn FnMut(Wait)) -> bool;

fn smallest_knot<'a>(obstacles: &Obstacles<'a>, test: Test<'a>) -> Option<Knot> {
    let all = held_among(obstacles, test, obstacles.waiting());
    let mut untried = all;
    let mut smallest = all;
    // A position often has several knots, and each start keeps the one that it is in if it can.
    while let Some(kept) = untried.iter().next() {
        let mut cards = all;
        for card in (all - kept.into()).iter().chain([kept]) {
            let fewer = held_among(obstacles, test, cards - card.into());
            if fewer.contains(kept) || card == kept && !fewer.is_empty() {
                cards = fewer;
            }
        }
        untried -= cards | kept.into();
        if cards.len() < smallest.len() {
            smallest = cards;
        }
    }
    (!smallest.is_empty()).then(|| explain(obstacles, test, smallest))
}

/// The most of the `cards` that hold each other.
fn held_among<'a>(obstacles: &Obstacles<'a>, test: Test<'a>, mut cards: CardSet) -> CardSet {
    loop {
        let before = cards;
        for card in before {
            if !test(obstacles, card, cards, &mut |_| {}) {
                cards.remove(card);
            }
        }
        if cards == before {
            return cards;
        }
    }
}

/// Lists the waits so that each leads to the next where it can.
fn explain<'a>(obstacles: &Obstacles<'a>, test: Test<'a>, cards: CardSet) -> Knot {
    let mut unlisted = Vec::new();
    for card in cards {
        test(obstacles, card, cards, &mut |wait| unlisted.push(wait));
    }
    let mut waits: Vec<Wait> = Vec::new();
    while !unlisted.is_empty() {
        let place_of = |cards: CardSet| {
            unlisted.iter().position(|wait: &Wait| !(wait.cards() & cards).is_empty())
        };
        let next = waits
            .last()
            .and_then(|last| place_of(last.cards()).or_else(|| place_of(last.obstacle()?.into())));
        waits.push(unlisted.remove(next.unwrap_or(0)));
    }
    let needs_column = waits.iter().any(|wait| matches!(wait, Wait::EmptyColumn { .. }));
    if needs_column || obstacles.empty_takes_any {
        waits.push(Wait::NoColumnEmpties);
    }
    Knot { waits }
}

impl Sentence for Knot {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match self.cards() {
            cards if cards.len() == 1 => {
                write!(f, "{} can never move", names.of(&wait::Listed(cards)))?;
            }
            cards if cards.len() <= MOST_CARDS_LISTED => {
                write!(f, "{} wait for each other", names.of(&wait::Listed(cards)))?;
            }
            cards => write!(f, "{} cards wait for each other", cards.len())?,
        }
        let mut earlier = None;
        for &wait in &self.waits {
            let lead = if earlier.is_none() { ":" } else { ";" };
            match wait {
                Wait::TargetCovered { card, target, cover } => {
                    if matches!(earlier, Some(Wait::TargetCovered { card: same, .. }) if same == card)
                    {
                        write!(f, ", or {}, ", names.of(&target))?;
                    } else {
                        write!(f, "{lead} {} needs {}, ", names.of(&card), names.of(&target))?;
                    }
                    self.write_cover(f, names, card, cover)?;
                }
                _ => write!(f, "{lead} {}", names.of(&wait))?,
            }
            earlier = Some(wait);
        }
        Ok(())
    }
}

impl fmt::Display for Knot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}
