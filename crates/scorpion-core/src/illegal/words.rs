//! Each broken rule in English.

use core::fmt;

use crate::{Card, CardSet, ColumnId, Game, IllegalMove, Names, Rank, Sentence};

impl Sentence for IllegalMove {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        let mut misfit = |card: &Card, target: &Card, otherwise| {
            let why = match (card.rank(), target.rank()) {
                (Rank::King, _) => "a King goes only to an empty column",
                (_, Rank::Ace) => "nothing goes on an Ace",
                _ => otherwise,
            };
            write!(f, "{} cannot go on {}: {why}", names.of(card), names.of(target))
        };
        match self {
            Self::WrongSuit { card, target } => misfit(card, target, "the suits differ"),
            Self::ColorsDiffer { card, target } => misfit(card, target, "the colours differ"),
            Self::ColorsMatch { card, target } => {
                misfit(card, target, "the colours must alternate")
            }
            Self::WrongRank { card, target } => {
                misfit(card, target, "it goes only on a card one rank higher")
            }
            Self::NotFaceUp { card } => write!(f, "{} is not a face-up card", names.of(card)),
            Self::TargetNotFaceUp { card, target } => {
                write!(
                    f,
                    "{} cannot go on {}, which is not face up",
                    names.of(card),
                    names.of(target)
                )
            }
            Self::TargetCovered { card, target } => {
                write!(f, "{} cannot go on {}, which is covered", names.of(card), names.of(target))
            }
            Self::SameColumn { card, column } => {
                write!(f, "{} cannot move within column {column}", names.of(card))
            }
            Self::ColumnNotEmpty { column } => write!(f, "column {column} is not empty"),
            Self::OnlyKing { card } => {
                write!(f, "{} cannot go to an empty column: only a King can", names.of(card))
            }
            Self::NoEmptyColumn { card } => {
                write!(f, "{} can go only to an empty column, and there is none", names.of(card))
            }
            Self::ReserveAlreadyDealt => f.write_str("the reserve is already dealt"),
            Self::ReserveTooEarly { waiting } => write!(
                f,
                "under +late-reserve the reserve waits while a move such as {} is left",
                names.of(waiting)
            ),
            Self::AlreadyWon => f.write_str("the game is already won"),
            Self::TooManyMoves => write!(f, "a game holds at most {} moves", Game::MAX_MOVES),
            Self::NoTarget { card } => write!(
                f,
                "{} has nowhere to go: no other column ends in a card that it fits",
                names.of(card)
            ),
            Self::Ambiguous { cards, to } => write_candidates(f, names, *cards, *to),
            // A name with a place of its own would contradict the one that was given.
            Self::NotThere { card, column } => {
                write!(f, "no {card} lies face up at that place in column {column}")
            }
            Self::NoCardFits { from, to } => {
                write!(f, "no card of column {from} can go to column {to}")
            }
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}

fn write_candidates(
    f: &mut fmt::Formatter<'_>,
    names: Names<'_>,
    cards: CardSet,
    to: Option<ColumnId>,
) -> fmt::Result {
    match to {
        Some(to) => write!(f, "more than one card can go to column {to}, so name it")?,
        None => f.write_str("more than one card can make that move, so name it")?,
    }
    for (place, card) in cards.iter().enumerate() {
        write!(f, "{} {}", if place == 0 { ":" } else { "," }, names.of(&card))?;
    }
    Ok(())
}
