//! What keeps a card in its place, given a set of cards that is taken to stay where it is.

use scorpion_core::{BuildRule, Card, CardSet, Position, Rank};

use super::Wait;

pub(super) struct Obstacles<'a> {
    position: &'a Position,
    pub(super) build: BuildRule,
    pub(super) empty_takes_any: bool,
    keep_runs: bool,
    /// The cards that a win needs to leave their place.
    waiting: CardSet,
    face_down: CardSet,
    under: [Option<Card>; 52],
    cover: [Option<Card>; 52],
}

impl<'a> Obstacles<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        let view = position.view();
        let rules = view.rules();
        let (build, empty_takes_any, keep_runs) =
            (rules.build(), rules.empty_takes_any(), rules.keep_runs());
        let mut obstacles = Self {
            position,
            build,
            empty_takes_any,
            keep_runs,
            waiting: !view.cleared_cards() - view.built_cards(),
            face_down: CardSet::EMPTY,
            under: [None; 52],
            cover: [None; 52],
        };
        for column in view.columns() {
            let face_down = position.peek_face_down(column.id());
            obstacles.face_down.extend(face_down.iter().copied());
            let mut under: Option<Card> = None;
            for &card in face_down.iter().chain(column.face_up()) {
                match under {
                    Some(under) => obstacles.cover[under.index()] = Some(card),
                    None if card.rank() == Rank::King => obstacles.waiting -= card.into(),
                    None => {}
                }
                obstacles.under[card.index()] = under.replace(card);
            }
        }
        obstacles
    }

    pub(super) const fn waiting(&self) -> CardSet {
        self.waiting
    }

    /// Whether a card cannot leave its place before another of the `knot` has.
    pub(super) fn cannot_be_first(
        &self,
        card: Card,
        knot: CardSet,
        tell: &mut dyn FnMut(Wait),
    ) -> bool {
        if self.empty_takes_any && !self.no_column_empties(knot) {
            return false;
        }
        if let Some(cover) = self.cover_in(card, knot).filter(|_| self.face_down.contains(card)) {
            tell(Wait::FaceDown { card, cover });
            return true;
        }
        let Some(higher) = card.higher() else {
            tell(Wait::EmptyColumn { card });
            return self.no_column_empties(knot) && self.run_needs(card, knot);
        };
        // A target that holds a card of its run is as good as covered: that card can leave it only
        // for another of the same targets.
        let targets = self.build.targets(card) - self.position.view().cleared_cards();
        if targets.iter().all(|target| self.cover_in(target, knot | !self.waiting).is_some()) {
            self.tell_covered_targets(card, tell);
            return true;
        }
        tell(Wait::TargetOnTop { card, target: higher });
        self.build == BuildRule::SameSuit && self.always_carries(card, higher, knot)
    }

    /// Whether another card of the `knot` can leave its place only after this one has.
    pub(super) fn cannot_be_last(
        &self,
        cover: Card,
        knot: CardSet,
        tell: &mut dyn FnMut(Wait),
    ) -> bool {
        let Some(under) = self.under[cover.index()] else { return false };
        if (self.face_down & knot).contains(under) {
            tell(Wait::FaceDown { card: under, cover });
            return true;
        }
        let cards = self.build.fitting_on(under.into()) & self.waiting;
        let Some(card) = cards.iter().next() else { return false };
        if cards.len() == 1 {
            self.tell_covered_targets(card, tell);
        } else {
            tell(Wait::TargetShared { cards, target: under, cover });
        }
        (cards - knot).is_empty()
    }

    fn tell_covered_targets(&self, card: Card, tell: &mut dyn FnMut(Wait)) {
        for target in self.build.targets(card) {
            if let Some(cover) = self.cover[target.index()] {
                tell(Wait::TargetCovered { card, target, cover });
            }
        }
    }

    /// The card that lies on `card`, if it is one of `cards`.
    fn cover_in(&self, card: Card, cards: CardSet) -> Option<Card> {
        self.cover[card.index()].filter(|&cover| cards.contains(cover))
    }

    /// Whether the target lies on the card, with only cards that stay between them.
    fn always_carries(&self, mut card: Card, target: Card, knot: CardSet) -> bool {
        while let Some(cover) = self.cover_in(card, knot | !self.waiting) {
            if cover == target {
                return true;
            }
            card = cover;
        }
        false
    }

    fn no_column_empties(&self, knot: CardSet) -> bool {
        self.position.view().columns().all(|column| {
            let face_down = self.position.peek_face_down(column.id());
            face_down.first().or(column.face_up().first()).is_some_and(|&first| {
                knot.contains(first) || first.rank() == Rank::King && self.run_needs(first, knot)
            })
        })
    }

    /// Whether a King cannot be cleared with a run before a card of the `knot` has moved.
    fn run_needs(&self, king: Card, knot: CardSet) -> bool {
        if self.keep_runs {
            return true;
        }
        let mut cards = CardSet::from(king);
        for _ in Rank::ALL {
            if cards.iter().all(|card| self.cover_in(card, knot).is_some()) {
                return true;
            }
            let next = self.build.fitting_on(cards) - self.position.view().cleared_cards();
            if next.is_empty() {
                break;
            }
            if (next - knot).is_empty() {
                return true;
            }
            cards = next;
        }
        false
    }
}
