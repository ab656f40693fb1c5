//! The shuffles behind deal ids. Users store those ids, so no result here may ever change.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rand_mt::Mt;
use scorpion_cards::{Card, Deck, Rank, Suit};

/// PySolFC deals the games below this number with Microsoft's generator.
const FIRST_TWISTER_GAME: u128 = 32_000;

pub(crate) fn numbered(number: u64) -> Deck {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&number.to_le_bytes());
    deck_from_secret(&key)
}

/// Shuffles from a 256-bit secret, for a game whose hidden cards someone may try to work out.
///
/// A [`DealId`](crate::DealId) that is small, or made from a date or a clock, is no secret:
/// the face-up cards give it away to anyone who tries the likely numbers. Take the secret from the
/// system's random source, once for each game. The same secret gives the same deck for ever, so
/// publishing it after the game lets players check the shuffle.
///
/// ```
/// let secret = [7; 32]; // in a real game, from `getrandom::fill`
/// assert_eq!(scorpion_deal::deck_from_secret(&secret), scorpion_deal::deck_from_secret(&secret));
/// ```
pub fn deck_from_secret(secret: &[u8; 32]) -> Deck {
    let mut stream = ChaCha20Rng::from_seed(*secret);
    let mut deck = Deck::new();
    deck.shuffle_with(|n| unbiased_below(n, || stream.next_u32()));
    deck
}

/// Takes words until one is below the largest multiple of `n` that 2^32 holds.
fn unbiased_below(n: u32, mut next_word: impl FnMut() -> u32) -> u32 {
    loop {
        let word = next_word();
        let draw = word % n;
        // The word is past that multiple exactly when its block of `n` values is cut short.
        if (word - draw).checked_add(n - 1).is_some() {
            return draw;
        }
    }
}

pub(crate) fn pysol(number: u128) -> Deck {
    if number < FIRST_TWISTER_GAME { microsoft(number as u64) } else { twister(number) }
}

pub(crate) fn microsoft(number: u64) -> Deck {
    let mut state = number as u32;
    let mut deck = in_order(|place| Card::new(Rank::ALL[place / 4], Suit::ALL[place % 4]));
    deck.shuffle_with(|n| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let high = state >> 16;
        let random = match number >> 31 {
            0 => high & 0x7FFF,
            1 => high | 0x8000,
            _ => high + 1,
        };
        random % n
    });
    deck.reverse();
    deck
}

#[expect(clippy::cast_sign_loss, reason = "the product is never negative")]
fn twister(number: u128) -> Deck {
    const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];
    const TWO_TO_26: f64 = 67_108_864.0;
    const TWO_TO_53: f64 = 9_007_199_254_740_992.0;

    let words = number.ilog2() / 32 + 1;
    let mut twister = Mt::new_with_key((0..words).map(|word| (number >> (32 * word)) as u32));
    let mut deck = in_order(|place| Card::new(Rank::ALL[place % 13], SUITS[place / 13]));
    deck.shuffle_with(|n| {
        let high = f64::from(twister.next_u32() >> 5);
        let low = f64::from(twister.next_u32() >> 6);
        ((high * TWO_TO_26 + low) / TWO_TO_53 * f64::from(n)) as u32
    });
    deck.reverse();
    deck
}

/// The deck with `card_at` each place, which names each card once.
fn in_order(card_at: impl FnMut(usize) -> Card) -> Deck {
    Deck::try_from(core::array::from_fn(card_at)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::unbiased_below;

    #[test]
    fn a_word_is_skipped_exactly_when_it_would_bias_the_draw() {
        for n in 2..=52_u32 {
            let limit = (1_u64 << 32) - (1 << 32) % u64::from(n);
            for word in u32::MAX - 104..=u32::MAX {
                let mut words = [word, 1].into_iter();
                let draw = unbiased_below(n, || words.next().unwrap());
                let expected = if u64::from(word) < limit { (word % n, 1) } else { (1, 0) };
                assert_eq!((draw, words.len()), expected, "{word} below {n}");
            }
        }
    }
}
