//! There are only 52 cards, so most of this is checked for all of them.

use scorpion_cards::{Card, CardSet, Deck, ParseCardError, Rank, Suit};

#[test]
fn a_card_is_one_byte_and_agrees_with_its_parts() {
    assert_eq!((size_of::<Card>(), size_of::<Option<Card>>()), (1, 1));
    let parts = Suit::ALL.into_iter().flat_map(|suit| Rank::ALL.map(|rank| (rank, suit)));
    for (index, (rank, suit)) in parts.enumerate() {
        let card = Card::new(rank, suit);
        assert_eq!((card.rank(), card.suit(), card.index()), (rank, suit, index));
        assert_eq!(Card::from_index(index), Some(card));
        assert_eq!(card.higher(), rank.higher().map(|rank| Card::new(rank, suit)));
        assert_eq!(card.lower(), rank.lower().map(|rank| Card::new(rank, suit)));
        assert_eq!(CardSet::of_rank(rank) & CardSet::of_suit(suit), card.into());
        assert_eq!(CardSet::from(card).one_rank_lower(), card.lower().into_iter().collect());
        assert_eq!(card.to_string().parse(), Ok(card));
    }
    assert_eq!(
        (Card::from_index(52), Rank::from_number(0), Rank::from_number(14)),
        (None, None, None)
    );
}

#[test]
fn cards_are_read_in_every_spelling() {
    for text in ["TH", "th", "10h", "T♥", "10♡", "t♥\u{FE0F}", "T♥\u{FE0E}"] {
        assert_eq!(text.parse(), Ok(Card::new(Rank::Ten, Suit::Hearts)), "{text}");
    }
    assert_eq!("1H".parse::<Card>(), Err(ParseCardError::Rank));
    assert_eq!("TX".parse::<Card>(), Err(ParseCardError::Suit));
    assert_eq!("THH".parse::<Card>(), Err(ParseCardError::TrailingText));
}

#[test]
fn a_set_never_holds_more_than_the_deck() {
    assert_eq!(CardSet::from_bits_truncate(u64::MAX), CardSet::ALL);
    assert_eq!((!CardSet::EMPTY).len(), 52);
    assert!(CardSet::ALL.iter().eq(Deck::new()));
    assert!(CardSet::ALL.iter().rev().eq(Deck::new().into_iter().rev()));
}

#[test]
fn a_deck_stays_a_permutation() {
    let mut deck = Deck::new();
    deck.shuffle_with(|_| u32::MAX);
    assert_eq!(deck.into_iter().collect::<CardSet>(), CardSet::ALL);

    let mut cards = *Deck::new().cards();
    cards[0] = cards[51];
    let error = Deck::try_from(cards).unwrap_err();
    assert_eq!(error.to_string(), "a deck has each card once (doubled: {KS}, missing: {AC})");
}

#[test]
fn skipping_cards_of_a_set_is_taking_them_one_by_one() {
    let sets = (0..500_u64).map(|seed| seed.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    for bits in sets.flat_map(|bits| [bits, bits & bits >> 7 & bits >> 11]).chain([u64::MAX]) {
        let set = CardSet::from_bits_truncate(bits);
        let cards: Vec<_> = set.iter().collect();
        for skipped in 0..=cards.len() + 1 {
            let mut rest = set.iter();
            assert_eq!(rest.nth(skipped), cards.get(skipped).copied());
            assert!(rest.eq(cards.iter().copied().skip(skipped + 1)));
        }
    }
}
