//! The numbering of moves, which never changes.

use scorpion_core::{CardSet, ColumnId, Move};
use scorpion_tests::{all_rules, mv};

fn moves_onto_cards() -> impl Iterator<Item = Move> {
    let cards = || CardSet::ALL.iter();
    cards().flat_map(move |card| cards().map(move |target| Move::OntoCard { card, target }))
}

#[test]
fn the_indices_stay() {
    let pinned = [
        ("AC-2C", 0),
        ("AC-2S", 3),
        ("2C-3C", 4),
        ("AD-2C", 48),
        ("QS-KS", 191),
        ("AC-1", 192),
        ("2C-1", 199),
        ("KS-7", 555),
        ("deal", 556),
    ];
    for (text, index) in pinned {
        assert_eq!(mv(text).index(), Some(index), "{text}");
    }
    assert_eq!(Move::COUNT, 557);
}

#[test]
fn the_indices_count_the_moves_in_order() {
    let columns = || (0..).map_while(ColumnId::from_index);
    let to_empty = CardSet::ALL
        .iter()
        .flat_map(|card| columns().map(move |column| Move::ToEmpty { card, column }));
    let numbered = moves_onto_cards().filter(|mv| mv.index().is_some());
    let moves: Vec<_> = numbered.chain(to_empty).chain([Move::Deal]).collect();
    assert_eq!(moves.len(), Move::COUNT);
    for (index, mv) in moves.into_iter().enumerate() {
        assert_eq!((mv.index(), Move::from_index(index)), (Some(index), Some(mv)));
    }
    for beyond in [Move::COUNT, Move::COUNT + 7, usize::MAX] {
        assert_eq!(Move::from_index(beyond), None);
    }
}

#[test]
fn a_move_has_an_index_exactly_if_some_rules_allow_it() {
    let rules: Vec<_> = all_rules().collect();
    for mv in moves_onto_cards() {
        let Move::OntoCard { card, target } = mv else { unreachable!() };
        let can_fit = rules.iter().any(|rules| rules.build().fits(card, target));
        assert_eq!(mv.index().is_some(), can_fit, "{mv}");
    }
}
