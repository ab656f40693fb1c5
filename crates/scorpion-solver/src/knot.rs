//! Names the cards that make a position lost. `docs/internals/knots.md` has the argument.

mod obstacles;
mod wait;
mod words;

use alloc::vec::Vec;

use scorpion_core::{BuildRule, Card, CardSet, Position};
pub use wait::Wait;

use self::obstacles::Obstacles;

/// A few cards that wait for each other, so that the game cannot be won.
///
/// `Display` gives a short [summary](Knot::summary), and any further waits in a second sentence.
/// Like the solver, a knot sees and names hidden cards.
///
/// ```
/// use scorpion_core::{Position, Rules};
/// use scorpion_solver::Knot;
///
/// let knot = Knot::find(&Position::deal(2, Rules::SCORPION)).unwrap();
/// assert_eq!(knot.cards().to_string(), "9D QD 2S JS");
/// println!("{knot}"); // ...: 9D needs TD, which lies under 2S; 2S lies face down under QD. Also, ...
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
