//! Hints and cautions.

use scorpion_core::{Card, ColumnId, Move, Suit};
use scorpion_hint::{Advisor, Caution, Hint, Reason};
use scorpion_solitaire::Search;
use scorpion_solver::Interruption;
use serde::Serialize;
use strum::{IntoStaticStr, VariantNames};

use crate::Described;

/// One hint or several. A search for them that is cut short still gives its best so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice<Answer> {
    /// The hint or the hints.
    pub answer: Answer,
    /// The limit or the cancelling that cut the search short.
    pub interruption: Option<Interruption>,
}

impl<Answer> Advice<Answer> {
    /// Asks the advisor of a search.
    pub fn of(search: &Search, ask: impl FnOnce(&mut Advisor) -> Answer) -> Self {
        let mut advisor = search.advisor();
        Self { answer: ask(&mut advisor), interruption: advisor.interruption() }
    }
}

impl Advice<Option<Hint>> {
    /// The hint, marked if it was cut short.
    pub fn plain(self) -> Option<PlainHint> {
        self.answer.map(|hint| PlainHint { interruption: self.interruption, ..hint.into() })
    }
}

/// A move to suggest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainHint {
    /// The move.
    #[serde(rename = "move")]
    pub mv: Move,
    /// The card to pick up. The deal has none.
    pub card: Option<Card>,
    /// What the move achieves, in words that follow it.
    pub reason: PlainReason,
    /// The limit or the cancelling that cut its search short, so that it is only the best so far.
    pub interruption: Option<Interruption>,
}

impl From<Hint> for PlainHint {
    fn from(hint: Hint) -> Self {
        Self { mv: hint.mv, card: hint.mv.card(), reason: hint.reason.into(), interruption: None }
    }
}

/// A [`Reason`] with its words.
pub type PlainReason = Described<ReasonKind>;

/// What a move achieves. Later releases may add types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, VariantNames)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "`Reason` documents the variants and their fields")]
pub enum ReasonKind {
    Idle,
    BreaksRun,
    Wins,
    ClearsRun { suit: Suit },
    TurnsUp { column: ColumnId },
    EmptiesColumn { column: ColumnId },
    Uncovers { card: Card, next: Card },
    BuildsRun { length: usize },
    StartsColumn,
    DealsEarly,
    DealsLast,
    ClearsMixedRun { king: Card },
    ShiftsRun,
    MakesWay,
    LeadsNowhere,
    Other,
}

impl From<Reason> for PlainReason {
    fn from(reason: Reason) -> Self {
        let kind = match reason {
            Reason::Idle => ReasonKind::Idle,
            Reason::BreaksRun => ReasonKind::BreaksRun,
            Reason::Wins => ReasonKind::Wins,
            Reason::ClearsRun { suit } => ReasonKind::ClearsRun { suit },
            Reason::TurnsUp { column } => ReasonKind::TurnsUp { column },
            Reason::EmptiesColumn { column } => ReasonKind::EmptiesColumn { column },
            Reason::Uncovers { card, next } => ReasonKind::Uncovers { card, next },
            Reason::BuildsRun { length } => ReasonKind::BuildsRun { length },
            Reason::StartsColumn => ReasonKind::StartsColumn,
            Reason::DealsEarly => ReasonKind::DealsEarly,
            Reason::DealsLast => ReasonKind::DealsLast,
            Reason::ClearsMixedRun { king } => ReasonKind::ClearsMixedRun { king },
            Reason::ShiftsRun => ReasonKind::ShiftsRun,
            Reason::MakesWay => ReasonKind::MakesWay,
            Reason::LeadsNowhere => ReasonKind::LeadsNowhere,
            _ => ReasonKind::Other,
        };
        Self::new(kind, &reason)
    }
}

/// A [`Caution`] with its words.
pub type PlainCaution = Described<CautionKind>;

/// A classic mistake. The move is legal, and now and then the best. Later releases may add types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, VariantNames)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "`Caution` documents the variants and their fields")]
pub enum CautionKind {
    EarlyDeal { instead: Move },
    BuriesRun { length: usize },
    IdleKing,
    NeglectsFaceDown { instead: Move, column: ColumnId },
    Other,
}

impl From<Caution> for PlainCaution {
    fn from(caution: Caution) -> Self {
        let kind = match caution {
            Caution::EarlyDeal { instead } => CautionKind::EarlyDeal { instead },
            Caution::BuriesRun { length } => CautionKind::BuriesRun { length },
            Caution::IdleKing => CautionKind::IdleKing,
            Caution::NeglectsFaceDown { instead, column } => {
                CautionKind::NeglectsFaceDown { instead, column }
            }
            _ => CautionKind::Other,
        };
        Self::new(kind, &caution)
    }
}
