//! Proves positions lost without search, by counting. It plays an easier game in which columns do
//! not matter and the reserve is in hand: a card leaves its place by taking an *opening*, which is
//! an exposed card of the kind that it needs, and leaves an opening of the kind that it lay on.

use scorpion_core::{Card, CardSet, Position, Rank};

use super::kinds::{Kind, Kinds, PerKind};

pub(super) struct CountingGame<'a> {
    kinds: &'a Kinds,
    empty_takes_any: bool,
    keep_runs: bool,
    /// The cards that must still leave their place.
    waiting: CardSet,
    face_down: CardSet,
    /// The waiting cards that lie on an Ace or on no card, and so leave nothing that is needed.
    needed_by_none: CardSet,
    places: [Place; 52],
    /// The waiting cards by the kind that they lie on.
    lying_on: PerKind<CardSet>,
    openings: PerKind<u8>,
    /// The cards that need a kind with an opening.
    invited: CardSet,
    cleared_runs: usize,
}

/// Where a waiting card lies.
#[derive(Clone, Copy)]
struct Place {
    on_kind: Kind,
    /// The card under it, if that is face down.
    turns_up: Option<Card>,
}

impl<'a> CountingGame<'a> {
    pub(super) fn new(position: &Position, kinds: &'a Kinds) -> Self {
        let view = position.view();
        let rules = view.rules();
        let (empty_takes_any, keep_runs) = (rules.empty_takes_any(), rules.keep_runs());
        let mut game = Self {
            kinds,
            empty_takes_any,
            keep_runs,
            waiting: CardSet::EMPTY,
            face_down: CardSet::EMPTY,
            needed_by_none: CardSet::EMPTY,
            places: [Place { on_kind: Kind::NOTHING, turns_up: None }; 52],
            lying_on: PerKind::default(),
            openings: PerKind::default(),
            invited: CardSet::EMPTY,
            cleared_runs: view.cleared_suits().count(),
        };
        for column in view.columns() {
            game.add_pile(
                Kind::EMPTY_COLUMN,
                position.peek_face_down(column.id()),
                column.face_up(),
            );
        }
        for &card in position.peek_reserve() {
            game.add_pile(Kind::NOTHING, &[], &[card]);
        }
        game
    }

    fn add_pile(&mut self, ground: Kind, face_down: &[Card], face_up: &[Card]) {
        self.face_down.extend(face_down.iter().copied());
        let mut place = Place { on_kind: ground, turns_up: None };
        let mut covers_a_target = false;
        for &card in face_down.iter().chain(face_up) {
            if self.kinds.needed_by(card) != place.on_kind || place.turns_up.is_some() {
                self.waiting.insert(card);
                self.places[card.index()] = place;
                self.lying_on[place.on_kind].insert(card);
                if !covers_a_target {
                    self.needed_by_none.insert(card);
                }
            }
            let turns_up = self.face_down.contains(card).then_some(card);
            place = Place { on_kind: self.kinds.of(card), turns_up };
            covers_a_target = !CardSet::of_rank(Rank::Ace).contains(card);
        }
        self.openings[place.on_kind] += 1;
        self.invited |= self.kinds.fitting(place.on_kind);
    }

    /// The quick test, for every position.
    pub(super) fn is_lost(&self) -> bool {
        // In Wasp a card can leave without an opening, so nothing can be counted from the end.
        !self.all_can_leave(CardSet::EMPTY)
            || !self.empty_takes_any && !self.all_can_be_taken_back()
    }

    /// The slower test: of the waiting cards that need one kind, some card must be the last to go.
    pub(super) fn no_card_can_be_last(&self) -> bool {
        let mut known_last = CardSet::EMPTY;
        let mut untried = self.waiting;
        while let Some(card) = untried.iter().next() {
            let rivals = self.rivals(self.kinds.needed_by(card));
            untried -= rivals;
            if rivals.len() == 1 || !(rivals & known_last).is_empty() {
                continue;
            }
            let can_be_last = |&card: &Card| self.all_can_leave(known_last | card.into());
            let mut candidates = rivals.iter().filter(can_be_last);
            match (candidates.next(), candidates.next()) {
                (None, _) => return true,
                (Some(only), None) => {
                    // That is more to go on, so the other kinds are tried again.
                    known_last.insert(only);
                    untried = self.waiting;
                }
                (Some(_), Some(_)) => {}
            }
        }
        false
    }

    /// The waiting cards that need a kind.
    fn rivals(&self, kind: Kind) -> CardSet {
        self.waiting & self.kinds.fitting(kind)
    }

    /// Plays forwards. One opening serves every card that needs its kind, except that a card of
    /// `last` waits until there has been an opening for each.
    fn all_can_leave(&self, last: CardSet) -> bool {
        let (mut waiting, mut face_down) = (self.waiting, self.face_down);
        let (mut openings, mut invited) = (self.openings, self.invited);
        let mut finished_runs = self.cleared_runs;
        loop {
            let is_turn_of = |&card: &Card| {
                let kind = self.kinds.needed_by(card);
                usize::from(openings[kind]) >= self.rivals(kind).len()
            };
            let ready = (waiting & invited) - face_down;
            let leaving = (ready - last) | (ready & last).iter().filter(is_turn_of).collect();
            waiting -= leaving;
            for card in leaving {
                let Place { on_kind, turns_up } = self.places[card.index()];
                face_down -= turns_up.into_iter().collect();
                openings[on_kind] += 1;
                invited |= self.kinds.fitting(on_kind);
            }
            let has_empty_column = openings[Kind::EMPTY_COLUMN] > 0;
            if waiting.is_empty() || has_empty_column && self.empty_takes_any {
                return true;
            }
            if leaving.is_empty() {
                if self.runs_to_clear(waiting) <= finished_runs {
                    return false;
                }
                // A King leaves with its run, as if it had found an empty column.
                finished_runs += 1;
                openings[Kind::EMPTY_COLUMN] += 1;
                invited |= self.kinds.fitting(Kind::EMPTY_COLUMN);
            }
        }
    }

    /// The most runs that can have been cleared while these cards still wait.
    fn runs_to_clear(&self, waiting: CardSet) -> usize {
        if self.keep_runs {
            return 0;
        }
        let runs_of = |family: CardSet| {
            let below_king = Rank::ALL.into_iter().filter(|&rank| rank != Rank::King);
            below_king.map(|rank| ((family - waiting) & CardSet::of_rank(rank)).len()).min()
        };
        self.kinds.families.into_iter().filter_map(runs_of).sum()
    }

    /// Plays backwards from a win. A card can be taken back once the place that it left is free
    /// again: some card that needs that kind is back, and so is a face-down card under it.
    fn all_can_be_taken_back(&self) -> bool {
        let (mut gone, mut place_is_free) = (self.waiting, self.needed_by_none);
        loop {
            let is_in_turn = |card: &Card| {
                self.places[card.index()].turns_up.is_none_or(|under| !gone.contains(under))
            };
            let returning: CardSet = (gone & place_is_free).iter().filter(is_in_turn).collect();
            if returning.is_empty() {
                return gone.is_empty();
            }
            gone -= returning;
            for card in returning {
                place_is_free |= self.lying_on[self.kinds.needed_by(card)];
            }
        }
    }
}
