//! Which moves are legal, and why the others are not.

use crate::{Card, CardSet, Column, ColumnId, IllegalMove, LegalMoves, Move, Rank, View};

/// What a legal move does.
pub(crate) enum Action {
    Transfer { card: Card, from: ColumnId, to: ColumnId },
    Deal,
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

    /// Checks a move without playing it.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks, exactly when [`View::legal_moves`] does not list it.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.action(mv).map(|_| ())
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

    /// The columns that a card can be [dropped on](View::drop_on), from the left.
    pub fn destinations(&self, card: Card) -> impl Iterator<Item = ColumnId> + Clone {
        ColumnId::all().filter(move |&column| self.drop_on(card, column).is_ok())
    }

    /// The legal move for a card dropped on a column.
    ///
    /// # Errors
    ///
    /// The rule that keeps the card from that column.
    pub fn drop_on(&self, card: Card, column: ColumnId) -> Result<Move, IllegalMove> {
        let mv = match self.column(column).exposed() {
            Some(target) if self.tableau.column_of(card) != Some(column) => {
                Move::OntoCard { card, target }
            }
            _ => Move::ToEmpty { card, column },
        };
        self.check(mv).map(|()| mv)
    }

    /// The legal move for a tapped card: onto its card if it can, or else to the leftmost empty
    /// column.
    ///
    /// # Errors
    ///
    /// Why the card cannot go onto its card or, for a King, to an empty column.
    pub fn tap(&self, card: Card) -> Result<Move, IllegalMove> {
        self.source(card)?;
        let onto_card =
            card.higher().ok_or(IllegalMove::NoEmptyColumn { card }).and_then(|target| {
                let mv = Move::OntoCard { card, target };
                self.check(mv).map(|()| mv)
            });
        onto_card.or_else(|refusal| {
            let column = self.destinations(card).next().ok_or(refusal)?;
            Ok(Move::ToEmpty { card, column })
        })
    }

    #[inline]
    pub(crate) fn action(&self, mv: Move) -> Result<Action, IllegalMove> {
        match mv {
            Move::OntoCard { card, target } => self.onto_card(card, target),
            Move::ToEmpty { card, column } => self.onto_empty(card, column),
            Move::Deal => self.deal(),
        }
    }

    /// The first card of each column that has no face-down card.
    pub(crate) fn column_heads(&self) -> CardSet {
        self.columns().filter_map(Column::head).collect()
    }

    /// The legal moves but for the deal.
    #[inline]
    pub(crate) fn card_moves(&self) -> LegalMoves {
        let wanted = self.tableau.exposed().one_rank_lower() & self.tableau.apart_from_higher();
        let empty_columns = self.tableau.empty_columns();
        let face_up = if self.is_won() { CardSet::EMPTY } else { self.face_up_cards() };
        LegalMoves::new(wanted & face_up, self.rules.column_starters() & face_up, empty_columns)
    }

    /// A move that `+late-reserve` wants played before the deal.
    #[inline]
    fn holding_reserve_back(&self, moves: &LegalMoves) -> Option<Move> {
        if !self.rules.late_reserve() {
            return None;
        }
        let kings = CardSet::of_rank(Rank::King) - self.column_heads();
        let urgent = moves.onto_card | (moves.to_empty & kings);
        urgent.iter().find_map(|card| self.tap(card).ok())
    }

    /// The column of a card that is to move.
    #[inline]
    fn source(&self, card: Card) -> Result<ColumnId, IllegalMove> {
        if self.is_won() {
            return Err(IllegalMove::AlreadyWon);
        }
        self.tableau.column_of(card).ok_or(IllegalMove::NotFaceUp { card })
    }

    #[inline]
    fn onto_card(&self, card: Card, target: Card) -> Result<Action, IllegalMove> {
        let from = self.source(card)?;
        if card.higher() != Some(target) {
            return Err(if card.suit() == target.suit() {
                IllegalMove::WrongRank { card, target }
            } else {
                IllegalMove::WrongSuit { card, target }
            });
        }
        match self.tableau.column_of(target) {
            None => Err(IllegalMove::TargetNotFaceUp { card, target }),
            Some(column) if column == from => Err(IllegalMove::SameColumn { card, column }),
            Some(to) if self.tableau.exposed().contains(target) => {
                Ok(Action::Transfer { card, from, to })
            }
            Some(_) => Err(IllegalMove::TargetCovered { card, target }),
        }
    }

    #[inline]
    fn onto_empty(&self, card: Card, column: ColumnId) -> Result<Action, IllegalMove> {
        let from = self.source(card)?;
        if from == column {
            Err(IllegalMove::SameColumn { card, column })
        } else if !self.column(column).is_empty() {
            Err(IllegalMove::ColumnNotEmpty { column })
        } else if !self.rules.column_starters().contains(card) {
            Err(IllegalMove::OnlyKing { card })
        } else {
            Ok(Action::Transfer { card, from, to: column })
        }
    }

    fn deal(&self) -> Result<Action, IllegalMove> {
        if self.is_won() {
            Err(IllegalMove::AlreadyWon)
        } else if self.reserve_len() == 0 {
            Err(IllegalMove::ReserveAlreadyDealt)
        } else if let Some(waiting) = self.holding_reserve_back(&self.card_moves()) {
            Err(IllegalMove::ReserveTooEarly { waiting })
        } else {
            Ok(Action::Deal)
        }
    }
}
