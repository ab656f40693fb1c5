//! Making a game.

use scorpion_core::{Card, Deck, Game, Position, Rules, View, deck_from_secret};

use crate::{Error, ErrorCode};

/// A game whose deck is [shuffled by a secret](deck_from_secret).
///
/// # Errors
///
/// `bad-secret`, unless it has 32 bytes.
pub fn game_from_secret(secret: &[u8], rules: Rules) -> Result<Game, Error> {
    let secret = secret.try_into().map_err(|_| {
        let length = secret.len();
        Error::new(ErrorCode::BadSecret, format_args!("a secret has 32 bytes, not {length}"))
    })?;
    Ok(Game::from_position(Position::from_deck(&deck_from_secret(secret), rules)))
}

/// A game that is dealt from some cards, in their order.
///
/// # Errors
///
/// `bad-deck`, unless they are one of each.
pub fn game_from_deck(cards: &[Card], rules: Rules) -> Result<Game, Error> {
    Ok(Game::from_position(Position::from_deck(&Deck::try_from(cards)?, rules)))
}

/// A game that starts [from a view](Position::from_view) and an order of its hidden cards.
///
/// # Errors
///
/// `bad-layout`, unless those are the cards that the view hides.
pub fn game_from_view(view: &View, hidden: &[Card]) -> Result<Game, Error> {
    Ok(Game::from_position(Position::from_view(view, hidden)?))
}
