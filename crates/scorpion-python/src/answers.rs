//! The answers of the searches, as the package's dataclasses.

use pyo3::prelude::*;
use scorpion_analysis::{FairReview, MarkedMove};
use scorpion_bindings::{
    Advice, CautionKind, Described, Part, PlainCaution, PlainKnot, PlainReason, PlainReview,
    PlainSafety, PlainShare, PlainVerdict, PlainWait, ReasonKind, ReviewKind, WaitKind,
};
use scorpion_core::{CardSet, Move};
use scorpion_hint::{Hint, RatedHint, Safety};
use scorpion_solver::{Review, ShortestLine, Solution, Verdict};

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

impl ToPython for Solution<'_> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        line(py, "Solution", (self.verdict(), self.moves(), self.nodes()), &[])
    }
}

impl ToPython for ShortestLine {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let found = (self.verdict(), self.moves(), self.nodes());
        line(py, "ShortestLine", found, &[("proved", &self.is_proved())])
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

fn advice<'py>(
    py: Python<'py>,
    name: &str,
    Advice { answer: hint, interruption: why }: &Advice<Hint>,
    details: Fields<'_>,
) -> Object<'py> {
    let reason = PlainReason::from(hint.reason);
    let common: Fields<'_> = &[("move", &hint.mv), ("reason", &reason), ("interruption", why)];
    dataclass(py, name, &[common, details].concat())
}

impl ToPython for Advice<Hint> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        advice(py, "Hint", self, &[])
    }
}

impl ToPython for Advice<RatedHint> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let Self { answer: RatedHint { hint, safety, .. }, interruption } = *self;
        let details: Fields<'_> = &[("useful", &hint.reason.is_useful()), ("safety", &safety)];
        advice(py, "RatedHint", &Advice { answer: hint, interruption }, details)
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

impl ToPython for Safety {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let safety = PlainSafety::from(*self);
        let fields: Fields<'_> = &[
            ("share", &safety.share),
            ("sample_size", &safety.sample_size),
            ("kept", &safety.kept),
            ("lost", &safety.lost),
            ("undecided", &safety.undecided),
            ("left_out", &safety.left_out),
            ("exact", &safety.exact),
        ];
        dataclass(py, "Safety", fields)
    }
}

impl ToPython for Review {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let plain = PlainReview::from(*self);
        let details: Fields<'_> = match (self, &plain.kind) {
            (Self::Unknown(why), _) => &[("interruption", why)],
            (_, ReviewKind::ThrownAway { number, played, better }) => {
                &[("number", number), ("played", played), ("better", better)]
            }
            _ => &[],
        };
        described(py, "Review", &plain, details)
    }
}

impl ToPython for FairReview {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let fields: Fields<'_> = &[
            ("outcome", &self.outcome),
            ("blame", &self.blame),
            ("lost_by", &self.lost_by),
            ("played_safety", &self.played_safety),
            ("better_safety", &self.better_safety),
            ("text", &self.to_string()),
            ("parts", &Part::all_of(self)),
        ];
        dataclass(py, "FairReview", fields)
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
