//! Which moves are legal, and why the others are not.

use crate::legal_moves::ByTargetSuit;
use crate::{
    BuildRule, Card, CardSet, Column, ColumnId, IllegalMove, LegalMoves, Move, Rank, View,
};

/// Where a legal move takes a card.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    pub(crate) from: ColumnId,
    pub(crate) to: ColumnId,
}

/// # Moves
impl View {
    /// Every legal move, [idle](View::is_idle) ones included.
    #[inline]
    pub fn legal_moves(&self) -> LegalMoves {
        let mut moves = self.card_moves();
        moves.deal = self.reserve_len() > 0 && self.holding_reserve_back(&moves).is_none();
        moves
    }

    /// The legal moves that a search needs. Once the reserve is dealt the order of the columns does
    /// not matter, so these leave out [idle](View::is_idle) moves, and every empty column but the
    /// leftmost. Before that, they are all the legal moves.
    #[inline]
    pub fn distinct_moves(&self) -> LegalMoves {
        let moves = self.legal_moves();
        match self.tableau.empty_columns().first() {
            Some(leftmost) if !self.has_reserve => {
                moves.without_starters(self.column_heads()).only_to(leftmost)
            }
            _ => moves,
        }
    }

    /// Checks a move without playing it.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks, exactly when [`View::legal_moves`] does not list it.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            Move::OntoCard { card, target } => self.route_onto_card(card, target).map(|_| ()),
            Move::ToEmpty { card, column } => self.route_to_empty(card, column).map(|_| ()),
            Move::Deal => self.check_deal(),
        }
    }

    /// Whether a legal move only shifts a whole column into an empty one.
    ///
    /// That is usually pointless, but it changes where the reserve lands, and some deals can be
    /// won in no other way.
    pub fn is_idle(&self, mv: Move) -> bool {
        matches!(mv, Move::ToEmpty { card, .. } if self.column_heads().contains(card))
            && self.check(mv).is_ok()
    }

    /// The cards that have a legal move.
    pub fn movable_cards(&self) -> CardSet {
        let moves = self.card_moves();
        moves.onto_card | moves.to_empty
    }

    /// The first card of each column that has no face-down card.
    pub(crate) fn column_heads(&self) -> CardSet {
        self.columns().filter_map(Column::head).collect()
    }

    /// The legal moves but for the deal.
    #[inline]
    pub(crate) fn card_moves(&self) -> LegalMoves {
        let face_up = if self.is_won() { CardSet::EMPTY } else { self.face_up_cards() };
        let moves =
            LegalMoves::new(self.rules.column_starters() & face_up, self.tableau.empty_columns());
        let build = self.rules.build();
        if build == BuildRule::SameSuit {
            // With one target for each card, all columns can be asked at once.
            let fitting = build.fitting_on(self.tableau.exposed());
            moves.with_one_target(fitting & face_up & self.tableau.apart_from_higher())
        } else {
            moves.with_targets(self.cards_by_target_suit(face_up))
        }
    }

    /// For each suit, those of the `cards` that can go onto an exposed card of it.
    fn cards_by_target_suit(&self, cards: CardSet) -> ByTargetSuit {
        let mut by_suit = ByTargetSuit::default();
        for column in self.columns() {
            if let Some(target) = column.exposed() {
                let elsewhere = cards - self.tableau.cards_in(column.id());
                by_suit.add(self.rules.build().fitting_on(target.into()) & elsewhere, target);
            }
        }
        by_suit
    }

    /// A move that `+late-reserve` wants played before the deal.
    #[inline]
    fn holding_reserve_back(&self, moves: &LegalMoves) -> Option<Move> {
        if self.rules.late_reserve() {
            self.urgent_move(moves.onto_card, moves.to_empty)
        } else {
            None
        }
    }

    fn urgent_move(&self, onto_card: CardSet, to_empty: CardSet) -> Option<Move> {
        let kings = CardSet::of_rank(Rank::King) - self.column_heads();
        let urgent = (onto_card - self.built_cards()) | (to_empty & kings);
        urgent.iter().find_map(|card| self.tap(card).ok())
    }

    /// The column of a card that is to move.
    #[inline]
    pub(crate) fn source(&self, card: Card) -> Result<ColumnId, IllegalMove> {
        if self.is_won() {
            return Err(IllegalMove::AlreadyWon);
        }
        self.tableau.column_of(card).ok_or(IllegalMove::NotFaceUp { card })
    }

    #[inline]
    pub(crate) fn route_onto_card(&self, card: Card, target: Card) -> Result<Route, IllegalMove> {
        let from = self.source(card)?;
        if !self.rules.build().fits(card, target) {
            return Err(misfit(self.rules.build(), card, target));
        }
        match self.tableau.column_of(target) {
            None => Err(IllegalMove::TargetNotFaceUp { card, target }),
            Some(column) if column == from => Err(IllegalMove::SameColumn { card, column }),
            Some(to) if self.tableau.exposed().contains(target) => Ok(Route { from, to }),
            Some(_) => Err(IllegalMove::TargetCovered { card, target }),
        }
    }

    #[inline]
    pub(crate) fn route_to_empty(
        &self,
        card: Card,
        column: ColumnId,
    ) -> Result<Route, IllegalMove> {
        let from = self.source(card)?;
        if from == column {
            Err(IllegalMove::SameColumn { card, column })
        } else if !self.tableau.is_empty(column) {
            Err(IllegalMove::ColumnNotEmpty { column })
        } else if !self.rules.column_starters().contains(card) {
            Err(IllegalMove::OnlyKing { card })
        } else {
            Ok(Route { from, to: column })
        }
    }

    pub(crate) fn check_deal(&self) -> Result<(), IllegalMove> {
        if self.is_won() {
            Err(IllegalMove::AlreadyWon)
        } else if self.reserve_len() == 0 {
            Err(IllegalMove::ReserveAlreadyDealt)
        } else if let Some(waiting) = self.holding_reserve_back(&self.card_moves()) {
            Err(IllegalMove::ReserveTooEarly { waiting })
        } else {
            Ok(())
        }
    }
}

/// The part of the build rule that two cards break: the suit comes before the rank.
#[cold]
fn misfit(build: BuildRule, card: Card, target: Card) -> IllegalMove {
    let of_matching_suits = build.in_matching_suits(CardSet::of_suit(card.suit()));
    match build {
        _ if of_matching_suits.contains(target) => IllegalMove::WrongRank { card, target },
        BuildRule::SameColor => IllegalMove::ColorsDiffer { card, target },
        BuildRule::AlternateColor => IllegalMove::ColorsMatch { card, target },
        BuildRule::SameSuit | BuildRule::AnySuit => IllegalMove::WrongSuit { card, target },
    }
}
