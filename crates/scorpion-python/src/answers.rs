//! The answers of the searches, as the package's dataclasses.

use pyo3::prelude::*;
use scorpion_analysis::MarkedMove;
use scorpion_bindings::{
    CautionKind, Described, PlainCaution, PlainFairReview, PlainHint, PlainKnot, PlainRatedHint,
    PlainReason, PlainReview, PlainSafety, PlainShare, PlainVerdict, PlainWait, ReasonKind,
    ReviewKind, WaitKind,
};
use scorpion_core::{CardSet, Move};
use scorpion_solitaire::Turn;
use scorpion_solver::{Interruption, Review, ShortestLine, Solution, Verdict};

use crate::reply::{Fields, Object, ToPython, class, dataclass};

/// A dataclass with a `kind`, which is of the enum that is named after it, and a `text`.
fn described<'py, Kind>(
    py: Python<'py>,
    name: &str,
    value: &Described<Kind>,
    details: Fields<'_>,
) -> Object<'py>
where
    for<'a> &'static str: From<&'a Kind>,
{
    let kind = class(py, &format!("{name}Kind"))?.call1((value.name(),))?.unbind();
    let common: Fields<'_> = &[("kind", &kind), ("text", &value.text), ("parts", &value.parts)];
    dataclass(py, name, &[common, details].concat())
}

fn line<'py>(
    py: Python<'py>,
    name: &str,
    (verdict, moves, nodes): (Verdict, &[Move], u64),
    details: Fields<'_>,
) -> Object<'py> {
    let (verdict, why) = PlainVerdict::split(verdict);
    let common: Fields<'_> =
        &[("verdict", &verdict), ("moves", &moves), ("nodes", &nodes), ("interruption", &why)];
    dataclass(py, name, &[common, details].concat())
}

/// An answer, unless a forgiving game stopped in its search for an order that can be won.
pub(crate) type OrStopped<T> = Result<T, Interruption>;

impl ToPython for OrStopped<Solution<'_>> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let found = match self {
            Ok(solution) => (solution.verdict(), solution.moves(), solution.nodes()),
            Err(why) => (Verdict::Unknown(*why), &[][..], 0),
        };
        line(py, "Solution", found, &[])
    }
}

impl ToPython for OrStopped<ShortestLine> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let (found, proved) = match self {
            Ok(best) => ((best.verdict(), best.moves(), best.nodes()), best.is_proved()),
            Err(why) => ((Verdict::Unknown(*why), &[][..], 0), false),
        };
        line(py, "ShortestLine", found, &[("proved", &proved)])
    }
}

impl ToPython for PlainKnot {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let cards: CardSet = self.cards.iter().copied().collect();
        dataclass(
            py,
            "Knot",
            &[
                ("cards", &cards),
                ("waits", &self.waits),
                ("text", &self.text),
                ("parts", &self.parts),
            ],
        )
    }
}

impl ToPython for PlainWait {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let (cards, target, cover): (CardSet, _, _) = match self.kind {
            WaitKind::FaceDown { card, cover } => (card.into(), None, Some(cover)),
            WaitKind::TargetCovered { card, target, cover } => {
                (card.into(), Some(target), Some(cover))
            }
            WaitKind::TargetOnTop { card, target } => (card.into(), Some(target), None),
            WaitKind::TargetShared { ref cards, target, cover } => {
                (cards.iter().copied().collect(), Some(target), Some(cover))
            }
            WaitKind::EmptyColumn { card } => (card.into(), None, None),
            WaitKind::NoColumnEmpties | WaitKind::Other => (CardSet::EMPTY, None, None),
        };
        described(py, "Wait", self, &[("cards", &cards), ("target", &target), ("cover", &cover)])
    }
}

fn advice<'py>(py: Python<'py>, name: &str, hint: &PlainHint, details: Fields<'_>) -> Object<'py> {
    let common: Fields<'_> =
        &[("move", &hint.mv), ("reason", &hint.reason), ("interruption", &hint.interruption)];
    dataclass(py, name, &[common, details].concat())
}

