//! The small counts that describe a move. `describer.rs` has the meaning of each.
//!
//! The weights are fitted to these, so after any change run `cargo xtask fit-hints`.

macro_rules! features {
    ($($name:ident,)*) => {
        /// The name of one count.
        #[derive(Clone, Copy, Debug)]
        #[expect(missing_docs, reason = "the describer says what each one counts")]
        pub enum Feature { $($name,)* }

        impl Feature {
            /// Every feature, in the order of the counts.
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }
    };
}

features! {
    // How the table stands.
    HasReserve, AnySuit, HiddenCards, CoveredColumns, WaitingCards, WaitingKings, HarmlessEnds,
    HiddenInvitedNow,
    // What moves, from where, and onto what.
    OntoCard, ToEmpty, IsBuilt, IsHead, TurnsUp, CardRank, IsKing, WaitingCarried,
    WaitingLeftBehind, WaitingCovered, CoveredFittingHidden, CoversOnlyKings, FaceDownUnderTarget,
    // Where the chain leads that the move sets off.
    InvitedByUncovered, ChainAces, WaitingRivals, ChainMoves, ChainTurnsUp, ChainFaceDown,
    ChainEmpties, ChainInvitesHidden, ChainExposesTargets, ChainOwnSuit,
    // Whether a start gets its column back, and else the odds in sixteenths that it will.
    StartRepaid, StartUnrepaid, StartGambles, GambleFaceDown, OddsOfRepayment, OddsOfTurningUp,
    // The cards that the move unblocks and blocks.
    Unblocked, UnblockedInvited, Blocked, BlockedInvited, BlockedByOneSeparator,
    // What could happen after the move.
    EmptyColumns, ReadyCards, SureMoves, SureEmptyColumns, SureTurnUps, SureInvitesHidden,
    HeldByHidden, HeldByKings, KnotSize, HasKnot,
    // After the move of a card, how many of the reserve's columns have each `ColumnEnd`.
    LaterEmpty, LaterAce, LaterWaitsForHidden, LaterLeadsToFaceDown, LaterLeadsToEmptyColumn,
    LaterLeadsToHidden, LaterLeadsToAce,
    // The same for the deal, which takes what other moves only prepare.
    DealEmpty, DealAce, DealWaitsForHidden, DealLeadsToFaceDown, DealLeadsToEmptyColumn,
    DealLeadsToHidden, DealLeadsToAce,
}

/// How many features there are.
pub const FEATURES: usize = Feature::ALL.len();

/// The count of each [`Feature`] for one move. None exceeds the 52 cards.
#[derive(Clone, Copy, Debug)]
pub struct Features(pub [u8; FEATURES]);

/// Takes the counts of a move one by one. A feature that is never added counts 0.
pub(crate) trait Tally: Copy {
    fn add(&mut self, feature: Feature, count: usize);

    #[inline]
    fn flag(&mut self, feature: Feature, holds: bool) {
        self.add(feature, holds.into());
    }
}

impl Tally for Features {
    fn add(&mut self, feature: Feature, count: usize) {
        self.0[feature as usize] += count as u8;
    }
}
