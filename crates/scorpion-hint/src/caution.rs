use core::fmt;

use scorpion_core::{ColumnId, Move, Names, Rank, Sentence, View};

use crate::fillings::imagine;
use crate::indexed_view::IndexedView;
use crate::reason::turned_up;

/// A run counts as long from this many cards.
const LONG_RUN: usize = 4;

/// A classic mistake. It is only advice: the move is legal, and now and then it is the best.
///
/// `Display` gives words to follow the move, as in "KS-5 only shifts a King that heads its column".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Caution {
    /// The reserve is dealt while a card that is in no run can go onto a card.
    EarlyDeal {
        /// One such move.
        instead: Move,
    },
    /// A card goes onto the end of a run of at least four cards, and the cards that move are not
    /// all one run, so that the run ends up under cards that do not continue it.
    BuriesRun {
        /// How many cards the buried run then has.
        length: usize,
    },
    /// A King that already heads its column goes to an empty one.
    IdleKing,
    /// The move turns up no card, and another legal move would.
    NeglectsFaceDown {
        /// One such move.
        instead: Move,
        /// The column in which it turns up a card.
        column: ColumnId,
    },
}

/// The classic mistakes that a move makes, in the order of [`Caution`]. An illegal move has none.
///
/// To leave out what a hint would advise all the same, use
/// [`Advisor::caution`](crate::Advisor::caution).
pub fn cautions(view: &View, mv: Move) -> impl Iterator<Item = Caution> + use<> {
    let tests = [early_deal, buries_run, idle_king, neglects_face_down];
    let is_legal = view.check(mv).is_ok();
    tests.map(|test| test(view, mv).filter(|_| is_legal)).into_iter().flatten()
}

fn early_deal(view: &View, mv: Move) -> Option<Caution> {
    let built = view.built_cards();
    let builds = |mv: &Move| matches!(*mv, Move::OntoCard { card, .. } if !built.contains(card));
    let instead = view.legal_moves().find(builds)?;
    (mv == Move::Deal).then_some(Caution::EarlyDeal { instead })
}

fn buries_run(view: &View, mv: Move) -> Option<Caution> {
    let Move::OntoCard { card, target } = mv else { return None };
    let index = IndexedView::new(view);
    let (lying, joining) = (index.run_down_to(target), index.run_from(card));
    let has_tail = joining < index.carried(card).len();
    (lying >= LONG_RUN && has_tail).then_some(Caution::BuriesRun { length: lying + joining })
}

fn idle_king(view: &View, mv: Move) -> Option<Caution> {
    (mv.card()?.rank() == Rank::King && view.is_idle(mv)).then_some(Caution::IdleKing)
}

fn neglects_face_down(view: &View, mv: Move) -> Option<Caution> {
    let turns_up = |mv| turned_up(&imagine(view, mv)?.0);
    if turns_up(mv).is_some() {
        return None;
    }
    view.legal_moves()
        .find_map(|instead| Some(Caution::NeglectsFaceDown { instead, column: turns_up(instead)? }))
}

impl Sentence for Caution {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match self {
            Self::EarlyDeal { instead } => {
                write!(f, "spends the reserve while a move such as {} is left", names.of(&instead))
            }
            Self::BuriesRun { length } => {
                write!(f, "buries a run of {length} cards under others that do not continue it")
            }
            Self::IdleKing => f.write_str("only shifts a King that heads its column"),
            Self::NeglectsFaceDown { instead, column } => {
                write!(
                    f,
                    "passes over {}, which turns up a card in column {column}",
                    names.of(&instead)
                )
            }
        }
    }
}

impl fmt::Display for Caution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}