impl ToPython for PlainHint {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        advice(py, "Hint", self, &[])
    }
}

impl ToPython for PlainRatedHint {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        advice(py, "RatedHint", &self.hint, &[("useful", &self.useful), ("safety", &self.safety)])
    }
}

impl ToPython for PlainReason {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let details: Fields<'_> = match &self.kind {
            ReasonKind::ClearsRun { suit } => &[("suit", suit)],
            ReasonKind::ClearsMixedRun { king } => &[("card", king)],
            ReasonKind::TurnsUp { column } | ReasonKind::EmptiesColumn { column } => {
                &[("column", column)]
            }
            ReasonKind::Uncovers { card, next } => &[("card", card), ("next_card", next)],
            ReasonKind::BuildsRun { length } => &[("length", length)],
            ReasonKind::Idle
            | ReasonKind::BreaksRun
            | ReasonKind::Wins
            | ReasonKind::StartsColumn
            | ReasonKind::DealsEarly
            | ReasonKind::DealsLast
            | ReasonKind::ShiftsRun
            | ReasonKind::MakesWay
            | ReasonKind::LeadsNowhere
            | ReasonKind::Other => &[],
        };
        described(py, "Reason", self, details)
    }
}

impl ToPython for PlainCaution {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let details: Fields<'_> = match &self.kind {
            CautionKind::EarlyDeal { instead } => &[("instead", instead)],
            CautionKind::BuriesRun { length } => &[("length", length)],
            CautionKind::NeglectsFaceDown { instead, column } => {
                &[("instead", instead), ("column", column)]
            }
            CautionKind::IdleKing | CautionKind::Other => &[],
        };
        described(py, "Caution", self, details)
    }
}

impl ToPython for PlainSafety {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let fields: Fields<'_> = &[
            ("share", &self.share),
            ("sample_size", &self.sample_size),
            ("kept", &self.kept),
            ("lost", &self.lost),
            ("undecided", &self.undecided),
            ("left_out", &self.left_out),
            ("exact", &self.exact),
        ];
        dataclass(py, "Safety", fields)
    }
}

/// A review, with what stopped it if its kind is unknown.
pub(crate) struct Outcome(pub(crate) PlainReview, pub(crate) Option<Interruption>);

impl From<Review> for Outcome {
    fn from(review: Review) -> Self {
        Self(review.into(), if let Review::Unknown(why) = review { Some(why) } else { None })
    }
}

impl ToPython for Outcome {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let details: Fields<'_> = match &self.0.kind {
            ReviewKind::ThrownAway { number, played, better } => {
                &[("number", number), ("played", played), ("better", better)]
            }
            _ => &[("interruption", &self.1)],
        };
        described(py, "Review", &self.0, details)
    }
}

impl ToPython for OrStopped<PlainFairReview> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let fields: Fields<'_> = match self {
            Ok(review) => &[
                ("outcome", &Outcome(review.outcome.clone(), review.interruption)),
                ("blame", &review.blame),
                ("lost_by", &review.lost_by),
                ("played_safety", &review.played_safety),
                ("better_safety", &review.better_safety),
                ("text", &review.text),
                ("parts", &review.parts),
            ],
            Err(why) => &[
                ("outcome", &Outcome::from(Review::Unknown(*why))),
                ("text", &Review::Unknown(*why).to_string()),
                ("parts", &vec![Review::Unknown(*why).to_string()]),
            ],
        };
        dataclass(py, "FairReview", fields)
    }
}

impl ToPython for Turn {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        dataclass(py, "ForgivingMove", &[("events", &self.events), ("forgiven", &self.forgiven)])
    }
}

impl ToPython for MarkedMove {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let Self { mv, mark, better, .. } = self;
        dataclass(py, "MarkedMove", &[("move", mv), ("mark", mark), ("better", better)])
    }
}

impl ToPython for PlainShare {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let Self { estimate, low, high } = self;
        dataclass(py, "Share", &[("estimate", estimate), ("low", low), ("high", high)])
    }
}
