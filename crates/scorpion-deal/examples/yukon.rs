//! Cards and deals serve other games too: this lays out Yukon and lists its opening moves.

use scorpion_cards::Card;
use scorpion_deal::DealId;

struct Column {
    face_down: Vec<Card>,
    face_up: Vec<Card>,
}

/// One card in the first column; each later one has one more face down, under five face up.
fn lay_out(id: DealId) -> Vec<Column> {
    let mut cards = id.deck().into_iter();
    let column = |index| Column {
        face_down: cards.by_ref().take(index).collect(),
        face_up: cards.by_ref().take(if index == 0 { 1 } else { 5 }).collect(),
    };
    (0..7).map(column).collect()
}

/// Yukon builds down in alternating colours.
fn fits(card: Card, target: Card) -> bool {
    card.color() != target.color() && card.rank().higher() == Some(target.rank())
}

/// As in Scorpion, any face-up card moves with all that lies on it.
fn moves(columns: &[Column]) -> Vec<String> {
    let mut moves = Vec::new();
    for column in columns {
        let others = columns.iter().filter(|other| other.face_up != column.face_up);
        for &target in others.filter_map(|other| other.face_up.last()) {
            let cards = column.face_up.iter().filter(|&&card| fits(card, target));
            moves.extend(cards.map(|card| format!("{card}-{target}")));
        }
    }
    moves
}

fn main() {
    let columns = lay_out(DealId::new(3));
    for Column { face_down, face_up } in &columns {
        println!("{} face down, then {face_up:?}", face_down.len());
    }
    println!("moves: {}", moves(&columns).join(" "));
}

#[test]
fn the_whole_deck_is_laid_out_and_colours_alternate() {
    let columns = lay_out(DealId::new(3));
    let sizes = columns.iter().map(|column| column.face_down.len() + column.face_up.len());
    assert!(sizes.eq([1, 6, 7, 8, 9, 10, 11]));

    // The first column is KD alone, and QC, QD and QH are face up.
    let onto_king = moves(&columns).into_iter().filter(|mv| mv.ends_with("-KD"));
    assert!(onto_king.eq(["QC-KD"]));
}
